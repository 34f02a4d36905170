"""Saving the translation, a report or the project. Files are written off the event loop."""

from collections.abc import Sequence
from functools import partial
from itertools import count
from pathlib import Path

from PySide6.QtCore import QObject, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from tempdesk.errors import TempDeskError
from tempdesk.files import is_same_file
from tempdesk.formats import Saved
from tempdesk.formats.source import split_name
from tempdesk.gui import labels
from tempdesk.gui.actions import Actions, Command
from tempdesk.gui.dialogs.base import confirm
from tempdesk.gui.documents import Documents
from tempdesk.gui.notices import Notices
from tempdesk.gui.pickers import Pickers
from tempdesk.gui.session import Session
from tempdesk.paths import user_folder
from tempdesk.project import saving, store
from tempdesk.project.job import OpenDocument
from tempdesk.project.sources import Source
from tempdesk.review import caveat


class Saving(QObject):
    def __init__(
        self,
        window: QWidget,
        session: Session,
        actions: Actions,
        notices: Notices,
        pickers: Pickers,
        documents: Documents,
    ) -> None:
        super().__init__(window)
        self._window, self._session, self._actions, self._notices = window, session, actions, notices
        self._pickers, self._documents, self._job = pickers, documents, session.job
        actions[Command.WRITE_NOTES].setChecked(session.preferences.write_notes)
        actions.bind(
            {
                Command.EXPORT: self._ask_export,
                Command.OVERWRITE: self._ask_overwrite,
                Command.WRITE_NOTES: self._toggle_notes,
                Command.REPORT: self._ask_report,
                Command.SAVE_PROJECT: self._ask_project,
            }
        )
        session.reset.connect(self._enable)
        session.changed.connect(lambda: notices.dismiss("saved"))  # it would no longer be true
        self._enable()

    def export(self, targets: dict[OpenDocument, Path]) -> None:
        """A target that is its document's own file overwrites it. One that fails does not hold up the others."""
        notes, overwritten = self._session.preferences.write_notes, [d for d, out in targets.items() if _is_own(d, out)]
        writes = {d: saving.export(self._job, d, out, notes, d in overwritten) for d, out in targets.items()}

        def write_all() -> dict[OpenDocument, Saved | TempDeskError]:
            outcomes: dict[OpenDocument, Saved | TempDeskError] = {}
            for document, write in writes.items():
                try:
                    outcomes[document] = write()
                except TempDeskError as error:
                    outcomes[document] = error
            return outcomes

        self._session.in_thread(write_all, partial(self._exported, targets, overwritten))

    def report(self, out: Path) -> None:
        from tempdesk.project.report import report_rows
        from tempdesk.reports import write_report

        done, total = self._session.analyses.checked(), len(self._job.segments)
        warning = str(caveat(self._session.findings.selection.sensitivity))
        if done < total:
            warning += f" The analysis is incomplete. Segments not checked: {total - done:,}."
        self._refuse_open_file(out)
        write = partial(
            write_report, report_rows(self._job, self._session.findings), out, caveat=warning, segments=done
        )
        self._session.in_thread(write, lambda _: self._announce([out]))

    def save_project(self, out: Path) -> None:
        self._refuse_open_file(out)
        self._session.in_thread(saving.save_project(self._job, out), lambda _: self._announce([out]))

    def _ask_export(self) -> None:
        documents = self._job.documents
        if len(documents) == 1:
            stem, suffix = split_name(_english_file(documents[0]))
            name = self._beside_file(self._reviewed(stem) + suffix)
            kind = f"{documents[0].original.format} (*{suffix})"
            if out := self._pickers.save(self.tr("Save Translation As"), name, kind):
                self.export({documents[0]: out})
        elif folder := self._pickers.folder(self.tr("Save the Translations in")):
            targets = dict(zip(documents, self._paths_in(folder), strict=True))
            taken = sum(out.exists() for out in targets.values())
            question = self.tr("This folder already has {0} of these files. Replace them?").format(taken)
            if not taken or confirm(self._window, question, self.tr("Replace")):
                self.export(targets)

    def _paths_in(self, folder: Path) -> list[Path]:
        """Each file's own name, numbered where an earlier one has it. Beside the originals, they are marked."""
        files = [_english_file(document) for document in self._job.documents]
        is_beside = any(is_same_file(folder, file.parent) for file in files)
        taken = {file.name.casefold() for file in files if is_same_file(folder, file.parent)}
        paths = []
        for stem, suffix in map(split_name, files):
            first = self._reviewed(stem) if is_beside else stem
            names = (first + (f" ({number})" if number > 1 else "") + suffix for number in count(1))
            name = next(name for name in names if name.casefold() not in taken)
            taken.add(name.casefold())
            paths.append(folder / name)
        return paths

    def _reviewed(self, stem: str) -> str:
        return self.tr("{0} (reviewed)").format(stem)

    def _ask_overwrite(self) -> None:
        targets = {document: _english_file(document) for document in self._job.documents if document.entries}
        names = "\n".join(str(path) for path in list(targets.values())[:8])
        question = self.tr("Write your edits into the original? Undo will not reach back past this.")
        if not targets:
            self._session.told.emit(self.tr("There is nothing to write yet."))
        elif confirm(self._window, f"{question}\n\n{names}", self.tr("Overwrite")):
            self.export(targets)

    def _ask_report(self) -> None:
        name = self._beside_file(self.tr("{0} report").format(self._stem()) + ".xlsx")
        if out := self._pickers.save(
            self.tr("Save Report"), name, self.tr("Excel workbook (*.xlsx);;Web page (*.html)")
        ):
            self.report(out)

    def _ask_project(self) -> None:
        kind = self.tr("TempDesk project") + f" (*{store.SUFFIX})"
        if out := self._pickers.save(
            self.tr("Save Project as One File"), self._beside_file(self._stem() + store.SUFFIX), kind
        ):
            self.save_project(out)

    def _exported(
        self,
        targets: dict[OpenDocument, Path],
        overwritten: Sequence[OpenDocument],
        outcomes: dict[OpenDocument, Saved | TempDeskError],
    ) -> None:
        saved = {document: outcome for document, outcome in outcomes.items() if isinstance(outcome, Saved)}
        errors = [str(outcome) for outcome in outcomes.values() if isinstance(outcome, TempDeskError)]
        if saved:
            unwritten = sum(len(each.unwritten_notes) for each in saved.values())
            note = self.tr("The format cannot hold the status or comment of {0}.").format(labels.segments(unwritten))
            self._announce([targets[document] for document in saved], note if unwritten else "")
        if errors:
            self._notices.say("unsaved", "\n".join(errors[:3]), error=True)
        else:
            self._notices.dismiss("unsaved")
        renewed = [
            Source(d.loaded.source.path, saved[d].options)
            for d in overwritten
            if d in saved and d in self._job.documents
        ]
        if renewed:
            self._documents.reload(renewed)

    def _announce(self, files: Sequence[Path], note: str = "") -> None:
        saved = (
            self.tr("Saved {0}.").format(files[0])
            if len(files) == 1
            else self.tr("Saved {0} files.").format(len(files))
        )
        show = partial(QDesktopServices.openUrl, QUrl.fromLocalFile(files[0].parent))
        self._notices.say("saved", f"{saved} {note}".strip(), {self.tr("Show the Folder"): show})

    def _refuse_open_file(self, out: Path) -> None:
        if any(is_same_file(out, file) for document in self._job.documents for file in document.original.paths):
            raise TempDeskError(self.tr("{0} is a document of this job. Choose another name.").format(out.name))

    def _stem(self) -> str:
        return split_name(Path(self._job.documents[0].original.name))[0]

    def _beside_file(self, name: str) -> Path:
        """The sample, pasted text and a project's files lie in the user's folder, which is no place to save to."""
        folder = (self._documents.opener.project_file or _english_file(self._job.documents[0])).parent
        return Path(name) if folder.is_relative_to(user_folder().resolve()) else folder / name

    def _toggle_notes(self) -> None:
        self._session.preferences.write_notes = self._actions[Command.WRITE_NOTES].isChecked()

    def _enable(self) -> None:
        english, is_project = self._job.has_english, self._documents.opener.project_file
        self._actions.enable(dict.fromkeys((Command.EXPORT, Command.REPORT, Command.WRITE_NOTES), english))
        self._actions.enable({Command.OVERWRITE: english and not is_project, Command.SAVE_PROJECT: self._job.documents})


def _english_file(document: OpenDocument) -> Path:
    return document.original.paths[-1]


def _is_own(document: OpenDocument, out: Path) -> bool:
    return is_same_file(out, _english_file(document))
