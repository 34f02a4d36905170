"""What the window's dialogs have in common."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from tempdesk.gui import widgets


class Dialog(QDialog):
    """For one showing. `verb` names the button that accepts; without one there is only Close."""

    def __init__(self, parent: QWidget, title: str, verb: str = "") -> None:
        super().__init__(parent.window())
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Cancel if verb else QDialogButtonBox.StandardButton.Close
        )
        self.ok = self._buttons.addButton(verb, QDialogButtonBox.ButtonRole.AcceptRole)
        self.ok.setDefault(bool(verb))
        self.ok.setHidden(not verb)
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)

    def lay_out(self, *items: widgets.Item) -> None:
        self.setLayout(widgets.column(*items, self._buttons, spacing=10, margins=(18, 16)))


def confirm(parent: QWidget, question: str, verb: str) -> bool:
    dialog = Dialog(parent, "TempDesk", verb)
    dialog.lay_out(widgets.label(question, wrap=True), 6)
    dialog.setMinimumWidth(440)
    return bool(dialog.exec())
