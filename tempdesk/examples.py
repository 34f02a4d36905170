"""Labelled examples, and the marked-up text in which the project's own are written.

A mark is `{text label…}`. A line `# name genre` starts a document:

    # ferry news
    渡轮昨天{停航 simple_past punctual}了。                  verbs: form and event class
    BEFORE 他{吃 developing}完饭就{走 punctual}了。          relations: the relation, then two event classes
    他吃{了 tense_aspect}饭，很{了 none}解情况。             roles of indicators
"""

import re
from collections.abc import Iterator
from hashlib import blake2b
from pathlib import Path

from tempdesk.analysis import EventClass, Form, RelationType, Role, Tense
from tempdesk.document import Record, Span

_MARK = re.compile(r"\{(\S+) ([^{}]+)\}")


class LabelledVerb(Span, frozen=True):
    """What is None is not known."""

    form: Form | None = None
    event_class: EventClass | None = None
    tense: Tense | None = None


class VerbExample(Record, frozen=True):
    """A segment. Those of one `doc` come together, in the text's order."""

    doc: str
    zh: str
    verbs: tuple[LabelledVerb, ...]
    genre: str = ""


class RelationExample(Record, frozen=True):
    doc: str  # examples that share it stay in one fold
    text: str
    first: Span
    second: Span
    relation: RelationType
    first_class: EventClass | None = None
    second_class: EventClass | None = None


class LabelledIndicator(Span, frozen=True):
    role: Role | None  # None for a look-alike


class RoleExample(Record, frozen=True):
    zh: str
    indicators: tuple[LabelledIndicator, ...]


def fingerprint(text: str) -> int:
    """Lets a model remember which texts it trained on without keeping them; fits a uint32."""
    return int.from_bytes(blake2b(text.encode(), digest_size=4).digest())


def read_marked_verbs(path: Path) -> Iterator[VerbExample]:
    for doc, genre, line in _lines(path):
        text, marks = _unmark(line)
        verbs = (LabelledVerb(s.start, s.end, Form(f), EventClass(c), Form(f).tense) for s, (f, c) in marks)
        yield VerbExample(doc, text, tuple(verbs), genre)


def read_marked_relations(path: Path) -> Iterator[RelationExample]:
    for _, _, line in _lines(path):
        relation, marked = line.split(maxsplit=1)
        text, ((first, (first_class,)), (second, (second_class,))) = _unmark(marked)
        classes = EventClass(first_class), EventClass(second_class)
        yield RelationExample(text, text, first, second, RelationType(relation), *classes)


def read_marked_roles(path: Path) -> Iterator[RoleExample]:
    for _, _, line in _lines(path):
        text, marks = _unmark(line)
        indicators = (LabelledIndicator(s.start, s.end, None if r == "none" else Role(r)) for s, (r,) in marks)
        yield RoleExample(text, tuple(indicators))


def _lines(path: Path) -> Iterator[tuple[str, str, str]]:
    """Each example's document, genre and line. A blank line starts a document of the same name and genre."""
    name, genre, start = "", "", 0
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines()):
        if line.startswith("# "):
            name, _, genre = line[2:].partition(" ")
        if line.startswith("# ") or not line:
            start = number
        else:
            yield f"{path.stem}/{name}/{start}", genre, line


def _unmark(line: str) -> tuple[str, list[tuple[Span, list[str]]]]:
    marks, dropped = [], 0
    for mark in _MARK.finditer(line):
        start = mark.start() - dropped
        marks.append((Span(start, start + len(mark[1])), mark[2].split()))
        dropped += len(mark[0]) - len(mark[1])
    return _MARK.sub(r"\1", line), marks
