"""`tempdesk analyze`."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer

from tempdesk.analysis import Finding, SegmentAnalysis
from tempdesk.cli import importing
from tempdesk.cli.common import ModelOption, Output, OutputOption, print_json, with_progress
from tempdesk.document import Segment
from tempdesk.records import segment_record
from tempdesk.review import Selection


def analyze(
    file: Annotated[Path, typer.Argument(help="A bilingual file, or Chinese alone.")],
    output: OutputOption = Output.TEXT,
    model: ModelOption = None,
    translation: importing.TranslationOption = None,
    align: importing.AlignOption = False,
    encoding: importing.EncodingOption = "",
    sheet: importing.SheetOption = "",
    columns: importing.ColumnsOption = "",
    layout: importing.LayoutOption = None,
) -> None:
    """Print each segment's indicators, verbs, relations and findings."""
    from tempdesk.pipeline import Analyser, Models

    options = importing.read_options(file, translation, align, encoding, sheet, columns, layout)
    document = importing.read_document(file, options)
    analyses = with_progress(Analyser(Models.load(model)).analyse(document), len(document.segments), document.name)
    texts = {segment.id: segment.zh for segment in document.segments}
    for segment, analysis in zip(document.segments, analyses, strict=True):
        findings = Selection().findings(analysis)
        if output is Output.JSONL:
            print_json(segment_record(segment, analysis, findings))
        else:
            print(*_describe(segment, analysis, findings, texts), sep="\n", end="\n\n")


def _describe(
    segment: Segment, analysis: SegmentAnalysis, findings: Sequence[Finding], texts: dict[str, str]
) -> Iterator[str]:
    yield f"[{segment.id}] {segment.zh}"
    if segment.en:
        yield f"  {segment.en}"
    if indicators := analysis.chinese.indicators:
        yield "  indicators: " + ", ".join(f"{i.of(segment.zh)} ({i.category}, {i.role})" for i in indicators)
    for verb in analysis.verbs:
        line = f"  {verb.of(segment.zh)}: {verb.tense} {verb.confidence:.0%}, {verb.form}, {verb.event_class}"
        yield line if verb.phrase is None else f"{line} = {analysis.english.phrases[verb.phrase].of(segment.en)}"
    for relation in analysis.relations:
        first, second = (verb.of(texts[verb.id]) for verb in (relation.first, relation.second))
        yield f"  {first} {relation.type} {second} {relation.probability:.0%}"
    for finding in findings:
        rewrite = finding.rewrites[0]
        yield f"  ! {rewrite.of(segment.en)} -> {rewrite.replacement}: {finding.reason}"
