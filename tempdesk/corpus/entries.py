"""Analysed segments, as the index and the exports take them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import count, takewhile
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
    """Each document's path below the folder that holds them all. Pairs that share their Chinese go by their English."""
    uses = Counter(each.paths[:1] for each in documents)
    paths = [each.paths[-(uses[each.paths[:1]] > 1)].resolve() if each.paths else Path(each.name) for each in documents]
    levels = zip(*(path.parent.parts for path in paths), strict=False)
    shared = len(list(takewhile(lambda names: len(set(names)) == 1, levels)))
    return [Path(*path.parts[shared:]).as_posix() for path in paths]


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
