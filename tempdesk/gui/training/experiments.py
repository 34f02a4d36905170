"""The tables and figures of the papers' experiments."""

from collections.abc import Sequence

from PySide6.QtCore import QByteArray, Qt, Signal
from PySide6.QtSvgWidgets import QSvgWidget
from PySide6.QtWidgets import QHeaderView, QWidget

from tempdesk.gui import widgets
from tempdesk.gui.training.fields import Grid, choice
from tempdesk.study.tables import Table, shown


class ExperimentsView(QWidget):
    run_clicked = Signal()
    agreement_clicked = Signal()
    save_clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.tables: Sequence[Table] = ()
        self.run = widgets.button(self.tr("Run the paper's experiments"), self.run_clicked.emit)
        self.agreement = widgets.button(self.tr("Kappa between label files…"), self.agreement_clicked.emit)
        self.save = widgets.button(self.tr("Save as text, CSV and SVG…"), self.save_clicked.emit)
        self.save.setEnabled(False)
        self.which = choice()
        self.which.setAccessibleName(self.tr("Experiment"))
        self.which.currentIndexChanged.connect(self._show_table)
        self.grid = Grid(self.tr("Results"))
        self.grid.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.grid.horizontalHeader().setStyleSheet("")
        self._figure = QSvgWidget()
        self._figure.setMinimumHeight(140)
        self._notes = widgets.label(
            self.tr(
                "Rerun Cao et al.'s experiments on relations, or Ye and Zhang's on tense, with the data and seed chosen"
                " on the left. For kappa, choose one file of labels for each person."
            ),
            "muted",
            wrap=True,
        )
        buttons = widgets.row(self.run, self.agreement, widgets.STRETCH, self.save)
        layout = widgets.column(buttons, self.which, self.grid, self._notes, margins=(12, 10))
        layout.addWidget(self._figure, 1)
        layout.addStretch()
        self.setLayout(layout)
        for widget in (self.which, self.grid, self._figure):
            widget.hide()

    def show_tables(self, tables: Sequence[Table]) -> None:
        self.tables = tables
        self.which.clear()
        self.which.addItems([table.title for table in tables])
        self.save.setEnabled(True)
        self.which.show()
        self.grid.show()

    def _show_table(self, index: int) -> None:
        if index < 0:
            return
        table, grid = self.tables[index], self.grid
        cells = [[shown(cell) for cell in row] for row in table.rows]
        grid.fill(table.columns[1:], [row[0] for row in cells], [row[1:] for row in cells])
        self._notes.setText("\n".join([*table.notes, table.signature]))
        if figure := table.figure():
            self._figure.load(QByteArray(figure.encode()))
            self._figure.renderer().setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
        self._figure.setVisible(bool(figure))
