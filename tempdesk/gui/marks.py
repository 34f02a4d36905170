"""How each kind of thing is marked on text: the same in the grid, the arcs and the legend."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen

from tempdesk.analysis import Role, Tense, Verb
from tempdesk.gui import labels
from tempdesk.gui.theme import Colours, tint

SURE = 0.7  # a suggestion below this probability is shown as unsure


def is_unsure(verb: Verb) -> bool:
    return verb.confidence < SURE


def fill(painter: QPainter, rects: Iterable[QRectF], colour: QColor, radius: float = 3) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    for rect in rects:
        painter.drawRoundedRect(rect, radius, radius)


def underline(
    painter: QPainter, rects: Iterable[QRectF], colour: QColor, style: Qt.PenStyle = Qt.PenStyle.SolidLine
) -> None:
    painter.setPen(QPen(colour, 1.6, style, Qt.PenCapStyle.FlatCap))
    for rect in rects:
        painter.drawLine(rect.bottomLeft() + QPointF(1, -0.5), rect.bottomRight() + QPointF(-1, -0.5))


def indicator(painter: QPainter, rects: list[QRectF], role: Role, colours: Colours) -> None:
    colour = colours.of_role(role)
    fill(painter, rects, tint(colour, 0.17 if role is Role.TENSE_ASPECT else 0.24))
    underline(painter, rects, colour, Qt.PenStyle.SolidLine if role is Role.TENSE_ASPECT else Qt.PenStyle.DotLine)


def finding(painter: QPainter, rects: list[QRectF], colours: Colours) -> None:
    fill(painter, rects, tint(colours.fault, 0.1))
    for rect in rects:
        wave = QPainterPath(rect.bottomLeft())
        for step in range(int(rect.width() / 3.5)):
            x = rect.left() + 3.5 * step
            wave.quadTo(x + 1.75, rect.bottom() + (2.6 if step % 2 else -2.6), x + 3.5, rect.bottom())
        painter.strokePath(wave, QPen(colours.fault, 1.3))


def edited(painter: QPainter, rects: list[QRectF], colours: Colours) -> None:
    fill(painter, rects, tint(colours.good, 0.14))
    underline(painter, rects, colours.good, Qt.PenStyle.DashLine)


def focus(painter: QPainter, rects: Iterable[QRectF], colours: Colours) -> None:
    painter.setPen(QPen(colours.accent, 1.3))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for rect in rects:
        painter.drawRoundedRect(rect.adjusted(-1.5, -0.5, 1.5, 2), 4, 4)


def tag_text(verb: Verb) -> str:
    """A verb that wants no finite form has no tense to suggest."""
    if verb.form.tense is None:
        return labels.label(verb.form)
    return labels.label(verb.tense) + ("?" if is_unsure(verb) else "")


def tag_rect(text: str, font: QFont, over: QRectF, leftmost: float) -> QRectF:
    """Centred over a word, unless the previous tag is in the way."""
    metrics = QFontMetricsF(font)
    width, height = metrics.horizontalAdvance(text) + metrics.xHeight() * 1.4, metrics.capHeight() * 1.75
    return QRectF(max(over.center().x() - width / 2, leftmost), over.top() - height - 1.5, width, height)


def tag(painter: QPainter, rect: QRectF, text: str, tense: Tense | None, unsure: bool, colours: Colours) -> None:
    """In the painter's font. An unsure tag is hollow and dashed."""
    colour = colours.of_tense(tense)
    if tense and unsure:
        painter.setPen(QPen(tint(colour, 0.6), 1, Qt.PenStyle.DashLine))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2)
    elif tense:
        fill(painter, [rect], tint(colour, 0.13), rect.height() / 2)
    painter.setPen(colour if tense else tint(colour, 0.75))
    metrics = QFontMetricsF(painter.font())
    left = rect.center().x() - metrics.horizontalAdvance(text) / 2
    painter.drawText(QPointF(left, rect.center().y() + metrics.xHeight() / 2 + 0.3), text)


def meter(painter: QPainter, rect: QRectF, share: float, colour: QColor, colours: Colours) -> None:
    fill(painter, [rect], tint(colours.muted, 0.18), rect.height() / 2)
    if share >= 0.005:
        full = QRectF(rect.left(), rect.top(), max(rect.width() * share, rect.height()), rect.height())
        fill(painter, [full], colour, rect.height() / 2)
