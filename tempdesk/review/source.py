"""What the Chinese says about the time of each English verb phrase."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tempdesk.analysis import (
    Category,
    Chinese,
    Embedding,
    Event,
    Form,
    Frame,
    Indicator,
    Role,
    SegmentAnalysis,
    TimeExpression,
    VerbPhrase,
)
from tempdesk.chinese.clauses import clause_at
from tempdesk.chinese.events import starting_in
from tempdesk.corrections import Corrections
from tempdesk.review.tables import CUES
from tempdesk.review.times import TIMES, Time

_TIMES = tuple(Time)
_FORM_TIMES = [TIMES.get(form) for form in Form]
_NEIGHBOURS = 2  # verbs on each side that speak for a phrase which translates none
_NEARNESS = 0.05  # the share of a segment at which a neighbour's say has halved
_UNMARKED_SPEECH = re.compile("[说道问喊想叫答][:：][^。！？]*")
_FOLLOWS_ITS_VERB = (Category.AUXILIARY, Category.POSITION_WORD)


class Lean(NamedTuple):
    """The tense model's probabilities."""

    past: float = 1 / 3
    present: float = 1 / 3
    future: float = 1 / 3


class Source(NamedTuple):
    lean: Lean
    event: Event | None = None
    time: TimeExpression | None = None  # that dates the event
    remove: int = 0  # main verbs between that time and the event
    markers: Sequence[Indicator] = ()  # between the event and its neighbours, within its clause
    promise: Indicator | None = None  # the last 将 or 预计 in its sentence, up to the event
    quoted: bool = False
    chosen: Form | None = None  # by the user
    shares: Mapping[Time, float] = {}  # the encoder's probability of each tense, given that the verb has one

    def marker(self, *signals: str) -> Indicator | None:
        return next((marker for marker in self.markers if marker.signal in signals), None)


def find_sources(analysis: SegmentAnalysis, phrases: Sequence[VerbPhrase], corrections: Corrections) -> list[Source]:
    chinese, all_phrases = analysis.chinese, analysis.english.phrases
    linked = {all_phrases[verb.phrase].verb: i for i, verb in enumerate(analysis.verbs) if verb.phrase is not None}
    times = {event.start: (time, remove) for event, time, remove in _dated(chinese)}
    promises = [each for each in chinese.indicators if each.entry in CUES["zh_will"] and each.role is Role.TENSE_ASPECT]
    speeches = _UNMARKED_SPEECH.finditer(chinese.text)
    spoken = {event for speech in speeches for event in starting_in(chinese.events, speech.start() + 1, speech.end())}

    def source(index: int) -> Source:
        event = chinese.events[index]
        correction = corrections.of_verb(event)
        time, remove = times.get(event.start, (None, 0))
        return Source(
            Lean(*analysis.verbs[index].probabilities),
            event,
            time,
            remove,
            _markers(chinese, index),
            _last_in_sentence(chinese, promises, event),
            chinese.clauses[event.clause].quoted or (bool(spoken) and event in spoken),
            correction.form if correction else None,
            _shares(event),
        )

    return [source(linked[p.verb]) if p.verb in linked else Source(_lean_nearby(analysis, p)) for p in phrases]


def _shares(event: Event) -> dict[Time, float]:
    sums = dict.fromkeys(_TIMES, 1e-7)
    for time, probability in zip(_FORM_TIMES, event.form_probabilities, strict=True):
        if time:
            sums[time] += probability
    total = sum(sums.values())
    return {time: share / total for time, share in sums.items()}


def _dated(chinese: Chinese) -> Iterator[tuple[Event, TimeExpression, int]]:
    for time in chinese.times:
        remove = 0
        for event in starting_in(chinese.events, time.scope.start, time.scope.end):
            # A time reaches over a relative clause to the main verb.
            passed_over = event.embedding is Embedding.RELATIVE and time.scope.end > event.end
            if time.frame is not Frame.FLOATING and not passed_over:
                yield event, time, remove
            remove += event.embedding is Embedding.MAIN


def _last_in_sentence(chinese: Chinese, indicators: Sequence[Indicator], event: Event) -> Indicator | None:
    if not (earlier := bisect_left(indicators, event.start, key=lambda each: each.start)):
        return None
    last, clauses = indicators[earlier - 1], chinese.clauses
    return last if clauses[clause_at(clauses, last.start)].sentence == clauses[event.clause].sentence else None


def _markers(chinese: Chinese, index: int) -> list[Indicator]:
    events = chinese.events
    event, clause = events[index], chinese.clauses[events[index].clause]
    start = max(clause.start, events[index - 1].end if index else 0)
    end = min(clause.end, events[index + 1].start if index + 1 < len(events) else clause.end)
    nearby = starting_in(chinese.indicators, start, end)
    return [marker for marker in nearby if (marker.start < event.start) != (marker.category in _FOLLOWS_ITS_VERB)]


def _lean_nearby(analysis: SegmentAnalysis, phrase: VerbPhrase) -> Lean:
    """The average of the Chinese verbs that stand about as far into the segment as the phrase does."""
    length = len(analysis.chinese.text)
    place = length * phrase.start / len(analysis.english.text)
    at = bisect_left(analysis.verbs, place, key=lambda verb: verb.start)
    verbs = analysis.verbs[max(at - _NEIGHBOURS, 0) : at + _NEIGHBOURS]
    weights = [1 / (_NEARNESS + abs(verb.start - place) / length) for verb in verbs]
    columns = zip(*(verb.probabilities for verb in verbs), strict=True)
    return Lean(*(sum(w * p for w, p in zip(weights, column, strict=True)) / sum(weights) for column in columns))
