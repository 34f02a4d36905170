"""The little picture of a relation: two points or intervals over an arrow of time."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from tempdesk.analysis import Relation
from tempdesk.gui import fonts, marks
from tempdesk.gui.theme import Colours, tint

THICKNESS = 9


def paint_relation(
    painter: QPainter, area: QRectF, relation: Relation, words: tuple[str, str], colours: Colours
) -> None:
    from tempdesk.relations.algebra import ENDPOINTS, is_point

    painter.setFont(fonts.chinese(1.05, "".join(words)))
    indent = min(max(map(painter.fontMetrics().horizontalAdvance, words)) + 18, area.width() / 2)
    track = area.adjusted(indent, 0, -18, -10)
    extents = ENDPOINTS[relation.type]
    shared = set(extents[0]) & set(extents[1])
    last = max(end for _, end in extents)

    def x(time: float) -> float:
        return track.left() + track.width() * time / last

    painter.setPen(QPen(colours.muted, 1, Qt.PenStyle.DotLine))
    points = is_point(relation.first_class), is_point(relation.second_class)
    for time in [last / 2] if all(points) and shared else shared:
        painter.drawLine(QPointF(x(time), track.top()), QPointF(x(time), area.bottom() - 4))
    for lane, (word, (start, end), point) in enumerate(zip(words, extents, points, strict=True)):
        middle = track.top() + track.height() * (0.25 + lane / 2)
        left, right = x(start), x(end)
        if point:  # at the end that it shares with the other event, if it shares one
            touching = shared & {start, end}
            centre = x(touching.pop() if len(touching) == 1 else (start + end) / 2)
            left, right = centre - THICKNESS / 2, centre + THICKNESS / 2
        shape = QRectF(left, middle - THICKNESS / 2, right - left, THICKNESS)
        colour = colours.accent if point else tint(colours.accent, 0.6)
        marks.fill(painter, [shape.adjusted(-1, -1, 1, 1) if point else shape], colour, THICKNESS if point else 2.5)
        painter.setPen(colours.text)
        painter.drawText(QRectF(area.left(), middle - 12, indent - 8, 24), Qt.AlignmentFlag.AlignVCenter, word)
    tip = QPointF(area.right(), area.bottom() - 4)
    painter.setPen(QPen(colours.border, 1.2))
    painter.drawLine(QPointF(track.left() - 6, tip.y()), tip)
    painter.drawPolyline(QPolygonF([tip + QPointF(-5, -3), tip, tip + QPointF(-5, 3)]))
