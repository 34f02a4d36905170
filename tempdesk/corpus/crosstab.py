"""Counts hits by one variable or two."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tempdesk.corpus.hits import Column, Hits
from tempdesk.corpus.index import Corpus, Ints
from tempdesk.corpus.query import Filter, Query
from tempdesk.corpus.search import passes, scope, search
from tempdesk.corpus.variables import ABSENT, TWINS, UNALIGNED, Level, Variable, variable
from tempdesk.metrics import Estimate, kappa

MOST_ROWS, MOST_COLUMNS = 200, 24  # rarer values share the last
RATE_BASE = 10_000  # Chinese words
_FEWEST_DOCUMENTS = 10  # to resample; with fewer, segments are resampled

Floats = NDArray[np.float64]


class Measure(StrEnum):
    COUNT = auto()
    ROW_SHARE = auto()
    COLUMN_SHARE = auto()
    RATE = auto()
    SPREAD = auto()  # documents
    RESIDUAL = auto()


class Axis(NamedTuple):
    variable: Variable
    values: list[str]  # the most frequent first, and last those that say there is none
    has_rest: bool  # one place more holds all other values

    @property
    def size(self) -> int:
        return len(self.values) + self.has_rest

    def filter(self, place: int) -> Filter:
        is_rest = place == len(self.values)
        return Filter(self.variable.name, tuple(self.values) if is_rest else (self.values[place],), is_rest)

    def is_lacking(self, place: int) -> bool:
        return place < len(self.values) and self.variable.lacks(self.values[place])


class Association(NamedTuple):
    cramers_v: float
    chi_square: float
    freedom: int
    is_sparse: bool  # over a fifth of the cells expect fewer than five hits


class Agreement(NamedTuple):
    pairs: int  # verbs that are aligned in both translations
    observed: float
    kappa: Estimate


@dataclass(frozen=True, eq=False)
class CrossTab:
    """Each matrix has a last row and a last column for the totals. Without `columns`, that column is the only one."""

    query: Query
    rows: Axis
    columns: Axis | None
    counts: Ints
    spread: Ints
    words: Ints  # the base of each rate: the words of the segments that could have given the cell a hit
    documents: int  # searched
    verbs: int  # hits that belong to a verb of a translated segment, before any were left out
    unaligned: int  # of those
    agreement: Agreement | None

    @property
    def total(self) -> int:
        return self.counts.item(-1, -1)

    @property
    def axes(self) -> list[Axis]:
        return [self.rows, self.columns] if self.columns else [self.rows]

    def examples(self, row: int, column: int) -> Query:
        """The query that finds a cell's hits."""
        query = self.query
        for axis, place in zip(self.axes, (row, column), strict=False):
            if place < axis.size:
                query = query.narrowed(axis.filter(place))
            elif axis.variable.level is Level.INDICATOR and not query.text.strip():
                query = query.narrowed(Filter(axis.variable.name, (ABSENT,), negated=True))  # and not the verbs
        return query

    def measured(self, measure: Measure) -> Floats:
        """NaN where a cell has no such figure."""
        return self._measures[measure]

    @cached_property
    def association(self) -> Association | None:
        observed, expected = (each[np.isfinite(self._expected)] for each in (self.counts, self._expected))
        rows, columns = (np.count_nonzero(np.isfinite(self._expected).any(axis)) for axis in (1, 0))
        if min(rows, columns) < 2:
            return None
        chi_square = float(((observed - expected) ** 2 / expected).sum())
        strength = sqrt(chi_square / observed.sum() / (min(rows, columns) - 1))
        return Association(strength, chi_square, int((rows - 1) * (columns - 1)), bool(np.mean(expected < 5) > 0.2))

    @cached_property
    def _complete(self) -> Ints:
        """The counts of the hits that have both values. Association and residuals rest on those alone."""
        rows, columns = (
            np.array([*(not axis.is_lacking(place) for place in range(axis.size)), False] if axis else [False])
            for axis in (self.rows, self.columns)
        )
        return np.where(np.outer(rows, columns), self.counts, 0)

    @cached_property
    def _expected(self) -> Floats:
        expected = np.outer(self._complete.sum(1), self._complete.sum(0)) / max(self._complete.sum(), 1)
        return np.where(expected > 0, expected, np.nan)

    @cached_property
    def _measures(self) -> dict[Measure, Floats]:
        counts, complete, expected = self.counts, self._complete, self._expected
        room = np.outer(*(1 - complete.sum(axis) / max(complete.sum(), 1) for axis in (1, 0)))
        return {
            Measure.COUNT: counts.astype(np.float64),
            Measure.ROW_SHARE: _ratio(counts, counts[:, -1:]),
            Measure.COLUMN_SHARE: _ratio(counts, counts[-1:]),
            Measure.RATE: _ratio(counts, self.words) * RATE_BASE,
            Measure.SPREAD: self.spread.astype(np.float64),
            Measure.RESIDUAL: _ratio(counts - expected, np.sqrt(expected * room)),  # Haberman's adjusted residual
        }


def tabulate(corpus: Corpus, query: Query, rows: str, columns: str | None = None, complete: bool = False) -> CrossTab:
    """`complete` leaves out the hits that lack either value, as an unaligned verb lacks its English form."""
    names = [rows, columns] if columns else [rows]
    hits = search(corpus, query, names)
    english = hits.column("english_form").codes
    verbs, unaligned = np.count_nonzero(english), np.count_nonzero(english == corpus.vocabulary[UNALIGNED])
    if complete:
        for name in names:
            present = Filter(name, tuple(filter(variable(name).lacks, (UNALIGNED, ABSENT))), negated=True)
            query, hits = query.narrowed(present), hits[passes(hits.column(name), present)]
    inside = scope(corpus, query)
    (row_axis, row_of), *rest = (
        _axis(hits, name, most) for name, most in zip(names, (MOST_ROWS, MOST_COLUMNS), strict=False)
    )
    column_axis, column_of = rest[0] if rest else (None, np.zeros(len(hits), np.intp))
    shape = row_axis.size, column_axis.size if column_axis else 1
    shown = np.s_[:, :] if column_axis else np.s_[:, -1:]
    is_paired = columns is not None and (TWINS.get(rows) == columns or TWINS.get(columns) == rows)
    return CrossTab(
        query,
        row_axis,
        column_axis,
        _with_totals(_tally(row_of, column_of, shape))[shown],
        _spread(row_of, column_of, corpus.documents[hits.segment], shape)[shown],
        np.broadcast_to(_words(corpus, inside, row_axis, column_axis), np.add(shape, 1))[shown],
        int(np.count_nonzero(np.bincount(corpus.documents[inside]))),
        int(verbs),
        int(unaligned),
        _agreement(hits, names) if is_paired else None,
    )


def _axis(hits: Hits, name: str, most: int) -> tuple[Axis, Ints]:
    """With each hit's place on it. Two translations' axes get one order, so that agreement lies on the diagonal."""
    asked, column = variable(name), hits.column(name)
    counts = np.bincount(column.codes)
    twin = {**TWINS, **{first: second for second, first in TWINS.items()}}.get(name)
    if twin and hits.counterparts is not None:
        counts = np.bincount(np.concatenate([column.codes, hits.column(twin).codes]))
    present = int(np.count_nonzero(counts))
    frequent = np.argsort(-counts, kind="stable")[: present if present <= most else most - 1].tolist()
    values = sorted((column.names[code] for code in frequent), key=asked.lacks)
    axis = Axis(asked, values, present > most)
    places = np.full(len(counts), len(values))
    places[frequent] = [values.index(column.names[code]) for code in frequent]
    return axis, places[column.codes]


def _tally(rows: Ints, columns: Ints, shape: tuple[int, int], weights: Ints | None = None) -> Ints:
    return np.bincount(rows * shape[1] + columns, weights, shape[0] * shape[1]).astype(np.int64).reshape(shape)


def _with_totals(counts: Ints) -> Ints:
    counts = np.column_stack([counts, counts.sum(1)])
    return np.vstack([counts, counts.sum(0)])


def _spread(rows: Ints, columns: Ints, documents: Ints, shape: tuple[int, int]) -> Ints:
    height, width = shape[0] + 1, shape[1] + 1
    cells, documents = _distinct(rows * width + columns, documents)
    row_totals, column_totals = cells // width * width + shape[1], cells % width + shape[0] * width
    margins = (_distinct(each, documents)[0] for each in (row_totals, column_totals, cells * 0 + height * width - 1))
    return np.bincount(np.concatenate([cells, *margins]), minlength=height * width).reshape(height, width)


def _distinct(cells: Ints, documents: Ints) -> tuple[Ints, Ints]:
    keys = np.sort(cells.astype(np.int64) << 32 | documents)
    keys = keys[np.diff(keys, prepend=-1) != 0]
    return keys >> 32, keys & 0xFFFFFFFF


def _words(corpus: Corpus, inside: NDArray[np.bool_], rows: Axis, columns: Axis | None) -> Ints:
    """An axis that does not divide the segments has one place, which stands for all of its own."""
    places, sizes, shown = [], [], []
    for axis in rows, columns:
        if axis and axis.variable.level is Level.SEGMENT:
            column = Column(corpus.of_segments(axis.variable.name)[inside], corpus.vocabulary.names)
            place_of = np.full(len(column.names), len(axis.values))
            place_of[[corpus.vocabulary[value] for value in axis.values]] = range(len(axis.values))
            places.append(place_of[column.codes])
            sizes.append(len(axis.values) + 1)
            shown.append([*range(axis.size), -1])
        else:
            places.append(np.zeros(np.count_nonzero(inside), np.intp))
            sizes.append(1)
            shown.append([-1])
    words = _tally(places[0], places[1], (sizes[0], sizes[1]), corpus.segments["words"][:-1][inside])
    return _with_totals(words)[np.ix_(*shown)]


def _agreement(hits: Hits, names: list[str]) -> Agreement | None:
    codes = np.column_stack([hits.column(name).codes for name in names])
    aligned = ~np.isin(codes, [hits.corpus.vocabulary[value] for value in (ABSENT, UNALIGNED)]).any(axis=1)
    if not aligned.any():
        return None
    segments = hits.segment[aligned]
    documents = hits.corpus.documents[segments]
    has_enough = np.count_nonzero(np.bincount(documents)) >= _FEWEST_DOCUMENTS
    return Agreement(int(aligned.sum()), *kappa(codes[aligned], documents if has_enough else segments, seed=0))


def _ratio(part: Ints | Floats, whole: Ints | Floats) -> Floats:
    return np.asarray(part / np.where(whole > 0, whole, np.nan), np.float64)
