"""The least certain cases, to be answered one after another."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QShortcut, QShowEvent
from PySide6.QtWidgets import QPushButton, QTabBar, QWidget

from tempdesk.analysis import EventClass, Form, RelationType
from tempdesk.gui import fonts, labels, widgets
from tempdesk.gui.session import Session
from tempdesk.gui.table import Table
from tempdesk.gui.workbench.canvas import footer_choice, with_footer
from tempdesk.gui.workbench.correcting.cases import MOST_CASES, Answer, Case, Question
from tempdesk.gui.workbench.correcting.corrector import Located
from tempdesk.gui.workbench.correcting.menus import Menus
from tempdesk.gui.workbench.correcting.search import Search

MOST_ANSWERS = 5
CONTEXT = 10  # characters on either side of a verb


class QueuePanel(QWidget):
    """The list follows the analysis, but the case being asked stays until it is settled."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._menus = session, Menus(session)
        self._search = Search(session, self.isVisible)
        self.cases: list[Case] = []
        questions = self.tr("Tenses"), self.tr("Relations"), self.tr("Event classes")
        self.question = footer_choice(self.tr("What to ask about"), questions)
        columns = {self.tr("Segment"): 11, self.tr("Likely"): 8, self.tr("Suggested"): 21, self.tr("Context"): 12}
        self.table = Table(self.tr("The least certain cases"), columns)
        self._title = widgets.ElidedLabel(kind="strong")
        self._title.setFont(fonts.chinese(1.2))
        self.answers = [widgets.button("", partial(self.answer, n)) for n in range(MOST_ANSWERS)]
        self._other = widgets.button(self.tr("Something else…"), self._offer_all, "link")
        for number, button in enumerate(self.answers):
            button.setStyleSheet("text-align: left; padding: 2px 10px")
            QShortcut(str(number + 1), self, button.click, context=Qt.ShortcutContext.WidgetWithChildrenShortcut)
        parts = widgets.row(self._title, widgets.STRETCH, self._other), *self.answers, widgets.STRETCH
        self._card = widgets.frame(widgets.column(*parts, spacing=3, margins=(14, 6)), "paper")
        self._card.setFixedWidth(self.fontMetrics().horizontalAdvance("0" * 40))
        hint = self.tr("Least certain first. Answer with the number keys. Each answer is kept as your correction.")
        body = widgets.frame(widgets.row(self.table, self._card, spacing=1))
        self.setLayout(with_footer(body, self.question, widgets.ElidedLabel(hint, "small"), widgets.STRETCH))

        self._search.ask(Question.TENSE)
        self._search.changed.connect(self._list)
        session.changed.connect(self._list)
        self.question.currentIndexChanged.connect(lambda index: self._search.ask(list(Question)[index]))
        self.table.row_chosen.connect(self._ask)

    def showEvent(self, event: QShowEvent) -> None:
        self._search.go_on()
        self._list()
        if not isinstance(self.window().focusWidget(), QTabBar):  # or the user is stepping through the tabs
            self.table.setFocus()

    def answer(self, number: int) -> None:
        if case := self._current():
            self._settle(case, case.answers[number])

    def _current(self) -> Case | None:
        return self.cases[row] if (row := self.table.currentIndex().row()) >= 0 else None

    def _settle(self, case: Case, answer: Answer) -> None:
        self.table.setFocus()
        verb = Located(case.row, case.verb.span)
        if isinstance(answer, Form):
            self._menus.set_form(verb, answer)
        elif isinstance(answer, EventClass):
            self._menus.set_class(verb, answer)
        elif first := self._first(case):
            self._menus.set_relation(first, verb, answer)

    def _first(self, case: Case) -> Located | None:
        return self._menus.locate(case.first, case.row) if case.first else None

    def _list(self) -> None:
        asked, position, found = self._current(), max(self.table.currentIndex().row(), 0), self._search.found
        if asked and len(found) == MOST_CASES and all(case.subject != asked.subject for case in found):
            found = [*found, asked]  # less certain cases have crowded it out
        self.cases = [case for case in found if not case.is_settled(self._menus.corrections(case.row))]
        same = next((index for index, case in enumerate(self.cases) if asked and case.subject == asked.subject), None)
        empty = self.tr("Looking for uncertain cases…") if self._search.is_busy else self.tr("Nothing is left to ask.")
        with QSignalBlocker(self.table):
            self.table.fill(len(self.cases), self._cells, empty)
            self.table.selectRow(min(position, len(self.cases) - 1) if same is None else same)
        self._card.setVisible(bool(self.cases))
        is_answering = self.isAncestorOf(self.window().focusWidget())  # and not at work in the grid
        self._ask(follow=self.isVisible() and same is None and (is_answering or not asked))

    def _cells(self, index: int) -> Sequence[str]:
        case = self.cases[index]
        segment, first, verb = self._session.job.segments[case.row], self._first(case), case.verb
        start, context = max(verb.start - CONTEXT, 0), ""
        if first:
            is_near = first.row == case.row and first.span.end >= start
            start, context = (
                first.span.end if is_near else start,
                f"【{self._menus.text(first)}】{'' if is_near else '…'}",
            )
        context += (
            f"{segment.zh[start : verb.start]}【{verb.of(segment.zh)}】{segment.zh[verb.end : verb.end + CONTEXT]}"
        )
        return segment.number or segment.id, labels.percent(case.certainty), labels.label(case.answers[0]), context

    def _ask(self, follow: bool = True) -> None:
        if (case := self._current()) is None:
            return
        verb, first = Located(case.row, case.verb.span), self._first(case)
        words = [self._menus.text(each) for each in (first, verb) if each]
        self._title.setText(" → ".join(words))
        for number, button in enumerate(self.answers):
            self._label(button, number, case.answers[number : number + 1], words)
        if follow:
            self._session.go_to(*verb)

    def _label(self, button: QPushButton, number: int, answers: Sequence[Answer], words: Sequence[str]) -> None:
        button.setVisible(bool(answers))
        button.setEnabled(bool(answers))
        for answer in answers:
            text = f" {labels.label(answer)} ".join(words) if len(words) > 1 else labels.label(answer)
            text = text if number else self.tr("{0} (suggested)").format(text)
            button.setText(f"{number + 1}    {widgets.literal(text)}")
            button.setToolTip(widgets.tip(labels.meaning(answer, *words)) if isinstance(answer, RelationType) else "")

    def _offer_all(self) -> None:
        if case := self._current():
            menu, verb = widgets.popup_menu(self), Located(case.row, case.verb.span)
            if first := self._first(case):
                self._menus.add_relations(menu, first, verb, None)
            else:
                self._menus.add_all(menu, verb)
            menu.popup(self._other.mapToGlobal(self._other.rect().bottomLeft()))
