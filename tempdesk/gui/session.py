"""All that the window's views share: the job, its analyses and findings, the user's place, and the workers."""

from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Qt, Signal, SignalInstance

from tempdesk.analysis import Finding, SegmentAnalysis, Verb, VerbPhrase
from tempdesk.document import Segment, Span
from tempdesk.errors import TempDeskError
from tempdesk.gui.preferences import Preferences
from tempdesk.paths import user_folder
from tempdesk.project import calls
from tempdesk.project.analyses import Analyses
from tempdesk.project.cache import Cache
from tempdesk.project.findings import Findings
from tempdesk.project.job import Change, Job
from tempdesk.project.scheduler import Scheduler
from tempdesk.project.worker import Task
from tempdesk.review import Selection

if TYPE_CHECKING:
    from tempdesk.pipeline import Analyser

Result = TypeVar("Result")
Marked = TypeVar("Marked", bound=Span)


class Focus(NamedTuple):
    """The user's place. It holds offsets, so it outlasts a re-analysis."""

    row: int = 0
    verb: Span | None = None
    english: Span | None = None


class Current(NamedTuple):
    """What is at the user's place. A verb comes with its phrase, and a phrase with its verb and finding."""

    row: int
    segment: Segment
    analysis: SegmentAnalysis | None
    verb: Verb | None
    phrase: VerbPhrase | None
    finding: Finding | None


class Session(QObject):
    reset = Signal()  # rows have come or gone, and old row numbers mean nothing
    changed = Signal(object)  # the rows that have new decisions
    analysed = Signal(object)  # the rows that have new analyses
    findings_changed = Signal()
    selection_changed = Signal()  # the sensitivity, or the checks that are on
    history_changed = Signal()
    focus_changed = Signal()
    current_changed = Signal()  # the focus, or anything in its row
    analyser_changed = Signal()  # the model or the lexicon
    told = Signal(str)  # a passing remark for the status bar
    failed = Signal(object)  # an exception, for the window to show
    _posted = Signal(object)

    def __init__(self, preferences: Preferences, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.preferences, self.focus = preferences, Focus()
        self.job, self._cache = Job(), Cache(user_folder() / "analyses.cache")
        self.analyses = Analyses(self.job, self._cache, self.post)
        self.findings = Findings(self.job, self.analyses, preferences.selection)
        self.scheduler = Scheduler(self.analyses, self._cache, self.post)
        self._threads = ThreadPoolExecutor(max_workers=4)
        self._asked: dict[Hashable, Task] = {}
        self._closed = False
        self._posted.connect(self._run, Qt.ConnectionType.QueuedConnection)
        self.job.reset.connect(self._reset)
        self.job.changed.connect(partial(self._relay, self.changed))
        self.job.history_changed.connect(self.history_changed.emit)
        self.analyses.arrived.connect(partial(self._relay, self.analysed))
        self.findings.changed.connect(self.findings_changed.emit)
        self.scheduler.failed.connect(self.failed.emit)
        self.scheduler.broken.connect(self._analyser_broke)
        self.focus_changed.connect(self.current_changed)
        self.selection_changed.connect(self.current_changed)

    @property
    def model(self) -> Path | None:
        """None for the built-in models."""
        return Path(self.preferences.model) if self.preferences.model else None

    def current(self) -> Current | None:
        """With no verb or phrase chosen, the row's first finding is current, or else its first verb."""
        row, at_verb, at_english = self.focus
        if row >= len(self.job.segments):
            return None
        analysis, phrases, findings = self.analyses.of(row), self.phrases(row), self.findings.of(row)
        verbs = analysis.verbs if analysis else ()
        verb, phrase, finding = _at(verbs, at_verb), _at(phrases, at_english), _at(findings, at_english)
        if not (verb or phrase or finding):
            finding = next(iter(findings), None)
            verb = None if finding else next((each for each in verbs if each.form.tense), next(iter(verbs), None))
        if verb:
            phrase = phrases[verb.phrase] if phrases and verb.phrase is not None else None
        elif phrase := phrase or _at(phrases, finding):
            verb = next((each for each in verbs if each.phrase == phrases.index(phrase)), None)
        return Current(row, self.job.segments[row], analysis, verb, phrase, finding or _at(findings, phrase))

    def phrases(self, row: int) -> Sequence[VerbPhrase]:
        """A row's English verb phrases; none between an edit and its re-check."""
        analysis = self.analyses.of(row)
        is_fresh = analysis and self.analyses.english_seen(row) == self.job.segments[row].en
        return analysis.english.phrases if analysis and is_fresh else ()

    def go_to(self, row: int, verb: Span | None = None, english: Span | None = None) -> None:
        self.focus = Focus(row, verb and verb.span, english and english.span)
        self.focus_changed.emit()

    def step_verb(self, step: int) -> None:
        """Goes round the row's Chinese verbs, and then the English phrases that translate none."""
        current = self.current()
        if current and current.analysis:
            verbs, linked = current.analysis.verbs, {verb.phrase for verb in current.analysis.verbs}
            stops: list[Span] = [*verbs, *(p for i, p in enumerate(self.phrases(current.row)) if i not in linked)]
            if stops:
                here = current.verb or current.phrase
                stop = stops[(stops.index(here) + step) % len(stops) if here in stops else 0]
                self.go_to(current.row, *((stop, None) if isinstance(stop, Verb) else (None, stop)))

    def submit(self, label: str, *changes: Change) -> bool:
        """Makes changes as one step of undo, and says whether they could be stored."""
        try:
            self.job.submit(label, *changes)
        except TempDeskError as error:
            self.failed.emit(error)
            return False
        return True

    def select(self, selection: Selection) -> None:
        self.preferences.selection = selection
        self.findings.select(selection)
        self.selection_changed.emit()

    def ask(
        self, call: Callable[["Analyser"], Result], done: Callable[[Result], object], topic: Hashable = None
    ) -> None:
        """Runs `call` on a worker's analyser, ahead of the background analysis.

        `call` crosses to that process, so it is a methodcaller, or a (partial of a) function of a module without Qt.
        A newer call on the same topic takes the older one's place: stale answers never arrive.
        """

        def answered(result: Result) -> None:
            if topic is None or self._asked.get(topic) is task:
                done(result)

        task = Task(call, answered, self.failed.emit)
        if topic is not None:
            self.withdraw(topic)
            self._asked[topic] = task
        self.scheduler.ask(task)

    def withdraw(self, topic: Hashable) -> None:
        if task := self._asked.pop(topic, None):
            self.scheduler.withdraw(task)

    def in_thread(
        self,
        work: Callable[[], Result],
        done: Callable[[Result], object],
        failed: Callable[[BaseException], object] | None = None,
    ) -> None:
        """Runs `work` off the event loop, and hands its outcome back on it."""

        def deliver(future: Future[Result]) -> None:
            if error := future.exception():
                (failed or self.failed.emit)(error)
            else:
                done(future.result())

        if not self._closed:
            self._threads.submit(work).add_done_callback(lambda future: self.post(partial(deliver, future)))

    def post(self, function: Callable[[], object]) -> None:
        """Has the event loop run a function. Any thread may call this."""
        if not self._closed:
            self._posted.emit(function)

    def prefer(self, rows: Sequence[int]) -> None:
        self.post(partial(self.scheduler.prefer, rows))

    def use_model(self, model: Path | None) -> None:
        self.preferences.model = str(model or "")
        self.preferences.save()
        self.reanalyse()

    def reanalyse(self) -> None:
        """Starts the workers anew, so that they read the model and the user's lexicon as they are now."""
        self.scheduler.start(partial(calls.load_analyser, self.model), self.preferences.model)
        self.analyser_changed.emit()

    def close(self) -> None:
        self._closed = True
        self.scheduler.stop()
        self._threads.shutdown(wait=False)  # a save under way still ends before the process does
        self._cache.close()

    def _run(self, function: Callable[[], object]) -> None:
        try:
            if not self._closed:
                function()
        except TempDeskError as error:
            self.failed.emit(error)

    def _reset(self) -> None:
        self.focus = Focus(min(self.focus.row, max(len(self.job.segments) - 1, 0)))
        self.reset.emit()
        self.focus_changed.emit()

    def _relay(self, signal: SignalInstance, rows: Collection[int]) -> None:
        signal.emit(rows)
        if self.focus.row in rows:
            self.current_changed.emit()

    def _analyser_broke(self, error: Exception) -> None:
        if self.model and isinstance(error, TempDeskError):
            self.use_model(None)
            error = TempDeskError(self.tr("{0}. The built-in model is in use instead.").format(error))
        self.failed.emit(error)


def _at(spans: Iterable[Marked], place: Span | None) -> Marked | None:
    """The span at a place: the very one if it is there, else the shortest, since phrases nest in questions."""
    overlapping = (span for span in spans if place and span.overlaps(place))
    return min(overlapping, key=lambda span: (span.span != (place and place.span), span.end - span.start), default=None)
