import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from tempdesk.gui.app import open_window
from tempdesk.project import scheduler
from tests.project.scripted import STORY, ScriptedAnalyser, inline_workers, write_pairs


class User:
    """Works a window whose analyser runs on the event loop and finds fault with every "goes" and "is"."""

    def __init__(self, qtbot, folder, analyser):
        self._qtbot, self.folder, self.analyser, self.window = qtbot, folder, analyser, None
        self.restart()

    def restart(self):
        self.quit()
        self.window = open_window()
        self._qtbot.waitSignal(self.window.first_painted, timeout=30_000).wait()
        self.session, self.job, self.notices = self.window.session, self.window.session.job, self.window.notices.texts
        self.activate()

    def activate(self):
        self.window.activateWindow()
        self.wait(self.window.isActiveWindow)

    def quit(self):
        if self.window:
            self.window.close()
            self.window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def open(self, pairs=STORY, name="story.jsonl"):
        return self.open_file(write_pairs(self.folder / name, pairs))

    def open_file(self, *paths):
        with self._qtbot.waitSignal(self.window.documents.opened, timeout=30_000):
            self.window.documents.open(paths)
        self.settle()
        return paths[0]

    def settle(self):
        self.wait(lambda: self.session.analyses.done == len(self.job.segments))
        self._qtbot.wait(1)

    def press(self, *keys):
        for key in keys:
            combination = QKeySequence(key)[0]
            target = QApplication.activePopupWidget() or QApplication.focusWidget() or self.window
            QTest.keyClick(target, combination.key(), combination.keyboardModifiers())
            self.settle()

    def type(self, text):
        QTest.keyClicks(QApplication.focusWidget(), text)

    def wait(self, condition):
        self._qtbot.waitUntil(lambda: bool(condition()), timeout=30_000)

    def dialog(self):
        def shown():
            return [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]

        self.wait(shown)
        return shown()[0]

    @property
    def english(self):
        return [segment.en for segment in self.job.segments]

    @property
    def place(self):
        """The current row, and the words of its current finding."""
        current = self.session.current()
        return current.row, current.finding and current.finding.of(current.segment.en)


@pytest.fixture
def user(qtbot, tmp_path, monkeypatch):
    analyser = ScriptedAnalyser()
    monkeypatch.setattr(scheduler, "Worker", inline_workers(analyser))
    made = User(qtbot, tmp_path, analyser)
    yield made
    made.quit()


@pytest.fixture
def linguist(user, analyser):
    """The same, over the shipped models' verbs, phrases and relations."""
    user.analyser.base = analyser
    return user
