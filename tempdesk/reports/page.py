"""A report as one web page that needs no other file."""

from itertools import groupby

from tempdesk import __version__
from tempdesk.paths import RESOURCES
from tempdesk.reports.report import TITLE, Report


def as_page(report: Report) -> bytes:
    from jinja2 import Environment, StrictUndefined

    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    template = environment.from_string((RESOURCES / "templates" / "report.html").read_text(encoding="utf-8"))
    files = [(name, list(rows)) for name, rows in groupby(report.rows, lambda row: row.file)]
    return template.render(title=TITLE, report=report, files=files, version=__version__).encode(errors="replace")
