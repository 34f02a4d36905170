"""Labels English with spaCy's medium model, on TempDesk's own tokens. EWT keeps the tags that people gave it."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

import msgspec
import spacy
from spacy.tokens import Doc

from tempdesk.english.tokens import LONGEST_SENTENCE, plain, sentences
from training.english.corpora import read_pairs, read_treebank

# How many pairs to take from each source; None is all.
SOURCES = {
    **dict.fromkeys(("pdc-sample", "pdc-test", "ntrex", "flores200", "chinadaily", "storybooks", "bmeld", "msctd")),
    **dict.fromkeys(("un-devtest", "tico19", "xquad")),
    "tatoeba": 12_000,
    "taiwan-laws": 1_500,
    "python-docs": 1_000,
    "jiyu-examples": 35_000,
}
# spaCy's tokeniser would set these, and its model expects them.
_NORMS = {"n't": "not", "nt": "not", "ca": "can", "wo": "will", "sha": "shall", "gon": "going", "na": "to"}
_NORMS |= {"'ll": "will", "'re": "are", "'ve": "have", "'m": "am"}


class Parse(msgspec.Struct, array_like=True):
    words: list[str]
    tags: list[str]
    heads: list[int]
    labels: list[str]
    trusted: bool = True  # False where the tree rests on a verb that the teacher mistook


@cache
def teacher() -> spacy.Language:
    return spacy.load("en_core_web_md", exclude=["ner", "lemmatizer", "attribute_ruler", "senter"])


def labelled(data: Path, work: Path, source: str) -> list[Parse]:
    """The parses of one of SOURCES, or of "ewt", kept in `work` for the next run."""
    path = work / f"english-{source}.msgpack"
    if not path.exists():
        parses = _treebank(data) if source == "ewt" else _parallel(data, source)
        path.write_bytes(msgspec.msgpack.encode(list(parses)))
    return msgspec.msgpack.decode(path.read_bytes(), type=list[Parse])


def _parallel(data: Path, source: str) -> Iterator[Parse]:
    pairs = read_pairs(data, source, SOURCES[source])
    return _parse(
        ([token[0] for token in tokens], [pair.en.startswith(" ", token.end()) for token in tokens])
        for pair in pairs
        for tokens in sentences(pair.en)
    )


def _treebank(data: Path) -> Iterator[Parse]:
    treebank = read_treebank(data / "train" / "treebanks" / "en_ewt-all-sources.conllu.gz")
    trees = [rows for _, rows in treebank if len(rows) <= LONGEST_SENTENCE]
    tokens = (([row[1] for row in rows], ["SpaceAfter=No" not in row[9] for row in rows]) for rows in trees)
    for rows, parse in zip(trees, _parse(tokens), strict=True):
        tags = [row[4] for row in rows]
        trusted = all((gold[0] == "V") == (guess[0] == "V") for gold, guess in zip(tags, parse.tags, strict=True))
        yield Parse(parse.words, tags, parse.heads, parse.labels, trusted)


def _parse(tokenised: Iterable[tuple[list[str], list[bool]]]) -> Iterator[Parse]:
    for doc in teacher().pipe((_doc(*sentence) for sentence in tokenised), batch_size=64):
        yield Parse([t.text for t in doc], [t.tag_ for t in doc], [t.head.i for t in doc], [t.dep_ for t in doc])


def _doc(words: list[str], spaces: list[bool]) -> Doc:
    starts = [index == 0 for index in range(len(words))]
    doc = Doc(teacher().vocab, words=list(map(plain, words)), spaces=spaces, sent_starts=starts)
    for token in doc:
        if norm := _NORMS.get(token.lower_):
            token.norm_ = norm
    return doc
