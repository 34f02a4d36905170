import numpy as np
import pytest

from tempdesk.errors import TempDeskError
from tempdesk.relations.annealing import Schedule, anneal
from tempdesk.relations.counts import Counts, Grouping
from tempdesk.relations.fitting import Objective, Settings, best_weights, calibrated, search
from tempdesk.relations.model import Trials

OPTIMUM = np.array([7.2, 5.8, 3.0])


def rugged(weights):
    """A bowl around OPTIMUM, with local maxima a whole step from it."""
    distance = weights - OPTIMUM
    return float(-0.02 * distance @ distance + 0.01 * np.cos(2 * np.pi * distance).sum())


def trials_of(*signals, pairs=600):
    """Answers drawn from the log-odds that four parts of random evidence give under these weights."""
    random = np.random.default_rng(0)
    parts = random.normal(size=(5, pairs, 13))
    parts[0] = -6
    shares = 1 / (1 + np.exp(-np.tensordot([1, *signals], parts, 1)))
    answers = np.array([random.choice(13, p=row / row.sum()) for row in shares])
    return Trials(parts, answers, np.ones(pairs))


@pytest.mark.parametrize("seed", range(3))
def test_the_papers_schedule_finds_a_known_optimum(seed):
    states = list(anneal(rugged, np.ones(3), Schedule(), np.random.default_rng(seed)))
    assert len(states) * Schedule().moves == 4080
    assert states[0].acceptance > 0.9 > 0.2 > states[-1].acceptance
    assert states[-1].best == pytest.approx(OPTIMUM, abs=0.05)


def test_useless_evidence_gets_no_weight_beside_the_encoder():
    weights = best_weights(search(trials_of(0, 0, 0, 2), Settings(), seed=0))
    assert max(weights[:3]) < 0.2
    assert weights.encoder == pytest.approx(2, abs=0.4)


def test_the_search_reports_its_best_and_repeats_with_its_seed():
    trials, steps = trials_of(2, 1, 0, 0), []
    settings = Settings(with_encoder=False, schedule=Schedule(cooling=0.5), restarts=1)
    weights = best_weights(search(trials, settings, 1, steps.append))
    assert (
        weights
        == steps[-1].best
        == best_weights(search(trials, settings, 1))
        != best_weights(search(trials, settings, 2))
    )
    assert (steps[-1].done, weights.encoder) == (1, 0)
    right = np.tensordot([1, *weights], trials.parts, 1).argmax(axis=1) == trials.answers
    assert steps[-1].best_accuracy == pytest.approx(right.mean())
    assert steps[-1].best_accuracy > Objective(trials, False).accuracy(np.ones(3)) + 0.05


def test_calibration_cools_weights_that_are_too_sure():
    trials = trials_of(0, 0, 0, 2)
    model = calibrated(
        Counts.empty(Grouping.SRG), (0, 0, 0, 2), True, trials._replace(parts=trials.parts * 4), frozenset()
    )
    assert model.temperature == pytest.approx(4, rel=0.2)


@pytest.mark.parametrize("fault", [{"final": 30}, {"final": 0}, {"cooling": 1}, {"moves": 0}, {"cooling": 0.9999999}])
def test_a_schedule_that_would_not_end_is_refused(fault):
    with pytest.raises(TempDeskError):
        Schedule(**fault)


def test_a_tie_is_not_right_for_every_relation():
    trials = trials_of(2, 1, 0, 0)
    assert Objective(trials, False).accuracy(np.zeros(3)) == 0
