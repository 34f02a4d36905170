"""XLIFF 2."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple
from xml.etree.ElementTree import Element

from tempdesk.document import Edit, Segment
from tempdesk.formats.inline import edit_inline, inline_characters, new_comment
from tempdesk.formats.markup import child, children, local
from tempdesk.formats.options import Note
from tempdesk.formats.xliff import XliffReader, units


class _Place(NamedTuple):
    unit: Element
    segment: Element
    english: Element | None


class Xliff2Reader(XliffReader[_Place]):
    format = "XLIFF 2"

    def entries(self) -> Iterator[tuple[Segment, _Place]]:
        reverse = self.english_is_source(self.root, self.root.get("srcLang", ""), self.root.get("trgLang", ""))
        for file in children(self.root, "file"):
            doc = file.get("original") or file.get("id", "")
            for unit, translatable in units(file, "unit"):
                elements = children(unit, "segment")
                for position, element in enumerate(elements, 1):
                    id = unit.get("id", "") + (f":{element.get('id', position)}" if len(elements) > 1 else "")
                    segment = Segment(id, "", doc=doc, locked=not translatable, status=element.get("state", ""))
                    source, target = child(element, "source"), child(element, "target")
                    chinese, english = (target, source) if reverse else (source, target)
                    if filled := self.with_text(segment, chinese, english):
                        yield filled, _Place(unit, element, english)

    def edit(self, place: _Place, english: str, edits: Sequence[Edit]) -> None:
        if place.english is None:
            target = self.markup.element(place.segment, "target", self.markup.escape(edits[0].replacement))
            self.markup.insert_after(place.segment[-1], target)
        else:
            edit_inline(self.markup, place.english, inline_characters(self.markup, place.english), edits)

    @cached_property
    def _new_notes(self) -> dict[Element, str]:
        """By unit, since its segments share one list of notes."""
        return {}

    def annotate(self, place: _Place, note: Note) -> bool:
        if note.confirmed and place.segment.get("state") not in ("reviewed", "final"):
            self.markup.set_attribute(place.segment, "state", "reviewed")
        if text := new_comment(child(place.unit, "notes"), note.comment):
            xml = self.markup.element(place.unit, "note", self.markup.escape(text))
            self._new_notes[place.unit] = self._new_notes.get(place.unit, "") + xml
        return True

    def content(self) -> bytes:
        for unit, xml in self._new_notes.items():
            if (notes := child(unit, "notes")) is not None:
                self.markup.append(notes, xml)
            else:
                following = next(part for part in unit if local(part.tag) in ("originalData", "segment", "ignorable"))
                self.markup.insert_before(following, self.markup.element(unit, "notes", xml))
        return super().content()
