"""What a timeline shows: a row for each event, in the text's order, and the links between the rows."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from tempdesk.analysis import RelationType, SegmentAnalysis, Verb
from tempdesk.document import Segment
from tempdesk.relations.algebra import ENDPOINTS, order
from tempdesk.relations.timeline import CONFIDENT, Link, Mark, Source, Timeline

MOST_EVENTS = 160  # of more, those around one place are charted
NEARBY = 2  # rows within which an open order is drawn; `Chart.between` answers for any two
CONTEXT = 24  # characters on either side of a verb, within its clause


class Excerpt(NamedTuple):
    row: int
    segment: Segment
    analysis: SegmentAnalysis


class Entry(NamedTuple):
    """An event's row."""

    number: int
    row: int
    segment: str  # its number, on its first event alone
    verb: Verb
    words: tuple[str, str, str]  # its clause: what comes before, the verb, and what follows
    english: str
    mark: Mark
    placed: bool  # some link orders it against another event
    open_ends: tuple[bool, bool]  # its start or end may lie on either side of a nearby event's


class Chart:
    def __init__(
        self, excerpts: Sequence[Excerpt], around: tuple[int, int] = (0, 0), confident: float = CONFIDENT
    ) -> None:
        """`around` is a row and an offset in it."""
        events = [(excerpt, verb) for excerpt in excerpts for verb in excerpt.analysis.verbs]
        before = sum((excerpt.row, verb.end) <= around for excerpt, verb in events)
        first = max(min(before - MOST_EVENTS // 2, len(events) - MOST_EVENTS), 0)
        self.left_out = max(len(events) - MOST_EVENTS, 0)
        events = events[first : first + MOST_EVENTS]
        self._timeline = Timeline(
            [replace(each.analysis, verbs=tuple(v for own, v in events if own is each)) for each in excerpts], confident
        )
        self.links, marks = self._timeline.links, self._timeline.marks
        sizes, open_ends = Counter(mark.strand for mark in marks), self._open_ends()
        self.entries = [
            Entry(
                number,
                excerpt.row,
                "" if number and events[number - 1][0] is excerpt else excerpt.segment.number or excerpt.segment.id,
                verb,
                _in_clause(excerpt, verb),
                _english(excerpt.analysis, verb),
                marks[number],
                sizes[marks[number].strand] > 1,
                ((number, 0) in open_ends, (number, 1) in open_ends),
            )
            for number, (excerpt, verb) in enumerate(events)
        ]

    def between(self, first: Entry, second: Entry) -> list[RelationType]:
        return sorted(self._timeline.between(first.number, second.number), key=list(RelationType).index)

    def ends_of(self, link: Link) -> tuple[Entry, Entry]:
        return self.entries[link.first], self.entries[link.second]

    def _open_ends(self) -> set[tuple[int, int]]:
        marks, found = self._timeline.marks, set()
        settled = {(k.first, k.second) for k in self.links if k.source is not Source.UNSURE and not k.contradicts}
        for second in range(len(marks)):
            for first in range(max(second - NEARBY, 0), second):
                if marks[first].strand == marks[second].strand and (first, second) not in settled:
                    orders = (order(*ENDPOINTS[relation]) for relation in self._timeline.between(first, second))
                    for index, comparisons in enumerate(zip(*orders, strict=True)):
                        if len(set(comparisons)) > 1:
                            found |= {(first, index // 2), (second, index % 2)}
        return found


def _in_clause(excerpt: Excerpt, verb: Verb) -> tuple[str, str, str]:
    """Text between two verbs of a clause goes with the earlier, so that none is shown twice."""
    text = excerpt.segment.zh
    clause = next(clause for clause in excerpt.analysis.chinese.clauses if clause.overlaps(verb))
    starts = [other.start for other in excerpt.analysis.verbs if clause.start <= other.start < clause.end]
    start = max(clause.start, verb.start - CONTEXT) if verb.start == starts[0] else verb.start
    end = min(clause.end, verb.end + CONTEXT, *(later for later in starts if later > verb.start))
    return text[start : verb.start].lstrip(), verb.of(text), text[verb.end : end].rstrip()


def _english(analysis: SegmentAnalysis, verb: Verb) -> str:
    return "" if verb.phrase is None else analysis.english.phrases[verb.phrase].of(analysis.english.text)
