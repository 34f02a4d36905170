"""The tab-separated tables in which the knowledge of Chinese is kept."""

import csv
from collections.abc import Iterator
from functools import cache

from tempdesk.paths import RESOURCES


def rows(text: str) -> Iterator[tuple[int, list[str]]]:
    """Each row's line number and cells, less empty rows and comments."""
    for number, line in enumerate(text.splitlines(), 1):
        # A line at a time, so that a stray quotation mark cannot swallow the rows after it.
        cells = [cell.strip() for cell in next(csv.reader([line[: csv.field_size_limit()]], csv.excel_tab), [])]
        if any(cells) and not cells[0].startswith("#"):
            yield number, cells


@cache
def table(name: str) -> tuple[dict[str, str], ...]:
    """The rows of a built-in table, by the names in its first row."""
    header, *body = (cells for _, cells in rows((RESOURCES / "chinese" / f"{name}.tsv").read_text(encoding="utf-8")))
    return tuple(dict.fromkeys(header, "") | dict(zip(header, cells, strict=False)) for cells in body)
