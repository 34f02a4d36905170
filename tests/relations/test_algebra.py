from itertools import product

import pytest

from tempdesk.analysis import EventClass, RelationType
from tempdesk.relations.algebra import allows, compose, inverse

POINT, INTERVAL = EventClass.PUNCTUAL, EventClass.PROCESS


def named(names):
    return {RelationType(name) for name in names.split()}


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        (POINT, POINT, named("BEFORE AFTER SAME_AS")),
        (POINT, INTERVAL, named("BEFORE AFTER MEETS MET_BY STARTS DURING FINISHES")),
        (INTERVAL, POINT, named("BEFORE AFTER MEETS MET_BY STARTED_BY CONTAINS FINISHED_BY")),
        (INTERVAL, EventClass.STATE, set(RelationType)),
    ],
)
def test_shapes_allow_these_relations(first, second, expected):
    assert {relation for relation in RelationType if allows(relation, first, second)} == expected


def test_inverses():
    pairs = "BEFORE AFTER,MEETS MET_BY,OVERLAPS OVERLAPPED_BY,STARTS STARTED_BY,DURING CONTAINS,FINISHES FINISHED_BY"
    for one, other in [*map(str.split, pairs.split(",")), ("SAME_AS", "SAME_AS")]:
        assert (inverse(RelationType(one)), inverse(RelationType(other))) == (other, one)


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("MEETS", "MEETS", "BEFORE"),
        ("DURING", "BEFORE", "BEFORE"),
        ("OVERLAPS", "OVERLAPS", "BEFORE MEETS OVERLAPS"),
        ("MEETS", "MET_BY", "FINISHES FINISHED_BY SAME_AS"),
        ("BEFORE", "DURING", "BEFORE MEETS OVERLAPS STARTS DURING"),
        ("BEFORE", "AFTER", " ".join(RelationType)),
    ],
)
def test_composition(first, second, expected):
    assert compose(named(first), named(second)) == named(expected)


def test_the_composition_table_has_allens_409_entries_and_is_symmetric():
    table = {(a, b): compose([a], [b]) for a, b in product(RelationType, repeat=2)}
    assert sum(map(len, table.values())) == 409
    assert all(table[inverse(b), inverse(a)] == set(map(inverse, cell)) for (a, b), cell in table.items())
