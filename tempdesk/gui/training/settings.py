"""The settings of each kind of model. On top of the shipped model, those that it fixes are hidden."""

from math import log10

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QListWidget, QListWidgetItem, QWidget

from tempdesk import tense
from tempdesk.errors import TempDeskError
from tempdesk.gui import widgets
from tempdesk.gui.training.fields import choice, decimal, form, whole
from tempdesk.relations.annealing import HEAVIEST, Schedule
from tempdesk.relations.counts import Grouping
from tempdesk.relations.fitting import Settings


class RelationSettings(QWidget):
    def __init__(self) -> None:
        super().__init__()
        default, schedule = Settings(), Schedule()
        self.grouping = choice(self.tr("UG: ungrouped"), self.tr("GFG: by grammar"), self.tr("SRG: by semantic role"))
        self.grouping.setCurrentIndex(list(Grouping).index(default.grouping))
        self.encoder = QCheckBox(self.tr("Count the neural encoder as evidence"))
        self.encoder.setToolTip(widgets.tip(self.tr("Untick this for the paper's own models.")))
        self.encoder.setChecked(default.with_encoder)
        self.weighted = QCheckBox(self.tr("Weight the evidence, by annealing"))
        self.weighted.setChecked(default.weighted)
        self.folds, self.restarts = whole(default.folds, 2, 100), whole(default.restarts, 0, 100)
        self.initial = decimal(schedule.initial, 0.01, 1000, 1)
        self.final = whole(round(log10(schedule.final)), -15, 0)
        self.final.setPrefix("1e")
        self.final.setAccessibleName(self.tr("Final temperature"))
        self.cooling = decimal(schedule.cooling, 0.1, 0.999, 0.01, 3)
        self.moves = whole(schedule.moves, 1, 1000)
        self.start = [decimal(weight, 0, HEAVIEST, 0.5, 1) for weight in default.start]
        for box, name in zip(
            self.start, (self.tr("Event classes"), self.tr("Connectives"), self.tr("Markers")), strict=True
        ):
            box.setToolTip(name)
            box.setAccessibleName(name)

        self._model, self._annealing = QWidget(), QWidget()
        self._model.setLayout(form((self.tr("Grouping"), self.grouping), ("", self.encoder), ("", self.weighted)))
        temperatures = widgets.row(self.initial, widgets.label("→"), self.final, spacing=4)
        self._annealing.setLayout(
            form(
                (self.tr("Folds (K)"), self.folds),
                (self.tr("Temperature"), temperatures),
                (self.tr("Cooling factor"), self.cooling),
                (self.tr("Moves a step"), self.moves),
                (self.tr("Start point"), widgets.row(*self.start, spacing=4)),
                (self.tr("Restarts"), self.restarts),
            )
        )
        self.weighted.toggled.connect(self._annealing.setEnabled)
        self.setLayout(widgets.column(self._model, self._annealing, spacing=3))

    def set_on_top(self, on_top: bool) -> None:
        self._model.setVisible(not on_top)
        self._annealing.setEnabled(on_top or self.weighted.isChecked())

    def value(self) -> Settings:
        classes, connectives, markers = (box.value() for box in self.start)
        return Settings(
            list(Grouping)[self.grouping.currentIndex()],
            self.weighted.isChecked(),
            self.encoder.isChecked(),
            self.folds.value(),
            Schedule(self.initial.value(), 10.0 ** self.final.value(), self.cooling.value(), self.moves.value()),
            (classes, connectives, markers),
            self.restarts.value(),
        )


class TenseSettings(QWidget):
    _PRESETS = tense.DEFAULT_FEATURES, tense.PAPER_FEATURES

    def __init__(self) -> None:
        super().__init__()
        default = tense.TenseSettings()
        self.preset = choice(self.tr("The default"), self.tr("The paper's 11"), self.tr("Those ticked"))
        self.features = widgets.named(QListWidget(), self.tr("Features"))
        self.features.setMaximumHeight(168)
        names = self._names()
        self._items = {name: QListWidgetItem(names[name], self.features) for name in tense.FEATURES}
        self._tick(0)
        self.preset.currentIndexChanged.connect(self._tick)
        self.features.itemChanged.connect(self._name_preset)
        self.sequencing = choice(self.tr("Sentences"), self.tr("Paragraphs"))
        self.sequencing.setCurrentIndex(list(tense.Sequencing).index(default.sequencing))
        self.l1, self.l2 = decimal(default.l1, 0, 1000, 0.1), decimal(default.l2, 0, 1000, 1)
        self._model = QWidget()
        self._model.setLayout(
            form(
                (self.tr("Features"), self.preset),
                ("", self.features),
                (self.tr("Sequences"), self.sequencing),
                (self.tr("L1 regularisation"), self.l1),
                (self.tr("L2 regularisation"), self.l2),
            )
        )
        self.setLayout(widgets.column(self._model))

    def set_on_top(self, on_top: bool) -> None:
        self._model.setVisible(not on_top)

    def value(self) -> tense.TenseSettings:
        if not (features := self._ticked()):
            raise TempDeskError(self.tr("Tick at least one feature."))
        sequencing = list(tense.Sequencing)[self.sequencing.currentIndex()]
        return tense.TenseSettings(features, sequencing, self.l1.value(), self.l2.value())

    def _ticked(self) -> tuple[str, ...]:
        return tuple(name for name, item in self._items.items() if item.checkState() == Qt.CheckState.Checked)

    def _tick(self, preset: int) -> None:
        if preset < len(self._PRESETS):
            self.features.blockSignals(True)
            for name, item in self._items.items():
                item.setCheckState(Qt.CheckState.Checked if name in self._PRESETS[preset] else Qt.CheckState.Unchecked)
            self.features.blockSignals(False)

    def _name_preset(self) -> None:
        same = (index for index, preset in enumerate(self._PRESETS) if set(preset) == set(self._ticked()))
        self.preset.setCurrentIndex(next(same, len(self._PRESETS)))

    def _names(self) -> dict[str, str]:
        return {name: name.replace("_", " ") for name in tense.FEATURES} | {
            "temporal_phrase": self.tr("A time phrase in the sentence"),
            "quoted": self.tr("In quoted speech"),
            "embedded": self.tr("In a relative or complement clause"),
            "headline": self.tr("In a headline"),
            "previous_pos": self.tr("Part of speech before"),
            "verb_pos": self.tr("The verb's part of speech"),
            "next_pos": self.tr("Part of speech after"),
            "le": self.tr("Followed by 了"),
            "zhe": self.tr("Followed by 着"),
            "guo": self.tr("Followed by 过"),
            "main_verb": self.tr("A main verb"),
            "verb": self.tr("The verb itself"),
            "indicators": self.tr("Indicators in its clause"),
            "times": self.tr("Where time expressions point"),
            "clause_words": self.tr("Words of its clause"),
            "encoder": self.tr("The neural encoder's opinion"),
            "narrative_time": self.tr("Narrative time"),
        }
