"""The temporal indicators: the built-in table, with the user's table and dictionary layered over it."""

import csv
import io
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cache, cached_property
from hashlib import blake2b
from pathlib import Path
from typing import Self, TypeVar

import msgspec

from tempdesk.analysis import Category, Role
from tempdesk.chinese import conditions
from tempdesk.chinese.script import simplify
from tempdesk.chinese.tables import rows, table
from tempdesk.document import Record
from tempdesk.errors import InputError, TempDeskError
from tempdesk.files import write_atomically
from tempdesk.paths import user_folder

TABLE_FILE, WORDS_FILE = "indicators.tsv", "words.txt"
GAP = "…"  # between the halves of a paired form
NO_ROLE = "none"
LONGEST_WORD = 20

_Choice = TypeVar("_Choice", bound=StrEnum)


class Signal(StrEnum):
    """What an indicator says."""

    # about time
    PAST = auto()
    PRESENT = auto()
    FUTURE = auto()
    UP_TO_NOW = auto()
    ANAPHORIC = auto()
    HABITUAL = auto()
    # about aspect and mood
    PERFECTIVE = auto()
    PERFECT = auto()
    EXPERIENTIAL = auto()
    PROGRESSIVE = auto()
    DURATIVE = auto()
    INCHOATIVE = auto()
    CONTINUATIVE = auto()
    TERMINATIVE = auto()
    REPEATED = auto()
    REPORTED = auto()
    MODAL = auto()
    NEGATIVE = auto()
    # about a subordinate clause
    BEFORE = auto()
    AFTER = auto()
    WHEN = auto()
    SINCE = auto()
    UNTIL = auto()
    CAUSE = auto()
    CONDITION = auto()
    CONCESSION = auto()
    PURPOSE = auto()
    # about coordinate clauses
    SEQUENCE = auto()
    SIMULTANEOUS = auto()
    RESULT = auto()
    CONTRAST = auto()
    ADDITION = auto()


class Entry(Record, frozen=True):
    """A row of the table: one use of a form. The first of a form's rows whose conditions hold decides."""

    form: str
    category: Category | None  # may be missing only where the role is
    role: Role | None  # None for a look-alike
    signal: Signal | None = None
    gloss: str = ""
    when: str = ""
    ambiguous: bool = False  # the encoder may overrule this row

    @classmethod
    def parse(cls, cells: Mapping[str, str]) -> Self:
        """Reads the text of a row's cells, by column. A TempDeskError says what is wrong with them."""
        form, category, role, signal, gloss, when, ambiguous = (" ".join(cells.get(c, "").split()) for c in COLUMNS)
        form, when = re.sub(r" ?(?:…+|\.{3,}) ?", GAP, simplify(form)), simplify(when)
        if len(halves := form.split(GAP)) > 2:
            raise TempDeskError(f"“{form}” has more than two parts")
        for half in halves:
            _check_word(half)
        conditions.parse(when)
        looks_alike = role.lower() == NO_ROLE
        if ambiguous.lower() not in ("", "yes", "no"):
            raise TempDeskError(f"ambiguous is “{ambiguous}”, and must be yes, no or empty")
        return cls(
            form,
            None if looks_alike and not category else _choice(Category, category),
            None if looks_alike else _choice(Role, role),
            _choice(Signal, signal) if signal else None,
            gloss,
            when,
            ambiguous.lower() == "yes",
        )

    @property
    def cells(self) -> tuple[str, ...]:
        category, role, signal = self.category or "", self.role or NO_ROLE, self.signal or ""
        return self.form, category, role, signal, self.gloss, self.when, "yes" if self.ambiguous else ""


COLUMNS = Entry.__struct_fields__


@dataclass(frozen=True)
class Lexicon:
    """The user's rows for a form take the place of all its built-in rows."""

    own: tuple[Entry, ...] = ()
    words: tuple[str, ...] = ()  # the user dictionary: each is kept whole
    problems: tuple[InputError, ...] = ()  # the lines of the user's files that could not be read
    unread_rows: tuple[tuple[str, ...], ...] = ()  # saved again as they were, for the user to mend
    unread_words: tuple[str, ...] = ()

    @classmethod
    def built_in(cls) -> Self:
        return cls()

    @classmethod
    def with_user_layer(cls, folder: Path | None = None) -> Self:
        folder = folder or user_folder()
        own, words, problems, unread_rows, unread_words = [], [], [], [], []
        header = COLUMNS
        for line, cells in rows(_read(folder / TABLE_FILE)):
            if {"form", "role"} <= set(names := tuple(map(str.lower, cells))):
                header = names
                continue
            row = dict(zip(header, cells, strict=False))
            try:
                own.append(Entry.parse(row))
            except TempDeskError as error:
                problems.append(InputError(folder / TABLE_FILE, str(error), f"line {line}"))
                unread_rows.append(tuple(row.get(column, "") for column in COLUMNS))
        for line, cells in rows(_read(folder / WORDS_FILE)):
            try:
                words.append(_check_word(simplify(cells[0]).partition(" ")[0]))  # jieba's lists add a count and a tag
            except TempDeskError as error:
                problems.append(InputError(folder / WORDS_FILE, str(error), f"line {line}"))
                unread_words.append("\t".join(cells))
        return cls(tuple(own), tuple(words), tuple(problems), tuple(unread_rows), tuple(unread_words))

    @cached_property
    def entries(self) -> tuple[Entry, ...]:
        """The rows in force."""
        replaced = {entry.form for entry in self.own}
        return self.own + tuple(entry for entry in _built_in() if entry.form not in replaced)

    @cached_property
    def signature(self) -> str:
        return blake2b(msgspec.msgpack.encode((self.entries, self.words)), digest_size=8).hexdigest()

    def changed(self, form: str, entries: Iterable[Entry]) -> Self:
        """Adds a form, or gives it other rows."""
        return replace(self, own=(*(entry for entry in self.own if entry.form != form), *entries))

    def removed(self, form: str) -> Self:
        built_in = any(entry.form == form for entry in _built_in())
        return self.changed(form, [Entry(form, None, None)] if built_in else [])

    def restored(self, form: str) -> Self:
        return self.changed(form, [])

    def with_words(self, words: Iterable[str]) -> Self:
        cleaned = (_check_word(simplify(word.strip())) for word in words if word.strip())
        return replace(self, words=tuple(dict.fromkeys(cleaned)))

    def save(self, folder: Path | None = None) -> None:
        """Writes the user's layer."""
        folder = folder or user_folder()
        with suppress(OSError):  # writing reports the cause
            folder.mkdir(parents=True, exist_ok=True)
        _write(folder / TABLE_FILE, _tabulated([*(entry.cells for entry in self.own), *self.unread_rows]))
        _write(folder / WORDS_FILE, "".join(f"{word}\n" for word in self.words + self.unread_words))

    def export(self, path: Path) -> None:
        """Writes all the rows in force, as a table that can serve as a user's."""
        _write(path, _tabulated(entry.cells for entry in self.entries))

    def export_words(self, path: Path) -> None:
        _write(path, "".join(f"{word}\n" for word in self.words))


@cache
def _built_in() -> tuple[Entry, ...]:
    return tuple(map(Entry.parse, table("indicators")))


def _choice(choices: type[_Choice], text: str) -> _Choice:
    for choice in choices:
        if choice.lower() == text.lower():
            return choice
    raise TempDeskError(f"{choices.__name__.lower()} is “{text}”, and must be one of {', '.join(choices)}")


def _check_word(word: str) -> str:
    if not word[:1].isalnum() or len(word) > LONGEST_WORD or not word.isprintable() or " " in word:
        raise TempDeskError(f"“{word}” is no word: give 1 to {LONGEST_WORD} characters, a letter first, and no space")
    return word


def _tabulated(body: Iterable[Iterable[str]]) -> str:
    out = io.StringIO()
    csv.writer(out, csv.excel_tab, lineterminator="\n").writerows([COLUMNS, *body])
    return out.getvalue()


def _read(path: Path) -> str:
    if not path.exists():
        return ""
    from charset_normalizer import from_bytes  # slow to import, and most users have no such file

    try:
        decoded = from_bytes(path.read_bytes(), cp_isolation=["utf_8", "utf_16", "gb18030", "cp950"]).best()
    except OSError as error:
        raise InputError(path, error.strerror or "cannot be read") from error
    if decoded is None:
        raise InputError(path, "is not text; save it as UTF-8")
    return str(decoded)


def _write(path: Path, text: str) -> None:
    write_atomically(path, text.encode("utf-8-sig"))  # Excel needs the byte order mark
