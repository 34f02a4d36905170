"""Accuracy and its kin, with bootstrap intervals that resample whole documents."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from hashlib import sha256
from itertools import combinations
from typing import NamedTuple, TypeVar

import msgspec
import numpy as np
from numpy.typing import ArrayLike, NDArray

from tempdesk import __version__

RESAMPLES = 1000

Array = NDArray[np.float64]
Label = TypeVar("Label", bound=Hashable)


class Estimate(NamedTuple):
    """With its 95% interval."""

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.3f} ({self.low:.3f} to {self.high:.3f})"


class ClassScores(NamedTuple):
    """None where there is nothing to divide by."""

    support: int
    precision: float | None
    recall: float | None
    f: float | None


def signature(model: str, data: object, seed: int) -> str:
    """`data` is the examples themselves, so their files' names and formats do not matter."""
    digest = sha256(msgspec.msgpack.encode(data)).hexdigest()[:12]
    return f"model:{model}|data:{digest}|seed:{seed}|version:{__version__}"


def bootstrap(statistic: Callable[[Array], float], rows: Array, docs: ArrayLike, seed: int) -> Estimate:
    """`statistic` takes the mean of `rows`. Those have a row for each item, and `docs` a name or a number."""
    _, numbers = np.unique(docs, return_inverse=True)
    totals = np.column_stack([*(np.bincount(numbers, column) for column in rows.T), np.bincount(numbers)])
    # Many documents have the same totals, and drawing how often each kind comes up is far quicker than drawing each.
    kinds, counts = np.unique(totals, axis=0, return_counts=True)
    random = np.random.default_rng(seed)
    sums = (random.multinomial(len(totals), counts / len(totals)) @ kinds for _ in range(RESAMPLES))
    low, high = np.percentile([statistic(total[:-1] / total[-1]) for total in sums], [2.5, 97.5])
    return Estimate(statistic(rows.mean(axis=0)), float(low), float(high))


def mean(values: Sequence[float], docs: Sequence[str], seed: int) -> Estimate:
    return bootstrap(lambda means: float(means[0]), np.array(values, dtype=np.float64)[:, None], docs, seed)


def hits(truth: Iterable[Label], guesses: Iterable[Label]) -> list[bool]:
    return [a == b for a, b in zip(truth, guesses, strict=True)]


def gain(before: Sequence[bool], after: Sequence[bool], docs: Sequence[str], seed: int) -> Estimate:
    """The paired difference in accuracy."""
    return mean([b - a for a, b in zip(before, after, strict=True)], docs, seed)


def error_reduction(before: float, after: float) -> float | None:
    """The share of errors that is gone, from two accuracies. None if there were none."""
    return _share(after - before, 1 - before)


def class_scores(truth: Sequence[Label], guesses: Sequence[Label], label: Label) -> ClassScores:
    right = sum(a == b == label for a, b in zip(truth, guesses, strict=True))
    true, guessed = truth.count(label), guesses.count(label)
    return ClassScores(true, _share(right, guessed), _share(right, true), _share(2 * right, true + guessed))


def kappa(items: ArrayLike, docs: ArrayLike, seed: int) -> tuple[float, Estimate]:
    """The observed agreement and kappa, from labels as [item, person]: Cohen's for two people, else Fleiss's."""
    labels, people = np.unique(items), np.asarray(items).T
    agreement = np.mean([a == b for a, b in combinations(people, 2)], axis=0)
    choices = [person == label for person in people for label in labels]

    def statistic(means: Array) -> float:
        shares = means[1:].reshape(len(people), len(labels))
        expected = float(shares[0] @ shares[1] if len(people) == 2 else (shares.mean(axis=0) ** 2).sum())
        return (float(means[0]) - expected) / (1 - expected) if expected < 1 else 1.0

    return float(np.mean(agreement)), bootstrap(statistic, np.column_stack([agreement, *choices]), docs, seed)


def _share(part: float, whole: float) -> float | None:
    return part / whole if whole else None
