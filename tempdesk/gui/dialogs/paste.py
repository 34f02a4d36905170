"""Takes pasted or typed text."""

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from tempdesk.gui import fonts, widgets
from tempdesk.gui.dialogs.base import Dialog


class PasteDialog(Dialog):
    def __init__(self, text: str, parent: QWidget) -> None:
        super().__init__(parent, self.tr("Paste Text"), self.tr("Analyse"))
        self.chinese = widgets.named(QPlainTextEdit(tabChangesFocus=True), self.tr("Chinese"))
        self.chinese.setPlaceholderText(self.tr("Chinese alone, two columns from a spreadsheet, or alternating lines"))
        self.chinese.setFont(fonts.chinese(1.1))
        self.english = widgets.named(QPlainTextEdit(tabChangesFocus=True), self.tr("English"))
        self.english.setPlaceholderText(self.tr("Its translation, if you have it apart"))
        self.english.setFont(fonts.english(1.1))
        self.chinese.textChanged.connect(lambda: self.ok.setEnabled(not self.chinese.document().isEmpty()))
        self.chinese.setPlainText(text)
        self.ok.setEnabled(bool(text))
        QShortcut(QKeySequence("Ctrl+Return"), self, self.ok.click)
        sides = {self.tr("Chinese"): self.chinese, self.tr("English (optional)"): self.english}
        columns = (widgets.column(widgets.label(name, "heading"), field, spacing=4) for name, field in sides.items())
        self.lay_out(widgets.row(*columns, spacing=12))
        self.resize(820, 420)

    def texts(self) -> tuple[str, str]:
        chinese, english = (
            field.document().toRawText().replace("\u2029", "\n") for field in (self.chinese, self.english)
        )
        return chinese, english
