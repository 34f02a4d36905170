"""A key to the grid's marks, drawn with the marks themselves."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tempdesk.analysis import Role, Tense
from tempdesk.gui import fonts, labels, marks, theme

GAP = 10


class Legend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._analyse = True
        self.setFont(fonts.scaled(0.85))
        self.setAccessibleName(self.tr("Legend"))

    def show_layout(self, analyse: bool) -> None:
        self._analyse = analyse
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height() + 12)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colours.paper)
            painter.fillRect(0, 0, self.width(), 1, colours.line)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            left = 14.0
            if self._analyse:
                for role in Role:
                    left = self._sample(painter, left, labels.label(role), partial(marks.indicator, role=role))
                left += GAP
                for tense in Tense:
                    left = self._tag(painter, left, labels.label(tense), tense, unsure=False)
                left = self._tag(painter, left, self.tr("unsure?"), Tense.PAST, unsure=True) + 2 * GAP
            left = self._sample(painter, left, self.tr("finding"), marks.finding)
            self._sample(painter, left, self.tr("yours"), marks.edited)

    def _box(self, left: float, text: str, padding: int) -> QRectF:
        return QRectF(left, 6, self.fontMetrics().horizontalAdvance(text) + padding, self.height() - 12)

    def _sample(self, painter: QPainter, left: float, text: str, mark: Callable[..., None]) -> float:
        box = self._box(left, text, 8)
        mark(painter, [box], colours=theme.colours())
        painter.setPen(theme.colours().text)
        painter.drawText(box.translated(0, -1), Qt.AlignmentFlag.AlignCenter, text)
        return box.right() + GAP

    def _tag(self, painter: QPainter, left: float, text: str, tense: Tense, unsure: bool) -> float:
        box = self._box(left, text, 14)
        marks.tag(painter, box, text, tense, unsure, theme.colours())
        return box.right() + GAP / 2
