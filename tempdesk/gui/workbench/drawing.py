"""Strokes that the workbench's figures share."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPolygonF

LEFT, CENTRE, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight


def width_of(font: QFont, *texts: str) -> float:
    """Of the widest."""
    return max(map(QFontMetricsF(font).horizontalAdvance, texts), default=0)


def write(
    painter: QPainter, rect: QRectF, text: str, font: QFont, colour: QColor, align: Qt.AlignmentFlag = LEFT
) -> None:
    """One line in the middle of the height. What does not fit is cut from the side away from the alignment."""
    metrics = QFontMetricsF(font)
    mode = Qt.TextElideMode.ElideLeft if align == RIGHT else Qt.TextElideMode.ElideRight
    shown = metrics.elidedText(" ".join(text.splitlines()), mode, rect.width() + 1)
    spare = rect.width() - metrics.horizontalAdvance(shown)
    left = rect.left() + {LEFT: 0, CENTRE: spare / 2, RIGHT: spare}[align]
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawText(QPointF(left, rect.center().y() + metrics.capHeight() / 2), shown)


def line(
    painter: QPainter,
    start: QPointF,
    end: QPointF,
    colour: QColor,
    style: Qt.PenStyle = Qt.PenStyle.SolidLine,
    width: float = 1,
) -> None:
    painter.setPen(QPen(colour, width, style, Qt.PenCapStyle.FlatCap))
    painter.drawLine(start, end)


def arrowhead(painter: QPainter, tip: QPointF, colour: QColor, direction: int = 1) -> None:
    """Points right, or left for -1."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawPolygon(QPolygonF([tip, tip + QPointF(-6.5 * direction, -3), tip + QPointF(-6.5 * direction, 3)]))


def axis(painter: QPainter, left: float, right: float, y: float, colour: QColor) -> None:
    line(painter, QPointF(left, y), QPointF(right - 4, y), colour)
    arrowhead(painter, QPointF(right, y), colour)


def dot(painter: QPainter, centre: QPointF, colour: QColor, radius: float = 5) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawEllipse(centre, radius, radius)
