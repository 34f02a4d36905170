"""The preview of a passage fix."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLabel, QScrollArea, QWidget

from tempdesk.analysis import Rewrite
from tempdesk.gui import labels, theme, widgets
from tempdesk.gui.dialogs.base import Dialog
from tempdesk.project.findings import Located
from tempdesk.project.job import Job
from tempdesk.review import Slip

CONTEXT = 70  # characters on each side of a change


class PassageDialog(Dialog):
    def __init__(self, job: Job, slip: Slip, parent: QWidget) -> None:
        super().__init__(parent, self.tr("Fix the Passage"), self.tr("Fix"))
        self.boxes: dict[QCheckBox, Located] = {}
        changes = QGridLayout()
        changes.setContentsMargins(14, 12, 14, 12)
        changes.setSpacing(10)
        for line, (row, finding) in enumerate(slip.findings):
            segment, rewrite = job.segments[row], finding.rewrites[0]
            box = QCheckBox(widgets.literal(segment.number or segment.id))
            box.setChecked(True)
            box.setAccessibleName(f"{rewrite.of(segment.en)} → {rewrite.replacement}")
            box.toggled.connect(lambda: self.ok.setEnabled(bool(self.chosen())))
            self.boxes[box] = row, finding
            changes.addWidget(box, line, 0, Qt.AlignmentFlag.AlignTop)
            changes.addWidget(_preview(segment.en, rewrite), line, 1, Qt.AlignmentFlag.AlignTop)
        changes.setColumnStretch(1, 1)
        changes.setRowStretch(len(slip.findings), 1)
        area = QScrollArea(widgetResizable=True)
        area.setWidget(widgets.frame(changes, "paper"))
        heading = self.tr("Put these verbs back in the {0}. One undo takes it all back.").format(
            labels.label(slip.tense)
        )
        self.lay_out(widgets.label(heading, wrap=True), area)
        self.resize(720, min(150 + 32 * len(slip.findings), 560))
        self.ok.setFocus()

    def chosen(self) -> list[Located]:
        return [located for box, located in self.boxes.items() if box.isChecked()]


def _preview(english: str, rewrite: Rewrite) -> QLabel:
    before, after = english[: rewrite.start], english[rewrite.end :]
    before = "…" * (len(before) > CONTEXT) + before[-CONTEXT:]
    after = after[:CONTEXT] + "…" * (len(after) > CONTEXT)
    colours = theme.colours()
    old = f'<s style="color: {colours.fault.name()}">{escape(rewrite.of(english))}</s>'
    new = f'<b style="color: {colours.good.name()}">{escape(rewrite.replacement)}</b>'
    return QLabel(f"{escape(before)}{old} {new}{escape(after)}", textFormat=Qt.TextFormat.RichText, wordWrap=True)
