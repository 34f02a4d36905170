"""CSV and TSV."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from statistics import mode

from tempdesk.document import Edit
from tempdesk.errors import InputError
from tempdesk.formats.columns import cell, labelled_header
from tempdesk.formats.edits import apply_edits
from tempdesk.formats.languages import HAN
from tempdesk.formats.plaintext import PlainText
from tempdesk.formats.reader import Row
from tempdesk.formats.source import MOST_CHARACTERS, Source
from tempdesk.formats.splicing import Unwritable
from tempdesk.formats.table import Line, Sheet, TableReader, has_text

_DELIMITERS = "\t;|,"  # the likelier a character is inside a sentence, the later it comes
_EXCEL_HINT = re.compile(r"sep=(.)[\r\n]")
_PHYSICAL_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_QUOTED = r'"[^"]*+(?:""[^"]*+)*+"'
_TSV_CELL = re.compile(rf"({_QUOTED})(?=[\t\r\n]|\Z)|[^\t\r\n]+")
_CAUSES = {
    "unexpected end": "a quotation mark opens a cell and none closes it; the file may be cut off",
    "expected after": 'text follows the quotation mark that closes a cell; write a quotation mark inside a cell as ""',
    "field larger": f"a cell is longer than the limit of {MOST_CHARACTERS:,} characters",
}


def _delimiter_of(text: str) -> str:
    """The one that cuts the most of the first rows into the same number of cells."""
    if hint := _EXCEL_HINT.match(text):
        return hint[1]
    lines = list(islice((line[0] for line in _PHYSICAL_LINE.finditer(text) if line[0].strip()), 100))
    if 2 * sum("\t" in re.sub(_QUOTED, "", line) for line in lines) > len(lines):
        return "\t"

    def agreement(delimiter: str) -> tuple[int, bool]:
        widths: Counter[int] = Counter()
        with suppress(csv.Error):
            widths.update(len(row) for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
        rows = max((count for width, count in widths.items() if width > 1), default=0)
        return rows, any(re.search(f"[{delimiter}]\\S", line) for line in lines) and rows > 0

    return max(_DELIMITERS, key=agreement)


def _spans_rows(inner: str) -> bool:
    """Whether two quotation marks enclose rows, as in a speech of several segments, and not one cell."""
    return all(re.search(sign, inner) for sign in ("\t", "[\r\n]", HAN.pattern, "[A-Za-z]"))


def _tsv_has_quoting(text: str) -> bool:
    """Whether a spreadsheet quoted cells. In other TSV, a quotation mark is part of the sentence."""
    if '"' not in text:
        return False
    quoted, plain = [], []
    for found in _TSV_CELL.finditer(text):
        if found[1]:
            quoted.append(found[1][1:-1])
        elif '"' in found[0]:
            return False
        else:
            plain.append(found[0])
    if any(map(_spans_rows, quoted)):
        return False
    needs_quotes = any(re.search('["\t\r\n]', inner) for inner in quoted)
    quotes_commas = all("," in inner for inner in quoted) and not any("," in other for other in plain)
    return needs_quotes or quotes_commas or not any(re.search(r"[^\W\d]", other) for other in plain)


class DelimitedReader(TableReader):
    row_name = "line"

    def __init__(self, source: Source, delimiter: str = "") -> None:
        super().__init__(source)
        self._file = PlainText(source.name, source.data, source.options.encoding)
        self.encoding = self._file.encoding
        self._delimiter = delimiter or _delimiter_of(self._file.text)
        self._is_tsv = self._delimiter == "\t"
        self.format = "TSV" if self._is_tsv else "CSV"
        self._has_quoting = not self._is_tsv or _tsv_has_quoting(self._file.text)
        self._changes: dict[int, dict[int, str]] = {}  # new cells, by line and column

    @cached_property
    def _sheet(self) -> Sheet:
        rows = list(filter(has_text, self._parse()))
        if rows and _EXCEL_HINT.match(self._file.text):
            del rows[0]
        if rows and self._delimiter in ",;":
            self._require_even(rows)
        return Sheet("", rows)

    def sheets(self) -> Sequence[Sheet]:
        return [self._sheet]

    def _parse(self) -> Iterator[Row]:
        reader = csv.reader(
            (line[0] for line in _PHYSICAL_LINE.finditer(self._file.text)),
            delimiter=self._delimiter,
            quoting=csv.QUOTE_MINIMAL if self._has_quoting else csv.QUOTE_NONE,
            skipinitialspace=not self._is_tsv,
            strict=True,
        )
        number = 1
        try:
            for cells in reader:
                yield Row(number, cells)
                number = reader.line_num + 1
        except csv.Error as error:
            cause = next((cause for sign, cause in _CAUSES.items() if sign in str(error)), str(error))
            raise InputError(self.name, cause, f"line {number}") from error

    def _require_even(self, rows: Sequence[Row]) -> None:
        """A sentence that an unquoted comma cuts in two must not lose its end unnoticed."""
        header = labelled_header(rows)
        body = rows[rows.index(header) + 1 :] if header else rows
        width = len(header.cells) if header else mode([len(row.cells) for row in rows if len(row.cells) > 1] or [1])
        for row in body:
            if any(map(str.strip, row.cells[width:])):
                cause = f"more cells than the other rows; put a cell that holds {self._delimiter!r} in quotation marks"
                raise InputError(self.name, cause, f"line {row.number}")

    def edit_cell(self, line: Line, column: int, edits: Sequence[Edit]) -> None:
        text = apply_edits(cell(line.row, column), edits)
        if re.search("[\t\r\n]", text) and not self._has_quoting and '"' in self._file.text:
            raise Unwritable("this file cannot hold a tab or a line break inside a cell")
        self._changes.setdefault(line.row.number, {})[column] = text

    def content(self) -> bytes:
        text, delimiter = self._file.text, re.escape(self._delimiter)
        padding, quoted = "" if self._is_tsv else " *", f"{_QUOTED}|" if self._has_quoting else ""
        stored_cell = re.compile(rf"{padding}({quoted}[^{delimiter}\r\n]*)")
        starts = [line.start() for line in _PHYSICAL_LINE.finditer(text)]
        for number, cells in self._changes.items():
            position = starts[number - 1]
            for column in range(max(cells) + 1):
                if column and text.startswith(self._delimiter, position):
                    position += 1
                elif column:
                    self._file.replace(position, position, self._delimiter)
                stored = stored_cell.match(text, position)
                assert stored
                if column in cells:
                    self._file.replace(*stored.span(1), self._spell(cells[column], stored[1]))
                position = stored.end()
        return self._file.content()

    def _spell(self, text: str, stored: str) -> str:
        """Quotes a cell that needs it, or that the file quoted without need."""
        needs_quotes = re.compile(f"[{re.escape(self._delimiter)}\r\n" + ('"]' if self._has_quoting else "]"))
        was_quoted = self._has_quoting and stored.startswith('"')
        keeps_quotes = was_quoted and not (self._is_tsv and needs_quotes.search(stored[1:-1]))
        if keeps_quotes or needs_quotes.search(text) or (text.startswith(" ") and not self._is_tsv):
            return '"{}"'.format(text.replace('"', '""'))
        return text
