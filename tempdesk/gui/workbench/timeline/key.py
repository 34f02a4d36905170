"""How a timeline draws events and links, and the key that says so."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate, pairwise
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from tempdesk.analysis import Tense
from tempdesk.gui import fonts, labels, marks
from tempdesk.gui.theme import Colours, tint
from tempdesk.gui.workbench import drawing
from tempdesk.relations.timeline import Source

translate = QCoreApplication.translate

THICKNESS = 9  # of a bar
SAMPLE = 18  # the width of each of the key's little pictures
SPACE = 12  # between its entries


class Stroke(NamedTuple):
    colour: QColor
    style: Qt.PenStyle
    width: float


def stroke_of(source: Source, contradicts: bool, colours: Colours) -> Stroke:
    if contradicts:
        return Stroke(colours.fault, Qt.PenStyle.DashDotLine, 1.5)
    return {
        Source.GIVEN: Stroke(colours.good, Qt.PenStyle.SolidLine, 2),
        Source.PREDICTED: Stroke(tint(colours.text, 0.75), Qt.PenStyle.SolidLine, 1.1),
        Source.UNSURE: Stroke(colours.muted, Qt.PenStyle.DashLine, 1),
        Source.INFERRED: Stroke(colours.accent, Qt.PenStyle.DotLine, 1.3),
    }[source]


def name_of(source: Source) -> str:
    return {
        Source.GIVEN: translate("Timeline", "yours"),
        Source.PREDICTED: translate("Timeline", "predicted"),
        Source.UNSURE: translate("Timeline", "unsure"),
        Source.INFERRED: translate("Timeline", "inferred"),
    }[source]


def paint_event(painter: QPainter, left: float, right: float, y: float, colour: QColor) -> None:
    if left == right:
        drawing.dot(painter, QPointF(left, y), colour)
    else:
        marks.fill(painter, [QRectF(left, y - THICKNESS / 2, right - left, THICKNESS)], colour, 2)


def paint_leeway(painter: QPainter, start: float, end: float, y: float, colour: QColor) -> None:
    drawing.line(painter, QPointF(start, y), QPointF(end, y), colour, Qt.PenStyle.DotLine, 1.2)
    drawing.line(painter, QPointF(end, y - 3), QPointF(end, y + 3), colour)


_Sample = Callable[[QPainter, float, float, Colours], None]


class Key:
    def __init__(self, with_tenses: bool) -> None:
        self._items: list[tuple[str, _Sample]] = [
            (translate("Timeline", "point"), partial(_event, 0, None)),
            (translate("Timeline", "interval"), partial(_event, SAMPLE, None)),
            *((labels.label(tense), partial(_event, THICKNESS, tense)) for tense in Tense if with_tenses),
            (translate("Timeline", "order open"), _leeway),
            *((name_of(source), partial(_link, source, False)) for source in Source),
            (translate("Timeline", "conflict"), partial(_link, Source.PREDICTED, True)),
        ]
        self._font = fonts.scaled(0.85)
        widths = (SAMPLE + 4 + SPACE + drawing.width_of(self._font, name) for name, _ in self._items)
        self._edges = list(accumulate(widths, initial=0.0))
        self.size = QSizeF(self._edges[-1], QFontMetricsF(self._font).height())

    def paint(self, painter: QPainter, colours: Colours) -> None:
        for (name, sample), (left, right) in zip(self._items, pairwise(self._edges), strict=True):
            cell = QRectF(left, 0, right - left, self.size.height())
            if painter.hasClipping() and right - SPACE > painter.clipBoundingRect().right():
                return  # rather than half an entry
            sample(painter, left, cell.center().y(), colours)
            drawing.write(painter, cell.adjusted(SAMPLE + 4, 0, 0, 0), name, self._font, colours.muted)


def _event(length: float, tense: Tense | None, painter: QPainter, x: float, y: float, colours: Colours) -> None:
    paint_event(painter, x + (SAMPLE - length) / 2, x + (SAMPLE + length) / 2, y, colours.of_tense(tense))


def _leeway(painter: QPainter, x: float, y: float, colours: Colours) -> None:
    paint_leeway(painter, x, x + SAMPLE - 1, y, colours.muted)


def _link(source: Source, contradicts: bool, painter: QPainter, x: float, y: float, colours: Colours) -> None:
    drawing.line(painter, QPointF(x, y), QPointF(x + SAMPLE, y), *stroke_of(source, contradicts, colours))
