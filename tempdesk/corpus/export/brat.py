"""brat standoff: a text and its annotations for each document, and the folder's configuration."""

import filecmp
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from tempdesk.analysis import Aspect, Category, EventClass, Form, RelationType, Role, Tense, TimeKind, VerbRef
from tempdesk.corpus.context import one_line
from tempdesk.corpus.entries import Entry
from tempdesk.corpus.export.job import Export
from tempdesk.document import Span
from tempdesk.errors import InputError

_LONGEST_NAME = 60
_ATTRIBUTES = {
    "EventClass": ("Verb", EventClass),
    "Aspect": ("Verb", Aspect),
    "Tense": ("Verb", Tense),
    "Form": ("Verb|English", Form),
    "Category": ("Indicator|Time|Verb", Category),
    "Role": ("Indicator|Time|Verb", Role),
    "Kind": ("Time", TimeKind),
}
_CONFIGURATION = "\n".join(
    (
        "[entities]\nVerb\nIndicator\nTime\nEnglish\n\n[relations]",
        *(f"{relation}\tArg1:Verb, Arg2:Verb" for relation in RelationType),
        "Translation\tArg1:Verb, Arg2:English\n<OVERLAP>\tArg1:<ENTITY>, Arg2:<ENTITY>, <OVL-TYPE>:<ANY>",
        "\n[events]\n\n[attributes]\nNegated\tArg:Verb",
        *(f"{name}\tArg:{holders}, Value:{'|'.join(values)}" for name, (holders, values) in _ATTRIBUTES.items()),
        "",
    )
)


def write(export: Export, folder: Path) -> None:
    """brat saves people's work into these very files, so one that differs is replaced only on request."""
    try:
        folder.mkdir(exist_ok=True)
        with TemporaryDirectory(prefix=".tempdesk-", dir=folder) as staging:
            for name, text in _files(export):
                Path(staging, name).write_text(text, encoding="utf-8", newline="\n")
            moves = [(new, folder / new.name) for new in sorted(Path(staging).iterdir())]
            for new, old in moves:
                if not export.overwrite and old.exists() and not filecmp.cmp(new, old, shallow=False):
                    raise InputError(old, "exists and differs, perhaps by someone's work in brat; use a new folder")
            for new, old in moves:
                new.replace(old)
    except FileExistsError as error:
        raise InputError(folder, "is a file, and brat needs a folder") from error
    except OSError as error:
        raise InputError(folder, f"cannot be saved: {error.strerror}") from error


def _files(export: Export) -> Iterator[tuple[str, str]]:
    yield "annotation.conf", _CONFIGURATION
    for number, ((file, doc), entries) in enumerate(export.documents(), 1):
        name = f"{number:04}-" + re.sub(r"[^\w-]+", "_", doc or Path(file).stem)[:_LONGEST_NAME]
        standoff = _Standoff(entries)
        yield f"{name}.txt", "".join(standoff.text)
        yield f"{name}.ann", "".join(standoff.lines)


class _Standoff:
    """The text has each segment's Chinese on a line, and its English on the next."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self.text: list[str] = []
        self.lines: list[str] = []
        self._length, self._numbers = 0, Counter[str]()
        self._verbs: dict[VerbRef, str] = {}
        self._entities: dict[str, str] = {}
        for entry in entries:
            self._segment(entry)

    def _segment(self, entry: Entry) -> None:
        analysis, chinese = entry.analysis, entry.analysis.chinese
        self._start_line(entry.segment.zh)
        verbs = []
        for verb, event in zip(analysis.verbs, chinese.events, strict=True):
            id = self._entity(
                "Verb", verb, EventClass=verb.event_class, Aspect=event.aspect, Tense=verb.tense, Form=verb.form
            )
            if event.negated:
                self._add("A", f"Negated {id}")
            verbs.append(id)
            self._verbs[VerbRef(verb.start, verb.end, analysis.id)] = id
        for time in chinese.times:
            id = self._entity("Time", time, Kind=time.kind)
            if time.value:
                self._add("#", f"AnnotatorNotes {id}\t{time.value}")
        for each in chinese.indicators:
            self._entity("Indicator", each, Category=each.category, Role=each.role)
        for relation in analysis.relations:
            if relation.first in self._verbs and relation.second in self._verbs:
                self._add(
                    "R", f"{relation.type} Arg1:{self._verbs[relation.first]} Arg2:{self._verbs[relation.second]}"
                )
        if entry.segment.en:
            self._start_line(entry.segment.en)
            phrases = [self._entity("English", phrase, Form=phrase.form) for phrase in analysis.english.phrases]
            for id, verb in zip(verbs, analysis.verbs, strict=True):
                if verb.phrase is not None:
                    self._add("R", f"Translation Arg1:{id} Arg2:{phrases[verb.phrase]}")

    def _start_line(self, text: str) -> None:
        self._length += len(self.text[-1]) if self.text else 0
        self.text.append(one_line(text) + "\n")

    def _entity(self, kind: str, span: Span, **attributes: str) -> str:
        """An indicator that is a verb or a time too adds its attributes to that entity."""
        place = f"{self._length + span.start} {self._length + span.end}"
        if place not in self._entities:
            self._entities[place] = self._add("T", f"{kind} {place}\t{span.of(self.text[-1])}")
        id = self._entities[place]
        for name, value in attributes.items():
            self._add("A", f"{name} {id} {value}")
        return id

    def _add(self, prefix: str, body: str) -> str:
        self._numbers[prefix] += 1
        id = f"{prefix}{self._numbers[prefix]}"
        self.lines.append(f"{id}\t{body}\n")
        return id
