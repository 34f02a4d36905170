"""Reichenbach's diagram of a form: the event, the reference time and the speech time on one line."""

from functools import cache
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, QSizeF
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPen

from tempdesk.analysis import Form
from tempdesk.gui import fonts, labels, marks
from tempdesk.gui.theme import Colours, tint
from tempdesk.gui.workbench import drawing
from tempdesk.gui.workbench.drawing import CENTRE, RIGHT
from tempdesk.paths import RESOURCES

translate = QCoreApplication.translate

_LAST = 4  # the latest time in the table


class Times(NamedTuple):
    event_start: int
    event_end: int
    reference: int
    speech: int

    @property
    def formula(self) -> str:
        """As Reichenbach wrote it: a comma for "at the same time", a dash for "before"."""
        event = self.reference if self.event_start < self.reference < self.event_end else self.event_start
        points = sorted(zip((event, self.reference, self.speech), "ERS", strict=True))
        return " – ".join(", ".join(name for _, name in group) for _, group in groupby(points, lambda point: point[0]))


@cache
def times() -> dict[Form, Times]:
    lines = (RESOURCES / "lab" / "reichenbach.tsv").read_text(encoding="utf-8").splitlines()
    rows = (line.split() for line in lines if line.strip() and not line.startswith("#"))
    return {Form(form): Times(*map(int, numbers)) for form, *numbers in rows}


class ReichenbachFigure:
    def __init__(self, verb: str, form: Form) -> None:
        self._verb, self._form, self.times = verb, form, times().get(form)
        self._small, self._letters = fonts.scaled(0.85), QFont("Times New Roman")
        self._letters.setStyleHint(QFont.StyleHint.Serif)
        self._letters.setPointSizeF(fonts.scaled(1.45).pointSizeF())
        self._letters.setItalic(True)
        self._formula = QFont(self._letters)
        self._formula.setPointSizeF(fonts.scaled(1.15).pointSizeF())
        self._unit = QFontMetricsF(self._small).height()
        self.size = QSizeF(17 * self._unit, 11 * self._unit)

    def paint(self, painter: QPainter, colours: Colours) -> None:
        title = f"{self._verb}  {labels.label(self._form)}"
        drawing.write(painter, self._line(0.1), title, fonts.scaled(1.1, bold=True), colours.text, CENTRE)
        y = round(6.2 * self._unit) + 0.5
        drawing.axis(painter, 6, self.size.width() - 6, y, colours.text if self.times else colours.border)
        if self.times:
            self._paint_times(painter, colours, self.times, y)
            drawing.write(painter, self._line(1.6), self.times.formula, self._formula, colours.muted, CENTRE)
            key = translate("Reichenbach", "E event · R reference time · S speech time")
        else:
            key = translate("Reichenbach", "This form has no tense, so no diagram.")
        drawing.write(painter, self._line(9.8), key, self._small, colours.muted, CENTRE)

    def _paint_times(self, painter: QPainter, colours: Colours, times: Times, y: float) -> None:
        """The event stands above the line, and the two times below it."""
        colour, unit = colours.of_tense(self._form.tense), self._unit
        start, end, reference, speech = (self.size.width() * (0.14 + 0.68 * time / _LAST) for time in times)
        if start < end:
            marks.fill(painter, [QRectF(start, y - 12, end - start, 12)], tint(colour, 0.35), 0)
            for x in (start, end):
                drawing.line(painter, QPointF(x, y - 12), QPointF(x, y), colour, width=1.4)
        for x, name in ({reference: "R", speech: "S"} if reference != speech else {speech: "R, S"}).items():
            drawing.line(painter, QPointF(x, y - 6 * (x != reference)), QPointF(x, y + 12), colours.text, width=1.2)
            drawing.write(painter, QRectF(x - 40, y + 18, 80, unit), name, self._letters, colours.text, CENTRE)
        painter.setPen(QPen(colours.text, 1.2))
        painter.setBrush(colours.paper)
        radius = 7.5 if start == end == reference else 4.5  # around the event, where they coincide
        painter.drawEllipse(QPointF(reference, y), radius, radius)
        if start == end:
            drawing.dot(painter, QPointF(start, y), colour, 4.8)
        drawing.write(
            painter, QRectF((start + end) / 2 - 40, y - 18 - unit, 80, unit), "E", self._letters, colour, CENTRE
        )
        caption = QRectF(0, y + 3, self.size.width() - 6, unit)
        drawing.write(painter, caption, translate("Reichenbach", "time"), self._small, colours.muted, RIGHT)

    def _line(self, units: float) -> QRectF:
        return QRectF(0, units * self._unit, self.size.width(), self._unit * 1.2)
