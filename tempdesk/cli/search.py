"""`tempdesk search`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from tempdesk.cli import importing
from tempdesk.cli.common import BAD_INPUT, ModelOption, Output, OutputOption, complain, print_json
from tempdesk.cli.export import analysing
from tempdesk.corpus.query import Match, Query, Sample
from tempdesk.corpus.variables import VARIABLES
from tempdesk.errors import InputError, TempDeskError

_WHERE = f"NAME=VALUE[,VALUE] or NAME!=VALUE. A name is a column of the files, or one of: {', '.join(VARIABLES)}."


def search(
    text: Annotated[str, typer.Argument(metavar="QUERY", help="Such as 了, '<VV> 过' or '一 … 就'; '' for all verbs.")],
    files: Annotated[list[Path], typer.Argument(help="Bilingual files, or folders of them.")],
    match: Annotated[Match, typer.Option("--match", case_sensitive=False, help="How to read QUERY.")] = Match.WORDS,
    where: Annotated[list[str] | None, typer.Option("--where", "-w", help=_WHERE)] = None,
    by: Annotated[list[str] | None, typer.Option("--by", help="Count by this name; give two for a table.")] = None,
    compare: Annotated[str, typer.Option("--compare", help="Two translations, such as system=A,B.")] = "",
    lines_wanted: Annotated[bool, typer.Option("--lines", help="List the compared verbs instead.")] = False,
    complete: Annotated[bool, typer.Option("--complete", help="Count only hits that have the values.")] = False,
    order: Annotated[str, typer.Option("--sort", help="left, right, or a name.")] = "position",
    size: Annotated[int | None, typer.Option("--sample", min=1, help="Draw so many hits at random.")] = None,
    seed: Annotated[int, typer.Option("--seed", help="Of the sample.")] = 1,
    blind: Annotated[bool, typer.Option("--blind", help="Leave out what the analysis says of each hit.")] = False,
    output: OutputOption = Output.TEXT,
    out: Annotated[Path | None, typer.Option("--output", "-o", help="Write an .xlsx, .csv or .jsonl instead.")] = None,
    model: ModelOption = None,
    translation: importing.TranslationOption = None,
    align: importing.AlignOption = False,
    encoding: importing.EncodingOption = "",
    sheet: importing.SheetOption = "",
    columns: importing.ColumnsOption = "",
    layout: importing.LayoutOption = None,
) -> None:
    """Print a parallel concordance, or count its hits."""
    from tempdesk import formats
    from tempdesk.corpus import ordering, results, sheets, terminal
    from tempdesk.corpus.crosstab import tabulate
    from tempdesk.corpus.export import require_target
    from tempdesk.corpus.index import Corpus
    from tempdesk.corpus.parsing import Names
    from tempdesk.corpus.search import search as find

    if not (paths := formats.find_files(files)):
        raise InputError(", ".join(map(str, files)), "holds no file of a format that can be read")
    if translation and len(paths) > 1:
        raise TempDeskError("--translation goes with one file")
    if by and (len(by) > 2 or size):
        raise TempDeskError("--by goes once or twice, and not with --sample")
    if out:
        sheets.require_table_path(out)
        require_target(out, filter(None, (*paths, translation)))
    options, documents = importing.read_options(paths[0], translation, align, encoding, sheet, columns, layout), []
    for path in paths:
        try:
            documents.append(importing.read_document(path, options))
        except InputError as error:
            complain(error)
    if not documents:
        raise typer.Exit(BAD_INPUT)

    names = Names(documents)
    query = Query(text, match, tuple(map(names.filter, where or ())), names.filter(compare) if compare else None)
    counted = [*map(names.variable, by or ())]
    order = order if order in (ordering.POSITION, ordering.LEFT, ordering.RIGHT) else names.variable(order)
    if compare and not (by or size or lines_wanted):
        counted = ["english_form", "other_form"]
    for each in (order, *counted):  # a bad query fails before the long analysis
        ordering.sort(find(Corpus.of([]), query), each)
    entries, signature = analysing(documents, model)
    corpus = Corpus.of(entries)

    about = results.provenance(Sample(query, size, seed) if size else query, signature)
    if counted:
        table = tabulate(corpus, query, counted[0], counted[1] if counted[1:] else None, complete)
        tables, lines = results.count_sheets(table), terminal.table_lines(table)
        about = results.provenance(table.query, signature)
    else:
        hits = find(corpus, query)
        hits = ordering.sort(ordering.sample(hits, size, seed) if size else hits, order)
        tables, lines = [results.hit_sheet(hits, blind=blind)], terminal.concordance_lines(hits, blind)
    if out:
        sheets.write_sheets(out, tables, about)
    elif output is Output.JSONL:
        for record in sheets.records(tables[0], about):
            print_json(record)
    else:
        sys.stdout.writelines(f"{line}\n" for line in lines)
        print("; ".join(f"{name}: {value}" for name, value in about.items()))
    raise typer.Exit(BAD_INPUT if len(documents) < len(paths) else 0)
