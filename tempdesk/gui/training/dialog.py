"""The training dialog. It is not modal, and its work runs in another process."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QShowEvent
from PySide6.QtWidgets import QDialog, QFileDialog, QProgressBar, QScrollArea, QStackedWidget, QTabWidget, QWidget

from tempdesk import modelfile
from tempdesk.errors import TempDeskError
from tempdesk.gui import widgets
from tempdesk.gui.notices import log_fault
from tempdesk.gui.training.data import choose_label_files
from tempdesk.gui.training.experiments import ExperimentsView
from tempdesk.gui.training.job import Job
from tempdesk.gui.training.models import ModelsView
from tempdesk.gui.training.plots import AnnealingPlots
from tempdesk.gui.training.result import ResultView
from tempdesk.gui.training.setup import SetupPanel
from tempdesk.modelset import Models
from tempdesk.passages import Passage
from tempdesk.study import library, tables
from tempdesk.study.comparison import Outcome
from tempdesk.study.requests import Agreement, Progress, Request, Stage, Training

_BAR_STEPS = 1000


class TrainingDialog(QDialog):
    model_chosen = Signal(object)  # the path of a verified model file, or None for the built-in model

    def __init__(
        self, active: Path | None, corrected: Callable[[], Sequence[Passage]], parent: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Train a model"))
        self._parts: Mapping[str, bytes] = {}
        self.job = Job(self)
        self.setup = SetupPanel(corrected)
        self.plots, self.outcome = AnnealingPlots(), ResultView()
        self.experiments, self.models = ExperimentsView(), ModelsView()
        self.status = widgets.label(wrap=True)
        self.bar = widgets.named(QProgressBar(maximum=_BAR_STEPS, textVisible=False), self.tr("Progress"))
        self.train = widgets.button(self.tr("Train"), lambda: self._start(self.setup.training), "primary")
        self.pause = widgets.button(self.tr("Pause"), self._pause)
        self.pause.setCheckable(True)
        self.cancel = widgets.button(self.tr("Cancel"), self._cancel)
        self._lay_out()
        self._connect()
        self._show_running(False)
        self.set_active(active)

    def set_active(self, active: Path | None) -> None:
        self._active = active
        self.models.refresh(active, active)

    def showEvent(self, event: QShowEvent) -> None:
        self.setup.data.refresh()
        super().showEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._cancel()
        super().closeEvent(event)

    def reject(self) -> None:
        self._cancel()
        super().reject()

    def _lay_out(self) -> None:
        self._hint = widgets.label(self.tr("Choose the data and the settings, then press Train."), "muted", wrap=True)
        self._hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._watching = QStackedWidget()
        for page in (self._hint, self.plots):
            self._watching.addWidget(page)
        self.tabs = QTabWidget()
        self.tabs.addTab(self._watching, self.tr("Progress"))
        self.tabs.setTabEnabled(self.tabs.addTab(self.outcome, self.tr("Result")), False)
        self.tabs.addTab(self.experiments, self.tr("Experiments"))
        self.tabs.addTab(self.models, self.tr("Models"))
        self.tabs.setTabVisible(self.tabs.addTab(self.setup.data.bad_rows, self.tr("Bad rows")), False)
        side = QScrollArea(widgetResizable=True)
        side.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        side.setWidget(self.setup)
        side.setFixedWidth(max(340, self.setup.minimumSizeHint().width() + 14))
        self.bar.setFixedSize(180, 6)
        close = widgets.button(self.tr("Close"), self.close)
        footer = widgets.row(self.status, self.bar, self.pause, self.cancel, self.train, close, margins=(12, 8))
        footer.setStretch(0, 1)
        self.setLayout(
            widgets.column(widgets.row(side, self.tabs, spacing=0), widgets.frame(kind="rule"), footer, spacing=0)
        )
        self.resize(1240, 660)

    def _connect(self) -> None:
        self.job.running_changed.connect(self._show_running)
        self.job.progressed.connect(self._show_progress)
        self.job.finished.connect(self._show_result)
        self.job.failed.connect(self._show_failure)
        bad_rows = self.tabs.indexOf(self.setup.data.bad_rows)
        self.setup.data.surveyed.connect(lambda count: self.tabs.setTabVisible(bad_rows, count > 0))
        self.outcome.use_clicked.connect(lambda: self._save(use=True))
        self.outcome.save_clicked.connect(lambda: self._save(use=False))
        self.outcome.export_clicked.connect(lambda: self._export(self.outcome.name.text(), lambda: self._parts))
        self.models.use_clicked.connect(self._use)
        self.models.export_clicked.connect(lambda path: self._export(path.stem, lambda: modelfile.read(path)))
        self.models.import_clicked.connect(self._import)
        self.experiments.run_clicked.connect(lambda: self._start(self.setup.experiments))
        self.experiments.agreement_clicked.connect(self._measure_agreement)
        self.experiments.save_clicked.connect(self._save_tables)

    def _start(self, request_for: Callable[[Path | None], Request]) -> None:
        with self._reporting():
            self.job.start(request := request_for(self._active))
            self.setup.data.refresh()
            self.plots.reset()
            self._watching.setCurrentWidget(self._hint)
            self._show_progress([Progress(Stage.READING)])
            if isinstance(request, Training):
                self.tabs.setCurrentWidget(self._watching)

    def _measure_agreement(self) -> None:
        if files := choose_label_files(self):
            self._start(lambda _: Agreement(tuple(files), self.setup.seed.value()))

    def _pause(self) -> None:
        self.job.pause(self.pause.isChecked())
        self.pause.setText(self.tr("Resume") if self.pause.isChecked() else self.tr("Pause"))

    def _cancel(self) -> None:
        if self.job.running:
            self._say(self.tr("Cancelled. The active model is unchanged."))
        self.job.stop()

    def _show_running(self, running: bool) -> None:
        for widget in (self.setup, self.train, self.experiments.run, self.experiments.agreement):
            widget.setEnabled(not running)
        for control in (self.bar, self.pause, self.cancel):
            control.setVisible(running)
        self.pause.setChecked(False)
        self.pause.setText(self.tr("Pause"))
        if not running:
            self._hint.setText(self.tr("Choose the data and the settings, then press Train."))

    def _show_progress(self, progress: Sequence[Progress]) -> None:
        stage, done, _ = progress[-1]
        text = {
            Stage.READING: self.tr("Reading the examples…"),
            Stage.ANALYSING: self.tr("Analysing the Chinese…"),
            Stage.ANNEALING: self.tr("Annealing the weights…"),
            Stage.TRAINING: self.tr("Training the CRF…"),
            Stage.COMPARING: self.tr("Comparing…"),
        }[stage]
        self._say(text)
        self._hint.setText(f"{text} {done:.0%}")
        self.bar.setValue(round(done * _BAR_STEPS))
        if steps := [each.step for each in progress if each.step]:
            self.plots.add(steps)
            self._watching.setCurrentWidget(self.plots)

    def _show_result(self, result: Outcome | list[tables.Table]) -> None:
        self._say("")
        if isinstance(result, Outcome):
            self._parts = result.parts
            self.outcome.show_outcome(result)
            self.tabs.setTabEnabled(self.tabs.indexOf(self.outcome), True)
            self.tabs.setCurrentWidget(self.outcome)
        else:
            self.experiments.show_tables(result)
            self.tabs.setCurrentWidget(self.experiments)

    def _show_failure(self, error: Exception) -> None:
        if isinstance(error, TempDeskError):
            self._say(str(error), "fault")
        else:
            log_fault(error)
            self._say(self.tr("The run failed unexpectedly; the log has the details. Nothing was changed."), "fault")

    def _save(self, use: bool) -> None:
        with self._reporting():
            path = library.save(self.outcome.name.text(), self._parts)
            self.models.refresh(self._active, path)
            self._say(self.tr("Saved as “{0}”.").format(path.stem), "good")
            if use:
                self._use(path)

    def _use(self, path: Path | None) -> None:
        with self._reporting():
            Models.load(path)
            self.set_active(path)
            self.model_chosen.emit(path)
            self._say(self.tr("Now in use: {0}").format(self.models.name(path)), "good")

    def _export(self, name: str, parts: Callable[[], Mapping[str, bytes]]) -> None:
        title, suggested = self.tr("Share the model"), name + modelfile.SUFFIX
        if chosen := QFileDialog.getSaveFileName(self, title, suggested, self._model_filter())[0]:
            with self._reporting():
                modelfile.write(Path(chosen), parts())
                self._say(self.tr("Saved as “{0}”.").format(chosen), "good")

    def _import(self) -> None:
        if chosen := QFileDialog.getOpenFileName(self, self.tr("Add a model"), "", self._model_filter())[0]:
            with self._reporting():
                self.models.refresh(self._active, library.add(Path(chosen)))
                self._say("")

    def _save_tables(self) -> None:
        if chosen := QFileDialog.getExistingDirectory(self, self.tr("Choose a folder for the results")):
            with self._reporting():
                tables.save(self.experiments.tables, Path(chosen))
                self._say(self.tr("Saved in “{0}”.").format(chosen), "good")

    def _model_filter(self) -> str:
        return self.tr("TempDesk models") + f" (*{modelfile.SUFFIX})"

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except TempDeskError as error:
            self._show_failure(error)

    def _say(self, text: str, kind: str = "") -> None:
        self.status.setText(text)
        if kind != self.status.property("kind"):
            self.status.setProperty("kind", kind)
            self.status.style().polish(self.status)
