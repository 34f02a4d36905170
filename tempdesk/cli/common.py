"""Options and output that several commands share."""

import sys
from collections.abc import Iterable, Iterator
from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
import typer

FOUND, BAD_INPUT, INTERRUPTED, CLOSED_PIPE = 1, 2, 130, 141  # exit statuses

Item = TypeVar("Item")


class Output(StrEnum):
    TEXT = auto()
    JSONL = auto()


OutputOption = Annotated[Output, typer.Option("--format", case_sensitive=False, help="How to print the results.")]
ModelOption = Annotated[Path | None, typer.Option("--model", help="A model file, in place of the built-in models.")]


def complain(message: object) -> None:
    print("tempdesk:", *str(message).splitlines(), file=sys.stderr)


def print_json(record: object) -> None:
    print(msgspec.json.encode(record).decode())


def with_progress(items: Iterable[Item], total: int, description: str) -> Iterator[Item]:
    """Shows a bar on stderr if that is a terminal."""
    if not sys.stderr.isatty():
        yield from items
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(
        console=Console(stderr=True, soft_wrap=True), transient=True, redirect_stdout=sys.stdout.isatty()
    ) as progress:
        yield from progress.track(items, total, description=escape(description))
