"""The query: its text, how that is read, and its filters."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QComboBox, QFrame, QLineEdit, QMenu, QPushButton, QToolButton

from tempdesk.corpus.matching import LONGEST_QUERY
from tempdesk.corpus.query import Match
from tempdesk.gui import theme, widgets
from tempdesk.gui.actions import Command
from tempdesk.gui.workbench.corpus import wording
from tempdesk.gui.workbench.corpus.inquiry import Inquiry
from tempdesk.gui.workbench.corpus.menus import CompareMenu, FilterMenu

if TYPE_CHECKING:
    from tempdesk.gui.window import MainWindow

TYPING_MS = 200


def menu_button(text: str, menu: QMenu, kind: str = "") -> QPushButton:
    made = widgets.button(text, lambda: menu.popup(made.mapToGlobal(made.rect().bottomLeft())), kind)
    return made


class QueryBar(QFrame):
    def __init__(self, window: "MainWindow", inquiry: Inquiry, shows_cell: bool) -> None:
        super().__init__()
        self._inquiry, self._shows_cell = inquiry, shows_cell
        self._help = {
            Match.WORDS: (
                self.tr("Word or pattern, such as 了"),
                self.tr("已经|已 finds either word; 看* and *化 leave one end open."),
                self.tr("<VV> 了 is a verb and then 了; * alone is any one word."),
                self.tr("一 … 就 allows a gap within the sentence."),
            ),
            Match.REGEX: (
                self.tr("Expression, such as 已经.{1,4}了"),
                self.tr("It is matched in the Simplified text."),
            ),
            Match.ENGLISH: (
                self.tr("Words, such as used to"),
                self.tr("will|shall finds either word; finish* leaves the end open."),
            ),
        }
        self.text = widgets.named(QLineEdit(clearButtonEnabled=True, maxLength=LONGEST_QUERY), self.tr("Query"))
        self.text.setFixedWidth(self.fontMetrics().averageCharWidth() * 12 + 160)
        self._glass = self.text.addAction(theme.icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        self.match = widgets.named(QComboBox(), self.tr("How the query is read"))
        self.match.addItems([self.tr("Chinese"), self.tr("Regex"), self.tr("English")])
        self.filters = FilterMenu(inquiry, self)
        self.comparisons = CompareMenu(inquiry, window.commands[Command.ADD].trigger, self)
        self.chips = widgets.row(spacing=4)
        buttons = menu_button(self.tr("Filter ▾"), self.filters), menu_button(self.tr("Compare ▾"), self.comparisons)
        buttons[1].setToolTip(widgets.tip(self.tr("Set two translations of one source side by side, verb by verb.")))
        self.setProperty("kind", "bar")
        self.setLayout(
            widgets.row(self.text, self.match, *buttons, 2, self.chips, widgets.STRETCH, spacing=6, margins=(10, 5))
        )

        self._typing = QTimer(self, singleShot=True, interval=TYPING_MS)
        self._typing.timeout.connect(self._submit)
        self.text.textEdited.connect(lambda: self._typing.start())
        self.text.returnPressed.connect(self._submit)
        self.match.activated.connect(self._submit)
        inquiry.changed.connect(self._show_query)
        self._show_query()

    def start_typing(self) -> None:
        self.text.setFocus()
        self.text.selectAll()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.layout() is not None:
            self._show_query()

    def _submit(self) -> None:
        self._typing.stop()
        match = list(Match)[self.match.currentIndex()]
        self._inquiry.ask(replace(self._inquiry.query, text=self.text.text(), match=match))

    def _show_query(self) -> None:
        inquiry, query = self._inquiry, self._inquiry.query
        if self.text.text() != query.text and not self._typing.isActive():
            self.text.setText(query.text)
        self.match.setCurrentIndex(list(Match).index(query.match))
        placeholder, *advice = self._help[query.match]
        self.text.setPlaceholderText(placeholder)
        self.text.setToolTip(widgets.tip(*advice, self.tr("With nothing typed, every verb is a hit.")))
        self._glass.setIcon(theme.icon("search", theme.colours().muted))
        widgets.clear(self.chips)
        if query.compare:
            self._add_chip(wording.comparison(query.compare), partial(inquiry.ask, query.comparing(None)))
        for each in query.filters:
            self._add_chip(wording.condition(each), partial(inquiry.ask, query.without(each.variable)))
        if inquiry.cell and self._shows_cell:
            self._add_chip(inquiry.cell.title, partial(inquiry.open_cell, None))

    def _add_chip(self, text: str, remove: Callable[[], object]) -> None:
        close = QToolButton()
        close.setIcon(theme.icon("close"))
        close.setAccessibleName(self.tr("Remove {0}").format(text))
        close.setFixedSize(26, 24)
        close.clicked.connect(lambda: remove())
        chip = widgets.frame(widgets.row(6, widgets.ElidedLabel(text), close, spacing=2, margins=(3, 0)), "card")
        chip.setToolTip(widgets.tip(text))
        self.chips.addWidget(chip)
