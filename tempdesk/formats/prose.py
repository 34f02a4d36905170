"""A file as a list of paragraphs, be it plain text or Word."""

from collections.abc import Sequence
from typing import Protocol

from tempdesk.document import Edit
from tempdesk.formats.plaintext import CHINESE, PlainText
from tempdesk.formats.splicing import Character, Tagged, literal, on_one_line


class Prose(Protocol):
    name: str
    encoding: str

    @property
    def paragraphs(self) -> list[Tagged]: ...

    def characters(self, paragraph: int) -> list[Character]: ...

    def edit(self, characters: Sequence[Character], edits: Sequence[Edit]) -> None: ...

    def content(self) -> bytes: ...


class Lines(PlainText):
    """Plain text, in which each line is a paragraph."""

    def __init__(self, name: str, data: bytes, encoding: str = "", candidates: Sequence[str] = CHINESE) -> None:
        super().__init__(name, data, encoding, candidates)
        lines = list(self.lines())
        self.starts = [start for start, _ in lines]
        self.paragraphs = [Tagged(text) for _, text in lines]

    def characters(self, paragraph: int) -> list[Character]:
        return literal(self.paragraphs[paragraph].text, self.starts[paragraph], on_one_line)
