"""Knight and Ma's algebra of points and intervals, derived from the order of endpoints.

A point is treated as an interval too short to hold anything, so it can meet an interval as well as start one.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import combinations, product

from tempdesk.analysis import EventClass, RelationType

RELATIONS = tuple(RelationType)
CLASSES = tuple(EventClass)

Extent = tuple[int, int]

# The smallest picture of each relation: the start and end of the first event, and of the second.
ENDPOINTS: dict[RelationType, tuple[Extent, Extent]] = {
    RelationType.BEFORE: ((0, 1), (2, 3)),
    RelationType.AFTER: ((2, 3), (0, 1)),
    RelationType.MEETS: ((0, 1), (1, 2)),
    RelationType.MET_BY: ((1, 2), (0, 1)),
    RelationType.OVERLAPS: ((0, 2), (1, 3)),
    RelationType.OVERLAPPED_BY: ((1, 3), (0, 2)),
    RelationType.STARTS: ((0, 1), (0, 2)),
    RelationType.STARTED_BY: ((0, 2), (0, 1)),
    RelationType.DURING: ((1, 2), (0, 3)),
    RelationType.CONTAINS: ((0, 3), (1, 2)),
    RelationType.FINISHES: ((1, 2), (0, 2)),
    RelationType.FINISHED_BY: ((0, 2), (1, 2)),
    RelationType.SAME_AS: ((0, 1), (0, 1)),
}


def order(first: Extent, second: Extent) -> tuple[int, ...]:
    """How the first's start, then its end, compares with the second's start and end: -1 earlier, 0 equal, 1 later."""
    return tuple((a > b) - (a < b) for a in first for b in second)


_BY_ORDER = {order(*extents): relation for relation, extents in ENDPOINTS.items()}


def between(first: Extent, second: Extent) -> RelationType:
    return _BY_ORDER[order(first, second)]


def inverse(relation: RelationType) -> RelationType:
    first, second = ENDPOINTS[relation]
    return between(second, first)


def broad_order(relation: RelationType) -> int:
    """-1 if the first event is over when the second begins, 1 for the reverse, and 0 if they overlap."""
    first, second = ENDPOINTS[relation]
    return (second[1] <= first[0]) - (first[1] <= second[0])


def is_point(event_class: EventClass) -> bool:
    return event_class is EventClass.PUNCTUAL


def allows(relation: RelationType, first: EventClass, second: EventClass) -> bool:
    """Whether events of these classes can stand in the relation."""
    points = is_point(first), is_point(second)
    if relation is RelationType.SAME_AS:
        return points[0] == points[1]
    if relation in (RelationType.MEETS, RelationType.MET_BY):
        return not all(points)
    holds_an_endpoint = (end - start > 1 for start, end in ENDPOINTS[relation])
    return not any(point and holds for point, holds in zip(points, holds_an_endpoint, strict=True))


def compose(first: Iterable[RelationType], second: Iterable[RelationType]) -> frozenset[RelationType]:
    """The relations that A can have to C, where A has one of `first` to B, and B one of `second` to C."""
    return frozenset().union(*(_compositions()[pair] for pair in product(first, second)))


@cache
def _compositions() -> dict[tuple[RelationType, RelationType], set[RelationType]]:
    table = defaultdict(set)
    for a, b, c in product(combinations(range(6), 2), repeat=3):  # six instants can order three events in every way
        table[between(a, b), between(b, c)].add(between(a, c))
    return table
