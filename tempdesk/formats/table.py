"""What the formats with rows and columns share."""

import re
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from tempdesk.document import Edit, Segment, Tag
from tempdesk.errors import InputError
from tempdesk.formats.columns import Columns, Heading, cell, find_columns, letter_of
from tempdesk.formats.options import Ambiguous, Note
from tempdesk.formats.reader import NO_CHINESE, Reader, Row
from tempdesk.formats.splicing import Unwritable

YES = {"yes", "true", "1", "y", "x", "locked", "是"}
CONFIRMED = "Confirmed"
_LOCKED = re.compile(r"(?<!not )\blocked\b|(?<![未不解除消])[锁鎖]定", re.IGNORECASE)


class Sheet(NamedTuple):
    name: str
    rows: Sequence[Row]  # none is blank


class Line(NamedTuple):
    """The place of a segment."""

    sheet: str
    row: Row
    columns: Columns


def has_text(row: Row) -> bool:
    return any(map(str.strip, row.cells))


def _metadata_names(sheet: Sheet, columns: Columns) -> dict[int, str]:
    """The label, or else the letter, of each column that has no field of its own in a segment."""
    taken = {columns.zh, columns.en, *(c for heading, c in columns.headings.items() if heading is not Heading.COMMENT)}
    header, width = columns.header or Row(0, ()), max(len(row.cells) for row in sheet.rows)
    return {column: cell(header, column).strip() or letter_of(column) for column in range(width) if column not in taken}


class TableReader(Reader[Line]):
    ids_are_optional = True
    row_name = "row"
    sheets_are_texts = True  # and not parts of one text
    holds_status = True

    @abstractmethod
    def sheets(self) -> Sequence[Sheet]: ...

    @abstractmethod
    def edit_cell(self, line: Line, column: int, edits: Sequence[Edit]) -> None: ...

    def tags(self, line: Line, column: int | None) -> tuple[Tag, ...]:
        return ()

    def is_fixed(self, line: Line) -> bool:
        """Whether something in the English cell itself forbids editing."""
        return False

    def sheet_names(self) -> list[str]:
        return [sheet.name for sheet in self.sheets() if sheet.name]

    def rows(self) -> Sequence[Row]:
        """Of the chosen sheet, or else of the first that has any."""
        return next(
            (sheet.rows for sheet in self.sheets() if sheet.rows and self.options.sheet in ("", sheet.name)), ()
        )

    def entries(self) -> Iterator[tuple[Segment, Line]]:
        tables = self._tables()
        if len(tables) == 1:
            sheet, (zh, en, header, _) = tables[0]
            header_row = header.number if header else 0
            self.options = replace(self.options, sheet=sheet.name, columns=(zh, en), header_row=header_row)
        for sheet, columns in tables:
            yield from self._read_sheet(sheet, columns, sheet.name if self.sheets_are_texts and tables[1:] else "")

    def _tables(self) -> list[tuple[Sheet, Columns]]:
        """The sheets with both languages or, if there is none, those with Chinese."""
        sheets = [sheet for sheet in self.sheets() if self.options.sheet in ("", sheet.name)]
        if not sheets:
            raise InputError(self.name, f"has no sheet named {self.options.sheet!r}")
        tables = [(sheet, columns) for sheet in sheets if (columns := self._columns(sheet))]
        if not tables:
            raise InputError(self.name, "no column holds Chinese")
        tables = [table for table in tables if table[1].en is not None] or tables
        used = {sheet.name for sheet, _ in tables}
        for sheet in sheets:
            if sheet.rows and sheet.name not in used:
                self.skip(sheet.name, "no columns of Chinese and English")
        return tables

    def _columns(self, sheet: Sheet) -> Columns | None:
        try:
            return find_columns(self.name, sheet.rows, self.options)
        except Ambiguous as doubt:
            self.options = replace(self.options, sheet=sheet.name)
            raise Ambiguous(self.name, doubt.cause, sheet.name) from None

    def _read_sheet(self, sheet: Sheet, columns: Columns, doc: str) -> Iterator[tuple[Segment, Line]]:
        header = columns.header
        metadata_names = _metadata_names(sheet, columns)
        for row in sheet.rows:
            zh = cell(row, columns.zh)
            above = header and row.number < header.number
            is_title = columns.en is not None and zh.isascii() and not cell(row, columns.en) and not header
            if above or is_title or not zh.strip():
                place = f"{sheet.name}, {self.row_name} {row.number}".removeprefix(", ")
                self.skip(place, "above the header" if above else NO_CHINESE)
            elif not header or row.cells != header.cells:  # a header may be repeated on each page
                line = Line(sheet.name, row, columns)
                yield self._segment(line, doc, metadata_names), line

    def _segment(self, line: Line, doc: str, metadata_names: dict[int, str]) -> Segment:
        _, row, columns = line
        given = {heading: cell(row, column).strip() for heading, column in columns.headings.items()}
        status, number = given.get(Heading.STATUS, ""), given.get(Heading.NUMBER, "")
        id = given.get(Heading.ID, "").partition("\n")[0]
        locked = given.get(Heading.LOCKED, "").lower() in YES or bool(_LOCKED.search(status))
        return Segment(
            id or number,
            cell(row, columns.zh),
            cell(row, columns.en),
            doc=given.get(Heading.DOC) or doc,
            number=number if id else "" if number else str(row.number),
            locked=locked or self.is_fixed(line),
            status=status,
            origin=given.get(Heading.ORIGIN, ""),
            zh_tags=self.tags(line, columns.zh),
            en_tags=self.tags(line, columns.en),
            metadata=tuple(
                (metadata_names[c], text) for c, text in enumerate(row.cells) if text and c in metadata_names
            ),
        )

    def edit(self, place: Line, english: str, edits: Sequence[Edit]) -> None:
        if place.columns.en is None:
            raise Unwritable("the file has no column for English")
        self.edit_cell(place, place.columns.en, edits)

    def annotate(self, place: Line, note: Note) -> bool:
        status = place.columns.headings.get(Heading.STATUS) if self.holds_status else None
        comment = place.columns.headings.get(Heading.COMMENT)
        if note.confirmed and status is not None:
            old = cell(place.row, status)
            self.edit_cell(place, status, [Edit(0, len(old), "", old, CONFIRMED)])
        if comment is not None and note.comment not in (old := cell(place.row, comment)):
            addition = f"; {note.comment}" if old.strip() else note.comment
            self.edit_cell(place, comment, [Edit(len(old), len(old), "", "", addition)])
        return (status is not None or not note.confirmed) and (comment is not None or not note.comment)
