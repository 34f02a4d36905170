from itertools import product

from tempdesk.analysis import (
    Chinese,
    English,
    EventClass,
    Form,
    Odds,
    Relation,
    RelationType,
    SegmentAnalysis,
    Tense,
    Verb,
    VerbRef,
)
from tempdesk.relations.algebra import between, compose
from tempdesk.relations.timeline import Source, Timeline


def timeline(events, *links):
    """Small letters are points and capitals intervals. A link reads "a BEFORE B 0.9"."""
    classes = [EventClass.PUNCTUAL if letter.islower() else EventClass.PROCESS for letter in events]
    verbs = tuple(Verb(at, at + 1, c, Tense.PAST, (1, 0, 0), Form.SIMPLE_PAST) for at, c in enumerate(classes))
    relations = []
    for first, relation, second, probability in map(str.split, links):
        a, b = events.index(first), events.index(second)
        references = VerbRef(a, a + 1, "1"), VerbRef(b, b + 1, "1")
        relations.append(
            Relation(*references, RelationType(relation), float(probability), classes[a], classes[b], Odds())
        )
    return Timeline([SegmentAnalysis("1", Chinese(events, (), (), (), (), ()), English(), verbs, tuple(relations))])


def test_every_two_links_are_composed_and_drawn_faithfully():
    for one, other in product(RelationType, repeat=2):
        result = timeline("ABC", f"A {one} B 0.9", f"B {other} C 0.9")
        assert result.between(0, 2) == compose([one], [other])
        a, b, c = ((mark.start, mark.end) for mark in result.marks)
        assert (between(a, b), between(b, c)) == (one, other)


def test_an_inferred_link_names_its_premises():
    *_, inferred = timeline("aBc", "a DURING B 0.9", "B BEFORE c 1").links
    assert inferred == (0, 2, RelationType.BEFORE, Source.INFERRED, 0.9, (0, 1), ())


def test_two_points_in_one_interval_stay_unordered():
    result = timeline("aBc", "a DURING B 0.9", "B CONTAINS c 0.9")
    assert result.between(0, 2) == {"BEFORE", "AFTER", "SAME_AS"}
    assert len(result.links) == 2


def test_an_unsure_link_orders_nothing():
    result = timeline("ABC", "A BEFORE B 0.4", "B BEFORE C 0.9")
    assert [link.source for link in result.links] == [Source.UNSURE, Source.PREDICTED]
    assert [mark.strand for mark in result.marks] == [0, 1, 1]
    assert result.between(0, 1) == set(RelationType)


def test_the_least_sure_link_of_a_contradiction_gives_way_to_the_user():
    result = timeline("abcd", "a BEFORE b 0.9", "b BEFORE c 0.7", "c BEFORE d 0.8", "a AFTER c 1")
    assert [link.contradicts for link in result.links[:4]] == [(), (0, 3), (), ()]
    assert result.marks[2].start < result.marks[0].start < result.marks[1].start


def test_points_stand_where_they_touch_a_bar():
    a, bar, c, d = timeline("aBcd", "a MEETS B 0.9", "B FINISHED_BY c 0.9", "d DURING B 0.9").marks
    assert a.start == a.end == bar.start < d.start == d.end < bar.end == c.start == c.end


def test_nothing_to_lay_out():
    assert (Timeline([]).marks, Timeline([]).links) == ([], [])
