"""The `when` column of the lexicon: what must stand around a word for a row to apply to it."""

import re
from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

from tempdesk.analysis import POS_TAGS
from tempdesk.errors import TempDeskError

BITS = {name: 1 << place for place, name in enumerate([*POS_TAGS, "event", "time", "pause"])}
BITS["verb"] = sum(BITS[name] for name in ("event", "VA", "VC", "VE", "VV"))
REACH = 40  # characters that a condition sees on either side

_CONDITION = re.compile(r"([a-z]+)(!?)=(\S+)")


class Place(StrEnum):
    TAG = auto()  # the word itself
    PREV = auto()
    HOST = auto()  # as PREV, but looks past 了: 站了起来
    NEXT = auto()
    EARLIER = auto()  # in its clause
    LATER = auto()
    SENTENCE = auto()  # in the sentence's earlier clauses


class Surroundings(NamedTuple):
    """A clause in its segment. `kinds` has the BITS of each character, then a pause, which also serves as item -1."""

    text: str
    kinds: list[int]
    sentence_start: int
    clause_start: int
    clause_end: int


class Condition(NamedTuple):
    place: Place
    wanted: bool
    kinds: int
    words: tuple[str, ...]

    def holds(self, around: Surroundings, start: int, end: int) -> bool:
        text, kinds, sentence_start, clause_start, clause_end = around
        match self.place:
            case "tag":
                return bool(kinds[start] & self.kinds) is self.wanted
            case "prev" | "host":
                start -= self.place is Place.HOST and text.endswith("了", 0, start)
                return bool(kinds[start - 1] & self.kinds or text.endswith(self.words, 0, start)) is self.wanted
            case "next":
                return bool(kinds[end] & self.kinds or text.startswith(self.words, end)) is self.wanted
            case "earlier":
                stretch = slice(max(clause_start, start - REACH), start)
            case "later":
                stretch = slice(end, min(clause_end, end + REACH))
            case _:
                stretch = slice(max(sentence_start, clause_start - REACH), clause_start)
        found = any(map(self.kinds.__and__, kinds[stretch])) or any(map(text[stretch].__contains__, self.words))
        return found is self.wanted


@cache
def parse(when: str) -> tuple[Condition, ...]:
    """Reads conditions such as `prev=verb|了 tag!=NN`."""
    return tuple(map(_condition, when.split()))


def _condition(text: str) -> Condition:
    match = _CONDITION.fullmatch(text)
    if not match or match[1] not in list(Place):
        raise TempDeskError(f"“{text}” is no condition: write one of {', '.join(Place)}, then = or !=, then values")
    values = set(match[3].split("|"))
    words = sorted(values - BITS.keys())
    if unknown := [word for word in words if word.isascii() or match[1] == Place.TAG]:
        raise TempDeskError(f"“{unknown[0]}” in “{text}” is no part of speech, nor verb, event, time or pause")
    kinds = 0
    for name in values & BITS.keys():
        kinds |= BITS[name]
    return Condition(Place(match[1]), not match[2], kinds, tuple(words))
