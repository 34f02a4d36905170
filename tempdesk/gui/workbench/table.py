"""A read-only list in columns, whose cells are made only when they come into view."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QTableView

from tempdesk.gui import fonts, widgets

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole


class Table(QTableView):
    row_chosen = Signal()

    def __init__(
        self, name: str, columns: Mapping[str, int], ink: Callable[[int, int], QColor | None] | None = None
    ) -> None:
        """`columns` gives each title's width in digits, and `ink` a cell's colour."""
        super().__init__()
        self.setAccessibleName(name)
        self.setFont(fonts.chinese(1))
        self._rows, self._empty_text = _Rows(list(columns), ink), ""
        self._rows.setParent(self)
        self.setModel(self._rows)
        widgets.tidy_table(self)
        for column, digits in enumerate(columns.values()):
            self.setColumnWidth(column, self.fontMetrics().horizontalAdvance("0" * digits))
        self.selectionModel().currentRowChanged.connect(lambda: self.row_chosen.emit())

    def fill(self, count: int, cells: Callable[[int], Sequence[str]], empty_text: str = "") -> None:
        self._rows.beginResetModel()
        self._rows.count, self._rows.cells, self._empty_text = count, cells, empty_text
        self._rows.endResetModel()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._rows.count:
            with QPainter(self.viewport()) as painter:
                widgets.paint_empty_state(painter, self.viewport().rect(), self._empty_text)


class _Rows(QAbstractTableModel):
    def __init__(self, titles: Sequence[str], ink: Callable[[int, int], QColor | None] | None) -> None:
        super().__init__()
        self._titles, self._ink, self.count = titles, ink, 0
        self.cells: Callable[[int], Sequence[str]] = lambda row: ()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.count

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self._titles)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        return self._titles[section] if role == _Role.DisplayRole and orientation == Qt.Orientation.Horizontal else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        if role == _Role.DisplayRole:
            return self.cells(index.row())[index.column()]
        if role == _Role.ToolTipRole:
            return widgets.tip(text) if (text := self.cells(index.row())[index.column()]) else None
        return self._ink(index.row(), index.column()) if self._ink and role == _Role.ForegroundRole else None
