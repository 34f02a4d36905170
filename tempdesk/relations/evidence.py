"""The log-ratios that Cao et al.'s equations E2 and E9 add up, for many pairs at once."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tempdesk.relations.algebra import CLASSES, RELATIONS, allows
from tempdesk.relations.counts import Counts
from tempdesk.relations.observation import Array, Observation

PRIOR, EVENT_CLASSES, CONNECTIVES, MARKERS, ENCODER = range(5)  # the parts of the evidence, as in Odds
PARTS = 5
ALLOWED = np.array([[[allows(r, first, second) for second in CLASSES] for first in CLASSES] for r in RELATIONS])
_UNHEARD_OF = -1e4  # log-odds that no evidence outweighs
_IMPOSSIBLE = 2 * _UNHEARD_OF
_SUREST = 1e-5  # the encoder's probabilities are kept this far from 0 and 1


class Weights(NamedTuple):
    """E9's three weights, and one for the encoder."""

    event_classes: float = 1.0
    connectives: float = 1.0
    markers: float = 1.0
    encoder: float = 0.0


def log_ratios(counts: Counts, observations: Sequence[Observation], with_encoder: bool) -> Array:
    """As [part, pair, relation].

    Uncertain event classes give the expected likelihood ratio, which is E4 itself where they are certain. The encoder's
    part is its log-odds less the prior's, so that with weight 1, and no other weights, it has the only say.
    """
    parts = np.zeros((PARTS, len(observations), len(RELATIONS)))
    if not observations:
        return parts
    first, second = (
        np.array([o.first_classes for o in observations]),
        np.array([o.second_classes for o in observations]),
    )
    classes = (first[:, :, None] * second[:, None, :]).reshape(len(observations), -1)
    parts[EVENT_CLASSES] = np.log(classes @ counts.class_ratios.reshape(len(RELATIONS), -1).T)

    known = [
        (pair, term, sighting.position - 1)
        for pair, observation in enumerate(observations)
        for sighting in observation.indicators
        if (term := counts.terms.get(counts.grouping.term(sighting))) is not None
    ]
    if known:
        pairs, terms, positions = np.array(known).T
        np.add.at(parts, (CONNECTIVES + counts.groups[terms], pairs), counts.indicator_log_ratios[terms, positions])

    unheard_of = counts.relations == 0
    parts[:, :, unheard_of] = 0
    possible = classes @ ALLOWED.reshape(len(RELATIONS), -1).T > 0
    parts[PRIOR] = np.where(possible, counts.prior_log_odds, _IMPOSSIBLE)
    if with_encoder:
        opinions = np.array([o.encoder for o in observations], dtype=np.float64).clip(_SUREST, 1 - _SUREST)
        parts[ENCODER] = np.log(opinions / (1 - opinions)) - counts.prior_log_odds
    else:
        parts[PRIOR] += _UNHEARD_OF * unheard_of
    return parts


def weighted(parts: Array, weights: Weights) -> Array:
    """The terms of E9, in the shape of `parts`."""
    return parts * np.array([1, *weights], dtype=np.float64).reshape(PARTS, 1, 1)


def probabilities(log_odds: Array, temperature: float) -> Array:
    """Turns each relation's log-odds against the rest, as [pair, relation], into one distribution a pair."""
    logs = -np.logaddexp(0, -log_odds / temperature)
    shares = np.exp(logs - logs.max(axis=1, keepdims=True))
    distributions: Array = shares / shares.sum(axis=1, keepdims=True)
    return distributions
