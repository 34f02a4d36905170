"""Writes analyses in the formats of other tools."""

from collections.abc import Callable, Iterable
from enum import StrEnum, auto
from pathlib import Path
from typing import TYPE_CHECKING

from tempdesk.errors import InputError
from tempdesk.files import is_same_file

if TYPE_CHECKING:
    from tempdesk.corpus.export.job import Export


class Format(StrEnum):
    TIMEML = auto()
    BRAT = auto()
    CONLLU = auto()
    CSV = auto()
    XLSX = auto()
    JSONL = auto()

    @property
    def suffix(self) -> str:
        """None for brat, which is a folder."""
        return {Format.TIMEML: ".tml", Format.BRAT: ""}.get(self, f".{self}")


def require_target(path: Path, sources: Iterable[Path]) -> None:
    """Lets a caller fail before a long analysis instead of after it."""
    if any(is_same_file(path, source) for source in sources):
        raise InputError(path, "is being read, and would be lost; choose another name")
    if not path.parent.is_dir():
        raise InputError(path, "cannot be saved: its folder does not exist")


def write(export: "Export", format: Format, path: Path) -> None:
    """Writes all of it or nothing."""
    from tempdesk.corpus.export import brat, conllu, tables, timeml

    writers: dict[Format, Callable[[Export, Path], None]] = {
        Format.TIMEML: timeml.write,
        Format.BRAT: brat.write,
        Format.CONLLU: conllu.write,
        Format.CSV: tables.write_csv,
        Format.XLSX: tables.write_workbook,
        Format.JSONL: tables.write_jsonl,
    }
    writers[format](export, path)
