"""Writes tables as CSV, a workbook or JSON Lines. A text stays a text: no spreadsheet will run it."""

import csv
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from tempdesk.errors import InputError
from tempdesk.files import replacing
from tempdesk.reports.workbook import write_text

SUFFIXES = (".xlsx", ".csv", ".jsonl")
_MOST_ROWS = 1_048_575  # of a worksheet, below its header
_FORMULA_STARTS = tuple("=+-@\t\r")
_WIDTHS = {"zh": 50, "en": 70, "left": 30, "right": 30, "other_en": 70, "value": 70, "file": 18, "document": 18}

Cell = str | int | float | None


class Sheet(NamedTuple):
    name: str
    columns: Sequence[str]
    rows: Iterable[Sequence[Cell]]


def require_table_path(path: Path) -> str:
    """Gives the suffix, and lets a caller fail before long work instead of after it."""
    if path.suffix.lower() not in SUFFIXES:
        raise InputError(path, f"the name of a table must end in one of {', '.join(SUFFIXES)}")
    return path.suffix.lower()


def write_sheets(path: Path, sheets: Sequence[Sheet], about: Mapping[str, Cell], suffix: str = "") -> None:
    """CSV and JSON Lines hold the first sheet, with `about` on each row. A workbook has a last sheet for it."""
    suffix = suffix or require_table_path(path)
    with replacing(path) as temporary:
        if suffix == ".xlsx":
            _write_workbook(temporary, [*sheets, Sheet("About", ("name", "value"), about.items())], path)
        elif suffix == ".csv":
            _write_csv(temporary, _signed(sheets[0], about))
        else:
            with temporary.open("wb") as file:
                file.writelines(msgspec.json.encode(record) + b"\n" for record in records(sheets[0], about))


def records(sheet: Sheet, about: Mapping[str, Cell]) -> Iterator[dict[str, Cell]]:
    _, columns, rows = _signed(sheet, about)
    return (dict(zip(columns, row, strict=True)) for row in rows)


def _signed(sheet: Sheet, about: Mapping[str, Cell]) -> Sheet:
    return Sheet(sheet.name, _distinct([*sheet.columns, *about]), ([*row, *about.values()] for row in sheet.rows))


def _distinct(names: Iterable[str]) -> list[str]:
    """A file's own column may be named as one of ours."""
    kept: list[str] = []
    for name in names:
        while name in kept:
            name += "_"
        kept.append(name)
    return kept


def _write_csv(path: Path, sheet: Sheet) -> None:
    def inert(row: Sequence[Cell]) -> list[Cell]:
        return [f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell for cell in row]

    with path.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(inert(sheet.columns))
        writer.writerows(map(inert, sheet.rows))


def _write_workbook(path: Path, sheets: Sequence[Sheet], shown_as: Path) -> None:
    from xlsxwriter import Workbook

    with path.open("wb") as file, Workbook(file, {"constant_memory": True}) as book:
        heading = book.add_format({"bold": True, "bg_color": "#E8ECF1", "bottom": 1})
        plain, flush_right = book.add_format(), book.add_format({"align": "right"})
        for name, columns, rows in sheets:
            page, line = book.add_worksheet(name), 0
            styles = [flush_right if title == "left" else plain for title in columns]
            for column, title in enumerate(_distinct(columns)):
                page.set_column(column, column, _WIDTHS.get(title, max(len(title) + 3, 12)))
                write_text(page, 0, column, title, heading)
            for line, row in enumerate(rows, 1):
                if line > _MOST_ROWS:
                    raise InputError(shown_as, f"a worksheet holds {_MOST_ROWS:,} rows; save these as CSV")
                for column, cell in enumerate(row):
                    if isinstance(cell, int | float):
                        page.write_number(line, column, cell)
                    elif cell:
                        write_text(page, line, column, cell, styles[column])
            page.freeze_panes(1, 0)
            page.autofilter(0, 0, line, len(columns) - 1)
