"""Labels the Chinese verbs of parallel text with the forms that translators gave them, in work/projected.jsonl."""

from collections.abc import Iterator
from importlib.resources import files
from itertools import groupby
from pathlib import Path

import jieba
import msgspec

from tempdesk.alignment.translations import TABLE, Translations
from tempdesk.alignment.verbs import Link, VerbAligner, one_to_one
from tempdesk.analysis import English
from tempdesk.chinese.script import simplify
from tempdesk.english.parser import Parser
from tempdesk.english.reader import EnglishReader
from tempdesk.examples import LabelledVerb, VerbExample
from training.alignment import read_dictionary
from training.english.corpora import Pair, read_pairs

# How many pairs to take from each source; None is all.
SOURCES = {
    **dict.fromkeys(("pdc-sample", "pdc-test", "ntrex", "flores200", "chinadaily", "storybooks", "bmeld", "msctd")),
    **dict.fromkeys(("un-devtest", "tico19", "xquad")),
    "tatoeba": 36_000,
    "taiwan-laws": 2_000,
}
_STRIDES = {"tatoeba": 3}  # it is sorted by length, and its sentences stand alone
_SURE = 2.5  # the least score of a link
_MARGIN = 1.0  # and its lead over a link from the same verb to another form
_PREDICATE_TAGS = frozenset(("v", "vn", "vd", "vg", "vi", "a", "ad", "an", "z", "i", "l"))
_MODALS = "会 将 要 能 能够 可 可以 可能 应 应该 应当 必须 得 该 须 不能 不会 不要"
_PARTICLES = "在 对 把 被 给 从 向 为了 了 着 过 所 地 就 才 没 不"
_HELPERS = frozenset(f"{_MODALS} {_PARTICLES}".split())


def build(data: Path, work: Path, models: Path) -> None:
    reader = EnglishReader(Parser(models / "english"))
    projector = Projector(VerbAligner(Translations(models / "alignment" / TABLE.name)), _predicates(data))
    examples = []
    for source, limit in SOURCES.items():
        for _, group in groupby(read_pairs(data, source, limit)[:: _STRIDES.get(source)], key=lambda pair: pair.doc):
            pairs = list(group)
            for pair, english in zip(pairs, reader.read([pair.en for pair in pairs]), strict=True):
                examples.append(
                    VerbExample(f"{source}/{pair.doc}", pair.zh, (*projector.labels(pair, english),), source)
                )
    (work / "projected.jsonl").write_bytes(msgspec.json.Encoder().encode_lines(examples))


def _predicates(data: Path) -> frozenset[str]:
    """The words that jieba's dictionary or CC-CEDICT knows as a verb or an adjective."""
    entries = map(str.split, (files("jieba") / "dict.txt").read_text(encoding="utf-8").splitlines())
    tagged = {word for word, _, tag in entries if tag in _PREDICATE_TAGS}
    defined = {word for word, senses in read_dictionary(data).items() if any(s.startswith("to ") for s in senses)}
    return frozenset(tagged | defined | {"是", "有", "没有", "不是", "就是", "为"}) - _HELPERS


class Projector:
    def __init__(self, aligner: VerbAligner, predicates: frozenset[str]) -> None:
        self._aligner, self._predicates = aligner, predicates

    def labels(self, pair: Pair, english: English) -> Iterator[LabelledVerb]:
        tokens = [token for token in jieba.tokenize(simplify(pair.zh), HMM=False) if not token[0].isspace()]
        verbs = [(index, word) for index, (word, _, _) in enumerate(tokens) if word in self._predicates]
        links = self._aligner.candidates([word for word, _, _ in tokens], verbs, english)
        for link in sorted(one_to_one(links), key=lambda link: link.verb):
            phrase = english.phrases[link.phrase]
            possesses = english.words[phrase.verb].text == "got" and phrase.auxiliaries  # "have got" is no perfect
            if link.score >= _SURE and not possesses and not _is_contested(link, links, english):
                _, start, end = tokens[verbs[link.verb][0]]
                yield LabelledVerb(start, end, phrase.form, tense=phrase.form.tense)


def _is_contested(link: Link, links: list[Link], english: English) -> bool:
    rivals = (other for other in links if other.verb == link.verb and other.score > link.score - _MARGIN)
    return any(english.phrases[rival.phrase].form is not english.phrases[link.phrase].form for rival in rivals)
