"""The models to choose from: the built-in one, the papers' own, and those that the user saved."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QListWidget, QWidget

from tempdesk.gui import widgets
from tempdesk.modelset import PAPERS
from tempdesk.study import library


class ModelsView(QWidget):
    """A model is its file's path, or None for the built-in one."""

    use_clicked = Signal(object)
    export_clicked = Signal(object)
    import_clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._paths: list[Path | None] = []
        self.list = widgets.named(QListWidget(), self.tr("Models"))
        self.use = widgets.button(self.tr("Use"), lambda: self.use_clicked.emit(self._selected()))
        self.export = widgets.button(self.tr("Share as a file…"), lambda: self.export_clicked.emit(self._selected()))
        self.add = widgets.button(self.tr("Add from a file…"), self.import_clicked.emit)
        self.list.itemActivated.connect(self.use.click)
        self.list.currentRowChanged.connect(lambda row: self.export.setEnabled(row > 0))
        note = self.tr("Open documents are analysed again with the model that you use. Your decisions are kept.")
        buttons = widgets.row(self.use, self.export, widgets.STRETCH, self.add)
        self.setLayout(widgets.column(widgets.label(note, "muted", wrap=True), self.list, buttons, margins=(12, 10)))

    def refresh(self, active: Path | None, selected: Path | None) -> None:
        self._paths = list(dict.fromkeys([None, PAPERS, *library.saved(), active]))
        self.list.clear()
        in_use = self.tr("{0} (in use)")
        self.list.addItems([(in_use if path == active else "{0}").format(self.name(path)) for path in self._paths])
        self.list.setCurrentRow(self._paths.index(selected))

    def name(self, path: Path | None) -> str:
        if path == PAPERS:
            return self.tr("The papers' own: WSRG, and the CRF with 11 features")
        return path.stem if path else self.tr("Built-in")

    def _selected(self) -> Path | None:
        return self._paths[self.list.currentRow()]
