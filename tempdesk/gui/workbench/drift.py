"""A strip beside the grid with the tenses of the whole job, Chinese beside English."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap, QResizeEvent
from PySide6.QtWidgets import QToolTip, QWidget

from tempdesk.analysis import Tense
from tempdesk.gui import fonts, labels, theme, widgets
from tempdesk.gui.workbench import drawing

if TYPE_CHECKING:
    from tempdesk.gui.window import MainWindow

LANE, GAP, MARGIN, HEADER = 15, 8, 6, 26
LEAST_BAND = 3  # pixels; in a long job, several segments share a band
REDRAW_MS = 400

Counts = tuple[int, ...]  # in the order of Tense


class DriftStrip(QWidget):
    """Each band is divided among past, present and future, from the left. A mark between the lanes says they differ."""

    def __init__(self, window: "MainWindow") -> None:
        super().__init__()
        self._session, self._grid = window.session, window.grid
        self._counts: list[list[bytearray]] = []  # [Chinese or English][tense][row]
        self._picture: QPixmap | None = None
        self._redraw = widgets.soon(self, self._discard_picture, REDRAW_MS)
        self.setAccessibleName(self.tr("Tenses through the whole document"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._session.reset.connect(self._reset)
        self._session.analysed.connect(self._count)
        self._grid.scrolled.connect(self.update)
        self._reset()

    def bands(self) -> list[range]:
        rows = len(self._session.job.segments)
        count = max(min(rows, int(self._track().height()) // LEAST_BAND), 1)
        return [range(rows * band // count, rows * (band + 1) // count) for band in range(count)]

    def tenses(self, rows: range) -> list[Counts]:
        """For the Chinese, and for the English if the job has any."""
        return [tuple(sum(counts[rows.start : rows.stop]) for counts in side) for side in self._counts]

    def drifts(self, rows: range) -> bool:
        return _differ(self.tenses(rows))

    def paintEvent(self, event: QPaintEvent) -> None:
        self._picture = self._picture or self._draw()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
            if seen := self._grid.rows_in_view:
                top, bottom = self._y(min(seen)), self._y(max(seen) + 1)
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(theme.colours().text, 1))
                painter.drawRoundedRect(QRectF(2.5, top - 1.5, self.width() - 5, max(bottom - top, 2) + 2), 3, 3)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._picture = None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if rows := self._band_at(event.position().y()):
            self._session.go_to(rows[len(rows) // 2])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip:
            hover = cast(QHelpEvent, event)
            QToolTip.showText(hover.globalPos(), widgets.tip(*self._describe(hover.y())), self)
            return True
        if event.type() == QEvent.Type.PaletteChange:
            self._picture = None
        return super().event(event)

    def _reset(self) -> None:
        job, sides = self._session.job, 1 + self._session.job.has_english
        self._counts = [[bytearray(len(job.segments)) for _ in Tense] for _ in range(sides)]
        self.setFixedWidth(2 * MARGIN + sides * (LANE + GAP) - GAP)
        if self._session.analyses.done:
            self._count(range(len(job.segments)))
        self._discard_picture()

    def _count(self, rows: Iterable[int]) -> None:
        summaries, tenses = self._session.analyses.summaries, list(Tense)
        for row in rows:
            if summary := summaries[row]:
                for side, found in zip(self._counts, (summary.tenses, summary.english_tenses), strict=False):
                    for counts, tense in zip(side, tenses, strict=True):
                        counts[row] = min(found.count(tense), 255)
        self._redraw()

    def _discard_picture(self) -> None:
        self._picture = None
        self.update()

    def _track(self) -> QRectF:
        return QRectF(MARGIN, HEADER + 4, self.width() - 2 * MARGIN, max(self.height() - HEADER - 10, 1))

    def _y(self, row: int) -> int:
        return round(self._track().top() + self._track().height() * row / max(len(self._session.job.segments), 1))

    def _band_at(self, y: float) -> range:
        bands, track = self.bands(), self._track()
        return bands[min(max(int((y - track.top()) / track.height() * len(bands)), 0), len(bands) - 1)]

    def _draw(self) -> QPixmap:
        colours, ratio, bands = theme.colours(), self.devicePixelRatioF(), self.bands()
        picture = QPixmap(self.size() * ratio)
        picture.setDevicePixelRatio(ratio)
        picture.fill(colours.paper)
        inks = [theme.tint(colours.of_tense(tense), 0.62) for tense in Tense]
        with QPainter(picture) as painter:
            painter.fillRect(0, 0, 1, self.height(), colours.line)
            for side, name in enumerate(("中", "EN")[: len(self._counts)]):
                cell = QRectF(MARGIN + side * (LANE + GAP) - 5, 0, LANE + 10, HEADER)
                drawing.write(painter, cell, name, fonts.scaled(0.8, bold=True), colours.muted, drawing.CENTRE)
            for rows in bands:
                top, bottom = self._y(rows.start), self._y(rows.stop)
                height = bottom - top - (bottom - top > 2 * LEAST_BAND)
                tenses = self.tenses(rows)
                for side, counts in enumerate(tenses):
                    left, total = float(MARGIN + side * (LANE + GAP)), sum(counts)
                    if not total:
                        painter.fillRect(QRectF(left, top, LANE, height), colours.line)
                    for ink, count in zip(inks, counts, strict=True):
                        if count:
                            painter.fillRect(QRectF(left, top, LANE * count / total, height), ink)
                            left += LANE * count / total
                if _differ(tenses):
                    painter.fillRect(MARGIN + LANE + GAP // 2 - 1, top, 2, height, colours.text)
        return picture

    def _describe(self, y: int) -> list[str]:
        rows = self._band_at(y)
        if y < HEADER or not rows:
            return [self.tr("The tenses suggested for the Chinese, and those of the English, from start to end.")]
        segments = [self._session.job.segments[row] for row in (rows[0], rows[-1])]
        lines = [self.tr("Segment {0}").format(" – ".join(dict.fromkeys(s.number or s.id for s in segments)))]
        for name, counts in zip((self.tr("Chinese: {0}"), self.tr("English: {0}")), self.tenses(rows), strict=False):
            listed = (f"{labels.label(tense)} {count}" for tense, count in zip(Tense, counts, strict=True) if count)
            lines.append(name.format(", ".join(listed) or self.tr("no tense")))
        return [*lines, self.tr("The commonest tense differs here.") * self.drifts(rows)]


def _differ(sides: Iterable[Counts]) -> bool:
    """No tense is the commonest on both sides."""
    return not set.intersection(*({n for n, count in enumerate(side) if count == max(side)} for side in sides))
