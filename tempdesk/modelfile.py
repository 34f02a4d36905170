"""A model as one file: a zip of named parts, and a manifest with the format's version and their checksums."""

import zipfile
import zlib
from collections.abc import Mapping
from hashlib import sha256
from io import BytesIO
from pathlib import Path

import msgspec

from tempdesk.errors import InputError
from tempdesk.files import write_atomically

SUFFIX = ".tdmodel"
VERSION = 1
MOST_BYTES = 200_000_000  # unpacked
_FORMAT = "tempdesk-model"
_MANIFEST = "manifest.json"


class _Manifest(msgspec.Struct):
    format: str
    version: int
    checksums: dict[str, str] = {}


def write(path: Path, parts: Mapping[str, bytes]) -> None:
    """The same parts give the same bytes."""
    manifest = _Manifest(_FORMAT, VERSION, {name: sha256(part).hexdigest() for name, part in parts.items()})
    buffer = BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, part in {_MANIFEST: msgspec.json.encode(manifest), **parts}.items():
            archive.writestr(zipfile.ZipInfo(name), part, zipfile.ZIP_DEFLATED)
    write_atomically(path, buffer.getvalue())


def read(path: Path) -> dict[str, bytes]:
    """The parts, each verified, since crfsuite crashes on a damaged model."""
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_BYTES:
                raise InputError(path, f"a model may unpack to {MOST_BYTES // 10**6} MB at most")
            manifest = msgspec.json.decode(archive.read(_MANIFEST), type=_Manifest)
            if manifest.format != _FORMAT:
                raise InputError(path, "this is not a TempDesk model")
            if manifest.version > VERSION:
                raise InputError(path, "a newer TempDesk made this model; upgrade to use it")
            parts = {name: archive.read(name) for name in manifest.checksums}
    except OSError as error:
        raise InputError(path, error.strerror or str(error)) from error
    except (zipfile.BadZipFile, zlib.error, msgspec.DecodeError, EOFError, KeyError, RuntimeError) as error:
        raise InputError(path, "this is not a TempDesk model, or it is damaged") from error
    if any(sha256(part).hexdigest() != manifest.checksums[name] for name, part in parts.items()):
        raise InputError(path, "this model is damaged: a checksum does not match")
    return parts
