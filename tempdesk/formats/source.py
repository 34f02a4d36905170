"""A file's bytes, and the limits on them."""

import gzip
import sys
import zlib
from contextlib import nullcontext
from io import BytesIO
from pathlib import Path

from msgspec import Struct

from tempdesk.errors import InputError
from tempdesk.files import PIPE
from tempdesk.formats.options import ReadOptions

GZIP = ".gz"  # a file of any format may be packed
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


def split_name(path: Path) -> tuple[str, str]:
    """The stem, and the suffix with that of the packing: ("news", ".tmx.gz")."""
    stem = Path(path.stem).stem if is_packed(path) else path.stem
    return stem, path.name[len(stem) :]


def format_suffix(path: Path) -> str:
    return split_name(path)[1].lower().removesuffix(GZIP)


def is_packed(path: Path) -> bool:
    return path.suffix.lower() == GZIP


def write_bytes(path: Path, data: bytes) -> None:
    path.write_bytes(gzip.compress(data, compresslevel=6, mtime=0) if is_packed(path) else data)


def read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise InputError(path, "is a folder, not a file")
        with nullcontext(sys.stdin.buffer) if path == PIPE else path.open("rb") as file:
            size = 0 if path == PIPE else path.stat().st_size  # a pipe does not know its size
            data = b"" if size > MOST_BYTES else file.read(size or MOST_BYTES + 1)
    except FileNotFoundError as error:
        raise InputError(path, "no such file") from error
    except OSError as error:
        raise InputError(path, f"cannot be read: {error.strerror}") from error
    if max(size, len(data)) > MOST_BYTES:
        raise InputError(path, f"is larger than the limit of {MOST_BYTES // MEGABYTE} MB")
    return _unpacked(path, data) if is_packed(path) else data


def _unpacked(path: Path, packed: bytes) -> bytes:
    try:
        data = gzip.GzipFile(fileobj=BytesIO(packed)).read(MOST_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(path, "not a gzip file, or a damaged one") from error
    if len(data) > MOST_BYTES:
        raise InputError(path, f"unpacks to more than the limit of {MOST_BYTES // MEGABYTE} MB")
    return data


def load(path: Path, options: ReadOptions, editable: bool = False) -> Source:
    data = read_bytes(path)
    if not data or data.isspace():
        raise InputError(path, "the file is empty")
    return Source(str(path), data, options, editable)
