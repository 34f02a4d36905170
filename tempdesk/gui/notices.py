"""Messages across the top of the window, and the one route by which errors reach the user."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from tempdesk import __version__
from tempdesk.errors import TempDeskError
from tempdesk.gui import widgets
from tempdesk.paths import user_folder
from tempdesk.project.faults import describe

MOST_SHOWN = 3
MOST_LOG_BYTES = 1 << 20


def log_path() -> Path:
    return user_folder() / "errors.log"


def open_log() -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(log_path() if log_path().exists() else user_folder()))


class Notices(QWidget):
    """They never block the work. A notice replaces an earlier one on its topic."""

    def __init__(self) -> None:
        super().__init__()
        self.texts: dict[str, str] = {}  # by topic
        self._bars: dict[str, QWidget] = {}
        self._column = widgets.column(spacing=0)
        self.setLayout(self._column)

    def say(
        self, topic: str, text: str, choices: Mapping[str, Callable[[], object]] | None = None, error: bool = False
    ) -> None:
        self.dismiss(topic)
        if len(self._bars) >= MOST_SHOWN:
            self.dismiss(next(iter(self._bars)))
        message = widgets.label(text, wrap=True)
        message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        buttons = [
            widgets.button(name, partial(self._choose, topic, choice), "link")
            for name, choice in {**(choices or {}), self.tr("Close"): lambda: None}.items()
        ]
        icon = widgets.IconLabel("warning", colour="fault") if error else widgets.IconLabel("info", colour="text")
        row = widgets.row(icon, message, *buttons, spacing=12, margins=(14, 6))
        row.setStretch(1, 1)
        bar = self._bars[topic] = widgets.frame(row, "error" if error else "notice")
        bar.setAccessibleName(text)
        self.texts[topic] = text
        self._column.addWidget(bar)

    def dismiss(self, *topics: str) -> None:
        for topic in topics:
            if bar := self._bars.pop(topic, None):
                del self.texts[topic]
                bar.hide()
                bar.deleteLater()

    def report(self, error: BaseException) -> None:
        if isinstance(error, TempDeskError):
            self.say("error", str(error), error=True)
            return
        log_fault(error)
        text = self.tr("Something went wrong inside TempDesk. Your decisions are saved. The log has no text of yours.")
        self.say("fault", text, {self.tr("Show the Log"): open_log}, error=True)

    def _choose(self, topic: str, choice: Callable[[], object]) -> None:
        self.dismiss(topic)
        choice()


def log_fault(error: BaseException) -> None:
    with suppress(OSError):
        path = log_path()
        path.parent.mkdir(parents=True, exist_ok=True)
        mode = "w" if path.exists() and path.stat().st_size > MOST_LOG_BYTES else "a"
        with path.open(mode, encoding="utf-8", errors="replace") as log:
            log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} TempDesk {__version__}\n{describe(error)}\n\n")
