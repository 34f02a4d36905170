"""Sorts hits by their context or a variable, and draws seeded samples."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from tempdesk.corpus.hits import Hashes, Hits, mixed
from tempdesk.corpus.index import Ints
from tempdesk.corpus.variables import variable

POSITION, LEFT, RIGHT = "position", "left", "right"  # with any variable's name, the orders
_CONTEXT = 4  # characters that a sort looks at: their ranks fill 64 bits


def sort(hits: Hits, order: str) -> Hits:
    """The left context is read outwards from the keyword. Equal hits stay in order."""
    if order == POSITION:
        return hits
    keys: Ints
    if order in (LEFT, RIGHT):
        keys = _context(hits, hits.start - 1, -1) if order == LEFT else _context(hits, hits.end, 1)
    else:
        keys = _value_ranks(hits, order)
    return hits[np.argsort(keys, kind="stable")]


def sample(hits: Hits, size: int, seed: int) -> Hits:
    """Each hit draws its lot from the seed and its own place, so a sample outlasts changes elsewhere in the corpus,
    and a larger one begins with the smaller."""
    segments = hits.corpus.segments
    lots = mixed(mixed(segments["source"][hits.segment], segments["identity"][hits.segment]), seed % (1 << 63))
    _, drawn = np.unique(mixed(lots, hits.start - segments["start"][hits.segment]), return_index=True)
    return hits[drawn[:size]]


@cache
def _ranks() -> NDArray[np.uint16]:
    """Punctuation and Latin letters, then the 3,755 common characters by pinyin, as GB 2312 has them, then the rest."""
    common = bytes(byte for row in range(0xB0, 0xD8) for cell in range(0xA1, 0xFF) for byte in (row, cell))
    ordered = "\n，。、；：？！“”‘’「」（）《》…—" + "".join(map(chr, range(32, 127))) + common[:7510].decode("gb2312")
    keys = np.arange(1 << 16)
    keys[[*map(ord, ordered)]] = range(-len(ordered), 0)
    return keys.argsort().argsort().astype(np.uint16)


def _context(hits: Hits, positions: Ints, step: int) -> Hashes:
    keys, within = np.zeros(len(hits), np.uint64), np.ones(len(hits), np.bool_)
    for distance in range(_CONTEXT):
        ranks = _ranks()[hits.corpus.characters.take(positions + step * distance, mode="wrap").astype(np.uint16)]
        within &= ranks > 0
        keys = keys << np.uint64(16) | ranks * within
    return keys


def _value_ranks(hits: Hits, name: str) -> Ints:
    asked, (codes, names), collation = variable(name), hits.column(name), _ranks()
    closed = {value: rank for rank, value in enumerate(asked.values)}

    def key(code: int) -> tuple[bool, int, list[int]]:
        value = names[code]
        return asked.lacks(value), closed.get(value, 0), [collation.item(ord(c) & 0xFFFF) for c in value.casefold()]

    present = sorted(np.flatnonzero(np.bincount(codes)).tolist(), key=key)
    ranks = np.zeros(len(names), np.min_scalar_type(len(present)))
    ranks[present] = range(len(present))
    return ranks[codes]
