"""Shows a figure in the window."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import cast

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QComboBox, QLayout, QScrollArea, QToolTip, QWidget

from tempdesk.gui import theme, widgets
from tempdesk.gui.theme import Colours
from tempdesk.gui.workbench.images import Figure

_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


class Diagram(ABC):
    """A figure with parts to point at."""

    size: QSizeF
    stops: Sequence[object]  # the parts that the arrow keys go through

    @abstractmethod
    def paint(self, painter: QPainter, colours: Colours, selected: object = None, hovered: object = None) -> None: ...

    @abstractmethod
    def part_at(self, point: QPointF) -> object: ...

    @abstractmethod
    def rect_of(self, part: object) -> QRectF: ...

    def room_of(self, part: object) -> QRectF:
        """What comes into view with a part."""
        return self.rect_of(part).adjusted(0, -30, 0, 30)

    @abstractmethod
    def describe(self, part: object, selected: object) -> list[str]:
        """For a tooltip or a screen reader."""


class Picture(QWidget):
    """A figure that is only looked at, in the middle of its room."""

    changed = Signal()

    def __init__(self, name: str, figure: Figure | None = None) -> None:
        super().__init__()
        self._size = QSize(280, 190)
        self.setAccessibleName(name)
        self.show_figure(figure)

    def show_figure(self, figure: Figure | None, empty_text: str = "") -> None:
        """Without a figure, it keeps the room of the last, so that nothing around it jumps."""
        self.figure, self._empty_text = figure, empty_text
        if figure:
            self._size = figure.size.toSize()
            self.setMinimumHeight(self._size.height())
            self.updateGeometry()
        self.update()
        self.changed.emit()

    def sizeHint(self) -> QSize:
        return self._size

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.figure is None:
                widgets.paint_empty_state(painter, self.rect(), self._empty_text)
            else:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setClipRect(self.rect())
                spare = self.size() - self.sizeHint()
                painter.translate(max(spare.width() // 2, 0), spare.height() // 2)
                self.figure.paint(painter, theme.colours())


class DiagramView(QScrollArea):
    clicked = Signal(object)  # a part
    stepped = Signal(object)  # the part that an arrow key has reached
    menu_requested = Signal(object, QPoint)  # a part, and where on the screen
    width_changed = Signal()

    def __init__(self, name: str) -> None:
        super().__init__(widgetResizable=True)
        self.diagram: Diagram | None = None
        self.selected: object = None
        self.empty_text = ""
        self.sheet = _Sheet(self)
        self.setWidget(self.sheet)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    @property
    def room(self) -> int:
        """The width for a diagram, whether or not it will need a scroll bar."""
        return self.width() - self.verticalScrollBar().sizeHint().width()

    def show_diagram(self, diagram: Diagram | None, empty_text: str = "") -> None:
        self.diagram, self.empty_text, self.sheet.hovered = diagram, empty_text, None
        self.sheet.setMinimumSize(diagram.size.toSize() if diagram else QSize(0, 0))
        self.sheet.resize(self.sheet.minimumSize().expandedTo(self.viewport().size()))
        self.sheet.update()

    def select(self, part: object) -> None:
        moved, self.selected = part != self.selected, part
        if self.diagram and part is not None:
            self.setAccessibleDescription(", ".join(self.diagram.describe(part, None)))
            if moved and not self.diagram.rect_of(part).isNull():
                room = self.diagram.room_of(part).toRect()
                for y in (room.bottom(), room.top()):
                    self.ensureVisible(room.left(), y, 0, 0)
        self.sheet.update()

    def screen_point(self, part: object) -> QPoint:
        rect = self.diagram.rect_of(part) if self.diagram else QRectF()
        return self.sheet.mapToGlobal(rect.bottomLeft().toPoint())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.width_changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, stops = Qt.Key(event.key()), self.diagram.stops if self.diagram else ()
        if key in _STEPS and stops:
            index = stops.index(self.selected) + _STEPS[key] if self.selected in stops else 0
            self.select(stops[min(max(index, 0), len(stops) - 1)])
            self.stepped.emit(self.selected)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and self.selected in stops:
            self.clicked.emit(self.selected)
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.diagram and event.reason() == QContextMenuEvent.Reason.Mouse:
            if (part := self.diagram.part_at(self.sheet.mapFromGlobal(QPointF(event.globalPos())))) is not None:
                self.menu_requested.emit(part, event.globalPos())
        elif self.diagram and self.selected in self.diagram.stops:
            self.menu_requested.emit(self.selected, self.screen_point(self.selected))


class _Sheet(QWidget):
    def __init__(self, view: DiagramView) -> None:
        super().__init__()
        self._view = view
        self.hovered: object = None
        self.setMouseTracking(True)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), theme.colours().paper)
            if self._view.diagram:
                painter.setClipRect(event.rect())
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self._view.diagram.paint(painter, theme.colours(), self._view.selected, self.hovered)
            else:
                widgets.paint_empty_state(painter, self.rect(), self._view.empty_text)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._part_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        part = self._part_at(event.position())
        if part is not None and event.button() == Qt.MouseButton.LeftButton:
            self._view.clicked.emit(part)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Counts as one click, where Qt would make it two and so undo a toggle."""

    def event(self, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ToolTip:
            return super().event(event)
        hover, view = cast(QHelpEvent, event), self._view
        part = self._part_at(QPointF(hover.pos()))
        lines = view.diagram.describe(part, view.selected) if view.diagram and part is not None else []
        QToolTip.showText(hover.globalPos(), widgets.tip(*lines) if lines else "", self)
        return True

    def _part_at(self, point: QPointF) -> object:
        return self._view.diagram.part_at(point) if self._view.diagram else None

    def _hover(self, part: object) -> None:
        if part != self.hovered:
            self.hovered = part
            self.setCursor(Qt.CursorShape.ArrowCursor if part is None else Qt.CursorShape.PointingHandCursor)
            self.update()


def is_exposed(painter: QPainter, rect: QRectF) -> bool:
    return not painter.hasClipping() or painter.clipBoundingRect().intersects(rect)


def with_footer(body: QWidget, *items: widgets.Item) -> QLayout:
    """A panel's layout: its body, over one line of controls."""
    footer = widgets.frame(widgets.row(*items, spacing=8, margins=(10, 1)), "paper")
    layout = widgets.column(body, widgets.frame(kind="rule"), footer, spacing=0)
    layout.setStretch(0, 1)
    return layout


def footer_choice(name: str, items: Sequence[str], current: int = 0) -> QComboBox:
    box = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
    box.setAccessibleName(name)
    box.setToolTip(name)
    box.setProperty("kind", "quiet")
    box.addItems(items)
    box.setCurrentIndex(current)
    return box
