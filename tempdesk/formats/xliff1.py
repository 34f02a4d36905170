"""XLIFF 1.0 to 1.2. The CAT tools' dialects change how a segment's state is read and written."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from tempdesk.document import Edit, Segment
from tempdesk.formats.inline import edit_inline, inline_characters, new_comment, read_inline
from tempdesk.formats.markup import child, children, local
from tempdesk.formats.options import Note
from tempdesk.formats.splicing import Character, Tagged, Unwritable, codes_as_tags, without_codes
from tempdesk.formats.xliff import XliffReader, units

_CONFIRMED = {"translated", "signed-off", "final"}


class Unit(NamedTuple):
    """The place of a segment: a whole trans-unit, or one marked segment of it."""

    element: Element
    mid: str | None
    source: Element
    target: Element | None
    english_is_source: bool


def _marked(element: Element | None) -> dict[str | None, Element]:
    marks = () if element is None else element.iter()
    return {mark.get("mid"): mark for mark in marks if mark.get("mtype") == "seg"}


class Xliff1Reader(XliffReader[Unit]):
    format = "XLIFF 1"
    codes: re.Pattern[str] | None = None  # tags that the dialect spells as text

    def entries(self) -> Iterator[tuple[Segment, Unit]]:
        for position, file in enumerate(children(self.root, "file"), 1):
            reverse = self.english_is_source(file, file.get("source-language", ""), file.get("target-language", ""))
            doc = re.split(r"[\\/]", file.get("original", ""))[-1] or str(position)
            for element, translatable in units(file, "trans-unit"):
                for unit in self._split(element, reverse):
                    segment = self.describe(unit, Segment(self._id(unit), "", doc=doc, locked=not translatable))
                    sides = (unit.target, unit.source) if reverse else (unit.source, unit.target)
                    if filled := self.with_text(segment, *sides):
                        yield self._without_codes(filled), unit

    @staticmethod
    def _split(element: Element, reverse: bool) -> list[Unit]:
        source, target = child(element, "source"), child(element, "target")
        sources, targets = _marked(child(element, "seg-source")), _marked(target)
        if sources and (targets or not read_inline(target).text.strip()):
            return [Unit(element, mid, mark, targets.get(mid), reverse) for mid, mark in sources.items()]
        return [] if source is None else [Unit(element, None, source, target, reverse)]

    @staticmethod
    def _id(unit: Unit) -> str:
        return ":".join(filter(None, (unit.element.get("id"), unit.mid)))

    def _without_codes(self, segment: Segment) -> Segment:
        if not self.codes:
            return segment
        zh = codes_as_tags(Tagged(segment.zh, segment.zh_tags), self.codes)
        en = codes_as_tags(Tagged(segment.en, segment.en_tags), self.codes)
        return replace(segment, zh=zh.text, en=en.text, zh_tags=zh.tags, en_tags=en.tags)

    def describe(self, unit: Unit, segment: Segment) -> Segment:
        """Adds the status, origin and lock."""
        target = child(unit.element, "target")
        states = {} if target is None else target.attrib
        qualifier = states.get("state-qualifier", "")
        origin = next((kind for kind in ("mt", "tm") if kind in qualifier.split("-")), qualifier)
        status = states.get("state") or ("approved" if unit.element.get("approved") == "yes" else "")
        return replace(segment, status=status, origin=origin)

    def characters(self, element: Element) -> list[Character]:
        characters = inline_characters(self.markup, element)
        return without_codes(characters, self.codes) if self.codes else characters

    def edit(self, place: Unit, english: str, edits: Sequence[Edit]) -> None:
        element = place.source if place.english_is_source else place.target
        if element is None:
            self._add_target(place, edits[0].replacement)
            return
        characters = self.characters(element)
        edit_inline(self.markup, element, characters, edits)
        if place.english_is_source and characters:
            self._edit_twin(place, characters, edits)

    def _edit_twin(self, unit: Unit, characters: Sequence[Character], edits: Sequence[Edit]) -> None:
        """A unit with segments holds its source twice, and the two must agree."""
        copies = [child(unit.element, "source"), child(unit.element, "seg-source")]
        if copies[0] is None or copies[1] is None or read_inline(copies[0]).text != read_inline(copies[1]).text:
            return
        whole, segmented = self.characters(copies[0]), self.characters(copies[1])
        own, twin = (whole, segmented) if unit.source is copies[0] else (segmented, whole)
        start = own.index(characters[0])
        self.markup.edit(twin[start : start + len(characters)], edits)

    def _add_target(self, unit: Unit, text: str) -> None:
        if unit.mid is not None:
            raise Unwritable("it has no target yet; translate it in the CAT tool first")
        last_source = [part for part in unit.element if local(part.tag) in ("source", "seg-source")][-1]
        self.markup.insert_after(last_source, self.markup.element(unit.source, "target", self.markup.escape(text)))

    def annotate(self, place: Unit, note: Note) -> bool:
        confirmed = not note.confirmed or self.confirm(place)
        return (not note.comment or self.comment(place, note.comment)) and confirmed

    def confirm(self, unit: Unit) -> bool:
        """The state is that of the whole unit, so one segment of several cannot have its own."""
        target = child(unit.element, "target")
        if target is None or len(_marked(target)) > 1:
            return False
        if target.get("state") not in _CONFIRMED:
            self.markup.set_attribute(target, "state", "translated")
        return True

    def comment(self, unit: Unit, comment: str) -> bool:
        if text := new_comment(unit.element, comment):
            standard = [part for part in unit.element if local(part.tag) in ("source", "seg-source", "target", "note")]
            self.markup.insert_after(standard[-1], self.markup.element(unit.element, "note", self.markup.escape(text)))
        return True
