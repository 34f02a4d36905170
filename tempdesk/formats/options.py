"""What a user can say about how a file is read and saved. All of it can be stored as JSON."""

from enum import StrEnum, auto
from hashlib import blake2b

from msgspec import Struct

from tempdesk.document import Record, Span
from tempdesk.errors import InputError

CHINESE_AND_ENGLISH = ("zh", "en")


class Ambiguous(InputError):
    """The file can be read in more than one way, and ReadOptions must say which."""


class Unaligned(Ambiguous):
    """Two files do not pair line by line, so ReadOptions needs an alignment."""


class Layout(StrEnum):
    """How the two languages share a text file."""

    CHINESE_FIRST = auto()  # alternating lines or paragraphs
    ENGLISH_FIRST = auto()
    COLUMNS = auto()  # separated by tabs
    CHINESE_ONLY = auto()


class Link(Record, frozen=True):
    """A stretch of the Chinese file's text and its translation. One of them is empty for an omission."""

    zh: Span
    en: Span


class Alignment(Record, frozen=True):
    links: tuple[Link, ...]
    checksum: str  # of the two texts that the links point into

    @staticmethod
    def checksum_of(zh: str, en: str) -> str:
        return blake2b(f"{zh}\0{en}".encode(), digest_size=12).hexdigest()


class ReadOptions(Struct, frozen=True, omit_defaults=True):
    """What is left empty is worked out from the file."""

    translation: str = ""  # the path of the other file of a pair
    encoding: str = ""
    translation_encoding: str = ""
    sheet: str = ""  # by default, every sheet that holds both languages
    columns: tuple[int, int | None] | None = None  # of the Chinese and the English, from 0
    header_row: int | None = None  # from 1; 0 for no header
    layout: Layout | None = None
    languages: tuple[str, str] = CHINESE_AND_ENGLISH  # what is read as `zh` and as `en`
    alignment: Alignment | None = None


AUTOMATIC = ReadOptions()


class Note(Struct, frozen=True):
    """What a review adds to a segment besides edits."""

    confirmed: bool = False
    comment: str = ""
