"""The bilingual text that the review learns from, analysed."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec

from tempdesk.analysis import SegmentAnalysis
from tempdesk.document import Document, Segment, Span
from tempdesk.passages import Passage, split
from tempdesk.pipeline.analyser import Analyser
from training import sources
from training.english.corpora import Pair, read_pairs

Analysed = list[tuple[Passage, list[SegmentAnalysis]]]

# Human translations, and how many pairs to take from each; None is all.
SOURCES = {
    **dict.fromkeys(("pdc-sample", "pdc-test", "ntrex", "flores200", "chinadaily", "storybooks", "xquad")),
    "tico19": 1_500,
    "un-devtest": 1_500,
    "bmeld": 3_000,
}
_SLIP = re.compile(r"\[([^>\]]+)>([^\]]+)\]")


class Mark(msgspec.Struct):
    start: int
    end: int
    fix: str = ""

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)


class Revised(Pair):
    """A translation, with the phrases that a reviser would certainly change, and those that one might."""

    genre: str
    errors: list[Mark]
    doubtful: list[Mark]


def human_translations(data: Path) -> list[Pair]:
    return [
        Pair(f"{source}/{pair.doc}", pair.zh, pair.en)
        for source, limit in SOURCES.items()
        for pair in read_pairs(data, source, limit)
    ]


def machine_translations(data: Path) -> list[Revised]:
    return msgspec.convert(list(sources.rows(data / "dev" / "review.jsonl.gz")), list[Revised])


def own_slips(path: Path = sources.OWN_EXAMPLES / "slips.txt") -> Iterator[Revised]:
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines()):
        if not line.startswith("#"):
            zh, marked = line.split("\t")
            slip = _SLIP.search(marked)
            errors = [Mark(slip.start(), slip.start() + len(slip[1]), slip[2])] if slip else []
            yield Revised(f"slips/{number}", zh, _SLIP.sub(r"\1", marked), "slips", errors, [])


def analysed(pairs: Iterable[Pair], analyser: Analyser) -> Analysed:
    """A segment's id is the index of its pair."""
    segments = tuple(Segment(str(index), pair.zh, pair.en, pair.doc) for index, pair in enumerate(pairs))
    return [(passage, analyser.analyse_passage(passage)) for passage in split(Document("", segments))]
