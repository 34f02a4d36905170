"""The shortcuts sheet, and what TempDesk is."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QKeySequence
from PySide6.QtWidgets import QGridLayout, QLayout, QScrollArea, QWidget

from tempdesk import __version__
from tempdesk.gui import labels, theme, widgets
from tempdesk.gui.actions import Actions, Command, Menu, caption, keys_of
from tempdesk.gui.dialogs.base import Dialog
from tempdesk.paths import user_folder
from tempdesk.review import DEFAULT_SENSITIVITY


class ShortcutsDialog(Dialog):
    def __init__(self, actions: Actions, parent: QWidget) -> None:
        super().__init__(parent, self.tr("Keyboard Shortcuts"))
        self._actions = actions
        grid = {
            self.tr("Previous or next segment"): "↑  ↓",
            self.tr("Previous or next verb"): "←  →",
            self.tr("Select several segments"): QKeySequence("Shift+Down").toString(
                QKeySequence.SequenceFormat.NativeText
            ),
            self.tr("Edit the English, or finish"): self.tr("Enter"),
            self.tr("Cancel an edit or a filter"): self.tr("Esc"),
        }
        columns = (
            (self._menu(Menu.REVIEW), self._section(self.tr("In the grid"), grid)),
            (self._menu(Menu.EDIT), self._menu(Menu.TEXT), self._menu(Menu.TOOLS)),
            (self._menu(Menu.FILE), self._menu(Menu.VIEW)),
        )
        sheet = widgets.row(
            *(widgets.column(*each, widgets.STRETCH, spacing=18) for each in columns), spacing=36, margins=(20, 16)
        )
        area = QScrollArea(widgetResizable=True)
        area.setWidget(widgets.frame(sheet, "paper"))
        self.lay_out(area)
        self.resize(sheet.sizeHint().width() + 50, sheet.sizeHint().height() + 90)

    def _menu(self, menu: Menu) -> QLayout:
        title, actions = self._actions.menus[menu].title(), self._actions.menus[menu].actions()
        keys = {caption(action.text()): keys_of(action) for action in actions if keys_of(action)}
        if menu is Menu.REVIEW:
            keys[self.tr("Take Another Suggestion")] = self._actions.keys(Command.ACCEPT)[:-1] + "2…9"
        return self._section(caption(title), keys)

    def _section(self, title: str, keys: dict[str, str]) -> QLayout:
        section = QGridLayout()
        section.setHorizontalSpacing(16)
        section.setVerticalSpacing(4)
        section.setColumnStretch(0, 1)
        section.addWidget(widgets.label(title, "strong"), 0, 0)
        for line, (name, key) in enumerate(keys.items(), 1):
            section.addWidget(widgets.label(name), line, 0)
            section.addWidget(widgets.label(key, "key"), line, 1, Qt.AlignmentFlag.AlignRight)
        return section


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, self.tr("About TempDesk"))
        logo = widgets.label()
        logo.setPixmap(QIcon(str(theme.ICONS / "tempdesk.svg")).pixmap(56, 56))
        paragraphs = (
            self.tr("Temporal relations follow Cao, Li, Wong and Yuan; tense follows Ye and Zhang."),
            labels.caveat(DEFAULT_SENSITIVITY),
            self.tr("TempDesk never uses the network. Your decisions and settings are in {0}").format(user_folder()),
        )
        heading = widgets.row(logo, widgets.label(f"TempDesk {__version__}", "title"), widgets.STRETCH, spacing=14)
        self.lay_out(heading, *(widgets.label(text, wrap=True) for text in paragraphs))
        self.setMinimumWidth(460)
