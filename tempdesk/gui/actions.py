"""Every command of the window, in one table. Menus, the toolbar and the shortcuts sheet are built from it."""

import re
from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QObject, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from tempdesk.errors import TempDeskError
from tempdesk.gui import theme

translate = QCoreApplication.translate


class Menu(Enum):
    FILE = auto()
    RECENT = auto()
    EXPORT = auto()
    EDIT = auto()
    REVIEW = auto()
    TEXT = auto()
    NARRATION = auto()
    VIEW = auto()
    THEME = auto()
    TOOLS = auto()
    HELP = auto()


class Command(Enum):
    OPEN = auto()
    OPEN_FOLDER = auto()
    OPEN_PAIR = auto()
    PASTE = auto()
    OPEN_SAMPLE = auto()
    ADD = auto()
    RELOAD = auto()
    OPEN_VERSION = auto()
    REOPEN = auto()
    EXPORT = auto()
    OVERWRITE = auto()
    WRITE_NOTES = auto()
    REPORT = auto()
    SAVE_PROJECT = auto()
    CLOSE_DOCUMENT = auto()
    CLOSE = auto()
    QUIT = auto()
    UNDO = auto()
    REDO = auto()
    EDIT_ENGLISH = auto()
    REVERT = auto()
    COMMENT = auto()
    COPY_ENGLISH = auto()
    COPY_CHINESE = auto()
    FIND = auto()
    GO_TO = auto()
    MERGE = auto()
    SPLIT = auto()
    NEXT = auto()
    PREVIOUS = auto()
    ACCEPT = auto()
    OTHER_FORM = auto()
    FIX_PASSAGE = auto()
    FIX_REPEATS = auto()
    DISMISS = auto()
    DISMISS_KIND = auto()
    RESTORE = auto()
    CONFIRM = auto()
    UNCONFIRM = auto()
    CHECKS = auto()
    STARTS_TEXT = auto()
    INDEPENDENT = auto()
    SET_DATE = auto()
    NARRATE_AUTOMATIC = auto()
    NARRATE_PAST = auto()
    NARRATE_PRESENT = auto()
    ANALYSE_LAYOUT = auto()
    REVIEW_LAYOUT = auto()
    SORT_BY_RISK = auto()
    INSPECTOR = auto()
    PANELS = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    ZOOM_RESET = auto()
    THEME_SYSTEM = auto()
    THEME_LIGHT = auto()
    THEME_DARK = auto()
    TRAIN = auto()
    USE_MODEL = auto()
    USE_BUILT_IN = auto()
    SHORTCUTS = auto()
    OPEN_LOG = auto()
    ABOUT = auto()


class Item(NamedTuple):
    command: Command
    text: str
    keys: str = ""  # alternatives are parted by "; "
    icon: str = ""
    checkable: bool = False


SEPARATOR = None
_BAR = Menu.FILE, Menu.EDIT, Menu.REVIEW, Menu.VIEW, Menu.TOOLS, Menu.HELP


def table() -> dict[Menu, tuple[str, list[Item | Menu | None]]]:
    """Each menu's title and contents. Input methods take Ctrl+Space, Ctrl+. and Ctrl+Shift+F, so none is used."""
    return {
        Menu.FILE: (
            translate("Actions", "&File"),
            [
                Item(Command.OPEN, translate("Actions", "&Open…"), "Ctrl+O", icon="open"),
                Item(Command.OPEN_FOLDER, translate("Actions", "Open &Folder…")),
                Item(Command.OPEN_PAIR, translate("Actions", "Open Source and &Translation…")),
                Item(Command.PASTE, translate("Actions", "&Paste Text…"), "Ctrl+V"),
                Item(Command.OPEN_SAMPLE, translate("Actions", "Open the Sa&mple")),
                Menu.RECENT,
                Item(Command.ADD, translate("Actions", "&Add to This Job…"), "Ctrl+Shift+O"),
                SEPARATOR,
                Item(Command.RELOAD, translate("Actions", "Re&load from Disk"), "F5"),
                Item(Command.OPEN_VERSION, translate("Actions", "Open a New &Version…")),
                Item(Command.REOPEN, translate("Actions", "Reopen with &Encoding or Columns…")),
                SEPARATOR,
                Item(Command.EXPORT, translate("Actions", "&Save Translation As…"), "Ctrl+S", icon="export"),
                Item(Command.OVERWRITE, translate("Actions", "Over&write the Original…")),
                Item(Command.WRITE_NOTES, translate("Actions", "Write Status and Comments Too"), checkable=True),
                Item(Command.REPORT, translate("Actions", "Save Report…"), "Ctrl+E"),
                Menu.EXPORT,
                Item(Command.SAVE_PROJECT, translate("Actions", "Save Pro&ject as One File…"), "Ctrl+Shift+S"),
                SEPARATOR,
                Item(Command.CLOSE_DOCUMENT, translate("Actions", "Close This &Document")),
                Item(Command.CLOSE, translate("Actions", "&Close"), "Ctrl+W"),
                Item(Command.QUIT, translate("Actions", "&Quit"), "Ctrl+Q"),
            ],
        ),
        Menu.RECENT: (translate("Actions", "Open &Recent"), []),
        Menu.EXPORT: (translate("Actions", "E&xport Analysis"), []),
        Menu.EDIT: (
            translate("Actions", "&Edit"),
            [
                Item(Command.UNDO, translate("Actions", "&Undo"), "Ctrl+Z", icon="undo"),
                Item(Command.REDO, translate("Actions", "&Redo"), "Ctrl+Y; Ctrl+Shift+Z", icon="redo"),
                SEPARATOR,
                Item(Command.EDIT_ENGLISH, translate("Actions", "&Edit the English"), "F2"),
                Item(Command.REVERT, translate("Actions", "Restore the File's English")),
                Item(Command.COMMENT, translate("Actions", "Co&mment"), "Ctrl+M"),
                Item(Command.COPY_ENGLISH, translate("Actions", "&Copy the English"), "Ctrl+C"),
                Item(Command.COPY_CHINESE, translate("Actions", "Copy the C&hinese"), "Ctrl+Shift+C"),
                SEPARATOR,
                Item(Command.FIND, translate("Actions", "&Find"), "Ctrl+F"),
                Item(Command.GO_TO, translate("Actions", "&Go to Segment…"), "Ctrl+G"),
                SEPARATOR,
                Item(Command.MERGE, translate("Actions", "Merge with the Next Segment"), "Ctrl+J"),
                Item(Command.SPLIT, translate("Actions", "Split the Segment…"), "Ctrl+Shift+J"),
            ],
        ),
        Menu.REVIEW: (
            translate("Actions", "&Review"),
            [
                Item(Command.NEXT, translate("Actions", "&Next Finding"), "F8", icon="next"),
                Item(Command.PREVIOUS, translate("Actions", "&Previous Finding"), "Shift+F8", icon="previous"),
                SEPARATOR,
                Item(Command.ACCEPT, translate("Actions", "&Take the First Suggestion"), "Ctrl+1"),
                Item(Command.OTHER_FORM, translate("Actions", "Put in Another &Form…"), "Ctrl+T"),
                Item(Command.FIX_PASSAGE, translate("Actions", "Fix the Whole Pa&ssage…"), "Ctrl+Shift+P"),
                Item(Command.FIX_REPEATS, translate("Actions", "Give &Repeats This English"), "Ctrl+R"),
                SEPARATOR,
                Item(Command.DISMISS, translate("Actions", "&Dismiss and Move On"), "Ctrl+I"),
                Item(Command.DISMISS_KIND, translate("Actions", "Dismiss &All of This Kind"), "Ctrl+Shift+I"),
                Item(Command.RESTORE, translate("Actions", "Restore Dismissed Findings")),
                Item(Command.CONFIRM, translate("Actions", "&Confirm and Move On"), "Ctrl+Return; Ctrl+Enter"),
                Item(Command.UNCONFIRM, translate("Actions", "&Unconfirm")),
                SEPARATOR,
                Menu.TEXT,
                Item(Command.CHECKS, translate("Actions", "Sensitivity and C&hecks…")),
            ],
        ),
        Menu.TEXT: (
            translate("Actions", "Te&xt"),
            [
                Item(Command.STARTS_TEXT, translate("Actions", "A &New Text Starts Here"), "Ctrl+B", checkable=True),
                Item(Command.INDEPENDENT, translate("Actions", "Segments Are &Independent"), checkable=True),
                Item(Command.SET_DATE, translate("Actions", "Set the Text's &Date"), "Ctrl+D"),
                Menu.NARRATION,
            ],
        ),
        Menu.NARRATION: (
            translate("Actions", "Narration of the &Selected Segments"),
            [
                Item(Command.NARRATE_AUTOMATIC, translate("Actions", "Automatic")),
                Item(Command.NARRATE_PAST, translate("Actions", "Past")),
                Item(Command.NARRATE_PRESENT, translate("Actions", "Present")),
            ],
        ),
        Menu.VIEW: (
            translate("Actions", "&View"),
            [
                Item(Command.ANALYSE_LAYOUT, translate("Actions", "&Analyse"), "F6", icon="analyse", checkable=True),
                Item(Command.REVIEW_LAYOUT, translate("Actions", "&Review"), "F7", icon="review", checkable=True),
                SEPARATOR,
                Item(Command.SORT_BY_RISK, translate("Actions", "&Sort by Risk"), "F9", checkable=True),
                Item(Command.INSPECTOR, translate("Actions", "&Inspector"), checkable=True),
                Item(Command.PANELS, translate("Actions", "&Panels"), "F4", checkable=True),
                SEPARATOR,
                Item(Command.ZOOM_IN, translate("Actions", "Larger Text"), "Ctrl++; Ctrl+="),
                Item(Command.ZOOM_OUT, translate("Actions", "Smaller Text"), "Ctrl+-"),
                Item(Command.ZOOM_RESET, translate("Actions", "Normal Text Size"), "Ctrl+0"),
                Menu.THEME,
            ],
        ),
        Menu.THEME: (
            translate("Actions", "&Theme"),
            [
                Item(Command.THEME_SYSTEM, translate("Actions", "Follow the System"), checkable=True),
                Item(Command.THEME_LIGHT, translate("Actions", "Light"), checkable=True),
                Item(Command.THEME_DARK, translate("Actions", "Dark"), checkable=True),
            ],
        ),
        Menu.TOOLS: (
            translate("Actions", "T&ools"),
            [
                Item(Command.TRAIN, translate("Actions", "&Train…"), icon="train"),
                Item(Command.USE_MODEL, translate("Actions", "Use a &Model File…")),
                Item(Command.USE_BUILT_IN, translate("Actions", "Use the &Built-in Model")),
                SEPARATOR,
            ],
        ),
        Menu.HELP: (
            translate("Actions", "&Help"),
            [
                Item(Command.SHORTCUTS, translate("Actions", "&Keyboard Shortcuts"), "F1"),
                Item(Command.OPEN_LOG, translate("Actions", "Show the Error &Log")),
                Item(Command.ABOUT, translate("Actions", "&About TempDesk")),
            ],
        ),
    }


def caption(text: str) -> str:
    """A menu's text without its ellipsis and its mnemonic, which Chinese puts in brackets."""
    return re.sub(r"\(&.\)|&|…", "", text)


def keys_of(action: QAction) -> str:
    return action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)


class Actions(QObject):
    starting = Signal()  # a command is about to run
    failed = Signal(object)

    def __init__(self, bar: QMenuBar) -> None:
        super().__init__(bar)
        self.menus = {name: QMenu(title, bar) for name, (title, _) in table().items()}
        self._actions: dict[Command, QAction] = {}
        self._icons: dict[QAction, str] = {}
        for name, (_, items) in table().items():
            for item in items:
                self._add(name, item)
        for name in _BAR:
            bar.addMenu(self.menus[name])
        self.menus[Menu.EXPORT].menuAction().setVisible(False)
        self[Command.QUIT].setMenuRole(QAction.MenuRole.QuitRole)
        self[Command.ABOUT].setMenuRole(QAction.MenuRole.AboutRole)

    def __getitem__(self, command: Command) -> QAction:
        return self._actions[command]

    def add(self, menu: Menu, text: str, keys: str = "", icon: str = "") -> QAction:
        action = self.menus[menu].addAction(text)
        action.setShortcuts(QKeySequence.listFromString(keys) if keys else [])
        action.setIconVisibleInMenu(False)
        action.setMenuRole(QAction.MenuRole.NoRole)
        action.setIconText(caption(text))
        action.setToolTip(f"{action.iconText()}   {keys_of(action)}".strip())
        if icon:
            self._icons[action] = icon
            action.setIcon(theme.icon(icon))
        return action

    def bind(self, handlers: Mapping[Command, Callable[[], object]]) -> None:
        for command, handler in handlers.items():
            self.connect_to(self[command], handler)

    def connect_to(self, action: QAction, handler: Callable[[], object]) -> QAction:
        action.triggered.connect(lambda: self.run(handler))
        return action

    def run(self, handler: Callable[[], object]) -> None:
        self.starting.emit()
        try:
            handler()
        except TempDeskError as error:
            self.failed.emit(error)

    def enable(self, states: Mapping[Command, object]) -> None:
        for command, state in states.items():
            self[command].setEnabled(bool(state))

    def keys(self, command: Command) -> str:
        return keys_of(self[command])

    def paint_icons(self) -> None:
        for action, name in self._icons.items():
            action.setIcon(theme.icon(name))

    def _add(self, menu: Menu, item: Item | Menu | None) -> None:
        if item is SEPARATOR:
            self.menus[menu].addSeparator()
        elif isinstance(item, Menu):
            self.menus[menu].addMenu(self.menus[item])
        else:
            self._actions[item.command] = self.add(menu, item.text, item.keys, item.icon)
            self._actions[item.command].setCheckable(item.checkable)
