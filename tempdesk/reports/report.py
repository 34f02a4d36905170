"""What a report says, in either form."""

from collections import Counter
from typing import NamedTuple

from msgspec import Struct

from tempdesk.document import Span

TITLE = "Tense review"
UNDECIDED = "Open"


class ReportRow(Struct, frozen=True):
    """A finding or, without a phrase and a check, a segment that was only edited or commented on."""

    file: str
    id: str  # as the translator's CAT tool shows it
    source: str
    target: str
    phrase: Span | None  # in `target`
    check: str = ""
    reason: str = ""
    fix: str = ""
    decision: str = ""
    comment: str = ""
    confidence: float | None = None

    @property
    def target_parts(self) -> tuple[str, str, str]:
        """Before the phrase, the phrase, and after it."""
        phrase = self.phrase or Span(0, 0)
        return self.target[: phrase.start], phrase.of(self.target), self.target[phrase.end :]

    @property
    def outcome(self) -> str:
        return self.decision or (UNDECIDED if self.check else "")


class Total(NamedTuple):
    check: str
    findings: int
    by_decision: list[int]


class Report(Struct, frozen=True):
    rows: tuple[ReportRow, ...]
    caveat: str
    segments: int

    @property
    def summary(self) -> str:
        findings = sum(bool(row.check) for row in self.rows)
        checked = f" in {self.segments:,} segment{'s' * (self.segments != 1)}" if self.segments else ""
        return f"{findings:,} finding{'s' * (findings != 1)}{checked}"

    @property
    def decisions(self) -> list[str]:
        return sorted({row.outcome for row in self.rows if row.check})

    @property
    def totals(self) -> list[Total]:
        """By kind, the commonest first, and then of all kinds. The counts are in the order of `decisions`."""
        findings, decisions = [row for row in self.rows if row.check], self.decisions

        def total(name: str, rows: list[ReportRow]) -> Total:
            return Total(name, len(rows), [sum(row.outcome == decision for row in rows) for decision in decisions])

        kinds = Counter(row.check for row in findings).most_common()
        by_kind = [total(kind, [row for row in findings if row.check == kind]) for kind, _ in kinds]
        return [*by_kind, total("All", findings)]
