"""Tags and parses sentences with a small network. Tags are the Penn Treebank's, and relations ClearNLP's."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from tempdesk.english.inflection import possible_tags
from tempdesk.english.tokens import PREFIX, plain
from tempdesk.network import open_network
from tempdesk.paths import MODELS

SHAPES = LOWER, TITLE, UPPER, OTHER = range(4)
VERB_TAGS = ("VB", "VBZ", "VBD", "VBN", "VBG")
_BATCH = 8  # sentences; more would waste time on padding
_ROOT_IS_VERB = 4.0  # log-odds added to a finite reading of a full sentence's root, as of "sinks" or "costs"
_DIGITS = str.maketrans("123456789", "000000000")


class Tree(NamedTuple):
    tags: list[str]
    heads: list[int]  # the root's is its own index
    relations: list[str]


class Vocabulary(msgspec.Struct):
    """Names the network's inputs and outputs. Words and suffixes count from 1, and 0 is any other."""

    words: list[str]
    suffixes: list[str]
    tags: list[str]
    relations: list[str]
    version: int = 1


def normal(token: str) -> str:
    word = plain(token).lower().translate(_DIGITS)
    return word.partition("-")[2] if PREFIX.match(word) else word


class Features:
    """What the network sees of a token: its word, its suffix, its capitals, and the verb forms that it could be."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._words = {word: number for number, word in enumerate(vocabulary.words, 1)}
        self._suffixes = {suffix: number for number, suffix in enumerate(vocabulary.suffixes, 1)}
        self.of = lru_cache(maxsize=50_000)(self._of)

    def _of(self, token: str) -> tuple[int, int, int, int]:
        word = normal(token)
        shape = LOWER if token.islower() else TITLE if token.istitle() else UPPER if token.isupper() else OTHER
        forms = sum(1 << bit for bit, tag in enumerate(VERB_TAGS) if tag in possible_tags(word))
        return self._words.get(word, 0), self._suffixes.get(word[-3:], 0), shape, forms


class Parser:
    def __init__(self, folder: Path = MODELS / "english") -> None:
        vocabulary = msgspec.json.decode((folder / "vocabulary.json").read_bytes(), type=Vocabulary)
        self._features = Features(vocabulary)
        self._tags = np.array(vocabulary.tags, dtype=object)
        self._verb_bonus = np.float32(_ROOT_IS_VERB) * np.isin(self._tags, ("VBZ", "VBP", "VBD"))
        self._relations = np.array(vocabulary.relations, dtype=object)
        self._network = open_network(folder / "parser.onnx")

    def parse(self, sentences: Sequence[Sequence[str]]) -> list[Tree]:
        order = sorted(range(len(sentences)), key=lambda index: len(sentences[index]))
        trees: dict[int, Tree] = {}
        for start in range(0, len(order), _BATCH):
            batch = order[start : start + _BATCH]
            trees.update(zip(batch, self._parse_batch([sentences[index] for index in batch]), strict=True))
        return [trees[index] for index in range(len(sentences))]

    def _parse_batch(self, sentences: list[Sequence[str]]) -> list[Tree]:
        lengths = np.array([len(sentence) for sentence in sentences], dtype=np.int32)
        real = np.arange(lengths.max()) < lengths[:, None]
        features = np.zeros((*real.shape, 4), dtype=np.int64)
        features[real] = [self._features.of(token) for sentence in sentences for token in sentence]
        tags, arcs, as_dependent, as_head = self._network.run(None, {"features": features, "lengths": lengths})
        heads = best_trees(arcs, real)
        scores = as_dependent + as_head[np.arange(len(heads))[:, None], heads]
        relations = self._relations[scores.argmax(-1)]
        roots = heads == np.arange(heads.shape[1])
        relations[roots] = "ROOT"
        stops = np.array([sentence[-1] == "." and len(sentence) > 3 for sentence in sentences])
        tags[roots & stops[:, None]] += self._verb_bonus
        rows = zip(self._tags[tags.argmax(-1)].tolist(), heads.tolist(), relations.tolist(), lengths, strict=True)
        return [Tree(tag[:length], head[:length], relation[:length]) for tag, head, relation, length in rows]


def best_trees(arcs: NDArray[np.float32], real: NDArray[np.bool_]) -> NDArray[np.intp]:
    """Each token's head, from log-probabilities [sentence, token, head] with roots on the diagonal.

    Every token takes its likeliest head, under one root; a cycle is then broken where that loses least.
    """
    rows, places = np.arange(len(arcs))[:, None], np.arange(arcs.shape[1])
    roots = np.where(real, arcs[:, places, places], -np.inf).argmax(1)[:, None]
    arcs[:, places, places] = -np.inf
    heads: NDArray[np.intp] = np.where(real & (places != roots), arcs.argmax(2), roots)
    while True:
        tops = heads
        for _ in range(len(places).bit_length()):
            tops = tops[rows, tops]
        adrift = tops != roots
        if not adrift.any():
            return heads
        for row in np.flatnonzero(adrift.any(1)):
            cycles = np.unique(tops[row, adrift[row]])
            gains = np.where(adrift[row], -np.inf, arcs[row, cycles]) - arcs[row, cycles, heads[row, cycles], None]
            token, head = np.unravel_index(gains.argmax(), gains.shape)
            heads[row, cycles[token]] = head
