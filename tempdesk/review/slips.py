"""Finds runs of findings that one step can fix: passages that have slipped out of their tense."""

from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from tempdesk.analysis import Finding, Form, Tense

_WIDEST_GAP = 3  # rows from one finding to the next; dialogue may stand between
_FEWEST = 2  # findings


class Slip(NamedTuple):
    tense: Tense  # that the fixes restore
    findings: tuple[tuple[int, Finding], ...]  # each with its row, in the text's order

    @property
    def rows(self) -> range:
        return range(self.findings[0][0], self.findings[-1][0] + 1)


def slipped_passages(findings: Mapping[int, Sequence[Finding]], text_starts: Container[int] = ()) -> list[Slip]:
    """`findings` are by row. No passage reaches across a row in `text_starts`. Each first rewrite is the fix."""
    runs: list[tuple[Tense, list[tuple[int, Finding]]]] = []
    for row in sorted(findings):
        for finding in findings[row]:
            tense = _restored(finding.rewrites[0].form)
            if runs and runs[-1][0] is tense and _follows(runs[-1][1][-1][0], row, text_starts):
                runs[-1][1].append((row, finding))
            else:
                runs.append((tense, [(row, finding)]))
    return [Slip(tense, tuple(run)) for tense, run in runs if len(run) >= _FEWEST]


def _restored(form: Form) -> Tense:
    """The perfect belongs to a text in the present."""
    is_present = form in (Form.PRESENT_PERFECT, Form.PRESENT_PERFECT_PROGRESSIVE)
    return Tense.PRESENT if is_present else form.tense or Tense.PAST


def _follows(last: int, row: int, text_starts: Container[int]) -> bool:
    return row - last <= _WIDEST_GAP and not any(between in text_starts for between in range(last + 1, row + 1))
