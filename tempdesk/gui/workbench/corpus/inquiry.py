"""The question that both panels answer, and the way that answers reach them."""

from collections.abc import Callable
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal

from tempdesk.corpus.query import Match, Query
from tempdesk.corpus.variables import TWINS, VARIABLES, Variable
from tempdesk.errors import TempDeskError
from tempdesk.gui import labels
from tempdesk.gui.session import Session
from tempdesk.gui.workbench.corpus.live import LiveCorpus

Answer = TypeVar("Answer")


class Cell(NamedTuple):
    """A cell of the statistics, whose examples the concordance shows until the query changes."""

    title: str
    query: Query


class Inquiry(QObject):
    changed = Signal()

    def __init__(self, session: Session, live: LiveCorpus) -> None:
        super().__init__(session)
        self.session, self.live = session, live
        self.query = Query()
        self.cell: Cell | None = None

    @property
    def shown(self) -> Query:
        return self.cell.query if self.cell else self.query

    @property
    def model(self) -> str:
        return self.live.model

    @property
    def variables(self) -> list[Variable]:
        usable = (each for each in VARIABLES.values() if self.query.compare or each.name not in TWINS)
        return [*self.live.corpus.facets, *usable]

    def ask(self, query: Query) -> None:
        if query != self.query:
            self.query, self.cell = query, None
            self.changed.emit()

    def open_cell(self, cell: Cell | None) -> None:
        self.cell = cell
        self.changed.emit()

    def shortfall(self) -> str:
        """Says so while the results cover only a part of the documents."""
        covered, total = len(self.live.corpus), len(self.session.job.segments)
        words = self.tr("So far: {0} of {1} segments.")
        return words.format(labels.number(covered), labels.number(total)) if covered < total else ""

    def why_nothing(self) -> str:
        if shortfall := self.shortfall():
            return self.tr("No hits yet; the analysis is not finished.") + " " + shortfall
        text = self.query.text.strip()
        if self.query.match is Match.WORDS and text.isascii() and text.replace(" ", "").isalpha():
            return self.tr("No hits in the Chinese. To search the translation, choose “English” beside the query.")
        if self.query.match is Match.WORDS and text.isalpha() and not self.shown.filters:
            return self.tr("No hits as a whole word. *{0}* finds it inside words too.").format(text)
        return self.tr("No hits.")


class Answering(Generic[Answer]):
    """Works off the event loop on one question at a time. Questions asked meanwhile give way to the last of them."""

    def __init__(self, session: Session, show: Callable[[Answer], object], refuse: Callable[[str], object]) -> None:
        self._session, self._show, self._refuse = session, show, refuse
        self._waiting: Callable[[], Answer] | None = None
        self._is_busy = self.is_stopped = False

    def stop(self) -> None:
        """For an owner that is about to be deleted: no answer arrives afterwards."""
        self.is_stopped = True

    def ask(self, work: Callable[[], Answer]) -> None:
        self._waiting = work
        if not self._is_busy:
            self._waiting, self._is_busy = None, True
            self._session.in_thread(work, partial(self._finish, self._show), partial(self._finish, self._fail))

    def _finish(self, receive: Callable[..., object], outcome: object) -> None:
        self._is_busy = False
        if self._waiting:
            self.ask(self._waiting)
        elif not self.is_stopped:
            receive(outcome)

    def _fail(self, error: BaseException) -> None:
        if isinstance(error, TempDeskError):
            self._refuse(str(error))
        else:
            self._session.failed.emit(error)
