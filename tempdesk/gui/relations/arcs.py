"""A segment on one line, with labelled arcs between its verbs. It needs only a QPainter, so it also paints to SVG."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen, QPolygonF

from tempdesk.analysis import Relation, SegmentAnalysis, Verb, VerbRef
from tempdesk.document import Span
from tempdesk.gui import fonts, labels, marks
from tempdesk.gui.text import TextBlock
from tempdesk.gui.theme import Colours, tint

SIZE = 1.55  # times the interface's font
MARGIN = 18
MOST_CHARACTERS = 400  # of a longer segment, the part around one place is drawn
SURE = 0.6  # a relation below this probability is dashed
_GAP = " …… "


class Arc(NamedTuple):
    relation: Relation
    start: float
    end: float
    level: int
    text: str
    width: float  # of its label


class ArcDiagram:
    """`earlier` gives the words of the verbs in earlier segments that relations start from. They stand first, faint."""

    def __init__(
        self,
        text: str,
        analysis: SegmentAnalysis,
        earlier: Mapping[VerbRef, str] | None = None,
        zoom: float = 1.0,
        around: int = 0,
    ) -> None:
        start = max(min(around - MOST_CHARACTERS // 2, len(text) - MOST_CHARACTERS), 0)
        self._shown, self._analysis = Span(start, min(start + MOST_CHARACTERS, len(text))), analysis
        font, self._small = fonts.chinese(SIZE * zoom, text), fonts.scaled(0.85 * min(max(zoom, 1), 1.5))
        self._em = fonts.em(font)
        self._step = QFontMetricsF(self._small).height() + 7
        self._earlier: dict[VerbRef, Span] = {}
        prefix = ""
        for verb, word in (earlier or {}).items():
            self._earlier[verb] = Span(len(prefix), len(prefix) + len(word))
            prefix += word + _GAP
        self._prefix, self._block = (
            TextBlock(line, font, 1e6, 1.4 * self._em, 1.05 * self._em)
            for line in (prefix, self._shown.of(text).replace("\n", " ").replace("\u2028", " "))
        )
        self._indent = MARGIN + (self._prefix.width + self._em / 2 if prefix else 0)
        self.arcs = self._stack_arcs()
        self._text_top = 8 + self._step * (max((arc.level for arc in self.arcs), default=-1) + 1.4)
        self.size = QSizeF(
            self._indent + self._block.width + MARGIN, self._text_top + self._block.height + self._step + 4
        )

    def rect_of(self, span: Span) -> QRectF:
        """Of a span of the segment. Null outside the part that is drawn."""
        return self._rect(span).translated(0, self._text_top)

    def relation_at(self, point: QPointF) -> Relation | None:
        return next(
            (arc.relation for arc in self.arcs if self._label_rect(arc).adjusted(-4, -3, 4, 3).contains(point)), None
        )

    def verb_at(self, point: QPointF) -> Verb | None:
        return next((verb for verb in self._analysis.verbs if self.rect_of(verb).contains(point)), None)

    def paint(
        self, painter: QPainter, colours: Colours, selected: Relation | None = None, verb: Span | None = None
    ) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for indicator in self._analysis.chinese.indicators:
            marks.indicator(
                painter, [self.rect_of(indicator)] * self._shown.contains(indicator), indicator.role, colours
            )
        self._paint_verbs(painter, colours)
        marks.focus(painter, [self.rect_of(verb)] if verb and self._shown.contains(verb) else [], colours)
        for block, left, colour in ((self._prefix, MARGIN, colours.muted), (self._block, self._indent, colours.text)):
            painter.translate(left, self._text_top)
            painter.setPen(colour)
            block.draw(painter, colours)
            painter.translate(-left, -self._text_top)
        ordered = sorted(self.arcs, key=lambda arc: arc.relation == selected)
        for arc in ordered:
            self._paint_line(painter, colours, arc, arc.relation == selected)
        for arc in ordered:
            self._paint_label(painter, colours, arc, arc.relation == selected)

    def _rect(self, span: Span) -> QRectF:
        if not self._shown.contains(span):
            return QRectF()
        rects = self._block.rects(Span(span.start - self._shown.start, span.end - self._shown.start))
        return rects[0].translated(self._indent, 0) if rects else QRectF()

    def _foot(self, verb: VerbRef) -> QRectF:
        if verb in self._earlier:
            return self._prefix.rects(self._earlier[verb])[0].translated(MARGIN, 0)
        return self._rect(verb) if verb.id == self._analysis.id else QRectF()

    def _stack_arcs(self) -> list[Arc]:
        """Short arcs lie low, and each goes above whatever it or its label would cross."""
        metrics, arcs = QFontMetricsF(self._small), list[Arc]()
        feet = [
            (relation, self._foot(relation.first), self._foot(relation.second)) for relation in self._analysis.relations
        ]
        for relation, first, second in sorted(feet, key=lambda each: abs(each[2].x() - each[1].x())):
            if not (first.isNull() or second.isNull()):
                text = labels.label(relation.type) + ("?" if relation.probability < SURE else "")
                inward = 4 if first.x() < second.x() else -4
                width = metrics.horizontalAdvance(text) + 14
                arc = Arc(relation, first.center().x() + inward, second.center().x() - inward, 0, text, width)
                left, right = _reach(arc)
                crossed = [other.level for other in arcs if left < _reach(other)[1] and _reach(other)[0] < right]
                level = next(level for level in range(len(arcs) + 1) if level not in crossed)
                arcs.append(arc._replace(level=level))
        return arcs

    def _label_rect(self, arc: Arc) -> QRectF:
        height, middle = self._step - 5, self._text_top - self._step * (arc.level + 1)
        return QRectF((arc.start + arc.end - arc.width) / 2, middle - height / 2, arc.width, height)

    def _paint_verbs(self, painter: QPainter, colours: Colours) -> None:
        painter.setFont(self._small)
        right = 0.0
        for verb in filter(self._shown.contains, self._analysis.verbs):
            rect, text = self.rect_of(verb), labels.label(verb.event_class)
            marks.underline(painter, [rect], tint(colours.of_tense(verb.form.tense), 0.55))
            width = QFontMetricsF(self._small).horizontalAdvance(text)
            left = max(rect.center().x() - width / 2, right + 6)
            painter.setPen(colours.muted)
            painter.drawText(QPointF(left, rect.bottom() + self._step - 9), text)
            right = left + width

    def _paint_line(self, painter: QPainter, colours: Colours, arc: Arc, selected: bool) -> None:
        top, foot = self._label_rect(arc).center().y(), self._text_top - 2
        bend = max(min((arc.end - arc.start) / 2, 22), -22)
        path = QPainterPath(QPointF(arc.start, foot))
        path.quadTo(arc.start, top, arc.start + bend, top)
        path.lineTo(arc.end - bend, top)
        path.quadTo(arc.end, top, arc.end, foot - 3)
        colour = _colour(arc, colours) if selected or is_given(arc.relation) else colours.muted
        style = Qt.PenStyle.DashLine if arc.relation.probability < SURE else Qt.PenStyle.SolidLine
        painter.strokePath(path, QPen(colour, 1.7 if selected else 1.1, style))
        tip = QPointF(arc.end, foot + 1)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawPolygon(QPolygonF([tip, tip + QPointF(-3.5, -6.5), tip + QPointF(3.5, -6.5)]))

    def _paint_label(self, painter: QPainter, colours: Colours, arc: Arc, selected: bool) -> None:
        rect = self._label_rect(arc)
        painter.setPen(_colour(arc, colours) if selected or is_given(arc.relation) else colours.border)
        painter.setBrush(_colour(arc, colours) if selected else colours.paper)
        painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2)
        painter.setFont(self._small)
        painter.setPen(colours.on_accent if selected else colours.text)
        painter.drawText(rect.translated(0, -0.5), Qt.AlignmentFlag.AlignCenter, arc.text)


def is_given(relation: Relation) -> bool:
    """Only a relation that the user has set is certain."""
    return relation.probability >= 1


def _colour(arc: Arc, colours: Colours) -> QColor:
    return colours.good if is_given(arc.relation) else colours.accent


def _reach(arc: Arc) -> tuple[float, float]:
    middle, half = (arc.start + arc.end) / 2, max(abs(arc.end - arc.start), arc.width + 2) / 2
    return middle - half, middle + half
