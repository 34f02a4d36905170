"""The Concordance and Statistics panels, and the exports. Nothing heavy is loaded until one of them is used."""

from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from tempdesk.corpus.export import Format
from tempdesk.gui import widgets
from tempdesk.gui.actions import Menu
from tempdesk.gui.grid.layout import Side
from tempdesk.gui.grid.view import Place

if TYPE_CHECKING:
    from tempdesk.gui.window import MainWindow
    from tempdesk.gui.workbench.corpus.desk import Desk

ROOMY = 0.6  # of the height under the toolbar, which these panels take while they are in front


def install(window: "MainWindow") -> "CorpusTools":
    return CorpusTools(window)


class CorpusTools(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self.desk: Desk | None = None
        self.tabs = [widgets.frame(widgets.column(), "paper") for _ in range(2)]
        self._window = window
        window.add_panel(self.tabs[0], self.tr("Concordance"), ROOMY)
        window.add_panel(self.tabs[1], self.tr("Statistics"), ROOMY)
        window.panels.currentChanged.connect(self._tab_changed)
        window.add_action(Menu.TOOLS, self.tr("C&oncordance"), self.find, "Ctrl+Shift+K")
        window.add_action(Menu.TOOLS, self.tr("&Statistics"), partial(window.show_panel, self.tabs[1]), "Ctrl+Shift+T")
        for format, title in (
            (Format.XLSX, self.tr("&Excel Workbook…")),
            (Format.CSV, self.tr("&CSV…")),
            (Format.JSONL, self.tr("&JSON Lines…")),
            (Format.TIMEML, self.tr("&TimeML…")),
            (Format.BRAT, self.tr("&brat Folder…")),
            (Format.CONLLU, self.tr("CoNLL-&U…")),
        ):
            window.add_action(Menu.EXPORT, title, partial(self._export, format))
        window.context_menu_hooks.append(self._add_to_menu)
        window.self_test_steps.append(self.search_count_and_export)

    def find(self, text: str | None = None) -> None:
        self._window.show_panel(self.tabs[0])
        self._with_desk(lambda desk: desk.find(text))

    def search_count_and_export(self, window: "MainWindow") -> Iterator[Callable[[], object]]:
        from tempdesk.gui.workbench.corpus.self_test import drive

        return drive(window, self)

    def _export(self, format: Format) -> None:
        self._with_desk(lambda desk: desk.exporting.offer_analysis(format))

    def _with_desk(self, use: Callable[["Desk"], object]) -> None:
        def loaded(_: object) -> None:
            from tempdesk.gui.workbench.corpus.desk import Desk

            self.desk = self.desk or Desk(self._window, concordance_tab=self.tabs[0])
            use(self.desk)

        self._window.session.in_thread(partial(import_module, f"{__name__}.desk"), loaded)

    def _tab_changed(self) -> None:
        if (tab := self._window.panels.currentWidget()) in self.tabs:
            if not self._window.panels.tabBar().hasFocus():
                tab.setFocus()  # while it loads, a query must not be typed into the grid
            self._with_desk(lambda desk: desk.fill(tab))

    def _add_to_menu(self, menu: QMenu, place: Place) -> None:
        analysis = self._window.session.analyses.of(place.row)
        if analysis and place.character and place.side is Side.CHINESE:
            for word in analysis.chinese.words:
                if word.overlaps(place.character) and word.pos != "PU":
                    title = widgets.literal(self.tr("Concordance of {0}").format(word.text))
                    menu.addAction(title, partial(self.find, word.text))
