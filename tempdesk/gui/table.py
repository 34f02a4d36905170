"""Read-only lists in columns."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QTableView

from tempdesk.gui import fonts, widgets

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
_Role = Qt.ItemDataRole


class ListView(QTableView):
    """A table that reads as a list: one line a row, whole rows selected, and a remark while it is empty."""

    def __init__(self, name: str = "") -> None:
        super().__init__()
        self.empty_text = ""
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 6)
        self.horizontalHeader().setStretchLastSection(True)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.empty_text and not self.model().rowCount():
            with QPainter(self.viewport()) as painter:
                widgets.paint_empty_state(painter, self.viewport().rect(), self.empty_text)


class Table(ListView):
    """Its cells are made only when they come into view."""

    row_chosen = Signal()

    def __init__(
        self, name: str, columns: Mapping[str, int], ink: Callable[[int, int], QColor | None] | None = None
    ) -> None:
        """`columns` gives each title's width in digits, and `ink` a cell's colour."""
        super().__init__(name)
        self.setFont(fonts.chinese(1))
        self._rows = _Rows(list(columns), ink)
        self._rows.setParent(self)
        self.setModel(self._rows)
        for column, digits in enumerate(columns.values()):
            self.setColumnWidth(column, self.fontMetrics().horizontalAdvance("0" * digits))
        self.selectionModel().currentRowChanged.connect(lambda: self.row_chosen.emit())

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt makes the first row current here, which is no choice of the user's."""
        with QSignalBlocker(self):
            super().focusInEvent(event)
            if not self.selectionModel().hasSelection():
                self.selectionModel().clearCurrentIndex()

    def set_title(self, column: int, title: str) -> None:
        self._rows.titles[column] = title
        self._rows.headerDataChanged.emit(Qt.Orientation.Horizontal, column, column)

    def fill(self, count: int, cells: Callable[[int], Sequence[str]], empty_text: str = "") -> None:
        self._rows.beginResetModel()
        self._rows.count, self._rows.cells, self.empty_text = count, cells, empty_text
        self._rows.endResetModel()


class _Rows(QAbstractTableModel):
    def __init__(self, titles: list[str], ink: Callable[[int, int], QColor | None] | None) -> None:
        super().__init__()
        self.titles, self._ink, self.count = titles, ink, 0
        self.cells: Callable[[int], Sequence[str]] = lambda row: ()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.count

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.titles)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        return self.titles[section] if role == _Role.DisplayRole and orientation == Qt.Orientation.Horizontal else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        if role == _Role.DisplayRole:
            return self.cells(index.row())[index.column()]
        if role == _Role.ToolTipRole:
            return widgets.tip(text) if (text := self.cells(index.row())[index.column()]) else None
        return self._ink(index.row(), index.column()) if self._ink and role == _Role.ForegroundRole else None
