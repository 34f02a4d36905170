"""`tempdesk export`."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tempdesk.cli import importing
from tempdesk.cli.common import ModelOption, with_progress
from tempdesk.corpus.export import Format, require_target, write
from tempdesk.document import Document
from tempdesk.errors import InputError

if TYPE_CHECKING:
    from tempdesk.corpus.entries import Entry


def export(
    file: Annotated[Path, typer.Argument(help="A bilingual file, or Chinese alone.")],
    out: Annotated[Path, typer.Option("--output", "-o", help="The file to write; for brat, a folder.")],
    format: Annotated[
        Format | None, typer.Option("--format", case_sensitive=False, help="By default, as the output's name ends.")
    ] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace a brat folder's files that differ.")] = False,
    model: ModelOption = None,
    translation: importing.TranslationOption = None,
    align: importing.AlignOption = False,
    encoding: importing.EncodingOption = "",
    sheet: importing.SheetOption = "",
    columns: importing.ColumnsOption = "",
    layout: importing.LayoutOption = None,
) -> None:
    """Write the analysis for other tools: TimeML, brat, CoNLL-U, CSV, Excel or JSON Lines."""
    from tempdesk.corpus.export.job import Export

    format = format or next((each for each in Format if each.suffix and each.suffix == out.suffix.lower()), None)
    if format is None:
        raise InputError(out, f"its name does not tell the format; give --format {'|'.join(Format)}")
    require_target(out, filter(None, (file, translation)))
    document = importing.read_document(
        file, importing.read_options(file, translation, align, encoding, sheet, columns, layout)
    )
    write(Export(*analysing([document], model), overwrite=overwrite), format, out)


def analysing(documents: Sequence[Document], model: Path | None) -> tuple[Iterator["Entry"], str]:
    """The analysed segments as they come, and the models' signature. The cache is the window's too."""
    from tempdesk.corpus.entries import analysed
    from tempdesk.paths import user_folder
    from tempdesk.pipeline import Analyser, Models

    analyser, total = Analyser(Models.load(model)), sum(len(document.segments) for document in documents)
    entries = analysed(documents, analyser, user_folder() / "analyses.cache")
    return with_progress(entries, total, "Analysing"), analyser.signature
