"""Turns edits of a segment's text into replacements in the file that stores it.

A format only says where each character of the text is stored. Whatever lies between two characters, such as an inline
tag or the boundary of a Word run, is never touched.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from tempdesk.document import Edit, Tag

Escape = Callable[[str], str]


class Unwritable(Exception):
    """The format cannot hold a change. The text says why."""


class Character(NamedTuple):
    text: str
    start: int  # in the file's text
    end: int
    escape: Escape | None  # spells new text that stands here; None where the character cannot be changed


class Splice(NamedTuple):
    start: int
    end: int
    text: str


class Tagged(NamedTuple):
    text: str
    tags: tuple[Tag, ...] = ()


PARAGRAPH_BREAK = Character("\n", 0, 0, None)


def literal(text: str, start: int, escape: Escape) -> list[Character]:
    """The characters of a text that is stored as it reads."""
    return [Character(character, offset, offset + 1, escape) for offset, character in enumerate(text, start)]


def on_one_line(text: str) -> str:
    if "\n" in text or "\r" in text:
        raise Unwritable("this format cannot hold a new line break inside a segment")
    return text


def joined(lines: Iterable[Sequence[Character]]) -> list[Character]:
    return [character for line in lines for character in (PARAGRAPH_BREAK, *line)][1:]


def splices(characters: Sequence[Character], edits: Iterable[Edit]) -> Iterator[Splice]:
    """New text takes the place of the first character that it replaces; an insertion joins the character before it."""
    for edit in edits:
        replaced = characters[edit.start : edit.end]
        if any(character.escape is None for character in replaced):
            raise Unwritable("a break between lines or paragraphs cannot be removed here")
        anchors = [(character.start, character.escape) for character in characters[edit.start : edit.start + 1]]
        if edit.start and not replaced:
            anchors.insert(0, (characters[edit.start - 1].end, characters[edit.start - 1].escape))
        if edit.replacement:
            insertions = (Splice(offset, offset, escape(edit.replacement)) for offset, escape in anchors if escape)
            if not (insertion := next(insertions, None)):
                raise Unwritable("the file has no place for this text")
            yield insertion
        yield from (Splice(character.start, character.end, "") for character in replaced)


def spliced(text: str, changes: Iterable[Splice]) -> str:
    parts: list[str] = []
    position = 0
    for start, end, new in in_order(changes):
        parts += text[position:start], new
        position = end
    return "".join(parts) + text[position:]


def in_order(changes: Iterable[Splice]) -> list[Splice]:
    """Insertions at one place keep the order in which they were made."""
    return sorted(changes, key=lambda splice: (splice.start, splice.end))


def codes_as_tags(tagged: Tagged, codes: re.Pattern[str]) -> Tagged:
    """Takes out the tags that a format spells as text, such as {1} or <i>."""
    if not codes.search(tagged.text):
        return tagged
    marks = [(tag.offset, tag.offset, tag.label) for tag in tagged.tags]
    marks += [(code.start(), code.end(), code[0]) for code in codes.finditer(tagged.text)]
    tags, dropped, reached = [], 0, 0
    for start, end, label in sorted(marks, key=lambda mark: mark[:2]):
        tags.append(Tag(max(start, reached) - dropped, label))
        dropped, reached = dropped + end - start, max(reached, end)
    return Tagged(codes.sub("", tagged.text), tuple(tags))


def without_codes(characters: Sequence[Character], codes: re.Pattern[str]) -> list[Character]:
    text = "".join(character.text for character in characters)
    hidden = {offset for code in codes.finditer(text) for offset in range(*code.span())}
    return [character for offset, character in enumerate(characters) if offset not in hidden]


def join_tagged(lines: Sequence[Tagged]) -> Tagged:
    if len(lines) == 1:
        return lines[0]
    tags, start = [], 0
    for line in lines:
        tags += [Tag(start + tag.offset, tag.label) for tag in line.tags]
        start += len(line.text) + 1
    return Tagged("\n".join(line.text for line in lines), tuple(tags))
