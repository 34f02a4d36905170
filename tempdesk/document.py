"""A bilingual file as segments, whatever its format. Offsets count code points, end exclusive."""

from pathlib import Path

from msgspec import Struct


class Record(Struct, frozen=True, array_like=True, gc=False):
    """Base of the plain data: immutable, compact, and serialised by msgspec."""


class Span(Record, frozen=True):
    start: int
    end: int

    @property
    def span(self) -> "Span":
        """The offsets alone, to compare or to use as a key."""
        return Span(self.start, self.end)

    def of(self, text: str) -> str:
        return text[self.start : self.end]

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end

    def contains(self, other: "Span") -> bool:
        return self.start <= other.start and other.end <= self.end


class Tag(Record, frozen=True):
    """An inline tag, which stands before the character at `offset` and takes no room in the text."""

    offset: int
    label: str


class Segment(Record, frozen=True):
    id: str  # unique in its file, and the same at each reading
    zh: str
    en: str = ""
    doc: str = ""  # a change of `doc` starts a new text
    number: str = ""  # what the translator's CAT tool calls it, where that differs from `id`
    locked: bool = False
    status: str = ""
    origin: str = ""  # such as "mt" or "tm"
    zh_tags: tuple[Tag, ...] = ()
    en_tags: tuple[Tag, ...] = ()
    metadata: tuple[tuple[str, str], ...] = ()  # the file's other columns


class Skipped(Record, frozen=True):
    """Something in the file that gave no segment."""

    place: str
    reason: str


class Document(Record, frozen=True):
    name: str
    segments: tuple[Segment, ...]
    paths: tuple[Path, ...] = ()  # none for pasted text; the Chinese and the English file for a pair
    format: str = ""
    encoding: str = ""
    independent: bool = False  # the segments are no running text, as in a translation memory
    skipped: tuple[Skipped, ...] = ()


class Edit(Span, frozen=True):
    """Puts `replacement` where `original` stands in the English of segment `id`."""

    id: str
    original: str
    replacement: str
