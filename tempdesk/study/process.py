"""Runs the study in a process of its own: crfsuite holds the GIL, and only a process can be stopped at any moment."""

import multiprocessing
import os
import signal
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from multiprocessing.connection import Connection
from queue import SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING

from tempdesk.project.faults import Fault, portable
from tempdesk.study.comparison import Outcome
from tempdesk.study.requests import Progress, Request, Training
from tempdesk.study.tables import Table

if TYPE_CHECKING:
    from tempdesk.study.runner import Runner

Message = Progress | Outcome | list[Table] | Exception  # all but progress end a request

_PAUSE, _RESUME = "pause", "resume"
_REPORT_EVERY = 0.05  # seconds; every step of annealing is reported all the same


class StudyProcess:
    """Takes one request at a time. No method blocks, and a thread does the sending and receiving."""

    def __init__(self) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="tempdesk-", ignore_cleanup_errors=True)
        self._outgoing: SimpleQueue[Request | str | None] = SimpleQueue()
        self._incoming: SimpleQueue[Message] = SimpleQueue()
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs, self._scratch.name), daemon=True)
        with theirs:
            self._process.start()
        for target in (self._send, self._receive):
            Thread(target=target, daemon=True).start()

    def start(self, request: Request) -> None:
        self._outgoing.put(request)

    def pause(self, paused: bool) -> None:
        self._outgoing.put(_PAUSE if paused else _RESUME)

    def messages(self) -> Iterator[Message]:
        """Those that have arrived."""
        while not self._incoming.empty():
            yield self._incoming.get()

    def is_alive(self) -> bool:
        return self._process.is_alive()

    def stop(self) -> None:
        """For good, and at once."""
        self._process.kill()

    def _send(self) -> None:
        with suppress(OSError):
            while (message := self._outgoing.get()) is not None:
                self._pipe.send(message)

    def _receive(self) -> None:
        with suppress(EOFError, OSError):
            while True:
                self._incoming.put(self._pipe.recv())
        self._outgoing.put(None)
        self._incoming.put(Fault("The training process ended unexpectedly"))
        self._process.join()
        self._scratch.cleanup()


def _serve(pipe: Connection, scratch: str) -> None:
    """The pipe closes when the window ends, even by force, and so this ends too."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    tempfile.tempdir = scratch  # a killed process cannot tidy up, so its parent does
    with suppress(EOFError, OSError):
        while True:
            if isinstance(request := pipe.recv(), str):
                continue
            try:
                run = _runner().train if isinstance(request, Training) else _runner().evaluate
                pipe.send(run(request, _reporter(pipe)))
            except Exception as error:
                pipe.send(portable(error))


@cache
def _runner() -> "Runner":
    from tempdesk.study.runner import Runner  # the pipeline is loaded in this process alone

    return Runner()


def _reporter(pipe: Connection) -> Callable[[Progress], None]:
    last = 0.0

    def report(progress: Progress) -> None:
        nonlocal last
        paused = False
        while paused or pipe.poll():
            paused = pipe.recv() == _PAUSE
        if progress.step or time.monotonic() - last > _REPORT_EVERY:
            pipe.send(progress)
            last = time.monotonic()

    return report
