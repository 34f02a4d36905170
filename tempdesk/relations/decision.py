"""Decides event classes together with relations, so that each verb has one class and no relation contradicts it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tempdesk.relations.algebra import CLASSES, is_point
from tempdesk.relations.evidence import ALLOWED
from tempdesk.relations.observation import Array

# A link's say in the classes of its verbs, beside their own probabilities. Any more makes the classes less accurate.
COUPLING = 0.3
_RULED_OUT = 1e-300
_POINTS = np.array([is_point(event_class) for event_class in CLASSES])


class Link(NamedTuple):
    """Two events, by number. Each event is the `child` of at most one link, so the links form trees."""

    child: int
    parent: int


def best_classes(classes: Array, relation: int) -> tuple[int, int]:
    """The likeliest classes of two events, given as [event, class], among those that the relation allows."""
    joint = np.where(ALLOWED[relation], np.outer(*classes), -1)
    return divmod(int(joint.argmax()), len(CLASSES))


def decide(classes: Array, links: Sequence[Link], relations: Array) -> tuple[list[int], list[int]]:
    """Viterbi's algorithm: the class of each event, and the relation of each link's earlier event to its later one.

    `classes` holds probabilities as [event, class], and `relations` merits as [link, relation]. A link comes after all
    those whose parent is its child.
    """
    options = np.where(ALLOWED.transpose(1, 2, 0), relations[:, None, None, :], -1)  # [link, class, class, relation]
    support = COUPLING * np.log(options.max(axis=3) + _RULED_OUT)
    with np.errstate(divide="ignore"):
        scores = np.log(classes)
    for (child, parent), link_support in zip(links, support, strict=True):
        scores[parent] += (scores[child, :, None] + (link_support if child < parent else link_support.T)).max(axis=0)

    chosen, chosen_relations = scores.argmax(axis=1).tolist(), [0] * len(links)
    for index, (child, parent) in reversed(list(enumerate(links))):
        beside_parent = support[index, :, chosen[parent]] if child < parent else support[index, chosen[parent]]
        chosen[child] = int((scores[child] + beside_parent).argmax())
        first, second = sorted((child, parent))
        chosen_relations[index] = int(options[index, chosen[first], chosen[second]].argmax())
    return chosen, chosen_relations


def impose(classes: Array, given: Sequence[tuple[int, int, int]]) -> None:
    """Fixes the shapes of events, in `classes`, to suit relations that are given as (first, second, relation).

    Such relations may form cycles. Ruling out what is impossible before each choice finds shapes that suit them all,
    if there are any. A relation that contradicts given classes constrains nothing.
    """
    for first, second, relation in given:
        _narrow(classes, given)
        a, b = best_classes(classes[[first, second]], relation)
        if classes[first, a] and classes[second, b]:
            classes[first] *= _POINTS[a] == _POINTS
            classes[second] *= _POINTS[b] == _POINTS


def _narrow(classes: Array, given: Sequence[tuple[int, int, int]]) -> None:
    """Until no relation rules out any more."""
    changed = True
    while changed:
        changed = False
        for constraint in given:
            changed |= _rule_out(classes, *constraint)


def _rule_out(classes: Array, first: int, second: int, relation: int) -> bool:
    """Zeroes the classes that the relation forbids, and says whether there were any."""
    before = classes[[first, second]] > 0
    possible = ALLOWED[relation] & np.outer(*before)
    after = np.array([possible.any(axis=1), possible.any(axis=0)])
    if not possible.any() or (before == after).all():
        return False
    classes[[first, second]] *= after
    return True
