"""Labelled text as the encoder sees it: windows with a target for each character and task."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

import numpy as np
from numpy.typing import NDArray
from torch import Tensor

from tempdesk.analysis import EventClass, Form, RelationType, Role, Tense
from tempdesk.chinese.script import simplify
from tempdesk.document import Span
from tempdesk.encoder import SEPARATOR, windows
from tempdesk.examples import RelationExample, RoleExample, VerbExample
from training.encoder.network import TASKS
from training.encoder.syntax import Token

UNLABELLED = -100
COLUMNS = [*TASKS, "head"]  # a head is stored as its distance from the character, plus HEAD_SHIFT
HEAD_SHIFT = 10_000
_PAUSES = str.maketrans("，。；：、", "     ")

Pair = tuple[int, int, frozenset[RelationType]]  # two offsets, and the relations that the label allows


@dataclass
class Sample:
    text: str
    targets: NDArray[np.int16]
    pairs: list[Pair] = field(default_factory=list)
    teacher_states: Tensor | None = None

    def label(self, span: Span, task: str, value: int) -> None:
        self.targets[span.start : span.end, COLUMNS.index(task)] = value

    def label_member(self, span: Span, task: str, member: EventClass | Form | Tense | None) -> None:
        if member is not None:
            self.label(span, task, list(type(member)).index(member))


Text = list[Sample]  # a sample for each segment


def unlabelled(text: str) -> Sample:
    return Sample(simplify(text) + SEPARATOR, np.full((len(text) + 1, len(COLUMNS)), UNLABELLED, dtype=np.int16))


def from_verbs(example: VerbExample) -> Sample:
    sample = unlabelled(example.zh)
    sample.label(Span(0, len(example.zh)), "predicate", 0)
    for verb in example.verbs:
        sample.label(verb, "predicate", 2)
        sample.label(Span(verb.start, verb.start + 1), "predicate", 1)
        sample.label_member(verb, "event_class", verb.event_class)
        sample.label_member(verb, "tense", verb.tense)
        sample.label_member(verb, "form", verb.form)
    return sample


def from_projection(example: VerbExample) -> Sample:
    """Only some verbs are aligned, and only their tense is taken."""
    sample = unlabelled(example.zh)
    for verb in example.verbs:
        sample.label_member(verb, "tense", verb.tense)
    return sample


def from_relations(examples: Sequence[RelationExample]) -> Sample:
    """All the pairs of one text."""
    sample = unlabelled(examples[0].text)
    for example in examples:
        sample.pairs.append((example.first.start, example.second.start, frozenset([example.relation])))
        sample.label_member(example.first, "event_class", example.first_class)
        sample.label_member(example.second, "event_class", example.second_class)
    return sample


def from_roles(example: RoleExample) -> Sample:
    sample = unlabelled(example.zh)
    for indicator in example.indicators:
        sample.label(indicator, "role", [None, *Role].index(indicator.role))
    return sample


def add_syntax(sample: Sample, parses: Mapping[str, list[Token]]) -> None:
    for start, end, pos, dependency, head in parses[sample.text[:-1]]:
        sample.label(Span(start, end), "pos", pos)
        sample.label(Span(start, end), "dependency", dependency)
        sample.targets[start:end, -1] = head - np.arange(start, end) + HEAD_SHIFT


def cut(texts: Iterable[Text], random: Random) -> Iterator[Sample]:
    """Windows whose bounds differ from one call to the next. Some lose their punctuation, as subtitles do."""
    for text in texts:
        starts = [index for index in range(len(text)) if not index or random.random() < 0.08]
        for start, end in zip(starts, [*starts[1:], len(text)], strict=True):
            for window in _windows(text[start:end]):
                if random.random() < 0.05:
                    window.text = window.text.translate(_PAUSES)
                yield window


def _windows(segments: Text) -> Iterator[Sample]:
    joined, targets = "".join(s.text for s in segments), np.concatenate([s.targets for s in segments])
    pairs, offset = [], 0
    for segment in segments:
        pairs += [(first + offset, second + offset, allowed) for first, second, allowed in segment.pairs]
        offset += len(segment.text)
    for window in windows([segment.text for segment in segments]):
        start, end = window.start, window.end
        inside = [(a - start, b - start, allowed) for a, b, allowed in pairs if start <= a < b < end]
        yield Sample(window.of(joined), targets[start:end], inside)
