"""Everything that a user chooses before a run."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QWidget

from tempdesk.gui import widgets
from tempdesk.gui.training.data import DataPanel
from tempdesk.gui.training.fields import choice, form, whole
from tempdesk.gui.training.settings import RelationSettings, TenseSettings
from tempdesk.passages import Passage
from tempdesk.study.requests import Experiments, Task, Training


class SetupPanel(QWidget):
    def __init__(self, corrected: Callable[[], Sequence[Passage]]) -> None:
        super().__init__()
        self.kind = choice(self.tr("Relations"), self.tr("Tense"))
        self.origin = choice(self.tr("On top of the built-in model"), self.tr("From nothing"))
        self.origin.setToolTip(
            widgets.tip(
                self.tr("On top, your examples add to what the built-in model knows, and its features stay."),
                self.tr("From nothing, they are all that the model knows, and you choose its features."),
            )
        )
        self.data = DataPanel(self._task, corrected)
        self.relations, self.tense = RelationSettings(), TenseSettings()
        self.held_out = whole(round(100 * Training.held_out), 0, 50)
        self.held_out.setSuffix("%")
        self.held_out.setToolTip(widgets.tip(self.tr("Kept out of training, for the comparison. Never corrections.")))
        self.seed = whole(Training.seed, 0, 2**31 - 1)
        self.setLayout(
            widgets.column(
                form((self.tr("Model"), self.kind), (self.tr("Train"), self.origin)),
                widgets.label(self.tr("Data"), "heading"),
                self.data,
                widgets.label(self.tr("Settings"), "heading"),
                self.relations,
                self.tense,
                form((self.tr("Held out"), self.held_out), (self.tr("Seed"), self.seed)),
                widgets.STRETCH,
                spacing=3,
                margins=(12, 10),
            )
        )
        self.kind.currentIndexChanged.connect(self.data.refresh)
        for box in (self.kind, self.origin):
            box.currentIndexChanged.connect(self._show_settings)
        self._show_settings()

    def training(self, active: Path | None) -> Training:
        """Raises TempDeskError if the settings that apply make no sense."""
        task, on_top = self._task(), self.origin.currentIndex() == 0
        request = Training(task, self.data.sources(), active, on_top, self.seed.value(), self.held_out.value() / 100)
        if task is Task.RELATIONS:
            return replace(request, relations=self.relations.value())
        return request if on_top else replace(request, tense=self.tense.value())

    def experiments(self, active: Path | None) -> Experiments:
        return Experiments(self._task(), self.data.sources(), active=active, seed=self.seed.value())

    def _task(self) -> Task:
        return list(Task)[self.kind.currentIndex()]

    def _show_settings(self) -> None:
        for task, panel in ((Task.RELATIONS, self.relations), (Task.TENSE, self.tense)):
            panel.set_on_top(self.origin.currentIndex() == 0)
            panel.setVisible(task is self._task())
