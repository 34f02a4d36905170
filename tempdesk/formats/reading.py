"""Opens a file as a document, or shows how it would be opened."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tempdesk.document import Document, Segment
from tempdesk.errors import InputError
from tempdesk.formats.catalogue import open_file, open_text
from tempdesk.formats.languages import require_chinese_and_english
from tempdesk.formats.options import AUTOMATIC, CHINESE_AND_ENGLISH, ReadOptions
from tempdesk.formats.pair import PairReader
from tempdesk.formats.plaintext import PlainText
from tempdesk.formats.reader import Reader, Row
from tempdesk.formats.source import Source, read_bytes
from tempdesk.formats.table import TableReader

PREVIEW_ROWS = 50


class Preview(Struct, frozen=True):
    """What an import dialog shows."""

    options: ReadOptions  # those given, and what was worked out
    format: str = ""
    encoding: str = ""  # empty for a format that leaves no choice
    sheets: tuple[str, ...] = ()
    rows: tuple[Row, ...] = ()  # the first rows or lines as they stand; none for XLIFF and the like
    segments: tuple[Segment, ...] = ()  # the first that these options give
    problem: str = ""  # why they give none


def read(path: Path, options: ReadOptions = AUTOMATIC) -> Document:
    reader = open_file(path, options)
    paths = (path, Path(options.translation)) if options.translation else (path,)
    if isinstance(reader, PairReader) and reader.is_reversed:
        paths = paths[::-1]
    return _document(reader, paths[0].name, paths)


def read_text(pasted: str, options: ReadOptions = AUTOMATIC, name: str = "Pasted text") -> Document:
    """Reads text as a .txt file is read: columns, alternating lines or paragraphs, or Chinese alone."""
    source = Source(name, pasted.encode(errors="replace"), replace(options, encoding="utf-8"))
    return _document(open_text(source), name, ())


def _document(reader: Reader[Any], name: str, paths: tuple[Path, ...]) -> Document:
    segments = tuple(segment for segment, _ in reader.segments())
    if not segments:
        reasons = Counter(skipped.reason for skipped in reader.skipped)
        details = "".join(f"; {count:,} skipped: {reason}" for reason, count in reasons.items())
        raise InputError(reader.name, f"holds no segments{details}")
    if reader.options.languages == CHINESE_AND_ENGLISH:
        require_chinese_and_english(reader.name, segments)
    return Document(name, segments, paths, reader.format, reader.encoding, reader.independent, tuple(reader.skipped))


def preview(path: Path, options: ReadOptions = AUTOMATIC) -> Preview:
    """Never raises InputError, so that a dialog can show the problem beside the options that may mend it."""
    try:
        reader = open_file(path, options)
        reader.rows()
    except InputError as error:
        return Preview(options, encoding=options.encoding, problem=str(error))
    try:
        segments, problem = _document(reader, path.name, ()).segments[:PREVIEW_ROWS], ""
    except InputError as error:
        segments, problem = (), str(error)
    rows = tuple(Row(row.number, row.cells) for row in reader.rows()[:PREVIEW_ROWS])
    return Preview(reader.options, reader.format, reader.encoding, tuple(reader.sheet_names()), rows, segments, problem)


def read_rows(path: Path, options: ReadOptions = AUTOMATIC) -> Sequence[Row]:
    """The rows of any CSV, TSV or sheet (by default the first) that are not blank."""
    reader = open_file(path, options)
    if not isinstance(reader, TableReader):
        raise InputError(path, "not a table; use CSV, TSV or XLSX")
    return reader.rows()


def read_plain(path: Path, encoding: str = "") -> str:
    """The text of a file in any of the usual encodings, with its own line ends."""
    return PlainText(str(path), read_bytes(path), encoding).text


def read_lines(path: Path) -> list[tuple[int, str]]:
    """The lines that are not blank, each with its number."""
    lines = PlainText(str(path), read_bytes(path)).lines()
    return [(number, line) for number, (_, line) in enumerate(lines, 1) if line.strip()]
