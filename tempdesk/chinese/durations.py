"""The grammar of durations."""

import re

from tempdesk.analysis import Frame, TimeKind
from tempdesk.chinese.calendar import WORDS, Meaning, any_of
from tempdesk.chinese.numerals import NUMERAL_CHARACTERS, number

_COUNT = f"[{NUMERAL_CHARACTERS}]{{1,9}}"
_VAGUE = (
    "(?:好?几|数)[十百千万]{0,2}|很?多|许多"
    "|(?:一[两二]|[两二]三|三[四五]|四五|五六|六七|七八|八九)[十百千]?"  # two or three
    f"|{_COUNT}(?:几|[-—~～至到]{_COUNT})"
)
_AMOUNT = re.compile(
    rf"(?:(?P<vague>{_VAGUE})|(?P<count>\d{{1,3}}(?:,\d{{3}}){{1,2}}|{_COUNT})(?P<fraction>\.\d{{1,3}})?"
    r"|(?P<only_half>半)|(?<=每)) ?(?P<over>[多余来])?(?P<classifier>个)?(?:(?P<half>半)|(?P<or_more>多))?"
    rf"(?P<unit>{any_of('unit')})(?:(?P<and_half>半)|(?P<and_more>多)(?=以来|[前后来了的]|\W|$))?"
    r"(?![（(]前?\d+年)"  # 显德二年（955年） is the year of a reign
)
_LETTERS = ("PY", "PM", "PW", "PD", "PTH", "PTM", "PTS")  # from the largest unit to the smallest


def read_duration(text: str, start: int) -> tuple[int, Meaning] | None:
    """The end and the meaning of the duration that starts here, if one does. It may have parts: 一年零三个月."""
    end, value, glosses, rank = start, "P", list[str](), -1
    while match := _AMOUNT.match(text, end + (end > start and text.startswith(("又", "零"), end))):
        prefix, size, letter = re.split(r"(\d+)", WORDS[match["unit"]]["value"])
        is_month_name = match["unit"] == "月" and match["count"] and not match["classifier"]
        if is_month_name or _LETTERS.index(prefix + letter) <= rank:
            break
        end, rank, count = match.end(), _LETTERS.index(prefix + letter), _count(match)
        value += "T" if prefix == "PT" and "T" not in value else ""
        value += f"X{letter}" if count is None else f"{count * int(size):.12g}{letter}"
        glosses.append(_gloss(match, count))
    return (end, Meaning(TimeKind.DURATION, Frame.FLOATING, None, value, " and ".join(glosses))) if glosses else None


def _count(match: re.Match[str]) -> float | None:
    if match["vague"]:
        return None
    if match["only_half"]:
        return 0.5
    whole = number(match["count"].replace(",", "")) if match["count"] else 1
    return whole + (0.5 if match["half"] or match["and_half"] else float(match["fraction"] or 0))


def _gloss(match: re.Match[str], count: float | None) -> str:
    unit = WORDS[match["unit"]]["gloss"]
    units = re.sub("(?<=r)y$", "ie", unit) + "s"
    if count is None:
        return f"{'many' if match['vague'].endswith('多') else 'a few'} {units}"
    if count == 0.5:
        return f"half {'an' if unit == 'hour' else 'a'} {unit}"
    over = "over " if match["over"] or match["or_more"] or match["and_more"] else ""
    return f"{over}{count:.12g} {unit if count == 1 else units}"
