"""A question to a corpus, as plain data."""

import shlex
from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from tempdesk.corpus.variables import TWINS


class Match(StrEnum):
    """How a query's text is read."""

    WORDS = auto()
    REGEX = auto()
    ENGLISH = auto()


class Filter(Struct, frozen=True):
    variable: str
    values: tuple[str, ...]  # any one will do
    negated: bool = False

    def __str__(self) -> str:
        values = (value.replace("\\", "\\\\").replace(",", "\\,") for value in self.values)
        return f"{self.variable}{'!=' if self.negated else '='}{','.join(values)}"


class Query(Struct, frozen=True):
    """Without a text it finds each verb, or each indicator if it asks about indicators."""

    text: str = ""
    match: Match = Match.WORDS
    filters: tuple[Filter, ...] = ()
    compare: Filter | None = None  # two values of a segment's variable: two translations of one source

    def narrowed(self, *filters: Filter) -> "Query":
        return replace(self, filters=(*self.filters, *filters))

    def without(self, variable: str) -> "Query":
        return replace(self, filters=tuple(each for each in self.filters if each.variable != variable))

    def comparing(self, sides: Filter | None) -> "Query":
        """What was asked of the second translation goes with it."""
        return replace(self, filters=tuple(f for f in self.filters if sides or f.variable not in TWINS), compare=sides)

    def __str__(self) -> str:
        """As `tempdesk search` takes it."""
        words = [self.text, *(() if self.match is Match.WORDS else ("--match", self.match))]
        words += [word for each in self.filters for word in ("--where", str(each))]
        return shlex.join([*words, *(("--compare", str(self.compare)) if self.compare else ())])


class Sample(Struct, frozen=True):
    query: Query
    size: int = 100
    seed: int = 1
