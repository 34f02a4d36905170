"""A trained relation classifier: counts, weights and a calibration, all plain data."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from tempdesk.analysis import Cue, RelationType
from tempdesk.relations.algebra import CLASSES, RELATIONS, broad_order
from tempdesk.relations.counts import Counts, Grouping, Term
from tempdesk.relations.evidence import PARTS, Weights, log_ratios, probabilities, weighted
from tempdesk.relations.observation import POSITIONS, Array, Observation

_SAME_ORDER = np.array([[broad_order(a) == broad_order(b) for b in RELATIONS] for a in RELATIONS])


class Trials(NamedTuple):
    """Evidence for pairs that the counts behind it had not seen. Weights and calibration are fitted to it."""

    parts: Array = np.zeros((PARTS, 0, len(RELATIONS)))  # [part, pair, relation]
    answers: NDArray[np.int64] = np.zeros(0, dtype=np.int64)
    weights: Array = np.zeros(0)

    @classmethod
    def joined(cls, trials: Sequence["Trials"]) -> "Trials":
        parts, answers, weights = zip(cls(), *trials, strict=True)
        return cls(np.concatenate(parts, axis=1), np.concatenate(answers), np.concatenate(weights))


class _Stored(msgspec.Struct):
    grouping: Grouping
    terms: list[Term]
    classes: list[float]
    indicators: list[float]
    weights: Weights
    with_encoder: bool
    temperature: float
    trial_parts: bytes
    trial_answers: list[int]
    trial_weights: list[float]
    seen: list[int]


@dataclass(frozen=True, eq=False)
class RelationModel:
    counts: Counts
    weights: Weights = Weights()  # noqa: RUF009
    with_encoder: bool = False
    temperature: float = 1.0
    trials: Trials = Trials()  # noqa: RUF009  # kept so that training on top weighs new pairs against the old ones
    seen: frozenset[int] = frozenset()  # fingerprints of the texts that it was fitted to

    @property
    def name(self) -> str:
        """As in the paper, such as SRG or WSRG."""
        is_weighted = self.weights[:3] != Weights()[:3]
        return f"{'W' * is_weighted}{self.counts.grouping}{' + encoder' * self.with_encoder}"

    def terms(self, observations: Sequence[Observation]) -> Array:
        """E9's terms, as [part, pair, relation]. Their sum is a relation's log-odds against all the others."""
        return weighted(log_ratios(self.counts, observations, self.with_encoder), self.weights)

    def chances(self, terms: Array) -> Array:
        """Calibrated probabilities, as [pair, relation]."""
        return probabilities(terms.sum(axis=0), self.temperature)

    def merits(self, terms: Array) -> Array:
        """What each answer is worth, as [pair, relation]. For the paper's models, the best is that of E1.

        Beside the encoder, the likeliest answer of each broad order earns half credit for that order, and the others
        in proportion. Overlap is split among nine relations, and would otherwise lose to BEFORE where it is likelier.
        """
        chances = self.chances(terms)
        if not self.with_encoder:
            return chances
        peers = chances[:, None, :] * _SAME_ORDER
        credited: Array = chances * (1 + peers.sum(axis=2) / (peers.max(axis=2) + 1e-300)) / 2
        return credited

    def classify(self, observations: Sequence[Observation]) -> list[RelationType]:
        return [RELATIONS[best] for best in self.merits(self.terms(observations)).argmax(axis=1)]

    def cues(self, observation: Observation, relation: int) -> tuple[Cue, ...]:
        """Each known indicator's share in the log-odds of a relation, given by its number."""
        counts, cues = self.counts, []
        weights = (self.weights.connectives, self.weights.markers) if counts.relations[relation] else (0, 0)
        for sighting in observation.indicators:
            term = counts.grouping.term(sighting)
            if (index := counts.terms.get(term)) is not None:
                ratio = counts.indicator_log_ratios.item(index, sighting.position - 1, relation)
                cues.append(Cue(sighting.entry, sighting.role, sighting.position, weights[term[1]] * ratio))
        return tuple(cues)

    def to_bytes(self) -> bytes:
        counts, trials = self.counts, self.trials
        stored = _Stored(
            counts.grouping,
            list(counts.terms),
            counts.classes.ravel().tolist(),
            counts.indicators.ravel().tolist(),
            self.weights,
            self.with_encoder,
            self.temperature,
            trials.parts.astype("<f2").tobytes(),
            trials.answers.tolist(),
            trials.weights.tolist(),
            sorted(self.seen),
        )
        return msgspec.json.encode(stored)

    @classmethod
    def from_bytes(cls, data: bytes) -> "RelationModel":
        """Raises ValueError if the data is no such model."""
        stored = msgspec.json.decode(data, type=_Stored)
        counts = Counts(
            stored.grouping,
            {term: index for index, term in enumerate(stored.terms)},
            np.reshape(stored.classes, (len(RELATIONS), len(CLASSES), len(CLASSES))),
            np.reshape(stored.indicators, (len(stored.terms), POSITIONS, len(RELATIONS))),
        )
        parts = np.frombuffer(stored.trial_parts, "<f2").reshape(PARTS, len(stored.trial_answers), len(RELATIONS))
        trials = Trials(
            parts.astype(float), np.array(stored.trial_answers, dtype=np.int64), np.array(stored.trial_weights)
        )
        return cls(counts, stored.weights, stored.with_encoder, stored.temperature, trials, frozenset(stored.seen))
