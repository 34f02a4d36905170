"""Wrapped text that knows where its spans lie. The one place where code points meet Qt's UTF-16 units."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import cast

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QTextCharFormat, QTextLayout, QTextLine, QTextOption

from tempdesk.document import Span, Tag
from tempdesk.gui import fonts
from tempdesk.gui.theme import Colours, tint
from tempdesk.gui.widgets import unbroken

LONGEST_CHIP = 12  # characters
_LINE_BREAKS = str.maketrans({"\n": "\u2028", "\r": "\u200b", "\t": " "})


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def code_points(text: str, units: int) -> int:
    """How many characters of `text` its first UTF-16 units hold."""
    return len(text.encode("utf-16-le", "surrogatepass")[: 2 * units].decode("utf-16-le", "surrogatepass"))


class TextBlock:
    """Lines are `pitch` apart, with their baseline at `baseline`: room around them is free for marks."""

    def __init__(
        self, text: str, font: QFont, width: float, pitch: float, baseline: float, tags: Sequence[Tag] = ()
    ) -> None:
        self.text, self.pitch, self.baseline = text, pitch, baseline
        self._em = fonts.em(font)
        shown, self._chips = self._with_chips(tags)
        self._layout = QTextLayout(shown.translate(_LINE_BREAKS), font)
        self._layout.setCacheEnabled(True)
        self._layout.setFormats([_chip_format(start, end, font) for start, end in self._chips])
        self._lines = self._break_lines(width)
        self._line_starts = [line.textStart() for line in self._lines]
        self.height = len(self._lines) * pitch
        self.width = max(line.naturalTextWidth() for line in self._lines)

    def rects(self, span: Span) -> list[QRectF]:
        """A span's box on each of its lines."""
        if not 0 <= span.start < span.end <= len(self.text):
            return []
        return self._rects(self._starts[span.start], self._ends[span.end - 1])

    def offset_at(self, point: QPointF) -> int | None:
        """The character under a point, or under the mark above it."""
        index = int(point.y() // self.pitch)
        if not (0 <= index < len(self._lines) and 0 <= point.x() <= self._lines[index].naturalTextWidth()):
            return None
        unit = self._lines[index].xToCursor(point.x(), QTextLine.CursorPosition.CursorOnCharacter)
        return max(bisect_right(self._starts, unit) - 1, 0)

    def between(self, top: float, bottom: float) -> Span:
        """The text on the lines between two heights."""
        lines = self._lines_between(top, bottom)
        if not lines:
            return Span(0, 0)
        end = lines[-1].textStart() + lines[-1].textLength()
        return Span(bisect_right(self._ends, lines[0].textStart()), bisect_right(self._ends, end))

    def draw(self, painter: QPainter, colours: Colours, top: float = 0, bottom: float | None = None) -> None:
        """In the painter's pen."""
        pen = painter.pen()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(tint(colours.muted, 0.2))
        for start, end in self._chips:
            for rect in self._rects(start, end):
                painter.drawRoundedRect(rect.adjusted(1, 3, -1, -1), 4, 4)
        painter.setPen(pen)
        for line in self._lines_between(top, self.height if bottom is None else bottom):
            line.draw(painter, QPointF())

    def _with_chips(self, tags: Sequence[Tag]) -> tuple[str, list[tuple[int, int]]]:
        """The text as shown, and the units that each chip takes. Notes where each character starts and ends."""
        self._starts: Sequence[int] = range(len(self.text))
        self._ends: Sequence[int] = range(1, len(self.text) + 1)
        if not tags and utf16_length(self.text) == len(self.text):
            return self.text, []
        characters = [((offset, 1), character) for offset, character in enumerate(self.text)]
        chips = [((tag.offset, 0), _chip_text(tag.label)) for tag in tags]
        pieces = sorted(characters + chips, key=lambda piece: piece[0])
        edges = [0, *accumulate(utf16_length(text) for _, text in pieces)]
        placed = [(is_text, edges[index], edges[index + 1]) for index, ((_, is_text), _) in enumerate(pieces)]
        self._starts = [start for is_text, start, _ in placed if is_text]
        self._ends = [end for is_text, _, end in placed if is_text]
        return "".join(text for _, text in pieces), [(start, end) for is_text, start, end in placed if not is_text]

    def _break_lines(self, width: float) -> list[QTextLine]:
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setTextDirection(Qt.LayoutDirection.LeftToRight)
        self._layout.setTextOption(option)
        lines: list[QTextLine] = []
        self._layout.beginLayout()
        while (line := self._layout.createLine()).isValid():
            line.setLineWidth(max(width, 4 * self._em))
            line.setPosition(QPointF(0, len(lines) * self.pitch + self.baseline - line.ascent()))
            lines.append(line)
        self._layout.endLayout()
        return lines

    def _lines_between(self, top: float, bottom: float) -> list[QTextLine]:
        return self._lines[max(int(top // self.pitch), 0) : max(int(bottom // self.pitch) + 1, 0)]

    def _rects(self, start: int, end: int) -> list[QRectF]:
        rects = []
        for index in range(bisect_right(self._line_starts, start) - 1, bisect_right(self._line_starts, end - 1)):
            line = self._lines[index]
            left = _x(line, max(start, line.textStart()))
            right = min(_x(line, min(end, line.textStart() + line.textLength())), line.naturalTextWidth())
            top = index * self.pitch + self.baseline - self._em * 1.02
            rects.append(QRectF(left, top, right - left, self._em * 1.32))
        return rects


def _x(line: QTextLine, unit: int) -> float:
    return cast(tuple[float, int], line.cursorToX(unit))[0]


def _chip_text(label: str) -> str:
    """Padded, and joined so that it stays on one line."""
    short = label if len(label) <= LONGEST_CHIP else label[: LONGEST_CHIP - 1] + "…"
    return unbroken(f"  {short}  ")


def _chip_format(start: int, end: int, font: QFont) -> QTextLayout.FormatRange:
    style = QTextCharFormat()
    style.setFontPointSize(font.pointSizeF() * 0.72)
    chip = QTextLayout.FormatRange()
    chip.start, chip.length, chip.format = start, end - start, style
    return chip
