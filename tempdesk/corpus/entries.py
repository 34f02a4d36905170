"""Analysed segments, as the index and the exports take them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from tempdesk.analysis import SegmentAnalysis
from tempdesk.document import Document, Segment
from tempdesk.passages import split
from tempdesk.project.cache import Cache, key_of, pack, unpack_analyses

if TYPE_CHECKING:
    from tempdesk.pipeline import Analyser


class Entry(NamedTuple):
    row: int  # counts the segments of all the files
    file: str
    segment: Segment
    analysis: SegmentAnalysis


def file_names(documents: Sequence[Document]) -> list[str]:
    """Each document's name, with as much of its path as tells it from its namesakes."""
    parts = [(*(each.paths[0].resolve().parent.parts if each.paths else ()), each.name) for each in documents]
    depths = [1] * len(parts)
    for _ in range(max(map(len, parts), default=0)):
        uses = Counter(own[-depth:] for own, depth in zip(parts, depths, strict=True))
        depths = [depth + (uses[own[-depth:]] > 1) for own, depth in zip(parts, depths, strict=True)]
    return [Path(*own[-depth:]).as_posix() for own, depth in zip(parts, depths, strict=True)]


def analysed(documents: Sequence[Document], analyser: "Analyser", cache: Cache) -> Iterator[Entry]:
    """Analyses only the passages that the cache lacks."""
    row = 0
    for name, document in zip(file_names(documents), documents, strict=True):
        for passage in split(document):
            key = key_of(passage, analyser.signature)
            if blob := cache.analyses(key):
                analyses = unpack_analyses(blob)
            else:
                analyses = analyser.analyse_passage(passage)
                cache.put([(key, pack(passage, analyses))])
            for segment, analysis in zip(passage.own_segments, analyses[passage.lead_in :], strict=True):
                yield Entry(row, name, segment, analysis)
                row += 1
