"""What every format provides."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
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
        uses: dict[str, int] = {}
        for position, (segment, place) in enumerate(self.entries(), 1):
            id = own = segment.id or str(position)
            while id in uses:
                uses[own] += 1
                id = f"{own}#{uses[own]}"
            uses[id] = 1
            if len(segment.zh) > MOST_CHARACTERS or len(segment.en) > MOST_CHARACTERS:
                raise InputError(self.name, f"longer than the limit of {MOST_CHARACTERS:,} characters", f"segment {id}")
            if position > MOST_SEGMENTS:
                raise InputError(self.name, f"has more than the limit of {MOST_SEGMENTS:,} segments")
            if id != segment.id:
                number = segment.number or segment.id
                segment = replace(segment, id=id, number="" if number == id else number)
            yield segment, place
