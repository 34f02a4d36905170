"""The first stage, which needs no tense or relation model, and so also serves to train them."""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

from tempdesk.analysis import Chinese
from tempdesk.chinese.lexicon import Lexicon
from tempdesk.chinese.reader import ChineseReader
from tempdesk.chinese.script import simplify
from tempdesk.encoder import Encoder, Encoding
from tempdesk.passages import Passage

THREADS = min(os.cpu_count() or 1, 3)  # more would only wait for the Python that follows them


class ChineseStage:
    def __init__(self, lexicon: Lexicon) -> None:
        self.encoder = Encoder()
        self._reader = ChineseReader(lexicon)

    def read(self, passage: Passage) -> tuple[list[Chinese], list[Encoding]]:
        _, texts, encodings = self._encode(passage)
        return self._reader.read(passage, texts, encodings), encodings

    def read_all(self, passages: Iterable[Passage]) -> Iterator[tuple[Passage, list[Chinese], list[Encoding]]]:
        """Like `read` on each, while threads encode the next few: the encoder runs without the GIL."""
        with ThreadPoolExecutor(THREADS) as pool:
            jobs = (pool.submit(self._encode, passage) for passage in passages)
            ahead = deque(islice(jobs, 2 * THREADS))
            while ahead:
                passage, texts, encodings = ahead.popleft().result()
                ahead.extend(islice(jobs, 1))
                yield passage, self._reader.read(passage, texts, encodings), encodings

    def _encode(self, passage: Passage) -> tuple[Passage, list[str], list[Encoding]]:
        texts = [simplify(segment.zh) for segment in passage.segments]
        return passage, texts, self.encoder.encode(texts)
