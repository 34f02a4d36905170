import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tempdesk.analysis import EventClass, RelationType, VerbRef
from tempdesk.corrections import Corrections, RelationCorrection, VerbCorrection
from tempdesk.document import Segment
from tempdesk.encoder import Encoding
from tempdesk.passages import Passage
from tempdesk.relations import GIVEN
from tempdesk.relations.algebra import allows
from tempdesk.relations.counts import Counts, Grouping
from tempdesk.relations.events import relate_events, relate_pair
from tempdesk.relations.evidence import Weights
from tempdesk.relations.model import RelationModel
from tempdesk.relations.observation import Surroundings

ENCODER_ALONE = RelationModel(Counts.empty(Grouping.SRG), Weights(0, 0, 0, 1), with_encoder=True)


def judge_of(**shares):
    row = [shares.get(relation, 0) for relation in RelationType]
    return lambda pairs: np.array([row] * len(pairs), dtype=np.float32)


def relate(segments, judge, corrections=()):
    passage = Passage(tuple(Segment(str(n), s.text) for n, s in enumerate(segments)), corrections=tuple(corrections))
    return relate_events(ENCODER_ALONE, passage, segments, judge)


def linked(segments):
    _, relations = relate(segments, judge_of(BEFORE=1))
    return [["".join(v.of(segments[int(v.id)].text) for v in (r.first, r.second)) for r in own] for own in relations]


def verb(start, segment=0):
    return VerbRef(start, start + 1, str(segment))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("因为A了后就B了", [("因为", 1), ("了", 2), ("后", 2), ("就", 3), ("了", 4)]),
        ("A就，后B", [("就", 2), ("后", 3)]),
        ("已经，A，B，已经", []),
        ("因为" + "很" * 40 + "A，B" + "很" * 40 + "了", []),
    ],
)
def test_positions(chinese, text, expected):
    segment = chinese(text)
    assert [(s.entry, s.position) for s in Surroundings([segment]).sightings(*segment.events)] == expected


def test_neighbours_are_related_within_and_across_segments(chinese):
    assert linked([chinese("A，B。C。"), chinese("D。"), chinese("无。"), chinese("E。")]) == [
        ["AB", "BC"],
        ["CD"],
        [],
        [],
    ]


def test_a_relative_clause_hangs_on_its_own_clause_and_a_headline_stands_apart(chinese):
    segments = [chinese("H", headline=True), chinese("A很久以前R的书，S的人很快就B。", relative="RS")]
    assert [sorted(own) for own in linked(segments)] == [[], ["AB", "AR", "SB"]]


def test_a_passage_without_events(chinese):
    assert relate([chinese("无。")], judge_of()) == ([()], [()])


def test_a_sure_relation_settles_an_unsure_class(chinese):
    (classes,), ((relation,),) = relate([chinese("A，B", A=0.9, B=0.55)], judge_of(DURING=0.98, BEFORE=0.02))
    assert classes == (EventClass.PUNCTUAL, EventClass.PROCESS)
    assert (relation.type, relation.probability) == (RelationType.DURING, pytest.approx(0.98, abs=0.001))


def test_a_sure_class_overrules_an_unsure_relation(chinese):
    (classes,), ((relation,),) = relate([chinese("A，B", A=0.9, B=0.99)], judge_of(DURING=0.6, BEFORE=0.4))
    assert (classes[1], relation.type) == (EventClass.PUNCTUAL, RelationType.BEFORE)


def test_a_corrected_class_stands(chinese):
    corrections = [Corrections(verbs=(VerbCorrection(2, 3, event_class=EventClass.PUNCTUAL),))]
    (classes,), ((relation,),) = relate([chinese("A，B", B=0)], judge_of(DURING=0.999, AFTER=0.001), corrections)
    assert (classes[1], relation.type) == (EventClass.PUNCTUAL, RelationType.AFTER)


def test_a_corrected_relation_replaces_the_predicted_one_and_sets_shapes(chinese):
    corrections = [Corrections(relations=(RelationCorrection(verb(2), verb(0), RelationType.OVERLAPS),))]
    (classes,), ((relation,),) = relate([chinese("A，B", A=1, B=1)], judge_of(BEFORE=1), corrections)
    assert EventClass.PUNCTUAL not in classes
    assert (relation.first, relation.type, relation.probability) == (verb(2), RelationType.OVERLAPS, GIVEN)


def test_a_correction_from_beyond_the_passage_is_kept_and_one_of_no_verb_is_dropped(chinese):
    far = RelationCorrection(verb(0, segment=99), verb(0), RelationType.DURING)
    stale = RelationCorrection(verb(1), verb(0), RelationType.AFTER)
    (classes,), ((relation,),) = relate([chinese("A。", A=1)], judge_of(), [Corrections(relations=(far, stale))])
    assert (relation.first, relation.type, classes[0] is EventClass.PUNCTUAL) == (far.first, far.type, False)


@settings(derandomize=True, max_examples=80, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    seed=st.integers(0, 999),
    asserted=st.dictionaries(st.sampled_from([(0, 2), (0, 4), (2, 4), (2, 8), (4, 8)]), st.sampled_from(RelationType)),
)
def test_no_relation_contradicts_the_class_of_a_verb(chinese, seed, asserted):
    random = np.random.default_rng(seed)
    segment = chinese("A，B，C，D，E", relative="BD"[: seed % 3], **dict(zip("ABCDE", random.random(5), strict=True)))
    corrections = Corrections(
        relations=tuple(RelationCorrection(verb(a), verb(b), r) for (a, b), r in asserted.items())
    )
    (classes,), (relations,) = relate([segment], lambda pairs: random.dirichlet([0.2] * 13, len(pairs)), [corrections])
    for relation in relations:
        own = classes[relation.first.start // 2], classes[relation.second.start // 2]
        assert (relation.first_class, relation.second_class) == own
        assert allows(relation.type, *own)
    assert {(r.first.start, r.second.start): r.type for r in relations if r.probability == GIVEN} == asserted


def test_a_pair_in_reverse_order_gets_the_inverse(chinese):
    segment, judge = chinese("A，B"), judge_of(DURING=0.8, BEFORE=0.2)
    classes = np.array([[0, 0, 0.1, 0.9], [0] * 4, [0.4, 0, 0, 0.6]])
    encoding = Encoding(*[None] * len(Encoding._fields))._replace(event_class=classes)
    forwards = relate_pair(ENCODER_ALONE, segment, encoding, verb(0), verb(2), judge)
    backwards = relate_pair(ENCODER_ALONE, segment, encoding, verb(2), verb(0), judge)
    assert (forwards.type, forwards.first_class, forwards.second_class) == ("DURING", "punctual", "state")
    assert (backwards.type, backwards.first_class, backwards.second_class) == ("CONTAINS", "state", "punctual")
