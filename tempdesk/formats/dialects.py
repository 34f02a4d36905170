"""The XLIFF of Trados, memoQ and Phrase, and the choice among the kinds of XLIFF."""

import re
from datetime import datetime
from functools import cached_property
from typing import Any
from uuid import NAMESPACE_OID, uuid5
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from tempdesk.document import Segment
from tempdesk.errors import InputError
from tempdesk.formats.markup import Markup, attribute, child, local
from tempdesk.formats.reader import AUTHOR
from tempdesk.formats.source import Source
from tempdesk.formats.xliff import XliffReader
from tempdesk.formats.xliff1 import Unit, Xliff1Reader
from tempdesk.formats.xliff2 import Xliff2Reader

PHRASE_CODES = re.compile(r"\{\d+}|\{(?:\d+|[biu_^]{1,4})>|<(?:\d+|[biu_^]{1,4})}|\{j}")
_SDL = "http://sdl.com/FileTypes/SdlXliff/1.0"


class TradosReader(Xliff1Reader):
    format = "Trados SDLXLIFF"

    @staticmethod
    def _number(unit: Unit) -> str:
        """A split segment is 5 a, which a mid spells 5_x0020_a."""
        return (unit.mid or "").replace("_x0020_", " ")

    def _definition(self, unit: Unit) -> Element | None:
        definitions = child(unit.element, "seg-defs")
        return next(
            (seg for seg in ([] if definitions is None else definitions) if seg.get("id") == self._number(unit)), None
        )

    def describe(self, unit: Unit, segment: Segment) -> Segment:
        definition = self._definition(unit)
        return replace(
            segment,
            id=self._number(unit) or segment.id,
            locked=segment.locked or attribute(definition, "locked") == "true",
            status=attribute(definition, "conf"),
            origin=attribute(definition, "origin").replace("nmt", "mt"),
        )

    def confirm(self, unit: Unit) -> bool:
        definition = self._definition(unit)
        if definition is not None and not definition.get("conf", "").startswith("Approved"):
            self.markup.set_attribute(definition, "conf", "Translated")
        return definition is not None

    @cached_property
    def _comments(self) -> dict[str, tuple[Element, str]]:
        """The target that each new comment is on, and its text, by id."""
        return {}

    def comment(self, unit: Unit, comment: str) -> bool:
        if unit.mid is None or unit.target is None or self.markup.extent(unit.target).is_empty_tag:
            return False
        id = str(uuid5(NAMESPACE_OID, f"{unit.element.get('id')}/{unit.mid}/{comment}"))
        if all(attribute(mark, "cid") != id for mark in unit.target.iter()):
            self._comments[id] = unit.target, comment
        return True

    def content(self) -> bytes:
        """Trados keeps comments at the top of the file, and marks the text that they are on."""
        definitions, now = "", datetime.now().astimezone().isoformat()
        for id, (target, comment) in self._comments.items():
            self.markup.wrap_content(target, "mrk", f'mtype="x-sdl-comment" sdl:cid="{id}"')
            definitions += (
                f'<cmt-def id="{id}"><Comments><Comment severity="Low" user="{AUTHOR}" date="{now}" version="1.0">'
                f"{self.markup.escape(comment)}</Comment></Comments></cmt-def>"
            )
        if definitions:
            self._add_definitions(definitions)
        return super().content()

    def _add_definitions(self, definitions: str) -> None:
        info = child(self.root, "doc-info")
        if (existing := child(info, "cmt-defs")) is not None:
            self.markup.append(existing, definitions)
        elif info is not None:
            self.markup.append(info, f"<cmt-defs>{definitions}</cmt-defs>")
        else:
            xml = f'<doc-info xmlns="{_SDL}"><cmt-defs>{definitions}</cmt-defs></doc-info>'
            self.markup.insert_before(self.root[0], xml)


class MemoQReader(Xliff1Reader):
    format = "memoQ MQXLIFF"

    def describe(self, unit: Unit, segment: Segment) -> Segment:
        status = attribute(unit.element, "status")
        is_match = attribute(unit.element, "percent") not in ("", "0")
        return replace(
            segment,
            locked=segment.locked or attribute(unit.element, "locked") in ("locked", "true"),
            status=status,
            origin="mt" if status == "MachineTranslated" else "tm" if is_match else "",
        )

    def confirm(self, unit: Unit) -> bool:
        if attribute(unit.element, "status") not in ("Proofread", "Reviewer1Confirmed"):
            self.markup.set_attribute(unit.element, "mq:status", "ManuallyConfirmed")
        return True


class PhraseReader(Xliff1Reader):
    format = "Phrase MXLIFF"
    codes = PHRASE_CODES

    @staticmethod
    def _is_confirmed(unit: Unit) -> bool:
        return attribute(unit.element, "confirmed") not in ("", "0", "false")

    def describe(self, unit: Unit, segment: Segment) -> Segment:
        position = segment.id.rpartition(":")[2]
        return replace(
            segment,
            number=str(int(position) + 1) if position.isdecimal() else "",
            locked=segment.locked or attribute(unit.element, "locked") == "true",
            status="Confirmed" if self._is_confirmed(unit) else "Not confirmed",
            origin=attribute(unit.element, "trans-origin").replace("null", ""),
        )

    def confirm(self, unit: Unit) -> bool:
        """The value is the step of the workflow that confirmed."""
        if not self._is_confirmed(unit):
            level = attribute(self.root, "level")
            self.markup.set_attribute(unit.element, "m:confirmed", level if level.isdecimal() else "1")
        return True


_BY_NAMESPACE = {
    f'xmlns:sdl="{_SDL}': TradosReader,
    'xmlns:mq="MQXliff': MemoQReader,
    'xmlns:m="http://www.memsource': PhraseReader,
}


def open_xliff(source: Source) -> XliffReader[Any]:
    markup = Markup(source.name, source.data, source.options.encoding, source.editable)
    root = markup.root()
    if local(root.tag) != "xliff":
        raise InputError(source.name, f"the root element is <{local(root.tag)}>, not <xliff>")
    if root.get("version", "").startswith("2") or "xliff:document:2" in root.tag:
        return Xliff2Reader(source, markup, root)
    beginning = markup.text[:10_000].replace("'", '"')
    dialect = next((reader for namespace, reader in _BY_NAMESPACE.items() if namespace in beginning), Xliff1Reader)
    return dialect(source, markup, root)
