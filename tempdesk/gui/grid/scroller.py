"""Scrolls through rows of unknown heights, measuring only those near the view."""

import sys
from collections.abc import Callable, Iterator

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QAbstractScrollArea

STEPS_A_ROW = 200  # of the scroll bar


class Scroller:
    """The view's place is a row at its top and the pixels of that row above the edge."""

    def __init__(self, area: QAbstractScrollArea, count: Callable[[], int], height_of: Callable[[int], int]) -> None:
        self.top, self.hidden = 0, 0
        self._area, self._count, self._height_of = area, count, height_of
        area.verticalScrollBar().valueChanged.connect(self._dragged)

    def visible(self) -> Iterator[tuple[int, int]]:
        """Each position in view, with the height at which it starts."""
        y = -self.hidden
        for position in range(self.top, self._count()):
            if y >= self._area.viewport().height():
                return
            yield position, y
            y += self._height_of(position)

    def by(self, pixels: int) -> None:
        self.to(self.top, self.hidden + pixels)

    def to(self, position: int, hidden: int = 0) -> None:
        count = self._count()
        last = self._normal(count - 1, self._height_of(count - 1) - self._area.viewport().height()) if count else (0, 0)
        self.top, self.hidden = min(self._normal(min(position, count - 1), hidden), last) if count else last
        bar = self._area.verticalScrollBar()
        with QSignalBlocker(bar):
            bar.setRange(0, self._steps(*last))
            bar.setPageStep(max(count * STEPS_A_ROW - bar.maximum(), 1))
            bar.setSingleStep(STEPS_A_ROW // 2)
            bar.setValue(self._steps(self.top, self.hidden))
        self._area.viewport().update()

    def reveal(self, position: int, top: int, bottom: int) -> None:
        """Brings a part of a row into view: by a nudge where it is near, else with context above it."""
        room, starts = self._area.viewport().height(), dict(self.visible())
        if position not in starts and position - 1 not in starts and position + 1 not in starts:
            self.to(position, top - max(min(room // 3, room - bottom + top), 0))
        elif position < self.top or (position in starts and starts[position] + top < 0):
            self.to(position, top)
        elif position not in starts or starts[position] + bottom > room:
            self.to(position, min(bottom - room, top))

    def _normal(self, position: int, hidden: int) -> tuple[int, int]:
        while hidden < 0 < position:
            position -= 1
            hidden += self._height_of(position)
        while position < self._count() - 1 and hidden >= (height := self._height_of(position)):
            position, hidden = position + 1, hidden - height
        return position, max(hidden, 0)

    def _steps(self, position: int, hidden: int) -> int:
        return position * STEPS_A_ROW + (-(-hidden * STEPS_A_ROW // self._height_of(position)) if hidden else 0)

    def _dragged(self, value: int) -> None:
        position, steps = divmod(value, STEPS_A_ROW)
        if value == self._area.verticalScrollBar().maximum():
            self.to(self._count(), sys.maxsize)
        else:
            self.top, self.hidden = position, steps * self._height_of(position) // STEPS_A_ROW
            self._area.viewport().update()
