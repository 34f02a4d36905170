"""The list of open findings."""

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QTableView

from tempdesk.gui import labels, theme, widgets
from tempdesk.gui.session import Session
from tempdesk.project.findings import Located

REFRESH_MS = 150
_WIDTHS = 6, 19, 19, 28, 8  # in digits; the reason takes the rest
Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_DISPLAY, _TOOLTIP, _COLOUR = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole, Qt.ItemDataRole.ForegroundRole


class FindingsModel(QAbstractTableModel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.located: list[Located] = []
        self._session = session
        self._titles = (
            "#",
            self.tr("English"),
            self.tr("Fix"),
            self.tr("Kind"),
            self.tr("Likely"),
            self.tr("Reason"),
        )

    def refresh(self) -> None:
        self.beginResetModel()
        self.located = self._session.findings.located()
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.located)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self._titles)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> object:
        return self._titles[section] if role == _DISPLAY and orientation == Qt.Orientation.Horizontal else None

    def data(self, index: Index, role: int = _DISPLAY) -> object:
        if role == _COLOUR:
            return {1: theme.colours().fault, 2: theme.colours().good}.get(index.column())
        if role not in (_DISPLAY, _TOOLTIP):
            return None
        row, finding = self.located[index.row()]
        segment = self._session.job.segments[row]
        text = (
            segment.number or segment.id,
            finding.of(segment.en),
            finding.rewrites[0].replacement,
            labels.check_title(finding.check),
            labels.percent(finding.confidence),
            labels.reason(finding),
        )[index.column()]
        return text if role == _DISPLAY else widgets.tip(text)


class FindingsPanel(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self.model = session, FindingsModel(session)
        self.table = _Table(session)
        self.table.setModel(self.model)
        self.table.setAccessibleName(self.tr("Findings"))
        for column, digits in enumerate(_WIDTHS):
            self.table.setColumnWidth(column, digits * self.fontMetrics().horizontalAdvance("0"))
        self.table.selectionModel().currentRowChanged.connect(self._go_to)
        self._caveat = widgets.label(kind="small", wrap=True)
        self.setProperty("kind", "paper")
        self.setLayout(widgets.column(self.table, widgets.row(self._caveat, margins=(8, 3)), spacing=0, margins=(6, 0)))
        self._following = False
        session.reset.connect(self.model.refresh)
        session.findings_changed.connect(widgets.soon(self, self.refresh, REFRESH_MS))
        session.focus_changed.connect(self._follow)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        if self.isVisible():
            self._caveat.setText(labels.caveat(self._session.findings.selection.sensitivity))
            if self.model.located != self._session.findings.located():
                self.model.refresh()
            self.table.viewport().update()
            self._follow(scroll=False)

    def _go_to(self, index: QModelIndex) -> None:
        if index.isValid() and not self._following:
            row, finding = self.model.located[index.row()]
            self._session.go_to(row, english=finding)

    def _follow(self, scroll: bool = True) -> None:
        current = self._session.current()
        if not self.isVisible():
            return
        self._following = True
        self.table.setAutoScroll(scroll)
        if current and current.finding and (current.row, current.finding) in self.model.located:
            self.table.selectRow(self.model.located.index((current.row, current.finding)))
        else:
            self.table.selectionModel().clear()
        self.table.setAutoScroll(True)
        self._following = False


class _Table(QTableView):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        widgets.tidy_table(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.model().rowCount():
            session = self._session
            if not session.job.has_english:
                text = self.tr("There is no English to check. Open a text with its translation.")
            elif session.analyses.done < len(session.job.segments):
                text = self.tr("No findings so far.")
            else:
                text = self.tr("No open findings. “Next” now leads to the riskiest segments that you have not read.")
            with QPainter(self.viewport()) as painter:
                widgets.paint_empty_state(painter, self.viewport().rect(), text)
