"""Gathers the commands, and turns their failures into one line and an exit status."""

import io
import sys
from typing import Annotated

import typer

from tempdesk import __version__
from tempdesk.cli.analyze import analyze
from tempdesk.cli.apply import apply
from tempdesk.cli.check import check
from tempdesk.cli.common import BAD_INPUT, complain
from tempdesk.cli.evaluate import evaluate
from tempdesk.cli.export import export
from tempdesk.cli.relate import relate
from tempdesk.cli.search import search
from tempdesk.cli.train import train
from tempdesk.errors import TempDeskError

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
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
        return app(arguments, prog_name="tempdesk", standalone_mode=False) or 0
    except TempDeskError as error:
        complain(error)
    except typer.TyperException as error:
        complain(error.format_message())
    return BAD_INPUT
