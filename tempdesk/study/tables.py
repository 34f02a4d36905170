"""Results as tables, which print as text and save as CSV and figures, each with its signature."""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tempdesk.errors import InputError
from tempdesk.files import write_atomically
from tempdesk.study.figures import Chart, svg

Cell = str | int | float | None


@dataclass(frozen=True)
class Table:
    name: str  # of its files
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    signature: str
    notes: Sequence[str] = ()
    chart: Chart | None = None

    def text(self) -> str:
        """Aligned for a terminal, and valid Markdown."""
        cells = [list(self.columns), *([shown(cell) for cell in row] for row in self.rows)]
        widths = [max(3, *map(len, column)) for column in zip(*cells, strict=True)]
        cells.insert(1, ["-" * width for width in widths])
        lines = [f"| {' | '.join(map(str.ljust, row, widths))} |" for row in cells]
        return "\n".join(
            [f"**{self.title}**", "", *lines, "", *(f"- {note}" for note in self.notes), f"- `{self.signature}`"]
        )

    def csv(self) -> str:
        text = io.StringIO()
        rows = ([*map(shown, row), self.signature] for row in self.rows)
        csv.writer(text).writerows([[*self.columns, "signature"], *rows])
        return text.getvalue()

    def figure(self) -> str | None:
        return svg(self.chart, self.title, self.signature) if self.chart else None


def shown(cell: Cell) -> str:
    return f"{cell:.3f}" if isinstance(cell, float) else "" if cell is None else str(cell)


def as_text(tables: Sequence[Table]) -> str:
    return "\n\n".join(table.text() for table in tables)


def save(tables: Sequence[Table], folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(folder, error.strerror or str(error)) from error
    for table in tables:
        write_atomically(folder / f"{table.name}.txt", f"{table.text()}\n".encode())
        write_atomically(folder / f"{table.name}.csv", table.csv().encode("utf-8-sig"))
        if figure := table.figure():
            write_atomically(folder / f"{table.name}.svg", figure.encode())
