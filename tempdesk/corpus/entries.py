"""Analysed segments, as the index and the exports take them."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from tempdesk.analysis import SegmentAnalysis
from tempdesk.document import Document, Segment
from tempdesk.passages import split
from tempdesk.project.cache import Cache, key_of, pack, unpack_analyses
from tempdesk.project.sources import file_names

if TYPE_CHECKING:
    from tempdesk.pipeline import Analyser


class Entry(NamedTuple):
    row: int  # counts the segments of all the files
    file: str
    segment: Segment
    analysis: SegmentAnalysis


def analysed(documents: Sequence[Document], analyser: "Analyser", cache_file: Path) -> Iterator[Entry]:
    """Analyses only the passages that the cache lacks."""
    rows = count()
    with closing(Cache(cache_file)) as cache:
        for name, document in zip(file_names(documents), documents, strict=True):
            for passage in split(document):
                key = key_of(passage, analyser.signature)
                if blob := cache.analyses(key):
                    analyses = unpack_analyses(blob)
                else:
                    analyses = analyser.analyse_passage(passage)
                    cache.put([(key, pack(passage, analyses))])
                for segment, analysis in zip(passage.own_segments, analyses[passage.lead_in :], strict=True):
                    yield Entry(next(rows), name, segment, analysis)
