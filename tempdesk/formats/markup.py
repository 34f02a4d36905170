"""XML that is read quickly, and changed by splicing its text. Nothing outside the file is ever fetched."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple, cast
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser
from xml.parsers import expat

from tempdesk.errors import InputError
from tempdesk.formats.plaintext import CHINESE, PlainText, codec_for
from tempdesk.formats.source import MOST_DEPTH
from tempdesk.formats.splicing import Character, Escape, Splice, literal

_CHUNK = 2**13  # characters parsed at a time: few enough elements are then alive to spare the garbage collector
_DECLARED = re.compile(rb"""\s*<\?xml[^>]*?encoding\s*=\s*["']([\w.-]+)""")
_ENTITY_DECLARATION = re.compile(r"(?:[^<]++|<\?.*?\?>|<!--.*?-->)*+<!DOCTYPE[^\[>]*\[.*?<!ENTITY", re.DOTALL)
_CONTROL_REFERENCE = re.compile(r"&#(?:x0*(?:[0-8BCEFbcef]|1[0-9A-Fa-f])|0*(?:[0-8]|1[124-9]|2\d|3[01]));")
_TAG = re.compile(r"""</?([^\s/>]+)(?:[^>"']|"[^"]*"|'[^']*')*>""")
_ATTRIBUTE = re.compile(r"""([^\s=]+)\s*=\s*("[^"]*"|'[^']*')""")
_CONTENT = re.compile(
    r"(?P<plain>[^<&\r]+)|&(?P<reference>[^;]+);|(?P<newline>\r\n?)|<!\[CDATA\[(?P<cdata>.*?)]]>|<!--.*?-->|<\?.*?\?>",
    re.DOTALL,
)
_IN_CDATA = re.compile(r"\r\n?|.", re.DOTALL)
_ENTITIES = {"amp": "&", "lt": "<", "gt": ">", "quot": '"', "apos": "'"}
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "\r": "&#13;"})
_CAUSES = {
    expat.errors.XML_ERROR_NO_ELEMENTS: "the file is cut off",
    expat.errors.XML_ERROR_UNCLOSED_TOKEN: "the file is cut off",
    expat.errors.XML_ERROR_INVALID_TOKEN: "a character that is not allowed here, such as a bare & or <",
}


@lru_cache(maxsize=1024)
def local(name: str) -> str:
    """An element's or attribute's name without its namespace."""
    return name.rpartition("}")[2]


def children(element: Element, name: str) -> list[Element]:
    return [child for child in element if local(child.tag) == name]


def child(element: Element | None, name: str) -> Element | None:
    for candidate in () if element is None else element:
        if local(candidate.tag) == name:
            return candidate
    return None


def attribute(element: Element | None, name: str) -> str:
    """The value of an attribute in any namespace."""
    for key, value in () if element is None else element.items():
        if local(key) == name:
            return value
    return ""


class Extent(NamedTuple):
    """Where an element stands in the text."""

    name: str  # as written, with its prefix
    start: int
    inside: int  # after the opening tag
    close: int  # before the closing tag
    end: int

    @property
    def prefix(self) -> str:
        return self.name[: self.name.find(":") + 1]

    @property
    def is_empty_tag(self) -> bool:
        return self.inside == self.end


class _Located(Element):
    opens: int
    closes: int


class Markup(PlainText):
    def __init__(self, name: str, data: bytes, encoding: str = "", editable: bool = False) -> None:
        declared = _DECLARED.match(data)
        codec = codec_for(name, declared[1].decode()) if declared else "utf-8"
        self._is_unicode = codec.startswith("utf")
        super().__init__(name, data, encoding, CHINESE if self._is_unicode else ("utf_8", codec))
        self._editable = editable
        if _ENTITY_DECLARATION.match(self.text):
            place = self.place_of(self.text.index("<!ENTITY"))
            raise InputError(name, "declares XML entities, which are not read", place)
        # CAT tools write references to control characters, which XML forbids. They are read as tabs of equal length.
        self._parsable = _CONTROL_REFERENCE.sub(lambda match: f"&#{'9'.zfill(len(match[0]) - 3)};", self.text)

    def root(self) -> Element:
        *_, top = self._growing()
        self._limit_depth(list(top))
        return top[0]

    def stream(self, *path: str) -> Iterator[Element]:
        """The children of the element at `path`, which starts with the root's name. Only a few are held at a time."""
        parent = None
        for top in self._growing():
            if len(top) and local(top[0].tag) != path[0]:
                raise InputError(self.name, f"the root element is <{local(top[0].tag)}>, not <{path[0]}>")
            parent = top
            for name in path:
                parent = child(parent, name)
            if parent is not None:
                finished = parent[:-1]
                del parent[:-1]
                yield from self._limit_depth(finished)
        yield from self._limit_depth([] if parent is None else list(parent))

    def _growing(self) -> Iterator[Element]:
        """An element that holds the root, after each chunk has been added to it."""
        builder = TreeBuilder(_Located if self._editable else None)
        top = builder.start("top", {})
        feed, finish = self._locating_parser(builder) if self._editable else self._quick_parser(builder)
        try:
            for start in range(self._start(), len(self._parsable), _CHUNK):
                feed(self._parsable[start : start + _CHUNK])
                yield top
            finish()
        except (ParseError, expat.ExpatError) as error:
            line, column = error.position if isinstance(error, ParseError) else (error.lineno, error.offset)
            cause = _CAUSES.get(fault := expat.ErrorString(error.code), fault)
            line += self.text.count("\n", 0, self._start())
            raise InputError(self.name, f"not well-formed XML: {cause}", f"line {line}, column {column + 1}") from error
        yield top

    def _start(self) -> int:
        """Where the XML begins, since people leave blank lines above its declaration."""
        return next((offset for offset, character in enumerate(self.text) if not character.isspace()), 0)

    @staticmethod
    def _quick_parser(builder: TreeBuilder) -> tuple[Callable[[str], object], Callable[[], object]]:
        parser = XMLParser(target=builder)
        return parser.feed, parser.close

    def _locating_parser(self, builder: TreeBuilder) -> tuple[Callable[[str], object], Callable[[], object]]:
        parser = expat.ParserCreate(namespace_separator="}")
        byte, offset = 0, self._start()
        encoded = self._parsable[offset:].encode()

        def here() -> int:
            nonlocal byte, offset
            reached = parser.CurrentByteIndex
            byte, offset = reached, offset + len(encoded[byte:reached].decode())
            return offset

        def qualified(name: str) -> str:
            return "{" + name if "}" in name else name

        def start(name: str, attributes: dict[str, str]) -> None:
            element = builder.start(qualified(name), {qualified(key): value for key, value in attributes.items()})
            cast(_Located, element).opens = here()

        def end(name: str) -> None:
            cast(_Located, builder.end(qualified(name))).closes = here()

        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, builder.data
        return parser.Parse, lambda: parser.Parse("", True)

    def _limit_depth(self, elements: list[Element]) -> list[Element]:
        level = elements
        for _ in range(MOST_DEPTH):
            if not (level := [inner for element in level for inner in element[:]]):
                return elements
        cause = f"nested deeper than the limit of {MOST_DEPTH} elements"
        raise InputError(self.name, cause, f"element <{local(level[0].tag)}>")

    def extent(self, element: Element) -> Extent:
        assert isinstance(element, _Located)
        opening = _TAG.match(self.text, element.opens)
        assert opening
        if opening[0].endswith("/>"):
            return Extent(opening[1], element.opens, opening.end(), opening.end(), opening.end())
        return Extent(
            opening[1], element.opens, opening.end(), element.closes, self.text.index(">", element.closes) + 1
        )

    def escape(self, text: str) -> str:
        escaped = text.translate(_ESCAPES)
        return escaped if self._is_unicode else escaped.encode("ascii", "xmlcharrefreplace").decode()

    def _escape_in_cdata(self, text: str) -> str:
        fits = "\r" not in text and "]]>" not in text and (self._is_unicode or text.isascii())
        return text if fits else f"]]>{self.escape(text)}<![CDATA["

    def characters_from(self, position: int, escape: Escape) -> list[Character]:
        """The character data from `position` to the next tag."""
        characters: list[Character] = []
        while part := _CONTENT.match(self._parsable, position):
            if part["plain"]:
                characters += literal(part[0], position, escape)
            elif part["newline"]:
                characters.append(Character("\n", *part.span(), escape))
            elif name := part["reference"]:
                text = _ENTITIES.get(name) or chr(int(name[2:], 16) if name[1] == "x" else int(name[1:]))
                characters.append(Character(text, *part.span(), escape))
            elif part["cdata"]:
                stored = _IN_CDATA.finditer(self.text, *part.span("cdata"))
                characters += (
                    Character("\n" if "\r" in c[0] else c[0], *c.span(), self._escape_in_cdata) for c in stored
                )
            position = part.end()
        return characters

    def attribute_splice(self, element: Element, name: str, value: str) -> Splice:
        """Sets an attribute. One that is there under another prefix is taken to be the same."""
        extent = self.extent(element)
        after_name = extent.start + 1 + len(extent.name)
        for found in _ATTRIBUTE.finditer(self.text, after_name, extent.inside):
            if found[1].rpartition(":")[2] == name.rpartition(":")[2]:
                return Splice(found.start(2) + 1, found.end(2) - 1, value)
        return Splice(after_name, after_name, f' {name}="{value}"')

    def set_attribute(self, element: Element, name: str, value: str) -> None:
        self.replace(*self.attribute_splice(element, name, value))

    def append(self, element: Element, xml: str) -> None:
        """Adds to the end of an element's content."""
        extent = self.extent(element)
        if not extent.is_empty_tag:
            self.replace(extent.close, extent.close, xml)
            return
        # An empty tag is opened once, however much is added to it.
        opened = self._splices and self._splices[-1][:2] == (extent.end - 2, extent.end)
        earlier = self._splices.pop().text.removesuffix(f"</{extent.name}>") if opened else ">"
        self.replace(extent.end - 2, extent.end, f"{earlier}{xml}</{extent.name}>")

    def wrap_content(self, element: Element, name: str, attributes: str) -> None:
        """Puts a new element around all that an element holds, the edits recorded so far included."""
        extent = self.extent(element)
        self._splices.appendleft(Splice(extent.inside, extent.inside, f"<{extent.prefix}{name} {attributes}>"))
        self.replace(extent.close, extent.close, f"</{extent.prefix}{name}>")

    def insert_before(self, element: Element, xml: str) -> None:
        start = self.extent(element).start
        self.replace(start, start, xml)

    def insert_after(self, element: Element, xml: str) -> None:
        end = self.extent(element).end
        self.replace(end, end, xml)

    def element(self, beside: Element, name: str, content: str, attributes: str = "") -> str:
        """The XML of a new element in the namespace of `beside`."""
        name = self.extent(beside).prefix + name
        return f"<{name}{' ' if attributes else ''}{attributes}>{content}</{name}>"
