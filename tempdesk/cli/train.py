"""`tempdesk train`."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tempdesk.cli.common import complain
from tempdesk.errors import InputError, TempDeskError

if TYPE_CHECKING:
    from tempdesk.study.requests import Report, Sources, Task

SeedOption = Annotated[int, typer.Option(min=0, help="The same seed gives the same result.")]
BuiltInOption = Annotated[bool, typer.Option("--built-in", help="Add the built-in examples to the files.")]
SkipOption = Annotated[bool, typer.Option("--skip-bad-rows", help="List bad rows and go on without them.")]
ActiveOption = Annotated[Path | None, typer.Option("--model", help="The model to compare with, if not the built-in.")]


class Kind(StrEnum):
    RELATIONS = auto()
    TENSE = auto()


class Groups(StrEnum):
    UG = "UG"
    GFG = "GFG"
    SRG = "SRG"


class Sequences(StrEnum):
    SENTENCE = auto()
    PARAGRAPH = auto()


def train(
    kind: Annotated[Kind, typer.Argument(case_sensitive=False, help="The model to train.")],
    out: Annotated[Path, typer.Option("-o", "--output", help="The model file to write.")],
    data: Annotated[list[Path] | None, typer.Argument(help="Labelled JSON Lines, CSV or XLSX.")] = None,
    seed: SeedOption = 0,
    built_in: BuiltInOption = False,
    on_top: Annotated[bool, typer.Option("--on-top", help="Add to the shipped model, with its settings.")] = False,
    model: ActiveOption = None,
    held_out: Annotated[float, typer.Option(min=0, max=0.5, help="The share kept for the comparison.")] = 0.2,
    skip_bad_rows: SkipOption = False,
    grouping: Annotated[
        Groups, typer.Option(case_sensitive=False, help="Relations: how to group indicators.")
    ] = Groups.SRG,
    weighted: Annotated[bool, typer.Option("--weighted/--unweighted", help="Relations: anneal the weights.")] = True,
    encoder: Annotated[bool, typer.Option(help="Relations: count the encoder as evidence.")] = True,
    folds: Annotated[int, typer.Option(min=2, max=100, help="Relations: K, for annealing's cross-validation.")] = 10,
    restarts: Annotated[int, typer.Option(min=0, max=100, help="Relations: more searches from random points.")] = 0,
    features: Annotated[str, typer.Option(help="Tense: default, paper, or names joined by commas.")] = "default",
    sequences: Annotated[
        Sequences, typer.Option(case_sensitive=False, help="Tense: how far a chain runs.")
    ] = Sequences.PARAGRAPH,
    l1: Annotated[float | None, typer.Option(min=0, max=1e6, help="Tense: L1 regularisation.")] = None,
    l2: Annotated[float | None, typer.Option(min=0, max=1e6, help="Tense: L2 regularisation.")] = None,
) -> None:
    """Train a model on labelled examples, and compare it with the active one on examples new to both."""
    from tempdesk import modelfile, tense
    from tempdesk.files import is_same_file
    from tempdesk.relations.counts import Grouping
    from tempdesk.relations.fitting import Settings
    from tempdesk.study.requests import Sources, Task, Training
    from tempdesk.study.runner import Runner
    from tempdesk.study.tables import as_text

    task, sources = Task(kind), Sources(built_in, tuple(data or ()))
    if not data and not built_in:
        raise TempDeskError("name the files to train on, or give --built-in")
    if any(is_same_file(out, path) for path in sources.files):
        raise InputError(out, "this is one of the data files; choose another name for the model")
    if out.is_dir() or not out.resolve().parent.is_dir():
        raise InputError(out, "cannot be saved: name a file in a folder that exists")
    named = {"default": tense.DEFAULT_FEATURES, "paper": tense.PAPER_FEATURES}
    chosen = named.get(features.lower()) or tuple(name.strip() for name in features.lower().split(","))
    strengths = {name: value for name, value in (("l1", l1), ("l2", l2)) if value is not None}
    try:
        tense_settings = tense.TenseSettings(chosen, tense.Sequencing(sequences), **strengths)
    except ValueError as error:
        raise TempDeskError(f"--features: {error}; choose from {', '.join(tense.FEATURES)}") from error
    settings = Settings(Grouping(grouping), weighted, encoder, folds, restarts=restarts)
    check_rows(task, [sources], skip_bad_rows)
    with progress_bar() as report:
        outcome = Runner().train(
            Training(task, sources, model, on_top, seed, held_out, settings, tense_settings), report
        )
    modelfile.write(out, outcome.parts)

    print(f"Trained on {outcome.trained_on} {'pairs' if task is Task.RELATIONS else 'verbs'}, and wrote {out}.")
    if outcome.left_out:
        print(f"Left out {outcome.left_out} verbs that the encoder trained on, which would overrate it.")
    if outcome.weights:
        print("Weights:", ", ".join(f"{name} {value:.2f}" for name, value in outcome.weights._asdict().items()))
    if not outcome.comparison:
        print(f"No comparison: too few examples are new to both models.\n{outcome.signature}")
        return
    if outcome.compared_on_built_in:
        print("The comparison is on the built-in examples, since the data could not spare enough new to both models.")
    print("", as_text(outcome.comparison.tables(outcome.signature)), sep="\n")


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
