"""An analyser in a process of its own, since in a thread the GIL would stall the window."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from multiprocessing.connection import Connection
from queue import SimpleQueue
from threading import Lock, Thread
from typing import TYPE_CHECKING, Any, NamedTuple

from tempdesk.project.faults import Fault, portable
from tempdesk.project.notice import Post

if TYPE_CHECKING:
    from tempdesk.pipeline import Analyser

MakeAnalyser = Callable[[], "Analyser"]


class Task(NamedTuple):
    call: Callable[["Analyser"], Any]  # crosses to the process: a module's function, a partial or a methodcaller
    done: Callable[[Any], object]
    failed: Callable[[Exception], object]


class Worker:
    """Runs tasks in order and posts each outcome. After a crash, the next task starts a new process."""

    def __init__(self, make_analyser: MakeAnalyser, post: Post, background: bool = False) -> None:
        self.unfinished = 0
        self._arguments, self._post = (make_analyser, background), post
        self._tasks: SimpleQueue[Task | None] = SimpleQueue()
        self._process: multiprocessing.process.BaseProcess | None = None
        self._stopped, self._starting = False, Lock()
        Thread(target=self._relay, daemon=True).start()

    def run(self, task: Task) -> None:
        self.unfinished += 1
        self._tasks.put(task)

    def stop(self) -> None:
        """Ends the process at once. No outcome arrives afterwards."""
        with self._starting:
            self._stopped = True
            if self._process:
                self._process.kill()
        self._tasks.put(None)

    def _relay(self) -> None:
        pipe = None
        while (task := self._tasks.get()) and not self._stopped:
            try:
                pipe = pipe or self._start()
                pipe.send(task.call)
                succeeded, value = pipe.recv()
            except (EOFError, OSError):
                pipe, succeeded, value = None, False, Fault("A worker process ended unexpectedly")
            except Exception as error:
                succeeded, value = False, error
            if not self._stopped:
                self._post(partial(self._deliver, task.done if succeeded else task.failed, value))
        if self._process:
            self._process.join()

    def _start(self) -> Connection:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        with self._starting, theirs:
            if not self._stopped:
                process = context.Process(target=_serve, args=(theirs, *self._arguments), daemon=True)
                process.start()
                self._process = process
        return ours

    def _deliver(self, receiver: Callable[[Any], object], value: object) -> None:
        self.unfinished -= 1
        if not self._stopped:
            receiver(value)


def _serve(pipe: Connection, make_analyser: MakeAnalyser, background: bool) -> None:
    """The process. The pipe closes when its parent ends, even by force, and so it ends too."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.setdefault("OMP_NUM_THREADS", "1")  # the processes are the parallelism
    if background and sys.platform != "win32":
        os.nice(5)
    analyser = cache(make_analyser)
    with suppress(EOFError, OSError):
        while True:
            call = pipe.recv()
            try:
                outcome = True, call(analyser())
            except Exception as error:
                outcome = False, portable(error)
            pipe.send(outcome)
