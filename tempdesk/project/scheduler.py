"""Hands a job's passages to worker processes.

One worker serves the person at the window: calls, re-checks and the rows in view. A long job gets a background worker
for the rest, which ends with it. The first joins in while it is not needed: a third would take the memory past 1 GB.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from operator import attrgetter
from time import monotonic
from typing import Any

from tempdesk.project import calls
from tempdesk.project.analyses import Analyses, Unit
from tempdesk.project.cache import Cache, Packed
from tempdesk.project.notice import Notice, Post
from tempdesk.project.worker import MakeAnalyser, Task, Worker

SEGMENTS_A_MESSAGE = 24
LONG_JOB = 150  # segments; fewer are analysed sooner than another process starts
IDLE_SECONDS = 3  # without a request, after which the front worker joins in the background work


class Scheduler:
    def __init__(self, analyses: Analyses, cache: Cache, post: Post) -> None:
        self.failed: Notice[Exception] = Notice()  # a passage could not be analysed
        self.broken: Notice[Exception] = Notice()  # the analyser could not be loaded
        self.paused = False
        self._analyses, self._cache, self._post = analyses, cache, post
        self._make_analyser: MakeAnalyser | None = None
        self._name, self._ready = "", False
        self._front: Worker | None = None
        self._background: Worker | None = None
        self._last_request = monotonic()
        self._calls: deque[Task] = deque()
        self._retries: deque[Unit] = deque()
        self._visible: Sequence[int] = ()
        analyses.wanted.connect(self._dispatch)

    def start(self, make_analyser: MakeAnalyser, name: str) -> None:
        """Starts anew with this analyser. `name` tells it from the others that the cache may have seen."""
        self._stop_workers()
        self._make_analyser, self._name, self.paused = make_analyser, name, False
        self._front = Worker(make_analyser, self._post)
        self._analyses.use_signature(None)  # frees what the old workers had taken
        self._analyses.use_signature(self._cache.signature(name))
        self._front.run(Task(attrgetter("signature"), self._started, self._broke))

    def stop(self) -> None:
        self._make_analyser = None
        self._stop_workers()

    def _stop_workers(self) -> None:
        for worker in filter(None, (self._front, self._background)):
            worker.stop()
        self._front, self._background, self._ready = None, None, False

    def ask(self, task: Task) -> None:
        """Runs a call ahead of all analysis."""
        self._calls.append(task)
        self._last_request = monotonic()
        self._dispatch()

    def withdraw(self, task: Task) -> None:
        if task in self._calls:
            self._calls.remove(task)

    def prefer(self, rows: Sequence[int]) -> None:
        """These rows are in view. They are analysed first, and even while the rest is paused."""
        self._visible, self._last_request = rows, monotonic()
        self._dispatch()

    def pause(self, paused: bool) -> None:
        """Going on also tries again to load an analyser that would not."""
        self.paused = paused
        if not (paused or self._front) and self._make_analyser:
            self.start(self._make_analyser, self._name)
        self._dispatch()

    def _broke(self, error: Exception) -> None:
        self._stop_workers()
        self.paused = True
        self.broken.emit(error)

    def _started(self, signature: str) -> None:
        self._cache.remember_signature(self._name, signature)
        self._ready = True
        self._analyses.use_signature(signature)
        self._dispatch()

    def _dispatch(self) -> None:
        if not (self._ready and self._front and self._make_analyser):
            return
        analyses = self._analyses
        left = 0 if self.paused else len(analyses.summaries) - analyses.done
        if left >= LONG_JOB and not self._background:
            self._background = Worker(self._make_analyser, self._post, background=True)
        if not self._front.unfinished:
            self._occupy_front(self._front)
        if self._background and not self._background.unfinished:
            if left:
                self._give(self._background, _drain(analyses.queue))
            else:
                self._background.stop()
                self._background = None

    def _occupy_front(self, front: Worker) -> None:
        analyses = self._analyses
        visible = (analyses.unit(row) for row in self._visible if row < len(analyses.summaries))
        if self._give(front, filter(None, visible)):
            return
        if self._calls:
            task = self._calls.popleft()
            front.run(Task(task.call, partial(self._answer, task.done), partial(self._answer, task.failed)))
        elif not self._give(front, self._released_retries(), most=1) and self._front_can_be_spared():
            self._give(front, _drain(analyses.queue))

    def _front_can_be_spared(self) -> bool:
        return not self.paused and (not self._background or monotonic() - self._last_request >= IDLE_SECONDS)

    def _released_retries(self) -> Iterator[Unit]:
        """Until now they count as taken, which keeps them out of every batch."""
        for unit in _drain(self._retries):
            unit.taken = False
            yield unit

    def _give(self, worker: Worker, units: Iterable[Unit], most: int = SEGMENTS_A_MESSAGE) -> bool:
        batch: list[tuple[Unit, bytes | None]] = []
        for unit in filter(self._analyses.is_waiting, units):
            unit.taken = True
            batch.append((unit, self._analyses.before_edits(unit)))
            most -= len(unit.rows)
            if most <= 0:
                break
        if batch:
            taken = [unit for unit, _ in batch]
            call = partial(calls.analyse, [(unit.passage, previous) for unit, previous in batch])
            worker.run(Task(call, partial(self._store, taken), partial(self._retry, taken)))
        return bool(batch)

    def _answer(self, receiver: Callable[[Any], object], value: object) -> None:
        self._dispatch()
        receiver(value)

    def _store(self, units: Sequence[Unit], results: Sequence[Packed]) -> None:
        self._analyses.store(units, results)
        self._dispatch()

    def _retry(self, units: Sequence[Unit], error: Exception) -> None:
        """Tries each passage once more on its own, so that one bad passage costs no other its analysis."""
        for unit in units:
            if unit.retried:
                self._analyses.give_up(unit)
                self.failed.emit(error)
            else:
                unit.retried = True
                self._retries.append(unit)
        self._dispatch()


def _drain(queue: deque[Unit]) -> Iterator[Unit]:
    while queue:
        yield queue.popleft()
