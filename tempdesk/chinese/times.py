"""Finds the time expressions of a segment: a date or duration, with the words that modify it."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tempdesk.analysis import POS_TAGS, Category, Frame, Indicator, Tense, TimeExpression, TimeKind
from tempdesk.chinese.calendar import WORDS, Meaning, read_point
from tempdesk.chinese.dates import Date
from tempdesk.chinese.durations import read_duration
from tempdesk.chinese.lexicon import Signal
from tempdesk.chinese.numerals import NUMERAL_CHARACTERS
from tempdesk.chinese.tables import table
from tempdesk.chinese.words import Words
from tempdesk.document import Span

_TEMPORAL_NOUN = POS_TAGS.index("NT")
_NOUNS = {POS_TAGS.index(tag) for tag in ("JJ", "M", "NN", "NR", "NT")}
_OPENINGS = sorted({form[:2] for form, row in WORDS.items() if row["slot"] not in ("part", "unit")})
_COUNTERS = NUMERAL_CHARACTERS + "周星礼半几数多好很许"
_START = re.compile(
    rf"(?=[{_COUNTERS}{''.join(opening[0] for opening in _OPENINGS)}])"  # a quick test before the slow ones
    rf"(?<![{NUMERAL_CHARACTERS}第])(?<!\d[.:月])(?=[{_COUNTERS}]|{'|'.join(_OPENINGS)})|(?<=每)"
)
_TO = " to "
_RANGE = re.compile(" ?(?:起?[至到]|[-–—－~～]{1,2}) ?")
_SHORT_RANGE = re.compile(
    f"([{NUMERAL_CHARACTERS}]{{1,4}}){_RANGE.pattern}[{NUMERAL_CHARACTERS}]{{1,4}}([年月日号点时])"
)
# These are as often something else: bus number 3, three points, a score, "late".
_DOUBTFUL = re.compile(f"[{NUMERAL_CHARACTERS} ]+(?:[号点时]|[:：]\\d+)|\\d{{3}}年|晚|一[日早]|[前本是]日")
_NEVER = {"晚", "一时", "一日", "千万年", "万年", "四周"}  # unless modified: 四周 is "all around"
_SPARE_ONE = re.compile("(past|next|first|every) (?:1|a) ")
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
    for match in _START.finditer(words.text):
        taken = found[-1].end if found else 0
        if match.start() >= taken and (readings := list(_readings(words, match.start(), taken, now))):
            longest = max(readings, key=lambda reading: reading.end - reading.start)
            if words.text[longest.start : longest.end] in _NEVER:
                continue
            follows_set = found and found[-1].meaning.kind is TimeKind.SET and words.text[taken : longest.start] in "的"
            is_point = longest.meaning.kind in (TimeKind.DATE, TimeKind.TIME)
            found.append(_recurs(found.pop(), longest) if follows_set and is_point else longest)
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
    limit = len(words.text)
    while date := _date_or_range(words, start, limit, now):
        if reading := _modified(words, "date", Span(start, date[0]), date[1], taken):
            yield reading
            break
        limit = date[0] - 1  # it ran into the next word, as 今年秋 does in 今年秋粮
    duration = read_duration(words.text, start)
    if duration and (reading := _modified(words, "duration", Span(start, duration[0]), duration[1], taken)):
        yield reading._replace(meaning=_counted_back(reading.meaning, now))


def _counted_back(meaning: Meaning, now: Date) -> Meaning:
    """三天前 names a date, and no longer a length of time."""
    if meaning.kind is not TimeKind.DATE or not meaning.value.startswith("P"):
        return meaning
    if meaning.direction is not Tense.PAST:
        return meaning._replace(value="")
    length = re.fullmatch(r"P(\d{1,3})([YMD])", meaning.value)
    date = now.shifted({"Y": "year", "M": "month", "D": "day"}[length[2]], -int(length[1])) if length else Date()
    return meaning._replace(value=(date.exists and date.iso) or "PAST_REF")


def _recurs(frequency: _Reading, date: _Reading) -> _Reading:
    """每年9月 is no one September."""
    gloss = f"{date.meaning.gloss} {frequency.meaning.gloss}"
    return date._replace(start=frequency.start, meaning=frequency.meaning._replace(gloss=gloss))


def _date_or_range(words: Words, start: int, limit: int, now: Date) -> tuple[int, Meaning] | None:
    text = words.text
    first = read_point(text, start, limit, now)
    first_end = first[0] if first else start
    if short := _SHORT_RANGE.match(text, first_end, limit):  # 3至5月 lends its unit to the start
        first, first_end = read_point(text[start : short.end(1)] + short[2], 0, limit, now), short.end(1)
    if not first:
        return None
    link = _RANGE.match(text, first_end)
    if link and (last := read_point(text, link.end(), limit, now)):
        shares_year = "年" in text[start:first_end] and "年" not in text[link.end() : last[0]]
        whole = last[0], _range(first[1], last[1], shares_year)
    elif short:
        return read_point(text, start, limit, now)
    else:
        whole = first
    if not _DOUBTFUL.fullmatch(text, start, first_end):
        return whole
    # 3号线 is line 3: a day of the month stands before a verb, a function word or a pause.
    numbers_a_noun = text[first_end - 1] == "号" and not _NOUNS.isdisjoint(words.tags[first_end : first_end + 1])
    return whole if words.tags[first_end - 1] == _TEMPORAL_NOUN and not numbers_a_noun else None


def _range(first: Meaning, last: Meaning, shares_year: bool) -> Meaning:
    if shares_year and last.value.startswith("XXXX"):  # the end lies where the start does
        own_year = first.value[:4] + last.value[4:] if last.value[5].isdigit() else first.value[:7] + last.value[7:]
        last = first._replace(value=own_year if first.value else "", gloss=last.gloss)
    frame, direction = last.frame, last.direction
    if first.direction is Tense.PAST and direction is Tense.PRESENT:
        frame, direction = Frame.UP_TO_NOW, Tense.PAST
    elif first.direction is Tense.PAST and direction is Tense.FUTURE:
        frame, direction = Frame.CURRENT, Tense.PRESENT
    elif first.direction is Tense.FUTURE or frame is Frame.FLOATING:
        frame, direction = first.frame, first.direction
    value = f"{first.value}/{last.value}" if first.value and last.value else ""
    return Meaning(first.kind, frame, direction, value, f"{first.gloss}{_TO}{last.gloss}")


def _modified(words: Words, of: str, core: Span, meaning: Meaning, taken: int) -> _Reading | None:
    """The core with its longest modifiers, if that is a run of whole words."""
    leads, tails = _MODIFIERS[of]
    lead = next((form for form, row in leads.items() if _leads(words, form, row, taken, core.start)), "")
    tail = next((form for form in tails if _trails(words, form, core.end)), "")
    if not ((lead or words.may_cut(core.start)) and (tail or words.may_cut(core.end))):
        return None
    if of == "date" and _TO in meaning.gloss and not tail:
        meaning = meaning._replace(gloss=f"from {meaning.gloss}") if lead else meaning  # 从 opens the range itself
    else:
        # Of two that both place the time (自…以来, 过去…来), the one after it says all.
        rows = [row for row in (leads.get(lead), tails.get(tail)) if row]
        placing = [row for row in rows if row["frame"]][-1:]
        for row in placing or rows:
            meaning = _under(row, meaning)
    return _Reading(core.start - len(lead), core.end + len(tail), meaning, core)


def _leads(words: Words, form: str, modifier: dict[str, str], taken: int, end: int) -> bool:
    start = end - len(form)
    if not words.text.endswith(form, taken, end) or not words.may_cut(start):
        return False
    return not (start and words.text[start - 1] in modifier["not_after"])


def _trails(words: Words, form: str, start: int) -> bool:
    end = start + len(form)
    # jieba reads 前来, 前去 and 后来 even in 三天前来过.
    return words.text.startswith(form, start) and (words.may_cut(end) or words.text[end] in "来去")


def _under(modifier: dict[str, str], meaning: Meaning) -> Meaning:
    meaning = meaning._replace(gloss=_SPARE_ONE.sub(r"\1 ", modifier["gloss"].format(meaning.gloss)))
    meaning = meaning._replace(kind=TimeKind(modifier["kind"] or meaning.kind))
    if meaning.kind is TimeKind.SET:
        return meaning._replace(frame=Frame.FLOATING, direction=None)
    if not modifier["frame"] or (meaning.frame is Frame.ANAPHORIC and modifier["of"] == "date"):
        return meaning
    frame = Frame(modifier["frame"])
    if modifier["direction"] and meaning.direction is not Tense.FUTURE:
        return meaning._replace(frame=frame, direction=Tense(modifier["direction"]))
    return meaning._replace(frame=frame, direction=None if meaning.direction is Tense.PRESENT else meaning.direction)
