"""Zip packages, such as Office files, in which some parts are replaced and the rest kept."""

import io
import posixpath
import zlib
from copy import copy
from urllib.parse import unquote
from zipfile import BadZipFile, ZipFile

from tempdesk.errors import InputError
from tempdesk.formats.markup import Markup
from tempdesk.formats.source import MEGABYTE, MOST_BYTES, MOST_MEMBERS, Source

ZIP_SIGNATURE = b"PK\x03\x04"
_DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError, OSError)


class Archive:
    def __init__(self, source: Source) -> None:
        self._source = source
        try:
            self._zip = ZipFile(io.BytesIO(source.data))
        except _DAMAGE as error:
            raise InputError(
                source.name, "not a whole zip package: the file is cut off or of another format"
            ) from error
        members = self._zip.infolist()
        if len(members) > MOST_MEMBERS:
            raise InputError(source.name, f"has more than the limit of {MOST_MEMBERS:,} parts")
        if sum(member.file_size for member in members) > MOST_BYTES:
            raise InputError(source.name, f"unpacks to more than the limit of {MOST_BYTES // MEGABYTE} MB")
        self.names = self._zip.namelist()

    def read(self, name: str) -> bytes:
        try:
            with self._zip.open(name) as part:
                return part.read(self._zip.getinfo(name).file_size + 1)
        except KeyError as error:
            raise InputError(self._source.name, "this part is missing", name) from error
        except _DAMAGE as error:
            raise InputError(self._source.name, "this part is damaged or encrypted", name) from error

    def markup(self, name: str, editable: bool = False) -> Markup:
        data = self.read(name)
        encoding = "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8"
        return Markup(f"{self._source.name}: {name}", data, encoding, editable)

    def related(self, name: str = "") -> dict[str, tuple[str, str]]:
        """The kind and name of each part that an Office part, or the package itself, refers to, by id."""
        folder, file = posixpath.split(name)
        return {
            link.get("Id", ""): (
                posixpath.basename(link.get("Type", "")),
                posixpath.normpath(posixpath.join(folder, unquote(link.get("Target", "")))).lstrip("/"),
            )
            for link in self.markup(posixpath.join(folder, "_rels", f"{file}.rels")).root()
        }

    def main_part(self) -> str:
        if name := dict(self.related().values()).get("officeDocument"):
            return name
        raise InputError(self._source.name, "not an Office document")

    def replacing(self, parts: dict[str, bytes]) -> bytes:
        changed = {name: data for name, data in parts.items() if data != self.read(name)}
        if not changed:
            return self._source.data
        content = io.BytesIO()
        with ZipFile(content, "w") as package:
            package.comment = self._zip.comment
            for member in self._zip.infolist():
                package.writestr(copy(member), changed.get(member.filename) or self.read(member.filename))
        return content.getvalue()
