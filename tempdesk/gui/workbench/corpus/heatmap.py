"""A cross-table as a figure: the same in the window and on paper."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise, product
from math import isnan
from typing import NamedTuple, cast

import numpy as np
from PySide6.QtCore import QCoreApplication, QPoint, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from tempdesk.corpus.crosstab import RATE_BASE, CrossTab, Measure
from tempdesk.gui import fonts, labels, marks
from tempdesk.gui.theme import Colours, tint
from tempdesk.gui.workbench.canvas import Diagram, is_exposed
from tempdesk.gui.workbench.corpus import wording
from tempdesk.gui.workbench.drawing import CENTRE, line, width_of, write

translate = QCoreApplication.translate
MARGIN, WIDEST_LABEL, WIDEST_CELL = 12, 240, 120
STRONG_RESIDUAL = 6  # gets the full colour

Part = tuple[int, int]  # a row of the table, and a column of the figure


class _Column(NamedTuple):
    title: str
    place: int  # in the table
    measure: Measure
    beside: Measure | None = None  # a second, smaller figure
    is_shaded: bool = False


def measure_titles() -> dict[Measure, str]:
    return {
        Measure.ROW_SHARE: translate("HeatMap", "Share of the row"),
        Measure.COLUMN_SHARE: translate("HeatMap", "Share of the column"),
        Measure.COUNT: translate("HeatMap", "Hits"),
        Measure.RATE: translate("HeatMap", "Per {0} words").format(labels.number(RATE_BASE)),
        Measure.SPREAD: translate("HeatMap", "Documents"),
        Measure.RESIDUAL: translate("HeatMap", "Adjusted residual"),
    }


def beside(measure: Measure) -> Measure:
    """What stands small in a cell, after its main figure."""
    return Measure.ROW_SHARE if measure is Measure.COUNT else Measure.COUNT


def figure(value: float, measure: Measure) -> str:
    if isnan(value):
        return ""
    if measure in (Measure.ROW_SHARE, Measure.COLUMN_SHARE):
        return "<1%" if 0 < value < 0.005 else ">99%" if 0.995 <= value < 1 else f"{value:.0%}"
    if measure is Measure.RESIDUAL:
        return f"{value:+z.1f}".replace("-", "−")
    return f"{value:,.1f}" if measure is Measure.RATE else labels.number(round(value))


class HeatMap(Diagram):
    """It widens its cells to fill `room`. With a caption it is complete in itself, for a paper."""

    def __init__(
        self, table: CrossTab, measure: Measure, room: int, shaded: bool = True, caption: Sequence[str] = ()
    ) -> None:
        self.table, self.columns = table, _columns(table, measure)
        self.scrolled = QPoint()  # the headings and the rows' names move so far, and so stay in view
        self._rows, self._shaded, self._caption = wording.places(table.rows), shaded, " ".join(caption)
        self._font, self._bold, self._small = fonts.scaled(1), fonts.scaled(1, bold=True), fonts.scaled(0.86)
        self._corner = [wording.title(axis.variable) for axis in reversed(table.axes)]
        self._corner[0] += " →" * bool(table.columns)
        self._pitch = round(QFontMetricsF(self._font).height() + 7)
        self._top = round(2 * QFontMetricsF(self._small).height() + 8)
        left = min(max(width_of(self._font, *self._rows), width_of(self._small, *self._corner)), WIDEST_LABEL) + 14
        widths = [self._least_width(column) for column in self.columns]
        spare = max(room - 2 * MARGIN - left - sum(widths), 0) / len(widths)
        widths = [int(min(width + spare, max(width, WIDEST_CELL))) for width in widths]
        self._edges = list(accumulate(widths, initial=int(MARGIN + left)))
        shaded_column = next(column for column in self.columns if column.is_shaded)
        body = table.measured(shaded_column.measure)[:-1, : -1 if table.columns else None]
        self._most = float(np.nanmax(body, initial=1e-9))
        self._bottom = self._top + self._pitch * len(self._rows)
        caption_room = QRectF(MARGIN, self._bottom + 8, max(self._edges[-1] - MARGIN, 420), 0)
        self._caption_rect = QFontMetricsF(self._small).boundingRect(
            caption_room, Qt.TextFlag.TextWordWrap, self._caption
        )
        self._caption_rect.setWidth(caption_room.width())
        corner = self._caption_rect.bottomRight() if caption else QPointF(self._edges[-1], self._bottom)
        self.size = QSizeF(corner.x() + MARGIN, corner.y() + 6)
        self.stops = list(product(range(len(self._rows)), range(len(self.columns))))

    def cell_of(self, part: object) -> Part:
        """In the table."""
        row, column = cast(Part, part)
        return row, self.columns[column].place

    def title_of(self, part: object) -> str:
        places = zip(self.table.axes, self.cell_of(part), strict=False)
        named = [wording.places(axis)[place] for axis, place in places if place < axis.size]
        return " · ".join(named) or self._rows[-1]

    def part_at(self, point: QPointF) -> Part | None:
        row, column = int((point.y() - self._top) // self._pitch), bisect_right(self._edges, point.x()) - 1
        is_inside = row < len(self._rows) and column < len(self.columns)
        is_inside &= point.y() >= self._top + self.scrolled.y() and point.x() >= self._edges[0] + self.scrolled.x()
        return (row, column) if is_inside else None

    def rect_of(self, part: object) -> QRectF:
        row, column = cast(Part, part)
        left, right = self._edges[column : column + 2]
        return QRectF(left, self._top + row * self._pitch, right - left, self._pitch)

    def describe(self, part: object, selected: object) -> list[str]:
        values = {measure: self.table.measured(measure)[self.cell_of(part)] for measure in Measure}
        said = (f"{title}: {figure(values[m], m)}" for m, title in measure_titles().items() if not isnan(values[m]))
        return [self.title_of(part), *said, translate("HeatMap", "Click for the examples.")]

    def paint(self, painter: QPainter, colours: Colours, selected: object = None, hovered: object = None) -> None:
        for row, name in enumerate(self._rows):
            band = QRectF(0, self._top + row * self._pitch, self.size.width(), self._pitch)
            if is_exposed(painter, band):
                is_total, is_lacking = row == len(self._rows) - 1, self.table.rows.is_lacking(row)
                for column in range(len(self.columns)):
                    if is_exposed(painter, self.rect_of((row, column))):
                        self._paint_cell(painter, colours, row, column)
                font, colour = self._bold if is_total else self._font, colours.muted if is_lacking else colours.text
                write(painter, self._name_area(painter, colours, band.top(), self._pitch), name, font, colour)
        for y in self._bottom - self._pitch, self._bottom:
            line(painter, QPointF(MARGIN, y), QPointF(self._edges[-1], y), colours.border)
        marks.focus(painter, (self.rect_of(p).adjusted(3, 2, -3, -4) for p in {selected, hovered} if p), colours)
        self._paint_headings(painter, colours)
        if self._caption:
            painter.setFont(self._small)
            painter.setPen(colours.muted)
            painter.drawText(self._caption_rect, Qt.TextFlag.TextWordWrap, self._caption)

    def _paint_cell(self, painter: QPainter, colours: Colours, row: int, index: int) -> None:
        table, column, rect = self.table, self.columns[index], self.rect_of((row, index)).adjusted(1, 1, -1, -1)
        value = table.measured(column.measure).item(row, column.place)
        is_signed = column.measure is Measure.RESIDUAL
        if not (table.counts[row, column.place] or (is_signed and not isnan(value))):
            write(painter, rect, "·", self._font, colours.border, CENTRE)
            return
        if self._shaded and column.is_shaded and row < table.rows.size and not isnan(value):
            strength = min(abs(value) / STRONG_RESIDUAL, 1) if is_signed else (value / self._most) ** 0.7
            is_lacking = table.rows.is_lacking(row) or (table.columns and table.columns.is_lacking(column.place))
            colour = colours.muted if is_lacking else colours.connective if value < 0 else colours.accent
            marks.fill(painter, [rect], tint(colour, 0.03 + 0.47 * strength))
        main = figure(value, column.measure)
        small = figure(table.measured(column.beside).item(row, column.place), column.beside) if column.beside else ""
        width = width_of(self._font, main)
        left = rect.center().x() - (width + (width_of(self._small, small) + 4 if small else 0)) / 2
        write(painter, QRectF(left, rect.top(), width, rect.height()), main, self._font, colours.text)
        rest = QRectF(QPointF(left + width + 4, rect.top() + 1), rect.bottomRight())
        write(painter, rest, small, self._small, tint(colours.text, 0.62))

    def _paint_headings(self, painter: QPainter, colours: Colours) -> None:
        top, bottom = self.scrolled.y(), self.scrolled.y() + self._top - 1
        if top:
            painter.fillRect(QRectF(0, top, self.size.width(), self._top), colours.paper)
        painter.setFont(self._small)
        flags = Qt.AlignmentFlag.AlignBottom | Qt.TextFlag.TextWordWrap
        for (left, right), column in zip(pairwise(self._edges), self.columns, strict=True):
            painter.setPen(colours.text if column.is_shaded else colours.muted)
            painter.drawText(QRectF(left, top + 3, right - left, self._top - 7), flags | CENTRE, column.title)
        corner = self._name_area(painter, colours, top, self._top - 2)
        painter.setPen(colours.muted)
        painter.drawText(corner.adjusted(0, 3, 0, -2), flags, "\n".join(self._corner))
        line(painter, QPointF(MARGIN, bottom), QPointF(self._edges[-1], bottom), colours.border)

    def _name_area(self, painter: QPainter, colours: Colours, top: float, height: float) -> QRectF:
        """Cleared of what has scrolled under it."""
        area = QRectF(self.scrolled.x(), top, self._edges[0], height)
        if self.scrolled.x():
            painter.fillRect(area, colours.paper)
        return area.adjusted(MARGIN, 0, -6, 0)

    def _least_width(self, column: _Column) -> float:
        """Room for the largest figures, and for the heading on two lines."""

        def widest(measure: Measure) -> str:
            return figure(float(np.nanmax(np.abs(self.table.measured(measure)[:, column.place]), initial=0)), measure)

        figures = width_of(self._font, widest(column.measure), "<1%")
        figures += width_of(self._small, widest(column.beside)) + 4 if column.beside else 0
        words = column.title.split()
        halves = (width_of(self._small, " ".join(words[:at]), " ".join(words[at:])) for at in range(len(words) + 1))
        return max(figures + 12, min(min(halves), WIDEST_LABEL) + (8 if column.is_shaded else 16))


def _columns(table: CrossTab, measure: Measure) -> list[_Column]:
    titles, last = measure_titles(), table.counts.shape[1] - 1
    totals = [_Column(titles[each], last, each) for each in (Measure.COUNT, Measure.RATE, Measure.SPREAD)]
    if not table.columns:
        return [_Column(translate("HeatMap", "Share"), 0, Measure.COLUMN_SHARE, is_shaded=True), *totals]
    names, places, rest = wording.places(table.columns), list(range(table.columns.size)), len(table.columns.values)
    if not table.agreement:  # unaligned verbs are many, and must not lie out of sight beyond the rare forms
        places.sort(key=lambda place: (place == rest, -table.counts.item(-1, place)))
    return [*totals, *(_Column(names[place], place, measure, beside(measure), True) for place in places)]
