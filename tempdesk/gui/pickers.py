"""Asks for files and folders, starting where the user last was."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from tempdesk.formats.source import split_name
from tempdesk.gui.preferences import Preferences


class Pickers:
    def __init__(self, parent: QWidget, preferences: Preferences) -> None:
        self._parent, self._preferences = parent, preferences

    def files(self, title: str, kinds: str) -> list[Path]:
        names, _ = QFileDialog.getOpenFileNames(self._parent, title, str(self._folder()), kinds)
        return [path for name in names if (path := self._noted(name))]

    def file(self, title: str, kinds: str) -> Path | None:
        return self._noted(QFileDialog.getOpenFileName(self._parent, title, str(self._folder()), kinds)[0])

    def folder(self, title: str) -> Path | None:
        return self._noted(QFileDialog.getExistingDirectory(self._parent, title, str(self._folder())))

    def save(self, title: str, name: str | Path, kinds: str) -> Path | None:
        """A name typed without a suffix gets that of the kind chosen."""
        dialog = QFileDialog(self._parent, title, str(self._folder() / name), kinds)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(split_name(Path(name))[1])
        dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(kind.rpartition("*")[2].rstrip(")")))
        chosen = self._noted(dialog.selectedFiles()[0]) if dialog.exec() else None
        dialog.deleteLater()
        return chosen

    def _folder(self) -> Path:
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        return Path(self._preferences.folder or documents)

    def _noted(self, name: str) -> Path | None:
        if not name:
            return None
        self._preferences.folder = str(Path(name).parent)
        return Path(name)
