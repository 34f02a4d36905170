"""Small builders that keep widgets plain-text, named and in the style sheet's kinds."""

from collections.abc import Callable
from html import escape

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QLabel, QLayout, QPushButton, QSizePolicy, QWidget

from tempdesk.gui import theme

STRETCH = None
Item = QWidget | QLayout | int | None  # an int is a gap, None a stretch


def label(text: str = "", kind: str = "", wrap: bool = False) -> QLabel:
    """Never rich text, whatever it is given."""
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setProperty("kind", kind)
    made.setWordWrap(wrap)
    return made


def button(text: str, clicked: Callable[[], object], kind: str = "") -> QPushButton:
    made = QPushButton(literal(text))
    made.setProperty("kind", kind)
    made.setAutoDefault(False)
    made.clicked.connect(lambda: clicked())
    return made


def literal(text: str) -> str:
    """For a button, tab or menu item, where & would mark a mnemonic and a tab a shortcut."""
    return " ".join(text.replace("&", "&&").split())


def tip(*lines: str) -> str:
    """For a tooltip, which Qt would read as rich text if it looked like it."""
    return f"<qt>{'<br>'.join(escape(line) for line in lines if line)}</qt>"


def row(*items: Item, spacing: int = 8, margins: tuple[int, int] = (0, 0)) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, items, spacing, margins)


def column(*items: Item, spacing: int = 8, margins: tuple[int, int] = (0, 0)) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, items, spacing, margins)


def frame(layout: QLayout | None = None, kind: str = "") -> QFrame:
    made = QFrame()
    made.setProperty("kind", kind)
    if layout is not None:
        made.setLayout(layout)
    return made


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif (inner := item.layout()) is not None:
            clear(inner)


def paint_empty_state(painter: QPainter, area: QRect, text: str) -> None:
    painter.setPen(theme.colours().muted)
    painter.drawText(area.adjusted(24, 0, -24, 0), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, text)


class ElidedLabel(QLabel):
    """One line that gives way when room is short."""

    def __init__(self, text: str = "", kind: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("kind", kind)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, area.width() + 1)
        with QPainter(self) as painter:
            painter.drawText(area, self.alignment() | Qt.TextFlag.TextSingleLine, text)


def _box(
    direction: QBoxLayout.Direction, items: tuple[Item, ...], spacing: int, margins: tuple[int, int]
) -> QBoxLayout:
    layout = QBoxLayout(direction)
    layout.setSpacing(spacing)
    layout.setContentsMargins(*margins, *margins)
    for item in items:
        if item is STRETCH:
            layout.addStretch()
        elif isinstance(item, int):
            layout.addSpacing(item)
        elif isinstance(item, QWidget):
            layout.addWidget(item)
        else:
            layout.addLayout(item)
    return layout
