"""Where everything in a row lies. A row's height depends on its text alone, so arriving analyses move nothing."""

from collections import OrderedDict
from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetricsF

from tempdesk.document import Segment
from tempdesk.gui import fonts
from tempdesk.gui.text import TextBlock

ROWS_CACHED = 300
CHINESE_SIZE, ENGLISH_SIZE, TAG_SIZE = 1.25, 1.1, 0.8  # times the interface's font
CHINESE_SHARE = 0.46  # of the room for text


class Side(Enum):
    CHINESE = auto()
    ENGLISH = auto()


@dataclass(frozen=True)
class Look:
    zoom: float = 1.0
    analyse: bool = True  # the Analyse layout, or else Review


@dataclass(frozen=True)
class RowLayout:
    segment: Segment
    blocks: dict[Side, TextBlock]
    height: int


class Columns:
    """The grid's measures at one width and look."""

    def __init__(self, look: Look, width: int, bilingual: bool, longest_number: int) -> None:
        self.look, self.width, self.bilingual = look, width, bilingual
        self.english_font = fonts.english(ENGLISH_SIZE * look.zoom)
        self.tag_font = fonts.scaled(TAG_SIZE * look.zoom)
        self.small_font = fonts.scaled(0.9)
        self.em = fonts.em(fonts.chinese(CHINESE_SIZE * look.zoom))
        digit = QFontMetricsF(self.small_font).horizontalAdvance("0")
        self.number_right = 12 + digit * min(max(longest_number, 2), 8)
        self.risk = QRectF(width - 11 * digit, 0, 11 * digit - 12, 0)
        left, gap = self.number_right + 34, 1.6 * self.em
        room = (self.risk.left() if bilingual else width) - left - gap
        chinese = room * CHINESE_SHARE if bilingual else room
        self.left = {Side.CHINESE: left, Side.ENGLISH: left + chinese + gap}
        self.widths = {Side.CHINESE: chinese, Side.ENGLISH: room - chinese - gap / 2}
        self.padding = (0.3 if look.analyse else 0.4) * self.em
        self.baseline = (1.88 if look.analyse else 1.2) * self.em
        self.heading_height = round(QFontMetricsF(self.small_font).height() + 10)
        self._rows: OrderedDict[Segment, RowLayout] = OrderedDict()

    def row(self, segment: Segment) -> RowLayout:
        if segment not in self._rows:
            self._rows[segment] = self._lay_out(segment)
            if len(self._rows) > ROWS_CACHED:
                self._rows.popitem(last=False)
        self._rows.move_to_end(segment)
        return self._rows[segment]

    def origin(self, side: Side, block: TextBlock) -> QPointF:
        """Of a block in its row. Both sides' first lines share a baseline."""
        return QPointF(self.left[side], self.padding + self.baseline - block.baseline)

    def side_at(self, x: float) -> Side:
        return Side.ENGLISH if self.bilingual and x >= self.left[Side.ENGLISH] - self.em / 2 else Side.CHINESE

    def _chinese(self, segment: Segment) -> TextBlock:
        """An edit of the English leaves it as it was."""
        for known, layout in self._rows.items():
            if (known.zh, known.zh_tags) == (segment.zh, segment.zh_tags):
                return layout.blocks[Side.CHINESE]
        font, pitch = fonts.chinese(CHINESE_SIZE * self.look.zoom, segment.zh), self.baseline + 0.42 * self.em
        return TextBlock(segment.zh, font, self.widths[Side.CHINESE], pitch, self.baseline, segment.zh_tags)

    def _lay_out(self, segment: Segment) -> RowLayout:
        em = self.em
        blocks = {
            Side.CHINESE: self._chinese(segment),
            Side.ENGLISH: TextBlock(
                segment.en, self.english_font, self.widths[Side.ENGLISH], 1.45 * em, em, segment.en_tags
            ),
        }
        bottom = max(self.origin(side, block).y() + block.height for side, block in blocks.items())
        return RowLayout(segment, blocks, round(bottom + self.padding + 1))
