"""The list of open findings."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QColor, QShowEvent
from PySide6.QtWidgets import QFrame

from tempdesk.gui import fonts, labels, theme, widgets
from tempdesk.gui.session import Session
from tempdesk.gui.table import Table
from tempdesk.project.findings import Located

REFRESH_MS = 150


class FindingsPanel(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._located: list[Located] = []
        titles = "#", self.tr("English"), self.tr("Fix"), self.tr("Kind"), self.tr("Likely"), self.tr("Reason")
        self.table = Table(self.tr("Findings"), dict(zip(titles, (6, 19, 19, 28, 8, 12), strict=True)), _ink)
        self.table.setFont(fonts.scaled(1))
        self._caveat = widgets.label(kind="small", wrap=True)
        self.setProperty("kind", "paper")
        self.setLayout(widgets.column(self.table, widgets.row(self._caveat, margins=(8, 3)), spacing=0, margins=(6, 0)))
        self.table.row_chosen.connect(self._go_to)
        session.reset.connect(self._list)
        session.findings_changed.connect(widgets.soon(self, self.refresh, REFRESH_MS))
        session.focus_changed.connect(self._follow)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        if self.isVisible():
            self._caveat.setText(labels.caveat(self._session.findings.selection.sensitivity))
            if self._located != self._session.findings.located():
                self._list()
            self.table.empty_text = self._why_empty()
            self.table.viewport().update()
            self._follow(scroll=False)

    def _list(self) -> None:
        self._located = self._session.findings.located()
        self.table.fill(len(self._located), self._cells)

    def _cells(self, index: int) -> Sequence[str]:
        row, finding = self._located[index]
        segment = self._session.job.segments[row]
        return (
            segment.number or segment.id,
            finding.of(segment.en),
            finding.rewrites[0].replacement,
            labels.check_title(finding.check),
            labels.percent(finding.confidence),
            labels.reason(finding),
        )

    def _why_empty(self) -> str:
        if not self._session.job.has_english:
            return self.tr("There is no English to check. Open a text with its translation.")
        if self._session.analyses.done < len(self._session.job.segments):
            return self.tr("No findings so far.")
        return self.tr("No open findings. “Next” now leads to the riskiest segments that you have not read.")

    def _go_to(self) -> None:
        if (index := self.table.currentIndex()).isValid():
            row, finding = self._located[index.row()]
            self._session.go_to(row, english=finding)

    def _follow(self, scroll: bool = True) -> None:
        if not self.isVisible():
            return
        current = self._session.current()
        self.table.setAutoScroll(scroll)
        with QSignalBlocker(self.table):
            if current and current.finding and (current.row, current.finding) in self._located:
                self.table.selectRow(self._located.index((current.row, current.finding)))
            else:
                self.table.selectionModel().clear()
        self.table.setAutoScroll(True)


def _ink(row: int, column: int) -> QColor | None:
    return {1: theme.colours().fault, 2: theme.colours().good}.get(column)
