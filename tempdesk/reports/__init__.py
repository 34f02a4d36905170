"""Reports of findings and decisions, for people who do not have TempDesk."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from tempdesk.errors import InputError
from tempdesk.files import write_atomically
from tempdesk.reports.report import TITLE, Report, ReportRow

__all__ = ["SUFFIXES", "ReportRow", "is_report", "require_report_path", "write_report"]

SUFFIXES = (".xlsx", ".html", ".htm")


def is_report(path: Path) -> bool:
    """Whether a file is a workbook that `write_report` made, which looks like a bilingual table but is none."""
    if path.suffix.lower() != ".xlsx":
        return False
    with suppress(OSError, BadZipFile, KeyError), ZipFile(path) as book, book.open("docProps/core.xml") as properties:
        return f">{TITLE}<".encode() in properties.read(2**16)
    return False


def require_report_path(path: Path) -> None:
    """Lets a caller fail before a long analysis instead of after it."""
    if path.suffix.lower() not in SUFFIXES:
        raise InputError(path, "the name of a report must end in .xlsx or .html")
    if not path.parent.is_dir():
        raise InputError(path, "cannot be saved: its folder does not exist")


def write_report(rows: Iterable[ReportRow], path: Path, *, caveat: str = "", segments: int = 0) -> None:
    """Writes a workbook or a web page, by the suffix.

    `caveat` says what share of errors the checks find, and `segments` how many were checked.
    """
    from tempdesk.reports.page import as_page
    from tempdesk.reports.workbook import as_workbook

    require_report_path(path)
    report = Report(tuple(rows), caveat, segments)
    write_atomically(path, as_workbook(report) if path.suffix.lower() == ".xlsx" else as_page(report))
