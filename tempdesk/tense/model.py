"""A trained tense tagger, as data."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum, auto
from functools import cached_property
from itertools import groupby

import msgspec
import numpy as np
import pycrfsuite
from numpy.typing import NDArray

from tempdesk.analysis import Chinese, Tense
from tempdesk.document import Record
from tempdesk.tense.context import Site, sites
from tempdesk.tense.features import DEFAULT_FEATURES, FEATURES, Item, item

Probabilities = NDArray[np.float64]  # a row for each verb, a column for each Tense


class Sequencing(StrEnum):
    """How far a chain of verbs runs."""

    SENTENCE = auto()
    PARAGRAPH = auto()


class TenseSettings(msgspec.Struct, frozen=True):
    features: tuple[str, ...] = DEFAULT_FEATURES
    sequencing: Sequencing = Sequencing.PARAGRAPH
    l1: float = 0.0
    l2: float = 30.0

    def __post_init__(self) -> None:
        if unknown := set(self.features) - FEATURES.keys():
            raise ValueError(f"unknown features: {', '.join(sorted(unknown))}")

    def chains(self, verbs: Iterable[Site]) -> list[list[Item]]:
        by_sentence = self.sequencing is Sequencing.SENTENCE
        groups = groupby(verbs, key=lambda site: by_sentence and site.sentence)
        return [[item(site, self.features) for site in group] for _, group in groups]


class Chain(Record, frozen=True):
    items: list[Item]
    tenses: list[Tense]


class TenseModel(msgspec.Struct, frozen=True, dict=True):
    settings: TenseSettings
    weights: bytes  # crfsuite's file; its tagger reads these very bytes for as long as it lives
    temperature: float = 1.0
    seen: frozenset[int] = frozenset()  # fingerprints of the segments that it trained on
    rehearsal: bytes = b""  # its training chains, packed: crfsuite cannot resume, so training on top repeats them

    def to_bytes(self) -> bytes:
        return msgspec.msgpack.encode(self, order="deterministic")

    @staticmethod
    def from_bytes(data: bytes) -> "TenseModel":
        return msgspec.msgpack.decode(data, type=TenseModel)

    def predict(self, passage: Sequence[Chinese], narration: Sequence[Tense | None] = ()) -> Probabilities:
        """Calibrated probabilities for the passage's events, in order."""
        return tempered(self.marginals(self.settings.chains(sites(passage, narration))), self.temperature)

    def marginals(self, chains: Iterable[Sequence[Mapping[str, float]]]) -> Probabilities:
        tagger, rows = self._tagger, []
        known = tagger.labels()
        labels = [tense.value if tense in known else None for tense in Tense]
        for chain in chains:
            tagger.set(chain)
            rows += [[tagger.marginal(label, at) if label else 0.0 for label in labels] for at in range(len(chain))]
        return np.array(rows).reshape(-1, len(Tense))

    @cached_property
    def _tagger(self) -> pycrfsuite.Tagger:
        tagger = pycrfsuite.Tagger()
        tagger.open_inmemory(self.weights)
        return tagger


def tempered(probabilities: Probabilities, temperature: float) -> Probabilities:
    powers: Probabilities = (probabilities + 1e-9) ** (1 / temperature)
    powers /= powers.sum(axis=1, keepdims=True)
    return powers
