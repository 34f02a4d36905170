"""The grammar of dates and clock times, and what each of them means."""

import re
from typing import NamedTuple

from tempdesk.analysis import Frame, Tense, TimeKind
from tempdesk.chinese.dates import ROC_EPOCH, Date
from tempdesk.chinese.numerals import DIGIT, NUMERAL_CHARACTERS, SMALL, number
from tempdesk.chinese.tables import table

HISTORY_ENDS = 2000  # an earlier year is past even where the text's date is unknown

_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()  # noqa: SIM905
WORDS = {form: row for row in table("calendar") for form in row["forms"].split("|")}
_AFTER_NOON = ("AF", "EV", "NI")


def any_of(slot: str) -> str:
    """A pattern for the table's words of one slot."""
    return "|".join(sorted((form for form, row in WORDS.items() if row["slot"] == slot), key=len, reverse=True))


_NUMERAL = f"[{NUMERAL_CHARACTERS}]"
_WEEKDAY = f"[一二三四五六日天末](?!{_NUMERAL}*[次个天年月])"
_SHORT_YEAR = rf"\d{{3}}(?=年{SMALL}月)|{DIGIT}{{2}}(?=年{SMALL}月)|[0零〇]{DIGIT}|九{DIGIT}"
_EARLY_YEAR = r"[1-9](?![05]0)\d\d(?=年(?![前后来内以之间的]))"  # 960年, but not 300年 or 125年前
# The parts run from the largest to the smallest, and each may be missing.
_POINT = re.compile(
    rf"(?:(?P<period>{any_of('period')})|(?P<century_bc>公元前)?(?P<century>{SMALL}) ?世纪)?的?"
    rf"(?:(?P<decade>\d{{3}}0|\d0|[二三四五六七八九]十) ?年代"
    rf"|(?P<iso_year>\d{{4}})(?P<mark>[-/.])(?P<iso_month>\d\d?)(?P=mark)(?P<iso_day>\d\d?)(?!\d)"
    rf"|(?:(?P<era>{any_of('era')}) ?(?P<era_year>{_NUMERAL}{{1,5}}|元)"
    rf"|(?P<year>[12一二]{DIGIT}{{3}}|{_SHORT_YEAR}|{_EARLY_YEAR})) ?财?年度?"
    rf"|(?P<year_word>{any_of('year')}))? ?"
    rf"(?:的?(?P<season>{any_of('season')})|的?(?P<month>{SMALL}) ?月份?|(?P<month_word>{any_of('month')}))? ?"
    rf"(?:(?<=[年月份])的?(?P<stretch>(?:[第前后头]|最后) ?{SMALL} ?个?(?:{any_of('unit')}))"
    rf"|(?P<day>{SMALL}) ?[日号]|(?P<day_word>{any_of('day')})|的?(?P<feast>{any_of('feast')})"
    rf"|(?<=[年月纪代份朝度])(?P<part>{any_of('part')}))?"
    rf"(?:(?P<week_word>{any_of('week')})(?:(?:周|星期|礼拜)?(?P<its_weekday>{_WEEKDAY}))?"
    rf"|(?:周|星期|礼拜)(?P<weekday>{_WEEKDAY}))?"
    rf"(?P<daypart>{any_of('daypart')})? ?"
    rf"(?:(?P<hour>{SMALL}) ?(?:[点时](?:钟|整)?(?:(?P<half>半)|(?P<quarters>[一三])刻"
    rf"|(?P<minute>{SMALL})(?: ?分(?:{SMALL}秒)?|(?<=\d\d)(?!\d)))?|[:：](?P<digital>[0-5]\d)(?::[0-5]\d)?(?!\d)))?"
)


class Meaning(NamedTuple):
    kind: TimeKind
    frame: Frame
    direction: Tense | None
    value: str
    gloss: str


_Parts = dict[str, str]  # the groups that matched


def read_point(text: str, start: int, limit: int, now: Date) -> tuple[int, Meaning] | None:
    """The end and the meaning of the date or time that starts here, if one does."""
    match = _POINT.match(text, start, limit)
    if not match or not match.lastindex or text[start] in " 的":
        return None
    meaning = _meaning({name: part for name, part in match.groupdict().items() if part}, now)
    return meaning and (start + len(match[0].rstrip(" 的")), meaning)


def _meaning(parts: _Parts, now: Date) -> Meaning | None:
    if "century" in parts or "decade" in parts or "period" in parts:
        return _read_period(parts, now)
    unit = next((unit for unit in ("day", "week", "month", "year") if f"{unit}_word" in parts), "")
    word = WORDS[parts[f"{unit}_word"]] if unit else None
    offset = int(word["value"]) if word and word["value"] else None
    date, clock = _date(parts, unit, offset, now), _clock(parts)
    if clock is None or not date.exists:
        return None
    if word and offset is None:
        frame, direction = Frame.ANAPHORIC, None
    elif offset or parts.get("era", "").endswith("前"):
        frame, direction = Frame.CLOSED, Tense.FUTURE if offset and offset > 0 else Tense.PAST
    elif word and len(parts) == 1:
        frame, direction = Frame.CURRENT, Tense.PRESENT
    elif word or parts.keys() & {"year", "era_year", "iso_year", "month", "day", "weekday"}:
        direction = _direction(parts, date, now, unit)
        frame = Frame.CURRENT if direction is Tense.PRESENT else Frame.CLOSED
    else:
        frame, direction = Frame.FLOATING, None
    kind = TimeKind.TIME if clock else TimeKind.DATE
    return Meaning(kind, frame, direction, _value(parts, date, clock), _gloss(parts, date, clock))


def _read_period(parts: _Parts, now: Date) -> Meaning:
    """A century, a decade, or a named period."""
    period = WORDS.get(parts.get("period", ""))
    direction = Tense(period["direction"]) if period and period["direction"] else None
    gloss, value = period["gloss"] if period else "", ""
    if "century" in parts:
        century = number(parts["century"])
        gloss, value = f"the {_ordinal(century)} century", f"{max(century - 1, 0):02}XX"
    if "decade" in parts:
        decade = number(parts["decade"])
        value = f"{decade // 10}X" if decade >= 100 else f"{value[:2] or 'XX'}{decade // 10}X"
        gloss = f"the {value[:3].lstrip('X')}0s" + (f" of {gloss}" if period else "")
        direction = direction or (Tense.PAST if value.startswith("XX") and not period else None)
    if "century_bc" in parts:
        gloss, value, direction = f"{gloss} BC", "", Tense.PAST
    elif value[:1].isdigit():
        first, last = (_year_seen_from(int(value.replace("X", digit)), now) for digit in "09")
        direction = first if first is last else Tense.PRESENT if now.year else None
    if "part" in parts:
        gloss = f"{WORDS[parts['part']]['gloss']} in {gloss}"
    return Meaning(
        TimeKind.DATE, Frame.CURRENT if direction is Tense.PRESENT else Frame.CLOSED, direction, value, gloss
    )


def _ordinal(count: int) -> str:
    return f"{count}{'th' if 10 <= count % 100 <= 20 else {1: 'st', 2: 'nd', 3: 'rd'}.get(count % 10, 'th')}"


def _year(parts: _Parts) -> int | None:
    if not (text := parts.get("year") or parts.get("iso_year") or parts.get("era_year")):
        return None
    year = number(text)
    if "era" in parts:
        return year + int(WORDS[parts["era"]]["value"])
    if len(text) == 3 and year < 150:  # Taiwan often leaves 民国 unsaid
        return year + ROC_EPOCH
    return year if len(text) > 2 else year + (1900 if year >= 40 else 2000)


def _weekday(parts: _Parts) -> int | None:
    name = parts.get("weekday") or parts.get("its_weekday")
    return None if name in (None, "末") else 7 if name in ("日", "天") else number(name or "")


def _date(parts: _Parts, unit: str, offset: int | None, now: Date) -> Date:
    date = Date() if offset is None else now.shifted(unit, offset)
    if unit == "week" and offset is not None and (weekday := _weekday(parts)) and (today := now.weekday):
        return now.shifted("day", 7 * offset + weekday - today)
    month, day = (parts.get(name) or parts.get(f"iso_{name}") for name in ("month", "day"))
    if "feast" in parts and (fixed := WORDS[parts["feast"]]["value"]):
        month, day = fixed.split("-")
    return Date(_year(parts) or date.year, number(month) if month else date.month, number(day) if day else date.day)


def _clock(parts: _Parts) -> str | None:
    """Such as 15:30 or AF; empty without a time of day, and None for one that no clock shows."""
    daypart = WORDS[parts["daypart"]]["value"] if "daypart" in parts else ""
    if "hour" not in parts:
        return daypart
    hour, minute = number(parts["hour"]), number(parts.get("minute") or parts.get("digital") or "0")
    minute += 30 * ("half" in parts) + 15 * number(parts.get("quarters", "0"))
    late = daypart in _AFTER_NOON or parts.get("day_word", "").endswith(("晚", "夜"))
    if hour < 12 and ((late and (hour > 4 or daypart != "NI")) or (daypart == "MI" and hour < 3)):
        hour += 12
    return f"{hour:02}:{minute:02}" if hour <= 24 and minute < 60 else None


def _year_seen_from(year: int, now: Date) -> Tense | None:
    return Date(year).seen_from(now) or (Tense.PAST if year < HISTORY_ENDS else None)


def _direction(parts: _Parts, date: Date, now: Date, unit: str) -> Tense | None:
    """Of a date in figures, or of a part of this `unit`."""
    if unit == "year":  # the same year, whichever that is
        date, now = date._replace(year=now.year or HISTORY_ENDS), now._replace(year=now.year or HISTORY_ENDS)
    if date.year and (by_year := _year_seen_from(date.year, now)) is not Tense.PRESENT:
        return by_year
    direction = date.seen_from(now)
    named = next((WORDS[parts[slot]] for slot in ("season", "feast", "part", "daypart") if slot in parts), None)
    if direction is not Tense.PRESENT and (direction or not unit or "month" in parts or "day" in parts):
        return direction
    if "stretch" in parts:  # 今年前五个月 is told of afterwards
        return Tense.PAST if parts["stretch"][0] in "前头" else None
    if named and named["months"] and now.month:
        first, last = map(int, named["months"].split("-"))
        return Tense.PAST if last < now.month else Tense.FUTURE if first > now.month else None
    if named:
        return Tense(named["direction"]) if named["direction"] else None
    return None if date.day or unit not in ("", "year") else Tense.PRESENT  # news tells of its own day in any tense


def _value(parts: _Parts, date: Date, clock: str) -> str:
    value = date.iso
    if parts.get("era", "").endswith("前"):
        value = f"BC{value}"
    elif "season" in parts and (season := WORDS[parts["season"]]["value"]):
        value = f"{value or 'XXXX'}-{season}"
    elif not date.day and (weekday := _weekday(parts)):
        value = f"XXXX-WXX-{weekday}"
    return f"{value}T{clock}" if clock else value


def _gloss(parts: _Parts, date: Date, clock: str) -> str:
    """From the smallest part to the largest, as English has it."""

    def word(name: str) -> str:
        return WORDS[parts[name]]["gloss"] if name in parts else ""

    weekday, in_figures = _weekday(parts), "iso_year" in parts
    has_month = date.month and (in_figures or "month" in parts)
    has_day = date.day and (in_figures or "day" in parts)
    glosses = [
        clock if "hour" in parts else "",
        _WEEKDAYS[weekday - 1] if weekday else "the weekend" if parts.keys() & {"weekday", "its_weekday"} else "",
        word("day_word"),
        "" if "hour" in parts else word("daypart"),
        "part of" if "stretch" in parts else "",
        *map(word, ("week_word", "feast", "part", "season")),
        (str(date.day) if has_month else f"the {_ordinal(date.day or 0)}") if has_day else "",
        _MONTHS[(date.month or 1) - 1] if has_month else word("month_word"),
        word("year_word") or str(_year(parts) or ""),
        "BC" if parts.get("era", "").endswith("前") else "",
    ]
    gloss = re.sub("^today (?=morning|afternoon|evening)", "this ", " ".join(filter(None, glosses)))
    return re.sub(" of the (?:year|month) ", " of ", gloss)
