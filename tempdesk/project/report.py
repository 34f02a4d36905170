"""A job's findings and decisions as the rows of a report."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice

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
    name, number = job.document_at(row).original.name, segment.number or segment.id
    line = partial(ReportRow, name, number, segment.zh, comment=decisions.comment)

    def about(finding: Finding, target: str, phrase: Span | None, fix: str, decision: str) -> ReportRow:
        title = CHECKS[finding.check].title if finding.check in CHECKS else finding.check
        return line(target, phrase, title, finding.reason, fix, decision, confidence=finding.confidence)

    for finding in findings.of(row):
        yield about(finding, segment.en, finding.span, finding.rewrites[0].replacement, "")
    for ruling in decisions.rulings:
        match = next(islice(re.finditer(re.escape(ruling.phrase), original), ruling.occurrence, None), None)
        decision = "Dismissed" if ruling.replacement is None else "Fixed"
        yield about(
            ruling.finding, original, Span(*match.span()) if match else None, ruling.replacement or "", decision
        )
    if decisions.english is not None and all(ruling.replacement is None for ruling in decisions.rulings):
        yield line(original, None, fix=decisions.english, decision="Edited")
    elif decisions.comment and not (decisions.rulings or findings.of(row)):
        yield line(segment.en, None)
