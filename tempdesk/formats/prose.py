"""A file as a list of paragraphs, be it plain text or Word."""

from collections.abc import Sequence
from typing import Protocol

from tempdesk.document import Edit
from tempdesk.formats.plaintext import CHINESE, PlainText
from tempdesk.formats.splicing import PARAGRAPH_BREAK, Character, Tagged, literal, on_one_line


class Prose(Protocol):
    name: str
    encoding: str

    @property
    def paragraphs(self) -> list[Tagged]: ...

    def characters(self, paragraphs: Sequence[int]) -> list[Character]:
        """With a line feed between the paragraphs."""

    def edit(self, characters: Sequence[Character], edits: Sequence[Edit]) -> None: ...

    def content(self) -> bytes: ...


class Lines(PlainText):
    """Plain text, in which each line is a paragraph."""

    def __init__(self, name: str, data: bytes, encoding: str = "", candidates: Sequence[str] = CHINESE) -> None:
        super().__init__(name, data, encoding, candidates)
        lines = list(self.lines())
        self.starts = [start for start, _ in lines]
        self.paragraphs = [Tagged(text) for _, text in lines]

    def characters(self, paragraphs: Sequence[int]) -> list[Character]:
        """The break between neighbouring lines can be edited, since a verb phrase may run over it."""
        characters: list[Character] = []
        for index, line in enumerate(paragraphs):
            if index and paragraphs[index - 1] == line - 1:
                characters.append(Character("\n", self._end_of(line - 1), self.starts[line], on_one_line))
            elif index:
                characters.append(PARAGRAPH_BREAK)
            characters += literal(self.paragraphs[line].text, self.starts[line], on_one_line)
        return characters

    def _end_of(self, line: int) -> int:
        return self.starts[line] + len(self.paragraphs[line].text)
