"""What every format provides."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from tempdesk.document import Edit, Segment, Skipped
from tempdesk.errors import InputError
from tempdesk.formats.options import Note
from tempdesk.formats.source import MOST_CHARACTERS, MOST_SEGMENTS, Source

Place = TypeVar("Place")

NO_CHINESE = "no Chinese text"
AUTHOR = "TempDesk"  # of the comments that are written


class Row(Struct, frozen=True, gc=False):
    number: int  # the line or row, from 1
    cells: Sequence[str]


class Reader(ABC, Generic[Place]):
    """An opened file. A place is whatever the format needs to find a segment's English again."""

    format: str
    encoding = ""
    independent = False
    ids_are_optional = False  # some entries of a file may have one and others none

    def __init__(self, source: Source) -> None:
        self.source, self.name = source, source.name
        self.options = source.options  # reading fills in what it works out
        self.skipped: list[Skipped] = []

    @abstractmethod
    def entries(self) -> Iterator[tuple[Segment, Place]]:
        """The segments, with the file's own ids where it has any."""

    @abstractmethod
    def edit(self, place: Place, english: str, edits: Sequence[Edit]) -> None:
        """Records edits, which are in order, of a segment that now reads `english`."""

    def annotate(self, place: Place, note: Note) -> bool:
        """Records what the format can hold of a note, and says whether that was all."""
        return False

    @abstractmethod
    def content(self) -> bytes:
        """The file with everything that was recorded."""

    def sheet_names(self) -> list[str]:
        return []

    def rows(self) -> Sequence[Row]:
        """The file's rows or lines before any sense is made of them, if it has such."""
        return ()

    def skip(self, place: str, reason: str) -> None:
        self.skipped.append(Skipped(place, reason))

    def segments(self) -> Iterator[tuple[Segment, Place]]:
        """The entries, within the limits and with unique ids. An entry without an id gets its position."""
        entries: Iterable[tuple[Segment, Place]] = self.entries()
        reserved: set[str] = set()  # a made-up id must not take the one that the file gives a later entry
        if self.ids_are_optional:
            entries = list(islice(entries, MOST_SEGMENTS + 1))
            reserved = {segment.id for segment, _ in entries}
        taken: set[str] = set()
        repeats = Counter[str]()
        for position, (segment, place) in enumerate(entries, 1):
            id = stem = segment.id or str(position)
            while id in taken or (id in reserved and id != segment.id):
                repeats[stem] += 1
                id = f"{stem}#{repeats[stem] + 1}"
            taken.add(id)
            if len(segment.zh) > MOST_CHARACTERS or len(segment.en) > MOST_CHARACTERS:
                raise InputError(self.name, f"longer than the limit of {MOST_CHARACTERS:,} characters", f"segment {id}")
            if position > MOST_SEGMENTS:
                raise InputError(self.name, f"has more than the limit of {MOST_SEGMENTS:,} segments")
            if id != segment.id:
                number = segment.number or segment.id
                segment = replace(segment, id=id, number="" if number == id else number)
            yield segment, place
