"""Gathers examples from the built-in sets, from files and from a user's corrections."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import Generic, NamedTuple

from msgspec.structs import replace

from tempdesk.analysis import EventClass, VerbRef
from tempdesk.document import Span
from tempdesk.errors import InputError
from tempdesk.examples import (
    LabelledVerb,
    RelationExample,
    VerbExample,
    fingerprint,
    read_marked_relations,
    read_marked_verbs,
)
from tempdesk.passages import Passage
from tempdesk.paths import RESOURCES
from tempdesk.relations.algebra import inverse
from tempdesk.study.reading import Read, read_relations, read_verbs
from tempdesk.study.requests import Sources, Task
from tempdesk.study.splits import Example, size, text_of

BUILT_IN = RESOURCES / "examples"


@dataclass(frozen=True)
class Gathered(Generic[Example]):
    labelled: list[Example]
    corrected: list[Example]
    bad_rows: list[InputError]

    @property
    def examples(self) -> list[Example]:
        return self.labelled + self.corrected


class Survey(NamedTuple):
    """How many pairs or verbs the sources hold."""

    labelled: int
    corrected: int
    bad_rows: list[InputError]


def relations(sources: Sources) -> Gathered[RelationExample]:
    """A pair counts once: a correction outranks a file, and a later row an earlier one."""
    built_in = list(read_marked_relations(BUILT_IN / "relations.txt")) if sources.built_in else []
    from_files, bad_rows = _read(sources.files, read_relations)
    corrected = {_pair(example): example for passage in sources.corrected for example in _corrected_relations(passage)}
    labelled = {_pair(example): example for example in built_in + from_files if _pair(example) not in corrected}
    return Gathered(list(labelled.values()), list(corrected.values()), bad_rows)


def verbs(sources: Sources) -> Gathered[VerbExample]:
    built_in = list(read_marked_verbs(BUILT_IN / "verbs.txt")) if sources.built_in else []
    from_files, bad_rows = _read(sources.files, read_verbs)
    corrected = [example for passage in sources.corrected for example in _corrected_verbs(passage)]
    return Gathered(built_in + from_files, corrected, bad_rows)


def survey(task: Task, sources: Sources) -> Survey:
    found = relations(sources) if task is Task.RELATIONS else verbs(sources)
    return Survey(size(found.labelled), size(found.corrected), found.bad_rows)


def _read(files: Sequence[Path], read: Callable[[Path], Read[Example]]) -> Read[Example]:
    """Two files may each have a document "1", so a name that the user gave holds within its file."""
    together: Read[Example] = Read([], [])
    for number, path in enumerate(dict.fromkeys(files)):
        examples, bad_rows = read(path)
        together.examples.extend(e if e.doc == text_of(e) else replace(e, doc=f"{number}/{e.doc}") for e in examples)
        together.bad_rows.extend(bad_rows)
    return together


def _pair(example: RelationExample) -> tuple[str, int, int]:
    return example.text, example.first.start, example.second.start


def _corrected_verbs(passage: Passage) -> list[VerbExample]:
    """The passage whole, for context, if a form in it was corrected."""
    doc = f"corrected/{fingerprint(''.join(passage.opening))}"
    examples = []
    for index, segment in enumerate(passage.own_segments, passage.lead_in):
        corrections = sorted(passage.corrections_of(index).verbs, key=lambda verb: verb.start)
        labels = (
            LabelledVerb(v.start, v.end, v.form, v.event_class, v.form.tense)
            for v in corrections
            if v.is_verb and v.form
        )
        examples.append(VerbExample(doc, segment.zh, tuple(labels)))
    return examples if size(examples) else []


def _corrected_relations(passage: Passage) -> Iterator[RelationExample]:
    """Each with the segments from one verb to the other as its text."""
    indices = {segment.id: index for index, segment in enumerate(passage.segments)}
    offsets = list(accumulate((len(segment.zh) for segment in passage.segments), initial=0))
    joined = "".join(segment.zh for segment in passage.segments)

    def event_class(verb: VerbRef) -> EventClass | None:
        correction = passage.corrections_of(indices[verb.id]).of_verb(verb)
        return correction.event_class if correction else None

    for correction in (each for own in passage.corrections[passage.lead_in :] for each in own.relations):
        if correction.first.id not in indices or correction.second.id not in indices:
            continue
        first, second = sorted((correction.first, correction.second), key=lambda verb: (indices[verb.id], verb.start))
        relation = correction.type if first == correction.first else inverse(correction.type)
        start, middle, end = offsets[indices[first.id]], offsets[indices[second.id]], offsets[indices[second.id] + 1]
        later = Span(second.start + middle - start, second.end + middle - start)
        text = joined[start:end]
        yield RelationExample(text, text, first.span, later, relation, event_class(first), event_class(second))
