"""Keeps an index of the open documents, following their analysis."""

from collections.abc import Collection, Iterator
from heapq import nsmallest
from itertools import groupby
from operator import attrgetter
from time import perf_counter

from PySide6.QtCore import QObject, QTimer, Signal

from tempdesk.corpus.blocks import SEGMENTS_A_BLOCK, Block, Vocabulary, block_of
from tempdesk.corpus.entries import Entry
from tempdesk.corpus.index import Corpus
from tempdesk.gui.session import Session

BLOCKS_A_READING = 16
SLICE = 0.005  # seconds of indexing between two turns of the event loop
PAUSE_MS = 1000  # between two results while the corpus grows; a large one, which costs more to join, waits longer


class LiveCorpus(QObject):
    """It holds current analyses alone, so all that it counts comes from one model."""

    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._index_some)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._publish)
        session.reset.connect(self._reset)
        session.analyser_changed.connect(self._reset)
        session.analysed.connect(self._renew)
        self._reset()

    @property
    def is_complete(self) -> bool:
        return self._is_final and not self._stale and self._is_analysed

    @property
    def _is_analysed(self) -> bool:
        return bool(self.model) and self._session.analyses.done >= len(self._session.job.segments)

    def _reset(self) -> None:
        self._vocabulary = Vocabulary()
        self._blocks: dict[int, Block] = {}
        self._stale = set(range(0, len(self._session.job.segments), SEGMENTS_A_BLOCK))  # by first row
        self._building: Iterator[bool] = iter(())
        self.model = ""  # its signature, once a worker has told it
        self._publish()
        self._timer.start()
        self._session.ask(attrgetter("signature"), self._know_model, topic=self)

    def _know_model(self, signature: str) -> None:
        self.model = signature
        self._timer.start()

    def _renew(self, rows: Collection[int]) -> None:
        self._stale |= {row - row % SEGMENTS_A_BLOCK for row in rows}
        self._building = iter(())  # it may be about to read what these replace
        self._timer.start()

    def _index_some(self) -> None:
        deadline = perf_counter() + SLICE
        while self._stale and perf_counter() < deadline:
            if not next(self._building, False):
                self._building = self._build(nsmallest(BLOCKS_A_READING, self._stale))
        if not self._stale:
            self._timer.stop()
        if not self._stale and (self._is_analysed or not self.corpus):
            self._publish()
        elif not self._pause.isActive():
            self._pause.start(max(PAUSE_MS, len(self._blocks) * 8))

    def _build(self, firsts: list[int]) -> Iterator[bool]:
        """Pauses after each block. They share one reading, since a passage may lie across two of them."""
        job, analyses = self._session.job, self._session.analyses
        rows = (row for first in firsts for row in range(first, min(first + SEGMENTS_A_BLOCK, len(job.segments))))
        segments = {row: job.segments[row] for row in rows if analyses.is_current(row)}
        runs = groupby(analyses.stream(segments), key=lambda item: item[0] - item[0] % SEGMENTS_A_BLOCK)
        for first, run in runs:
            entries = [Entry(row, job.document_at(row).name, segments[row], analysis) for row, analysis in run]
            self._blocks[first] = block_of(entries, self._vocabulary)
            firsts.remove(first)
            self._stale.discard(first)
            yield True
        for first in firsts:
            self._blocks.pop(first, None)
            self._stale.discard(first)

    def _publish(self) -> None:
        self.corpus = Corpus([self._blocks[first] for first in sorted(self._blocks)], self._vocabulary)
        self._pause.stop()
        self._is_final = not self._stale and self._is_analysed
        self.changed.emit()
