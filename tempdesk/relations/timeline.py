"""Composes a passage's relations into a timeline, leaving open whatever they do not settle."""

from collections import deque
from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from itertools import combinations, product
from typing import NamedTuple

from tempdesk.analysis import EventClass, Relation, RelationType, SegmentAnalysis, VerbRef
from tempdesk.relations import GIVEN
from tempdesk.relations.algebra import ENDPOINTS, RELATIONS, allows, compose, inverse, is_point, order

CONFIDENT = 0.6


class Source(StrEnum):
    GIVEN = auto()  # by the user
    PREDICTED = auto()
    UNSURE = auto()  # predicted, but not confidently, so it orders nothing
    INFERRED = auto()  # from two other links


class Mark(NamedTuple):
    """An event as a bar, or as a point if `start == end`. Only the order of the numbers means anything."""

    verb: VerbRef
    text: str  # in Simplified
    event_class: EventClass
    strand: int  # counts from 0; each strand has an axis of its own, since no link orders it against another
    start: float
    end: float


class Link(NamedTuple):
    first: int  # this and `second` are indices of marks
    second: int
    type: RelationType
    source: Source
    probability: float
    premises: tuple[int, ...] = ()  # the links that an inferred one follows from
    contradicts: tuple[int, ...] = ()  # surer links that together rule this one out; it then orders nothing


class _Order:
    """What is known of the order of endpoints. Event n starts at endpoint 2n and ends at 2n + 1."""

    def __init__(self, events: int) -> None:
        # From each endpoint: one that is no earlier, whether it is strictly later, and the link that says so.
        self._edges: list[list[tuple[int, bool, int | None]]] = [
            [] if point % 2 else [(point + 1, True, None)] for point in range(2 * events)
        ]

    def add(self, link: Link, number: int) -> None:
        for earlier, later, strict in _demands(link.first, link.second, link.type):
            self._edges[earlier].append((later, strict, number))

    def objection(self, first: int, second: int, relation: RelationType) -> tuple[int, ...]:
        """The links that rule the relation out; none if it is possible."""
        for earlier, later, strict in _demands(first, second, relation):
            if (links := self.path(later, earlier, strictly=not strict)) is not None:
                return links
        return ()

    def path(self, start: int, end: int, strictly: bool) -> tuple[int, ...] | None:
        """The links that put `end` no earlier than `start`, or strictly later; None if none do."""
        came_from: dict[tuple[int, bool], tuple[tuple[int, bool], int | None] | None] = {(start, not strictly): None}
        queue = deque(came_from)
        while queue and (end, True) not in came_from:
            point, late_enough = state = queue.popleft()
            for later, strict, link in self._edges[point]:
                if (reached := (later, late_enough or strict)) not in came_from:
                    came_from[reached] = state, link
                    queue.append(reached)
        if (state := (end, True)) not in came_from:
            return None
        links = []
        while step := came_from[state]:
            state, link = step
            links.append(link)
        return tuple(sorted({link for link in links if link is not None}))

    def ranks(self) -> list[int]:
        """The earliest place of each endpoint."""
        ranks, queue = [0] * len(self._edges), deque(range(len(self._edges)))
        while queue:
            point = queue.popleft()
            for later, strict, _ in self._edges[point]:
                if ranks[later] < ranks[point] + strict:
                    ranks[later] = ranks[point] + strict
                    queue.append(later)
        return ranks

    def simultaneous(self, point: int) -> set[int]:
        found, queue = {point}, [point]
        while queue:
            same = {other for other, strict, _ in self._edges[queue.pop()] if not strict} - found
            found |= same
            queue += same
        return found


def _demands(first: int, second: int, relation: RelationType) -> Iterator[tuple[int, int, bool]]:
    """An endpoint, one that the relation puts no earlier, and whether strictly later."""
    endpoints = product((2 * first, 2 * first + 1), (2 * second, 2 * second + 1))
    for (a, b), comparison in zip(endpoints, order(*ENDPOINTS[relation]), strict=True):
        if comparison <= 0:
            yield a, b, comparison < 0
        if comparison >= 0:
            yield b, a, comparison > 0


class Timeline:
    """`marks` holds every verb of the segments in the text's order, and `links` their relations, then the inferred."""

    def __init__(self, analyses: Sequence[SegmentAnalysis], confident: float = CONFIDENT) -> None:
        verbs = [(analysis, verb) for analysis in analyses for verb in analysis.verbs]
        numbers = {VerbRef(verb.start, verb.end, analysis.id): number for number, (analysis, verb) in enumerate(verbs)}
        self._classes = [verb.event_class for _, verb in verbs]
        self._order = _Order(len(verbs))
        self.links = [
            Link(numbers[r.first], numbers[r.second], r.type, _source(r, confident), r.probability)
            for analysis in analyses
            for r in analysis.relations
            if r.first in numbers and r.second in numbers
        ]
        accepted = self._accept()
        self.links += self._inferred(accepted)
        strands, ranks = self._strands(accepted), self._order.ranks()
        self.marks = [
            Mark(reference, verb.of(analysis.chinese.text), verb.event_class, strands[n], *self._place(n, ranks))
            for (analysis, verb), (reference, n) in zip(verbs, numbers.items(), strict=True)
        ]

    def between(self, first: int, second: int) -> frozenset[RelationType]:
        """The relations that two different marks may have. The layout shows one of them; more than one is open."""
        return self._suited(
            first, second, frozenset(r for r in RELATIONS if not self._order.objection(first, second, r))
        )

    def _accept(self) -> list[int]:
        """Orders the events by the surest links first, and marks each link that contradicts those before it."""
        accepted = []
        for number, link in sorted(enumerate(self.links), key=lambda item: -item[1].probability):
            if link.source is Source.UNSURE:
                break
            if objection := self._order.objection(link.first, link.second, link.type):
                self.links[number] = link._replace(contradicts=objection)
            else:
                self._order.add(link, number)
                accepted.append(number)
        return sorted(accepted)

    def _inferred(self, accepted: Sequence[int]) -> list[Link]:
        """Where two links with an event in common leave their other events one relation. `between` looks further."""
        spokes: list[list[tuple[int, RelationType, int]]] = [[] for _ in self._classes]
        for number in accepted:
            link = self.links[number]
            spokes[link.second].append((link.first, link.type, number))
            spokes[link.first].append((link.second, inverse(link.type), number))
        linked = {frozenset(self.links[number][:2]) for number in accepted}
        inferred = []
        for hub in spokes:
            for (first, to_hub, one), (second, also_to_hub, other) in combinations(sorted(hub), 2):
                relations = self._suited(first, second, compose([to_hub], [inverse(also_to_hub)]))
                if len(relations) == 1 and first != second and frozenset((first, second)) not in linked:
                    linked.add(frozenset((first, second)))
                    probability = self.links[one].probability * self.links[other].probability
                    inferred.append(Link(first, second, min(relations), Source.INFERRED, probability, (one, other)))
        return inferred

    def _suited(self, first: int, second: int, relations: frozenset[RelationType]) -> frozenset[RelationType]:
        """Those that the events' shapes allow. Two points that would meet are one after the other."""
        classes = self._classes[first], self._classes[second]
        if all(map(is_point, classes)):
            apart = {RelationType.MEETS: RelationType.BEFORE, RelationType.MET_BY: RelationType.AFTER}
            relations = frozenset(apart.get(relation, relation) for relation in relations)
        return frozenset(relation for relation in relations if allows(relation, *classes)) or relations

    def _strands(self, accepted: Sequence[int]) -> list[int]:
        members = [{event} for event in range(len(self._classes))]
        for number in accepted:
            smaller, larger = sorted((members[event] for event in self.links[number][:2]), key=len)
            larger |= smaller
            for event in smaller:
                members[event] = larger
        strands: dict[int, int] = {}
        return [strands.setdefault(id(strand), len(strands)) for strand in members]

    def _place(self, event: int, ranks: Sequence[int]) -> tuple[float, float]:
        """A point stands where it touches a bar, and otherwise in the middle of its slot."""
        start, end = 2 * event, 2 * event + 1
        if not is_point(self._classes[event]):
            return ranks[start], ranks[end]
        touching = [
            ranks[own]
            for own in (start, end)
            if any(not is_point(self._classes[other // 2]) for other in self._order.simultaneous(own))
        ] or [ranks[start], ranks[end]]
        place = sum(touching) / len(touching)
        return place, place


def _source(relation: Relation, confident: float) -> Source:
    if relation.probability == GIVEN:
        return Source.GIVEN
    return Source.PREDICTED if relation.probability >= confident else Source.UNSURE
