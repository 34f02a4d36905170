"""Finds the decisions that the models are least sure of, and that the user has not settled."""

from collections.abc import Iterable, Iterator, Mapping
from enum import Enum, auto
from heapq import nsmallest
from typing import NamedTuple

from tempdesk.analysis import EventClass, Form, RelationType, SegmentAnalysis, Tense, VerbRef
from tempdesk.corrections import NO_CORRECTIONS, Corrections
from tempdesk.gui.workbench.correcting.edits import relation_of

MOST_CASES = 200
Answer = Form | EventClass | RelationType


class Question(Enum):
    TENSE = auto()
    RELATION = auto()
    EVENT_CLASS = auto()


class Case(NamedTuple):
    certainty: float
    row: int
    verb: VerbRef  # a relation's second
    answers: tuple[Answer, ...]  # the model's own comes first
    first: VerbRef | None = None

    @property
    def subject(self) -> tuple[int, VerbRef, VerbRef | None]:
        """Stays the same when the case is analysed again."""
        return self.row, self.verb, self.first

    def is_settled(self, corrections: Corrections) -> bool:
        if self.first:
            return relation_of(corrections, self.first, self.verb) is not None
        given = corrections.of_verb(self.verb)
        answer = given and (given.form if isinstance(self.answers[0], Form) else given.event_class)
        return bool(answer or (given and not given.is_verb))


def least_certain(
    question: Question, analysed: Iterable[tuple[int, SegmentAnalysis]], corrections: Mapping[int, Corrections]
) -> list[Case]:
    def open_cases() -> Iterator[Case]:
        for row, analysis in analysed:
            own = corrections.get(row, NO_CORRECTIONS)
            yield from (case for case in _CASES[question](row, analysis) if not case.is_settled(own))

    return nsmallest(MOST_CASES, open_cases(), key=lambda case: case.certainty)


_FORMS = {tense: [(n, form) for n, form in enumerate(Form) if form.tense is tense] for tense in (*Tense, None)}
_CLASSES = list(EventClass)
_COMMONEST = RelationType.BEFORE, RelationType.AFTER, RelationType.SAME_AS, RelationType.DURING, RelationType.CONTAINS


def _tenses(row: int, analysis: SegmentAnalysis) -> Iterator[Case]:
    """The answers are the suggested form, the translation's, and the likeliest of each other tense and of none."""
    for event, verb in zip(analysis.chinese.events, analysis.verbs, strict=True):
        if verb.form.tense:
            shares = event.form_probabilities
            others = (max(forms, key=lambda each: shares[each[0]])[1] for forms in _FORMS.values())
            translated = () if verb.phrase is None else (analysis.english.phrases[verb.phrase].form,)
            answers = tuple(dict.fromkeys((verb.form, *translated, *(f for f in others if f.tense is not verb.tense))))
            yield Case(verb.confidence, row, VerbRef(verb.start, verb.end, analysis.id), answers)


def _relations(row: int, analysis: SegmentAnalysis) -> Iterator[Case]:
    for each in analysis.relations:
        yield Case(each.probability, row, each.second, tuple(dict.fromkeys((each.type, *_COMMONEST)))[:5], each.first)


def _classes(row: int, analysis: SegmentAnalysis) -> Iterator[Case]:
    for event, verb in zip(analysis.chinese.events, analysis.verbs, strict=True):
        certainty = event.class_probabilities[_CLASSES.index(verb.event_class)]
        answers = tuple(dict.fromkeys((verb.event_class, *_CLASSES)))
        yield Case(certainty, row, VerbRef(verb.start, verb.end, analysis.id), answers)


_CASES = {Question.TENSE: _tenses, Question.RELATION: _relations, Question.EVENT_CLASS: _classes}
