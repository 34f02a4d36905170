"""Which of the job's rows the grid shows, and in what order."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from PySide6.QtCore import QObject, QTimer, Signal

from tempdesk.gui.session import Session

REFRESH_MS = 700  # while analyses arrive


class Show(Enum):
    ALL = auto()
    FINDINGS = auto()
    UNCONFIRMED = auto()
    CONFIRMED = auto()
    EDITED = auto()
    COMMENTED = auto()
    UNLOCKED = auto()
    STATUS = auto()  # this and the two below take a value
    ORIGIN = auto()
    DOCUMENT = auto()


class RowList(QObject):
    """A row that stops matching because the user has dealt with it stays put, until the filter is set again."""

    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.rows: Sequence[int] = range(0)
        self.show, self.value, self.search, self.by_risk = Show.ALL, "", "", False
        self._session = session
        self._positions: dict[int, int] | None = None
        self._later = QTimer(self, singleShot=True, interval=REFRESH_MS)
        self._later.timeout.connect(self.refresh)
        self._analysed_when_listed = 0
        session.reset.connect(self.refresh)
        session.analysed.connect(self._analysed)
        session.selection_changed.connect(self.refresh)

    @property
    def is_filtered(self) -> bool:
        return self.show is not Show.ALL or bool(self.search)

    def position(self, row: int) -> int | None:
        if isinstance(self.rows, range):
            return row if row in self.rows else None
        if self._positions is None:
            self._positions = dict(zip(self.rows, range(len(self.rows)), strict=True))
        return self._positions.get(row)

    def filter(self, show: Show, value: str = "") -> None:
        self.show, self.value = show, value
        self.refresh()

    def find(self, search: str) -> None:
        self.search = search
        self.refresh()

    def sort_by_risk(self, by_risk: bool) -> None:
        self.by_risk = by_risk
        self.refresh()

    def unfilter(self) -> None:
        self.search = ""
        self.filter(Show.ALL)

    def refresh(self) -> None:
        segments = self._session.job.segments
        rows: Sequence[int] = range(len(segments))
        if self.show is not Show.ALL:
            rows = list(filter(self._test(), rows))
        if wanted := self.search.casefold():
            rows = [
                row for row in rows if wanted in segments[row].zh.casefold() or wanted in segments[row].en.casefold()
            ]
        if self.by_risk:
            rows = self._session.findings.by_risk(rows)
        self.rows, self._positions = rows, None
        self._analysed_when_listed = self._session.analyses.done
        self.changed.emit()

    def _analysed(self) -> None:
        is_news = self._session.analyses.done > self._analysed_when_listed  # a re-check is none
        if is_news and (self.by_risk or self.show is Show.FINDINGS) and not self._later.isActive():
            self._later.start()

    def _test(self) -> Callable[[int], object]:
        job, value = self._session.job, self.value
        tests: dict[Show, Callable[[int], object]] = {
            Show.FINDINGS: self._session.findings.open.__contains__,
            Show.UNCONFIRMED: lambda row: not job.decisions(row).confirmed,
            Show.CONFIRMED: lambda row: job.decisions(row).confirmed,
            Show.EDITED: lambda row: job.decisions(row).english is not None or job.decisions(row).superseded,
            Show.COMMENTED: lambda row: job.decisions(row).comment,
            Show.UNLOCKED: lambda row: not job.segments[row].locked,
            Show.STATUS: lambda row: job.segments[row].status == value,
            Show.ORIGIN: lambda row: job.segments[row].origin == value,
            Show.DOCUMENT: {row for each in job.documents if each.key == value for row in each.rows}.__contains__,
        }
        return tests[self.show]
