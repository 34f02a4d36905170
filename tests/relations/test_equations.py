"""Cao et al.'s equations against a case small enough to work out with fractions."""

from math import log

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from tempdesk.analysis import Category, EventClass, RelationType, Role
from tempdesk.relations.algebra import CLASSES, RELATIONS
from tempdesk.relations.counts import Counts, Grouping, Sample, class_probabilities, dirichlet, second_given_first
from tempdesk.relations.evidence import Weights, probabilities
from tempdesk.relations.model import RelationModel
from tempdesk.relations.observation import Observation, Sighting, certainly

STATE, PROCESS, DEVELOPING, PUNCTUAL = EventClass
BEFORE, SAME_AS = RelationType.BEFORE, RelationType.SAME_AS
AFTER_WORD = Sighting("后", Category.POSITION_WORD, Role.CONNECTIVE, 2)
AND = Sighting("并", Category.CONJUNCTION, Role.CONNECTIVE, 2)
LE = Sighting("了", Category.AUXILIARY, Role.TENSE_ASPECT, 4)
ZHE = Sighting("着", Category.AUXILIARY, Role.TENSE_ASPECT, 4)


def observed(first, second, *indicators):
    return Observation(indicators, certainly(first), certainly(second), np.full(13, 1 / 13))


def sample(relation, first, second, *indicators):
    return Sample(observed(first, second, *indicators), relation, first, second)


SAMPLES = [
    sample(BEFORE, PROCESS, PUNCTUAL, AFTER_WORD, LE),
    sample(BEFORE, PROCESS, PUNCTUAL, AFTER_WORD),
    sample(BEFORE, PROCESS, PROCESS, LE),
    sample(SAME_AS, PROCESS, PROCESS, AND, ZHE),
    sample(SAME_AS, STATE, STATE, LE),
]
COUNTS = Counts.empty(Grouping.SRG).adding(SAMPLES)
QUESTION = observed(PROCESS, PROCESS, AFTER_WORD, LE)
# BEFORE against the rest, for QUESTION. The prior is smoothed over 13 relations.
PRIOR = log((3.5 / 11.5) / (8 / 11.5))
EVENT_CLASSES = log((3.5 / 5 * 0.5 / 3) / (1.5 / 4 * 0.5 / 1))
CONNECTIVES = log((2.5 / 3) / (0.5 / 2))
MARKERS = log((2.5 / 3) / (1.5 / 3))


def test_e8_smooths_event_classes():
    assert dirichlet(COUNTS.classes[0].sum(axis=1), axis=0) == pytest.approx([0.5 / 5, 3.5 / 5, 0.5 / 5, 0.5 / 5])


def test_e5_discounts_seen_pairs_and_e6_shares_the_rest_among_the_unseen():
    alpha = (1 - 0.5 / 3 - 1.5 / 3) / (1 - 1.5 / 5 - 2.5 / 5)
    after_process = second_given_first(COUNTS.classes)[0, CLASSES.index(PROCESS)]
    assert after_process == pytest.approx([alpha * 0.5 / 5, 0.5 / 3, alpha * 0.5 / 5, 1.5 / 3])


def test_e5_backs_off_wholly_for_an_unseen_first_class():
    after_state = second_given_first(COUNTS.classes)[0, CLASSES.index(STATE)]
    assert after_state == pytest.approx([0.5 / 5, 1.5 / 5, 0.5 / 5, 2.5 / 5])


def test_e5_renormalises_where_every_second_class_was_seen():
    counts = np.zeros((1, 4, 4))
    counts[0, 0] = 1, 2, 3, 4
    assert second_given_first(counts)[0, 0] == pytest.approx([0.5 / 8, 1.5 / 8, 2.5 / 8, 3.5 / 8])


def test_e2_e4_and_e7_give_the_four_log_ratios():
    terms = RelationModel(COUNTS).terms([QUESTION])
    assert terms[:, 0, 0] == pytest.approx([PRIOR, EVENT_CLASSES, CONNECTIVES, MARKERS, 0])


def test_e3_multiplies_indicators_and_tells_positions_apart():
    question = observed(PROCESS, PROCESS, AFTER_WORD, AND, AND._replace(position=3), AND._replace(entry="未见"))
    and_at_2, and_at_3 = log((0.5 / 3) / (1.5 / 2)), log((0.5 / 1) / (0.5 / 1))
    assert RelationModel(COUNTS).terms([question])[2, 0, 0] == pytest.approx(CONNECTIVES + and_at_2 + and_at_3)


@pytest.mark.parametrize(
    ("grouping", "connectives", "markers"),
    [
        (Grouping.UG, 0, log((2.5 / 4) / (0.5 / 3)) + log((2.5 / 4) / (1.5 / 4))),
        (Grouping.GFG, 0, log((2.5 / 3.5) / (0.5 / 1.5)) + log((2.5 / 3.5) / (1.5 / 3.5))),
    ],
)
def test_e7_normalises_within_each_group(grouping, connectives, markers):
    terms = RelationModel(Counts.empty(grouping).adding(SAMPLES)).terms([QUESTION])
    assert terms[2:4, 0, 0] == pytest.approx([connectives, markers])


def test_e9_weighs_all_but_the_prior_and_cues_add_up_to_their_parts():
    model = RelationModel(COUNTS, Weights(7.2, 5.8, 3.0))
    assert model.terms([QUESTION]).sum(axis=0)[0, 0] == pytest.approx(
        PRIOR + 7.2 * EVENT_CLASSES + 5.8 * CONNECTIVES + 3.0 * MARKERS
    )
    assert [cue.weight for cue in model.cues(QUESTION, 0)] == pytest.approx([5.8 * CONNECTIVES, 3.0 * MARKERS])


def test_e1_takes_the_best_odds_among_relations_that_were_seen_and_fit_the_shapes():
    questions = [QUESTION, observed(STATE, STATE, AND, ZHE), observed(STATE, PUNCTUAL, AND, ZHE)]
    assert RelationModel(COUNTS, Weights(9, 9, 9)).classify(questions) == [BEFORE, SAME_AS, BEFORE]


def test_the_encoder_alone_keeps_its_own_probabilities():
    opinion = np.random.default_rng(0).dirichlet([1] * len(RELATIONS))
    model = RelationModel(COUNTS, Weights(0, 0, 0, 1), with_encoder=True)
    assert probabilities(model.terms([QUESTION._replace(encoder=opinion)]).sum(axis=0), 1)[0] == pytest.approx(opinion)


@settings(derandomize=True, deadline=None)
@given(arrays(float, (3, 4, 4), elements=st.sampled_from([0, 0, 1, 2, 40])))
def test_each_distribution_sums_to_one(counts):
    assert second_given_first(counts).sum(axis=2) == pytest.approx(np.ones((3, 4)))
    assert class_probabilities(counts).sum(axis=(1, 2)) == pytest.approx(np.ones(3))
    assert class_probabilities(counts).min() > 0
    assert probabilities(counts[0] * -1e3, 2).sum(axis=1) == pytest.approx(np.ones(4))


def test_counts_add_up_and_survive_their_bytes():
    on_top = Counts.empty(Grouping.SRG).adding(SAMPLES[:2]).adding([s._replace(weight=2) for s in SAMPLES[2:]])
    at_once = Counts.empty(Grouping.SRG).adding(SAMPLES + SAMPLES[2:])
    loaded = RelationModel.from_bytes(RelationModel(on_top, Weights(2, 3, 4)).to_bytes())
    assert loaded.terms([QUESTION]) == pytest.approx(RelationModel(at_once, Weights(2, 3, 4)).terms([QUESTION]))


@pytest.mark.parametrize(
    "data", [b"", b"{}", RelationModel(COUNTS).to_bytes().replace(b'"classes":[', b'"classes":[1,')]
)
def test_other_bytes_are_refused(data):
    with pytest.raises(ValueError):
        RelationModel.from_bytes(data)


def test_beside_the_encoder_a_likely_overlap_is_not_lost_to_its_many_kinds():
    shares = {"BEFORE": 0.35, "SAME_AS": 0.3, "DURING": 0.2, "CONTAINS": 0.15}
    question = QUESTION._replace(encoder=np.array([shares.get(relation, 0) for relation in RELATIONS]))
    model = RelationModel(COUNTS, Weights(0, 0, 0, 1), with_encoder=True)
    assert model.classify([question, question.given(None, PUNCTUAL)]) == [SAME_AS, BEFORE]
