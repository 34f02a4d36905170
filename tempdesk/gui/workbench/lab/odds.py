"""A relation's picture, over its log-odds part by part."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, QSizeF
from PySide6.QtGui import QFontMetricsF, QPainter

from tempdesk.analysis import Relation, Role
from tempdesk.gui import fonts, labels, marks
from tempdesk.gui.relations.picture import paint_relation
from tempdesk.gui.theme import Colours, tint
from tempdesk.gui.workbench import drawing
from tempdesk.gui.workbench.drawing import RIGHT

translate = QCoreApplication.translate

_SUBSCRIPTS = "₀₁₂₃₄"


class Part(NamedTuple):
    name: str
    detail: str
    value: float
    role: Role | None = None


def parts(relation: Relation) -> list[Part]:
    """They add up to the log-odds of the relation against all the others."""

    def cues(role: Role) -> str:
        return " ".join(cue.entry + _SUBSCRIPTS[cue.position] for cue in relation.cues if cue.role is role)

    odds, classes = relation.odds, ", ".join(map(labels.label, (relation.first_class, relation.second_class)))
    return [
        Part(translate("Odds", "prior"), "", odds.prior),
        Part(translate("Odds", "event classes"), classes, odds.event_classes),
        Part(translate("Odds", "connectives"), cues(Role.CONNECTIVE), odds.connectives, Role.CONNECTIVE),
        Part(translate("Odds", "markers"), cues(Role.TENSE_ASPECT), odds.markers, Role.TENSE_ASPECT),
        *[Part(translate("Odds", "context"), translate("Odds", "the encoder"), odds.encoder)] * bool(odds.encoder),
    ]


class OddsFigure:
    def __init__(self, relation: Relation, words: tuple[str, str]) -> None:
        self._relation, self._words, self.parts = relation, words, parts(relation)
        self._font, self._bold = fonts.scaled(0.9), fonts.scaled(0.9, bold=True)
        self._pitch = round(QFontMetricsF(self._font).height()) + 3
        self.size = QSizeF(19 * self._pitch, 11.2 * self._pitch)

    def paint(self, painter: QPainter, colours: Colours) -> None:
        relation, pitch, width = self._relation, self._pitch, self.size.width()
        meaning = labels.meaning(relation.type, *self._words)
        title = f"{self._words[0]}  {labels.label(relation.type)}  {self._words[1]}"
        drawing.write(painter, QRectF(0, 0, width - 40, pitch), title, fonts.scaled(1.1, bold=True), colours.text)
        drawing.write(
            painter, QRectF(0, 0, width, pitch), labels.percent(relation.probability), self._bold, colours.text, RIGHT
        )
        drawing.write(painter, QRectF(0, pitch, width, pitch), meaning, self._font, colours.muted)
        paint_relation(painter, QRectF(0, 2.1 * pitch, width - 1, 2.7 * pitch), relation, self._words, colours)
        total = Part(translate("Odds", "log-odds"), "", sum(part.value for part in self.parts))
        values = [0, *(part.value for part in (*self.parts, total))]
        left, right = 0.6 * width, width - 2.2 * pitch
        scale = (right - left) / max(max(values) - min(values), 1)
        zero, top = round(left - min(values) * scale), round(5.1 * pitch)
        indent = drawing.width_of(self._font, *(part.name for part in self.parts)) + 10
        for line, part in enumerate((*self.parts, total)):
            row, font = QRectF(0, top + line * pitch, width, pitch), self._bold if part is total else self._font
            drawing.write(painter, row, part.name, font, colours.text)
            detail = QRectF(indent, row.top(), left - indent - 6, pitch)
            drawing.write(painter, detail, part.detail, fonts.scaled(0.85), colours.muted)
            drawing.write(painter, row, f"{part.value:+z.1f}".replace("-", "−"), font, colours.text, RIGHT)
            colour = (
                colours.of_role(part.role) if part.role else colours.text if part is total else tint(colours.muted, 0.6)
            )
            marks.fill(painter, [QRectF(zero, row.center().y() - 4, part.value * scale, 9).normalized()], colour, 1)
        rule = top + len(self.parts) * pitch + 0.5
        drawing.line(painter, QPointF(0, rule), QPointF(width, rule), colours.border)
        drawing.line(painter, QPointF(zero + 0.5, top + 2), QPointF(zero + 0.5, rule + pitch - 2), colours.muted)
