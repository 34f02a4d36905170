"""Where the examples come from, how many there are, and which rows are bad."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QFileDialog, QListWidget, QPlainTextEdit, QWidget

from tempdesk.errors import TempDeskError
from tempdesk.gui import labels, widgets
from tempdesk.passages import Passage
from tempdesk.study.requests import Sources, Task
from tempdesk.study.sources import Survey, survey


class DataPanel(QWidget):
    surveyed = Signal(int)  # the number of bad rows

    def __init__(self, task: Callable[[], Task], corrected: Callable[[], Sequence[Passage]]) -> None:
        super().__init__()
        self._task, self._corrected = task, corrected
        self._paths: list[Path] = []
        self._reader = ThreadPoolExecutor(1)
        self._pending: Future[Survey] | None = None
        self._timer = QTimer(self, interval=30)
        self._timer.timeout.connect(self._show_survey)

        self.built_in = QCheckBox(self.tr("Built-in examples (model-labelled)"))
        self.corrections = QCheckBox(self.tr("My corrections in the window"))
        for box in (self.built_in, self.corrections):
            box.setChecked(True)
            box.toggled.connect(self.refresh)
        self.files = widgets.named(QListWidget(), self.tr("Files of examples"))
        self.files.setMaximumHeight(58)
        self.files.hide()
        self._remove = widgets.button(self.tr("Remove file"), self._remove_file, "link")
        self._remove.hide()
        self.summary = widgets.label(kind="muted", wrap=True)
        self.bad_rows = widgets.named(QPlainTextEdit(readOnly=True), self.tr("Bad rows"))  # the dialog places it
        add = widgets.button(self.tr("Add files…"), lambda: self.add_files(choose_label_files(self)), "link")
        add.setToolTip(
            widgets.tip(
                self.tr("JSON Lines, CSV or XLSX."),
                self.tr("Columns for relations: text, first, second, relation."),
                self.tr("Columns for tense: text, verb, tense."),
            )
        )
        buttons = widgets.row(add, self._remove, widgets.STRETCH)
        self.setLayout(widgets.column(self.built_in, self.corrections, self.files, buttons, self.summary, spacing=3))

    def sources(self) -> Sources:
        corrected = tuple(self._corrected()) if self.corrections.isChecked() else ()
        return Sources(self.built_in.isChecked(), tuple(self._paths), corrected)

    def add_files(self, paths: Iterable[Path]) -> None:
        self._list(list(dict.fromkeys([*self._paths, *paths])))

    def refresh(self) -> None:
        """Reads the data anew, in a thread."""
        if self._pending:
            self._pending.cancel()
        self._pending = self._reader.submit(survey, self._task(), self.sources())
        self._timer.start()

    def _remove_file(self) -> None:
        self._list([path for row, path in enumerate(self._paths) if row != self.files.currentRow()])

    def _list(self, paths: list[Path]) -> None:
        self._paths = paths
        self.files.clear()
        self.files.addItems([path.name for path in paths])
        self.files.setCurrentRow(len(paths) - 1)
        for widget in (self.files, self._remove):
            widget.setVisible(bool(paths))
        self.refresh()

    def _show_survey(self) -> None:
        if not self._pending or not self._pending.done():
            return
        self._timer.stop()
        try:
            labelled, corrected, bad_rows = self._pending.result()
        except TempDeskError as error:
            text, bad_rows = str(error), []
        else:
            pairs, verbs = self.tr("Pairs: {0}. Corrections: {1}."), self.tr("Verbs: {0}. Corrections: {1}.")
            text = (pairs if self._task() is Task.RELATIONS else verbs).format(
                *map(labels.number, (labelled, corrected))
            )
            if bad_rows:
                text += " " + self.tr("Bad rows, left out: {0}.").format(labels.number(len(bad_rows)))
        self.summary.setText(text)
        self.bad_rows.setPlainText("\n".join(f"{Path(row.file).name}: {row.place}: {row.cause}" for row in bad_rows))
        self.surveyed.emit(len(bad_rows))


def choose_label_files(parent: QWidget) -> list[Path]:
    title = labels.translate("DataPanel", "Choose files of labels")
    kinds = labels.translate("DataPanel", "Labelled examples") + " (*.jsonl *.gz *.csv *.tsv *.xlsx)"
    return list(map(Path, QFileDialog.getOpenFileNames(parent, title, "", kinds)[0]))
