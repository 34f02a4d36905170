"""The workbench's speed: python -m bench.workbench DATA [SEGMENTS]

DATA is a data folder with dev/review.jsonl.gz, and SEGMENTS a multiple of 480, the number that is repeated.
A stall is the longest turn of the event loop.
"""

import gzip
import json
import os
import sys
import time
from collections.abc import Callable
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from bench.window import Replaying, is_analysed, show, timed, wait

SETTLING = 0.3  # seconds


def stall(name: str, act: Callable[[], object], done: Callable[[], object]) -> None:
    """Includes the act itself, and the painting that follows."""
    from PySide6.QtCore import QTimer

    ends: list[float] = []

    def has_settled() -> bool:
        if not ends and done():
            ends.append(time.perf_counter() + SETTLING)
        return bool(ends) and time.perf_counter() > ends[0]

    QTimer.singleShot(0, act)
    show(f"  {name}: stall", *wait(has_settled))


def visit(window: Any, name: str, deferred: Any, is_ready: Callable[[Any], object]) -> None:
    session, start = window.session, time.perf_counter()
    stall(
        f"showing the {name}", lambda: window.show_panel(deferred), lambda: deferred.panel and is_ready(deferred.panel)
    )
    print(f"    ready in {time.perf_counter() - start - SETTLING:.1f} s")
    elsewhere = (session.focus.row + len(session.job.segments) // 2) % len(session.job.segments)
    stall("  moving to another passage", lambda: session.go_to(elsewhere), lambda: True)


def tour(window: Any, bench: Any) -> None:
    visit(window, "timeline", bench.timeline, lambda panel: panel.view.diagram)
    visit(window, "correction panel", bench.correction, lambda panel: panel.view.diagram)
    visit(window, "queue", bench.queue, lambda panel: panel.cases)
    stall("answering a case", bench.queue.panel.answers[0].click, lambda: True)
    window.show_panel(window.findings)


def main(data: Path, count: int, folder: Path) -> None:
    from tempdesk.gui import workbench
    from tempdesk.gui.app import open_window

    with gzip.open(data / "dev" / "review.jsonl.gz", "rt", encoding="utf-8") as file:
        rows = list(islice(map(json.loads, file), 480))
    install = workbench.install
    workbench.install = lambda window: None
    window = open_window()
    wait(lambda: window._painted)
    with timed("joining the window, after its first paint"):
        install(window)
    bench = window.findChild(sys.modules["tempdesk.gui.workbench.tools"].Workbench)

    print("the sentence lab")
    stall("opening", bench.open_lab, lambda: bench.lab)
    stall(
        "400 characters",
        lambda: bench.lab.set_text("".join(row["zh"] for row in rows[:30])),
        lambda: bench.lab.examination,
    )
    waits = []
    for text in (rows[1]["zh"][:length] for length in range(10, 30)):
        start = time.perf_counter(), time.thread_time()
        bench.lab.set_text(text)
        wait(lambda: bench.lab.examination.text == text)  # noqa: B023
        waits.append((time.perf_counter() - start[0], time.thread_time() - start[1]))
    show("  from a key to its analysis, median of 20", *map(median, zip(*waits, strict=True)))
    bench.lab.close()
    print("the lexicon editor")
    stall("opening", bench.open_lexicon, lambda: bench.lexicon)
    bench.lexicon.close()

    window.session.scheduler.start(Replaying, "replaying")
    for name, segments in (
        ("one segment of 20,000 characters", [{"zh": "".join(row["zh"] for row in rows)[:20_000]}]),
        (f"{count:,} segments", [{"zh": row["zh"], "en": row["en"]} for row in islice(cycle(rows), count)]),
    ):
        path = folder / f"{len(segments)}.jsonl"
        path.write_text("".join(json.dumps(segment) + "\n" for segment in segments), encoding="utf-8")
        window.documents.open([path])
        wait(lambda: len(window.session.job.segments) == len(segments) and is_analysed(window))  # noqa: B023
        print(name)
        with timed("  redrawing the drift strip"):
            bench.strip._draw()
        tour(window, bench)
    window.close()


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["TEMPDESK_HOME"] = home
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 96_000, Path(home))
