"""Keeps the least certain cases up to date, reading each analysis once, off the event loop."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice

from PySide6.QtCore import QObject, Signal

from tempdesk.gui.session import Session
from tempdesk.gui.workbench.correcting.cases import MOST_CASES, Case, Question, least_certain

ROWS_A_STEP = 1000  # so that a long job shows its first cases at once


class Search(QObject):
    changed = Signal()

    def __init__(self, session: Session, is_wanted: Callable[[], bool]) -> None:
        super().__init__(session)
        self._session, self._is_wanted, self._question = session, is_wanted, Question.TENSE
        self.found: list[Case] = []
        self._unread: set[int] = set()
        self._reading: set[int] | None = None
        self._has_more = False  # some cases did not fit into `found`
        session.analysed.connect(self._note)
        session.reset.connect(self._start_again)

    @property
    def is_busy(self) -> bool:
        return bool(self._unread or self._reading) or self._session.analyses.done < len(self._session.job.segments)

    def ask(self, question: Question) -> None:
        self._question = question
        self._start_again()

    def go_on(self) -> None:
        if self._reading is None and self._unread and self._is_wanted():
            rows = self._reading = set(islice(self._unread, ROWS_A_STEP))
            self._unread -= rows
            corrections = {row: self._session.job.decisions(row).corrections for row in rows}
            analysed = self._session.analyses.stream(sorted(rows))
            self._session.in_thread(
                partial(least_certain, self._question, analysed, corrections), partial(self._take, rows)
            )

    def _start_again(self) -> None:
        self.found, self._reading, self._has_more = [], None, False
        self._unread = set(range(len(self._session.job.segments)))
        self.go_on()
        self.changed.emit()

    def _note(self, rows: Iterable[int]) -> None:
        self._unread.update(rows)
        self.go_on()

    def _take(self, rows: set[int], cases: list[Case]) -> None:
        if rows is not self._reading:
            return
        merged = sorted(cases + [case for case in self.found if case.row not in rows], key=lambda case: case[:2])
        self.found, self._reading = merged[:MOST_CASES], None
        self._has_more |= len(merged) >= MOST_CASES
        if self._has_more and not self.found:
            self._start_again()
        else:
            self.go_on()
            self.changed.emit()
