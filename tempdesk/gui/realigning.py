"""Merge and split, for documents that were aligned by sentence."""

import re
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit, QWidget

from tempdesk.document import Segment
from tempdesk.gui import fonts, theme, widgets
from tempdesk.gui.actions import Actions, Command
from tempdesk.gui.dialogs.base import Dialog
from tempdesk.gui.session import Session
from tempdesk.gui.text import code_points, utf16_length
from tempdesk.project.realigning import Realignment, is_aligned
from tempdesk.project.sources import Loaded

_SENTENCE_END = re.compile(r"""[。！？]+[”’」』）]*|[.!?]+["”’')]*\s""")


class Realigning(QObject):
    def __init__(self, window: QWidget, session: Session, actions: Actions) -> None:
        super().__init__(window)
        self._window, self._session, self._actions = window, session, actions
        actions.bind({Command.MERGE: self.merge, Command.SPLIT: self._offer_split})
        session.focus_changed.connect(self._enable)
        self._enable()

    def merge(self) -> None:
        self._make(self.tr("Merge"), Realignment(self._session.job, self._session.focus.row))

    def split(self, row: int, zh_offset: int, en_offset: int) -> None:
        self._make(self.tr("Split"), Realignment(self._session.job, row, (zh_offset, en_offset)))

    def _offer_split(self) -> None:
        row = self._session.focus.row
        dialog = SplitDialog(self._session.job.original(row), self._window)
        dialog.accepted.connect(lambda: self._actions.run(partial(self.split, row, *dialog.offsets())))
        dialog.open()

    def _make(self, label: str, realignment: Realignment) -> None:
        def place(new: Loaded) -> None:
            self._session.submit(label, *realignment.changes(new))

        # As a command, it first stores what was typed meanwhile, while the rows still have their numbers.
        self._session.in_thread(realignment.load, lambda new: self._actions.run(partial(place, new)))

    def _enable(self) -> None:
        job, row = self._session.job, self._session.focus.row
        aligned = job.segments and is_aligned(job.document_at(row).loaded)
        self._actions.enable({Command.SPLIT: aligned, Command.MERGE: aligned and row + 1 in job.document_at(row).rows})


class SplitDialog(Dialog):
    def __init__(self, segment: Segment, parent: QWidget) -> None:
        super().__init__(parent, self.tr("Split the Segment"), self.tr("Split"))
        self._cuts = _Cut(segment.zh, self.tr("Chinese")), _Cut(segment.en, self.tr("English"))
        self._cuts[0].setFont(fonts.chinese(1.25, segment.zh))
        self._cuts[1].setFont(fonts.english(1.1))
        hint = self.tr("Put the cursor where the second segment begins, in each language. The second part is shaded.")
        self.lay_out(widgets.label(hint, wrap=True), *self._cuts)
        self.resize(680, 360)

    def offsets(self) -> tuple[int, int]:
        return self._cuts[0].offset(), self._cuts[1].offset()


class _Cut(QPlainTextEdit):
    """Starts after the first sentence, or at the end if there is only one."""

    def __init__(self, text: str, name: str) -> None:
        super().__init__(tabChangesFocus=True)
        self._text = text
        self.setAccessibleName(name)
        self.setPlainText(text.replace("\r", " "))
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.cursorPositionChanged.connect(self._shade)
        stop, cursor = _SENTENCE_END.search(text), self.textCursor()
        cursor.setPosition(utf16_length(text[: stop.end()] if stop else text))
        self.setTextCursor(cursor)

    def offset(self) -> int:
        return code_points(self._text, self.textCursor().position())

    def _shade(self) -> None:
        rest = QTextEdit.ExtraSelection()
        cursor = self.textCursor()
        cursor.clearSelection()
        cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        style = QTextCharFormat()
        style.setBackground(theme.tint(theme.colours().accent, 0.2))
        rest.cursor, rest.format = cursor, style
        self.setExtraSelections([rest])
