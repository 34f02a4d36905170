"""The window's speed: python -m bench.window DATA [launch] [review] [large] [long]

DATA is a data folder with dev/review.jsonl.gz. Each figure is given in wall time, which a user feels, and in the CPU
time of the window's own thread, which a busy machine does not distort.
"""

import gzip
import json
import os
import resource
import subprocess
import sys
import time
from bisect import bisect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import accumulate, cycle, islice
from operator import sub
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any
from xml.sax.saxutils import escape

if TYPE_CHECKING:
    from tempdesk.gui.window import MainWindow

LAUNCH = """
import sys, time
from bench.window import launched
launched(float(sys.argv[1]))
"""


class Replaying:
    """Analyses each distinct segment once, so that 100,000 of them get results of real size in a minute."""

    signature = "replaying"

    def __init__(self) -> None:
        from tempdesk.pipeline import Analyser

        self._analyser, self._known = Analyser(), dict[str, Any]()

    def analyse_passage(self, passage: Any) -> Any:
        if (zh := passage.segments[0].zh) not in self._known:
            self._known[zh] = self._analyser.analyse_passage(passage)
        return self._known[zh]

    def explain(self, *arguments: Any) -> Any:
        return self._analyser.explain(*arguments)


def show(name: str, wall: float, cpu: float) -> None:
    print(f"{name:<58}{wall * 1000:9,.0f} ms wall{cpu * 1000:9,.0f} ms CPU", flush=True)


def wait(condition: Callable[[], object], each_turn: Callable[[], object] = lambda: None) -> tuple[float, float]:
    """Runs the event loop until the condition holds. Gives its longest stall, in wall and in CPU time."""
    from PySide6.QtCore import QEventLoop, QTimer

    loop, timer = QEventLoop(), QTimer(interval=2)
    last, longest = [time.perf_counter(), time.thread_time()], [0.0, 0.0]

    def turn() -> None:
        now = time.perf_counter(), time.thread_time()
        longest[:] = (max(worst, new - old) for worst, new, old in zip(longest, now, last, strict=True))
        last[:] = now
        if condition():
            loop.quit()
        else:
            each_turn()

    timer.timeout.connect(turn)
    timer.start()
    loop.exec()
    return longest[0], longest[1]


@contextmanager
def timed(name: str) -> Iterator[None]:
    wall, cpu = time.perf_counter(), time.thread_time()
    yield
    show(name, time.perf_counter() - wall, time.thread_time() - cpu)


def is_analysed(window: "MainWindow") -> bool:
    return 0 < len(window.session.job.segments) == window.session.analyses.done


def scrolling(window: "MainWindow") -> Callable[[], None]:
    """Pages down five times a second."""
    due = [0.0]

    def step() -> None:
        if time.perf_counter() > due[0]:
            due[0] = time.perf_counter() + 0.2
            window.grid.step(8)

    return step


def launched(started: float) -> None:
    from tempdesk.gui.actions import Command
    from tempdesk.gui.app import open_window

    window = open_window()
    window.first_painted.connect(lambda: show("launch to a usable window", time.time() - started, time.thread_time()))
    window.commands[Command.OPEN_SAMPLE].trigger()
    wait(lambda: window.grid.rows_in_view and all(map(window.session.analyses.is_current, window.grid.rows_in_view)))
    show("launch to the first analysed screen", time.time() - started, time.thread_time())
    spent: list[float] = []
    window.session.ask(worker_time, spent.append)
    wait(lambda: spent)
    print(f"  the worker's CPU time by then: {spent[0] * 1000:,.0f} ms")
    window.close()


def worker_time(analyser: object) -> float:
    return time.process_time()


def peak_megabytes(analyser: object = None) -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def launch(rows: list[dict[str, str]], folder: Path) -> None:
    subprocess.run([sys.executable, "-c", LAUNCH, str(time.time())], check=True)


def review(rows: list[dict[str, str]], folder: Path) -> None:
    from tempdesk.gui.app import open_window

    path = folder / "review.jsonl"
    path.write_text("".join(json.dumps({key: row[key] for key in ("doc", "zh", "en")}) + "\n" for row in rows[:2000]))
    window = open_window()
    session = window.session
    window.documents.open([path])
    wait(lambda: session.analyses.done)
    with timed("2,000 segments: the whole analysis"):
        stall = wait(lambda: is_analysed(window), scrolling(window))
    show("  longest stall, paging down meanwhile", *stall)
    waits, spent = [], list[float]()
    for row in range(0, 2000, 100):
        session.go_to(row)
        wait(lambda: window.inspector.verb.is_explained or not (current := session.current()) or not current.verb)
        session.ask(worker_time, spent.append)
        wait(lambda: len(spent) % 2)
        start = time.perf_counter(), time.thread_time()
        session.submit("Edit", session.findings.edit([row], session.job.segments[row].en + " It is so."))
        wait(lambda row=row: session.analyses.is_current(row))  # type: ignore[misc]
        waits.append((time.perf_counter() - start[0], time.thread_time() - start[1]))
        session.ask(worker_time, spent.append)
        wait(lambda: not len(spent) % 2)
    show("  re-check after an edit, median of 20", *map(median, zip(*waits, strict=True)))
    print(f"  the worker's CPU time for it: {1000 * median(map(sub, spent[1::2], spent[::2])):,.0f} ms")
    window.close()


def large(rows: list[dict[str, str]], folder: Path) -> None:
    from tempdesk.gui.app import open_window
    from tempdesk.gui.grid.rows import Show

    unit = '<tu><tuv xml:lang="zh"><seg>{}</seg></tuv><tuv xml:lang="en"><seg>{}</seg></tuv></tu>\n'
    for count in (10_000, 100_000):
        units = (unit.format(escape(row["zh"]), escape(row["en"])) for row in islice(cycle(rows[::12]), count))
        with (folder / f"{count}.tmx").open("w", encoding="utf-8") as file:
            file.writelines(['<tmx version="1.4"><header/><body>\n', *units, "</body></tmx>"])
    window = open_window()
    window.session.scheduler.start(Replaying, "replaying")  # type: ignore[arg-type]
    for count in (100_000, 10_000):
        window.documents.close(window.session.job.documents)
        with timed(f"{count:,} segments of TMX: rows on screen"):
            window.documents.open([folder / f"{count}.tmx"])
            before = time.process_time()
            stall = wait(lambda: window.session.job.segments and window.grid.rows_in_view)
        print(f"  with the thread that reads: {1000 * (time.process_time() - before):,.0f} ms CPU")
        show("  longest stall", *stall)
        if count == 10_000:
            with timed("  then, analysed before: every row's findings"):
                wait(lambda: is_analysed(window))
            break
        show("  longest stall while analysing and paging down", *wait(lambda: is_analysed(window), scrolling(window)))
        with timed("  sorting by risk"):
            window.rows.sort_by_risk(True)
        with timed("  filtering to findings"):
            window.rows.filter(Show.FINDINGS)
        with timed("  going to the next finding"):
            window.reviewing.next()
        worker: list[float] = []
        window.session.ask(peak_megabytes, worker.append)
        wait(worker.copy)
        print(f"  peak memory: window {peak_megabytes():,.0f} MB, the lasting of its two workers {worker[0]:,.0f} MB")
    window.close()


def long(rows: list[dict[str, str]], folder: Path) -> None:
    from tempdesk.gui.app import open_window

    path, count = folder / "long.jsonl", bisect(list(accumulate(len(row["zh"]) for row in rows)), 20_000)
    zh, en = ([row[side] for row in rows[:count]] for side in ("zh", "en"))
    path.write_text(json.dumps({"zh": "".join(zh), "en": " ".join(en)}))
    window = open_window()
    wait(lambda: window.self_test_steps)
    window.documents.open([path])
    show("one segment of 20,000 characters: longest stall", *wait(lambda: is_analysed(window)))
    window.close()


def main() -> None:
    parts = {part.__name__: part for part in (launch, review, large, long)}
    with gzip.open(Path(sys.argv[1], "dev", "review.jsonl.gz"), "rt", encoding="utf-8") as lines:
        rows = list(map(json.loads, lines))
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    for name in sys.argv[2:] or parts:
        with TemporaryDirectory() as folder:
            os.environ["TEMPDESK_HOME"] = folder
            parts[name](rows, Path(folder))


if __name__ == "__main__":
    main()
