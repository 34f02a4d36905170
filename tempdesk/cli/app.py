"""Gathers the commands, and turns their failures into one line and an exit status."""

import io
import os
import sys
from typing import Annotated

import typer

from tempdesk import __version__
from tempdesk.cli.analyze import analyze
from tempdesk.cli.apply import apply
from tempdesk.cli.check import check
from tempdesk.cli.common import BAD_INPUT, CLOSED_PIPE, INTERRUPTED, complain
from tempdesk.cli.evaluate import evaluate
from tempdesk.cli.export import export
from tempdesk.cli.relate import relate
from tempdesk.cli.search import search
from tempdesk.cli.train import train
from tempdesk.errors import TempDeskError

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (analyze, check, apply, relate, search, export, train, evaluate):
    app.command()(command)


@app.callback(invoke_without_command=True)
def main(version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False) -> None:
    """Tense and time between Chinese and English.

    Without a command, `tempdesk [FILE...]` opens the window, `tempdesk --sample` opens the sample in it, and
    `tempdesk --self-test [--screenshot OUT.png]` tries each main feature once.
    """
    if version:
        print(f"TempDesk {__version__}")


def run(arguments: list[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        status = _invoke(arguments)
        sys.stdout.flush()
    except BrokenPipeError:  # the reader has had enough, as `head` does
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return CLOSED_PIPE
    return status


def _invoke(arguments: list[str]) -> int:
    """Calls the command without Typer's own handling, which exits with 1, our status for findings, on a closed pipe."""
    command = typer.main.get_command(app)
    try:
        with command.make_context("tempdesk", arguments) as context:
            command.invoke(context)
    except typer.Exit as leaving:
        return leaving.exit_code
    except KeyboardInterrupt:
        return INTERRUPTED
    except TempDeskError as error:
        complain(error)
    except typer.TyperException as error:
        complain(error.format_message())
    else:
        return 0
    return BAD_INPUT
