"""A file's text, which takes replacements and keeps every other byte."""

import codecs
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence

from tempdesk.document import Edit
from tempdesk.errors import InputError
from tempdesk.formats.splicing import Character, Splice, in_order, splices

UNICODE = ("utf_8", "utf_16", "utf_16_le", "utf_16_be")
CHINESE = (*UNICODE, "gb18030", "cp950", "big5hkscs")
ENCODINGS = ("UTF-8", "UTF-16-LE", "UTF-16-BE", "GB18030", "CP950", "BIG5HKSCS", "CP1252")  # to offer in a menu
# Files that claim the smaller character sets hold characters of the larger.
_READ_AS = {"gb2312": "gb18030", "gbk": "gb18030", "big5": "cp950", "utf-8-sig": "utf-8"}
_LINE = re.compile(r"([^\r\n]*)(?:\r*\n|\r|\Z)")


class Undecodable(InputError):
    """The bytes are no text in the encoding that was given or detected."""


def codec_for(name: str, encoding: str) -> str:
    try:
        b"\0\0\0\0".decode(encoding)
    except (LookupError, UnicodeError) as error:
        raise InputError(name, f"the encoding {encoding!r} is not known") from error
    codec = codecs.lookup(encoding).name
    return _READ_AS.get(codec, codec)


def _detected(data: bytes, candidates: Sequence[str]) -> str:
    from charset_normalizer import from_bytes

    best = from_bytes(data, cp_isolation=list(candidates), preemptive_behaviour=False).best()
    return best.encoding if best else "utf-8"


class PlainText:
    def __init__(self, name: str, data: bytes, encoding: str = "", candidates: Sequence[str] = CHINESE) -> None:
        self.name, self._data = name, data
        self._splices: deque[Splice] = deque()
        codec = codec_for(name, encoding or _detected(data, candidates))
        if codec == "utf-16":
            codec += "-be" if data.startswith(codecs.BOM_UTF16_BE) else "-le"
        self.encoding = codec.upper()
        try:
            text = data.decode(codec)
        except UnicodeDecodeError as error:
            line = data[: error.start].decode(codec).count("\n") + 1
            cause = f"not valid {self.encoding} text: the file is binary, cut off or in another encoding"
            raise Undecodable(name, cause, f"line {line}") from error
        self.text = text.lstrip("\ufeff")
        self._marks = text[: len(text) - len(self.text)]
        if "\0" in text:
            raise InputError(name, "binary data, not text", self.place_of(self.text.index("\0")))

    def place_of(self, offset: int) -> str:
        return "line {}".format(self.text.count("\n", 0, offset) + 1)

    def lines(self) -> Iterator[tuple[int, str]]:
        """Each line's offset, and its text without the line end."""
        return ((line.start(), line[1]) for line in _LINE.finditer(self.text) if line[0])

    def replace(self, start: int, end: int, text: str) -> None:
        self._splices.append(Splice(start, end, text))

    def edit(self, characters: Sequence[Character], edits: Iterable[Edit]) -> None:
        self._splices += splices(characters, edits)

    def content(self) -> bytes:
        """Copies the unchanged bytes, since Big5 spells some characters in two ways and would not encode back."""
        parts: list[bytes] = []
        position, copied, byte = 0, 0, len(self._encode(self._marks))
        for start, end, text in in_order(self._splices):
            byte += len(self._encode(self.text[position:start]))
            parts += self._data[copied:byte], self._encode(text)
            copied = byte = byte + len(self._encode(self.text[start:end]))
            position = end
        return b"".join(parts) + self._data[copied:]

    def _encode(self, text: str) -> bytes:
        try:
            return text.encode(self.encoding)
        except UnicodeEncodeError as error:
            lacking = error.object[error.start]
            cause = f"its encoding, {self.encoding}, lacks the character {lacking} (U+{ord(lacking):04X})"
            raise InputError(self.name, cause) from error
