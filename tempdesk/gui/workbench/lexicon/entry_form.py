"""The fields of one row of the lexicon."""

from collections.abc import Iterable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLineEdit, QWidget

from tempdesk.analysis import Category, Role
from tempdesk.chinese.lexicon import COLUMNS, NO_ROLE, Entry
from tempdesk.chinese.lexicon import Signal as Meaning
from tempdesk.gui import labels, widgets


class EntryForm(QWidget):
    edited = Signal()
    submitted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.form = QLineEdit(placeholderText=self.tr("已经, or a pair such as 一…就"))
        self.category = _choice([*((f"{each}  {labels.label(each)}", each) for each in Category), ("", "")])
        self.role = _choice([*((labels.label(each), each) for each in Role), (self.tr("none: a look-alike"), NO_ROLE)])
        self.signal = _choice([("", ""), *((each.replace("_", " "), each) for each in Meaning)])
        self.gloss, self.when = QLineEdit(), QLineEdit(placeholderText=self.tr("always"))
        self.ambiguous = QCheckBox(self.tr("The encoder may overrule this row"))
        self.signal.setToolTip(self.tr("What the word says about time, aspect or its clause"))
        help_text = self.tr(
            "Conditions such as prev=verb|了 tag!=NN. The places are tag, prev, host, next, earlier, later and "
            "sentence. A form’s first row whose conditions hold decides."
        )
        layout = QFormLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for name, field in (
            (self.tr("Form"), self.form),
            (self.tr("Category"), self.category),
            (self.tr("Role"), self.role),
            (self.tr("Signal"), self.signal),
            (self.tr("Gloss"), self.gloss),
            (self.tr("When"), self.when),
        ):
            field.setAccessibleName(name)
            layout.addRow(name, field)
        layout.addRow("", widgets.label(help_text, "small", wrap=True))
        layout.addRow("", self.ambiguous)
        for line in (self.form, self.gloss, self.when):
            line.textEdited.connect(self.edited)
            line.returnPressed.connect(self.submitted)
        for signal in (self.category.activated, self.role.activated, self.signal.activated, self.ambiguous.clicked):
            signal.connect(self.edited)

    def load(self, entry: Entry) -> None:
        form, category, role, signal, gloss, when, ambiguous = entry.cells
        for line, text in ((self.form, form), (self.gloss, gloss), (self.when, when)):
            line.setText(text)
            line.setCursorPosition(0)
        for box, value in ((self.category, category), (self.role, role), (self.signal, signal)):
            box.setCurrentIndex(box.findData(str(value)))
        self.ambiguous.setChecked(bool(ambiguous))

    def entry(self) -> Entry:
        """A TempDeskError says what is wrong with the fields."""
        choices = (box.currentData() for box in (self.category, self.role, self.signal))
        cells = self.form.text(), *choices, self.gloss.text(), self.when.text(), "yes" * self.ambiguous.isChecked()
        return Entry.parse(dict(zip(COLUMNS, cells, strict=True)))


def _choice(items: Iterable[tuple[str, str]]) -> QComboBox:
    box = QComboBox(maxVisibleItems=16)
    for text, value in items:
        box.addItem(text, str(value))
    return box
