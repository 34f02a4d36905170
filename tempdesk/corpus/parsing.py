"""Reads typed names and filters. A slip of the pen gets a message, and not an empty result."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from tempdesk.corpus.query import Filter
from tempdesk.corpus.variables import ABSENT, FACET, VARIABLES, facet_values, variable
from tempdesk.document import Document
from tempdesk.errors import TempDeskError
from tempdesk.project.sources import file_names

_FILTER = re.compile(r"(.+?)(!?=)(.*)", re.DOTALL)
_VALUE = re.compile(r"((?:\\.|[^,])*),", re.DOTALL)
_MOST_LISTED = 24


class Names:
    """The variables of some documents, and the values of those that the files give."""

    def __init__(self, documents: Sequence[Document]) -> None:
        self._given: dict[str, dict[str, None]] = defaultdict(dict)
        for file, document in zip(file_names(documents), documents, strict=True):
            for segment in document.segments:
                for name, value in (("file", file), ("document", segment.doc or file), *facet_values(file, segment)):
                    self._given[name][value] = None

    def variable(self, typed: str) -> str:
        """A file's column that is named as a built-in variable is written @NAME."""
        names = {name.removeprefix(FACET): name for name in self._given} | {name: name for name in VARIABLES}
        return typed if typed in self._given else names[_one_of(typed, names, "variable")]

    def filter(self, typed: str) -> Filter:
        if not (parts := _FILTER.fullmatch(typed)):
            raise TempDeskError(f"{typed}: write a condition as NAME=VALUE, NAME=VALUE,VALUE or NAME!=VALUE")
        name = self.variable(parts[1].strip())
        values = [re.sub(r"\\(.)", r"\1", value).strip() for value in _VALUE.findall(parts[3] + ",")]
        if known := variable(name).values or self._given.get(name):
            values = [value if value == ABSENT else _one_of(value, known, f"value of {parts[1]}") for value in values]
        return Filter(name, tuple(values), negated=parts[2] == "!=")


def _one_of(typed: str, known: Iterable[str], what: str) -> str:
    """In any letter case, with spaces or hyphens for underscores."""

    def folded(name: str) -> str:
        return re.sub("[ -]", "_", name.casefold())

    known = [str(name) for name in known]
    if found := [name for name in known if name == typed] or [name for name in known if folded(name) == folded(typed)]:
        return found[0]
    offered = known if len(known) <= _MOST_LISTED else get_close_matches(typed, known, 5, 0.0)
    raise TempDeskError(f"{typed} is no {what}; try {', '.join(offered)}")
