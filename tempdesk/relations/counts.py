"""The counts behind Cao et al.'s classifier, and the probabilities that they give (their equations E4 to E8)."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np

from tempdesk.analysis import Category, EventClass, RelationType, Role
from tempdesk.relations.algebra import CLASSES, RELATIONS
from tempdesk.relations.observation import POSITIONS, Array, Observation, Sighting

DISCOUNT = 0.5  # D
SMOOTHING = 0.5  # u
CONNECTIVE_GROUP, MARKER_GROUP = range(2)

Term = tuple[str, int]  # an entry of the lexicon, and its group


class Grouping(StrEnum):
    UG = "UG"  # ungrouped: every indicator counts as a marker
    GFG = "GFG"  # by grammatical category
    SRG = "SRG"  # by semantic role

    def term(self, sighting: Sighting) -> Term:
        if self is Grouping.SRG:
            connects = sighting.role is Role.CONNECTIVE
        else:
            connects = self is Grouping.GFG and sighting.category in (Category.CONJUNCTION, Category.CAUSAL_VERB)
        return sighting.entry, CONNECTIVE_GROUP if connects else MARKER_GROUP


class Sample(NamedTuple):
    """An observation with its labels."""

    observation: Observation
    relation: RelationType
    first_class: EventClass
    second_class: EventClass
    weight: float = 1.0  # at least 1, or E5 would discount more than was counted
    emphasis: float = 1.0  # multiplies its weight in the counts, but not where the evidence is weighed


@dataclass(frozen=True, eq=False)
class Counts:
    grouping: Grouping
    terms: dict[Term, int]  # numbered in order
    classes: Array  # [relation, first class, second class]
    indicators: Array  # [term, position, relation]

    @classmethod
    def empty(cls, grouping: Grouping) -> "Counts":
        classes = np.zeros((len(RELATIONS), len(CLASSES), len(CLASSES)))
        return cls(grouping, {}, classes, np.zeros((0, POSITIONS, len(RELATIONS))))

    def adding(self, samples: Sequence[Sample]) -> "Counts":
        terms, classes, cells, weights = dict(self.terms), self.classes.copy(), [], []
        for sample in samples:
            relation, weight = RELATIONS.index(sample.relation), sample.weight * sample.emphasis
            classes[relation, CLASSES.index(sample.first_class), CLASSES.index(sample.second_class)] += weight
            for sighting in sample.observation.indicators:
                term = terms.setdefault(self.grouping.term(sighting), len(terms))
                cells.append((term * POSITIONS + sighting.position - 1) * len(RELATIONS) + relation)
                weights.append(weight)
        indicators = np.pad(self.indicators, [(0, len(terms) - len(self.terms)), (0, 0), (0, 0)])
        np.add.at(indicators.reshape(-1), cells, weights)
        return Counts(self.grouping, terms, classes, indicators)

    @cached_property
    def relations(self) -> Array:
        totals: Array = self.classes.sum(axis=(1, 2))
        return totals

    @cached_property
    def groups(self) -> np.typing.NDArray[np.int64]:
        return np.array([group for _, group in self.terms], dtype=np.int64)

    @cached_property
    def prior_log_odds(self) -> Array:
        """log P(c) / P(not c), smoothed like the rest."""
        prior = dirichlet(self.relations, axis=0)
        return np.log(prior / (1 - prior))

    @cached_property
    def class_ratios(self) -> Array:
        """E4: P(e1, e2 | c) / P(e1, e2 | not c), as [relation, first class, second class]."""
        return class_probabilities(self.classes) / class_probabilities(self.classes.sum(axis=0) - self.classes)

    @cached_property
    def indicator_log_ratios(self) -> Array:
        """log P(t | c) / P(t | not c), as [term, position, relation], by E7'' within each group and position."""
        ratios = np.zeros_like(self.indicators)
        for group in (CONNECTIVE_GROUP, MARKER_GROUP):
            counts = self.indicators[self.groups == group]
            others = counts.sum(axis=2, keepdims=True) - counts
            ratios[self.groups == group] = np.log(dirichlet(counts, axis=0) / dirichlet(others, axis=0))
        return ratios


def dirichlet(counts: Array, axis: int) -> Array:
    """E7 and E8."""
    smoothed: Array = (counts + SMOOTHING) / (counts + SMOOTHING).sum(axis=axis, keepdims=True)
    return smoothed


def class_probabilities(counts: Array) -> Array:
    """E4: P(e1 | c) P(e2 | e1, c), from counts of [relation, first class, second class]."""
    return dirichlet(counts.sum(axis=2, keepdims=True), axis=1) * second_given_first(counts)


def second_given_first(counts: Array) -> Array:
    """E5 and E6: absolute discounting, which backs off to P(e2 | c).

    The paper leaves out two cases. Where every second class was seen, the discounted mass goes back to them;
    where none was, the result is P(e2 | c).
    """
    seen = counts > 0
    discounted = np.divide(counts - DISCOUNT, counts.sum(axis=2, keepdims=True), out=np.zeros_like(counts), where=seen)
    backoff = dirichlet(counts.sum(axis=1, keepdims=True), axis=2) * ~seen
    freed, unseen = 1 - discounted.sum(axis=2, keepdims=True), backoff.sum(axis=2, keepdims=True)
    alpha = np.divide(freed, unseen, out=np.zeros_like(freed), where=unseen > 0)
    probabilities: Array = discounted + alpha * backoff
    probabilities /= probabilities.sum(axis=2, keepdims=True)
    return probabilities
