"""Counts of the query's hits by one variable or two."""

from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QFrame, QMenu

from tempdesk.corpus.crosstab import CrossTab, tabulate
from tempdesk.corpus.notes import notes
from tempdesk.corpus.results import count_sheets, provenance
from tempdesk.gui import widgets
from tempdesk.gui.workbench.canvas import DiagramView
from tempdesk.gui.workbench.corpus import wording
from tempdesk.gui.workbench.corpus.bar import QueryBar, menu_button
from tempdesk.gui.workbench.corpus.choice import VariableChoice
from tempdesk.gui.workbench.corpus.exporting import Exporting
from tempdesk.gui.workbench.corpus.heatmap import HeatMap, Part, beside, measure_titles
from tempdesk.gui.workbench.corpus.inquiry import Answering, Cell, Inquiry
from tempdesk.gui.workbench.images import offer_to_save

if TYPE_CHECKING:
    from tempdesk.gui.window import MainWindow


def _question(table: CrossTab) -> object:
    return table.query, [axis.variable for axis in table.axes]


class StatisticsPanel(QFrame):
    examples_wanted = Signal()

    def __init__(self, window: "MainWindow", inquiry: Inquiry, exporting: Exporting) -> None:
        super().__init__()
        self.table: CrossTab | None = None
        self._window, self._inquiry, self._exporting = window, inquiry, exporting
        self._answering: Answering[CrossTab] = Answering(window.session, self._show, self._show_nothing)
        self._chosen: dict[bool, tuple[str, str]] = {}  # the user's variables, apart for comparing and for not
        self.bar, self.view = QueryBar(window, inquiry, shows_cell=False), _HeatView(self.tr("Counts"))
        self.rows = VariableChoice(inquiry, self.tr("Rows"), {})
        self.columns = VariableChoice(inquiry, self.tr("Columns"), {"": self.tr("Nothing")})
        self.measure = widgets.named(QComboBox(), self.tr("What the cells show"))
        self.measure.setMinimumWidth(90)
        self.measure.addItems(list(measure_titles().values()))
        self.complete = QCheckBox(self.tr("Leave out unaligned"))
        self.complete.setToolTip(widgets.tip(self.tr("Count only the hits that have a value for rows and columns.")))
        self.notes = widgets.label(kind="small", wrap=True)
        self.notes.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        saving = QMenu(self)
        saving.addAction(self.tr("Heat Map as an Image…"), partial(self.save_image, shaded=True))
        saving.addAction(self.tr("Plain Table as an Image…"), partial(self.save_image, shaded=False))
        saving.addAction(self.tr("Figures as a Spreadsheet…"), self.save_figures)
        self._save = menu_button(self.tr("Save ▾"), saving, "link")
        swap = widgets.button(self.tr("Swap"), self._swap, "link")
        controls = widgets.row(
            *(widgets.label(self.tr("Rows"), "muted"), self.rows, swap),
            *(widgets.label(self.tr("Columns"), "muted"), self.columns, 8, self.measure, 8, self.complete),
            *(widgets.STRETCH, self._save),
            spacing=6,
            margins=(12, 4),
        )
        footer = widgets.row(self.notes, margins=(12, 4))
        self.setLayout(widgets.column(self.bar, controls, self.view, widgets.frame(kind="rule"), footer, spacing=0))

        for signal in (inquiry.changed, inquiry.live.changed, self.complete.toggled):
            signal.connect(self.refresh)
        for choice in self.rows, self.columns:
            choice.activated.connect(lambda: self.count_by(self.rows.name, self.columns.name))
        self.measure.activated.connect(self._draw)
        window.session.reset.connect(lambda: self._show_nothing(""))
        self.view.width_changed.connect(self._draw)
        self.view.clicked.connect(self.open_examples)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def count_by(self, rows: str, columns: str) -> None:
        self._chosen[bool(self._inquiry.query.compare)] = rows, columns
        self.refresh()

    def refresh(self) -> None:
        if self.isVisible():
            inquiry = self._inquiry
            wanted, listed = (
                self._chosen.get(bool(inquiry.query.compare), ()),
                {"", *(v.name for v in inquiry.variables)},
            )
            rows, columns = wanted if wanted and listed.issuperset(wanted) else self._likely_variables()
            self.rows.choose(rows)
            self.columns.choose(columns)
            self.measure.setEnabled(bool(columns))
            corpus, complete = inquiry.live.corpus, self.complete.isChecked()
            self._answering.ask(partial(tabulate, corpus, inquiry.query, rows, columns or None, complete))

    def open_examples(self, part: object) -> None:
        heat_map = cast(HeatMap, self.view.diagram)
        self.view.select(part)
        self._inquiry.open_cell(Cell(heat_map.title_of(part), heat_map.table.examples(*heat_map.cell_of(part))))
        self.examples_wanted.emit()

    def printed(self, table: CrossTab, shaded: bool) -> HeatMap:
        measure, title = list(measure_titles().items())[self.measure.currentIndex()]
        caption = [self.tr("Query: {0}.").format(wording.summary(table.query))]
        if table.columns:
            caption.append(self.tr("Large figures: {0}. Small: {1}.").format(title, measure_titles()[beside(measure)]))
        caption += [*self._notes(table), self.tr("Model {0}.").format(self._inquiry.model)]
        return HeatMap(table, measure, 0, shaded, caption)

    def save_image(self, shaded: bool) -> None:
        if self.table:
            offer_to_save(self._window, self.printed(self.table, shaded), self.tr("counts"))

    def save_figures(self) -> None:
        if self.table:
            about = provenance(self.table.query, self._inquiry.model, self._inquiry.shortfall())
            self._exporting.offer_table(self.tr("counts"), count_sheets(self.table), about)

    def _likely_variables(self) -> tuple[str, str]:
        inquiry = self._inquiry
        if inquiry.query.compare:
            return "english_form", "other_form"
        corpus, form = inquiry.live.corpus, "english_form" if inquiry.session.job.has_english else "form"
        dividing = (facet.name for facet in corpus.facets if corpus.count_values(facet.name) > 1)
        return next(dividing, "aspect"), form

    def _swap(self) -> None:
        if self.columns.name:
            self.count_by(self.columns.name, self.rows.name)

    def _notes(self, table: CrossTab) -> list[str]:
        return [*filter(None, [self._inquiry.shortfall()]), *notes(table, wording.note)]

    def _show(self, table: CrossTab) -> None:
        if not table.total:
            self._show_nothing(self._inquiry.why_nothing())
            return
        if not self.table or (self.table.query, self.table.axes) != (table.query, table.axes):
            self.view.selected = None
        if not self.table or _question(self.table) != _question(table):
            self.view.ensureVisible(0, 0)
        self.table = table
        self.notes.setText(" ".join(self._notes(table)))
        self._save.setEnabled(True)
        self._draw()

    def _show_nothing(self, reason: str) -> None:
        self.table = self.view.selected = None
        self.notes.clear()
        self._save.setEnabled(False)
        self.view.show_diagram(None, reason)

    def _draw(self) -> None:
        if self.table:
            heat_map = HeatMap(self.table, list(measure_titles())[self.measure.currentIndex()], self.view.room)
            self.view.show_diagram(heat_map)
            self.view.pin_headings()


class _HeatView(DiagramView):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        for bar in self.horizontalScrollBar(), self.verticalScrollBar():
            bar.valueChanged.connect(self.pin_headings)

    def pin_headings(self) -> None:
        if isinstance(self.diagram, HeatMap):
            self.diagram.scrolled = QPoint(self.horizontalScrollBar().value(), self.verticalScrollBar().value())
            self.sheet.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(event.key()))
        if step and self.diagram and self.selected:
            row, column = cast(Part, self.selected)
            if (row + step, column) in self.diagram.stops:
                self.select((row + step, column))
        else:
            super().keyPressEvent(event)
