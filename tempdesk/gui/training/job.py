"""The study's process, as signals."""

from PySide6.QtCore import QObject, QTimer, Signal

from tempdesk.study.process import StudyProcess
from tempdesk.study.requests import Progress, Request

_POLL_MILLISECONDS = 40


class Job(QObject):
    """One request at a time. The process stays between requests, since it remembers the examples that it analysed."""

    progressed = Signal(list)  # of Progress
    finished = Signal(object)  # an Outcome, or a list of tables
    failed = Signal(Exception)
    running_changed = Signal(bool)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._process: StudyProcess | None = None
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._collect)

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def start(self, request: Request) -> None:
        if not self._process or not self._process.is_alive():
            self._process = StudyProcess()
        self._process.start(request)
        self._timer.start()
        self.running_changed.emit(True)

    def pause(self, paused: bool) -> None:
        if self._process:
            self._process.pause(paused)

    def stop(self) -> None:
        """At once. Nothing arrives afterwards."""
        if self._process:
            self._process.stop()
        self._process = None
        self._end()

    def _end(self) -> None:
        self._timer.stop()
        self.running_changed.emit(False)

    def _collect(self) -> None:
        messages = list(self._process.messages()) if self._process else []
        if progress := [message for message in messages if isinstance(message, Progress)]:
            self.progressed.emit(progress)
        if len(messages) > len(progress):
            self._end()
            last = messages[len(progress)]
            (self.failed if isinstance(last, Exception) else self.finished).emit(last)
