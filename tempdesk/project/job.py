"""The open documents as one run of rows, and the one path that every change to them takes."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from msgspec.structs import replace

from tempdesk.corrections import NO_CORRECTIONS, Corrections
from tempdesk.document import Document, Segment
from tempdesk.errors import InputError
from tempdesk.formats import move_tags
from tempdesk.passages import LEAD_IN, MOST_SEGMENTS, Passage, Reading, is_independent, split
from tempdesk.project.decisions import UNDECIDED, Decisions
from tempdesk.project.following import Anchor, Entry, follow
from tempdesk.project.notice import Notice
from tempdesk.project.revision import Revision
from tempdesk.project.sources import Loaded, file_names
from tempdesk.project.store import Setup, Store


@dataclass(eq=False)
class OpenDocument:
    number: int  # in the store
    loaded: Loaded
    independent: bool | None = None
    name: str = ""  # tells it from the job's other documents
    rows: range = range(0)
    entries: dict[int, int] = field(default_factory=dict)  # a decided row -> its number in the store

    @property
    def original(self) -> Document:
        """As the file has it."""
        return self.loaded.document

    @property
    def key(self) -> str:
        return self.loaded.source.key

    @property
    def is_independent(self) -> bool:
        return is_independent(self.original, Reading(self.independent))

    @cached_property
    def repeats(self) -> Counter[str]:
        """How often each Chinese text stands in it."""
        return Counter(segment.zh for segment in self.original.segments)


class Decide(NamedTuple):
    """A change that gives some rows new decisions."""

    decisions: Mapping[int, Decisions]


class Reread(NamedTuple):
    """A change in how a document reads: whether it is running text, or how it is aligned."""

    document: OpenDocument
    loaded: Loaded
    independent: bool | None


Change = Decide | Reread


class Step(NamedTuple):
    """What one undo or redo does."""

    label: str
    changes: tuple[Change, ...]

    @property
    def rows(self) -> list[int]:
        return sorted(row for change in self.changes if isinstance(change, Decide) for row in change.decisions)


class Job:
    def __init__(self) -> None:
        self.reset: Notice[[]] = Notice()  # rows have come or gone
        self.changed: Notice[Collection[int]] = Notice()  # these rows have new decisions
        self.reading_changed: Notice[[]] = Notice()  # where texts start, or their dates
        self.history_changed: Notice[[]] = Notice()
        self.store: Store | None = None
        self.documents: list[OpenDocument] = []
        self.segments: list[Segment] = []  # with the user's English
        self.decided: dict[int, Decisions] = {}
        self.has_english = False
        self.done: list[Step] = []
        self.undone: list[Step] = []
        self._text_starts: list[int] | None = None

    def show(self, store: Store | None, documents: Sequence[OpenDocument]) -> None:
        """Makes these claimed documents the job's. Steps name rows, so the history ends unless the old rows stay."""
        only_added = store is self.store and len(documents) > len(self.documents) == sum(
            old is new for old, new in zip(self.documents, documents, strict=False)
        )
        entries = [store.entries(document.number) for document in documents] if store else []
        if not only_added:
            self.done, self.undone = [], []
        self.store, self.documents = store, list(documents)
        for document, name in zip(documents, file_names([each.original for each in documents]), strict=True):
            document.name = name
        self._lay_out(entries)
        self.history_changed.emit()

    def decisions(self, row: int) -> Decisions:
        return self.decided.get(row, UNDECIDED)

    def document_at(self, row: int) -> OpenDocument:
        return self.documents[bisect_right(self.documents, row, key=lambda document: document.rows.start) - 1]

    def original(self, row: int) -> Segment:
        document = self.document_at(row)
        return document.original.segments[row - document.rows.start]

    def revision(self, row: int) -> Revision:
        """From the file's English to the user's."""
        return Revision(self.original(row).en, self.segments[row].en, self.segments[row].id)

    def row_of(self, segment_id: str, near: int) -> int | None:
        """The row with this id, as far from row `near` as an analysis can refer."""
        rows, reach = self.document_at(near).rows, MOST_SEGMENTS + LEAD_IN
        nearby = range(max(near - reach, rows.start), min(near + reach, rows.stop))
        return next((row for row in nearby if self.segments[row].id == segment_id), None)

    def text_at(self, row: int) -> range:
        """The rows that share context with this one."""
        if self.document_at(row).is_independent:
            return range(row, row + 1)
        starts = self.text_starts()
        index = bisect_right(starts, row)
        return range(starts[index - 1], starts[index] if index < len(starts) else len(self.segments))

    def text_starts(self) -> list[int]:
        """The rows where a document starts, its `doc` changes, or the user has marked a new text."""
        if self._text_starts is None:
            self._text_starts = sorted(
                {each.rows.start + index for each in self.documents for index in each.loaded.overview.doc_starts}
                | {row for row, decisions in self.decided.items() if decisions.starts_text}
            )
        return self._text_starts

    def has_heading(self, row: int) -> bool:
        """A text starts here, after another."""
        starts = self.text_starts()
        return row > 0 and starts[bisect_right(starts, row) - 1] == row

    def title(self, row: int) -> str:
        name, doc = self.document_at(row).name, self.segments[row].doc
        return f"{name} › {doc}" if doc and len(self.documents) > 1 else doc or name

    def to_analyse(self, document: OpenDocument) -> tuple[Document, Reading, dict[str, Corrections]]:
        """The arguments of `passages.split` for a document as the user has it."""
        decided = {self.segments[row].id: self.decided[row] for row in document.entries}
        reading = Reading(
            document.independent,
            frozenset(id for id, decisions in decided.items() if decisions.starts_text),
            {id: decisions.date for id, decisions in decided.items() if decisions.date is not None},
            {id: decisions.narration for id, decisions in decided.items() if decisions.narration},
        )
        corrections = {id: each.corrections for id, each in decided.items() if each.corrections != NO_CORRECTIONS}
        segments = tuple(self.segments[document.rows.start : document.rows.stop])
        return replace(document.original, segments=segments), reading, corrections

    def corrected_passages(self) -> Iterator[Passage]:
        for document in self.documents:
            edited, reading, corrections = self.to_analyse(document)
            if corrections:
                yield from (passage for passage in split(edited, reading, corrections) if passage.corrections)

    def decide(self, rows: Collection[int], **decisions: Any) -> Decide:
        """The change that sets these fields of `Decisions` in these rows."""
        return Decide({row: replace(self.decisions(row), **decisions) for row in rows})

    def submit(self, label: str, *changes: Change) -> None:
        """Stores the changes, makes them, and tells the views. One undo takes them all back."""
        if self._take(Step(label, changes), self.done):
            self.undone.clear()
            self.history_changed.emit()

    def undo(self) -> Step:
        return self._replay(self.done, self.undone)

    def redo(self) -> Step:
        return self._replay(self.undone, self.done)

    def _replay(self, steps: list[Step], inverses: list[Step]) -> Step:
        self._take(steps[-1], inverses)
        step = steps.pop()
        self.history_changed.emit()
        return step

    def _take(self, step: Step, inverses: list[Step]) -> bool:
        inverse: list[Change] = []
        try:
            for change in step.changes:
                made = self._decide(change) if isinstance(change, Decide) else self._reread(change)
                if made != Decide({}):
                    inverse.insert(0, made)
        finally:  # what was stored before a failure can still be undone
            if inverse:
                inverses.append(Step(step.label, tuple(inverse)))
        return bool(inverse)

    def _decide(self, change: Decide) -> Decide:
        new = {row: decisions for row, decisions in change.decisions.items() if decisions != self.decisions(row)}
        old = {row: self.decisions(row) for row in new}
        if not (new and self.store):
            return Decide({})
        numbers = self.store.write_entries([self._entry(row, decisions) for row, decisions in new.items()])
        for (row, decisions), number in zip(new.items(), numbers, strict=True):
            self._hold(row, number, decisions)
        if any((old[row].starts_text, old[row].date) != (each.starts_text, each.date) for row, each in new.items()):
            self._text_starts = None
            self.reading_changed.emit()
        self.changed.emit(new.keys())
        return Decide(old)

    def _reread(self, change: Reread) -> Reread:
        assert self.store
        document = change.document
        inverse = Reread(document, document.loaded, document.independent)
        self.store.write_setup(document.number, Setup(change.loaded.source, change.independent))
        document.loaded, document.independent = change.loaded, change.independent
        if change.loaded is inverse.loaded:
            self.reading_changed.emit()
            self.changed.emit(())
        else:
            vars(document).pop("repeats", None)
            self._lay_out([self.store.entries(each.number) for each in self.documents])
        return inverse

    def _entry(self, row: int, decisions: Decisions) -> tuple[int | None, int, Entry]:
        document, segment = self.document_at(row), self.original(row)
        if segment.locked and decisions.english is not None:
            raise InputError(document.name, "it is locked", f"segment {segment.number or segment.id}")
        anchor = Anchor.at(document.original.segments, row - document.rows.start, document.repeats)
        return document.entries.get(row), document.number, Entry(anchor, decisions)

    def _hold(self, row: int, number: int, decisions: Decisions) -> None:
        segment = self.original(row)
        self.decided[row], self.document_at(row).entries[row] = decisions, number
        if decisions.english is not None:
            tags = segment.en_tags and move_tags(segment.en_tags, Revision(segment.en, decisions.english).edits)
            segment = replace(segment, en=decisions.english, en_tags=tags)
        self.segments[row] = segment

    def _lay_out(self, entries: Sequence[Mapping[int, Entry]]) -> None:
        self.segments, self.decided, self._text_starts = [], {}, None
        for document in self.documents:
            start = len(self.segments)
            self.segments += document.original.segments
            document.rows, document.entries = range(start, len(self.segments)), {}
        for document, stored in zip(self.documents, entries, strict=True):
            for number, index, decisions in follow(stored, document.original.segments) if stored else ():
                self._hold(document.rows.start + index, number, decisions)
        self.has_english = any(document.loaded.overview.has_english for document in self.documents)
        self.reset.emit()
