"""The first screen."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QIcon, QShowEvent
from PySide6.QtWidgets import QFrame, QWidget

from tempdesk.formats import FORMATS
from tempdesk.gui import theme, widgets
from tempdesk.gui.actions import Actions, Command
from tempdesk.gui.preferences import Preferences, Recent
from tempdesk.gui.widgets import STRETCH, ElidedLabel, IconLabel, Tile, column, label, row

WIDTH = 720
MOST_RECENT = 4


def describe(recent: Recent) -> tuple[str, str]:
    """A recent job's name and folder."""
    first, others = Path(recent.documents[0][0]), len(recent.documents) - 1
    return f"{first.name}  + {others}" if others else first.name, str(first.parent)


class Welcome(QFrame):
    recent_chosen = Signal(object)

    def __init__(self, actions: Actions, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self.setProperty("kind", "paper")
        logo = label()
        logo.setPixmap(QIcon(str(theme.ICONS / "tempdesk.svg")).pixmap(64, 64))
        purpose = self.tr("See how Chinese events relate in time, and find the tenses that a translation gets wrong.")
        title = column(label("TempDesk", "display"), label(purpose, "muted", wrap=True), spacing=0)
        heading = row(logo, title, spacing=18)
        heading.setStretch(1, 1)
        sample = self._tile(
            "play",
            self.tr("Try the sample"),
            self.tr("Three short texts with slips"),
            actions[Command.OPEN_SAMPLE].trigger,
        )
        tiles = row(
            sample,
            self._tile(
                "open", self.tr("Open files"), self.tr("Or drop files or a folder here"), actions[Command.OPEN].trigger
            ),
            self._tile(
                "paste",
                self.tr("Paste text"),
                self.tr("Chinese, with or without English"),
                actions[Command.PASTE].trigger,
            ),
            spacing=14,
        )
        for index in range(tiles.count()):
            tiles.setStretch(index, 1)
        self._links = row(STRETCH, spacing=16)
        self._recent = column(spacing=0)
        self.add_link(actions[Command.OPEN_PAIR])
        self.add_link(actions[Command.OPEN_FOLDER])
        formats = self.tr("Opens {0}.").format(", ".join(format.name for format in FORMATS))
        footer = label(formats + " " + self.tr("Nothing leaves this computer."), "small", wrap=True)
        page = QWidget()
        page.setMaximumWidth(WIDTH)
        page.setLayout(column(heading, 14, tiles, self._links, self._recent, 6, footer, spacing=10))
        centred = row(STRETCH, page, STRETCH)
        centred.setStretch(1, 100)
        self.setLayout(column(STRETCH, centred, STRETCH, 30, margins=(24, 12)))

    def add_link(self, action: QAction) -> None:
        link = widgets.button(action.iconText(), action.trigger, "link")
        self._links.insertWidget(self._links.count() - 1, link)

    def showEvent(self, event: QShowEvent) -> None:
        widgets.clear(self._recent)
        if self._preferences.recent:
            self._recent.addLayout(column(label(self.tr("Recent"), "heading"), margins=(0, 4)))
        for recent in self._preferences.recent[:MOST_RECENT]:
            name, folder = describe(recent)
            face = row(IconLabel("document"), ElidedLabel(name), ElidedLabel(folder, "small"), STRETCH, margins=(6, 5))
            self._recent.addWidget(Tile(name, face, partial(self.recent_chosen.emit, recent), "row"))
        self.setFocus()

    def _tile(self, icon: str, title: str, hint: str, clicked: Callable[[], object]) -> Tile:
        parts = IconLabel(icon, 28, "accent"), 8, label(title, "strong"), ElidedLabel(hint, "small")
        return Tile(title, column(*parts, spacing=2, margins=(18, 18)), clicked)
