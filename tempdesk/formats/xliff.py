"""What XLIFF 1 and 2 share: a source and a target, either of which may be the English."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from tempdesk.document import Segment
from tempdesk.formats.inline import read_inline
from tempdesk.formats.languages import HAN, is_language, lacks_languages
from tempdesk.formats.markup import Markup, local
from tempdesk.formats.reader import NO_CHINESE, Place, Reader
from tempdesk.formats.source import Source


class XliffReader(Reader[Place]):
    def __init__(self, source: Source, markup: Markup, root: Element) -> None:
        super().__init__(source)
        self.markup, self.root, self.encoding = markup, root, markup.encoding

    def content(self) -> bytes:
        return self.markup.content()

    def english_is_source(self, file: Element, source_code: str, target_code: str) -> bool:
        """By the codes or, where there are none, by the text."""
        zh, en = self.options.languages
        if not source_code and not target_code:
            return not any(HAN.search("".join(e.itertext())) for e in file.iter() if local(e.tag) == "source")
        for first, second in (zh, en), (en, zh):
            if is_language(source_code or first, first) and is_language(target_code or second, second):
                return first == en
        raise lacks_languages(self.name, [code for code in (source_code, target_code) if code], (zh, en))

    def with_text(self, segment: Segment, chinese: Element | None, english: Element | None) -> Segment | None:
        """None for a unit without Chinese, which is counted as skipped unless it holds only tags."""
        zh, en = read_inline(chinese), read_inline(english)
        if zh.text.strip():
            return replace(segment, zh=zh.text, en=en.text, zh_tags=zh.tags, en_tags=en.tags)
        if en.text.strip():
            self.skip(f"unit {segment.id}", NO_CHINESE)
        return None


def units(parent: Element, name: str, translatable: bool = True) -> Iterator[tuple[Element, bool]]:
    """The units under an element, through groups, each with whether it may be translated."""
    translatable = parent.get("translate", "yes" if translatable else "no") != "no"
    if local(parent.tag) == name:
        yield parent, translatable
    elif local(parent.tag) in ("file", "body", "group"):
        for inner in parent:
            yield from units(inner, name, translatable)
