"""Dates that may be partly unknown, and the date of a text."""

import datetime
import re
from collections.abc import Iterable
from typing import NamedTuple, Self

from tempdesk.analysis import Tense
from tempdesk.chinese.numerals import DIGIT, NUMERAL_CHARACTERS, SMALL, number
from tempdesk.chinese.script import simplify
from tempdesk.errors import TempDeskError

ROC_EPOCH = 1911  # 民国1年 is 1912
_LEAP_YEAR, _COMMON_YEAR = 2000, 2002  # stand in for an unknown year
_NEARBY_MONTHS, _NEARBY_DAYS = 4, 10  # how far a date without its year, or its month, is taken to lie from the text's

_WRITTEN = (
    rf"(?:(?:(?P<year>{DIGIT}{{4}})|民国\s*(?P<roc>\d{{2,3}}))\s*年\s*)?(?:(?P<month>{SMALL})\s*月\s*)?"
    rf"(?:(?P<day>{SMALL})\s*[日号])?"
)
_NUMERIC = r"(?P<year>\d{4}|X{4})(?:[-/.](?P<month>\d\d?|XX)(?:[-/.](?P<day>\d\d?|XX))?)?"
_TYPED = [re.compile(p, re.I) for p in (_NUMERIC, _WRITTEN, r"(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)")]
_LABEL = r"(?:^\W*|(?:发布|发表|更新|发稿|成文|刊登)(?:时间|日期|于)?\W{0,2}|(?:^|\W)日期\W{1,2})"
DATELINE_END = re.compile(
    r"(?<=[日号])\s*(?:综合|专)?(?:电(?![影视话力子动池脑信网台器梯商价竞告贺])|讯(?![问息])|消息(?=\W))"
)
_DATELINES = [
    re.compile(rf"(?<![{NUMERAL_CHARACTERS}月]){_WRITTEN}{DATELINE_END.pattern}"),
    re.compile(rf"今[天日]?\s*[（(]{_WRITTEN}[）)]"),  # 今天（3日）
    # A date that stands alone or under a label. One that merely opens a sentence is the event's, and not the text's.
    *(
        re.compile(rf"{_LABEL}{date}(?<=[\d日])(?:\s+\d\d?:\d\d|\W*$|\s+(?:来源|作者|星期))")
        for date in (_WRITTEN, _NUMERIC)
    ),
]
_DATELINE_REACH = 120  # characters into a segment


class Date(NamedTuple):
    year: int | None = None
    month: int | None = None
    day: int | None = None

    @classmethod
    def from_iso(cls, text: str) -> Self:
        """Reads what `iso` writes; anything else is an unknown date."""
        match = _TYPED[0].fullmatch(text)
        date = cls.from_match(match) if match else cls()
        return date if date.exists else cls()

    @classmethod
    def from_match(cls, match: re.Match[str]) -> Self:
        parts = {name: number(text) for name, text in match.groupdict().items() if text and text[0] not in "Xx"}
        return cls(parts["roc"] + ROC_EPOCH if "roc" in parts else parts.get("year"), *map(parts.get, ("month", "day")))

    @property
    def iso(self) -> str:
        """With X for an unknown digit, and nothing for the unknown parts at the end."""
        parts = ("X" * width if n is None else f"{n:0{width}}" for n, width in zip(self, (4, 2, 2), strict=True))
        return "-".join(parts).rstrip("X-")

    @property
    def exists(self) -> bool:
        year, month, day = (default if n is None else n for n, default in zip(self, (_LEAP_YEAR, 1, 1), strict=True))
        try:
            datetime.date(year, month, day)
        except ValueError:
            return False
        return True

    @property
    def weekday(self) -> int | None:
        """From 1, for Monday."""
        return (
            datetime.date(self.year, self.month, self.day).isoweekday()
            if self.year and self.month and self.day
            else None
        )

    def shifted(self, unit: str, count: int) -> "Date":
        """The year, month or day that lies so many of them away, as far as it can be known."""
        year, month, day = self
        if unit == "year":
            return Date(year and year + count)
        if unit == "month" and month:
            years, index = divmod(month - 1 + count, 12)
            return Date(year and year + years, index + 1)
        if unit == "day" and month and day:
            start = datetime.date(year or (_LEAP_YEAR if (month, day) == (2, 29) else _COMMON_YEAR), month, day)
            if 0 < (ordinal := start.toordinal() + count) <= datetime.date.max.toordinal():
                end = datetime.date.fromordinal(ordinal)
                return Date(year and end.year, end.month, end.day)
        return Date()

    def seen_from(self, now: "Date") -> Tense | None:
        """PRESENT where this date holds `now`; None where too little is known."""
        wrap = None
        for own, other, cycle in zip(self, now, (None, (12, _NEARBY_MONTHS), (31, _NEARBY_DAYS)), strict=True):
            if own is None and wrap is False:
                return Tense.PRESENT
            if own is None:
                wrap = True  # a larger part is left unsaid, so the nearest such date is meant
                continue
            if other is None:
                return None
            distance = own - other
            if wrap and cycle:
                length, nearby = cycle
                distance = (distance + length // 2) % length - length // 2
                if abs(distance) > nearby:
                    return None
            if distance:
                return Tense.PAST if distance < 0 else Tense.FUTURE
            wrap = False
        return None if wrap else Tense.PRESENT


def text_date(opening: Iterable[str]) -> str:
    """The date in the dateline of a text's first segments, as `Date.iso`; empty if there is none."""
    for segment in opening:
        head = simplify(segment[:_DATELINE_REACH])
        for pattern in _DATELINES:
            if (match := pattern.search(head)) and (date := Date.from_match(match)).day and date.exists:
                return date.iso
    return ""


def normalise_date(typed: str) -> str:
    """A date as a user types it (2024-9-3, 2024/9, 2024, 9月3日, XXXX-09-03 or nothing), as `Date.iso`."""
    for pattern in _TYPED:
        if match := pattern.fullmatch(simplify(typed.strip())):
            if not (date := Date.from_match(match)).exists:
                raise TempDeskError(f"There is no such date as “{typed.strip()}”.")
            return date.iso
    raise TempDeskError(f"“{typed.strip()}” is no date. Write it as 2024-09-03, 2024-09, 2024 or XXXX-09-03.")
