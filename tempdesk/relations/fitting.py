"""Trains a relation model: counts, then weights annealed under cross-validation, then a calibration."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from tempdesk.errors import TempDeskError
from tempdesk.relations.algebra import RELATIONS
from tempdesk.relations.annealing import HEAVIEST, Schedule, State, anneal
from tempdesk.relations.counts import Counts, Grouping, Sample
from tempdesk.relations.evidence import Weights, log_ratios, probabilities, weighted
from tempdesk.relations.model import RelationModel, Trials
from tempdesk.relations.observation import Array

# What the mean log-likelihood counts for, beside accuracy. For the paper's models it only breaks ties. Beside the
# encoder, the other evidence changes few answers, and accuracy alone would fit the weights to chance.
_TIE_BREAK, _BESIDE_ENCODER = 1e-5, 1.0
_LEAST_PROBABILITY = 1e-6  # so that a wrong label cannot outweigh all the right ones
_TEMPERATURES = np.geomspace(0.5, 64, 85)


@dataclass(frozen=True)
class Settings:
    grouping: Grouping = Grouping.SRG
    weighted: bool = True
    with_encoder: bool = True
    folds: int = 10  # K
    schedule: Schedule = field(default_factory=Schedule)
    start: tuple[float, float, float] = (1.0, 1.0, 1.0)  # the encoder's weight starts at 1
    restarts: int = 0  # further searches, from random points

    def __post_init__(self) -> None:
        if not all(0 <= weight <= HEAVIEST for weight in self.start):
            raise TempDeskError(f"the starting weights must lie between 0 and {HEAVIEST:g}")


class Step(NamedTuple):
    """The search after one temperature. The accuracies are cross-validated."""

    done: float  # from 0 to 1, over all restarts
    temperature: float
    acceptance: float
    current_accuracy: float
    best_accuracy: float
    current: Weights
    best: Weights


class Objective:
    """Scores weights on log-ratios that were computed once a fold, since weights only rescale them."""

    def __init__(self, trials: Trials, with_encoder: bool) -> None:
        # Relations before pairs, so that the best of 13 is a maximum over long rows.
        self._parts = np.ascontiguousarray(trials.parts.transpose(0, 2, 1), dtype=np.float32)
        self._answers = trials.answers * len(trials.answers) + np.arange(len(trials.answers))
        self._shares = (trials.weights / trials.weights.sum()).astype(np.float32)
        self._likelihood_weight = _BESIDE_ENCODER if with_encoder else _TIE_BREAK

    def __call__(self, weights: Array) -> float:
        log_odds = self._log_odds(weights)
        odds_against = np.exp(-log_odds.clip(-30, 30))
        shares = np.reciprocal(odds_against + 1)
        likelihood = np.log(shares.take(self._answers) / shares.sum(axis=0) + _LEAST_PROBABILITY) @ self._shares
        return self._accuracy(log_odds) + self._likelihood_weight * float(likelihood)

    def accuracy(self, weights: Array) -> float:
        return self._accuracy(self._log_odds(weights))

    def _log_odds(self, weights: Array) -> np.typing.NDArray[np.float32]:
        factors = np.array([1, *weights], dtype=np.float32)
        flat = factors @ self._parts[: len(factors)].reshape(len(factors), -1)
        return flat.reshape(len(RELATIONS), -1)

    def _accuracy(self, log_odds: np.typing.NDArray[np.float32]) -> float:
        """A tie counts as wrong, or weights of zero would be perfect wherever relations are equally common."""
        rivals = (log_odds >= log_odds.take(self._answers)).sum(axis=0, dtype=np.int8)
        return float(self._shares.sum(where=rivals == 1, dtype=np.float64))


def cross_validate(
    base: Counts, samples: Sequence[Sample], folds: Sequence[int], tried: Sequence[bool], with_encoder: bool
) -> Trials:
    """The evidence for each sample that is `tried`, from the base and the samples of the other folds."""
    trials = []
    for fold in sorted({fold for fold, is_tried in zip(folds, tried, strict=True) if is_tried}):
        counts = base.adding([sample for sample, other in zip(samples, folds, strict=True) if other != fold])
        own = [s for s, other, is_tried in zip(samples, folds, tried, strict=True) if is_tried and other == fold]
        parts = log_ratios(counts, [sample.observation for sample in own], with_encoder)
        answers = np.array([RELATIONS.index(sample.relation) for sample in own])
        trials.append(Trials(parts, answers, np.array([sample.weight for sample in own])))
    return Trials.joined(trials)


def search(
    trials: Trials,
    settings: Settings,
    seed: int,
    report: Callable[[Step], None] = lambda _: None,
) -> list[State]:
    """The end of the search from the starting point, and of each restart."""
    objective, random = Objective(trials, settings.with_encoder), np.random.default_rng(seed)
    start = np.array([*settings.start, 1.0] if settings.with_encoder else settings.start, dtype=np.float64)
    ends: list[State] = []
    for run in range(settings.restarts + 1):
        for step, state in enumerate(anneal(objective, start, settings.schedule, random), 1):
            best = max([*ends, state], key=lambda end: end.best_value).best
            done = (run + step / settings.schedule.steps) / (settings.restarts + 1)
            accuracies = objective.accuracy(state.current), objective.accuracy(best)
            weights = Weights(*state.current.tolist()), Weights(*best.tolist())
            report(Step(done, state.temperature, state.acceptance, *accuracies, *weights))
        ends.append(state)
        start = random.uniform(0, HEAVIEST, len(start))
    return ends


def best_weights(ends: Sequence[State]) -> Weights:
    return Weights(*max(ends, key=lambda end: end.best_value).best.tolist())


def calibrated(
    counts: Counts, weights: Weights, with_encoder: bool, trials: Trials, seen: frozenset[int]
) -> RelationModel:
    """The model, with the temperature under which the trials' answers are likeliest."""
    log_odds, pairs = weighted(trials.parts, weights).sum(axis=0), np.arange(len(trials.answers))

    def likelihood(temperature: float) -> float:
        right = probabilities(log_odds, temperature)[pairs, trials.answers]
        return float(np.log(right + _LEAST_PROBABILITY) @ trials.weights)

    return RelationModel(counts, weights, with_encoder, max(_TEMPERATURES.tolist(), key=likelihood), trials, seen)
