from itertools import product
from pathlib import Path

import numpy as np
import pytest

from tempdesk.corpus import crosstab
from tempdesk.corpus.crosstab import Measure, tabulate
from tempdesk.corpus.notes import notes
from tempdesk.corpus.query import Filter, Query
from tempdesk.corpus.search import search
from tempdesk.corpus.translations import comparable
from tempdesk.document import Document
from tempdesk.errors import TempDeskError
from tempdesk.project.sources import file_names
from tests.corpus.made import corpus, entry

PAST, PERFECT = ("left", "simple_past"), ("has_left", "present_perfect")


def leaving(row, rendering, subject="他", **rest):
    phrase, form = rendering or ("", "")
    verb = f"走/VV={phrase}:{form}" if rendering else "走/VV"
    return entry(row, f"{subject}/PN {verb} 了/AS/U 。/PU", f"He {phrase.replace('_', ' ')}.", **rest)


@pytest.fixture(scope="module")
def genres():
    kinds = [("news", PAST)] * 30 + [("news", PERFECT)] * 20 + [("fiction", PAST)] * 36 + [("fiction", PERFECT)] * 4
    kinds += [("fiction", None)] * 5
    return corpus([leaving(row, form, genre=genre, doc=str(row // 10)) for row, (genre, form) in enumerate(kinds)])


def test_counts_shares_rates_and_spread(genres):
    table = tabulate(genres, Query("了"), "@genre", "english_form")
    assert (table.rows.values, table.columns.values) == (
        ["news", "fiction"],
        ["simple_past", "present_perfect", "unaligned"],
    )
    assert table.counts.tolist() == [[30, 20, 0, 50], [36, 4, 5, 45], [66, 24, 5, 95]]
    assert table.spread.tolist() == [[3, 2, 0, 5], [4, 1, 1, 5], [7, 3, 1, 10]]
    assert table.measured(Measure.ROW_SHARE)[0].tolist() == [0.6, 0.4, 0, 1]
    assert table.measured(Measure.COLUMN_SHARE)[1, 1] == 4 / 24
    assert table.words[:, 0].tolist() == [150, 135, 285]  # punctuation is no word
    assert table.measured(Measure.RATE)[0, 0] == 2000
    assert (table.unaligned, table.verbs) == (5, 95)


def test_association_leaves_the_unaligned_out(genres):
    table = tabulate(genres, Query("了"), "@genre", "english_form")
    chi_square = 90 * (30 * 4 - 20 * 36) ** 2 / (50 * 40 * 66 * 24)
    assert table.association == pytest.approx(((chi_square / 90) ** 0.5, chi_square, 1, False))
    residuals = table.measured(Measure.RESIDUAL)
    assert residuals[:2, :2] == pytest.approx(np.array([[-1, 1], [1, -1]]) * chi_square**0.5)
    assert np.isnan(residuals[:, 2:]).all()


def test_leaving_out_the_unaligned_still_tells_of_them(genres):
    table = tabulate(genres, Query("了"), "@genre", "english_form", complete=True)
    assert table.measured(Measure.ROW_SHARE)[1].tolist() == [0.9, 0.1, 1]
    assert "Unaligned verbs: 5 of 95 (5%)." in notes(table)


def test_a_filter_on_segments_narrows_the_base_of_rates(genres):
    table = tabulate(genres, Query("了", filters=(Filter("@genre", ("fiction",)),)), "english_form")
    assert (table.counts.tolist(), table.words[-1, -1], table.documents) == ([[36], [4], [5], [45]], 135, 5)


def test_notes_name_the_predictions():
    said = notes(tabulate(corpus(), Query(filters=(Filter("tense", ("past",)),)), "event_class", "aspect"))
    assert "Predicted by the model: Event class, Suggested tense." in said


@pytest.mark.parametrize("complete", [False, True])
@pytest.mark.parametrize(
    "names",
    [
        ("indicator", "english_form"),
        ("@genre", "role"),
        ("keyword", "document"),
        ("document", "@genre"),
        ("verb", None),
    ],
)
def test_each_cell_opens_as_many_examples_as_it_counts(names, complete, monkeypatch):
    monkeypatch.setattr(crosstab, "MOST_ROWS", 3)
    made = corpus()
    table = tabulate(made, Query(), *names, complete)
    assert table.total
    for cell in product(*map(range, table.counts.shape)):
        assert len(search(made, table.examples(*cell))) == table.counts[cell]


@pytest.mark.parametrize("entries", [[], [leaving(0, PAST)]])
def test_nothing_to_count(entries):
    table = tabulate(corpus(entries), Query("过"), "file", "english_form")
    assert (table.total, table.association) == (0, None)
    assert notes(table)[0].startswith("0 hits")


@pytest.fixture(scope="module")
def translations():
    pairs = [(PAST, PAST)] * 20 + [(PAST, PERFECT)] * 5 + [(PERFECT, PAST)] * 10 + [(PERFECT, PERFECT)] * 15
    pairs += [(PAST, None)] * 2
    subjects = [f"第{number // 2}人" for number in range(len(pairs))]  # each sentence stands twice
    first = [leaving(row, pair[0], subjects[row], file="a.tsv") for row, pair in enumerate(pairs)]
    extra = [leaving(len(pairs), PAST, "别人", file="b.tsv")]
    second = [leaving(len(pairs) + 1 + row, pair[1], subjects[row], file="b.tsv") for row, pair in enumerate(pairs)]
    return corpus([*first, *extra, *second])


def test_two_translations_verb_by_verb(translations):
    (sides,) = comparable(translations)
    assert sides == Filter("file", ("a.tsv", "b.tsv"))
    table = tabulate(translations, Query(compare=sides), "english_form", "other_form")
    assert table.counts.tolist() == [[20, 5, 2, 27], [10, 15, 0, 25], [0, 0, 0, 0], [30, 20, 2, 52]]
    pairs, observed, kappa = table.agreement
    assert (pairs, observed, kappa.value) == pytest.approx((50, 0.7, 0.4))
    assert kappa.low < 0.4 < kappa.high
    line = search(translations, table.examples(0, 1)).line(0)
    assert (line.english.text, line.other_english.phrase.of(line.other_english.text)) == ("He left.", "has left")


@pytest.mark.parametrize(
    "sides", [Filter("file", ("a.tsv",)), Filter("file", ("a.tsv", "a.tsv")), Filter("verb", ("走", "来"))]
)
def test_a_comparison_needs_two_groups_of_segments(translations, sides):
    with pytest.raises(TempDeskError, match="two translations"):
        search(translations, Query(compare=sides))


def test_files_are_told_apart_and_their_folders_are_a_facet(tmp_path):
    def names(*groups):
        return file_names([Document(Path(g[0]).name, (), tuple(tmp_path / name for name in g)) for g in groups])

    assert names(["x/a.tsv"]) == ["a.tsv"]
    assert names(["x/news/a.tsv"], ["x/fiction/a.tsv"]) == ["news/a.tsv", "fiction/a.tsv"]
    assert names(["zh.txt", "one.txt"], ["zh.txt", "two.txt"]) == ["one.txt", "two.txt"]
    made = corpus([leaving(0, PAST, file="news/a.tsv"), leaving(1, PAST, file="fiction/a.tsv")])
    assert tabulate(made, Query(), "@folder").rows.values == ["news", "fiction"]
