"""The table of indicators, with the chosen row's fields beside it."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from tempdesk.analysis import Category, Role
from tempdesk.chinese.lexicon import Entry, Lexicon
from tempdesk.chinese.script import simplify
from tempdesk.errors import TempDeskError
from tempdesk.gui import labels, theme, widgets
from tempdesk.gui.table import Table
from tempdesk.gui.workbench.lexicon.entry_form import EntryForm


class IndicatorsPage(QWidget):
    proposed = Signal(object)  # the Lexicon after a change

    def __init__(self) -> None:
        super().__init__()
        self._lexicon = Lexicon()
        self._own: set[str] = set()
        self._editing: Entry | None = None  # None for a new row
        self._is_edited = False
        self.listed: list[Entry] = []
        self.search = QLineEdit(placeholderText=self.tr("Search forms and glosses"), clearButtonEnabled=True)
        self.search.setAccessibleName(self.tr("Search the lexicon"))
        self.only_mine = QCheckBox(self.tr("Only mine"))
        titles = (
            self.tr("Form"),
            self.tr("Category"),
            self.tr("Role"),
            self.tr("Gloss"),
            self.tr("When"),
            self.tr("From"),
        )
        self.table = Table(self.tr("Indicators"), dict(zip(titles, (11, 11, 13, 27, 21, 8), strict=True)), self._ink)
        self.fields = EntryForm()
        self._heading, self.problem = widgets.label(kind="strong"), widgets.label(kind="fault", wrap=True)
        self.keep = widgets.button(self.tr("Save Row"), self._save, "primary")
        self.delete = widgets.button(self.tr("Delete"), self._delete)
        self.earlier = widgets.button(self.tr("Move Up"), self._move_up)
        self.restore = widgets.button(self.tr("Go back to the built-in rows"), self._restore, "link")
        self._cancel = widgets.button(self.tr("Discard these edits"), self._discard, "link")
        new = widgets.button(self.tr("New Row"), lambda: self.begin(self.search.text().strip()))
        listing = widgets.column(widgets.row(self.search, self.only_mine, new), self.table)
        buttons = widgets.row(self.keep, self.delete, self.earlier, widgets.STRETCH)
        side = widgets.frame(
            widgets.column(
                self._heading, self.fields, buttons, self.problem, self._cancel, self.restore, widgets.STRETCH
            )
        )
        side.setFixedWidth(self.fontMetrics().horizontalAdvance("0" * 44))
        self.setLayout(widgets.row(listing, side, spacing=16, margins=(14, 12)))
        self.search.textChanged.connect(self._list)
        self.only_mine.toggled.connect(self._list)
        self.table.row_chosen.connect(self._chosen)
        self.fields.edited.connect(lambda: self._note_edits(True))
        self.fields.submitted.connect(self.keep.click)

    def show_lexicon(self, lexicon: Lexicon) -> None:
        self._lexicon, self._own = lexicon, {entry.form for entry in lexicon.own}
        self._list()

    def look_up(self, form: str) -> None:
        """Opens the form's first row, or a new one."""
        self.only_mine.setChecked(False)
        self.search.setText(form)
        if rows := self._rows(simplify(form)):
            self.table.selectRow(self.listed.index(rows[0]))
        else:
            self.begin(form)

    def begin(self, form: str) -> None:
        if self.commit():
            with QSignalBlocker(self.table):
                self.table.selectionModel().clear()
            self._edit(None, form)
            self.fields.form.setFocus()

    def commit(self) -> bool:
        """Saves the fields if they were edited, and says whether nothing is left unsaved."""
        if self._is_edited:
            self._save()
        return not self._is_edited

    def _save(self) -> None:
        try:
            entry = self.fields.entry()
        except TempDeskError as error:
            self.problem.setText(str(error))
            return
        old, lexicon, rows = self._editing, self._lexicon, self._rows(entry.form)
        if old and old in rows:
            rows[rows.index(old)] = entry
        else:
            rows.insert(0, entry)  # ahead of the others, one of which may always apply
            lexicon = self._without(old) if old else lexicon
        if entry != old:
            self.proposed.emit(lexicon.changed(entry.form, dict.fromkeys(rows)))
        if entry in self._lexicon.entries:  # or else it could not be stored
            self._editing = entry
            self._discard()

    def _discard(self) -> None:
        self._is_edited = False
        self._list()

    def _note_edits(self, edited: bool) -> None:
        self._is_edited = edited
        self.keep.setEnabled(edited or self._editing is None)
        self._cancel.setVisible(edited)

    def _rows(self, form: str) -> list[Entry]:
        return [entry for entry in self._lexicon.entries if entry.form == form]

    def _without(self, entry: Entry) -> Lexicon:
        rest = [other for other in self._rows(entry.form) if other != entry]
        return self._lexicon.changed(entry.form, rest) if rest else self._lexicon.removed(entry.form)

    def _delete(self) -> None:
        if self._editing:
            self.proposed.emit(self._without(self._editing))
            self._discard()

    def _restore(self) -> None:
        if self._editing:
            self.proposed.emit(self._lexicon.restored(self._editing.form))
            self._discard()

    def _move_up(self) -> None:
        if self.commit() and (entry := self._editing):
            rows = self._rows(entry.form)
            index = rows.index(entry)
            rows.insert(max(index - 1, 0), rows.pop(index))
            self.proposed.emit(self._lexicon.changed(entry.form, rows))

    def _list(self) -> None:
        wanted, editing = simplify(self.search.text().strip()).casefold(), self._editing
        entries = self._lexicon.own if self.only_mine.isChecked() else self._lexicon.entries
        matching = (entry for entry in entries if wanted in entry.form.casefold() or wanted in entry.gloss.casefold())
        self.listed = sorted(matching, key=lambda entry: entry.form != wanted)
        alike = (entry for entry in self.listed if editing and entry.form == editing.form)
        chosen = editing if editing in self.listed else next(alike, next(iter(self.listed), None))
        with QSignalBlocker(self.table):
            self.table.fill(len(self.listed), self._cells, self.tr("No row matches. Fill in the fields to add one."))
            if chosen and not self._is_edited:
                self.table.selectRow(self.listed.index(chosen))
        if not self._is_edited:
            self._edit(chosen, "" if wanted.isascii() else wanted)

    def _chosen(self) -> None:
        entry = self.listed[self.table.currentIndex().row()]
        if self.commit() and entry in self.listed:
            with QSignalBlocker(self.table):  # saving may have moved the rows
                self.table.selectRow(self.listed.index(entry))
            self._edit(entry)

    def _edit(self, entry: Entry | None, form: str = "") -> None:
        self._editing, rows = entry, self._rows(entry.form) if entry else []
        self.fields.load(entry or Entry(form, Category.ADVERB, Role.TENSE_ASPECT))
        heading = (
            self.tr("Row {0} of {1} for {2}").format(rows.index(entry) + 1, len(rows), entry.form) if entry else ""
        )
        self._heading.setText(heading or self.tr("New row"))
        self._note_edits(False)
        self.delete.setEnabled(entry is not None)
        self.earlier.setEnabled(entry in rows[1:])
        is_built_in = entry and any(other.form == entry.form for other in Lexicon.built_in().entries)
        self.restore.setVisible(bool(entry and is_built_in and entry.form in self._own))
        self.problem.clear()

    def _cells(self, row: int) -> Sequence[str]:
        entry = self.listed[row]
        role = {
            Role.TENSE_ASPECT: self.tr("marker"),
            Role.CONNECTIVE: labels.label(Role.CONNECTIVE),
            None: self.tr("none"),
        }
        source = self.tr("you") if entry.form in self._own else self.tr("built in")
        return entry.form, str(entry.category or ""), role[entry.role], entry.gloss, entry.when, source

    def _ink(self, row: int, column: int) -> QColor | None:
        entry, colours = self.listed[row], theme.colours()
        return colours.good if entry.form in self._own else None if entry.role and column < 4 else colours.muted
