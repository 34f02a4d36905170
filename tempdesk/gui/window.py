"""The main window. It puts the parts together, and offers the hooks through which panels and tools join."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QPaintEvent
from PySide6.QtWidgets import QDialog, QInputDialog, QMainWindow, QMenu, QSplitter, QStackedWidget, QWidget

from tempdesk.analysis import Relation
from tempdesk.errors import TempDeskError
from tempdesk.gui import fonts, widgets
from tempdesk.gui.actions import Actions, Command, Menu
from tempdesk.gui.appearance import Appearance
from tempdesk.gui.dialogs.checks import ChecksDialog
from tempdesk.gui.dialogs.help import AboutDialog, ShortcutsDialog
from tempdesk.gui.documents import Documents
from tempdesk.gui.findings_panel import FindingsPanel
from tempdesk.gui.grid.rows import RowList, Show
from tempdesk.gui.grid.view import Grid, Place
from tempdesk.gui.inspector.panel import Inspector
from tempdesk.gui.legend import Legend
from tempdesk.gui.models import ModelChoice
from tempdesk.gui.notices import Notices, open_log
from tempdesk.gui.panels import Panels
from tempdesk.gui.pickers import Pickers
from tempdesk.gui.preferences import Preferences
from tempdesk.gui.realigning import Realigning
from tempdesk.gui.relations.panel import RelationsPanel
from tempdesk.gui.reviewing import Reviewing
from tempdesk.gui.saving import Saving
from tempdesk.gui.session import Session
from tempdesk.gui.status import StatusBar
from tempdesk.gui.text_bar import TextBar
from tempdesk.gui.toolbar import Toolbar
from tempdesk.gui.welcome import Welcome

SelfTestStep = Callable[["MainWindow"], Iterator[Callable[[], object]]]
"""Drives a feature, and yields each condition that must come true before it goes on."""

_NEED_A_JOB = (Command.COMMENT, Command.FIND, Command.GO_TO, Command.SORT_BY_RISK)
_IN_CONTEXT_MENU = (
    (Command.FIX_PASSAGE, Command.DISMISS, Command.DISMISS_KIND, Command.RESTORE),
    (Command.EDIT_ENGLISH, Command.REVERT, Command.COMMENT, Command.CONFIRM, Command.UNCONFIRM),
    (Command.COPY_ENGLISH, Command.COPY_CHINESE, Command.MERGE, Command.SPLIT),
)


class MainWindow(QMainWindow):
    first_painted = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.context_menu_hooks: list[Callable[[QMenu, Place], object]] = []
        self.relation_menu_hooks: list[Callable[[QMenu, int, Relation], object]] = []
        self.self_test_steps: list[SelfTestStep] = []
        self._painted = False
        self.session = session = Session(preferences, self)
        self.commands = actions = Actions(self.menuBar())
        self._need_a_job = [actions[command] for command in _NEED_A_JOB]
        self.notices, self.pickers = Notices(), Pickers(self, preferences)
        self.rows = RowList(session)
        self.grid = Grid(session, self.rows)
        self.reviewing = Reviewing(session, actions, self.rows, self.grid)
        self.documents = Documents(self, session, actions, self.notices, self.pickers)
        self.saving = Saving(self, session, actions, self.notices, self.pickers, self.documents)
        self.realigning = Realigning(self, session, actions)
        self.models = ModelChoice(self, session, actions, self.pickers)
        self.toolbar, self.status = Toolbar(session, actions, self.rows), StatusBar(session, self.rows)
        self.text_bar, self.legend = TextBar(session, actions, self.grid), Legend()
        self.inspector = Inspector(session, actions, self.reviewing)
        self.relations, self.findings = RelationsPanel(session), FindingsPanel(session)
        self.welcome = Welcome(actions, preferences)
        self._lay_out()
        self.appearance = Appearance(self)
        self._connect()
        self._show_job()
        if not fonts.has_chinese():
            advice = self.tr(
                "No Chinese font is installed, so Chinese text would show as boxes. Install one, such as "
                "Noto Sans CJK (fonts-noto-cjk on Debian and Ubuntu), and start TempDesk again."
            )
            self.notices.say("font", advice, error=True)

    def add_panel(self, panel: QWidget, title: str, share: float = 0.0) -> None:
        """While it is in front, the panels have at least this share of the height."""
        self.panels.add(panel, title, share)

    def show_panel(self, panel: QWidget) -> None:
        self.appearance.show_panels(True)
        self.panels.setCurrentWidget(panel)

    def add_beside_grid(self, strip: QWidget) -> None:
        """It shows in the Analyse layout."""
        self._strips.addWidget(strip)

    def add_action(
        self,
        menu: Menu,
        text: str,
        handler: Callable[[], object],
        shortcut: str = "",
        icon: str = "",
        toolbar: bool = False,
        needs_job: bool = True,
    ) -> QAction:
        """A TempDeskError from the handler is shown to the user. `icon` names one of resources/icons/icons.toml."""
        action = self.commands.connect_to(self.commands.add(menu, text, shortcut, icon), handler)
        self.commands.menus[menu].menuAction().setVisible(True)
        if toolbar:
            self.toolbar.add_button(action, action.iconText())
        if toolbar and not needs_job:
            self.welcome.add_link(action)
        if needs_job:
            self._need_a_job.append(action)
            action.setEnabled(bool(self.session.job.documents))
        return action

    def save_path(self, title: str, name: str, kinds: str) -> Path | None:
        return self.pickers.save(title, name, kinds)

    def context_menu(self, place: Place) -> QMenu:
        menu, current = widgets.popup_menu(self), self.session.current()
        for index, rewrite in enumerate(self.reviewing.suggestions()):
            action = menu.addAction(
                f"{widgets.literal(rewrite.replacement)}\t{self.commands.keys(Command.ACCEPT)[:-1]}{index + 1}"
            )
            self.commands.connect_to(action, partial(self.reviewing.accept, index))
        if current and self.commands[Command.OTHER_FORM].isEnabled():
            self.reviewing.fill_forms(menu.addMenu(self.tr("Put in Another Form")))
        for group in _IN_CONTEXT_MENU:
            menu.addSeparator()
            menu.addActions([self.commands[command] for command in group if self.commands[command].isEnabled()])
        menu.addAction(self.commands.menus[Menu.TEXT].menuAction())  # addMenu would take it along when deleted
        menu.addSeparator()
        for hook in self.context_menu_hooks:
            hook(menu, place)
        return menu

    def go_to_segment(self, number: str) -> None:
        """By the number that the grid shows; the current document comes first."""
        job = self.session.job
        rows = chain(job.document_at(self.session.focus.row).rows, range(len(job.segments)))
        row = next((row for row in rows if number == (job.segments[row].number or job.segments[row].id)), None)
        if row is None:
            raise TempDeskError(self.tr("There is no segment {0}.").format(number))
        self.session.go_to(row)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted:
            self._painted = True
            self.session.post(self.first_painted.emit)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if any(url.isLocalFile() for url in data.urls()) or (
            data.hasText() and not data.hasUrls() and not event.source()
        ):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        data = event.mimeData()
        paths = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        self.commands.run(lambda: self.documents.open(paths) if paths else self.documents.offer_paste(data.text()))
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def closeEvent(self, event: QCloseEvent) -> None:
        """A dialog that holds typing which it cannot keep stays open with the reason, and so does the window."""
        if not all(dialog.close() for dialog in self.findChildren(QDialog) if dialog.isVisible()):
            event.ignore()
            return
        self._finish_typing()
        self.models.close()
        self.documents.note_place()
        self.appearance.remember()
        self.session.preferences.save()
        self.documents.opener.shut()
        self.session.close()

    def _lay_out(self) -> None:
        self._strips = widgets.row(spacing=0)
        self.beside_grid = widgets.frame(self._strips)
        grid = widgets.row(self.grid, self.beside_grid, spacing=0)
        grid.setStretch(0, 1)
        self.vertical = QSplitter(Qt.Orientation.Vertical)
        self.vertical.addWidget(widgets.frame(widgets.column(self.text_bar, grid, self.legend, spacing=0)))
        self.panels = Panels(self.vertical)
        self.vertical.addWidget(self.panels)
        self.add_panel(self.relations, self.tr("Relations"))
        self.add_panel(self.findings, self.tr("Findings"))
        self.horizontal = QSplitter()
        self.horizontal.addWidget(self.vertical)
        self.horizontal.addWidget(self.inspector)
        for splitter in (self.vertical, self.horizontal):
            splitter.setChildrenCollapsible(False)
            splitter.setHandleWidth(1)
            splitter.setStretchFactor(0, 1)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.welcome)
        self._pages.addWidget(self.horizontal)
        page = widgets.column(self.notices, self._pages, spacing=0)
        page.setStretch(1, 1)
        self.setCentralWidget(widgets.frame(page))
        self.addToolBar(self.toolbar)
        self.setStatusBar(self.status)
        self.setAcceptDrops(True)

    def _connect(self) -> None:
        self.commands.bind(
            {
                Command.QUIT: self.close,
                Command.COMMENT: self._comment,
                Command.GO_TO: self._ask_segment,
                Command.CHECKS: lambda: ChecksDialog(self.session, self).open(),
                Command.SORT_BY_RISK: lambda: self.rows.sort_by_risk(not self.rows.by_risk),
                Command.SHORTCUTS: lambda: ShortcutsDialog(self.commands, self).show(),
                Command.OPEN_LOG: open_log,
                Command.ABOUT: lambda: AboutDialog(self).open(),
            }
        )
        # Other tables keep Ctrl+C for themselves.
        self.commands[Command.COPY_ENGLISH].setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.grid.addAction(self.commands[Command.COPY_ENGLISH])
        self.commands.starting.connect(self._finish_typing)
        self.commands.failed.connect(self.notices.report)
        self.session.failed.connect(self.notices.report)
        self.session.reset.connect(self._show_job)
        self.documents.replacing.connect(self._finish_typing)
        self.documents.opened.connect(self._begin_job)
        self.documents.edits_wanted.connect(lambda: self.rows.filter(Show.EDITED))
        self.welcome.recent_chosen.connect(
            lambda recent: self.commands.run(partial(self.documents.open_recent, recent))
        )
        self.rows.changed.connect(lambda: self.commands[Command.SORT_BY_RISK].setChecked(self.rows.by_risk))
        self.grid.menu_requested.connect(lambda place, point: self.context_menu(place).popup(point))
        self.relations.menu_requested.connect(self._relation_menu)
        self.toolbar.finished.connect(self.grid.setFocus)
        self.inspector.comment.finished.connect(self.grid.setFocus)

    def _show_job(self) -> None:
        documents, project = self.session.job.documents, self.documents.opener.project_file
        self._pages.setCurrentIndex(bool(documents))
        self.toolbar.setVisible(bool(documents))
        for action in self._need_a_job:
            action.setEnabled(bool(documents))
        self.commands.menus[Menu.TEXT].setEnabled(bool(documents))
        name = project.name if project else documents[0].original.name if documents else ""
        if len(documents) > 1 and not project:
            name = self.tr("{0} and {1} more").format(name, len(documents) - 1)
        self.setWindowTitle(f"{name.replace('[*]', '[*][*]')} – TempDesk" if name else "TempDesk")

    def _begin_job(self) -> None:
        self.rows.by_risk = False
        self.rows.unfilter()
        self.grid.setFocus()

    def _finish_typing(self) -> None:
        self.grid.finish_editing()
        self.inspector.comment.commit()
        self.text_bar.commit_date()

    def _comment(self) -> None:
        self.appearance.show_inspector(True)
        self.inspector.edit_comment()

    def _ask_segment(self) -> None:
        number, accepted = QInputDialog.getText(self, self.tr("Go to Segment"), self.tr("Segment number:"))
        if accepted and number.strip():
            self.go_to_segment(number.strip())

    def _relation_menu(self, relation: Relation, point: QPoint) -> None:
        menu = widgets.popup_menu(self)
        for hook in self.relation_menu_hooks:
            hook(menu, self.session.focus.row, relation)
        menu.popup(point)
