"""The toolbar: the commonest commands, the filter and search, and the sensitivity."""

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication, QSize, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QSizePolicy, QToolBar, QToolButton, QWidget

from tempdesk.gui import labels, widgets
from tempdesk.gui.actions import Actions, Command
from tempdesk.gui.grid.rows import RowList, Show
from tempdesk.gui.session import Session
from tempdesk.review import Sensitivity

SEARCH_AFTER_MS = 200
SPACING, MARGINS = 3, 24  # as in the style sheet
MOST_VALUES = 30  # of status or origin, in the filter


class Toolbar(QToolBar):
    finished = Signal()  # the keyboard can go back to the grid

    def __init__(self, session: Session, actions: Actions, rows: RowList) -> None:
        super().__init__(movable=False, iconSize=QSize(18, 18))
        self._session, self._actions, self._list = session, actions, rows
        self._captioned: list[QToolButton] = []
        self.setWindowTitle(self.tr("Toolbar"))
        self.toggleViewAction().setVisible(False)
        self.filter = _Filter(session, rows)
        self.search = QLineEdit(placeholderText=self.tr("Search"), clearButtonEnabled=True)
        self.search.setAccessibleName(self.tr("Search"))
        self.search.setMinimumWidth(110)
        self.search.setMaximumWidth(220)
        self.search.textChanged.connect(widgets.soon(self, self._find, SEARCH_AFTER_MS))
        self.search.returnPressed.connect(self._go_to_found)
        self.sensitivity = widgets.named(QComboBox(), self.tr("Sensitivity"))
        self.sensitivity.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        for sensitivity in Sensitivity:
            name = QCoreApplication.translate("Findings", sensitivity.label)
            self.sensitivity.addItem(self.tr("{0} · {1:.0%} right").format(name, sensitivity.setting.precision))
            self.sensitivity.setItemData(
                self.sensitivity.count() - 1, widgets.tip(labels.caveat(sensitivity)), Qt.ItemDataRole.ToolTipRole
            )
        self.sensitivity.activated.connect(self._choose_sensitivity)
        spacer = QWidget()
        spacer.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._add_group({Command.OPEN: self.tr("Open"), Command.EXPORT: self.tr("Save")})
        self._add_group({Command.UNDO: "", Command.REDO: ""})
        self._add_group({Command.PREVIOUS: "", Command.NEXT: self.tr("Next finding")})
        self.addSeparator()
        for widget in (self.filter, self.search, spacer, self.sensitivity):
            self.addWidget(widget)
        self._add_group({Command.ANALYSE_LAYOUT: self.tr("Analyse"), Command.REVIEW_LAYOUT: self.tr("Review")})
        self._add_group({Command.TRAIN: self.tr("Train")})
        actions.bind({Command.FIND: self._start_search})
        rows.changed.connect(self._show_search)
        session.selection_changed.connect(self._show_sensitivity)
        self._show_sensitivity()

    def add_button(self, action: QAction, caption: str) -> None:
        button = widgets.named(QToolButton(), action.iconText())
        if caption:
            action.setIconText(caption)
            self._captioned.append(button)
        button.setDefaultAction(action)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # each is in a menu too, and the keyboard stays in the grid
        self.addWidget(button)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.search.clear()
            self.finished.emit()
        else:
            event.ignore()

    def _fit(self) -> None:
        """Where room is short, buttons lose their captions, the outermost first."""
        for button in self._captioned:
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        middle = (len(self._captioned) - 1) / 2
        for _, button in sorted(enumerate(self._captioned), key=lambda each: -abs(each[0] - middle)):
            widths = [self.widgetForAction(action).sizeHint().width() + SPACING for action in self.actions()]
            if sum(widths) - self.search.sizeHint().width() + self.search.minimumWidth() + MARGINS > self.width():
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)

    def _add_group(self, captions: dict[Command, str]) -> None:
        if self.actions():
            self.addSeparator()
        for command, caption in captions.items():
            self.add_button(self._actions[command], caption)

    def _start_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def _find(self) -> None:
        if self.search.text() != self._list.search:
            self._list.find(self.search.text())

    def _go_to_found(self) -> None:
        self._find()
        if self._list.rows:
            self._session.go_to(self._list.rows[0])
            self.finished.emit()

    def _show_search(self) -> None:
        if not self.search.hasFocus():
            self.search.setText(self._list.search)

    def _choose_sensitivity(self, index: int) -> None:
        self._session.select(replace(self._session.findings.selection, sensitivity=list(Sensitivity)[index]))

    def _show_sensitivity(self) -> None:
        sensitivity = self._session.findings.selection.sensitivity
        self.sensitivity.setCurrentIndex(list(Sensitivity).index(sensitivity))
        self.sensitivity.setToolTip(widgets.tip(labels.caveat(sensitivity)))


class _Filter(QComboBox):
    def __init__(self, session: Session, rows: RowList) -> None:
        super().__init__(maxVisibleItems=24)
        self._session, self._list = session, rows
        self._choices: list[tuple[Show, str]] = []
        self.setAccessibleName(self.tr("Show"))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(11)
        self.activated.connect(lambda index: rows.filter(*self._choices[index]))
        session.reset.connect(self._fill)
        rows.changed.connect(self._show)
        self._fill()

    def _fill(self) -> None:
        job = self._session.job
        choices = {
            (Show.ALL, ""): self.tr("All segments"),
            (Show.FINDINGS, ""): self.tr("With findings"),
            (Show.UNCONFIRMED, ""): self.tr("Not confirmed"),
            (Show.CONFIRMED, ""): self.tr("Confirmed"),
            (Show.EDITED, ""): self.tr("Edited"),
            (Show.COMMENTED, ""): self.tr("With comments"),
        }
        overviews = [document.loaded.overview for document in job.documents]
        if any(each.has_locked for each in overviews):
            choices[Show.UNLOCKED, ""] = self.tr("Not locked")
        for status in sorted({status for each in overviews for status in each.statuses})[:MOST_VALUES]:
            choices[Show.STATUS, status] = self.tr("Status: {0}").format(status)
        for origin in sorted({origin for each in overviews for origin in each.origins})[:MOST_VALUES]:
            choices[Show.ORIGIN, origin] = self.tr("Origin: {0}").format(origin.upper())
        if len(job.documents) > 1:
            choices |= {(Show.DOCUMENT, document.key): document.name for document in job.documents}
        self._choices = list(choices)
        self.clear()
        self.addItems(list(choices.values()))
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 30, 420))
        if (self._list.show, self._list.value) not in choices:
            self._list.filter(Show.ALL)
        self._show()

    def _show(self) -> None:
        if (chosen := (self._list.show, self._list.value)) in self._choices:
            self.setCurrentIndex(self._choices.index(chosen))
