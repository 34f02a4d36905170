"""Joins the two panels, which share one corpus and one query."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from tempdesk.corpus.query import Query
from tempdesk.gui.workbench.corpus.concordance import ConcordancePanel
from tempdesk.gui.workbench.corpus.exporting import Exporting
from tempdesk.gui.workbench.corpus.inquiry import Inquiry
from tempdesk.gui.workbench.corpus.live import LiveCorpus
from tempdesk.gui.workbench.corpus.statistics import StatisticsPanel

if TYPE_CHECKING:
    from tempdesk.gui.window import MainWindow


class Desk:
    def __init__(self, window: "MainWindow", concordance_tab: QWidget) -> None:
        self.exporting = Exporting(window)
        self._window, self._concordance_tab = window, concordance_tab

    @cached_property
    def inquiry(self) -> Inquiry:
        return Inquiry(self._window.session, LiveCorpus(self._window.session))

    @cached_property
    def concordance(self) -> ConcordancePanel:
        return ConcordancePanel(self._window, self.inquiry, self.exporting)

    @cached_property
    def statistics(self) -> StatisticsPanel:
        panel = StatisticsPanel(self._window, self.inquiry, self.exporting)
        panel.examples_wanted.connect(lambda: self._window.show_panel(self._concordance_tab))
        return panel

    def fill(self, tab: QWidget) -> None:
        """Typing then goes to the query, unless the user is stepping through the tabs with the keyboard."""
        panel = self.concordance if tab is self._concordance_tab else self.statistics
        if (layout := tab.layout()) is not None and not layout.count():
            layout.addWidget(panel)
        if tab.isVisible() and not self._window.panels.tabBar().hasFocus():
            panel.bar.text.setFocus()

    def find(self, text: str | None) -> None:
        if text is not None:
            self.inquiry.ask(Query(text))
        self.fill(self._concordance_tab)
        self.concordance.bar.start_typing()
