"""A new model beside the active one, on examples that neither trained on."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tempdesk import metrics
from tempdesk.analysis import RelationType, Tense
from tempdesk.document import Span
from tempdesk.metrics import ClassScores, Estimate
from tempdesk.relations.evidence import Weights
from tempdesk.study.requests import Task
from tempdesk.study.tables import Cell, Table

Label = RelationType | Tense


class Case(NamedTuple):
    doc: str
    text: str
    verbs: tuple[Span, ...]
    truth: Label


@dataclass(frozen=True)
class Answers:
    """One model's, for each case."""

    guesses: Sequence[Label]
    accuracy: Estimate
    classes: dict[Label, ClassScores]


@dataclass(frozen=True)
class Comparison:
    cases: Sequence[Case]
    labels: Sequence[Label]  # those that occur, in their enum's order
    active: Answers
    new: Answers
    gain: Estimate

    @classmethod
    def of(cls, cases: Sequence[Case], active: Sequence[Label], new: Sequence[Label], seed: int) -> "Comparison":
        truth, docs = [case.truth for case in cases], [case.doc for case in cases]
        occurring = {*truth, *active, *new}
        labels: list[Label] = [*filter(occurring.__contains__, RelationType), *filter(occurring.__contains__, Tense)]

        def answers(guesses: Sequence[Label]) -> Answers:
            classes = {label: metrics.class_scores(truth, guesses, label) for label in labels}
            return Answers(guesses, metrics.mean(metrics.hits(truth, guesses), docs, seed), classes)

        gain = metrics.gain(metrics.hits(truth, active), metrics.hits(truth, new), docs, seed)
        return cls(cases, labels, answers(active), answers(new), gain)

    @property
    def error_reduction(self) -> float | None:
        return metrics.error_reduction(self.active.accuracy.value, self.new.accuracy.value)

    def confused(self, answers: Answers, truth: Label, guess: Label) -> list[Case]:
        """A cell of the confusion matrix."""
        return [
            case for case, own in zip(self.cases, answers.guesses, strict=True) if (case.truth, own) == (truth, guess)
        ]

    def tables(self, signature: str) -> list[Table]:
        scores: list[list[Cell]] = [
            [label.value, *self.new.classes[label], *self.active.classes[label][1:]] for label in self.labels
        ]
        measures = [f"{model} {measure}" for model in ("new", "active") for measure in ("precision", "recall", "F")]
        notes = [
            f"Accuracy, with its 95% interval: new {self.new.accuracy}, active {self.active.accuracy}.",
            f"Gain: {self.gain}." + (f" Error reduction: {r:.1%}." if (r := self.error_reduction) is not None else ""),
        ]
        cells: list[list[Cell]] = [
            [truth.value, *(len(self.confused(self.new, truth, guess)) for guess in self.labels)]
            for truth in self.labels
        ]
        title = f"The new model beside the active one, on {len(self.cases)} held-out examples"
        return [
            Table(
                "confusion", "The new model's answers (columns) by label (rows)", ["", *self.labels], cells, signature
            ),
            Table("comparison", title, ["label", "examples", *measures], scores, signature, notes),
        ]


@dataclass(frozen=True)
class Outcome:
    """What a training gives. Sizes count pairs, or verbs."""

    task: Task
    parts: dict[str, bytes]  # of its model file: the new model, and the active file's model of the other kind
    trained_on: int
    left_out: int  # because the encoder trained on them
    comparison: Comparison | None  # None where too little is new to both models
    compared_on_built_in: bool  # since the data itself could not spare enough
    weights: Weights | None
    signature: str
