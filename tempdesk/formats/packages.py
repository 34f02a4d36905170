"""Zip packages around XLIFF: Trados SDLPPX and SDLRPX, and memoQ MQXLZ."""

from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from msgspec.structs import replace

from tempdesk.document import Edit, Segment
from tempdesk.errors import InputError
from tempdesk.formats.archive import Archive
from tempdesk.formats.dialects import open_xliff
from tempdesk.formats.languages import is_language, lacks_languages
from tempdesk.formats.markup import attribute, child
from tempdesk.formats.options import Note
from tempdesk.formats.reader import Reader
from tempdesk.formats.source import Source
from tempdesk.formats.xliff import XliffReader


class _Place(NamedTuple):
    reader: XliffReader[Any]
    inner: object


def _languages(reader: XliffReader[Any]) -> list[str]:
    file = child(reader.root, "file")
    return [code for side in ("source", "target") if (code := attribute(file, f"{side}-language"))]


class PackageReader(Reader[_Place]):
    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self._archive = Archive(source)
        members = {
            name: open_xliff(replace(source, name=f"{source.name}: {name}", data=self._archive.read(name)))
            for name in self._archive.names
            if name.lower().endswith((".sdlxliff", ".mqxliff"))
        }
        if not members:
            raise InputError(self.name, "the package holds no SDLXLIFF or MQXLIFF file")
        self._members = self._wanted(members)
        self.format = f"{next(iter(members.values())).format} package"

    def _wanted(self, members: dict[str, XliffReader[Any]]) -> dict[str, XliffReader[Any]]:
        """A Trados package has a folder for each language, and the source's holds untranslated copies."""
        codes = {name: _languages(reader) for name, reader in members.items()}
        wanted = {}
        for name, reader in members.items():
            if all(any(is_language(code, language) for code in codes[name]) for language in self.options.languages):
                wanted[name] = reader
            elif len(set(codes[name])) > 1:
                self.skip(name, "other languages")
        if not wanted:
            found = dict.fromkeys(code for name in members for code in codes[name])
            raise lacks_languages(self.name, list(found), self.options.languages)
        return wanted

    def entries(self) -> Iterator[tuple[Segment, _Place]]:
        for name, reader in self._members.items():
            for segment, place in reader.segments():
                if len(self._members) > 1:
                    doc = str(PurePosixPath(name.replace("\\", "/")).with_suffix(""))
                    segment = replace(segment, id=f"{doc}:{segment.id}", number=segment.number or segment.id, doc=doc)
                yield segment, _Place(reader, place)
            for skipped in reader.skipped:
                self.skip(f"{name}, {skipped.place}", skipped.reason)

    def edit(self, place: _Place, english: str, edits: Sequence[Edit]) -> None:
        place.reader.edit(place.inner, english, edits)

    def annotate(self, place: _Place, note: Note) -> bool:
        return place.reader.annotate(place.inner, note)

    def content(self) -> bytes:
        return self._archive.replacing({name: reader.content() for name, reader in self._members.items()})
