"""The paragraphs of a Word document, read and edited run by run, so that formatting stays."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from xml.etree.ElementTree import Element

from tempdesk.document import Edit, Tag
from tempdesk.errors import InputError
from tempdesk.formats.archive import Archive
from tempdesk.formats.markup import attribute, child, local
from tempdesk.formats.source import Source
from tempdesk.formats.splicing import Character, Splice, Tagged, joined, splices

PRESERVE = 'xml:space="preserve"'
_TAG_STYLES = {"tag", "mqinternal", "transunitid"}  # of the runs in which CAT tools show tags and hide ids
_SYMBOLS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "\u2011"}
_OBJECTS = {"footnoteReference": "note", "endnoteReference": "note", "drawing": "picture", "pict": "picture"}
_UNREAD = {"del", "moveFrom", "pPr", "Fallback"}  # tracked deletions, tab stops, and the second copy of a text box


def descendants(element: Element, name: str) -> Iterator[Element]:
    """The outermost elements of a name, through content controls, links and tracked insertions."""
    for inner in element:
        if local(inner.tag) == name:
            yield inner
        elif local(inner.tag) not in _UNREAD:
            yield from descendants(inner, name)


def _parts(paragraph: Element) -> Iterator[tuple[str, Element | None]]:
    """Each piece of text with the element that holds it, and each tag's label with none."""
    for run in descendants(paragraph, "r"):
        style = attribute(child(child(run, "rPr"), "rStyle"), "val").lower()
        for part in run:
            name = local(part.tag)
            if name == "t" and part.text:
                yield part.text, None if style in _TAG_STYLES else part
            elif name in _SYMBOLS:
                yield _SYMBOLS[name], part
            elif name in _OBJECTS:
                yield f"<{_OBJECTS[name]}/>", None


def read_paragraph(paragraph: Element) -> Tagged:
    texts, tags, length = [], [], 0
    for text, holder in _parts(paragraph):
        if holder is None:
            tags.append(Tag(length, text))
        else:
            texts.append(text)
            length += len(text)
    return Tagged("".join(texts), tuple(tags))


class WordDocument:
    encoding = ""

    def __init__(self, source: Source) -> None:
        self.name = source.name
        self._archive = Archive(source)
        self._part = self._archive.main_part()
        self._markup = self._archive.markup(self._part, source.editable)
        body = child(self._markup.root(), "body")
        if body is None:
            raise InputError(source.name, "not a Word document")
        self.body = body
        self._holders: dict[int, Element] = {}  # the <w:t> at each offset that an edit may touch
        self._preserved: set[Element] = set()

    @cached_property
    def _elements(self) -> list[Element]:
        """Every paragraph, those in tables and text boxes included."""

        def within(element: Element) -> Iterator[Element]:
            for paragraph in descendants(element, "p"):
                yield from (paragraph, *within(paragraph))

        return list(within(self.body))

    @cached_property
    def paragraphs(self) -> list[Tagged]:
        return list(map(read_paragraph, self._elements))

    def characters(self, paragraphs: Sequence[int]) -> list[Character]:
        return joined(self.characters_of(self._elements[number]) for number in paragraphs)

    def characters_of(self, paragraph: Element) -> list[Character]:
        characters: list[Character] = []
        for text, holder in _parts(paragraph):
            if holder is None:
                continue
            extent = self._markup.extent(holder)
            if local(holder.tag) == "t":
                stored = self._markup.characters_from(extent.inside, partial(self._in_text, extent.prefix))
                self._holders |= {offset: holder for c in stored for offset in (c.start, c.end)}
                characters += stored
            else:
                characters.append(Character(text, extent.start, extent.end, partial(self._in_run, extent.prefix)))
        return characters

    def _in_text(self, prefix: str, text: str) -> str:
        def symbol(found: re.Match[str]) -> str:
            name = "tab" if found[0] == "\t" else "br"
            return f"</{prefix}t><{prefix}{name}/><{prefix}t {PRESERVE}>"

        return re.sub("[\t\n]", symbol, self._markup.escape(text))

    def _in_run(self, prefix: str, text: str) -> str:
        return f"<{prefix}t {PRESERVE}>{self._in_text(prefix, text)}</{prefix}t>"

    def edit(self, characters: Sequence[Character], edits: Sequence[Edit]) -> None:
        for splice in splices(characters, edits):
            self._markup.replace(*splice)
            self._preserve_spaces(splice)

    def _preserve_spaces(self, splice: Splice) -> None:
        """Word drops the spaces at the ends of a run unless told to keep them."""
        holder = self._holders.get(splice.start)
        if holder is not None and holder not in self._preserved:
            self._preserved.add(holder)
            self._markup.set_attribute(holder, "xml:space", "preserve")

    def fill(self, paragraph: Element, text: str) -> None:
        """Gives an empty paragraph its first text."""
        run = self._in_run(self._markup.extent(paragraph).prefix, text)
        self._markup.append(paragraph, self._markup.element(paragraph, "r", run))

    def content(self) -> bytes:
        return self._archive.replacing({self._part: self._markup.content()})
