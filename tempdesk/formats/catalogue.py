"""The formats, and which of them reads a file."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

from tempdesk.errors import InputError
from tempdesk.formats.alternating import AlternatingReader, has_columns
from tempdesk.formats.archive import ZIP_SIGNATURE
from tempdesk.formats.delimited import DelimitedReader
from tempdesk.formats.dialects import open_xliff
from tempdesk.formats.docx import open_docx
from tempdesk.formats.jsonl import JsonLinesReader
from tempdesk.formats.options import ReadOptions
from tempdesk.formats.packages import PackageReader
from tempdesk.formats.pair import open_pair
from tempdesk.formats.prose import Lines
from tempdesk.formats.reader import Reader
from tempdesk.formats.source import Source, format_suffix, load
from tempdesk.formats.srt import SubtitleReader
from tempdesk.formats.tmx import TmxReader
from tempdesk.formats.xlsx import ExcelReader

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_ROOTS = {"<tmx": ".tmx", "<xliff": ".xliff"}


class Format(NamedTuple):
    name: str
    suffixes: tuple[str, ...]
    open: Callable[[Source], Reader[Any]]


def open_text(source: Source) -> Reader[Any]:
    lines = Lines(source.name, source.data, source.options.encoding)
    if has_columns(lines, source.options):
        return DelimitedReader(source, "\t")
    return AlternatingReader(source, lines, "Text", wraps=True)


def _open_xliff_or_package(source: Source) -> Reader[Any]:
    return PackageReader(source) if source.data.startswith(ZIP_SIGNATURE) else open_xliff(source)


FORMATS = (
    Format("XLIFF", (".xliff", ".xlf"), open_xliff),
    Format("Trados", (".sdlxliff", ".sdlppx", ".sdlrpx"), _open_xliff_or_package),
    Format("memoQ", (".mqxliff", ".mqxlz"), _open_xliff_or_package),
    Format("Phrase", (".mxliff",), open_xliff),
    Format("TMX", (".tmx",), TmxReader),
    Format("Excel", (".xlsx", ".xlsm"), ExcelReader),
    Format("Word", (".docx",), open_docx),
    Format("CSV and TSV", (".csv", ".tsv", ".tab"), DelimitedReader),
    Format("Text", (".txt", ".zh"), open_text),
    Format("Subtitles", (".srt",), SubtitleReader),
    Format("JSON Lines", (".jsonl", ".ndjson"), JsonLinesReader),
)
_BY_SUFFIX = {suffix: format for format in FORMATS for suffix in format.suffixes}


def format_named(path: Path) -> Format | None:
    """The format that a file's name stands for."""
    return _BY_SUFFIX.get(format_suffix(path))


def _suffix_by_content(source: Source) -> str:
    """For a file whose name does not tell, such as a pipe or an .xml."""
    beginning = source.data[:4096].replace(b"\0", b"").decode("ascii", "ignore").lstrip()
    if beginning.startswith("<") and (root := re.search("|".join(_ROOTS), beginning)):
        return _ROOTS[root[0]]
    if beginning.startswith('{"'):
        return ".jsonl"
    if format_suffix(Path(source.name)):
        names = ", ".join(format.name for format in FORMATS)
        raise InputError(source.name, f"not a format that can be read; those are {names}")
    return ".txt"


def open_source(source: Source) -> Reader[Any]:
    if source.data.startswith(_OLD_OFFICE):
        cause = "an Office file in the old format, or with a password; save it as .xlsx or .docx without one"
        raise InputError(source.name, cause)
    suffix = format_suffix(Path(source.name))
    return _BY_SUFFIX[suffix if suffix in _BY_SUFFIX else _suffix_by_content(source)].open(source)


def open_file(path: Path, options: ReadOptions, editable: bool = False) -> Reader[Any]:
    return open_pair(path, options, editable) if options.translation else open_source(load(path, options, editable))


def find_files(paths: Iterable[Path]) -> list[Path]:
    """The paths, with each folder replaced by its files of known formats. Hidden and Office lock files are left out."""
    found = []
    for path in paths:
        if not path.is_dir():
            found.append(path)
            continue
        for file in sorted(path.rglob("*")):
            hidden = any(part.startswith((".", "~$")) for part in file.relative_to(path).parts)
            if format_named(file) and not hidden and file.is_file():
                found.append(file)
    return list(dict.fromkeys(found))
