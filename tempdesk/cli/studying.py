"""What `train` and `evaluate` share."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tempdesk.cli.common import complain
from tempdesk.errors import TempDeskError

if TYPE_CHECKING:
    from tempdesk.study.requests import Report, Sources, Task

SeedOption = Annotated[int, typer.Option(min=0, help="The same seed gives the same result.")]
BuiltInOption = Annotated[bool, typer.Option("--built-in", help="Add the built-in examples to the files.")]
SkipOption = Annotated[bool, typer.Option("--skip-bad-rows", help="List bad rows and go on without them.")]
ActiveOption = Annotated[Path | None, typer.Option("--model", help="The model to compare with, if not the built-in.")]


def check_rows(task: "Task", all_sources: "Sequence[Sources]", skip: bool) -> None:
    from tempdesk.study.sources import survey

    bad_rows = [row for sources in all_sources for row in survey(task, sources).bad_rows]
    if bad_rows and not skip:
        count = f"{len(bad_rows)} bad rows in all; " if len(bad_rows) > 1 else ""
        raise TempDeskError(f"{bad_rows[0]} ({count}--skip-bad-rows lists them and goes on)")
    for row in bad_rows:
        complain(row)


@contextmanager
def progress_bar() -> "Iterator[Report]":
    """On stderr, if that is a terminal."""
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
        task = bar.add_task("", total=1)
        yield lambda progress: bar.update(task, description=progress.stage, completed=progress.done)
