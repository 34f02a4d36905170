"""`tempdesk train`."""

from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated

import typer

from tempdesk import formats
from tempdesk.cli.studying import ActiveOption, BuiltInOption, SeedOption, SkipOption, check_rows, progress_bar
from tempdesk.errors import InputError, TempDeskError
from tempdesk.files import is_same_file


# These repeat Task, Grouping and Sequencing, whose modules would load numpy for every command.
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
    if out.is_file() and formats.format_named(out):
        raise InputError(out, "this is a document, which the model must not replace; choose another name")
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

    unit = "pair" if task is Task.RELATIONS else "verb"
    print(f"Trained on {outcome.trained_on} {unit}{'s' * (outcome.trained_on != 1)}, and wrote {out}.")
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
