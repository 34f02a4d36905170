import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tempdesk.document import Span
from tempdesk.gui.workbench.correcting.corrector import Located
from tempdesk.gui.workbench.tools import Workbench
from tempdesk.project import scheduler
from tests.project.scripted import inline_workers

PAIRS = [
    ("他昨天买了一本书，然后去了图书馆。", "He bought a book yesterday, and then went to the library."),
    ("她已经吃了晚饭。", "She has already eaten dinner."),
    ("我们明天将参观博物馆。", "We visited the museum tomorrow."),
]


class Researcher:
    """Works the workbench, over the shipped models."""

    def __init__(self, user):
        self.user, self.wait, self.press = user, user.wait, user.press

    @property
    def bench(self):
        self.wait(lambda: self.user.window.findChild(Workbench))
        return self.user.window.findChild(Workbench)

    @property
    def session(self):
        return self.user.session

    def open(self, pairs=PAIRS):
        return self.user.open(pairs)

    def at(self, row, words):
        start = self.session.job.segments[row].zh.index(words)
        return Located(row, Span(start, start + len(words)))

    def verb(self, row, word):
        return next((verb for verb in self.analysis(row).verbs if verb.span == self.at(row, word).span), None)

    def analysis(self, row):
        self.user.settle()
        return self.session.analyses.of(row)

    def panel(self, name):
        deferred = getattr(self.bench, name)
        self.user.window.show_panel(deferred)
        self.wait(lambda: deferred.panel)
        return deferred.panel

    def click(self, view, point):
        QTest.mouseClick(view.sheet, Qt.MouseButton.LeftButton, pos=point.toPoint())

    def choose(self, *path, menu=None):
        """Follows these titles through a menu, by default the one that has popped up."""
        top = menu = menu or QApplication.activePopupWidget()
        for title in path:
            menu.aboutToShow.emit()
            action = next(action for action in menu.actions() if action.text().split("\t")[0] == title)
            menu = action.menu()
        action.trigger()
        top.close()
        self.user.settle()


@pytest.fixture
def researcher(user, analyser, monkeypatch):
    monkeypatch.setattr(scheduler, "Worker", inline_workers(analyser))
    user.session.reanalyse()
    return Researcher(user)
