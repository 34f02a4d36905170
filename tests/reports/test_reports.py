from html.parser import HTMLParser

import openpyxl
import pytest

from tempdesk.document import Span
from tempdesk.errors import InputError
from tempdesk.reports import ReportRow, is_report, write_report

MARKUP = "<script>alert(1)</script>"
ROWS = [
    ReportRow(
        "a.tmx", "7", "他走了。", "He goes home.", Span(3, 7), "Past", "了 dates it", "went", "Accepted", "", 0.9
    ),
    ReportRow("a.tmx", "8", "=1+1", "=SUM(A1) is", Span(9, 11), "Past", MARKUP, "was", comment="=HYPERLINK(1)"),
    ReportRow(MARKUP, "9", "<r>来</r>", "comes", Span(0, 5), "Future", "明天", "will come", "Dismissed"),
    ReportRow(MARKUP, "10", "好。", "Fine.", None, comment="http://example.org"),
]


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.texts = set(), set(), []
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes.update(name for name, _ in attrs)

    def handle_data(self, data):
        self.texts.append(data.strip())


def test_a_workbook_holds_the_rows_as_text_and_the_totals(tmp_path):
    write_report(ROWS, tmp_path / "r.XLSX", caveat="Finds a third.", segments=40)
    findings, totals = openpyxl.load_workbook(tmp_path / "r.XLSX")
    _, first, second, third, _ = findings.values
    assert first[:6] == ("a.tmx", "7", "他走了。", "He goes home.", "goes", "went")
    assert first[6:10] == ("Past", "了 dates it", 0.9, "Accepted")
    assert (second[2], second[3], second[10], third[2]) == ("=1+1", "=SUM(A1) is", "=HYPERLINK(1)", "<r>来</r>")
    assert not any(cell.data_type == "f" or cell.hyperlink for row in findings for cell in row)
    title, caveat, _, *table = totals.values
    assert (title[0], caveat[0]) == ("Tense review: 3 findings in 40 segments", "Finds a third.")
    assert table == [
        ("Kind", "Findings", "Accepted", "Dismissed", "Open"),
        ("Past", 2, 1, 0, 1),
        ("Future", 1, 0, 1, 0),
        ("All", 3, 1, 1, 1),
    ]
    assert is_report(tmp_path / "r.XLSX")


def test_a_page_shows_text_as_text_and_needs_no_other_file(tmp_path):
    write_report(ROWS, tmp_path / "r.html", caveat="Finds a third.")
    page = Page(tmp_path / "r.html")
    assert {MARKUP, "goes", "went", "他走了。", "Accepted", "Finds a third.", "3 findings"} <= set(page.texts)
    assert "script" not in page.tags
    assert not page.attributes & {"src", "href"}


def test_a_report_without_findings_still_gives_the_caveat(tmp_path):
    write_report([], tmp_path / "r.html", caveat="No guarantee.", segments=1)
    assert {"0 findings in 1 segment", "No guarantee."} <= set(Page(tmp_path / "r.html").texts)


def test_another_suffix_is_refused(tmp_path):
    with pytest.raises(InputError, match="must end in"):
        write_report(ROWS, tmp_path / "r.pdf")
