"""Hits as the rows of a table, with their keywords one under another."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QObject, QRectF, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from tempdesk.corpus.context import around, near, one_line
from tempdesk.corpus.hits import Hits, Line, Rendering
from tempdesk.gui import fonts, marks, theme, widgets
from tempdesk.gui.table import ROOT, Index, ListView
from tempdesk.gui.workbench.drawing import CENTRE, LEFT, RIGHT, width_of, write

DISPLAY = Qt.ItemDataRole.DisplayRole
REACH = 90  # characters of context, more than a wide column shows
LONGEST_TIP = 600
CHINESE_SIZE = 1.1

Paint = Callable[[QPainter, QRectF, int], None]


class Field(NamedTuple):
    """A column."""

    title: str
    text: Callable[[int], str]  # of a row
    width: int  # in digits or, below 0, in shares of the room that is left
    paint: Paint | None = None
    align: Qt.AlignmentFlag = LEFT
    order: str = ""  # what a click on the heading sorts by


class LinesModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.hits: Hits | None = None
        self.fields: list[Field] = []
        self.line = lru_cache(200)(self._line)

    def show(self, hits: Hits | None, fields: list[Field]) -> None:
        self.beginResetModel()
        self.hits, self.fields = hits, fields
        self.line.cache_clear()
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() or self.hits is None else len(self.hits)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.fields)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> object:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.fields):
            return None
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return self.fields[section].align | Qt.AlignmentFlag.AlignVCenter
        return self.fields[section].title if role == DISPLAY else None

    def data(self, index: Index, role: int = DISPLAY) -> object:
        if role in (DISPLAY, Qt.ItemDataRole.EditRole):
            return self.fields[index.column()].text(index.row())
        return widgets.tip(*self.tip(index)) if role == Qt.ItemDataRole.ToolTipRole else None

    def tip(self, index: Index) -> list[str]:
        return [self.fields[index.column()].text(index.row())[:LONGEST_TIP]]

    def chinese_fields(self) -> list[Field]:
        def field(title: str, part: int, width: int, align: Qt.AlignmentFlag, order: str) -> Field:
            def text(row: int) -> str:
                return around(self.line(row).segment.zh, self.line(row).keyword, REACH)[part]

            def paint(painter: QPainter, rect: QRectF, row: int) -> None:
                colours, font = theme.colours(), fonts.chinese(CHINESE_SIZE, self.line(row).segment.zh[:REACH])
                font.setBold(align == CENTRE)
                room = rect.adjusted(*{RIGHT: (0, 0, 5, 0), CENTRE: (-5, 0, 5, 0), LEFT: (-5, 0, 0, 0)}[align])
                write(painter, room, text(row), font, colours.accent if align == CENTRE else colours.text, align)

            return Field(title, text, width, paint, align, order)

        longest = int((self.hits.end[:2000] - self.hits.start[:2000]).max(initial=1)) if self.hits else 2
        return [
            field(self.tr("Left"), 0, -5, RIGHT, "left"),
            field(self.tr("Hit"), 1, min(max(2 * longest + 2, 6), 20), CENTRE, "keyword"),
            field(self.tr("Right"), 2, -4, LEFT, "right"),
        ]

    def _line(self, row: int) -> Line:
        assert self.hits is not None
        return self.hits.line(row)


def english_field(title: str, line: Callable[[int], Line], second: bool = False) -> Field:
    """The phrases begin one under another. Without one, it shows the English from about as far in as the hit."""

    def rendering(row: int) -> Rendering | None:
        return line(row).other_english if second else line(row).english

    def text(row: int) -> str:
        return english.text if (english := rendering(row)) else ""

    def paint(painter: QPainter, rect: QRectF, row: int) -> None:
        colours, font, english = theme.colours(), fonts.scaled(1), rendering(row)
        if not (english and english.phrase):
            start = near(text(row), line(row).keyword, line(row).segment.zh, REACH // 3).start
            shown = "…" * bool(start) + one_line(text(row)[start : start + 2 * REACH])
            write(painter, rect, shown, font, colours.muted)
            return
        (before, phrase, after), bold = around(english.text, english.phrase, REACH), fonts.scaled(1, bold=True)
        left, right = rect.width() * 0.38, min(rect.width() * 0.38 + width_of(bold, phrase), rect.width())
        marked = QRectF(rect.left() + left, rect.top(), right - left, rect.height())
        marks.fill(painter, [marked.adjusted(-2, 3, 2, -3)], theme.tint(colours.accent, 0.12))
        write(painter, QRectF(rect.topLeft(), marked.bottomLeft()), before, font, colours.text, RIGHT)
        write(painter, marked, phrase, bold, colours.text)
        write(painter, QRectF(marked.topRight(), rect.bottomRight()), after, font, colours.text)

    return Field(title, text, -10, paint, order="" if second else "english_verb")


class LinesView(ListView):
    def __init__(self, lines: LinesModel, name: str) -> None:
        super().__init__(name)
        self.lines = lines
        self.setModel(lines)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 7)
        self.horizontalHeader().setMinimumSectionSize(20)
        self.setItemDelegate(LinesDelegate(lines))
        lines.modelReset.connect(self._fit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        digit, widths = self.fontMetrics().horizontalAdvance("0"), [field.width for field in self.lines.fields]
        spare = self.viewport().width() - sum(width * digit for width in widths if width > 0)
        share = max(spare / (sum(-width for width in widths if width < 0) or 1), 2 * digit)
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width * digit if width > 0 else int(-width * share))


class LinesDelegate(QStyledItemDelegate):
    def __init__(self, lines: LinesModel) -> None:
        super().__init__(lines)
        self._lines = lines

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colours, field, rect = theme.colours(), self._lines.fields[index.column()], QRectF(option.rect)
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(rect, colours.selection)
        if field.paint:
            field.paint(painter, rect.adjusted(6, 0, -6, 0), index.row())
        else:
            write(painter, rect.adjusted(6, 0, -4, 0), field.text(index.row()), fonts.scaled(0.95), colours.muted)
        if option.state & QStyle.StateFlag.State_HasFocus and index.flags() & Qt.ItemFlag.ItemIsEditable:
            marks.focus(painter, [rect.adjusted(3, 2, -3, -4)], colours)
        painter.restore()
