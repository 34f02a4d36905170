"""Live plots of annealing. Each line has a dash pattern as well as a colour."""

from collections.abc import Callable, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from tempdesk.gui import fonts, theme
from tempdesk.relations.fitting import Step

_DASHES = Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine, Qt.PenStyle.DashDotLine
_MOST_POINTS = 400  # of a line; a longer search is thinned, so that painting stays quick
_MOST_TICKS = 5
_ALIGN = Qt.AlignmentFlag


class _Line(NamedTuple):
    name: str
    colour: QColor
    measure: Callable[[Step], float]


class _Plot(NamedTuple):
    title: str
    unit: float  # ticks are multiples of it
    shown: str  # the format of a value
    lines: Sequence[_Line]


class AnnealingPlots(QWidget):
    """The horizontal axis is the whole search, so the lines grow across it."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Plots of the annealing"))
        self.steps: list[Step] = []

    def reset(self) -> None:
        self.steps.clear()
        self.update()

    def add(self, steps: Sequence[Step]) -> None:
        self.steps += steps
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        steps = self.steps[:: -(1 + len(self.steps) // _MOST_POINTS)][::-1]
        width, height = self.width() / 2, self.height() / 2
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colours().paper)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, plot in enumerate(self._plots() if steps else ()):
                cell = QRectF(index % 2 * width, index // 2 * height, width, height)
                _paint_plot(painter, cell.adjusted(14, 10, -14, -12), plot, steps)

    def _plots(self) -> list[_Plot]:
        c = theme.colours()
        accuracies = [
            _Line(self.tr("best"), c.accent, lambda step: step.best_accuracy),
            _Line(self.tr("current"), c.muted, lambda step: step.current_accuracy),
        ]
        weights = [
            _Line(self.tr("event classes"), c.past, lambda step: step.current.event_classes),
            _Line(self.tr("connectives"), c.connective, lambda step: step.current.connectives),
            _Line(self.tr("markers"), c.marker, lambda step: step.current.markers),
        ]
        if any(step.current.encoder for step in self.steps):
            weights.append(_Line(self.tr("encoder"), c.good, lambda step: step.current.encoder))
        return [
            _Plot(self.tr("Temperature"), 1, "1e{:.0f}", [_Line("", c.future, lambda step: log10(step.temperature))]),
            _Plot(self.tr("Cross-validated accuracy"), 0.01, "{:.0%}", accuracies),
            _Plot(self.tr("Acceptance rate"), 0.25, "{:.0%}", [_Line("", c.present, lambda step: step.acceptance)]),
            _Plot(self.tr("Weights"), 1, "{:.1f}", weights),
        ]


def _paint_plot(painter: QPainter, cell: QRectF, plot: _Plot, steps: Sequence[Step]) -> None:
    colours = theme.colours()
    painter.setPen(colours.text)
    painter.setFont(fonts.scaled(1, bold=True))
    painter.drawText(cell, plot.title)
    painter.setFont(fonts.scaled(0.85))
    em = painter.fontMetrics().height()
    legend_end = _paint_legend(painter, cell.adjusted(0, 1.3 * em, 0, 0), plot, steps[-1])
    area = QRectF(QPointF(cell.left() + 2.4 * em, legend_end + 0.8 * em), cell.bottomRight())

    values = [[line.measure(step) for step in steps] for line in plot.lines]
    low, high = floor(min(map(min, values)) / plot.unit), ceil(max(map(max, values)) / plot.unit)
    stride = max(ceil((high - low) / _MOST_TICKS), 1)
    ticks = [plot.unit * tick for tick in range(low, max(high, low + 1) + stride, stride)]

    def y(value: float) -> float:
        return area.bottom() - area.height() * (value - ticks[0]) / (ticks[-1] - ticks[0])

    for tick in ticks:
        painter.setPen(colours.line)
        painter.drawLine(QPointF(area.left(), y(tick)), QPointF(area.right(), y(tick)))
        painter.setPen(colours.muted)
        place = QRectF(cell.left() - em, y(tick) - em / 2, 3.1 * em, em)
        painter.drawText(place, _ALIGN.AlignRight | _ALIGN.AlignVCenter, plot.shown.format(tick))
    for line, dashes, own in zip(plot.lines, _DASHES, values, strict=False):
        painter.setPen(QPen(line.colour, 1.5, dashes))
        points = zip(steps, own, strict=True)
        painter.drawPolyline([QPointF(area.left() + area.width() * step.done, y(value)) for step, value in points])


def _paint_legend(painter: QPainter, area: QRectF, plot: _Plot, last: Step) -> float:
    """Names each line with its latest value, and gives the height at which the legend ends."""
    x, top, em = area.left(), area.top(), painter.fontMetrics().height()
    for line, dashes in zip(plot.lines, _DASHES, strict=False):
        text = f"{line.name} {plot.shown.format(line.measure(last))}".strip()
        width = 24 + painter.fontMetrics().horizontalAdvance(text)
        if x > area.left() and x + width > area.right():
            x, top = area.left(), top + em
        painter.setPen(QPen(line.colour, 1.5, dashes))
        painter.drawLine(QPointF(x, top + em / 2), QPointF(x + 18, top + em / 2))
        painter.setPen(theme.colours().text)
        painter.drawText(QRectF(x + 22, top, width, em), text)
        x += width + 8
    return top + em
