"""Saves edits into a copy of the original, or over it, after checking that the result reads as it should."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from hashlib import blake2b
from itertools import pairwise, zip_longest
from pathlib import Path
from types import MappingProxyType
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tempdesk.document import Edit, Segment
from tempdesk.errors import InputError
from tempdesk.files import is_same_file, replacing
from tempdesk.formats.catalogue import open_file, open_source
from tempdesk.formats.edits import apply_edits, narrowed
from tempdesk.formats.options import AUTOMATIC, Note, ReadOptions
from tempdesk.formats.pair import PairReader
from tempdesk.formats.reader import Reader
from tempdesk.formats.source import Source, load, read_bytes, write_bytes
from tempdesk.formats.splicing import Unwritable

_UNPRINTABLE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_CHANGED = "has changed on disk since it was opened, so nothing was saved; reload it first"


class Saved(Struct, frozen=True):
    options: ReadOptions  # that read the original's path, once it is overwritten; an alignment follows the edits
    digest: str  # of the original as it now is
    unwritten_notes: tuple[str, ...] = ()  # the ids of segments whose status or comment the format cannot hold


def digest(path: Path, options: ReadOptions = AUTOMATIC) -> str:
    """Changes whenever the file, or the other file of its pair, does. Take it before reading."""
    paths = [path, Path(options.translation)] if options.translation else [path]
    return _digest_of(load(file, options) for file in paths)


def _digest_of(sources: Iterable[Source]) -> str:
    return "".join(blake2b(source.data, digest_size=16).hexdigest() for source in sources)


def write(
    path: Path,
    options: ReadOptions,
    edits: Iterable[Edit],
    out: Path,
    *,
    notes: Mapping[str, Note] = MappingProxyType({}),
    overwrite: bool = False,
    expected_digest: str = "",
) -> Saved:
    """Writes the file (of a pair, the English one) to `out` with the edits made, or raises and writes nothing.

    The edits' offsets all point into the English as it stands in the file. `out` may be the original only with
    `overwrite`.
    """
    reader = open_file(path, options, editable=True)
    opened = _digest_of(reader.sources if isinstance(reader, PairReader) else [reader.source])
    if expected_digest and opened != expected_digest:
        raise InputError(path, _CHANGED)
    if isinstance(reader, PairReader) and is_same_file(out, Path(reader.zh.prose.name)):
        raise InputError(out, "is the Chinese file, which the English must not replace")
    overwrites = is_same_file(out, Path(reader.en.prose.name) if isinstance(reader, PairReader) else path)
    if overwrites and not overwrite:
        raise InputError(out, "is the original, which is overwritten only on request")
    expected, unwritten = _record(reader, edits, notes)
    with replacing(out) as temporary:
        write_bytes(temporary, reader.content())
        _verify(reader, read_bytes(temporary), expected)
        if overwrites and digest(path, options) != opened:
            raise InputError(path, _CHANGED)
    if not overwrites:
        return Saved(options, opened, unwritten)
    if isinstance(reader, PairReader):
        options = replace(options, alignment=reader.edited_alignment())
    return Saved(options, digest(path, options), unwritten)


def _record(
    reader: Reader[Any], edits: Iterable[Edit], notes: Mapping[str, Note]
) -> tuple[list[Segment], tuple[str, ...]]:
    """Hands the changes to the reader. Gives the segments as they should then read, and the notes left out."""
    pending = defaultdict(list)
    for edit in edits:
        pending[edit.id].append(edit)
    expected, unwritten = [], []
    for segment, place in reader.segments():
        note = notes.get(segment.id)
        try:
            if segment.id in pending and (changes := _checked(segment, pending.pop(segment.id))):
                reader.edit(place, segment.en, changes)
                segment = replace(segment, en=apply_edits(segment.en, changes))
            if note and (note.confirmed or note.comment):
                printable = replace(note, comment=_UNPRINTABLE.sub(" ", note.comment))
                if segment.locked or not reader.annotate(place, printable):
                    unwritten.append(segment.id)
        except Unwritable as error:
            raise InputError(reader.name, str(error), f"segment {segment.id}") from error
        expected.append(segment)
    if pending:
        raise InputError(reader.name, "there is no such segment", f"segment {next(iter(pending))}")
    return expected, tuple(unwritten)


def _checked(segment: Segment, edits: Sequence[Edit]) -> list[Edit]:
    """The edits in order, each once, and cut down to what they change."""
    if segment.locked:
        raise Unwritable("it is locked")
    ordered = sorted(dict.fromkeys(edits), key=lambda edit: (edit.start, edit.end))
    for edit in ordered:
        if not 0 <= edit.start <= edit.end <= len(segment.en):
            raise Unwritable(f"{edit.start} to {edit.end} is not within its {len(segment.en)} characters of English")
        if edit.of(segment.en) != edit.original:
            raise Unwritable(f"{edit.start} to {edit.end} reads {edit.of(segment.en)!r}, not {edit.original!r}")
        if control := _UNPRINTABLE.search(edit.replacement):
            raise Unwritable(f"the new text holds the control character U+{ord(control[0]):04X}")
    for first, second in pairwise(ordered):
        if second.start < first.end or first.span == second.span:
            raise Unwritable(f"the edits at {first.start} and {second.start} overlap")
    return narrowed(ordered)


def _verify(reader: Reader[Any], content: bytes, expected: Sequence[Segment]) -> None:
    def essence(segment: Segment | None) -> object:
        return segment and (segment.id, segment.zh, segment.en, [tag.label for tag in segment.en_tags])

    try:
        if isinstance(reader, PairReader):
            saved: Reader[Any] = reader.with_english(content)
        else:
            saved = open_source(Source(reader.name, content, replace(reader.options, encoding=reader.encoding)))
        for wanted, found in zip_longest(expected, (segment for segment, _ in saved.segments())):
            if essence(wanted) != essence(found):
                raise InputError(reader.name, "it would not read back as edited", f"segment {(wanted or found).id}")
    except InputError as error:
        raise InputError(reader.name, f"nothing was saved, since {error.cause}", error.place) from error
