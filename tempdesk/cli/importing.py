"""The options that say how to read a file whose layout is not clear."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from tempdesk import formats
from tempdesk.document import Document
from tempdesk.errors import InputError, TempDeskError
from tempdesk.formats import Layout, ReadOptions
from tempdesk.formats.columns import column_of
from tempdesk.formats.plaintext import Undecodable

TranslationOption = Annotated[Path | None, typer.Option("--translation", help="The English, if it is another file.")]
AlignOption = Annotated[bool, typer.Option("--align", help="Align the file and its translation by sentence.")]
EncodingOption = Annotated[str, typer.Option("--encoding", help="Such as GB18030; detected by default.")]
SheetOption = Annotated[str, typer.Option("--sheet", help="The one sheet to read.")]
ColumnsOption = Annotated[str, typer.Option("--columns", help="The Chinese and the English column, such as B,C.")]
LayoutOption = Annotated[Layout | None, typer.Option("--layout", case_sensitive=False, help="Of a text or Word file.")]


def read_options(
    file: Path, translation: Path | None, align: bool, encoding: str, sheet: str, columns: str, layout: Layout | None
) -> ReadOptions:
    options = ReadOptions(str(translation or ""), encoding, sheet=sheet, columns=_columns(columns), layout=layout)
    if not align:
        return options
    if not translation:
        raise TempDeskError("--align needs --translation")
    from tempdesk.alignment.sentences import aligned

    return aligned(file, options)


@contextmanager
def naming_remedies() -> Iterator[None]:
    """An unclear file's message names the options that settle it."""
    try:
        yield
    except formats.Unaligned as error:
        raise InputError(error.file, f"{error.cause} (--align)", error.place) from error
    except formats.Ambiguous as error:
        raise InputError(error.file, f"{error.cause} (--columns, --layout)", error.place) from error
    except Undecodable as error:
        raise InputError(error.file, f"{error.cause} (--encoding)", error.place) from error


def read_document(path: Path, options: ReadOptions) -> Document:
    with naming_remedies():
        return formats.read(path, options)


def _columns(letters: str) -> tuple[int, int | None] | None:
    if not letters:
        return None
    given = re.fullmatch(r"([A-Z]{1,2})(?:,([A-Z]{1,2}))?", letters.upper().replace(" ", ""))
    if not given or given[1] == given[2]:
        raise TempDeskError(f"--columns takes the letters of two columns, such as B,C, and not {letters!r}")
    return column_of(given[1]), column_of(given[2]) if given[2] else None
