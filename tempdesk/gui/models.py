"""Training, and the choice of model."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from tempdesk.gui.actions import Actions, Command
from tempdesk.gui.pickers import Pickers
from tempdesk.gui.session import Session
from tempdesk.project import calls

if TYPE_CHECKING:
    from tempdesk.gui.training.dialog import TrainingDialog


class ModelChoice(QObject):
    def __init__(self, window: QWidget, session: Session, actions: Actions, pickers: Pickers) -> None:
        super().__init__(window)
        self.dialog: TrainingDialog | None = None
        self._window, self._session, self._actions, self._pickers = window, session, actions, pickers
        actions.bind(
            {Command.TRAIN: self.train, Command.USE_MODEL: self._ask, Command.USE_BUILT_IN: lambda: self.use(None)}
        )
        session.analyser_changed.connect(self._show_active)
        self._show_active()

    def train(self) -> None:
        from tempdesk.gui.training.dialog import TrainingDialog

        if self.dialog is None:
            job = self._session.job
            self.dialog = TrainingDialog(self._session.model, lambda: list(job.corrected_passages()), self._window)
            self.dialog.model_chosen.connect(self.use)
        self.dialog.show()
        self.dialog.raise_()
        self.dialog.activateWindow()

    def use(self, model: Path | None) -> None:
        self._session.use_model(model)
        self._session.told.emit(
            self.tr("Analysing with {0}. Your decisions stay.").format(
                model.name if model else self.tr("the built-in model")
            )
        )

    def close(self) -> None:
        if self.dialog:
            self.dialog.close()

    def _ask(self) -> None:
        from tempdesk.modelfile import SUFFIX

        if path := self._pickers.file(self.tr("Use a Model File"), self.tr("TempDesk model") + f" (*{SUFFIX})"):
            self._session.ask(partial(calls.verify_model, path), lambda _: self.use(path))

    def _show_active(self) -> None:
        self._actions.enable({Command.USE_BUILT_IN: self._session.model})
        if self.dialog:
            self.dialog.set_active(self._session.model)
