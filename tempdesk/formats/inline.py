"""Text with inline tags, and notes, as TMX and XLIFF store them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from tempdesk.document import Edit, Tag
from tempdesk.formats.markup import Markup, children, local
from tempdesk.formats.reader import AUTHOR
from tempdesk.formats.splicing import Character, Tagged

_PAIRS = {"g", "pc", "hi"}  # hold text; other inline elements are empty or hold native code
_OPENING = {"bpt", "bx", "sc"}
_CLOSING = {"ept", "ex", "ec"}
_MARKERS = {"sm", "em"}
_DELETED = {"x-sdl-deleted", "x-mq-tc-del"}
_IDENTIFIERS = ("startRef", "rid", "i", "id", "x")


class _Run(NamedTuple):
    text: str
    element: Element
    is_tail: bool


def _is_deleted(marker: Element) -> bool:
    kind = marker.get("mtype")
    return kind in _DELETED or (kind == "x-mq-tc" and "del" in marker.attrib.values())


def _parts(element: Element) -> Iterator[_Run | str]:
    """The runs of text, and between them the labels of the tags."""
    yield _Run(element.text or "", element, False)
    for inner in element:
        name = local(inner.tag)
        label = next(filter(None, map(inner.get, _IDENTIFIERS)), name)
        if name == "mrk":
            yield from () if _is_deleted(inner) else _parts(inner)
        elif name in _PAIRS:
            yield from (f"<{label}>", *_parts(inner), f"</{label}>")
        elif name not in _MARKERS:
            yield f"<{label}>" if name in _OPENING else f"</{label}>" if name in _CLOSING else f"<{label}/>"
        yield _Run(inner.tail or "", inner, True)


def read_inline(element: Element | None) -> Tagged:
    if element is None:
        return Tagged("")
    if not len(element):
        return Tagged(element.text or "")
    texts, tags, length = [], [], 0
    for part in _parts(element):
        if isinstance(part, str):
            tags.append(Tag(length, part))
        else:
            texts.append(part.text)
            length += len(part.text)
    return Tagged("".join(texts), tuple(tags))


def inline_characters(markup: Markup, element: Element) -> list[Character]:
    characters = []
    for part in _parts(element):
        if isinstance(part, _Run) and part.text:
            extent = markup.extent(part.element)
            characters += markup.characters_from(extent.end if part.is_tail else extent.inside, markup.escape)
    return characters


def edit_inline(markup: Markup, element: Element, characters: Sequence[Character], edits: Sequence[Edit]) -> None:
    """Edits the characters of an element, or gives it its first text."""
    if characters:
        markup.edit(characters, edits)
    else:
        markup.append(element, markup.escape(edits[0].replacement))


def new_comment(parent: Element | None, comment: str) -> str:
    """The text of a note to add, or none where the comment is empty or is there already."""
    text = f"{AUTHOR}: {comment}"
    is_there = parent is not None and any(note.text == text for note in children(parent, "note"))
    return text if comment and not is_there else ""
