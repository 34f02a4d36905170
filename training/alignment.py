"""Builds models/alignment: word translations from eflomal's links over the parallel text, and from CC-CEDICT."""

import gzip
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import eflomal
import jieba

from tempdesk.alignment.translations import HEADER, TABLE, stem
from tempdesk.chinese.script import simplify
from tempdesk.english.tokens import sentences
from training.english.corpora import read_pairs

_LONGEST = 70  # words; longer pairs align badly and slowly
_LIMITS = {"taiwan-laws": 8_000, "python-docs": 4_000}  # pairs; more would bend common words to their jargon
_WEAKEST, _MOST = 0.002, 40  # the translations kept for a word
_DEFINED = 0.15  # the least strength of a word that is a whole definition
_WELL_ATTESTED = 50  # occurrences, at which the dictionary counts half as much
_ENTRY = re.compile(r"\S+ (\S+) \[(.*?)\] /(.*)/")
_ASIDE = re.compile(r"\(.*?\)|^(?:lit|fig)\. ")
_NO_MEANING = re.compile(r"[^ -~]|\[|^(?:surname|used in|see|abbr\.|(?:old )?variant|CL:|also|Taiwan pr)")
_FILLER_WORDS = "to be a an the of sb sth one 's oneself up out in on at for with and or off into as by from"
_FILLERS = frozenset(_FILLER_WORDS.split())


def read_dictionary(data: Path) -> dict[str, list[str]]:
    """Each Simplified word's senses, with those of proper names last."""
    with gzip.open(data / "train" / "cc-cedict.txt.gz", "rt", encoding="utf-8") as file:
        entries = [entry.groups() for entry in map(_ENTRY.match, file) if entry]
    senses = defaultdict(list)
    for word, _, definitions in sorted(entries, key=lambda entry: entry[1][:1].isupper()):
        cleaned = (" ".join(_ASIDE.sub("", sense.strip()).split()) for sense in re.split("[/;]", definitions))
        senses[word] += [sense for sense in cleaned if sense and not _NO_MEANING.search(sense)]
    return dict(senses)


def build(data: Path, work: Path, models: Path) -> None:
    dictionary = read_dictionary(data)
    strengths, counts = _strengths(*_aligned(data, work, dictionary))
    lines = [HEADER]
    for word in sorted(word for word in dictionary.keys() | strengths.keys() if not word.isascii()):
        senses, row = dictionary.get(word, []), strengths[word]
        gloss = _gloss(senses, row)
        defined = _DEFINED * max(_WELL_ATTESTED / (_WELL_ATTESTED + counts[word]), 0.12)
        for stems in filter(lambda stems: 0 < len(stems) <= 4, map(_content, senses)):
            for english in stems:
                row[english] = max(row.get(english, 0.0), defined / len(stems) ** 1.5)
        if best := sorted(row.items(), key=lambda item: -item[1])[:_MOST]:
            lines.append(f"{word}\t{gloss}\t" + " ".join(f"{english} {round(1000 * p)}" for english, p in best))
    (models / "alignment").mkdir(parents=True, exist_ok=True)
    (models / "alignment" / TABLE.name).write_bytes(gzip.compress("\n".join(lines).encode(), mtime=0))


def _stems(text: str) -> list[str]:
    return [stem(token[0]) for tokens in sentences(text) for token in tokens]


def _content(sense: str) -> list[str]:
    return [word for word in _stems(sense) if word not in _FILLERS and word.isalnum()]


def _gloss(senses: list[str], strengths: dict[str, float]) -> str:
    """The short sense that translators used most."""

    def use(sense: str) -> float:
        stems = _content(sense) or _stems(sense)[-1:]
        return sum(strengths.get(word, 0.0) for word in stems) / len(stems)

    return max((sense for sense in senses if len(sense) <= 30), key=use, default="").removeprefix("to ")


def _pairs(data: Path, dictionary: dict[str, list[str]]) -> Iterator[tuple[list[str], list[str]]]:
    for path in sorted((data / "train" / "parallel").iterdir()):
        source = path.name.removesuffix(".jsonl.gz")
        for pair in read_pairs(data, source, _LIMITS.get(source)):
            yield [word for word in jieba.cut(simplify(pair.zh), HMM=False) if not word.isspace()], _stems(pair.en)
    for word, senses in dictionary.items():
        yield from (([word], stems) for stems in map(_content, senses[:4]) if len(stems) <= 2)


def _aligned(data: Path, work: Path, dictionary: dict[str, list[str]]) -> list[Path]:
    """Files of the Chinese, the English, and their links in each direction, kept in `work` for the next run."""
    paths = [work / f"alignment.{kind}" for kind in ("zh", "en", "forward", "reverse")]
    if not paths[-1].exists():
        pairs = [pair for pair in _pairs(data, dictionary) if all(0 < len(side) <= _LONGEST for side in pair)]
        chinese, english = ([" ".join(words) for words in side] for side in zip(*pairs, strict=True))
        for path, lines in zip(paths, (chinese, english), strict=False):
            path.write_text("\n".join(lines) + "\n", encoding="utf-8")
        aligner = eflomal.Aligner(model=3, n_samplers=1, n_iterations=(3, 2, 3))
        aligner.align(chinese, english, links_filename_fwd=str(paths[2]), links_filename_rev=str(paths[3]))
    return paths


def _strengths(*paths: Path) -> tuple[defaultdict[str, dict[str, float]], Counter[str]]:
    """Mostly how often the Chinese word is linked to the English one, and partly the reverse; and its count."""
    chinese, english, agreed, alone = Counter[str](), Counter[str](), Counter(), Counter()
    for line in zip(*(path.read_text(encoding="utf-8").split("\n") for path in paths), strict=True):
        words, stems, forward, reverse = map(str.split, line)
        chinese.update(words)
        english.update(stems)
        for counts, links in ((agreed, set(forward) & set(reverse)), (alone, set(forward) ^ set(reverse))):
            counts.update((words[int(i)], stems[int(j)]) for i, j in (link.split("-") for link in links))
    strengths = defaultdict[str, dict[str, float]](dict)
    for (word, translation), count in agreed.items():
        links = count + 0.25 * alone[word, translation] - 0.5
        strength = (links / (chinese[word] + 1)) ** 0.75 * (links / (english[translation] + 1)) ** 0.25
        if strength >= _WEAKEST and word[0].isalnum() and translation[0].isalnum():
            strengths[word][translation] = min(strength, 1.0)
    return strengths, chinese
