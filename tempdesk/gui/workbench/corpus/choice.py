"""A list of the corpus's variables."""

from collections.abc import Mapping

from PySide6.QtWidgets import QComboBox

from tempdesk.corpus.variables import Variable
from tempdesk.gui.workbench.corpus import wording
from tempdesk.gui.workbench.corpus.inquiry import Inquiry
from tempdesk.gui.workbench.corpus.menus import groups


class VariableChoice(QComboBox):
    """`first` gives choices that are no variables, by name."""

    def __init__(self, inquiry: Inquiry, name: str, first: Mapping[str, str]) -> None:
        super().__init__(maxVisibleItems=30, minimumContentsLength=18)
        self.setAccessibleName(name)
        self._inquiry, self._first = inquiry, first
        self._listed: list[Variable] | None = None
        self._wanted = ""
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumWidth(90)
        self.activated.connect(lambda: self.choose(self.name))
        inquiry.changed.connect(self._fill)
        inquiry.live.changed.connect(self._fill)
        self._fill()

    @property
    def name(self) -> str:
        return str(self.currentData())

    def choose(self, name: str) -> None:
        """A variable that the corpus lacks for now is chosen again when it returns."""
        self._wanted = name
        self.setCurrentIndex(max(self.findData(name), 0))

    def _fill(self) -> None:
        if self._listed == (variables := self._inquiry.variables):
            return
        self._listed = variables
        self.clear()
        for name, title in self._first.items():
            self.addItem(title, name)
        for group in groups(variables):
            if self.count():
                self.insertSeparator(self.count())
            for each in group:
                self.addItem(wording.flagged_title(each), each.name)
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 24)
        self.choose(self._wanted)
