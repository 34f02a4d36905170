"""A report as an Excel workbook, in which every text is written as text and never as a formula."""

import io
from typing import Any

from tempdesk.reports.report import TITLE, Report

_WIDTHS = {
    "File": 20,
    "Segment": 10,
    "Source": 44,
    "Target": 54,
    "Finding": 18,
    "Suggested fix": 18,
    "Kind": 22,
    "Reason": 40,
    "Confidence": 13,
    "Decision": 12,
    "Comment": 30,
}
_TARGET = list(_WIDTHS).index("Target")
_CONFIDENCE = list(_WIDTHS).index("Confidence")
_LONGEST_CELL = 32_767
_HEADING = {"bold": True, "bg_color": "#E8ECF1", "bottom": 1}
_TEXT = {"text_wrap": True, "valign": "top"}


def as_workbook(report: Report) -> bytes:
    from xlsxwriter import Workbook

    content = io.BytesIO()
    with Workbook(content, {"in_memory": True}) as book:
        book.set_properties({"title": TITLE})
        _add_findings(book, report)
        _add_totals(book, report)
    return content.getvalue()


def write_text(sheet: Any, row: int, column: int, text: str, style: Any) -> None:
    """XlsxWriter takes a string in <r> and </r> for markup of its own, unless it comes in pieces."""
    text = text[:_LONGEST_CELL]
    if text.startswith("<r>") and text.endswith("</r>"):
        sheet.write_rich_string(row, column, text[:1], text[1:2], text[2:], *filter(None, [style]))
    else:
        sheet.write_string(row, column, text, style)


def _write_texts(sheet: Any, row: int, texts: list[str], style: Any) -> None:
    for column, text in enumerate(texts):
        write_text(sheet, row, column, text, style)


def _add_findings(book: Any, report: Report) -> None:
    sheet = book.add_worksheet("Findings")
    text, marked = book.add_format(_TEXT), book.add_format({"bold": True, "font_color": "#B3261E"})
    percent = book.add_format({"num_format": "0%", "valign": "top"})
    _write_texts(sheet, 0, list(_WIDTHS), book.add_format(_HEADING))
    for column, width in enumerate(_WIDTHS.values()):
        sheet.set_column(column, column, width)
    for line, row in enumerate(report.rows, 1):
        before, phrase, after = row.target_parts
        cells = [row.file, row.id, row.source, row.target, phrase, row.fix, row.check, row.reason]
        _write_texts(sheet, line, [*cells, "", row.outcome, row.comment], text)
        if phrase and (before or after) and len(row.target) <= _LONGEST_CELL:
            sheet.write_rich_string(line, _TARGET, *filter(None, (before, marked, phrase, after)), text)
        if row.confidence is not None:
            sheet.write_number(line, _CONFIDENCE, row.confidence, percent)
    sheet.freeze_panes(1, 2)
    sheet.autofilter(0, 0, len(report.rows), len(_WIDTHS) - 1)
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)
    sheet.repeat_rows(0)


def _add_totals(book: Any, report: Report) -> None:
    sheet = book.add_worksheet("Totals")
    text = book.add_format(_TEXT)
    sheet.set_column(0, 0, 60)
    sheet.set_column(1, len(report.decisions) + 1, 12)
    _write_texts(sheet, 0, [f"{TITLE}: {report.summary}"], book.add_format({"bold": True, "font_size": 14}))
    _write_texts(sheet, 1, [report.caveat], text)
    _write_texts(sheet, 3, ["Kind", "Findings", *report.decisions], book.add_format(_HEADING))
    for line, total in enumerate(report.totals, 4):
        _write_texts(sheet, line, [total.check], text)
        sheet.write_row(line, 1, [total.findings, *total.by_decision])
