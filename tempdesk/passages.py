"""Cuts a document into passages, the units of analysis.

A passage carries all the context that its analysis uses, so passages can be analysed in any order, in any process,
with one result, and that result can be kept for as long as the passage is equal.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from math import ceil
from types import MappingProxyType

from msgspec import Struct

from tempdesk.analysis import Tense
from tempdesk.corrections import NO_CORRECTIONS, Corrections
from tempdesk.document import Document, Record, Segment

MOST_SEGMENTS = 48
LEAD_IN = 3  # segments
OPENING = 3  # segments in which a dateline may stand


class Reading(Struct, frozen=True):
    """What the user has said about how a document reads. Segments are named by id."""

    independent: bool | None = None  # None: as its format implies
    text_starts: frozenset[str] = frozenset()  # besides each change of `doc`
    dates: dict[str, str] = {}  # a text's first segment -> ISO 8601 date, X for unknown digits; "" for no date
    narration: dict[str, Tense] = {}


class Passage(Record, frozen=True):
    """Consecutive segments of one text. `corrections` and `narration` are empty, or have an item for each segment."""

    segments: tuple[Segment, ...]
    lead_in: int = 0  # so many segments at the start are context only: the previous passage reports them
    opens_text: bool = True  # the first segment is the first of a running text, so it may be a headline
    opening: tuple[str, ...] = ()  # the Chinese that the text begins with
    date: str | None = None  # the user's date for the text; None to read it from `opening`
    corrections: tuple[Corrections, ...] = ()
    narration: tuple[Tense | None, ...] = ()

    @property
    def own_segments(self) -> tuple[Segment, ...]:
        return self.segments[self.lead_in :]

    def corrections_of(self, index: int) -> Corrections:
        return self.corrections[index] if self.corrections else NO_CORRECTIONS


def is_independent(document: Document, reading: Reading) -> bool:
    return document.independent if reading.independent is None else reading.independent


def texts(document: Document, reading: Reading) -> Iterator[Sequence[Segment]]:
    """The runs of segments that share context."""
    segments, independent = document.segments, is_independent(document, reading)
    starts = [
        index
        for index, segment in enumerate(segments)
        if independent or not index or segment.doc != segments[index - 1].doc or segment.id in reading.text_starts
    ]
    return (segments[start:end] for start, end in pairwise([*starts, len(segments)]))


def split(
    document: Document, reading: Reading | None = None, corrections: Mapping[str, Corrections] = MappingProxyType({})
) -> Iterator[Passage]:
    """Passages whose own segments are the document's, in order. A long text is cut into even parts."""
    reading = reading or Reading()
    running = not is_independent(document, reading)
    for text in texts(document, reading):
        parts = ceil(len(text) / MOST_SEGMENTS)
        opening = tuple(segment.zh for segment in text[:OPENING])
        for start, end in pairwise(len(text) * part // parts for part in range(parts + 1)):
            lead_in = min(start, LEAD_IN)
            segments = tuple(text[start - lead_in : end])
            corrected = any(segment.id in corrections for segment in segments)
            narrated = any(segment.id in reading.narration for segment in segments)
            yield Passage(
                segments,
                lead_in,
                opens_text=running and not start,
                opening=opening,
                date=reading.dates.get(text[0].id),
                corrections=tuple(corrections.get(s.id, NO_CORRECTIONS) for s in segments) if corrected else (),
                narration=tuple(reading.narration.get(s.id) for s in segments) if narrated else (),
            )
