import pytest
from hypothesis import given
from hypothesis import strategies as st

from tempdesk import metrics
from tempdesk.analysis import RelationType
from tempdesk.document import Span
from tempdesk.examples import RelationExample, fingerprint
from tempdesk.study.splits import folds, hold_out


def test_precision_recall_and_f():
    truth, guesses = list("aaabbc"), list("aabaaa")
    assert metrics.class_scores(truth, guesses, "a") == (3, 2 / 5, 2 / 3, 0.5)
    assert metrics.class_scores(truth, guesses, "c") == (1, None, 0, 0)


def test_error_reduction_as_in_the_papers_table():
    assert metrics.error_reduction(0.84, 0.89) == pytest.approx(0.3125)
    assert metrics.error_reduction(1, 0.9) is None


def test_the_interval_is_the_binomial_one_and_widens_with_documents():
    hits = [1] * 200 + [0] * 200
    assert metrics.mean(hits, [str(n) for n in range(400)], 0) == pytest.approx((0.5, 0.451, 0.549), abs=0.008)
    assert metrics.mean(hits, [str(n // 25) for n in range(400)], 0).low < 0.32


def test_cohens_kappa():
    items = [["y", "y"]] * 20 + [["y", "n"]] * 5 + [["n", "y"]] * 10 + [["n", "n"]] * 15
    observed, kappa = metrics.kappa(items, range(50), 0)
    assert (observed, kappa.value) == pytest.approx((0.7, (0.7 - 0.5) / (1 - 0.5)))
    assert kappa.low < 0.4 < kappa.high


def test_fleisss_kappa():
    observed, kappa = metrics.kappa([[0, 0, 0], [0, 0, 1], [1, 1, 1], [0, 1, 2]], range(4), 0)
    expected = (6**2 + 5**2 + 1) / 12**2
    assert (observed, kappa.value) == pytest.approx((7 / 12, (7 / 12 - expected) / (1 - expected)))


@given(st.lists(st.sampled_from("abcdefghij"), min_size=1), st.integers(2, 6), st.integers(0, 9))
def test_folds_keep_documents_whole_and_none_is_empty(docs, count, seed):
    chosen = folds(docs, count, seed)
    assert len(set(zip(docs, chosen, strict=True))) == len(set(docs))
    assert set(chosen) == set(range(min(count, len(set(docs)))))


def test_held_out_pairs_are_new_to_every_model():
    texts = [f"句{number}" if number % 10 else "好" for number in range(300)]
    pairs = [RelationExample(str(n // 5), t, Span(0, 1), Span(1, 2), RelationType.BEFORE) for n, t in enumerate(texts)]
    seen = set(map(fingerprint, texts[1:10] + texts[11:20] + texts[21:30]))
    training, test = hold_out(pairs, 0.2, seen)
    assert len(training) == 240 and len(test) >= 48
    assert not {e.doc for e in training} & {e.doc for e in test}
    assert not {fingerprint(e.text) for e in test} & (seen | {fingerprint(e.text) for e in training})
