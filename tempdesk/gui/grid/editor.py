"""A text field in which Enter finishes."""

from typing import cast

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QGuiApplication, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from tempdesk.document import Span
from tempdesk.gui.text import utf16_length


class Editor(QPlainTextEdit):
    """Shift+Enter breaks the line and Escape takes the typing back. Leaving the field keeps it."""

    committed = Signal(str)
    finished = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._loaded = ""
        self.setTabChangesFocus(True)

    def load(self, text: str, selected: Span | None = None) -> None:
        self._loaded = text
        self.setPlainText(text)
        shown = text.replace("\r\n", "\n")
        cursor = self.textCursor()
        if selected and shown == text:
            cursor.setPosition(utf16_length(text[: selected.start]))
            cursor.setPosition(utf16_length(text[: selected.end]), QTextCursor.MoveMode.KeepAnchor)
        else:
            cursor.movePosition(QTextCursor.MoveOperation.End)
        self.setTextCursor(cursor)

    def commit(self) -> None:
        if self.hasFocus():
            QGuiApplication.inputMethod().commit()  # what an input method is still composing
        if self.document().isModified():
            self.document().setModified(False)
            newline = "\r\n" if "\r\n" in self._loaded else "\n"
            # toPlainText would turn no-break spaces into spaces.
            self._loaded = self.document().toRawText().replace("\u2029", newline)
            self.committed.emit(self._loaded)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and cast(QKeyEvent, event).key() == Qt.Key.Key_Escape:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.load(self._loaded)
            self.finished.emit()
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.textCursor().insertBlock()
        else:
            self.commit()
            self.finished.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.commit()
