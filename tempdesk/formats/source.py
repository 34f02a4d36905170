"""A file's bytes, and the limits on them."""

from pathlib import Path

from msgspec import Struct

from tempdesk.errors import InputError
from tempdesk.formats.options import ReadOptions

MEGABYTE = 2**20
MOST_BYTES = 500 * MEGABYTE  # of a file, and of all that an archive unpacks to
MOST_MEMBERS = 20_000  # of an archive
MOST_DEPTH = 100  # of XML elements
MOST_SEGMENTS = 2_000_000
MOST_CHARACTERS = 100_000  # of one side of a segment


class Source(Struct, frozen=True):
    name: str  # as messages give it
    data: bytes
    options: ReadOptions
    editable: bool = False  # readers then keep track of where each text stands, which takes longer


def read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise InputError(path, "is a folder, not a file")
        with path.open("rb") as file:
            size = path.stat().st_size
            data = b"" if size > MOST_BYTES else file.read(size or MOST_BYTES)
    except FileNotFoundError as error:
        raise InputError(path, "no such file") from error
    except OSError as error:
        raise InputError(path, f"cannot be read: {error.strerror}") from error
    if size > MOST_BYTES:
        raise InputError(path, f"is larger than the limit of {MOST_BYTES // MEGABYTE} MB")
    return data


def load(path: Path, options: ReadOptions, editable: bool = False) -> Source:
    data = read_bytes(path)
    if not data or data.isspace():
        raise InputError(path, "the file is empty")
    return Source(str(path), data, options, editable)
