"""Notices when an open file changes on disk."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from tempdesk.gui.session import Session
from tempdesk.project.sources import Loaded, has_changed

EVERY_MS = 2000


class Watcher(QObject):
    """It polls, off the event loop: the system's watchers lose a file that is saved by renaming, and miss shares."""

    changed = Signal(object)  # the Sources that have a new version

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._stamps: dict[str, object] = {}
        self._outdated: list[Loaded] = []
        self._timer = QTimer(self, singleShot=True, interval=EVERY_MS)
        self._timer.timeout.connect(self.look)
        self._timer.start()

    def look(self) -> None:
        loads = [document.loaded for document in self._session.job.documents]
        self._session.in_thread(
            lambda: [each for each in loads if self._is_touched(each) and has_changed(each)], self._seen
        )

    def _is_touched(self, loaded: Loaded) -> bool:
        with suppress(OSError):
            stamp = [(status.st_mtime_ns, status.st_size) for status in map(Path.stat, loaded.source.files)]
            if stamp != self._stamps.get(loaded.source.key):
                self._stamps[loaded.source.key] = stamp
                return True
        return False

    def _seen(self, changed: Sequence[Loaded]) -> None:
        noticed = [*self._outdated, *changed]
        loads = (document.loaded for document in self._session.job.documents)
        self._outdated = [loaded for loaded in loads if any(loaded is each for each in noticed)]
        if changed and self._outdated:
            self.changed.emit([loaded.source for loaded in self._outdated])
        self._timer.start()
