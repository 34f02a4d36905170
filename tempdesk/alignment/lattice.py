"""The best path of links through two lists of sentences.

A link is scored by its shape, its lengths, its paragraph breaks, and how well the words of each side predict those of
the other. Long texts are first aligned in blocks, and only a band around that path is searched, as in Vecalign.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]

# Chinese and English sentences in a link, and the log of how likely that is.
SHAPES = {
    (1, 1): 0.0,
    (1, 2): -1.0,
    (1, 3): -2.0,
    (1, 4): -3.0,
    (1, 5): -4.0,
    (1, 6): -5.0,
    (2, 1): -3.0,
    (3, 1): -5.5,
    (4, 1): -8.0,
    (2, 2): -6.0,
    (2, 3): -7.0,
    (3, 2): -9.0,
}
OMISSION, EACH_OMITTED = -4.5, -0.8  # for a run of sentences without a counterpart, and for each of them
WORD_WEIGHT = 0.4
PREDICTED = 0.6  # the share of words that the other side is expected to predict
FAINT = 0.0005  # a strength per word that counts as none
LENGTH_WEIGHT = 2.5
LENGTH_VARIANCE = 0.05, 3.0  # of the log of the ratio: a constant, and a part that falls with the length
USUAL_RATIO = 2.0, 4.5  # English characters to a Chinese one
PARAGRAPH = 2.0  # for ending a paragraph on both sides, and against running over the end of one
BLOCK = 6  # sentences, or smaller blocks
MARGIN = 4  # blocks on either side of the coarse path
SMALL = 80  # sentences that need no band


class Dictionary(NamedTuple):
    """A row for each word of one side: its likeliest translations, and their strengths."""

    translations: Indices
    strengths: Floats


class Sentence(NamedTuple):
    words: list[int]
    length: int
    ends_paragraph: bool


class _Band(NamedTuple):
    """For each boundary of one text, the first and the last boundary of the other that it may meet."""

    first: Indices
    last: Indices

    def transposed(self) -> "_Band":
        others = np.arange(self.last[-1] + 1)
        return _Band(np.searchsorted(self.last, others), np.searchsorted(self.first, others, side="right") - 1)


def _running(values: Sequence[float]) -> Floats:
    return np.concatenate(([0.0], np.cumsum(values)))


class _Prediction:
    """How much likelier the other side's words are, given a run of sentences, than given the whole text."""

    def __init__(
        self, given: Sequence[Sentence], other: Sequence[Sentence], dictionary: Dictionary, band: _Band, most: int
    ) -> None:
        words = np.array([word for sentence in other for word in sentence.words], dtype=np.intp)
        starts = _running([len(sentence.words) for sentence in other]).astype(np.intp)
        predicted = [self._translations(sentence, dictionary) for sentence in given]
        sizes = _running([len(sentence.words) + 1 for sentence in given])
        strengths = np.zeros(words.max(initial=0) + 1)
        for translations, amounts in predicted:
            strengths[translations] += amounts
        usual = strengths[words] / sizes[-1] + FAINT
        strengths[:] = 0
        firsts = np.maximum(band.first - max(map(max, SHAPES)), 0)
        offsets = _running(list(band.last - firsts + 1)).astype(np.intp)
        self._origins = offsets[:-1] - firsts
        self._sums = np.zeros((most + 1, offsets[-1]), dtype=np.float32)
        for end in range(1, len(given) + 1):
            bounds = starts[firsts[end] : band.last[end] + 1]
            near, run = slice(bounds[0], bounds[-1]), predicted[max(end - most, 0) : end][::-1]
            rates = np.empty((len(run), bounds[-1] - bounds[0]))
            for size, (translations, amounts) in enumerate(run):
                strengths[translations] += amounts
                rates[size] = strengths[words[near]] / (sizes[end] - sizes[end - size - 1])
            for translations, _ in run:
                strengths[translations] = 0
            gains = np.log(1 - PREDICTED + PREDICTED * (rates + FAINT) / usual[near])
            sums = np.concatenate((np.zeros((len(run), 1)), gains.cumsum(axis=1)), axis=1)
            self._sums[1 : len(run) + 1, offsets[end] : offsets[end + 1]] = sums[:, bounds - bounds[0]]

    @staticmethod
    def _translations(sentence: Sentence, dictionary: Dictionary) -> tuple[Indices, Floats]:
        words, strengths = dictionary.translations[sentence.words], dictionary.strengths[sentence.words]
        translations, places = np.unique(words.ravel(), return_inverse=True)
        return translations, np.bincount(places, strengths.ravel()).astype(np.float64)

    def gain(self, size: Indices, end: Indices | int, first: Indices | int, last: Indices | int) -> Floats:
        """Of the other side's sentences from `first` to `last`, given `size` sentences that end at `end`."""
        origin = self._origins[end]
        return np.asarray(self._sums[size, origin + last] - self._sums[size, origin + first], dtype=np.float64)


class _Lattice:
    def __init__(
        self, zh: Sequence[Sentence], en: Sequence[Sentence], dictionaries: tuple[Dictionary, Dictionary], band: _Band
    ) -> None:
        self._band = band
        self._zh_sizes, self._en_sizes = np.array(list(SHAPES)).T[:, :, None]
        self._priors = np.array(list(SHAPES.values()))[:, None]
        self._forward = _Prediction(zh, en, dictionaries[0], band, self._zh_sizes.max())
        self._backward = _Prediction(en, zh, dictionaries[1], band.transposed(), self._en_sizes.max())
        self._zh_lengths, self._en_lengths = (_running([s.length for s in side]) for side in (zh, en))
        self._zh_lengths *= np.clip(self._en_lengths[-1] / self._zh_lengths[-1], *USUAL_RATIO)
        self._zh_breaks, self._en_breaks = (_running([s.ends_paragraph for s in side]) for side in (zh, en))
        # Breaks say little where only one side has them, as when one file has a sentence a line.
        breaks = self._zh_breaks[-1], self._en_breaks[-1]
        self._paragraph = PARAGRAPH * min(breaks) / max(*breaks, 1)

    def _scores(self, i: int, j: Indices, from_i: Indices, from_j: Indices) -> Floats:
        """Of each shape of link that ends at Chinese boundary `i` and at each English boundary `j`."""
        words = self._forward.gain(self._zh_sizes, i, from_j, j) + self._backward.gain(self._en_sizes, j, from_i, i)
        zh, en = self._zh_lengths[i] - self._zh_lengths[from_i] + 5, self._en_lengths[j] - self._en_lengths[from_j] + 5
        surprise = np.log(en / zh) ** 2 / (LENGTH_VARIANCE[0] + 2 * LENGTH_VARIANCE[1] / (zh + en))
        zh_inside, en_inside = self._zh_breaks[i - 1], self._en_breaks[np.maximum(j - 1, 0)]
        crossed = zh_inside - self._zh_breaks[from_i] + en_inside - self._en_breaks[from_j]
        both_end = (self._zh_breaks[i] - zh_inside) * (self._en_breaks[j] - en_inside)
        fit = WORD_WEIGHT * words - LENGTH_WEIGHT * np.log1p(surprise / 4) + self._paragraph * (both_end - crossed)
        return np.asarray(self._priors + fit)

    def best_path(self) -> list[tuple[int, int]]:
        first, last = self._band
        offsets = _running(list(last - first + 1)).astype(np.intp)
        origins = offsets[:-1] - first
        totals, came_from = np.full(offsets[-1], -np.inf), np.zeros((offsets[-1], 2), dtype=np.int32)
        # For each English boundary, the best place so far at which a run of untranslated Chinese could have begun.
        gap_totals, gap_starts = np.full(last[-1] + 1, -np.inf), np.zeros(last[-1] + 1, dtype=np.intp)
        for i in range(len(first)):
            j = np.arange(first[i], last[i] + 1)
            cells = np.arange(len(j))
            from_i, from_j = np.maximum(i - self._zh_sizes, 0), np.maximum(j - self._en_sizes, 0)
            fits = (self._zh_sizes <= i) & (self._en_sizes <= j) & (first[from_i] <= from_j) & (from_j <= last[from_i])
            earlier = np.where(fits, totals[np.where(fits, origins[from_i] + from_j, 0)], -np.inf)
            candidates = earlier + self._scores(i, j, from_i, from_j)
            shape = candidates.argmax(axis=0)
            linked = candidates.max(axis=0) if i else np.where(j, -np.inf, 0.0)  # every path starts at (0, 0)
            sources = np.column_stack((from_i[shape, 0], from_j[shape, cells]))

            without_english = gap_totals[j] + OMISSION + EACH_OMITTED * i
            sources = np.where((without_english > linked)[:, None], np.column_stack((gap_starts[j], j)), sources)
            best = np.maximum(linked, without_english)

            # The running maximum finds, for each boundary, the best start of a run of English without Chinese.
            level = best - EACH_OMITTED * j
            start = np.maximum.accumulate(np.where(level >= np.maximum.accumulate(level), cells, 0))
            without_chinese = level[start] + OMISSION + EACH_OMITTED * j
            sources = np.where(
                (without_chinese > best)[:, None], np.column_stack((np.full_like(j, i), j[start])), sources
            )
            best = np.maximum(best, without_chinese)

            totals[origins[i] + j], came_from[origins[i] + j] = best, sources
            opens = best - EACH_OMITTED * i > gap_totals[j]
            gap_totals[j[opens]], gap_starts[j[opens]] = best[opens] - EACH_OMITTED * i, i
        return self._trace(came_from, origins)

    def _trace(self, came_from: NDArray[np.int32], origins: Indices) -> list[tuple[int, int]]:
        """Each sentence of an omission gets a link of its own."""
        path = [(len(origins) - 1, int(self._band.last[-1]))]
        while path[-1] != (0, 0):
            i, j = path[-1]
            from_i, from_j = came_from[origins[i] + j].tolist()
            if from_i == i:
                path += [(i, step) for step in reversed(range(from_j, j))]
            elif from_j == j:
                path += [(step, j) for step in reversed(range(from_i, i))]
            else:
                path.append((from_i, from_j))
        return path[::-1]


def _blocks(sentences: Sequence[Sentence], count: int) -> tuple[list[Sentence], Indices]:
    """About `count` runs of even length, and the boundaries between them."""
    lengths = _running([sentence.length for sentence in sentences])
    bounds = np.unique(np.searchsorted(lengths, np.linspace(0, lengths[-1], count + 1)))
    runs = (sentences[start:end] for start, end in pairwise(bounds))
    return [Sentence([w for s in run for w in s.words], sum(s.length for s in run), False) for run in runs], bounds


def _band(zh: Sequence[Sentence], en: Sequence[Sentence], dictionaries: tuple[Dictionary, Dictionary]) -> _Band:
    if min(len(zh), len(en)) <= SMALL:
        return _Band(np.zeros(len(zh) + 1, dtype=np.intp), np.full(len(zh) + 1, len(en)))
    zh_length, en_length = (sum(sentence.length for sentence in side) for side in (zh, en))
    count, ratio = len(zh) // BLOCK, en_length / zh_length
    zh_blocks, zh_bounds = _blocks(zh, count)
    en_blocks, en_bounds = _blocks(en, max(round(count * ratio / np.clip(ratio, *USUAL_RATIO)), 1))
    zh_path, en_path = np.array(best_path(zh_blocks, en_blocks, dictionaries)).T
    boundaries = np.arange(len(zh) + 1)
    before = np.searchsorted(zh_bounds[zh_path], boundaries) - MARGIN
    after = np.searchsorted(zh_bounds[zh_path], boundaries, side="right") - 1 + MARGIN
    return _Band(*(en_bounds[en_path[np.clip(steps, 0, len(en_path) - 1)]] for steps in (before, after)))


def best_path(
    zh: Sequence[Sentence], en: Sequence[Sentence], dictionaries: tuple[Dictionary, Dictionary]
) -> list[tuple[int, int]]:
    """The boundaries between the links, from (0, 0) to the numbers of sentences. Neither side may be empty."""
    return _Lattice(zh, en, dictionaries, _band(zh, en, dictionaries)).best_path()
