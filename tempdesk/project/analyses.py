"""Knows which passage each row of a job belongs to, which are analysed, and where their results lie."""

from collections import OrderedDict, deque
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from itertools import groupby
from operator import itemgetter

from msgspec import Struct
from msgspec.structs import replace

from tempdesk.analysis import SegmentAnalysis
from tempdesk.corrections import NO_CORRECTIONS
from tempdesk.passages import LEAD_IN, Passage, split
from tempdesk.project.cache import Cache, Packed, Summary, key_of, unpack_analyses, unpack_summaries
from tempdesk.project.job import Job
from tempdesk.project.notice import Notice, Post

SEGMENTS_IN_MEMORY = 1000
SEGMENTS_A_STEP = 300  # planned between two turns of the event loop


class Unit(Struct, eq=False, gc=False):
    """A passage in its place in the job. There may be 100,000, which the garbage collector need not visit."""

    passage: Passage
    row: int  # of its first own segment
    key: bytes
    taken: bool = False  # by a worker, or by the cache
    retried: bool = False
    failed: bool = False

    @property
    def rows(self) -> range:
        return range(self.row, self.row + len(self.passage.segments) - self.passage.lead_in)


class Analyses:
    """A row keeps its last analysis until a newer one arrives, so `english.text` may lag behind an edit."""

    def __init__(self, job: Job, cache: Cache, post: Post) -> None:
        self.arrived: Notice[Sequence[int]] = Notice()  # rows
        self.wanted: Notice[[]] = Notice()  # there may be new work in `queue`
        self.summaries: list[Summary | None] = []
        self.queue: deque[Unit] = deque()
        self.done = 0  # rows whose analysis is current, or has failed
        self._job, self._cache, self._post = job, cache, post
        self._signature: str | None = None
        self._wanted: list[Unit | None] = []
        self._shown: list[Unit | None] = []
        self._recent: OrderedDict[bytes, list[SegmentAnalysis]] = OrderedDict()
        self._plan: Iterator[Unit] | None = None
        job.reset.connect(self._reset)
        job.reading_changed.connect(self._replan)
        job.changed.connect(self._refresh)
        self._reset()

    def of(self, row: int) -> SegmentAnalysis | None:
        unit = self._shown[row]
        if unit is None:
            return None
        if unit.key not in self._recent:
            blob = self._cache.analyses(unit.key)
            if blob is None:
                self._lose(unit)
                return None
            self._recent[unit.key] = unpack_analyses(blob)
            while sum(map(len, self._recent.values())) > SEGMENTS_IN_MEMORY:
                self._recent.popitem(last=False)
        self._recent.move_to_end(unit.key)
        return self._recent[unit.key][unit.passage.lead_in + row - unit.row]

    def stream(self, rows: Collection[int] | None = None) -> Iterator[tuple[int, SegmentAnalysis]]:
        """The analysed rows as they are now, read from disk one passage at a time. Any thread may iterate."""
        shown = list(enumerate(self._shown)) if rows is None else [(row, self._shown[row]) for row in rows]

        def read() -> Iterator[tuple[int, SegmentAnalysis]]:
            for unit, members in groupby(shown, key=itemgetter(1)):
                if unit and (blob := self._cache.analyses(unit.key)):
                    analyses = unpack_analyses(blob)[unit.passage.lead_in :]
                    yield from ((row, analyses[row - unit.row]) for row, _ in members)

        return read()

    def unit(self, row: int) -> Unit | None:
        return self._wanted[row]

    def passage(self, row: int) -> tuple[Passage, int] | None:
        """The passage that holds a row, and the row's index in its segments."""
        unit = self._wanted[row]
        return (unit.passage, unit.passage.lead_in + row - unit.row) if unit else None

    def is_current(self, row: int) -> bool:
        return self._wanted[row] is not None and self._shown[row] is self._wanted[row]

    def checked(self) -> int:
        """Unlike `done`, it leaves out the rows whose analysis has failed."""
        return sum(map(self.is_current, range(len(self._wanted))))

    def english_seen(self, row: int) -> str:
        """The English that a row's analysis read."""
        unit = self._shown[row]
        return unit.passage.segments[unit.passage.lead_in + row - unit.row].en if unit else ""

    def is_waiting(self, unit: Unit) -> bool:
        return not unit.taken and self._is_wanted(unit)

    def before_edits(self, unit: Unit) -> bytes | None:
        """The packed analyses of this passage with other English, from which a re-check can start."""
        shown = self._shown[unit.row]
        if shown is None or shown.rows != unit.rows or self._signature is None:
            return None
        same_but_for_english = key_of(replace(unit.passage, segments=shown.passage.segments), self._signature)
        return self._cache.analyses(shown.key) if shown.key == same_but_for_english else None

    def use_signature(self, signature: str | None) -> None:
        if signature != self._signature:
            self._signature = signature
            self._replan()

    def store(self, units: Sequence[Unit], results: Sequence[Packed]) -> None:
        self._cache.put([(unit.key, packed) for unit, packed in zip(units, results, strict=True)])
        self._show([(unit, packed.summaries) for unit, packed in zip(units, results, strict=True)])

    def give_up(self, unit: Unit) -> None:
        if self._is_wanted(unit):
            unit.failed = True
            self.done += len(unit.rows)
            self.arrived.emit(unit.rows)

    def _is_wanted(self, unit: Unit) -> bool:
        return unit.row < len(self._wanted) and self._wanted[unit.row] is unit

    def _reset(self) -> None:
        count = len(self._job.segments)
        self.summaries, self._shown = [None] * count, [None] * count
        self._replan()

    def _replan(self) -> None:
        self._wanted, self.done = [None] * len(self._job.segments), 0
        self.queue.clear()
        self._plan = None if self._signature is None else self._units(self._signature)
        if self._plan:
            self._post(partial(self._plan_some, self._plan))

    def _units(self, signature: str) -> Iterator[Unit]:
        row = 0
        for document in self._job.documents:
            for passage in split(*self._job.to_analyse(document)):
                unit = Unit(passage, row, key_of(passage, signature))
                row = unit.rows.stop
                yield unit

    def _plan_some(self, plan: Iterator[Unit]) -> None:
        if plan is not self._plan:
            return
        units: list[Unit] = []
        for unit in plan:
            units.append(unit)
            if unit.rows.stop - units[0].row >= SEGMENTS_A_STEP:
                self._post(partial(self._plan_some, plan))
                break
        else:
            self._plan = None
        self.queue.extend(self._want(units))
        self.wanted.emit()

    def _refresh(self, rows: Collection[int]) -> None:
        """Renews the passages that hold these rows, as their own or as lead-in."""
        if self._plan or self._signature is None or len(rows) > SEGMENTS_A_STEP:
            self._replan()
            return
        units = dict.fromkeys(unit for row in rows for unit in self._wanted[row : row + LEAD_IN + 1] if unit)
        renewed = [(unit, self._as_it_is_now(unit)) for unit in units]
        fresh = [Unit(now, unit.row, key_of(now, self._signature)) for unit, now in renewed if now != unit.passage]
        self.queue.extendleft(reversed(self._want(fresh)))
        self.wanted.emit()

    def _as_it_is_now(self, unit: Unit) -> Passage:
        rows = range(unit.row - unit.passage.lead_in, unit.rows.stop)
        decisions = [self._job.decisions(row) for row in rows]
        corrections, narration = tuple(d.corrections for d in decisions), tuple(d.narration for d in decisions)
        return replace(
            unit.passage,
            segments=tuple(self._job.segments[rows.start : rows.stop]),
            corrections=corrections if any(c != NO_CORRECTIONS for c in corrections) else (),
            narration=narration if any(narration) else (),
        )

    def _want(self, units: Sequence[Unit]) -> list[Unit]:
        """Puts units in their rows, shows those that the cache has, and returns the rest."""
        for unit in units:
            old = self._wanted[unit.row]
            if old and (old.failed or old is self._shown[unit.row]):
                self.done -= len(unit.rows)
            self._wanted[unit.row : unit.rows.stop] = [unit] * len(unit.rows)
        cached = self._cache.summaries([unit.key for unit in units])
        self._show([(unit, cached[unit.key]) for unit in units if unit.key in cached])
        return [unit for unit in units if unit.key not in cached]

    def _show(self, results: Sequence[tuple[Unit, bytes]]) -> None:
        rows: list[int] = []
        for unit, summaries in results:
            if self._is_wanted(unit):
                unit.taken = True
                self._shown[unit.row : unit.rows.stop] = [unit] * len(unit.rows)
                self.summaries[unit.row : unit.rows.stop] = unpack_summaries(summaries)
                rows += unit.rows
        self.done += len(rows)
        if rows:
            self.arrived.emit(rows)

    def _lose(self, unit: Unit) -> None:
        """The cache has dropped a result to make room."""
        for row in unit.rows:
            if self._shown[row] is unit:
                self._shown[row] = self.summaries[row] = None
        if self._is_wanted(unit):
            unit.taken = False
            self.done -= len(unit.rows)
            self.queue.appendleft(unit)
            self._post(self.wanted.emit)
