"""`tempdesk check`."""

import os
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tempdesk import formats, reports
from tempdesk.analysis import Finding
from tempdesk.cli import importing
from tempdesk.cli.common import BAD_INPUT, FOUND, ModelOption, Output, OutputOption, complain, print_json, with_progress
from tempdesk.document import Document, Segment
from tempdesk.errors import InputError, TempDeskError
from tempdesk.files import is_same_file
from tempdesk.records import finding_record
from tempdesk.review import CHECKS, DEFAULT_SENSITIVITY, Selection, Sensitivity, caveat

if TYPE_CHECKING:
    from tempdesk.pipeline import Analyser


def check(
    files: Annotated[list[Path], typer.Argument(help="Bilingual files, or folders of them.")],
    output: OutputOption = Output.TEXT,
    report: Annotated[Path | None, typer.Option("--report", help="Also write an .xlsx or .html report.")] = None,
    sensitivity: Annotated[
        Sensitivity, typer.Option("--sensitivity", case_sensitive=False, help="How much to report.")
    ] = DEFAULT_SENSITIVITY,
    model: ModelOption = None,
    translation: importing.TranslationOption = None,
    align: importing.AlignOption = False,
    encoding: importing.EncodingOption = "",
    sheet: importing.SheetOption = "",
    columns: importing.ColumnsOption = "",
    layout: importing.LayoutOption = None,
) -> None:
    """Print the English tenses that are probably wrong. Exits with 1 if there are any, and 2 if a file is bad."""
    from tempdesk.pipeline import Analyser, Models

    paths = _paths(files, report)
    if translation and len(paths) > 1:
        raise TempDeskError("--translation goes with one file")
    options = importing.read_options(paths[0], translation, align, encoding, sheet, columns, layout)
    analyser, selection = Analyser(Models.load(model)), Selection(sensitivity)
    rows: list[reports.ReportRow] = []
    checked, failed = 0, []
    for path in paths:
        try:
            document = _read(path, options)
        except InputError as error:
            complain(error)
            failed.append(path)
            continue
        findings = _findings(analyser, selection, document)
        rows += (_report_row(path, segment, finding) for segment, finding in findings)
        checked += sum(not segment.locked for segment in document.segments)
        with _printing(may_be_cut_short=report is not None):
            for segment, finding in findings:
                _print(path, segment, finding, output)
            if output is Output.TEXT:
                print(f"{path}: {_summary(document, len(findings))}")
    if len(failed) < len(paths):
        if output is Output.TEXT:
            with _printing(may_be_cut_short=report is not None):
                print(caveat(sensitivity))
        if report:
            unread = f" Not checked, since they could not be read: {', '.join(map(str, failed))}." if failed else ""
            reports.write_report(rows, report, caveat=f"{caveat(sensitivity)}{unread}", segments=checked)
    raise typer.Exit(BAD_INPUT if failed else FOUND if rows else 0)


def _paths(given: list[Path], report: Path | None) -> list[Path]:
    """The files to check, among which an earlier report is not."""
    paths = formats.find_files(given)
    if report:
        reports.require_report_path(report)
        if any(is_same_file(path, report) for path in paths) and not reports.is_report(report):
            raise InputError(report, "is one of the files to check, which the report must not replace")
    paths = [path for path in paths if path in given or not reports.is_report(path)]
    if not paths:
        raise InputError(", ".join(map(str, given)), "holds no file of a format that can be read")
    return paths


def _read(path: Path, options: formats.ReadOptions) -> Document:
    document = importing.read_document(path, options)
    if not any(segment.en.strip() for segment in document.segments):
        raise InputError(path, "holds no English to check (--translation names another file that does)")
    return document


def _findings(analyser: "Analyser", selection: Selection, document: Document) -> list[tuple[Segment, Finding]]:
    """Locked segments give context but no findings, since they cannot be mended."""
    analyses = with_progress(analyser.analyse(document), len(document.segments), document.name)
    return [
        (segment, finding)
        for segment, analysis in zip(document.segments, analyses, strict=True)
        if not segment.locked
        for finding in selection.findings(analysis)
    ]


@contextmanager
def _printing(may_be_cut_short: bool) -> Iterator[None]:
    """A report is still wanted when the reader of stdout, such as `head`, has gone."""
    try:
        yield
        sys.stdout.flush()
    except BrokenPipeError:
        if not may_be_cut_short:
            raise
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), sys.stdout.fileno())


def _print(path: Path, segment: Segment, finding: Finding, output: Output) -> None:
    rewrite = finding.rewrites[0]
    original = rewrite.of(segment.en)
    if output is Output.JSONL:
        number = segment.number or segment.id
        print_json(
            {"file": str(path), "id": segment.id, "number": number, "original": original, **finding_record(finding)}
        )
    else:
        print(f"{path}:{segment.number or segment.id}: {original} -> {rewrite.replacement}: {finding.reason}")
        print(*(f"    {' '.join(text.split())}" for text in (segment.zh, segment.en)), sep="\n")


def _report_row(path: Path, segment: Segment, finding: Finding) -> reports.ReportRow:
    rewrite = finding.rewrites[0]
    return reports.ReportRow(
        str(path),
        segment.number or segment.id,
        segment.zh,
        segment.en,
        rewrite.span,
        check=CHECKS[finding.check].title,
        reason=finding.reason,
        fix=rewrite.replacement,
        confidence=finding.confidence,
    )


def _summary(document: Document, findings: int) -> str:
    counts = [f"findings: {findings:,}", f"segments read: {len(document.segments):,}"]
    if locked := sum(segment.locked for segment in document.segments):
        counts.append(f"locked and not checked: {locked:,}")
    reasons = Counter(skipped.reason for skipped in document.skipped)
    return ", ".join([*counts, *(f"skipped ({reason}): {count:,}" for reason, count in reasons.items())])
