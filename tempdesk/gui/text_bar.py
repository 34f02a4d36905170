"""The bar above the grid: what the user can say about the current text, and its menu's commands."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QComboBox, QFrame, QLineEdit

from tempdesk.analysis import Tense
from tempdesk.errors import TempDeskError
from tempdesk.gui import labels, widgets
from tempdesk.gui.actions import Actions, Command
from tempdesk.gui.grid.view import Grid
from tempdesk.gui.session import Session
from tempdesk.passages import OPENING
from tempdesk.project.job import Reread

_NARRATIONS = None, Tense.PAST, Tense.PRESENT
_NO_DATE = "-"


class TextBar(QFrame):
    def __init__(self, session: Session, actions: Actions, grid: Grid) -> None:
        super().__init__()
        self._session, self._actions, self._grid = session, actions, grid
        self._text = range(0)
        self.setProperty("kind", "bar")
        self._title = widgets.ElidedLabel(kind="strong")
        self.date = widgets.named(QLineEdit(), self.tr("Date of the text"))
        self.date.setFixedWidth(self.fontMetrics().horizontalAdvance("0") * 21)
        self.date.setToolTip(
            self.tr(
                "When the text was written: 2024-09-03, 2024-09 or 2024. Empty: from its dateline. A dash: unknown."
            )
        )
        self.date.editingFinished.connect(self.commit_date)
        self.date.returnPressed.connect(grid.setFocus)
        self.narration = widgets.named(QComboBox(placeholderText=self.tr("mixed")), self.tr("Narration"))
        self.narration.addItems([labels.label(tense) if tense else self.tr("automatic") for tense in _NARRATIONS])
        self.narration.setToolTip(self.tr("The tense in which the text is told"))
        self.narration.activated.connect(lambda index: self._narrate(self._text, _NARRATIONS[index]))
        self._context = widgets.named(QComboBox(), self.tr("Context"))
        self._context.addItems([self.tr("running text"), self.tr("independent")])
        self._context.setToolTip(self.tr("Whether a segment is read with its neighbours"))
        self._context.activated.connect(lambda index: self._set_independent(bool(index)))
        row = widgets.row(self._title, widgets.STRETCH, spacing=3, margins=(14, 3))
        fields = {self.tr("Date"): self.date, self.tr("Narration"): self.narration, self.tr("Segments"): self._context}
        for name, field in fields.items():
            field.setProperty("kind", "quiet")
            row.addSpacing(10)
            row.addWidget(widgets.label(name, "muted"))
            row.addWidget(field)
        self.setLayout(row)
        actions.bind(
            {
                Command.STARTS_TEXT: self._toggle_start,
                Command.INDEPENDENT: lambda: self._set_independent(actions[Command.INDEPENDENT].isChecked()),
                Command.SET_DATE: self._edit_date,
                Command.NARRATE_AUTOMATIC: partial(self._narrate_selected, None),
                Command.NARRATE_PAST: partial(self._narrate_selected, Tense.PAST),
                Command.NARRATE_PRESENT: partial(self._narrate_selected, Tense.PRESENT),
            }
        )
        session.focus_changed.connect(self._refresh)
        session.changed.connect(self._refresh)

    def _refresh(self) -> None:
        job, row = self._session.job, self._session.focus.row
        if not job.segments:
            return
        self._text, independent = job.text_at(row), job.document_at(row).is_independent
        self._title.setText(job.title(row))
        date = job.decisions(self._text.start).date
        self.date.setText(_NO_DATE if date == "" else date or "")
        self.date.setPlaceholderText(self._dateline())
        narrations = [each.narration for row, each in job.decided.items() if each.narration and row in self._text]
        uniform = len(set(narrations)) == 1 and len(narrations) == len(self._text)
        self.narration.setCurrentIndex(_NARRATIONS.index(narrations[0]) if uniform else -1 if narrations else 0)
        self._context.setCurrentIndex(independent)
        self._actions[Command.INDEPENDENT].setChecked(independent)
        self._actions[Command.STARTS_TEXT].setChecked(row == self._text.start)
        self._actions[Command.STARTS_TEXT].setEnabled(row != self._text.start or job.decisions(row).starts_text)

    def _dateline(self) -> str:
        from tempdesk.chinese.dates import text_date

        found = text_date(self._session.job.segments[row].zh for row in self._text[:OPENING])
        return self.tr("{0} (dateline)").format(found) if found else self.tr("unknown")

    def _edit_date(self) -> None:
        self.date.setFocus()
        self.date.selectAll()

    def commit_date(self) -> None:
        if self.date.isModified():
            from tempdesk.chinese.dates import normalise_date

            self.date.setModified(False)
            typed = self.date.text().strip()
            try:
                date = "" if typed == _NO_DATE else normalise_date(typed) or None
                self._session.submit(self.tr("Set Date"), self._session.job.decide(self._text[:1], date=date))
            except TempDeskError as error:
                self._session.failed.emit(error)
            self._refresh()

    def _narrate_selected(self, tense: Tense | None) -> None:
        self._narrate(self._grid.selected_rows(), tense)

    def _narrate(self, rows: Sequence[int], tense: Tense | None) -> None:
        self._session.submit(self.tr("Set Narration"), self._session.job.decide(rows, narration=tense))

    def _toggle_start(self) -> None:
        job, row = self._session.job, self._session.focus.row
        self._session.submit(
            self.tr("Mark Text Start"), job.decide([row], starts_text=not job.decisions(row).starts_text)
        )

    def _set_independent(self, independent: bool) -> None:
        document = self._session.job.document_at(self._session.focus.row)
        if independent != document.is_independent:
            self._session.submit(self.tr("Set Context"), Reread(document, document.loaded, independent))
