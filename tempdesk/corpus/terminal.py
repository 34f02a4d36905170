"""Hits and counts as aligned lines of text."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len

from tempdesk.corpus.context import around, near, one_line
from tempdesk.corpus.crosstab import RATE_BASE, CrossTab, Measure
from tempdesk.corpus.hits import Hits
from tempdesk.corpus.notes import notes
from tempdesk.corpus.results import heading, labels


def concordance_lines(hits: Hits, blind: bool) -> Iterator[str]:
    forms = [hits.values(name) for name in ("english_form", *["other_form"] * (hits.counterparts is not None))]
    for index in range(len(hits)):
        line = hits.line(index)
        left, keyword, right = around(line.segment.zh, line.keyword, 16)
        yield f"{' ' * (32 - cell_len(left))}{left}【{keyword}】{right}  {one_line(f'{line.file}:{line.segment.id}')}"
        for rendering, form in zip((line.english, line.other_english), forms, strict=False):
            if rendering and rendering.phrase and not blind:
                left, phrase, right = around(rendering.text, rendering.phrase, 32)
                yield f"{left:>33}[{phrase}]{right}  {form[index]}".rstrip()
            elif rendering and rendering.text:
                english = near(rendering.text, line.keyword, line.segment.zh, 120).of(rendering.text)
                yield f"    {one_line(english)}  {'' if blind else form[index]}".rstrip()
    yield f"hits: {len(hits):,}"


def table_lines(table: CrossTab) -> Iterator[str]:
    """Counts with their share of the row; for one variable, with every measure."""
    share = table.measured(Measure.ROW_SHARE if table.columns else Measure.COLUMN_SHARE)
    rows = [[heading(table.rows.variable.name), *(labels(table.columns) if table.columns else ["hits"])]]
    rows[0] += f"per {RATE_BASE:,} words", "documents"
    for row, label in enumerate(labels(table.rows) if table.total else ()):
        cells = [
            f"{count:,} {f'({share[row, at]:.0%})':>6}" if count else "" for at, count in enumerate(table.counts[row])
        ]
        rows.append(
            [label or "-", *cells, f"{table.measured(Measure.RATE)[row, -1]:,.1f}", f"{table.spread[row, -1]:,}"]
        )
    yield from _aligned(rows)
    yield from ("", *notes(table))


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    rows = [[one_line(cell or "-") for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        yield "  ".join([row[0] + gaps[0], *map(str.__add__, gaps[1:], row[1:])])
