"""Edits the user's layer of the lexicon, and the user dictionary. Each change is saved as it is made."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QTabWidget

from tempdesk.chinese.lexicon import TABLE_FILE, WORDS_FILE, Lexicon
from tempdesk.errors import TempDeskError
from tempdesk.gui import fonts, labels, widgets
from tempdesk.gui.workbench.lexicon.indicators import IndicatorsPage

if TYPE_CHECKING:
    from tempdesk.gui.window import MainWindow

REANALYSE_MS = 800  # changes in quick succession cost one restart of the workers
INDICATORS, DICTIONARY = range(2)


class LexiconDialog(QDialog):
    def __init__(self, window: "MainWindow", lexicon: Lexicon) -> None:
        super().__init__(window, Qt.WindowType.Window)
        self._window, self.lexicon = window, lexicon
        self._history: list[Lexicon] = []
        self._reanalyse = widgets.soon(self, window.session.reanalyse, REANALYSE_MS)
        self.setWindowTitle(self.tr("Lexicon and User Dictionary"))
        self.indicators = IndicatorsPage()
        self.words = QPlainTextEdit(tabChangesFocus=True)
        self.words.setAccessibleName(self.tr("User dictionary"))
        self.words.setPlaceholderText(self.tr("One word on each line"))
        self.words.setFont(fonts.chinese(1.15))
        self.keep_words = widgets.button(self.tr("Save Words"), self._commit_words, "primary")
        advice = widgets.label(self.tr("Each of these is kept whole, as one word: names, terms and idioms."), "muted")
        dictionary = widgets.column(advice, self.words, widgets.row(self.keep_words, widgets.STRETCH), margins=(14, 12))
        self.pages = QTabWidget(documentMode=True)
        self.pages.addTab(self.indicators, self.tr("Indicators"))
        self.pages.addTab(widgets.frame(dictionary), self.tr("User Dictionary"))
        self.problem, self._summary = widgets.label(kind="fault", wrap=True), widgets.ElidedLabel(kind="muted")
        self.undo = widgets.button(self.tr("Undo"), self._undo)
        buttons = (
            self.undo,
            widgets.button(self.tr("Export…"), self.export),
            widgets.button(self.tr("Close"), self.close),
        )
        footer = widgets.column(self.problem, widgets.row(self._summary, widgets.STRETCH, *buttons), margins=(14, 10))
        layout = widgets.column(self.pages, widgets.frame(kind="rule"), footer, spacing=0)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.resize(QSize(1060, 600).boundedTo(self.screen().availableSize() * 0.9))
        self.indicators.proposed.connect(self._change)
        self.words.modificationChanged.connect(self.keep_words.setEnabled)
        self.keep_words.setEnabled(False)
        self._show()

    def export(self) -> None:
        """What the page in view shows."""
        if not self._commit():
            return
        write: Callable[[Path], None]
        if self.pages.currentIndex() == INDICATORS:
            name, kinds, write = TABLE_FILE, self.tr("Tab-separated table") + " (*.tsv)", self.lexicon.export
        else:
            name, kinds, write = WORDS_FILE, self.tr("Text") + " (*.txt)", self.lexicon.export_words
        if (path := self._window.save_path(self.tr("Export"), name, kinds)) and self._attempt(partial(write, path)):
            self._summary.setText(self.tr("Saved {0}").format(path.name))

    def done(self, result: int) -> None:
        """Keeps what was typed. What cannot be kept holds the dialog open, with the reason."""
        if self._commit():
            super().done(result)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self._attempt(self.reload)
        super().changeEvent(event)

    def reload(self) -> None:
        """The files may have been edited elsewhere, and must not be saved over."""
        stored = Lexicon.with_user_layer()
        if _content(stored) != _content(self.lexicon):
            self.lexicon, self._history = stored, []
            self._reanalyse()
            self._show()

    def _commit(self) -> bool:
        for page, commit in ((DICTIONARY, self._commit_words), (INDICATORS, self.indicators.commit)):
            if not commit():
                self.pages.setCurrentIndex(page)
                return False
        return True

    def _commit_words(self) -> bool:
        def keep() -> None:
            lexicon = self.lexicon.with_words(self.words.toPlainText().split())
            lexicon.save()
            self.words.document().setModified(False)
            self._adopt(lexicon)

        return not self.words.document().isModified() or self._attempt(keep)

    def _change(self, lexicon: Lexicon) -> None:
        if self._attempt(lexicon.save):
            self._adopt(lexicon)

    def _adopt(self, lexicon: Lexicon) -> None:
        if lexicon != self.lexicon:
            self._history.append(self.lexicon)
            self._reanalyse()
        self.lexicon = lexicon
        self._show()

    def _undo(self) -> None:
        if self._attempt(self._history[-1].save):
            self.lexicon = self._history.pop()
            self._reanalyse()
            self._show()

    def _attempt(self, work: Callable[[], object]) -> bool:
        try:
            work()
        except TempDeskError as error:
            self.problem.setText(str(error))
            self.problem.show()
            return False
        return True

    def _show(self) -> None:
        lexicon = self.lexicon
        self.indicators.show_lexicon(lexicon)
        if not self.words.document().isModified():
            self.words.setPlainText("\n".join(lexicon.words))
        counts = (
            len({entry.form for entry in lexicon.entries if entry.role}),
            len({e.form for e in lexicon.own}),
            len(lexicon.words),
        )
        summary = self.tr("Indicators: {0}. Changed by you: {1}. Words: {2}. Changes apply to every document.")
        self._summary.setText(summary.format(*map(labels.number, counts)))
        unread = [self.tr("Left out: {0}").format(problem) for problem in lexicon.problems[:3]]
        self.problem.setText("\n".join(unread))
        self.problem.setVisible(bool(unread))
        self.undo.setEnabled(bool(self._history))


def _content(lexicon: Lexicon) -> object:
    return lexicon.own, lexicon.words, lexicon.unread_rows, lexicon.unread_words
