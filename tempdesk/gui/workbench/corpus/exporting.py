"""Saves the analysis and the panels' tables, off the event loop."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from tempdesk.corpus.entries import Entry
from tempdesk.corpus.export import Format, require_target, write
from tempdesk.corpus.export.job import Export
from tempdesk.corpus.sheets import Cell, Sheet, write_sheets
from tempdesk.errors import InputError
from tempdesk.formats.source import split_name
from tempdesk.gui import labels

if TYPE_CHECKING:
    from tempdesk.gui.window import MainWindow


class Exporting(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window, self._session = window, window.session
        self._waiting: list[tuple[Format, Path]] = []  # for the analysis to finish
        self._session.analysed.connect(self._start)
        self._session.reset.connect(self._give_up)

    def offer_analysis(self, format: Format) -> None:
        name = self.tr("{0} analysis").format(split_name(Path(self._session.job.documents[0].original.name))[0])
        name = (name if format.suffix else name.replace(".", " ")) + format.suffix
        kinds = f"{format.name} (*{format.suffix})" if format.suffix else self.tr("A new folder") + " (*)"
        if path := self._window.save_path(self.tr("Export the Analysis"), name, kinds):
            self.analysis(format, path)

    def analysis(self, format: Format, path: Path) -> None:
        """Of all open documents, with the user's English and corrections."""
        self._require_target(path)
        self._waiting.append((format, path))
        self._start()
        if self._waiting:
            self._session.told.emit(self.tr("{0} will be saved when the analysis is finished").format(path.name))

    def offer_table(self, name: str, sheets: Sequence[Sheet], about: Mapping[str, Cell]) -> None:
        kinds = "Excel (*.xlsx);;CSV (*.csv);;JSON Lines (*.jsonl)"
        if path := self._window.save_path(self.tr("Save as a Table"), f"{name}.xlsx", kinds):
            self._window.commands.run(lambda: self.table(path, sheets, about))

    def table(self, path: Path, sheets: Sequence[Sheet], about: Mapping[str, Cell]) -> None:
        self._require_target(path)
        self._run(partial(write_sheets, path, sheets, about), path)

    def _require_target(self, path: Path) -> None:
        require_target(path, (file for each in self._session.job.documents for file in each.original.paths))

    def _start(self) -> None:
        session = self._session
        while self._waiting and session.analyses.done >= len(session.job.segments):
            format, path = self._waiting.pop(0)
            session.ask(attrgetter("signature"), partial(self._write, self._snapshot(path), format, path))

    def _write(self, entries: Iterator[Entry], format: Format, path: Path, model: str) -> None:
        self._run(partial(write, Export(entries, model, self._session.findings.selection), format, path), path)

    def _snapshot(self, path: Path) -> Iterator[Entry]:
        job, analysed = self._session.job, self._session.analyses.stream()
        files = [document.name for document in job.documents for _ in document.rows]
        segments = list(job.segments)
        cause = self.tr("was not saved, since segments without an analysis would be missing: {0}")

        def entries() -> Iterator[Entry]:
            missing = len(segments)
            for row, analysis in analysed:
                missing -= 1
                yield Entry(row, files[row], segments[row], analysis)
            if missing:
                raise InputError(path, cause.format(labels.number(missing)))

        return entries()

    def _run(self, work: Callable[[], object], path: Path) -> None:
        told = self._session.told
        told.emit(self.tr("Saving {0}…").format(path.name))
        self._session.in_thread(work, lambda _: told.emit(self.tr("Saved {0}").format(path.name)))

    def _give_up(self) -> None:
        waiting, self._waiting = self._waiting, []
        for _, path in waiting:
            self._session.failed.emit(InputError(path, self.tr("was not saved, since the open documents changed")))
