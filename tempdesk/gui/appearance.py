"""Layout, zoom and theme, and their memory."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QApplication

from tempdesk.gui import theme
from tempdesk.gui.actions import Command
from tempdesk.gui.grid.layout import Look
from tempdesk.gui.preferences import Theme

if TYPE_CHECKING:
    from tempdesk.gui.window import MainWindow

ZOOMS = (0.8, 0.9, 1.0, 1.1, 1.25, 1.5, 1.75, 2.0)
SCHEMES = {"system": Qt.ColorScheme.Unknown, "light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
_THEME_COMMANDS: dict[Theme, Command] = {
    "system": Command.THEME_SYSTEM,
    "light": Command.THEME_LIGHT,
    "dark": Command.THEME_DARK,
}
_SIZE, _INSPECTOR_WIDTH, _PANELS_HEIGHT = (1360, 860), 336, 190


class Appearance(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window, self._actions, self._preferences = window, window.commands, window.session.preferences
        self._splitters = {"horizontal": window.horizontal, "vertical": window.vertical}
        for commands in ((Command.ANALYSE_LAYOUT, Command.REVIEW_LAYOUT), _THEME_COMMANDS.values()):
            group = QActionGroup(self)
            for command in commands:
                group.addAction(self._actions[command])
        self._actions.bind(
            {
                Command.ANALYSE_LAYOUT: partial(self.use_layout, analyse=True),
                Command.REVIEW_LAYOUT: partial(self.use_layout, analyse=False),
                Command.INSPECTOR: lambda: self.show_inspector(window.inspector.isHidden()),
                Command.PANELS: lambda: self.show_panels(window.panels.isHidden()),
                Command.ZOOM_IN: partial(self.zoom, 1),
                Command.ZOOM_OUT: partial(self.zoom, -1),
                Command.ZOOM_RESET: partial(self.zoom, None),
                **{command: partial(self.use_theme, name) for name, command in _THEME_COMMANDS.items()},
            }
        )
        window.grid.zoom_requested.connect(self.zoom)
        QApplication.styleHints().colorSchemeChanged.connect(self._follow_system)
        self._restore()

    def use_layout(self, analyse: bool) -> None:
        """Analyse shows everything; Review, the text and what is wrong with it."""
        self._preferences.analyse_layout = analyse
        self._window.panels.setCurrentWidget(self._window.relations if analyse else self._window.findings)
        self._show_look()

    def zoom(self, steps: int | None) -> None:
        """None goes back to the normal size."""
        nearest = min(range(len(ZOOMS)), key=lambda index: abs(ZOOMS[index] - self._preferences.zoom))
        self._preferences.zoom = 1.0 if steps is None else ZOOMS[min(max(nearest + steps, 0), len(ZOOMS) - 1)]
        self._show_look()
        self._window.relations.refresh()

    def use_theme(self, name: Theme) -> None:
        self._preferences.theme = name
        theme.apply(SCHEMES[name])
        self._actions.paint_icons()

    def show_inspector(self, shown: bool) -> None:
        self._preferences.inspector = shown
        self._window.inspector.setVisible(shown)
        self._actions[Command.INSPECTOR].setChecked(shown)

    def show_panels(self, shown: bool) -> None:
        self._preferences.panels = shown
        self._window.panels.setVisible(shown)
        self._actions[Command.PANELS].setChecked(shown)

    def remember(self) -> None:
        self._window.panels.setCurrentIndex(0)  # gives back the room that a panel has borrowed
        self._preferences.geometry = bytes(self._window.saveGeometry().data())
        self._preferences.splitters = {name: bytes(each.saveState().data()) for name, each in self._splitters.items()}

    def _restore(self) -> None:
        window, preferences = self._window, self._preferences
        if not window.restoreGeometry(preferences.geometry):
            window.resize(QSize(*_SIZE).boundedTo(window.screen().availableSize() * 0.94))
        window.horizontal.setSizes([window.width() - _INSPECTOR_WIDTH, _INSPECTOR_WIDTH])
        window.vertical.setSizes([window.height() - _PANELS_HEIGHT, _PANELS_HEIGHT])
        for name, splitter in self._splitters.items():
            splitter.restoreState(preferences.splitters.get(name, b""))
        self._actions[_THEME_COMMANDS[preferences.theme]].setChecked(True)
        self._actions.paint_icons()
        self.show_inspector(preferences.inspector)
        self.show_panels(preferences.panels)
        self.use_layout(preferences.analyse_layout)

    def _show_look(self) -> None:
        analyse = self._preferences.analyse_layout
        self._actions[Command.ANALYSE_LAYOUT if analyse else Command.REVIEW_LAYOUT].setChecked(True)
        self._window.grid.set_look(Look(self._preferences.zoom, analyse))
        self._window.beside_grid.setVisible(analyse)
        self._window.legend.show_layout(analyse)

    def _follow_system(self) -> None:
        if self._preferences.theme == "system":
            self.use_theme("system")
