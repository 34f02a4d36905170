"""The two-column grid. It lays out and paints only the rows in view, so its cost is the same for any job."""

from collections.abc import Collection
from typing import NamedTuple, cast

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QFrame, QToolTip, QWidget

from tempdesk.document import Span
from tempdesk.gui import labels, theme, widgets
from tempdesk.gui.grid.editor import Editor
from tempdesk.gui.grid.layout import Columns, Look, Side
from tempdesk.gui.grid.painting import RowPainter, explain_at
from tempdesk.gui.grid.rows import RowList
from tempdesk.gui.grid.scroller import Scroller
from tempdesk.gui.session import Session

WHEEL_PIXELS = 24  # for each line that the system scrolls


class Place(NamedTuple):
    """What lies under the pointer, or has the keyboard's focus."""

    row: int
    side: Side
    character: Span | None  # None beside the text


class Grid(QAbstractScrollArea):
    menu_requested = Signal(object, QPoint)  # a Place, and where on the screen
    edit_requested = Signal()
    edited = Signal(int, str)  # a row, and its new English
    zoom_requested = Signal(int)  # steps
    scrolled = Signal()

    def __init__(self, session: Session, rows: RowList) -> None:
        super().__init__()
        self.look = Look()
        self.rows_in_view: list[int] = []
        self._session, self._list = session, rows
        self._measures = self.look, 800, True, 2
        self._columns = Columns(*self._measures)
        self._scroller = Scroller(self, lambda: len(rows.rows), self._height_of)
        self._range_start: int | None = None  # the row at which a selection of several began
        self._header = _Header(self)
        self.editor, self._edited_row = Editor(self.viewport()), 0
        self.editor.hide()
        self.editor.setAccessibleName(self.tr("English"))
        self.editor.committed.connect(lambda text: self.edited.emit(self._edited_row, text))
        self.editor.finished.connect(self.finish_editing)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAccessibleName(self.tr("Segments"))
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(420, 120)
        session.focus_changed.connect(self._follow_focus)
        session.changed.connect(lambda: self._scroller.by(0))
        session.analysed.connect(self._analysed)
        rows.changed.connect(self._rows_changed)

    def set_look(self, look: Look) -> None:
        self.look = look
        self._measure()
        self._reveal()

    def selected_rows(self) -> list[int]:
        ends = [self._list.position(row) for row in (self._session.focus.row, self._range_start) if row is not None]
        known = [position for position in ends if position is not None]
        return list(self._list.rows[min(known) : max(known) + 1]) if known else []

    def step(self, rows: int, extend: bool = False) -> None:
        if listed := self._list.rows:
            position = self._list.position(self._session.focus.row)
            self._select(listed[0 if position is None else min(max(position + rows, 0), len(listed) - 1)], extend)

    def start_editing(self) -> None:
        if current := self._session.current():
            self._reveal()
            self._edited_row = current.row
            self.editor.setFont(self._columns.english_font)
            self.editor.load(current.segment.en, current.finding)
            self._place_editor()
            self.editor.show()
            self.editor.setFocus()

    def finish_editing(self) -> None:
        if not self.editor.isHidden():
            self.editor.commit()
            if self.editor.hasFocus():
                self.setFocus()
            self.editor.hide()

    def focus_point(self) -> QPoint:
        """On the screen, under the current phrase."""
        self._reveal()
        side, span = self._focused_span()
        return self.viewport().mapToGlobal(self.rect_of(self._session.focus.row, side, span).bottomLeft())

    def rect_of(self, row: int, side: Side, span: Span | None = None) -> QRect:
        """In the viewport: a span's first line, or else the cell. Null for a row out of view."""
        for position, y in self._scroller.visible():
            if self._list.rows[position] == row:
                return self._rect_in_row(row, side, span).translated(0, y + self._heading_height(position))
        return QRect()

    def place_at(self, point: QPointF) -> Place | None:
        for position, y in self._scroller.visible():
            if y <= point.y() < y + self._height_of(position):
                row, side = self._list.rows[position], self._columns.side_at(point.x())
                block = self._columns.row(self._session.job.segments[row]).blocks[side]
                origin = self._columns.origin(side, block) + QPointF(0, y + self._heading_height(position))
                offset = block.offset_at(point - origin)
                return Place(row, side, None if offset is None else Span(offset, offset + 1))
        return None

    def paintEvent(self, event: QPaintEvent) -> None:
        viewport, visible = self.viewport(), list(self._scroller.visible())
        selected = set(self.selected_rows())
        with QPainter(viewport) as painter:
            painter.fillRect(viewport.rect(), theme.colours().paper)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint = RowPainter(painter, self._session, self._columns)
            for position, y in visible:
                row, top = self._list.rows[position], y + self._heading_height(position)
                painter.resetTransform()
                painter.translate(0, y)
                if top > y:
                    paint.heading(self._session.job.title(row))
                painter.translate(0, top - y)
                layout = self._columns.row(self._session.job.segments[row])
                paint.row(row, layout, row in selected, (-top, viewport.height() - top))
            if not visible and self._list.is_filtered:
                widgets.paint_empty_state(painter, viewport.rect(), self.tr("No segment matches. Esc shows them all."))
        self._note_view([self._list.rows[position] for position, _ in visible])

    def paint_header(self, painter: QPainter, height: int) -> None:
        RowPainter(painter, self._session, self._columns).header(height, self._list.by_risk)

    def click_header(self, x: float) -> None:
        on_risk = self._columns.bilingual and x >= self._columns.risk.left()
        self._list.sort_by_risk(on_risk and not self._list.by_risk)

    def showEvent(self, event: QShowEvent) -> None:
        self._scroller.by(0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != self._columns.width:
            self._measure()
        self._scroller.by(0)

    def wheelEvent(self, event: QWheelEvent) -> None:
        notches = event.angleDelta().y() / 120
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom_requested.emit(round(notches))
        else:
            self._scroller.by(
                -(event.pixelDelta().y() or round(notches * QApplication.wheelScrollLines() * WHEEL_PIXELS))
            )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.finish_editing()
        place = self.place_at(event.position())
        if place is None:
            return
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._select(place.row, extend=True)
        elif event.button() == Qt.MouseButton.LeftButton or self.selected_rows() in ([], [self._session.focus.row]):
            chinese = place.side is Side.CHINESE
            self._session.go_to(place.row, place.character if chinese else None, None if chinese else place.character)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        place = self.place_at(event.position())
        if place and place.side is Side.ENGLISH:
            self.edit_requested.emit()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Mouse:
            if place := self.place_at(QPointF(event.pos())):
                self.menu_requested.emit(place, event.globalPos())
        elif current := self._session.current():
            self.menu_requested.emit(Place(current.row, *self._focused_span()), self.focus_point())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, page, everything = Qt.Key, max(len(self.rows_in_view) - 1, 1), len(self._list.rows)
        steps = {key.Key_Up: -1, key.Key_Down: 1, key.Key_PageUp: -page, key.Key_PageDown: page}
        steps |= {key.Key_Home: -everything, key.Key_End: everything}
        if event.key() in steps:
            self.step(steps[key(event.key())], extend=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        elif event.key() in (key.Key_Left, key.Key_Right):
            self._session.step_verb(1 if event.key() == key.Key_Right else -1)
        elif event.key() in (key.Key_Return, key.Key_Enter):
            self.edit_requested.emit()
        elif event.key() == key.Key_Escape and self._list.is_filtered:
            self._list.unfilter()
        else:
            event.ignore()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ToolTip:
            return super().viewportEvent(event)
        hover = cast(QHelpEvent, event)
        place = self.place_at(QPointF(hover.pos()))
        lines = explain_at(self._session, place.row, place.side, place.character) if place and place.character else []
        QToolTip.showText(hover.globalPos(), widgets.tip(*lines) if lines else "", self)
        return True

    def _select(self, row: int, extend: bool) -> None:
        start = self._session.focus.row if self._range_start is None else self._range_start
        self._session.go_to(row)
        self._range_start = start if extend else None

    def _measure(self) -> None:
        job, width = self._session.job, self.viewport().width()
        ends = (job.segments[document.rows[-1]] for document in job.documents)
        digits = max((len(segment.number or segment.id) for segment in ends), default=0)
        if (measures := (self.look, width, job.has_english, digits)) != self._measures:
            self._columns, self._measures = Columns(*measures), measures
        self.setViewportMargins(0, self._columns.heading_height, 0, 0)
        self._header.setGeometry(0, 0, width, self._columns.heading_height)
        self._header.update()
        self._scroller.by(0)

    def _rows_changed(self) -> None:
        """The current row keeps its place on the screen. A reader at the top of a sorted list stays at the top."""
        self._measure()
        position = self._list.position(self._session.focus.row)
        if position is None or (self._list.by_risk and self._scroller.top == 0):
            self._scroller.to(0)
        elif position not in dict(self._scroller.visible()):
            self._scroller.to(position, -self.viewport().height() // 3)
        else:
            self._scroller.by(0)

    def _analysed(self, rows: Collection[int]) -> None:
        if not set(self.rows_in_view).isdisjoint(rows):
            self.viewport().update()

    def _follow_focus(self) -> None:
        current = self._session.current()
        self._range_start = None
        if not current or current.row != self._edited_row:
            self.finish_editing()
        if current:
            if self._list.position(current.row) is None:
                self._list.unfilter()
            reasons = map(labels.reason, self._session.findings.of(current.row))
            self.setAccessibleDescription("\n".join([current.segment.zh, current.segment.en, *reasons]))
            self._reveal()
        self.viewport().update()

    def _reveal(self) -> None:
        row = self._session.focus.row
        if (position := self._list.position(row)) is not None:
            top, bottom = 0, self._height_of(position)
            if bottom > self.viewport().height():
                part = self._rect_in_row(row, *self._focused_span())
                top = max(part.top() - 40, 0)
                bottom = top + min(part.height() + 80, self.viewport().height())
            self._scroller.reveal(position, top, bottom)

    def _focused_span(self) -> tuple[Side, Span | None]:
        current = self._session.current()
        if current and (english := current.finding or current.phrase) and not self._session.focus.verb:
            return Side.ENGLISH, english
        return Side.CHINESE, current.verb if current else None

    def _rect_in_row(self, row: int, side: Side, span: Span | None) -> QRect:
        layout = self._columns.row(self._session.job.segments[row])
        if span and (rects := layout.blocks[side].rects(span)):
            return rects[0].translated(self._columns.origin(side, layout.blocks[side])).toAlignedRect()
        return QRect(round(self._columns.left[side]), 0, round(self._columns.widths[side]), layout.height)

    def _note_view(self, rows: list[int]) -> None:
        if not self.editor.isHidden():
            self._place_editor()
        if rows != self.rows_in_view:
            self.rows_in_view = rows
            self._session.prefer(rows)
            self.scrolled.emit()

    def _place_editor(self) -> None:
        cell = self.rect_of(self._edited_row, Side.ENGLISH).adjusted(-11, 3, 11, -4)
        cell.setHeight(max(cell.height(), 3 * self.editor.fontMetrics().height()))
        self.editor.setGeometry(cell.intersected(self.viewport().rect()))

    def _heading_height(self, position: int) -> int:
        shown = not self._list.by_risk and self._session.job.has_heading(self._list.rows[position])
        return self._columns.heading_height if shown else 0

    def _height_of(self, position: int) -> int:
        if not self.isVisible():  # its width is not yet known, so a layout would be wasted
            return self._columns.heading_height
        segment = self._session.job.segments[self._list.rows[position]]
        return self._heading_height(position) + self._columns.row(segment).height


class _Header(QWidget):
    def __init__(self, grid: Grid) -> None:
        super().__init__(grid)
        self._grid = grid
        self.setToolTip(self.tr("Risk is the chance that a segment holds a tense error. Click it to sort."))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._grid.paint_header(painter, self.height())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grid.click_header(event.position().x())
