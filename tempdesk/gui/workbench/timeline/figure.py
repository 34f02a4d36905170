"""The timeline: the text reads downwards, time runs across, and the links stand at the right."""

from itertools import accumulate, groupby

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPainterPath, QPen

from tempdesk.gui import fonts, labels, marks
from tempdesk.gui.theme import Colours, tint
from tempdesk.gui.workbench import drawing
from tempdesk.gui.workbench.canvas import Diagram, is_exposed
from tempdesk.gui.workbench.drawing import CENTRE, RIGHT
from tempdesk.gui.workbench.timeline import key
from tempdesk.gui.workbench.timeline.chart import Chart, Entry
from tempdesk.relations.timeline import Link, Source

translate = QCoreApplication.translate

MARGIN, GAP = 12, 14
LEAST_TRACK, WIDEST_STEP = 220, 90
MOST_LEVELS = 3  # columns of links; an inferred link that would need another is not drawn
HOOK = 13  # how far a link stands out from its ends
LEEWAY = 18  # the length of the whisker at an open end


class TimelineFigure(Diagram):
    """Its parts are the chart's entries and links."""

    def __init__(self, chart: Chart, width: float, inferred: bool = True, with_key: bool = False) -> None:
        self.chart, entries = chart, chart.entries
        self.stops = entries
        self._font = fonts.chinese(1.08, "".join(entry.words[1] for entry in entries))
        self._bold, self._small, self._italic = QFont(self._font), fonts.scaled(0.85), fonts.scaled(0.95)
        self._bold.setBold(True)
        self._italic.setItalic(True)
        self._em, self._pitch = drawing.width_of(self._font, "\u2003"), round(QFontMetricsF(self._small).height()) + 9
        self._top = self._pitch + 2
        self._levels = _levels([link for link in chart.links if inferred or link.source is not Source.INFERRED])
        level_widths = [
            drawing.width_of(self._small, *(_caption(link) for link, own in self._levels.items() if own == level))
            + HOOK
            + 18
            for level in range(max(self._levels.values(), default=-1) + 1)
        ]
        context = (7 if width > 850 else 4) * self._em
        widths = [
            min(drawing.width_of(self._small, *(entry.segment for entry in entries)), 60) + GAP,
            min(max(len(entry.words[0]) for entry in entries) * self._em, context),
            min(max(len(entry.words[1] + entry.words[2]) for entry in entries) * self._em, context + self._em) + GAP,
            min(drawing.width_of(self._italic, *(entry.english for entry in entries)), 130) + GAP,
        ]
        widths.append(max(width - 2 * MARGIN - sum(widths) - sum(level_widths) - GAP, LEAST_TRACK))
        _, self._text, self._verb, self._english, self._track, self._track_end = accumulate(widths, initial=MARGIN)
        self._level_edges = list(accumulate(level_widths, initial=self._track_end + GAP))
        self._lengths: dict[int, float] = {}
        for entry in entries:
            self._lengths[entry.mark.strand] = max(self._lengths.get(entry.mark.strand, 1), entry.mark.end)
        self._bottom, width = self._top + len(entries) * self._pitch + 8, self._level_edges[-1] + MARGIN
        self._key = key.Key(with_tenses=True) if with_key else None
        width = max(width, self._key.size.width() + MARGIN if self._key else 0)
        self.size = QSizeF(width, self._bottom + (self._key.size.height() + 14 if self._key else 0))

    def paint(self, painter: QPainter, colours: Colours, selected: object = None, hovered: object = None) -> None:
        self._paint_header(painter, colours)
        for part, colour in ((hovered, tint(colours.hover, 0.5)), (selected, colours.selection)):
            for entry in self.chart.ends_of(part) if isinstance(part, Link) else filter(None, [part]):
                painter.fillRect(self.rect_of(entry), colour)
        self._paint_strands(painter, colours)
        for entry in self.chart.entries:
            if is_exposed(painter, self.rect_of(entry)):
                self._paint_words(painter, colours, entry)
                self._paint_mark(painter, colours, entry)
        links = [link for link in self._levels if is_exposed(painter, self._reach(link))]
        for link in (link for link in links if self._levels[link]):
            for y in (self._y(link.first), self._y(link.second)):
                left, right = self._level_edges[0] + HOOK + 3, self._level_edges[self._levels[link]]
                drawing.line(painter, QPointF(left, y), QPointF(right, y), colours.line)
        pointed = hovered if isinstance(hovered, Link) else selected
        grounds = (*pointed.premises, *pointed.contradicts) if isinstance(pointed, Link) else ()
        for link in links:
            self._paint_link(painter, colours, link)
            lit = link in (selected, hovered, *(self.chart.links[number] for number in grounds))
            self._paint_caption(painter, colours, link, lit)
        if self._key:
            self._rule(painter, colours, self._bottom)
            painter.translate(MARGIN, self._bottom + 6)
            self._key.paint(painter, colours)

    def part_at(self, point: QPointF) -> object:
        if point.x() > self._track_end:
            return next((link for link in self._levels if self.rect_of(link).contains(point)), None)
        number = int((point.y() - self._top) // self._pitch)
        return self.chart.entries[number] if 0 <= number < len(self.chart.entries) else None

    def rect_of(self, part: object) -> QRectF:
        if isinstance(part, Entry):
            return QRectF(0, self._top + part.number * self._pitch, self._track_end + GAP / 2, self._pitch)
        if isinstance(part, Link) and part in self._levels:
            left, middle = self._level_edges[self._levels[part]] + HOOK + 1, self._y((part.first + part.second) / 2)
            width, height = drawing.width_of(self._small, _caption(part)) + 10, self._pitch - 8
            return QRectF(left, middle - height / 2, width, height)
        return QRectF()

    def describe(self, part: object, selected: object) -> list[str]:
        if isinstance(part, Link):
            return _explain(self.chart, part)
        assert isinstance(part, Entry)
        lines = [f"{part.words[1]}  {labels.label(part.verb.event_class)} · {labels.label(part.verb.form)}"]
        if not part.placed:
            lines.append(translate("Timeline", "No sure relation places this event."))
        elif isinstance(selected, Entry) and selected != part and selected in self.stops:
            relations = self.chart.between(part, selected)
            if len(relations) == 1:
                lines.append(labels.meaning(relations[0], part.words[1], selected.words[1]))
            elif part.mark.strand != selected.mark.strand:
                lines.append(translate("Timeline", "No sure relation connects it with {0}.").format(selected.words[1]))
            else:
                text = translate("Timeline", "Its relation to {0} is open: {1}.")
                lines.append(text.format(selected.words[1], ", ".join(map(labels.label, relations))))
        return lines

    def _y(self, number: float) -> float:
        return self._top + (number + 0.5) * self._pitch

    def _reach(self, link: Link) -> QRectF:
        rows = self.rect_of(self.chart.entries[link.first]) | self.rect_of(self.chart.entries[link.second])
        return QRectF(self._track_end, rows.top(), self.size.width(), rows.height())

    def _rule(self, painter: QPainter, colours: Colours, y: float) -> None:
        drawing.line(painter, QPointF(MARGIN, y - 0.5), QPointF(self.size.width() - MARGIN, y - 0.5), colours.border)

    def _paint_header(self, painter: QPainter, colours: Colours) -> None:
        font, time = fonts.scaled(0.85, bold=True), translate("Timeline", "Time")
        events = translate("Timeline", "Event")
        if self.chart.left_out:
            events = translate("Timeline", "Nearest {0} events").format(len(self.chart.entries))
        for left, right, text in (
            (self._verb, self._english, events),
            (self._english, self._track, translate("Timeline", "English") * any(e.english for e in self.chart.entries)),
            (self._track, self._track_end, time),
            (
                self._level_edges[0],
                self._level_edges[-1] + MARGIN,
                translate("Timeline", "Relation") * bool(self._levels),
            ),
        ):
            drawing.write(painter, QRectF(left, 2, right - left, self._pitch - 2), text, font, colours.muted)
        start = self._track + drawing.width_of(font, time) + 8
        drawing.axis(painter, start, self._track_end, self._pitch // 2 + 1.5, colours.muted)
        self._rule(painter, colours, self._pitch)

    def _paint_strands(self, painter: QPainter, colours: Colours) -> None:
        """Each band has a time of its own. One that other events interrupt keeps its letter."""
        letters: dict[int, str] = {}
        for strand, members in groupby(self.chart.entries, lambda entry: entry.mark.strand):
            first, *rest = members
            if first.placed:
                letter = letters.setdefault(strand, chr(ord("a") + len(letters) % 26) + "′" * (len(letters) // 26))
                top, width = self.rect_of(first).top(), self._track_end - self._track
                band = QRectF(self._track, top + 2, width, (len(rest) + 1) * self._pitch - 4)
                marks.fill(painter, [band], tint(colours.muted, 0.09), 5)
                corner = QRectF(band.right() - 30, top, 23, self._pitch)
                drawing.write(painter, corner, letter, self._italic, colours.muted, RIGHT)

    def _paint_words(self, painter: QPainter, colours: Colours, entry: Entry) -> None:
        top, (before, verb, after) = self.rect_of(entry).top(), entry.words

        def cell(left: float, right: float) -> QRectF:
            return QRectF(left, top, right - left, self._pitch)

        verb_end = min(self._verb + drawing.width_of(self._bold, verb), self._english - GAP)
        drawing.write(painter, cell(MARGIN, self._text - GAP), entry.segment, self._small, colours.muted, RIGHT)
        drawing.write(painter, cell(self._text, self._verb), before, self._font, colours.muted, RIGHT)
        drawing.write(painter, cell(self._verb, verb_end), verb, self._bold, colours.text)
        drawing.write(painter, cell(verb_end, self._english - GAP), after, self._font, colours.muted)
        drawing.write(painter, cell(self._english, self._track - GAP), entry.english, self._italic, colours.text)

    def _paint_mark(self, painter: QPainter, colours: Colours, entry: Entry) -> None:
        mark, y, colour = entry.mark, self._y(entry.number), colours.of_tense(entry.verb.form.tense)
        start, end = self._track + LEEWAY + 10, self._track_end - LEEWAY - 22
        if entry.placed:
            step = min((end - start) / self._lengths[mark.strand], WIDEST_STEP)
            left, right = start + mark.start * step, start + mark.end * step
            limits = left - LEEWAY * entry.open_ends[0], right + LEEWAY * entry.open_ends[1]
        else:
            half = 0 if mark.start == mark.end else 22
            left, right = (start + end) / 2 - half, (start + end) / 2 + half
            limits, colour = (self._track + 4, self._track_end - 4), tint(colour, 0.5)
        radius = 5 * (left == right)
        for edge, limit, outwards in ((left, limits[0], -1), (right, limits[1], 1)):
            if limit != edge:
                key.paint_leeway(painter, edge + outwards * radius, limit, y, tint(colour, 0.55))
        key.paint_event(painter, left, right, y, colour)

    def _paint_link(self, painter: QPainter, colours: Colours, link: Link) -> None:
        stroke = key.stroke_of(link.source, bool(link.contradicts), colours)
        left = self._level_edges[self._levels[link]]
        start, end, x = self._y(link.first) + 2, self._y(link.second) - 2, left + HOOK
        path = QPainterPath(QPointF(left, start))
        path.quadTo(x, start, x, start + 10)
        path.lineTo(x, end - 9)
        path.quadTo(x, end, left + 4, end)
        painter.strokePath(path, QPen(stroke.colour, stroke.width, stroke.style, Qt.PenCapStyle.FlatCap))
        drawing.arrowhead(painter, QPointF(left - 1, end), stroke.colour, -1)

    def _paint_caption(self, painter: QPainter, colours: Colours, link: Link, lit: bool) -> None:
        rect, colour = self.rect_of(link), key.stroke_of(link.source, bool(link.contradicts), colours).colour
        marks.fill(painter, [rect.adjusted(1, 1, 0, -1)], tint(colour, 1) if lit else colours.paper, rect.height() / 2)
        font = QFont(self._small)
        font.setItalic(link.source is Source.INFERRED)
        drawing.write(painter, rect, _caption(link), font, colours.paper if lit else tint(colour, 1), CENTRE)


def statement(chart: Chart, link: Link) -> str:
    return labels.meaning(link.type, *(entry.words[1] for entry in chart.ends_of(link)))


def _explain(chart: Chart, link: Link) -> list[str]:
    chance = "" if link.source is Source.GIVEN else f", {labels.percent(link.probability)}"
    lines = [f"{statement(chart, link)} ({key.name_of(link.source)}{chance})"]
    if grounds := link.contradicts or link.premises:
        lines.append(
            translate("Timeline", "Left out of the order, since it contradicts:")
            if link.contradicts
            else translate("Timeline", "It follows from:")
        )
        lines += (f"• {statement(chart, chart.links[number])}" for number in grounds)
    return lines


def _caption(link: Link) -> str:
    return "× " * bool(link.contradicts) + labels.label(link.type) + "?" * (link.source is Source.UNSURE)


def _levels(links: list[Link]) -> dict[Link, int]:
    """Short links stand near the rows, and inferred ones outside the others."""
    levels: dict[Link, int] = {}
    taken: list[set[int]] = []  # for each level, the gaps between rows that its links pass
    for link in sorted(links, key=lambda link: (link.source is Source.INFERRED, abs(link.second - link.first))):
        gaps = set(range(min(link[:2]), max(link[:2])))
        level = next((n for n, used in enumerate(taken) if not used & gaps), len(taken))
        if level < MOST_LEVELS or link.source is not Source.INFERRED:
            levels[link], taken[level : level + 1] = level, [gaps.union(*taken[level : level + 1])]
    return levels
