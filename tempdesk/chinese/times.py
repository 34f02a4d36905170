"""Finds the time expressions of a segment: a date or duration, with the words that modify it."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tempdesk.analysis import Category, Frame, Indicator, Tense, TimeExpression, TimeKind
from tempdesk.chinese.calendar import DURATION, POINT, START, Meaning, read_duration, read_point
from tempdesk.chinese.dates import Date
from tempdesk.chinese.lexicon import Signal
from tempdesk.chinese.numerals import NUMERAL_CHARACTERS
from tempdesk.chinese.tables import table
from tempdesk.chinese.words import Words
from tempdesk.document import Span
from tempdesk.encoder import POS_TAGS

_TEMPORAL_NOUN = POS_TAGS.index("NT")
_RANGE = re.compile(" ?(?:起?[至到]|[-–—－~～]{1,2}) ?")
_SHORT_RANGE = re.compile(
    f"([{NUMERAL_CHARACTERS}]{{1,4}}){_RANGE.pattern}[{NUMERAL_CHARACTERS}]{{1,4}}([年月日号点时])"
)
# These are as often something else: bus number 3, three points, a score, "late".
_DOUBTFUL = re.compile(f"[{NUMERAL_CHARACTERS} ]+(?:[号点时]|[:：]\\d+)|晚|一[日早]|[前本是]日")
_NEVER = {"晚", "一时", "一日", "千万年", "万年"}
_TIME_WORDS: dict[str, Meaning] = {
    Signal.PAST: Meaning(TimeKind.DATE, Frame.CLOSED, Tense.PAST, "PAST_REF", ""),
    Signal.PRESENT: Meaning(TimeKind.DATE, Frame.CURRENT, Tense.PRESENT, "PRESENT_REF", ""),
    Signal.FUTURE: Meaning(TimeKind.DATE, Frame.CLOSED, Tense.FUTURE, "FUTURE_REF", ""),
    Signal.UP_TO_NOW: Meaning(TimeKind.DATE, Frame.UP_TO_NOW, Tense.PAST, "PAST_REF", ""),
    Signal.ANAPHORIC: Meaning(TimeKind.DATE, Frame.ANAPHORIC, None, "", ""),
    Signal.HABITUAL: Meaning(TimeKind.SET, Frame.FLOATING, None, "", ""),
}


class _Reading(NamedTuple):
    start: int
    end: int
    meaning: Meaning
    core: Span  # without the modifiers


def _modifiers(side: str, of: str) -> dict[str, dict[str, str]]:
    rows = (row for row in table("time-modifiers") if (row["side"], row["of"]) == (side, of))
    return dict(
        sorted(((form, row) for row in rows for form in row["forms"].split("|")), key=lambda item: -len(item[0]))
    )


_MODIFIERS = {of: (_modifiers("before", of), _modifiers("after", of)) for of in ("date", "duration")}


def find_times(words: Words, now: Date) -> tuple[list[TimeExpression], list[Span]]:
    """The expressions, as yet without scope, and the date or duration at the core of each."""
    found: list[_Reading] = []
    for match in START.finditer(words.text):
        taken = found[-1].end if found else 0
        if match.start() >= taken and (readings := list(_readings(words, match.start(), taken, now))):
            found.append(max(readings, key=lambda reading: reading.end - reading.start))
    return [_expression(start, end, meaning) for start, end, meaning, _ in found], [reading.core for reading in found]


def with_time_words(times: Sequence[TimeExpression], indicators: Sequence[Indicator]) -> list[TimeExpression]:
    """Adds the lexicon's time words that the calendar does not know, such as 将来 and 当时."""
    words = [
        _expression(word.start, word.end, _TIME_WORDS[word.signal]._replace(gloss=word.gloss))
        for word in indicators
        if word.category is Category.TIME_WORD and word.signal in _TIME_WORDS
    ]
    merged: list[TimeExpression] = []
    for time in sorted([*times, *words], key=lambda time: (time.start, -time.end)):
        if not merged or merged[-1].end <= time.start:
            merged.append(time)
    return merged


def _expression(start: int, end: int, meaning: Meaning) -> TimeExpression:
    kind, frame, direction, value, gloss = meaning
    return TimeExpression(start, end, kind, direction, Span(start, start), value, gloss, frame)


def _readings(words: Words, start: int, taken: int, now: Date) -> Iterator[_Reading]:
    """A date first, since it wins a tie: 2000年 is the year."""
    for of, core in ("date", _date_or_range(words, start, now)), ("duration", _duration(words.text, start)):
        if core and words.text[start : core[0]] not in _NEVER:
            yield from _modified(words, of, Span(start, core[0]), core[1], taken)


def _duration(text: str, start: int) -> tuple[int, Meaning] | None:
    match = DURATION.match(text, start)
    return (match.end(), meaning) if match and (meaning := read_duration(match)) else None


def _date(text: str, start: int, now: Date) -> tuple[int, Meaning] | None:
    match = POINT.match(text, start)
    if not match or not match.lastindex or text[start] == "的" or not (meaning := read_point(match, now)):
        return None
    return start + len(match[0].rstrip(" 的")), meaning


def _date_or_range(words: Words, start: int, now: Date) -> tuple[int, Meaning] | None:
    text = words.text
    if short := _SHORT_RANGE.match(text, start):  # 3至5月
        first, first_end = _date(short[1] + short[2], 0, now), short.end(1)
    else:
        first = _date(text, start, now)
        first_end = first[0] if first else start
    if not first:
        return None
    link = _RANGE.match(text, first_end)
    if link and (second := _date(text, link.end(), now)):
        whole = second[0], _range(first[1], second[1])
    elif short:
        return None
    else:
        whole = first
    doubtful = _DOUBTFUL.fullmatch(text, start, first_end) and words.tags[first_end - 1] != _TEMPORAL_NOUN
    return None if doubtful else whole


def _range(first: Meaning, last: Meaning) -> Meaning:
    frame, direction = first.frame, first.direction
    if last.direction is Tense.PRESENT and direction is Tense.PAST:
        frame = Frame.UP_TO_NOW
    elif last.direction is Tense.FUTURE and direction is Tense.PAST:
        frame, direction = Frame.CURRENT, Tense.PRESENT
    elif last.direction or last.value[:1].isdigit():  # an end without a year of its own lies where the start does
        direction = last.direction
        frame = last.frame
    value = f"{first.value}/{last.value}" if first.value and last.value else ""
    return Meaning(first.kind, frame, direction, value, f"{first.gloss} to {last.gloss}")


def _modified(words: Words, of: str, core: Span, meaning: Meaning, taken: int) -> Iterator[_Reading]:
    """The core with its longest modifiers, if that is a run of whole words."""
    text, (leads, tails) = words.text, _MODIFIERS[of]
    lead = next(
        (form for form in leads if text.endswith(form, taken, core.start) and words.may_cut(core.start - len(form))), ""
    )
    tail = next((form for form in tails if text.startswith(form, core.end) and words.may_cut(core.end + len(form))), "")
    if not ((lead or words.may_cut(core.start)) and (tail or words.may_cut(core.end))):
        return
    if of == "date" and " to " in meaning.gloss and not tail:
        meaning = meaning._replace(gloss=f"from {meaning.gloss}") if lead else meaning  # 从 opens the range itself
    else:
        # Of two that both place the time (自…以来, 过去…来), the one after it says all.
        rows = [row for row in (leads.get(lead), tails.get(tail)) if row]
        placing = [row for row in rows if row["frame"]][-1:]
        for row in placing or rows:
            meaning = _under(row, meaning)
    yield _Reading(core.start - len(lead), core.end + len(tail), meaning, core)


def _under(modifier: dict[str, str], meaning: Meaning) -> Meaning:
    meaning = meaning._replace(gloss=modifier["gloss"].format(meaning.gloss))
    if modifier["frame"] == TimeKind.SET:
        return meaning._replace(kind=TimeKind.SET, frame=Frame.FLOATING, direction=None)
    if not modifier["frame"] or (meaning.frame is Frame.ANAPHORIC and modifier["of"] == "date"):
        return meaning
    frame = Frame(modifier["frame"])
    if modifier["direction"] and meaning.direction is not Tense.FUTURE:
        return meaning._replace(frame=frame, direction=Tense(modifier["direction"]))
    return meaning._replace(frame=frame, direction=None if meaning.direction is Tense.PRESENT else meaning.direction)
