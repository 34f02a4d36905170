"""Small builders that keep widgets plain-text, named and in the style sheet's kinds."""

from collections.abc import Callable, Sequence
from html import escape
from typing import TypeVar

from PySide6.QtCore import QObject, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QLabel, QLayout, QMenu, QPushButton, QSizePolicy, QWidget

from tempdesk.gui import theme

Widget = TypeVar("Widget", bound=QWidget)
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


def named(widget: Widget, name: str) -> Widget:
    """For screen readers."""
    widget.setAccessibleName(name)
    return widget


def literal(text: str) -> str:
    """For a button, tab or menu item, where & would mark a mnemonic and a tab a shortcut."""
    return " ".join(text.replace("&", "&&").split())


def unbroken(text: str) -> str:
    """Stays on one line of a wrapped label, where Chinese could break anywhere."""
    return "\u2060".join(text.replace(" ", "\u00a0"))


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


def popup_menu(parent: QWidget) -> QMenu:
    """A menu for one showing."""
    menu = QMenu(parent)
    menu.aboutToHide.connect(menu.deleteLater)
    return menu


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif (inner := item.layout()) is not None:
            clear(inner)


def soon(owner: QObject, work: Callable[[], object], delay_ms: int = 0) -> Callable[[], None]:
    """A slot that runs `work` once, however often it is called within the delay."""
    timer = QTimer(owner, singleShot=True, interval=delay_ms)
    timer.timeout.connect(work)

    def request() -> None:
        if not timer.isActive():
            timer.start()

    return request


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


class Holder(QWidget):
    """Shows one layout at a time, and swaps it without a blank frame between."""

    def __init__(self) -> None:
        super().__init__()
        self._column = column()
        self.setLayout(self._column)

    def hold(self, items: Sequence[Item], spacing: int = 4) -> None:
        clear(self._column)
        content = frame(column(*items, spacing=spacing))
        self._column.addWidget(content)
        content.show()
        self.setVisible(bool(items))


class Tile(QPushButton):
    """A button whose face is a layout."""

    def __init__(self, name: str, face: QLayout, clicked: Callable[[], object], kind: str = "tile") -> None:
        super().__init__()
        self._face = face
        self.setLayout(face)
        self.setProperty("kind", kind)
        self.setAccessibleName(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: clicked())

    def sizeHint(self) -> QSize:
        return self._face.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._face.minimumSize()


class IconLabel(QWidget):
    """An icon that follows the theme. `colour` names one of its colours."""

    def __init__(self, name: str, size: int = 18, colour: str = "muted") -> None:
        super().__init__()
        self._name, self._colour = name, colour
        self.setFixedSize(size, size)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            theme.icon(self._name, getattr(theme.colours(), self._colour)).paint(painter, self.rect())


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
