"""Joins the workbench to the window. Each part is imported and built when it is first used."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Generic, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QMenu, QWidget

from tempdesk.analysis import Relation
from tempdesk.gui import widgets
from tempdesk.gui.actions import Menu
from tempdesk.gui.grid.layout import Side
from tempdesk.gui.grid.view import Place
from tempdesk.gui.window import MainWindow
from tempdesk.gui.workbench import self_test
from tempdesk.gui.workbench.correcting.corrector import Located
from tempdesk.gui.workbench.correcting.menus import Menus
from tempdesk.gui.workbench.drift import DriftStrip
from tempdesk.gui.workbench.images import offer_to_save

if TYPE_CHECKING:
    from tempdesk.chinese.lexicon import Lexicon
    from tempdesk.gui.workbench.correcting.panel import CorrectionPanel
    from tempdesk.gui.workbench.correcting.queue import QueuePanel
    from tempdesk.gui.workbench.lab.dialog import SentenceLab
    from tempdesk.gui.workbench.lexicon.dialog import LexiconDialog
    from tempdesk.gui.workbench.timeline.panel import TimelinePanel

Built = TypeVar("Built", bound=QWidget)

PANEL_SHARE = 0.44  # of the height, which the panels have at least while one of these is in front


class Deferred(QWidget, Generic[Built]):
    """Stands in for a panel until it is first shown. Its module is imported off the event loop."""

    def __init__(self, window: MainWindow, module: str, build: Callable[[], Built]) -> None:
        super().__init__()
        self._window, self._module, self._build = window, module, build
        self.panel: Built | None = None

    def showEvent(self, event: QShowEvent) -> None:
        if self.panel is None:
            self._window.session.in_thread(partial(import_module, self._module, __package__), lambda _: self._fill())

    def _fill(self) -> None:
        if self.panel is None:
            self.panel = self._build()
            self.setLayout(widgets.column(self.panel))


class Workbench(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._session, self.menus = window, window.session, Menus(window.session)
        self.lab: SentenceLab | None = None
        self.lexicon: LexiconDialog | None = None
        self.strip = DriftStrip(window)
        self.timeline = Deferred(window, ".timeline.panel", self._build_timeline)
        self.correction = Deferred(window, ".correcting.panel", self._build_correction)
        self.queue = Deferred(window, ".correcting.queue", self._build_queue)
        window.add_beside_grid(self.strip)
        window.add_panel(self.timeline, self.tr("Timeline"), PANEL_SHARE)
        window.add_panel(self.correction, self.tr("Correct"), PANEL_SHARE)
        window.add_panel(self.queue, self.tr("Queue"), PANEL_SHARE)
        add = window.add_action
        add(Menu.TOOLS, self.tr("Sentence &Lab"), self.open_lab, "Ctrl+L", "lab", toolbar=True, needs_job=False)
        add(Menu.TOOLS, self.tr("Le&xicon and User Dictionary…"), self.open_lexicon, "Ctrl+Shift+L", needs_job=False)
        add(Menu.TOOLS, self.tr("&Correct the Analysis…"), self._correct_here, "Ctrl+K")
        add(Menu.TOOLS, self.tr("Least Certain Cases"), partial(window.show_panel, self.queue))
        add(Menu.EXPORT, self.tr("This Segment’s Arcs as an Image…"), self.save_arcs)
        window.context_menu_hooks.append(self._extend_grid_menu)
        window.relation_menu_hooks.append(self._extend_relation_menu)
        window.self_test_steps += self_test.steps(self)

    def open_lab(self, text: str = "") -> None:
        def show(_: object) -> None:
            from tempdesk.gui.workbench.lab.dialog import SentenceLab

            self.lab = self.lab or SentenceLab(self._window)
            if text:
                self.lab.set_text(text)
            self.lab.input.setFocus()
            self._bring_up(self.lab)

        self._session.in_thread(partial(import_module, ".lab.dialog", __package__), show)

    def open_lexicon(self, form: str = "") -> None:
        def load() -> "Lexicon":
            import_module(".lexicon.dialog", __package__)
            from tempdesk.chinese.lexicon import Lexicon

            lexicon = Lexicon.with_user_layer()
            assert lexicon.entries  # read here, off the event loop
            return lexicon

        def show(lexicon: "Lexicon") -> None:
            from tempdesk.gui.workbench.lexicon.dialog import INDICATORS, LexiconDialog

            self.lexicon = self.lexicon or LexiconDialog(self._window, lexicon)
            self.lexicon.reload()
            self._bring_up(self.lexicon)
            if form:
                self.lexicon.pages.setCurrentIndex(INDICATORS)
                self.lexicon.indicators.look_up(form)

        self._session.in_thread(load, show)

    def save_arcs(self) -> None:
        from tempdesk.gui.relations.arcs import ArcDiagram

        if (current := self._session.current()) and current.analysis:
            places = {each.first: self.menus.locate(each.first, current.row) for each in current.analysis.relations}
            earlier = {verb: self.menus.text(at) for verb, at in places.items() if at and at.row != current.row}
            around = current.verb.start if current.verb else 0
            offer_to_save(
                self._window, ArcDiagram(current.segment.zh, current.analysis, earlier, around=around), self.tr("arcs")
            )

    def _build_timeline(self) -> "TimelinePanel":
        from tempdesk.gui.workbench.timeline.panel import TimelinePanel

        return TimelinePanel(self._window)

    def _build_correction(self) -> "CorrectionPanel":
        from tempdesk.gui.workbench.correcting.panel import CorrectionPanel

        return CorrectionPanel(self._window)

    def _build_queue(self) -> "QueuePanel":
        from tempdesk.gui.workbench.correcting.queue import QueuePanel

        return QueuePanel(self._session)

    def _correct_here(self) -> None:
        current, menu = self._session.current(), widgets.popup_menu(self._window)
        if current and (place := self._session.focus.verb or current.verb):
            self.menus.add_all(menu, Located(current.row, place))
        if menu.isEmpty():
            menu.deleteLater()
            self._window.show_panel(self.correction)
        else:
            menu.popup(self._window.grid.focus_point())

    def _extend_grid_menu(self, menu: QMenu, place: Place) -> None:
        row, side, character = place
        text, analysis = self._session.job.segments[row].zh, self._session.analyses.of(row)
        if character and side is Side.ENGLISH:
            sources = menu.addMenu(self.tr("Translates"))
            self.menus.add_sources(sources, row, character)
            sources.menuAction().setVisible(not sources.isEmpty())
        elif character and analysis and (word := next(filter(character.overlaps, analysis.chinese.words), None)):
            corrections = menu.addMenu(widgets.literal(self.tr("Correct {0}").format(word.of(text))))
            self.menus.add_all(corrections, Located(row, word.span))
            if word.pos != "PU":
                form = next((each.entry for each in analysis.chinese.indicators if each.overlaps(word)), word.text)
                menu.addAction(
                    widgets.literal(self.tr("Look Up {0} in the Lexicon").format(form)),
                    partial(self.open_lexicon, form),
                )
        menu.addAction(self.tr("Open in the Sentence Lab"), partial(self.open_lab, text))

    def _extend_relation_menu(self, menu: QMenu, row: int, relation: Relation) -> None:
        if first := self.menus.locate(relation.first, row):
            self.menus.add_relations(menu, first, Located(row, relation.second.span), relation.type)
        menu.addSeparator()
        menu.addAction(self.tr("Save the Arcs as an Image…"), self.save_arcs)

    def _bring_up(self, dialog: QDialog) -> None:
        """In a later turn of the event loop than the one that built it, to keep each turn short."""

        def show() -> None:
            dialog.setWindowState(dialog.windowState() & ~Qt.WindowState.WindowMinimized)
            dialog.show()
            dialog.raise_()
            dialog.activateWindow()

        QTimer.singleShot(5, dialog, show)
