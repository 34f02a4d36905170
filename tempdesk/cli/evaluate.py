"""`tempdesk evaluate`."""

from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated

import typer

from tempdesk.cli.studying import ActiveOption, BuiltInOption, SeedOption, SkipOption, check_rows, progress_bar
from tempdesk.errors import TempDeskError


class Subject(StrEnum):
    RELATIONS = auto()
    TENSE = auto()
    KAPPA = auto()


class Style(StrEnum):
    TEXT = auto()
    CSV = auto()


def evaluate(
    subject: Annotated[Subject | None, typer.Argument(case_sensitive=False, help="Without one, both papers.")] = None,
    data: Annotated[list[Path] | None, typer.Argument(help="Labelled files; without any, the built-in set.")] = None,
    test: Annotated[list[Path] | None, typer.Option(help="Relations: a file for the open tests.")] = None,
    out: Annotated[Path | None, typer.Option("-o", "--output", help="A folder for text, CSV and SVG files.")] = None,
    style: Annotated[Style, typer.Option("--format", case_sensitive=False, help="How to print.")] = Style.TEXT,
    seed: SeedOption = 0,
    built_in: BuiltInOption = False,
    model: ActiveOption = None,
    skip_bad_rows: SkipOption = False,
) -> None:
    """Rerun Cao et al.'s experiments (relations) or Ye and Zhang's (tense), or measure agreement (kappa).

    For kappa, give one file of labels for each person.
    """
    from tempdesk.study import tables
    from tempdesk.study.requests import Agreement, Experiments, Sources, Task
    from tempdesk.study.runner import Runner

    files, test_files = tuple(data or ()), tuple(test or ())
    if test_files and subject is not Subject.RELATIONS:
        raise TempDeskError("--test is for `evaluate relations` alone")
    if subject is Subject.KAPPA and (built_in or model or skip_bad_rows):
        raise TempDeskError("--built-in, --model and --skip-bad-rows are not for `evaluate kappa`")
    requests: list[Experiments | Agreement] = []
    if subject is Subject.KAPPA:
        requests.append(Agreement(files, seed))
    else:
        sources = Sources(built_in or not files, files)
        for task in [Task(subject)] if subject else Task:
            check_rows(task, [sources, Sources(files=test_files)], skip_bad_rows)
            requests.append(Experiments(task, sources, test_files, model, seed))
    runner = Runner()
    with progress_bar() as report:
        results = [table for request in requests for table in runner.evaluate(request, report)]
    print("\n".join(t.csv().replace("\r\n", "\n") for t in results) if style is Style.CSV else tables.as_text(results))
    if out:
        tables.save(results, out)
