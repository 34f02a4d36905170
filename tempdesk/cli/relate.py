"""`tempdesk relate`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from tempdesk.cli.common import ModelOption, print_json, with_progress
from tempdesk.document import Span
from tempdesk.errors import InputError, TempDeskError
from tempdesk.records import pair_record


class _Offsets(msgspec.Struct):
    start: int
    end: int


class _Pair(msgspec.Struct):
    text: str
    first: _Offsets
    second: _Offsets


def relate(
    pairs: Annotated[Path, typer.Argument(help='JSON Lines of {"text", "first": {"start", "end"}, "second": {…}}.')],
    model: ModelOption = None,
) -> None:
    """Print how each pair of Chinese verbs relates in time."""
    from tempdesk.pipeline import Analyser, Models

    checked = list(_read(pairs))
    analyser = Analyser(Models.load(model))
    for text, first, second in with_progress(checked, len(checked), pairs.name):
        print_json(pair_record(text, analyser.relate(text, first, second)))


def _read(path: Path) -> Iterator[tuple[str, Span, Span]]:
    from tempdesk.formats import read_lines
    from tempdesk.pipeline.given import check_pair

    for number, line in read_lines(path):
        try:
            pair = msgspec.json.decode(line, type=_Pair)
            first, second = (Span(verb.start, verb.end) for verb in (pair.first, pair.second))
            check_pair(pair.text, first, second)
        except (msgspec.DecodeError, RecursionError, TempDeskError) as error:
            raise InputError(path, str(error), f"line {number}") from error
        yield pair.text, first, second
