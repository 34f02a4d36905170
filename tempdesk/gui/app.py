"""Starts the window."""

import gc
import os
import signal
import sys
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path
from typing import cast

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from tempdesk.gui import fonts, language, theme, workbench
from tempdesk.gui.actions import Command, Menu
from tempdesk.gui.appearance import SCHEMES
from tempdesk.gui.preferences import Preferences
from tempdesk.gui.window import MainWindow


def run(arguments: list[str]) -> int:
    parser = ArgumentParser("tempdesk", description="Opens the window. For the commands, see tempdesk --help.")
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE")
    parser.add_argument("--sample", action="store_true")
    parser.add_argument("--self-test", action="store_true")
    parser.add_argument("--screenshot", type=Path, metavar="OUT.png")
    options = parser.parse_args(arguments)
    if options.screenshot and not options.self_test:
        parser.error("--screenshot goes with --self-test")
    if options.self_test:
        from tempdesk.gui.self_test import self_test

        return self_test(open_window, options.screenshot)
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        parser.exit(2, "tempdesk: there is no display for the window; for the commands, see tempdesk --help\n")
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = open_window()
    sys.excepthook = lambda kind, error, trace: window.notices.report(error)
    if options.files:
        window.commands.run(lambda: window.documents.open(options.files))
    elif options.sample:
        window.commands[Command.OPEN_SAMPLE].trigger()
    return QApplication.exec()


def open_window() -> MainWindow:
    preferences = Preferences.load()
    application = cast(QApplication, QApplication.instance() or _Application(["tempdesk"]))
    if application.applicationName() != "TempDesk":
        _prepare(application, preferences)
    theme.apply(SCHEMES[preferences.theme])
    language.apply(preferences.language)
    window = MainWindow(preferences)
    language.LanguageMenu(window.commands.menus[Menu.VIEW], preferences, window.notices)
    window.session.reset.connect(gc.freeze)  # full collections then skip the libraries and the job's long lists
    window.session.reanalyse()
    window.first_painted.connect(lambda: _finish_starting(window))
    if isinstance(application, _Application):
        application.file_given.connect(lambda file: window.commands.run(lambda: window.documents.open([Path(file)])))
    window.show()
    return window


def _prepare(application: QApplication, preferences: Preferences) -> None:
    application.setApplicationName("TempDesk")
    application.setDesktopFileName("tempdesk")
    application.setWindowIcon(QIcon(str(theme.ICONS / "tempdesk.svg")))
    application.setStyle("Fusion")
    application.setFont(fonts.interface(application.font(), language.resolve(preferences.language) == "zh_CN"))
    sys.setswitchinterval(0.0005)  # the event loop gets the GIL back soon from a thread that reads a file
    gc.callbacks.append(_freeze_survivors)


def _freeze_survivors(phase: str, info: dict[str, int]) -> None:
    """Or each full collection would visit every analysed row's summary again, and stall the window."""
    if phase == "stop" and info["generation"] == 2:
        gc.freeze()


def _finish_starting(window: MainWindow) -> None:
    workbench.install(window)
    window.session.in_thread(_warm_up, lambda _: None)


def _warm_up() -> None:
    """Loads what the first analysed row will need, since that would stall the window then."""
    from tempdesk.english.inflection import paradigm

    for name in ("chinese.dates", "english.rewriting", "relations.algebra"):
        import_module(f"tempdesk.{name}")
    paradigm("walk")


class _Application(QApplication):
    file_given = Signal(str)  # macOS hands over files by event, not as arguments

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_given.emit(event.file())
        return super().event(event)
