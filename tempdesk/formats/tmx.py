"""Translation memories in TMX."""

from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element

from tempdesk.document import Edit, Segment
from tempdesk.formats.inline import edit_inline, inline_characters, new_comment, read_inline
from tempdesk.formats.languages import is_language, lacks_languages
from tempdesk.formats.markup import Markup, child, children, local
from tempdesk.formats.options import Note
from tempdesk.formats.reader import NO_CHINESE, Reader
from tempdesk.formats.source import Source

_XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
_Unit = tuple[Element, Element | None]  # the tu, and its English seg


class TmxReader(Reader[_Unit]):
    format = "TMX"
    independent = True

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self.markup = Markup(source.name, source.data, source.options.encoding, source.editable)
        self.encoding = self.markup.encoding

    def entries(self) -> Iterator[tuple[Segment, _Unit]]:
        wanted = self.options.languages
        sides: dict[str, int | None] = {}  # by language code
        for number, unit in enumerate(self.markup.stream("tmx", "body"), 1):
            texts: list[Element | None] = [None, None]
            metadata = []
            for part in unit:
                name = local(part.tag)
                if name == "tuv":
                    code = part.get(_XML_LANG) or part.get("lang", "")
                    if code not in sides:
                        sides[code] = next((side for side in (0, 1) if is_language(code, wanted[side])), None)
                    if (side := sides[code]) is not None and texts[side] is None:
                        texts[side] = child(part, "seg")
                elif part.text and not part.text.isspace():
                    metadata.append((part.get("type", name), part.text))
            (zh, zh_tags), (en, en_tags) = read_inline(texts[0]), read_inline(texts[1])
            if not zh or zh.isspace():
                self.skip(f"unit {number}", NO_CHINESE)
                continue
            origin = "mt" if unit.get("creationid") == "MT!" else ""
            id = unit.get("tuid") or str(number)
            segment = Segment(id, zh, en, origin=origin, zh_tags=zh_tags, en_tags=en_tags, metadata=tuple(metadata))
            yield segment, (unit, texts[1])
        found = set(sides.values())
        if found and (0 not in found or found == {0, None}):
            raise lacks_languages(self.name, [code or "unnamed" for code in sides], wanted)

    def edit(self, place: _Unit, english: str, edits: Sequence[Edit]) -> None:
        unit, text = place
        if text is not None:
            edit_inline(self.markup, text, inline_characters(self.markup, text), edits)
            return
        key = "lang" if "lang" in children(unit, "tuv")[0].attrib else "xml:lang"
        seg = self.markup.element(unit, "seg", self.markup.escape(edits[0].replacement))
        self.markup.append(unit, self.markup.element(unit, "tuv", seg, f'{key}="{self.options.languages[1]}"'))

    def annotate(self, place: _Unit, note: Note) -> bool:
        unit, _ = place
        if comment := new_comment(unit, note.comment):
            xml = self.markup.element(unit, "note", self.markup.escape(comment))
            self.markup.insert_before(children(unit, "tuv")[0], xml)
        return not note.confirmed

    def content(self) -> bytes:
        return self.markup.content()
