"""Fits the combiner, and measures the review by cross-validation over documents."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from tempdesk.analysis import SegmentAnalysis
from tempdesk.document import Span
from tempdesk.examples import fingerprint
from tempdesk.review import CHECKS, DEFAULT_SENSITIVITY, Sensitivity
from tempdesk.review.calibration import FORMAT, Calibration, Setting, Tally
from tempdesk.review.cases import Case, open_cases
from tempdesk.review.judge import Judge
from tempdesk.review.reviewer import decide
from tempdesk.review.selection import findings_above
from training.review.corpus import Analysed, Mark, Revised

THRESHOLDS = {Sensitivity.CAUTIOUS: 0.6, Sensitivity.BALANCED: 0.35, Sensitivity.THOROUGH: 0.15}
MOST_WEIGHTS = 30
FOLDS = 10
PENALTY = 0.15

Outcome = tuple[Revised, SegmentAnalysis]


class Part(NamedTuple):
    """A passage, less its lead-in."""

    rows: list[Revised]
    analyses: list[SegmentAnalysis]
    cases: list[list[Case]]

    @property
    def fold(self) -> int:
        return fingerprint(self.rows[0].doc) % FOLDS


class Score(NamedTuple):
    """A finding on a doubtful phrase counts neither way."""

    errors: int
    right: Counter[str]  # by check
    wrong: Counter[str]
    fixed: int  # by the first rewrite, exactly

    @property
    def precision(self) -> float:
        return self.right.total() / max(self.right.total() + self.wrong.total(), 1)

    @property
    def recall(self) -> float:
        return self.right.total() / self.errors


def parts_of(rows: Sequence[Revised], passages: Analysed, judge: Judge) -> Iterator[Part]:
    for passage, analyses in passages:
        own = slice(passage.lead_in, None)
        yield Part(
            [rows[int(each.id)] for each in analyses[own]], analyses[own], open_cases(passage, analyses, judge)[own]
        )


def calibrate(real: Sequence[Part], written: Sequence[Part]) -> Calibration:
    """Written slips teach the checks that real text seldom fires. The figures are of real text alone."""
    outcomes = cross_validate(real, written)
    settings = {sensitivity.value: _setting(outcomes, threshold) for sensitivity, threshold in THRESHOLDS.items()}
    default = score(outcomes, THRESHOLDS[DEFAULT_SENSITIVITY])
    tallies = {check: Tally(default.right[check], default.wrong[check]) for check in CHECKS}
    return Calibration(FORMAT, fit([*real, *written]), settings, tallies)


def outside_fiction(outcomes: Sequence[Outcome]) -> list[Outcome]:
    return [(row, analysis) for row, analysis in outcomes if row.genre != "fiction"]


def _setting(outcomes: Sequence[Outcome], threshold: float) -> Setting:
    whole, rest = score(outcomes, threshold), score(outside_fiction(outcomes), threshold)
    return Setting(threshold, *(round(share, 3) for part in (whole, rest) for share in (part.precision, part.recall)))


def cross_validate(measured: Sequence[Part], others: Sequence[Part]) -> list[Outcome]:
    """Each segment, as reviewed with weights that were fitted without its document."""
    outcomes: list[Outcome] = []
    for fold in range(FOLDS):
        weights = fit([*others, *(part for part in measured if part.fold != fold)])
        for part in (part for part in measured if part.fold == fold):
            outcomes += zip(
                part.rows, decide(part.analyses, part.cases, weights, min(THRESHOLDS.values())), strict=True
            )
    return outcomes


def fit(parts: Iterable[Part]) -> dict[str, float]:
    """A logistic regression, in which no check's evidence may count in a phrase's favour."""
    examples = [
        (case.features(case.suspicions), is_error)
        for part in parts
        for row, cases in zip(part.rows, part.cases, strict=True)
        for case in cases
        if (is_error := _marked(row.errors, case.site.phrase) is not None)
        or not _marked(row.doubtful, case.site.phrase)
    ]
    names = sorted({name for features, _ in examples for name in features})
    assert len(names) <= MOST_WEIGHTS
    inputs = np.array([[features.get(name, 0.0) for name in names] for features, _ in examples])
    labels = np.array([is_error for _, is_error in examples], float)

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        logits = inputs @ weights
        value = (np.logaddexp(0, logits) - labels * logits).sum() + PENALTY * weights @ weights
        return value, inputs.T @ (expit(logits) - labels) + 2 * PENALTY * weights

    bounds = [(0 if name in CHECKS else None, None) for name in names]
    return dict(
        zip(names, minimize(loss, np.zeros(len(names)), jac=True, bounds=bounds).x.round(3).tolist(), strict=True)
    )


def score(outcomes: Sequence[Outcome], threshold: float) -> Score:
    right, wrong, fixed = Counter[str](), Counter[str](), 0
    for row, analysis in outcomes:
        uncaught = list(row.errors)
        for finding in findings_above(analysis.suspects, threshold):
            if error := _marked(uncaught, finding):
                uncaught.remove(error)
                right[finding.check] += 1
                revised = row.en[: error.start] + error.fix + row.en[error.end :]
                fixed += finding.rewrites[0].applied_to(row.en) == revised
            elif not _marked(row.doubtful, finding):
                wrong[finding.check] += 1
    return Score(sum(len(row.errors) for row, _ in outcomes), right, wrong, fixed)


def top_fifth(outcomes: Sequence[Outcome]) -> float:
    """The share of the errors that lie in the riskiest fifth of the segments."""
    errors = [len(row.errors) for row, _ in sorted(outcomes, key=lambda outcome: -outcome[1].risk)]
    return sum(errors[: len(errors) // 5]) / sum(errors)


def _marked(marks: Iterable[Mark], span: Span) -> Mark | None:
    return next((mark for mark in marks if mark.span.overlaps(span)), None)
