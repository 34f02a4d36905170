"""Finds the English phrases of time, and the verb that each modifies."""

import re
from enum import StrEnum, auto
from typing import NamedTuple

from tempdesk.chinese.words import word_at
from tempdesk.english.syntax import Syntax
from tempdesk.english.tables import read_rows
from tempdesk.review.tables import TABLES


class When(StrEnum):
    SINCE = auto()
    PAST = auto()
    FUTURE = auto()
    NOW = auto()
    DATE = auto()  # which may lie on either side of now
    HABIT = auto()


class Adverbial(NamedTuple):
    when: When
    text: str
    start: int
    direct: bool  # it hangs on the verb, and not on one of the clause's nouns


def _pattern() -> re.Pattern[str]:
    shorthands: dict[str, str] = {}
    groups = []
    for name, pattern in read_rows(TABLES / "adverbials.tsv"):
        for shorthand, meaning in shorthands.items():
            pattern = pattern.replace(shorthand, meaning)
        if name.startswith("{"):
            shorthands[name] = pattern
        else:
            groups.append(f"(?P<{When(name)}>{pattern})")
    return re.compile(rf"\b(?=\w)(?:{'|'.join(groups)})(?!\w)", re.I)


_ADVERBIAL = _pattern()
# After these, a time is a bound or a standard, and not when the thing happens.
_BOUNDS = frozenset(("than", "since", "from", "until", "till", "by", "to", "with", "for", "over", "of", "as", "like"))
_ADVERBIAL_RELATIONS = frozenset(("advmod", "npadvmod", "prep", "pobj", "pcomp", "amod", "nummod", "det", "acomp"))
_OCCASIONS = ("in", "at", "during")  # yesterday's match
_DEEPEST = 6  # words from an adverbial up to its verb


def find_adverbials(syntax: Syntax) -> dict[int, Adverbial]:
    """By the index of the verb. Of several, one that hangs on the verb itself is kept."""
    found: dict[int, Adverbial] = {}
    for match in _ADVERBIAL.finditer(syntax.english.text):
        when = When(match.lastgroup or "")
        first, last = word_at(syntax.words, match.start()), word_at(syntax.words, match.end() - 1)
        if match[0].lower() == "ago":
            first = max(min(syntax.subtree(last)), last - 4)
        if when is not When.SINCE and first and syntax.text(first - 1) in _BOUNDS:
            continue
        if modified := _modified(syntax, range(first, last + 1)):
            verb, direct = modified
            start = syntax.words[first].start
            if verb not in found or (direct and not found[verb].direct):
                found[verb] = Adverbial(when, syntax.english.text[start : match.end()], start, direct)
    return found


def _modified(syntax: Syntax, own: range) -> tuple[int, bool] | None:
    index, direct = own[-1], True
    for _ in range(_DEEPEST):
        word = syntax.words[index]
        if word.head not in own:
            if word.dependency == "prep" and index not in own and syntax.text(index) in _BOUNDS - {"of"}:
                return None
            occasion = word.dependency == "poss" and syntax.text(syntax.words[word.head].head) in _OCCASIONS
            direct &= occasion or word.dependency in _ADVERBIAL_RELATIONS
            if phrase := syntax.phrase_of(word.head):
                return phrase.verb, direct
        index = word.head
    return None
