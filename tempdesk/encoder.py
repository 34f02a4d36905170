"""The neural encoder that all Chinese tasks share: a pruned BERT over characters, run by onnxruntime."""

import json
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tempdesk.analysis import RelationType
from tempdesk.document import Span
from tempdesk.network import open_network
from tempdesk.paths import MODELS

Floats = NDArray[np.float32]
Integers = NDArray[np.int64]

FOLDER = MODELS / "encoder"
WINDOW = 160  # characters that the encoder reads at once
UNKNOWN_ID, START_ID = 0, 1  # the vocabulary's characters follow, these two noncharacters first:
HIDDEN = "\ufdd0"  # stands for a character that the encoder must not see
SEPARATOR = "\ufdd1"  # ends each segment

# Where a window may end, from best to worst.
_BREAKS = [re.compile(pattern) for pattern in (r"[。！？!?][”’」』\"]*", r"[；;：]", r"[，,、\s]", r"(?s).")]


class Encoding(NamedTuple):
    """A row for each character of a segment. A word's labels stand on each of its characters.

    All but `head` and `vector` are probabilities, with columns in the order of their enum or list.
    """

    pos: Floats
    dependency: Floats
    predicate: Floats  # outside a verb that heads a clause, at its start, or inside it
    event_class: Floats
    tense: Floats
    form: Floats
    role: Floats  # no indicator, then Role; trained on ambiguous words alone
    vector: Floats  # what `Encoder.relate` reads
    head: Integers  # the offset of the word that governs this one, or of this word if it is a root


class Vocabulary:
    def __init__(self, characters: str) -> None:
        self.characters = characters
        self._ids = {c: index for index, c in enumerate(characters, START_ID + 1)}

    def ids(self, text: str) -> list[int]:
        return [START_ID, *(self._ids.get(fold(character), UNKNOWN_ID) for character in text)]


@cache
def fold(character: str) -> str:
    """Evens out what carries no meaning: width, case, the kind of space and the style of quotation marks."""
    if character.isspace():
        return " "
    return {"“": "「", "”": "」", "‘": "『", "’": "』"}.get(character) or (
        character if character in "，！？；：（）…" else unicodedata.normalize("NFKC", character).lower()[0]
    )


def windows(texts: Sequence[str]) -> Iterator[Span]:
    """Covers the joined texts with windows that hold as many whole segments as fit."""
    start = end = 0
    for text in texts:
        if end > start and end + len(text) - start > WINDOW:
            yield Span(start, end)
            start = end
        offset, end = end, end + len(text)
        while end - start > WINDOW:
            cut = start + _last_break(text[start - offset : start - offset + WINDOW])
            yield Span(start, cut)
            start = cut
    if end > start:
        yield Span(start, end)


def _last_break(text: str) -> int:
    return next(ends[-1] for pattern in _BREAKS if (ends := [m.end() for m in pattern.finditer(text, WINDOW // 4)]))


class Encoder:
    def __init__(self, folder: Path = FOLDER) -> None:
        description = json.loads((folder / "encoder.json").read_bytes())
        self.signature: str = description["signature"]
        self._vocabulary = Vocabulary(description["characters"])
        self._tagger = open_network(folder / "tagger.onnx")
        self._relater = open_network(folder / "relater.onnx")
        # Corrections and explanations read a passage again with little or nothing changed.
        self._read = lru_cache(maxsize=64)(self._run)

    def encode(self, texts: Sequence[str]) -> list[Encoding]:
        """Reads consecutive segments in Simplified Chinese, each in the context of its neighbours."""
        if not texts:
            return []
        ended = [text + SEPARATOR for text in texts]
        joined = "".join(ended)
        # One window a run: int8 scales depend on the whole batch, and a result must not depend on its batch-mates.
        read = [(self._read(window.of(joined)), window.start) for window in windows(ended)]
        parts = [(*outputs[:-1], outputs[-1] + offset) for outputs, offset in read]
        *columns, heads = (np.concatenate(column) for column in zip(*parts, strict=True))
        encodings = []
        for start, text in zip(accumulate(map(len, ended), initial=0), texts, strict=False):
            end = start + len(text)
            head = heads[start:end] - start
            own_head = np.where((head >= 0) & (head < end - start), head, np.arange(end - start))
            encodings.append(Encoding._make([*(column[start:end] for column in columns), own_head]))
        return encodings

    def relate(self, encodings: Sequence[Encoding], pairs: Sequence[tuple[Span, Span]]) -> Floats:
        """The probability of each RelationType for each pair of verbs, whose spans count through the joined texts."""
        if not pairs:
            return np.zeros((0, len(RelationType)), dtype=np.float32)
        vectors = np.concatenate([encoding.vector for encoding in encodings])
        starts = np.array([(first.start, second.start) for first, second in pairs], dtype=np.int64)
        probabilities: Floats = self._relater.run(None, {"vectors": vectors, "pairs": starts})[0]
        return probabilities

    @staticmethod
    def seen(folder: Path = FOLDER) -> frozenset[int]:
        """The `examples.fingerprint` of each text whose labels it trained on."""
        return frozenset(np.load(folder / "seen.npy").tolist())

    def _run(self, text: str) -> list[NDArray[Any]]:
        return list(self._tagger.run(None, {"ids": np.array([self._vocabulary.ids(text)], dtype=np.int64)}))
