"""Each verb of a passage with what surrounds it, gathered in one pass."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from tempdesk.analysis import Chinese, Embedding, Event, Indicator, Tense, TimeExpression
from tempdesk.document import Span

NEARBY_FADING = 0.7  # of a verb's say in the local narrative time, for each verb in between
_NO_OPINION = 0.5  # verbs' worth of an even distribution in every average

Found = TypeVar("Found", bound=Span)
Shares = Sequence[float]  # in the order of Tense


class Site(NamedTuple):
    chinese: Chinese
    event: Event
    sentence: tuple[int, int]  # the indices of its segment and of its sentence there
    quoted: bool
    sentence_has_time: bool
    indicators: Sequence[Indicator]  # in its clause
    time: TimeExpression | None  # the latest that governs it
    earlier_direction: Tense | None  # of the last time expression before its clause
    nearby: Shares  # the encoder's tenses for the verbs around it; quotations and narration count apart
    narrative: Shares  # likewise for the whole passage, or what the user said of it


def sites(passage: Sequence[Chinese], narration: Sequence[Tense | None] = ()) -> Iterator[Site]:
    nearby, narrative = (iter(shares.tolist()) for shares in _narrative_times(passage))
    direction = None
    for index, chinese in enumerate(passage):
        indicators, times = _by_clause(chinese, chinese.indicators), _by_clause(chinese, chinese.times)
        events, governing = _by_clause(chinese, chinese.events), _governing_times(chinese)
        timed = {chinese.clauses[clause].sentence for clause in times}
        declared = narration[index] if narration else None
        for number, clause in enumerate(chinese.clauses):
            for event in events.get(number, ()):
                around = next(nearby), next(narrative)
                if declared and not clause.quoted:
                    around = ([0.9 if tense is declared else 0.05 for tense in Tense],) * 2
                yield Site(
                    chinese,
                    event,
                    (index, clause.sentence),
                    clause.quoted,
                    clause.sentence in timed,
                    indicators.get(number, ()),
                    governing.get(event.start),
                    direction,
                    *around,
                )
            for time in times.get(number, ()):
                direction = time.direction or direction


def _by_clause(chinese: Chinese, spans: Iterable[Found]) -> dict[int, list[Found]]:
    ends, groups = [clause.end for clause in chinese.clauses], defaultdict(list)
    for span in spans:
        groups[bisect_right(ends, span.start)].append(span)
    return groups


def _governing_times(chinese: Chinese) -> dict[int, TimeExpression]:
    """By the offset of each event that has one."""
    starts = [event.start for event in chinese.events]
    return {
        start: time
        for time in chinese.times
        for start in starts[bisect_right(starts, time.scope.start - 1) : bisect_right(starts, time.scope.end - 1)]
    }


def _narrative_times(passage: Sequence[Chinese]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """For each verb, the average tense of the other verbs in its voice: those near it, and all of them."""
    events = [(event, chinese.clauses[event.clause].quoted) for chinese in passage for event in chinese.events]
    weights = np.array([1.0 if event.embedding is Embedding.MAIN else 0.4 for event, _ in events])
    votes = np.array([event.tense_probabilities for event, _ in events]).reshape(-1, len(Tense)) * weights[:, None]
    quoted = np.array([quoted for _, quoted in events], dtype=bool)
    fading = NEARBY_FADING ** abs(np.arange(-12, 13))
    nearby, overall = -votes, -votes
    for voice in (quoted, ~quoted):
        if voice.any():
            own = votes * voice[:, None]
            faded = np.column_stack([np.convolve(column, fading)[12:-12] for column in own.T])
            nearby[voice] += faded[voice]
            overall[voice] += own.sum(0)
    return _shares(nearby), _shares(overall)


def _shares(votes: NDArray[np.float64]) -> NDArray[np.float64]:
    smoothed = votes + _NO_OPINION / len(Tense)
    shares: NDArray[np.float64] = smoothed / smoothed.sum(1, keepdims=True)
    return shares
