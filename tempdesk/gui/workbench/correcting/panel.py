"""The current segment word by word, where everything that is shown can be clicked and corrected."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from tempdesk.document import Span
from tempdesk.gui import labels, widgets
from tempdesk.gui.session import Current
from tempdesk.gui.workbench.canvas import DiagramView, with_footer
from tempdesk.gui.workbench.correcting import edits
from tempdesk.gui.workbench.correcting.corrector import Located
from tempdesk.gui.workbench.correcting.menus import Menus
from tempdesk.gui.workbench.glosses import Gloss, Tier, glosses
from tempdesk.gui.workbench.images import PRINT_WIDTH, offer_to_save
from tempdesk.gui.workbench.interlinear import Interlinear, Recut

if TYPE_CHECKING:
    from tempdesk.gui.window import MainWindow

PAGE = 300  # characters; of a longer segment, the page with the user's place is shown


class CorrectionPanel(QWidget):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__()
        self._window, self._session, self._menus = window, window.session, Menus(window.session)
        self._row = -1
        self.view = DiagramView(self.tr("The segment word by word"))
        self.cutting = QCheckBox(self.tr("Split and join words"))
        self._hint = widgets.ElidedLabel(kind="small")
        self.count = widgets.label(kind="good")
        self._revert = widgets.button(self.tr("Remove"), lambda: self._menus.revert_row(self._row), "link")
        self._revert.setToolTip(self.tr("Remove all your corrections from this segment"))
        self._save = widgets.button(self.tr("Save image…"), self.save_image, "link")
        items = self.cutting, self._hint, widgets.STRETCH, self.count, self._revert, self._save
        self.setLayout(with_footer(self.view, *items))
        self._refresh = widgets.soon(self, self.refresh)
        self._session.current_changed.connect(self._refresh)
        self.cutting.toggled.connect(lambda: self._refresh())
        self._session.reset.connect(lambda: self.view.show_diagram(None))  # its row number now means nothing
        self.view.width_changed.connect(self._refresh)
        self.view.clicked.connect(lambda part: self._correct(part, self.view.screen_point(part)))
        self.view.menu_requested.connect(self._correct)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def refresh(self) -> None:
        if not self.isVisible():
            return
        current, focus = self._session.current(), self._session.focus
        figure = self._figure(current, self.view.room, self.cutting.isChecked()) if current else None
        count = edits.count(self._menus.corrections(current.row)) if current else 0
        self.count.setText(self.tr("Your corrections here: {0}").format(labels.number(count)) if count else "")
        self._hint.setText(
            self.tr("Click a dotted line to split, or between two words to join.")
            if self.cutting.isChecked()
            else self.tr("Click a word, or anything under it, to correct it.")
        )
        self._revert.setVisible(count > 0)
        self._save.setEnabled(figure is not None)
        self.view.show_diagram(figure, self.tr("The words appear once the segment's Chinese is analysed."))
        if current and figure:
            if current.row != self._row:
                self.view.verticalScrollBar().setValue(0)
            self._row, place = current.row, focus.verb or current.verb
            self.view.select(figure.word_at(place) if place else None)

    def save_image(self) -> None:
        if (current := self._session.current()) and (figure := self._figure(current, PRINT_WIDTH)):
            offer_to_save(self._window, figure, self.tr("glosses"))

    def _figure(self, current: Current, width: int, cutting: bool = False) -> Interlinear | None:
        if current.analysis is None or not current.analysis.chinese.words:
            return None
        text, place = current.segment.zh, self._session.focus.verb or current.verb
        middle = (place.start if place else 0) // (PAGE // 2) * (PAGE // 2) + PAGE // 4
        start = max(min(middle - PAGE // 2, len(text) - PAGE), 0)
        found = glosses(text, current.analysis, self._menus.corrections(current.row), Span(start, start + PAGE))
        return Interlinear(text, found, width, cutting)

    def _correct(self, part: object, point: QPoint) -> None:
        if isinstance(part, Recut):
            self._menus.set_words(self._row, part.words)
        elif isinstance(part, Gloss):
            menus, menu, place = self._menus, widgets.popup_menu(self), Located(self._row, part.span)
            fillers = {
                Tier.INDICATOR: menus.add_roles,
                Tier.EVENT_CLASS: menus.add_classes,
                Tier.FORM: menus.add_forms,
                Tier.ENGLISH: menus.add_phrases,
            }
            fillers.get(part.tier, menus.add_all)(menu, place)
            if part.tier in fillers:
                menus.add_removal(menu, place)
            self._session.go_to(self._row, part.span)
            menu.popup(point)
