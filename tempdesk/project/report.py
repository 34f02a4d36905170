"""A job's findings and decisions as the rows of a report."""

from collections.abc import Iterator
from functools import partial

from tempdesk.analysis import Finding
from tempdesk.document import Span
from tempdesk.project.findings import Findings
from tempdesk.project.job import Job
from tempdesk.reports import ReportRow
from tempdesk.review import CHECKS


def report_rows(job: Job, findings: Findings) -> list[ReportRow]:
    return [line for row in sorted({*findings.open, *job.decided}) for line in _rows_of(job, findings, row)]


def _rows_of(job: Job, findings: Findings, row: int) -> Iterator[ReportRow]:
    segment, decisions, original = job.segments[row], job.decisions(row), job.original(row).en
    name, number = job.document_at(row).name, segment.number or segment.id
    line = partial(ReportRow, name, number, segment.zh, comment=decisions.comment)

    def about(finding: Finding, target: str, phrase: Span | None, fix: str, decision: str) -> ReportRow:
        title = CHECKS[finding.check].title if finding.check in CHECKS else finding.check
        return line(target, phrase, title, finding.reason, fix, decision, confidence=finding.confidence)

    for finding in findings.of(row):
        yield about(finding, segment.en, finding.span, finding.rewrites[0].replacement, "")
    for ruling in decisions.dismissals:
        yield about(ruling.finding, segment.en, ruling.place_in(segment.en), "", "Dismissed")
    fixed = [fix.place_in(original) for fix in decisions.fixes]
    for fix, place in zip(decisions.fixes, fixed, strict=True):
        yield about(fix.finding, original, place, fix.replacement or "", "Fixed")
    if not all(any(place and place.contains(edit) for place in fixed) for edit in job.revision(row).edits):
        yield line(original, None, fix=segment.en, decision="Edited")
    elif decisions.comment and not (decisions.rulings or findings.of(row)):
        yield line(segment.en, None)
