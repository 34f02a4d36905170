"""Finds the translations that share a source, and pairs their verbs."""

from collections import Counter

import numpy as np

from tempdesk.corpus.hits import Hashes, mixed
from tempdesk.corpus.index import Corpus, Ints
from tempdesk.corpus.query import Filter
from tempdesk.corpus.variables import Level, variable
from tempdesk.errors import TempDeskError

_MOST_TRANSLATIONS = 40  # of one sentence, that are offered for comparison


def comparable(corpus: Corpus) -> Counter[Filter]:
    """The pairs of files, or of a facet's values, that share Chinese, each with the number of texts that they share.

    A stock phrase stands in many files, so a pair must share a fifth of the smaller one's texts.
    """
    found, names = Counter[Filter](), corpus.vocabulary.names
    _, sources = np.unique(corpus.segments["source"][:-1], return_inverse=True)
    for name in ("file", *(facet.name for facet in corpus.facets)):
        keys = np.unique(sources.astype(np.int64) << 32 | corpus.of_segments(name))
        texts, codes = keys >> 32, keys & 0xFFFFFFFF
        sizes = np.bincount(codes)
        pairs = [
            (codes[:-gap] << 32 | codes[gap:])[texts[:-gap] == texts[gap:]] for gap in range(1, _MOST_TRANSLATIONS)
        ]
        distinct, counts = np.unique(np.concatenate(pairs), return_counts=True)
        first, second = distinct >> 32, distinct & 0xFFFFFFFF
        for at in np.flatnonzero((first > 0) & (counts * 5 >= np.minimum(sizes[first], sizes[second]))):
            found[Filter(name, (names[first[at]], names[second[at]]))] = int(counts[at])
    return found


def counterparts_of(corpus: Corpus, sides: Filter) -> Ints:
    """Pairs the verbs at one place of one Chinese text. A text that repeats is paired in order."""
    if (
        variable(sides.variable).level is not Level.SEGMENT
        or not len(set(sides.values)) == len(sides.values) == 2
        or sides.negated
    ):
        raise TempDeskError("name two translations by two values of one column, such as system=A,B or file=a.tmx,b.tmx")
    codes = corpus.of_segments(sides.variable)
    starts = corpus.verbs["start"][:-1]
    homes = corpus.segment_at(starts)
    members, keys = [], []
    for value in sides.values:
        inside = codes == corpus.vocabulary.get(value, -1)
        sources = np.zeros(len(corpus), np.uint64)
        sources[inside] = _told_apart(corpus.segments["source"][:-1][inside])
        own = np.flatnonzero(inside[homes])
        members.append(own)
        keys.append(mixed(sources[homes[own]], starts[own] - corpus.segments["start"][homes[own]]))
    _, first, second = np.intersect1d(keys[0], keys[1], assume_unique=True, return_indices=True)
    counterparts = np.full(len(starts) + 1, -1, np.int32)
    counterparts[members[0][first]] = members[1][second]
    return counterparts


def _told_apart(hashes: Hashes) -> Hashes:
    """Each hash, mixed with how often it came before."""
    order = np.argsort(hashes, kind="stable")
    repeats = np.empty(len(hashes), np.intp)
    repeats[order] = np.arange(len(hashes)) - np.searchsorted(hashes[order], hashes[order])
    return mixed(hashes, repeats)
