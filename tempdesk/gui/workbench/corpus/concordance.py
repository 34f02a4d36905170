"""The parallel concordance."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from PySide6.QtCore import QModelIndex, QSignalBlocker, Qt
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QApplication, QFrame

from tempdesk.corpus.hits import Column, Hits
from tempdesk.corpus.index import Corpus
from tempdesk.corpus.ordering import LEFT, POSITION, RIGHT, sort
from tempdesk.corpus.query import Query
from tempdesk.corpus.results import hit_sheet, provenance
from tempdesk.corpus.search import search
from tempdesk.corpus.variables import variable
from tempdesk.gui import labels, widgets
from tempdesk.gui.workbench.corpus import wording
from tempdesk.gui.workbench.corpus.bar import QueryBar
from tempdesk.gui.workbench.corpus.choice import VariableChoice
from tempdesk.gui.workbench.corpus.coding import CodingDialog
from tempdesk.gui.workbench.corpus.exporting import Exporting
from tempdesk.gui.workbench.corpus.inquiry import Answering, Inquiry
from tempdesk.gui.workbench.corpus.lines import Field, LinesModel, LinesView, english_field

if TYPE_CHECKING:
    from tempdesk.gui.window import MainWindow

_ALWAYS_SHOWN = (POSITION, LEFT, RIGHT, "keyword", "english_form", "english_verb", "other_form")


class Found(NamedTuple):
    query: Query
    order: str
    hits: Hits
    columns: dict[str, Column]  # the variables to show beside the texts
    documents: int


def find(corpus: Corpus, query: Query, order: str, is_translated: bool) -> Found:
    hits = search(corpus, query)
    names = ["english_form", "other_form"] if query.compare else ["english_form" if is_translated else "form"]
    if order not in _ALWAYS_SHOWN:
        names.append(order)
    elif not query.compare:
        names.append(corpus.facets[0].name if corpus.facets else "document")
    documents = int(np.count_nonzero(np.bincount(corpus.documents[hits.segment])))
    hits = sort(hits, order)
    return Found(query, order, hits, {name: hits.column(name) for name in names}, documents)


class ConcordancePanel(QFrame):
    def __init__(self, window: "MainWindow", inquiry: Inquiry, exporting: Exporting) -> None:
        super().__init__()
        self.found: Found | None = None
        self._window, self._inquiry, self._exporting = window, inquiry, exporting
        self._answering: Answering[Found] = Answering(window.session, self._show, self._show_nothing)
        self.bar, self.lines = QueryBar(window, inquiry, shows_cell=True), LinesModel(self)
        self.table = LinesView(self.lines, self.tr("Concordance"))
        self.count = widgets.ElidedLabel(kind="small")
        orders = {POSITION: self.tr("Text order"), LEFT: self.tr("Left context"), RIGHT: self.tr("Right context")}
        self.order = VariableChoice(inquiry, self.tr("Sort by"), orders)
        self.order.setProperty("kind", "quiet")
        self._save = widgets.button(self.tr("Save hits…"), self.save, "link")
        footer = widgets.row(
            self.count,
            widgets.STRETCH,
            widgets.label(self.tr("Sort by"), "small"),
            self.order,
            widgets.button(self.tr("Code a sample…"), self.code, "link"),
            self._save,
            margins=(12, 2),
        )
        self.setLayout(widgets.column(self.bar, self.table, widgets.frame(kind="rule"), footer, spacing=0))

        for signal in (inquiry.changed, inquiry.live.changed, self.order.activated):
            signal.connect(self.refresh)
        window.session.reset.connect(lambda: self._show_nothing(""))
        self.table.horizontalHeader().sectionClicked.connect(self._sort_by_column)
        self.table.selectionModel().currentRowChanged.connect(self._go_to)
        self.table.clicked.connect(self._go_to)
        QShortcut(QKeySequence.StandardKey.Copy, self.table, self._copy, context=Qt.ShortcutContext.WidgetShortcut)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        if self.isVisible():
            inquiry, is_translated = self._inquiry, self._window.session.job.has_english
            self._answering.ask(partial(find, inquiry.live.corpus, inquiry.shown, self.order.name, is_translated))

    def save(self) -> None:
        if self.found:
            about = provenance(self.found.query, self._inquiry.model, self._inquiry.shortfall())
            self._exporting.offer_table(self.tr("hits"), [hit_sheet(self.found.hits)], about)

    def code(self) -> CodingDialog:
        dialog = CodingDialog(self._window, self._inquiry, self._exporting)
        dialog.open()
        return dialog

    def _show(self, found: Found) -> None:
        """While the corpus changes under one query, the reader keeps their place."""
        if found.hits.corpus.vocabulary is not self._inquiry.live.corpus.vocabulary:
            return  # of documents that have been closed
        is_same = self.found is not None and self.found[:2] == found[:2]
        top, current = self.table.rowAt(0), self.table.currentIndex().row()
        chosen = self._place(current) if is_same and current >= 0 else None
        self.found, self.lines.hits = found, found.hits  # the hits decide the columns' widths
        self.lines.show(found.hits, self._fields(found))
        if chosen and current < len(found.hits) and chosen == self._place(current):
            self._select_quietly(current)
        self.table.doItemsLayout()
        self.table.verticalScrollBar().setValue(max(top, 0) if is_same else 0)
        self.table.horizontalHeader().setVisible(bool(found.hits))
        counted = self.tr("Hits: {0}. Documents: {1}.").format(*map(labels.number, (len(found.hits), found.documents)))
        self.count.setText(f"{counted} {self._inquiry.shortfall()}")
        self.table.empty_text = self._inquiry.why_nothing()
        self._save.setEnabled(bool(found.hits))

    def _show_nothing(self, reason: str) -> None:
        self.found, self.table.empty_text = None, reason
        self.lines.show(None, [])
        self.count.clear()
        self._save.setEnabled(False)

    def _fields(self, found: Found) -> list[Field]:
        line = self.lines.line

        def shown(name: str) -> Field:
            asked, (codes, names) = variable(name), found.columns[name]
            title = self.tr("Form") if asked.is_english and found.query.compare else wording.title(asked)
            width = 16 if asked.choices or name == "document" else 11
            return Field(title, lambda row: wording.value(asked, names[codes[row]]), width, order=name)

        number = Field("#", lambda row: line(row).segment.number or line(row).segment.id, 7, order=POSITION)
        fields, columns = [number, *self.lines.chinese_fields()], [*map(shown, found.columns)]
        if sides := found.query.compare:
            first = english_field(sides.values[0], line)
            second = english_field(sides.values[1], line, second=True)
            return [*fields, first._replace(width=-7), columns[0], second._replace(width=-7), *columns[1:]]
        if self._window.session.job.has_english:
            fields.append(english_field(self.tr("English"), line))
        return [*fields, *columns]

    def _place(self, row: int) -> object:
        return self.lines.line(row).row, self.lines.line(row).keyword

    def _select_quietly(self, row: int) -> None:
        with QSignalBlocker(self.table.selectionModel()):
            self.table.selectRow(row)

    def _sort_by_column(self, column: int) -> None:
        if order := self.lines.fields[column].order:
            self.order.choose(order)
            self.refresh()

    def _go_to(self, index: QModelIndex) -> None:
        if index.isValid():
            line = self.lines.line(index.row())
            self._window.session.go_to(line.row, line.verb, None if line.verb else line.english.phrase)

    def _copy(self) -> None:
        if (row := self.table.currentIndex().row()) >= 0:
            line = self.lines.line(row)
            texts = line.segment.zh, line.english.text, line.other_english.text if line.other_english else ""
            QApplication.clipboard().setText("\n".join(filter(None, texts)))
