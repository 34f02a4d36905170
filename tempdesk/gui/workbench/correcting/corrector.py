"""Makes the user's corrections, each as one step of undo."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from tempdesk.analysis import Category, EventClass, Form, RelationType, Role, VerbRef
from tempdesk.corrections import NO_CORRECTIONS, Corrections
from tempdesk.document import Span
from tempdesk.gui.session import Session
from tempdesk.gui.workbench.correcting import edits

translate = QCoreApplication.translate


class Located(NamedTuple):
    """Some of a row's Chinese."""

    row: int
    span: Span


class Corrector:
    def __init__(self, session: Session) -> None:
        self.session = session

    def corrections(self, row: int) -> Corrections:
        return self.session.job.decisions(row).corrections

    def text(self, place: Located) -> str:
        return place.span.of(self.session.job.segments[place.row].zh)

    def reference(self, place: Located) -> VerbRef:
        return VerbRef(place.span.start, place.span.end, self.session.job.segments[place.row].id)

    def locate(self, verb: VerbRef, near: int) -> Located | None:
        row = self.session.job.row_of(verb.id, near)
        return None if row is None else Located(row, verb.span)

    def given_relation(self, first: Located, second: Located) -> RelationType | None:
        return edits.relation_of(self.corrections(second.row), self.reference(first), self.reference(second))

    def is_corrected(self, place: Located) -> bool:
        return edits.reverted(self.corrections(place.row), self.reference(place)) != self.corrections(place.row)

    def set_words(self, row: int, words: Sequence[Span]) -> None:
        if analysis := self.session.analyses.of(row):
            label = translate("Corrections", "Word Boundary")
            self._change(label, row, lambda old: edits.with_words(old, analysis, words))

    def set_verb(self, place: Located, is_verb: bool) -> None:
        edit = edits.with_verb if is_verb else edits.without_verb
        self._change(translate("Corrections", "Verb"), place.row, lambda old: edit(old, place.span))

    def set_form(self, verb: Located, form: Form) -> None:
        self._change(translate("Corrections", "Form"), verb.row, lambda old: edits.with_verb(old, verb.span, form))

    def set_class(self, verb: Located, event_class: EventClass) -> None:
        label = translate("Corrections", "Event Class")
        self._change(label, verb.row, lambda old: edits.with_verb(old, verb.span, event_class=event_class))

    def set_indicator(self, word: Located, role: Role | None, category: Category | None = None) -> None:
        label = translate("Corrections", "Indicator")
        self._change(label, word.row, lambda old: edits.with_indicator(old, word.span, role, category))

    def set_link(self, verb: Located, english: Span | None) -> None:
        label = translate("Corrections", "Alignment")
        self._change(label, verb.row, lambda old: edits.with_link(old, verb.span, english))

    def set_relation(self, first: Located, second: Located, relation: RelationType | None) -> None:
        """`first` is the earlier in the text."""
        label, verbs = translate("Corrections", "Relation"), (self.reference(first), self.reference(second))
        self._change(label, second.row, lambda old: edits.with_relation(old, *verbs, relation))

    def revert(self, place: Located) -> None:
        label = translate("Corrections", "Removal of Corrections")
        self._change(label, place.row, lambda old: edits.reverted(old, self.reference(place)))

    def revert_row(self, row: int) -> None:
        self._change(translate("Corrections", "Removal of Corrections"), row, lambda _: NO_CORRECTIONS)

    def _change(self, label: str, row: int, edit: Callable[[Corrections], Corrections]) -> None:
        self.session.submit(label, self.session.job.decide([row], corrections=edit(self.corrections(row))))
