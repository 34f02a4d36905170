"""Opening, reloading and closing documents. Files are read off the event loop."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from tempdesk import formats
from tempdesk.errors import InputError, TempDeskError
from tempdesk.formats.source import GZIP
from tempdesk.gui import labels, widgets
from tempdesk.gui.actions import Actions, Command, Menu
from tempdesk.gui.notices import Notices
from tempdesk.gui.pickers import Pickers
from tempdesk.gui.preferences import Recent
from tempdesk.gui.session import Session
from tempdesk.gui.watcher import Watcher
from tempdesk.gui.welcome import describe
from tempdesk.project import calls, sources, store
from tempdesk.project.job import OpenDocument
from tempdesk.project.opening import Opener, unpack
from tempdesk.project.sources import Loaded, Source

Outcomes = Sequence[tuple[Source, Loaded | InputError]]
Place = Callable[[Sequence[Loaded]], Sequence[InputError]]  # puts loaded documents in the job; gives those refused
MOST_NAMED = 3  # failures or reasons in one notice


class Documents(QObject):
    replacing = Signal()  # rows are about to come or go
    opened = Signal()  # a new job
    edits_wanted = Signal()  # the user asks to see the edited segments

    def __init__(self, window: QWidget, session: Session, actions: Actions, notices: Notices, pickers: Pickers) -> None:
        super().__init__(window)
        self.opener = Opener(session.job)
        self.loading = 0  # the number of the request that is being read; 0 for none
        self._requests = 0
        self._window, self._session, self._actions, self._notices = window, session, actions, notices
        self._pickers, self._job = pickers, session.job
        Watcher(session).changed.connect(self._offer_reload)
        actions.bind(
            {
                Command.OPEN: lambda: self.open(pickers.files(self.tr("Open"), self._kinds())),
                Command.ADD: lambda: self.open(pickers.files(self.tr("Add to This Job"), self._kinds()), add=True),
                Command.OPEN_FOLDER: self._open_folder,
                Command.OPEN_PAIR: self._open_pair,
                Command.OPEN_SAMPLE: self._open_sample,
                Command.PASTE: lambda: self.offer_paste(QApplication.clipboard().text()),
                Command.RELOAD: lambda: self.reload([document.loaded.source for document in self._job.documents]),
                Command.OPEN_VERSION: self._open_version,
                Command.REOPEN: lambda: self._choose_options(self._current().loaded.source, self._renew),
                Command.CLOSE_DOCUMENT: lambda: self.close([self._current()]),
                Command.CLOSE: lambda: self.close(self._job.documents),
            }
        )
        actions.menus[Menu.RECENT].aboutToShow.connect(self._list_recent)
        session.reset.connect(self._enable)
        self._enable()

    def open(self, paths: Sequence[Path], add: bool = False) -> None:
        """Files, folders, or one saved project."""
        if any(path.suffix.lower() == store.SUFFIX for path in paths):
            if len(paths) > 1 or add:
                raise TempDeskError(self.tr("A saved project is a whole job. Open it on its own."))
            self._open_project(paths[0].resolve())
        elif paths:
            self._session.in_thread(partial(formats.find_files, paths), partial(self._open_found, paths, add))

    def open_sources(self, wanted: Sequence[Source], add: bool = False) -> None:
        self._load(self.opener.remembered(wanted), self._renew if add else self._replace)

    def open_recent(self, recent: Recent) -> None:
        files = [[Path(file) for file in document] for document in recent.documents]
        if files[0][0].suffix.lower() == store.SUFFIX:
            self.open(files[0])
        else:
            self.open_sources([Source.of(*document) for document in files])

    def offer_paste(self, text: str) -> None:
        from tempdesk.gui.dialogs.paste import PasteDialog

        dialog = PasteDialog(text, self._window)
        dialog.accepted.connect(lambda: self._actions.run(lambda: self.paste(*dialog.texts())))
        dialog.open()

    def paste(self, text: str, translation: str = "") -> None:
        self.open_sources([sources.pasted(text, translation, self.tr("Pasted text"))])

    def reload(self, changed: Sequence[Source]) -> None:
        self._load(changed, self._renew)

    def close(self, documents: Sequence[OpenDocument]) -> None:
        self.note_place()
        self.loading = 0
        self._notices.dismiss("opened", "changed", "aligned", "superseded", "saved")
        self.opener.close(documents)

    def note_place(self) -> None:
        if recent := self._recent():
            self._session.preferences.last_rows[recent.documents[0][0]] = self._session.focus.row

    def _open_found(self, paths: Sequence[Path], add: bool, files: Sequence[Path]) -> None:
        if not files:
            raise InputError(paths[0], self.tr("this folder holds no file that TempDesk reads"))
        self.open_sources([Source.of(file) for file in files], add)

    def _open_sample(self) -> None:
        sample = sources.sample()
        self._session.preferences.last_rows.setdefault(sample.path, 1)  # past the headline, to the first slip
        self.open_sources([sample])

    def _open_folder(self) -> None:
        if folder := self._pickers.folder(self.tr("Open a Folder")):
            self.open([folder])

    def _open_pair(self) -> None:
        kinds = self.tr("Text and Word files (*.txt *.docx *.zh *.en);;All files (*)")
        chinese = self._pickers.file(self.tr("Open the Chinese"), kinds)
        if chinese and (english := self._pickers.file(self.tr("Open Its Translation"), kinds)):
            self.open_sources([Source.of(chinese, english)])

    def _open_version(self) -> None:
        old = self._current()
        if path := self._pickers.file(self.tr("Open a New Version of {0}").format(old.original.name), self._kinds()):
            files = old.original.paths
            self._load([Source.of(files[0], path) if len(files) > 1 else Source.of(path)], partial(self._succeed, old))

    def _open_project(self, path: Path) -> None:
        def place(loads: Sequence[Loaded]) -> None:
            self.replacing.emit()
            self.note_place()
            self.opener.open_project(path, loads)
            self.loading = 0
            self._notices.dismiss("opened", "changed", "superseded")
            self._begin()

        self._session.in_thread(lambda: list(map(sources.load, unpack(path))), place)

    def _load(self, wanted: Sequence[Source], place: Place) -> None:
        self.loading = self._requests = self._requests + 1
        self._session.told.emit(self.tr("Reading {0}…").format(Path(wanted[0].path).name))
        self._session.in_thread(partial(sources.load_all, wanted), partial(self._loaded, self.loading, place))

    def _loaded(self, request: int, place: Place, outcomes: Outcomes) -> None:
        if request != self.loading:
            return
        for index, (source, outcome) in enumerate(outcomes):
            if isinstance(outcome, formats.Unaligned):
                self._session.told.emit(self.tr("Aligning the sentences…"))
                done = partial(self._aligned, request, place, outcomes, index)
                self._session.ask(partial(calls.load_aligned, source), done)
                return
        self.loading = 0
        self._session.told.emit("")
        self._notices.dismiss("error", "opened", "changed", "superseded")
        loads = [outcome for _, outcome in outcomes if isinstance(outcome, Loaded)]
        failures = [(source, outcome) for source, outcome in outcomes if isinstance(outcome, InputError)]
        if len(outcomes) == 1 and isinstance(outcomes[0][1], formats.Ambiguous):
            self._choose_options(outcomes[0][0], place)
            return
        self.replacing.emit()
        refusals = place(loads) if loads else ()
        if len(refusals) < len(loads):
            self._report_reading(loads)
            self._report_superseded()
        if failures or refusals:
            self._report_failures(failures, refusals, self._renew if loads else place)

    def _aligned(self, request: int, place: Place, outcomes: Outcomes, index: int, loaded: Loaded) -> None:
        self._loaded(request, place, [*outcomes[:index], (loaded.source, loaded), *outcomes[index + 1 :]])
        text = self.tr(
            "{0} does not pair with its translation line by line, so it was aligned by sentence. "
            "Mend any slips with Merge ({1}) and Split ({2})."
        )
        keys = map(self._actions.keys, (Command.MERGE, Command.SPLIT))
        self._notices.say("aligned", text.format(loaded.document.name, *keys))

    def _replace(self, loads: Sequence[Loaded]) -> Sequence[InputError]:
        self.note_place()
        refusals = self.opener.open(loads)
        if len(refusals) < len(loads):
            self._begin()
        return refusals

    def _renew(self, loads: Sequence[Loaded]) -> Sequence[InputError]:
        refusals = self.opener.open(loads, add=True)
        self._remember()
        return refusals

    def _succeed(self, old: OpenDocument, loads: Sequence[Loaded]) -> Sequence[InputError]:
        self.opener.open_version(old, loads[0])
        self._remember()
        return ()

    def _remember(self) -> None:
        if recent := self._recent():
            self._session.preferences.remember(recent)

    def _begin(self) -> None:
        preferences, recent = self._session.preferences, self._recent()
        assert recent
        preferences.remember(recent)
        self._notices.dismiss("aligned", "saved")
        self._session.scheduler.pause(False)
        self.opened.emit()
        self._session.go_to(min(preferences.last_rows.get(recent.documents[0][0], 0), len(self._job.segments) - 1))

    def _report_reading(self, loads: Sequence[Loaded]) -> None:
        read = self.tr("Read {0}.").format(labels.segments(sum(len(each.document.segments) for each in loads)))
        skipped = [each for loaded in loads for each in loaded.document.skipped]
        hint = self.tr("{0} goes to the next finding; {1} lists the keys.")
        keys = map(self._actions.keys, (Command.NEXT, Command.SHORTCUTS))
        self._session.told.emit(f"{read} {hint.format(*keys)}" if self._job.has_english else read)
        if skipped:
            firsts = {each.reason: each.place for each in reversed(skipped)}
            counts = Counter(each.reason for each in skipped).most_common(MOST_NAMED)
            reasons = "; ".join(self.tr("{0} × {1} (first at {2})").format(n, why, firsts[why]) for why, n in counts)
            self._notices.say("opened", f"{read} " + self.tr("Skipped {0}: {1}.").format(len(skipped), reasons))

    def _report_superseded(self) -> None:
        if count := sum(
            bool(each.superseded) and each.english is None and not each.confirmed for each in self._job.decided.values()
        ):
            text = self.tr("The file has new English in {0} that you had edited. It stands; the inspector keeps yours.")
            choices = {self.tr("Show Edited Segments"): self.edits_wanted.emit}
            self._notices.say("superseded", text.format(labels.segments(count)), choices)

    def _report_failures(
        self, failures: Sequence[tuple[Source, InputError]], refusals: Sequence[InputError], place: Place
    ) -> None:
        errors = [*refusals, *(error for _, error in failures)]
        lines = [str(error) for error in errors[:MOST_NAMED]]
        choices: dict[str, Callable[[], object]] = {}
        if len(errors) > MOST_NAMED:
            lines.append(self.tr("{0} more files could not be opened.").format(len(errors) - MOST_NAMED))
            everything = "\n".join(map(str, errors))
            choices[self.tr("Copy the List")] = lambda: QApplication.clipboard().setText(everything)
        if failures and Path(failures[0][0].path).is_file():
            choices[self.tr("Import Options…")] = partial(self._choose_options, failures[0][0], place)
        self._notices.say("error", "\n".join(lines), choices, error=True)

    def _choose_options(self, source: Source, place: Place) -> None:
        from tempdesk.gui.dialogs.importing import ImportDialog

        dialog = ImportDialog(self._session, source, self._window)
        dialog.accepted.connect(lambda: self._load([dialog.source], place))
        dialog.open()

    def _offer_reload(self, changed: Sequence[Source]) -> None:
        names = ", ".join(Path(source.path).name for source in changed[:MOST_NAMED])
        text = self.tr("{0} has changed on disk. Your decisions will follow their segments into the new version.")
        self._notices.say(
            "changed", text.format(names), {self.tr("Reload and Re-check"): partial(self.reload, changed)}
        )

    def _current(self) -> OpenDocument:
        return self._job.document_at(self._session.focus.row)

    def _recent(self) -> Recent | None:
        if project := self.opener.project_file:
            return Recent(((str(project),),))
        files = tuple(tuple(map(str, document.loaded.source.files)) for document in self._job.documents)
        return Recent(files) if files else None

    def _list_recent(self) -> None:
        menu = self._actions.menus[Menu.RECENT]
        menu.clear()
        for recent in self._session.preferences.recent:
            action = menu.addAction("\t".join(map(widgets.literal, describe(recent))))
            self._actions.connect_to(action, partial(self.open_recent, recent))
        if menu.isEmpty():
            menu.addAction(self.tr("Nothing yet")).setEnabled(False)

    def _kinds(self) -> str:
        kinds = [(format.name, format.suffixes) for format in formats.FORMATS]
        kinds.append((self.tr("TempDesk project"), (store.SUFFIX,)))
        kinds.insert(0, (self.tr("All that TempDesk reads"), (*(s for _, suffixes in kinds for s in suffixes), GZIP)))
        return ";;".join([*(f"{name} (*{' *'.join(suffixes)})" for name, suffixes in kinds), self.tr("All files (*)")])

    def _enable(self) -> None:
        own_files = self._job.documents and not self.opener.project_file
        self._actions.enable(
            dict.fromkeys((Command.ADD, Command.RELOAD, Command.OPEN_VERSION, Command.REOPEN), own_files)
        )
        self._actions.enable(
            {Command.CLOSE: self._job.documents, Command.CLOSE_DOCUMENT: own_files and len(self._job.documents) > 1}
        )
