"""The sensitivity, and a switch for each check, with what was measured of each."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLayout, QRadioButton, QScrollArea, QWidget

from tempdesk.gui import labels, widgets
from tempdesk.gui.dialogs.base import Dialog
from tempdesk.gui.session import Session
from tempdesk.review import CHECKS, Check, Selection, Sensitivity

translate = QCoreApplication.translate


class ChecksDialog(Dialog):
    """Each change takes effect at once."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, self.tr("Sensitivity and Checks"))
        self._session = session
        selection = session.findings.selection
        self.levels = {level: QRadioButton(translate("Findings", level.label)) for level in Sensitivity}
        self.switches = {check: QCheckBox(widgets.literal(labels.check_title(check))) for check in CHECKS}
        levels = QGridLayout()
        levels.setColumnStretch(1, 1)
        levels.setHorizontalSpacing(20)
        for line, (level, button) in enumerate(self.levels.items()):
            button.setChecked(level is selection.sensitivity)
            figures = self.tr("{0:.0%} of its findings are errors; it finds {1:.0%} of the errors")
            levels.addWidget(button, line, 0)
            levels.addWidget(
                widgets.label(figures.format(level.setting.precision, level.setting.recall), "muted"), line, 1
            )
        checks = widgets.column(*map(self._describe, CHECKS.values()), widgets.STRETCH, spacing=10, margins=(14, 12))
        for check, switch in self.switches.items():
            switch.setChecked(check not in selection.disabled)
        for choice in (*self.levels.values(), *self.switches.values()):
            choice.clicked.connect(self._apply)
        area = QScrollArea(widgetResizable=True)
        area.setWidget(widgets.frame(checks, "paper"))
        note = self.tr("Measured on real machine translation. A clean result is no guarantee.")
        headings = widgets.label(self.tr("Sensitivity"), "heading"), widgets.label(self.tr("Checks"), "heading")
        self.lay_out(headings[0], levels, 4, headings[1], area, widgets.label(note, "small", wrap=True))
        self.resize(640, 620)

    def _describe(self, check: Check) -> QLayout:
        right, total = check.tally.right, check.tally.right + check.tally.wrong
        measured = self.tr("{0} of {1} right").format(right, total) if total else self.tr("too rare to measure")
        heading = widgets.row(self.switches[check.id], widgets.STRETCH, widgets.label(measured, "muted"))
        description = widgets.label(translate("Findings", check.description), "small", wrap=True)
        return widgets.column(heading, widgets.row(21, description, spacing=0), spacing=0)

    def _apply(self) -> None:
        level = next(level for level, button in self.levels.items() if button.isChecked())
        self._session.select(
            Selection(level, frozenset(c for c, switch in self.switches.items() if not switch.isChecked()))
        )
