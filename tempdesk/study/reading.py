"""Labelled examples from a user's files. A row that gives none is reported by its line and cause."""

import re
from collections.abc import Callable, Mapping
from enum import StrEnum
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from tempdesk.analysis import EventClass, Form, RelationType, Tense
from tempdesk.document import Span
from tempdesk.errors import InputError
from tempdesk.examples import LabelledVerb, RelationExample, VerbExample
from tempdesk.formats.source import MOST_CHARACTERS
from tempdesk.relations.algebra import CLASSES, allows, inverse
from tempdesk.study.records import as_name, records
from tempdesk.study.splits import Example

Fields = Mapping[str, Any]
Choice = TypeVar("Choice", bound=StrEnum)

_NUMBERED = re.compile(r"(.+?)\s*[#＃]\s*(\d{1,6})")  # 走#2 is the second 走


class Read(NamedTuple, Generic[Example]):
    examples: list[Example]
    bad_rows: list[InputError]


class _BadRow(Exception):
    pass


def read_relations(path: Path) -> Read[RelationExample]:
    return _read(path, _relation)


def read_verbs(path: Path) -> Read[VerbExample]:
    """A table has a row for each verb, so neighbouring rows with one text, and different verbs, become one example."""
    rows, bad_rows = _read(path, _verbs)
    examples = []
    for _, (example, *others) in groupby(rows, key=lambda row: (row.doc, row.zh)):
        for other in others:
            if any(verb.overlaps(earlier) for verb in other.verbs for earlier in example.verbs):
                examples.append(example)
                example = other
            else:
                example = replace(example, verbs=tuple(sorted(example.verbs + other.verbs, key=lambda v: v.start)))
        examples.append(example)
    return Read(examples, bad_rows)


def _read(path: Path, parse: Callable[[Fields, str, str], Example]) -> Read[Example]:
    read: Read[Example] = Read([], [])
    for line, fields, problem in records(path):
        try:
            if problem:
                raise _BadRow(problem)
            text = _required(fields, "text")
            if not isinstance(text, str) or len(text) > MOST_CHARACTERS:
                raise _BadRow(f'"text" must be a string of at most {MOST_CHARACTERS:,} characters')
            doc = fields.get("doc")
            read.examples.append(parse(fields, text if doc in (None, "") else str(doc), text))
        except _BadRow as error:
            read.bad_rows.append(InputError(path, str(error), f"line {line}"))
    if not read.examples and not read.bad_rows:
        raise InputError(path, "holds no examples")
    return read


def _relation(fields: Fields, doc: str, text: str) -> RelationExample:
    one, other = _required(fields, "first"), _required(fields, "second")
    if isinstance(one, str) and one == other and text.count(one) == 2:
        one, other = f"{one}#1", f"{one}#2"
    first, second = _span(one, text), _span(other, text)
    if first.overlaps(second):
        raise _BadRow("the two verbs overlap")
    relation = _member(RelationType, "relation", _required(fields, "relation"))
    a, b = _optional(EventClass, "first_class", fields), _optional(EventClass, "second_class", fields)
    if not any(allows(relation, x, y) for x in ([a] if a else CLASSES) for y in ([b] if b else CLASSES)):
        raise _BadRow(f"{relation} cannot hold between these event classes: {a or 'any'} and {b or 'any'}")
    if second.start < first.start:
        return RelationExample(doc, text, second, first, inverse(relation), b, a)
    return RelationExample(doc, text, first, second, relation, a, b)


def _verbs(fields: Fields, doc: str, text: str) -> VerbExample:
    if "verb" in fields:
        verbs = [_labelled(_span(fields["verb"], text), fields)] if fields["verb"] else []
    elif isinstance(listed := _required(fields, "verbs"), list) and all(isinstance(verb, dict) for verb in listed):
        verbs = sorted((_labelled(_span(verb, text), verb) for verb in listed), key=lambda verb: verb.start)
    else:
        raise _BadRow('"verbs" must be a list of objects')
    if any(a.overlaps(b) for a, b in pairwise(verbs)):
        raise _BadRow("two verbs overlap")
    return VerbExample(doc, text, tuple(verbs))


def _labelled(span: Span, fields: Fields) -> LabelledVerb:
    """A column named `tense` may hold full forms too."""
    if as_name(str(fields.get("tense"))) in list(Form) and not fields.get("form"):
        fields = {**fields, "form": fields["tense"], "tense": None}
    form, tense = _optional(Form, "form", fields), _optional(Tense, "tense", fields)
    if not form and not tense:
        raise _BadRow('a verb has no "form" and no "tense"')
    if form and tense and form.tense not in (tense, None):
        raise _BadRow(f"{form} counts as {form.tense}, not as {tense}")
    event_class = _optional(EventClass, "event_class", fields)
    return LabelledVerb(span.start, span.end, form, event_class, form.tense if form and not tense else tense)


def _span(verb: object, text: str) -> Span:
    """From offsets, or from the word itself."""
    match verb:
        case {"start": int(start), "end": int(end)}:
            if not 0 <= start < end <= len(text):
                raise _BadRow(f"the offsets {start} to {end} mark nothing in a text of {len(text)} characters")
            return Span(start, end)
        case str():
            word, number = (m[1], int(m[2])) if (m := _NUMBERED.fullmatch(verb)) else (verb, None)
            places = [Span(*found.span()) for found in re.finditer(re.escape(word), text)]
            if number is None and len(places) > 1:
                raise _BadRow(
                    f"{word} occurs {len(places)} times in the text; write {word}#2 for the second, and so on"
                )
            if not 1 <= (number := 1 if number is None else number) <= len(places):
                raise _BadRow(f"{verb} is not in the text")
            return places[number - 1]
    raise _BadRow('a verb must be a word, or an object with the whole numbers "start" and "end"')


def _required(fields: Fields, name: str) -> Any:
    if fields.get(name) in (None, ""):
        raise _BadRow(f'"{name}" is missing')
    return fields[name]


def _optional(kind: type[Choice], name: str, fields: Fields) -> Choice | None:
    return None if fields.get(name) in (None, "") else _member(kind, name, fields[name])


def _member(kind: type[Choice], name: str, written: object) -> Choice:
    if member := kind.__members__.get(as_name(str(written)).upper()):
        return member
    raise _BadRow(f'"{name}" is "{written}", which is none of {", ".join(kind)}')
