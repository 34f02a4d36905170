"""A segment word by word, with its glosses in tiers under each word."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter

from tempdesk.analysis import Role, Tense
from tempdesk.document import Span
from tempdesk.gui import fonts, marks
from tempdesk.gui.theme import Colours, tint
from tempdesk.gui.workbench import drawing
from tempdesk.gui.workbench.canvas import Diagram, is_exposed
from tempdesk.gui.workbench.glosses import Gloss, Tier, tier_names

translate = QCoreApplication.translate

MARGIN, GAP, PADDING = 12, 7, 4
WIDEST = 190  # of a column
HANG = 34  # the room for punctuation at the end of a line
GRIP = 6  # pixels on either side of a boundary that point at it


class Recut(NamedTuple):
    """A boundary to make or to take away."""

    offset: int
    words: tuple[Span, ...]  # as they would be


class Interlinear(Diagram):
    """Its parts are glosses and, while `cutting`, recuts. `pair` are spans to number."""

    def __init__(
        self,
        text: str,
        glosses: Iterable[Gloss],
        width: float,
        cutting: bool = False,
        pair: Sequence[Span] = (),
        zoom: float = 1.0,
    ) -> None:
        self._text, self._cutting, self._pair = text, cutting, pair
        self._large, self._small, self._names = fonts.chinese(1.4 * zoom, text), fonts.scaled(0.85 * zoom), tier_names()
        self._italic = QFont(self._small)
        self._italic.setItalic(True)
        self._pitch = round(QFontMetricsF(self._small).height()) + 2
        self._indent = MARGIN + drawing.width_of(self._small, *self._names.values()) + 10
        self._rects: dict[Gloss, QRectF] = {}
        self._captions: list[tuple[Tier, QRectF]] = []
        self._recuts: dict[Recut, QRectF] = {}
        self.size = QSizeF(0, 0)
        columns = _columns(list(glosses))
        self.stops: list[Gloss] = [column[Tier.WORD] for column in columns]
        line: list[tuple[dict[Tier, Gloss], float, float]] = []
        left = self._indent
        for column in columns:
            wide = min(max(self._share(gloss, column[Tier.WORD]) for gloss in column.values()), WIDEST)
            hanging = 0 if column[Tier.WORD].text.isalnum() else HANG  # no line should start with a stop
            if line and left + wide > width - MARGIN - HANG + hanging:
                self._set_line(line)
                line, left = [], self._indent
            line.append((column, left, wide))
            left += wide + GAP
        self._set_line(line)

    def paint(self, painter: QPainter, colours: Colours, selected: object = None, hovered: object = None) -> None:
        for tier, rect in self._captions:
            if tier is not Tier.WORD:
                drawing.write(painter, rect, self._names[tier], self._small, colours.muted)
            elif rect.top() > MARGIN:
                y = rect.top() - 9.5
                drawing.line(painter, QPointF(MARGIN, y), QPointF(self.size.width() - MARGIN, y), colours.line)
        for gloss, rect in self._rects.items():
            if is_exposed(painter, rect.adjusted(-9, -9, 9, 9)):
                self._paint_gloss(painter, colours, gloss, rect, gloss == hovered)
        if isinstance(selected, Gloss) and selected in self._rects:
            marks.focus(painter, [self._rects[selected].adjusted(1, 0, -1, -2)], colours)
        for number, span in enumerate(self._pair, 1):
            if word := self.word_at(span):
                corner = self._rects[word].topLeft() + QPointF(1, 1)
                marks.focus(painter, [self._rects[word].adjusted(1, 0, -1, -2)], colours)
                drawing.dot(painter, corner, colours.accent, 7)
                badge = QRectF(corner.x() - 7, corner.y() - 7, 14, 14)
                drawing.write(
                    painter, badge, "AB"[number - 1], fonts.scaled(0.72, True), colours.on_accent, drawing.CENTRE
                )
        for x, grip in ((grip.center().x(), grip) for recut, grip in self._recuts.items() if len(recut.words) > 1):
            drawing.line(
                painter, QPointF(x, grip.top()), QPointF(x, grip.bottom()), colours.accent, Qt.PenStyle.DotLine
            )
        if isinstance(hovered, Recut):
            grip = self._recuts[hovered]
            if len(hovered.words) == 1:
                marks.fill(painter, [grip], tint(colours.accent, 0.35))
            else:
                marks.fill(
                    painter, [QRectF(grip.center().x() - 1, grip.top() - 3, 2, grip.height() + 6)], colours.accent, 1
                )

    def word_at(self, span: Span) -> Gloss | None:
        return next((word for word in self.stops if word.span.overlaps(span)), None)

    def part_at(self, point: QPointF) -> object:
        return next(
            (part for part, rect in (*self._recuts.items(), *self._rects.items()) if rect.contains(point)), None
        )

    def rect_of(self, part: object) -> QRectF:
        return self._rects.get(part, QRectF()) if isinstance(part, Gloss) else QRectF()

    def room_of(self, part: object) -> QRectF:
        """The whole line, with all its tiers."""
        rect = self.rect_of(part)
        tops = [caption.top() for tier, caption in self._captions if tier is Tier.WORD]
        line = bisect_right(tops, rect.top())
        top, bottom = tops[line - 1], [*tops, self.size.height()][line]
        return QRectF(rect.left(), top - 9, rect.width(), bottom - top)

    def describe(self, part: object, selected: object) -> list[str]:
        if isinstance(part, Recut):
            words = [word.of(self._text) for word in part.words]
            join, split = translate("Glosses", "Click to join: {0}"), translate("Glosses", "Click to split: {0} | {1}")
            return [(join if len(words) == 1 else split).format(*words)]
        assert isinstance(part, Gloss)
        parts = [gloss for gloss in self._rects if gloss.span == part.span] if part.tier is Tier.WORD else [part]
        return [
            " · ".join(filter(None, (gloss.text, gloss.note, translate("Glosses", "your correction") * gloss.yours)))
            for gloss in parts
        ]

    def _font(self, tier: Tier) -> QFont:
        return self._large if tier is Tier.WORD else self._italic if tier is Tier.ENGLISH else self._small

    def _width(self, gloss: Gloss) -> float:
        return drawing.width_of(self._font(gloss.tier), gloss.text) + 2 * PADDING

    def _share(self, gloss: Gloss, word: Gloss) -> float:
        """The width that a gloss needs under its first word, where it may run on under more."""
        rest = self._text[word.span.end : gloss.span.end]
        return self._width(gloss) - (drawing.width_of(self._large, rest) + 2 * PADDING + GAP if rest else 0)

    def _set_line(self, line: Sequence[tuple[dict[Tier, Gloss], float, float]]) -> None:
        top = self.size.height() + 12
        for tier in (tier for tier in Tier if any(tier in column for column, _, _ in line)):
            height = QFontMetricsF(self._large).height() if tier is Tier.WORD else self._pitch - 2
            self._captions.append((tier, QRectF(MARGIN, top, self._indent - MARGIN, height)))
            for gloss in (column[tier] for column, _, _ in line if tier in column):
                over = [(left, left + wide) for other, left, wide in line if other[Tier.WORD].span.overlaps(gloss.span)]
                left, right = over[0][0], over[-1][1]
                own = (
                    right - left
                    if tier is Tier.WORD or (gloss.ink and len(over) > 1)
                    else min(self._width(gloss), right - left)
                )
                self._rects[gloss] = QRectF((left + right - own) / 2, top, own, height)
            top += height + 2 + 3 * (tier is Tier.WORD)
        right = line[-1][1] + line[-1][2] if line else 0
        self.size = QSizeF(max(self.size.width(), right + MARGIN), top + 5)
        if self._cutting:
            self._add_recuts([column[Tier.WORD] for column, _, _ in line])

    def _add_recuts(self, words: Sequence[Gloss]) -> None:
        for word, following in zip(words, [*words[1:], None], strict=True):
            span, rect = word.span, self._rects[word]
            if following and following.span.start == span.end:
                join = Recut(span.end, (Span(span.start, following.span.end),))
                self._recuts[join] = QRectF(rect.right() - PADDING, rect.top(), GAP + 2 * PADDING, rect.height())
            left = rect.center().x() - drawing.width_of(self._large, word.text) / 2
            for cut in range(span.start + 1, span.end) if self._width(word) <= WIDEST else ():
                x = left + drawing.width_of(self._large, word.text[: cut - span.start])
                split = Recut(cut, (Span(span.start, cut), Span(cut, span.end)))
                self._recuts[split] = QRectF(x - GRIP, rect.top(), 2 * GRIP, rect.height())

    def _paint_gloss(self, painter: QPainter, colours: Colours, gloss: Gloss, rect: QRectF, hovered: bool) -> None:
        colour = colours.muted if gloss.tier in (Tier.PART_OF_SPEECH, Tier.ASPECT) else colours.text
        if hovered:
            marks.fill(painter, [rect], colours.hover, 4)
        if gloss.yours:
            marks.edited(painter, [rect], colours)
        elif isinstance(gloss.ink, Role):
            marks.indicator(painter, [rect], gloss.ink, colours)
        elif isinstance(gloss.ink, Tense):
            colour = colours.of_tense(gloss.ink)
            marks.fill(painter, [rect], tint(colour, 0.13), rect.height() / 2)
        elif gloss.tier is Tier.WORD and gloss.text.isalnum():
            marks.fill(painter, [rect], tint(colours.muted, 0.08), 4)
        drawing.write(painter, rect.adjusted(2, 0, -2, 0), gloss.text, self._font(gloss.tier), colour, drawing.CENTRE)


def _columns(glosses: Sequence[Gloss]) -> list[dict[Tier, Gloss]]:
    """Each gloss stands under the word that it starts in."""
    starts = [gloss.span.start for gloss in glosses if gloss.tier is Tier.WORD]
    columns: list[dict[Tier, Gloss]] = [{} for _ in starts]
    for gloss in sorted(glosses, key=lambda gloss: gloss.tier is not Tier.WORD):
        column = columns[max(bisect_right(starts, gloss.span.start) - 1, 0)]
        if gloss.tier is Tier.WORD or column[Tier.WORD].span.overlaps(gloss.span):
            column[gloss.tier] = gloss
    return columns
