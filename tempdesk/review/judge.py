"""A small network that guesses which tense a translator would have written, given the one that stands there.

It learns from human translations whose tenses were corrupted in the ways that machine translation slips.
"""

import io
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from tempdesk.paths import MODELS
from tempdesk.review.times import Time

PATH = MODELS / "review" / "judge.npz"
FORMAT = 1
VERDICTS = tuple(time for time in Time if time is not Time.COMMAND)


class Judge(NamedTuple):
    features: dict[str, int]  # row 0 of `embeddings` is every phrase's
    embeddings: NDArray[np.float32]
    output: NDArray[np.float32]
    bias: NDArray[np.float32]

    @classmethod
    def load(cls, path: Path = PATH) -> Self:
        with np.load(io.BytesIO(path.read_bytes())) as file:
            names = file["features"].tobytes().decode().split("\n")
            weights = (file[name].astype(np.float32) for name in cls._fields[1:])
            return cls({name: row for row, name in enumerate(names, 1)}, *weights)

    def save(self, path: Path) -> None:
        names = np.frombuffer("\n".join(self.features).encode(), np.uint8)
        embeddings = self.embeddings.astype(np.float16)
        np.savez_compressed(
            path, format=FORMAT, features=names, embeddings=embeddings, output=self.output, bias=self.bias
        )

    def verdicts(self, described: Sequence[Sequence[str]]) -> list[dict[Time, float]]:
        """For each phrase's features, the probability of each tense being the right one."""
        if not described:
            return []
        rows = [[0, *filter(None, map(self.features.get, features))] for features in described]
        starts = list(accumulate(map(len, rows[:-1]), initial=0))
        hidden = np.add.reduceat(self.embeddings[[row for own in rows for row in own]], starts)
        scores = np.maximum(hidden, 0) @ self.output + self.bias
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return [dict(zip(VERDICTS, shares, strict=True)) for shares in (odds / odds.sum(1, keepdims=True)).tolist()]
