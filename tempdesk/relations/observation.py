"""What the classifier sees of a pair of events: their indicators by position, and the encoder's opinions."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tempdesk.analysis import Category, Chinese, EventClass, Role
from tempdesk.document import Span
from tempdesk.relations.algebra import CLASSES

if TYPE_CHECKING:
    from tempdesk.encoder import Encoding

Array = NDArray[np.float64]
# Gives the encoder's probability of each RelationType for each pair of verbs.
Judge = Callable[[Sequence[tuple[Span, Span]]], NDArray[np.float32]]

POSITIONS = 4
REACH = 30  # characters from its event within which an indicator counts
_FOLLOW_THEIR_VERB = frozenset({Category.AUXILIARY, Category.TREND_VERB, Category.POSITION_WORD})
_LEAST_PROBABILITY = 1e-6  # only a person can rule a class out


class Sighting(NamedTuple):
    """An indicator, 1: before the first event, 2 and 3: between them and part of the first or the second, 4: after."""

    entry: str
    category: Category
    role: Role
    position: int


class Observation(NamedTuple):
    """Of two events in the text's order. Probabilities follow the order of their enums."""

    indicators: tuple[Sighting, ...]
    first_classes: Array
    second_classes: Array
    encoder: NDArray[np.float32]

    def given(self, first: EventClass | None, second: EventClass | None) -> "Observation":
        """With the classes that are known in place of the predicted ones."""
        return self._replace(
            first_classes=certainly(first) if first else self.first_classes,
            second_classes=certainly(second) if second else self.second_classes,
        )


def certainly(event_class: EventClass) -> Array:
    return np.array([float(other is event_class) for other in CLASSES])


def predicted(probabilities: ArrayLike) -> Array:
    return np.maximum(np.asarray(probabilities, dtype=np.float64), _LEAST_PROBABILITY)


class Surroundings:
    """The indicators and pauses of consecutive segments, with offsets through their joined texts."""

    def __init__(self, segments: Sequence[Chinese]) -> None:
        self.offsets = list(accumulate((len(chinese.text) for chinese in segments), initial=0))
        placed = list(zip(self.offsets, segments, strict=False))
        self._pauses = [0, *(offset + c.end for offset, chinese in placed for c in chinese.clauses), self.offsets[-1]]
        self._indicators = sorted(
            ((offset + indicator.start, indicator) for offset, chinese in placed for indicator in chinese.indicators),
            key=lambda item: item[0],
        )
        self._starts = [start for start, _ in self._indicators]

    def sightings(self, first: Span, second: Span) -> tuple[Sighting, ...]:
        """The indicators in the clauses of two events, and in short clauses just before the second."""
        return tuple(self._sightings(first, second))

    def _sightings(self, first: Span, second: Span) -> Iterator[Sighting]:
        clause = bisect_right(self._pauses, first.start)
        pause = self._pauses[clause]
        start = max(self._pauses[clause - 1], first.start - REACH)
        end = min(self._pauses[bisect_right(self._pauses, second.start)], second.end + REACH)
        for at, indicator in self._indicators[bisect_left(self._starts, start) : bisect_left(self._starts, end)]:
            if at < first.start:
                position = 1
            elif at >= second.end:
                position = 4
            elif at < first.end or at >= second.start:  # the event is an indicator itself, as 导致 is
                position = 2 if at < first.end else 3
            elif pause <= second.start:
                position = 2 if at < pause else 3
            else:
                position = 2 if indicator.category in _FOLLOW_THEIR_VERB else 3
            if (at - first.end if position <= 2 else second.start - at) <= REACH:
                yield Sighting(indicator.entry, indicator.category, indicator.role, position)


def observe(chinese: Chinese, encoding: "Encoding", first: Span, second: Span, judge: Judge) -> Observation:
    """For any two verbs of one segment, `first` being the earlier in the text."""
    classes = predicted(encoding.event_class[[first.start, second.start]])
    return Observation(
        Surroundings([chinese]).sightings(first, second), classes[0], classes[1], judge([(first, second)])[0]
    )
