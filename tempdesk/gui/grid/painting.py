"""Paints the grid's rows."""

from collections.abc import Iterable
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from tempdesk.analysis import SegmentAnalysis
from tempdesk.document import Span
from tempdesk.gui import fonts, labels, marks, theme
from tempdesk.gui.grid.layout import Columns, RowLayout, Side
from tempdesk.gui.session import Session
from tempdesk.gui.text import TextBlock

translate = QCoreApplication.translate
Marked = TypeVar("Marked", bound=Span)

HIGH_RISK = 0.5
_MIDDLE = Qt.AlignmentFlag.AlignVCenter


class RowPainter:
    """Draws with the painter's origin at the top left of a row."""

    def __init__(self, painter: QPainter, session: Session, columns: Columns) -> None:
        self._painter, self._session, self._columns = painter, session, columns
        self._colours = theme.colours()
        self._current = session.current()

    def header(self, height: int, by_risk: bool) -> None:
        painter, columns = self._painter, self._columns
        painter.fillRect(0, 0, columns.width + 40, height, self._colours.paper)
        painter.fillRect(0, height - 1, columns.width + 40, 1, self._colours.line)
        painter.setFont(fonts.scaled(0.9, bold=True))
        painter.setPen(self._colours.muted)
        painter.drawText(QRectF(0, 0, columns.number_right, height), _MIDDLE | Qt.AlignmentFlag.AlignRight, "#")
        painter.drawText(QRectF(columns.left[Side.CHINESE], 0, 200, height), _MIDDLE, translate("Grid", "Chinese"))
        if columns.bilingual:
            painter.drawText(QRectF(columns.left[Side.ENGLISH], 0, 200, height), _MIDDLE, translate("Grid", "English"))
            painter.setPen(self._colours.accent if by_risk else self._colours.muted)
            risk = translate("Grid", "Risk") + (" ↓" if by_risk else "")
            painter.drawText(QRectF(columns.risk.left(), 0, 200, height), _MIDDLE, risk)

    def heading(self, title: str) -> None:
        """The band above a text's first row."""
        painter, columns = self._painter, self._columns
        painter.fillRect(0, 0, columns.width, columns.heading_height, self._colours.window)
        painter.setFont(fonts.scaled(0.9, bold=True))
        painter.setPen(self._colours.muted)
        left = columns.left[Side.CHINESE]
        self._write(QRectF(left, 0, columns.width - left - 12, columns.heading_height), title)

    def row(self, row: int, layout: RowLayout, selected: bool, visible: tuple[float, float]) -> None:
        """`visible` gives the heights, within the row, between which painting shows."""
        painter, colours, width = self._painter, self._colours, self._columns.width
        if selected:
            painter.fillRect(0, 0, width, layout.height, colours.selection)
        if self._current and self._current.row == row:
            painter.fillRect(0, 0, 3, layout.height, colours.accent)
        painter.fillRect(0, layout.height - 1, width, 1, colours.line)
        self._gutter(row, layout)
        analysis = self._session.analyses.of(row)
        for side, block in layout.blocks.items():
            origin = self._columns.origin(side, block)
            top, bottom = visible[0] - origin.y(), visible[1] - origin.y()
            painter.translate(origin)
            if side is Side.ENGLISH:
                self._english(row, block, block.between(top, bottom))
            elif analysis and self._columns.look.analyse:
                self._chinese(analysis, block, block.between(top, bottom))
            if side is Side.CHINESE:
                self._corrections(row, block)
            self._focus(row, side, block)
            painter.setPen(colours.muted if layout.segment.locked else colours.text)
            block.draw(painter, colours, top, bottom)
            painter.translate(-origin)
        if self._columns.bilingual:
            self._risk(row, layout)

    def _chinese(self, analysis: SegmentAnalysis, block: TextBlock, shown: Span) -> None:
        painter, font = self._painter, self._columns.tag_font
        for indicator in _within(analysis.chinese.indicators, shown):
            marks.indicator(painter, block.rects(indicator), indicator.role, self._colours)
        painter.setFont(font)
        previous = QRectF()
        for verb in _within(analysis.verbs, shown):
            rects, text = block.rects(verb), marks.tag_text(verb)
            marks.underline(painter, rects, theme.tint(self._colours.of_tense(verb.form.tense), 0.3))
            on_its_line = rects[0].top() - previous.bottom() < block.pitch / 2 and not previous.isNull()
            previous = marks.tag_rect(text, font, rects[0], previous.right() + 2 if on_its_line else -12)
            marks.tag(painter, previous, text, verb.form.tense and verb.tense, marks.is_unsure(verb), self._colours)

    def _corrections(self, row: int, block: TextBlock) -> None:
        made = self._session.job.decisions(row).corrections
        for span in {each.span for each in (*made.words, *made.verbs, *made.indicators, *made.links)}:
            marks.edited(self._painter, block.rects(span), self._colours)

    def _english(self, row: int, block: TextBlock, shown: Span) -> None:
        if self._columns.look.analyse:
            for phrase in _within(self._session.phrases(row), shown):
                if phrase.form.tense:
                    colour = theme.tint(self._colours.of_tense(phrase.form.tense), 0.45)
                    marks.underline(self._painter, block.rects(phrase), colour)
        for new in self._session.job.revision(row).new_spans:
            marks.edited(self._painter, block.rects(new), self._colours)
        for finding in _within(self._session.findings.of(row), shown):
            marks.finding(self._painter, block.rects(finding), self._colours)

    def _focus(self, row: int, side: Side, block: TextBlock) -> None:
        current = self._current
        if current and current.row == row:
            span = current.verb if side is Side.CHINESE else current.finding or current.phrase
            marks.focus(self._painter, block.rects(span) if span else (), self._colours)

    def _gutter(self, row: int, layout: RowLayout) -> None:
        painter, colours, columns = self._painter, self._colours, self._columns
        decisions, middle = self._session.job.decisions(row), self._first_line_middle()
        painter.setFont(columns.small_font)
        painter.setPen(colours.muted)
        number = QRectF(6, middle - 10, columns.number_right - 6, 20)
        self._write(number, layout.segment.number or layout.segment.id, Qt.AlignmentFlag.AlignRight)
        centre = QPointF(columns.number_right + 15, middle)
        if row in self._session.findings.open:
            marks.fill(painter, [QRectF(centre.x() - 4, middle - 3.5, 8, 8)], colours.fault, 4)
        elif decisions.confirmed:
            self._icon("check", colours.good, centre)
        elif layout.segment.locked:
            self._icon("lock", colours.muted, centre)
        elif decisions.english is not None:
            self._icon("edit", colours.muted, centre)
        if decisions.comment:
            self._icon("comment", colours.accent, centre + QPointF(0, 15))

    def _risk(self, row: int, layout: RowLayout) -> None:
        painter, colours, column = self._painter, self._colours, self._columns.risk
        middle, summary = self._first_line_middle(), self._session.analyses.summaries[row]
        note = " ".join(filter(None, (layout.segment.origin.upper(), layout.segment.status)))
        if summary and layout.segment.en:
            alarming = summary.risk >= HIGH_RISK and row in self._session.findings.open
            bar = QRectF(column.left(), middle - (8 if note else 1.5), column.width(), 4)
            marks.meter(painter, bar, summary.risk, colours.fault if alarming else colours.muted, colours)
        painter.setFont(fonts.scaled(0.78))
        painter.setPen(colours.muted)
        self._write(QRectF(column.left(), middle - 3, column.width() + 10, 16), note)

    def _first_line_middle(self) -> float:
        return self._columns.padding + self._columns.baseline - 0.33 * self._columns.em

    def _icon(self, name: str, colour: QColor, centre: QPointF) -> None:
        theme.icon(name, colour).paint(self._painter, round(centre.x()) - 7, round(centre.y()) - 7, 15, 15)

    def _write(self, rect: QRectF, text: str, align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft) -> None:
        mode = Qt.TextElideMode.ElideLeft if align == Qt.AlignmentFlag.AlignRight else Qt.TextElideMode.ElideRight
        shown = self._painter.fontMetrics().elidedText(text, mode, round(rect.width()) + 2)
        self._painter.drawText(rect, _MIDDLE | align | Qt.TextFlag.TextSingleLine, shown)


def explain_at(session: Session, row: int, side: Side, character: Span) -> list[str]:
    """What the marks on a character mean, for its tooltip."""
    if side is Side.ENGLISH:
        reasons = [labels.reason(finding) for finding in _within(session.findings.of(row), character)]
        return reasons or [labels.label(phrase.form) for phrase in _within(session.phrases(row), character)]
    analysis = session.analyses.of(row)
    if analysis is None:
        return []
    text = session.job.segments[row].zh
    return [
        *(
            f"{mark.of(text)}  {mark.gloss} · {labels.label(mark.category)} · {labels.label(mark.role)}"
            for mark in _within(analysis.chinese.indicators, character)
        ),
        *(
            f"{verb.of(text)}  {labels.label(verb.form)} · {labels.label(verb.tense)} {labels.percent(verb.confidence)}"
            for verb in _within(analysis.verbs, character)
        ),
    ]


def _within(spans: Iterable[Marked], shown: Span) -> list[Marked]:
    return [span for span in spans if span.overlaps(shown)]
