"""The sentence lab: the analysis of whatever is typed, as it is typed."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QTextCursor
from PySide6.QtWidgets import QButtonGroup, QDialog, QPlainTextEdit, QPushButton, QSplitter, QStackedWidget, QWidget

from tempdesk.document import Span
from tempdesk.errors import TempDeskError
from tempdesk.gui import fonts, labels, theme, widgets
from tempdesk.gui.table import Table
from tempdesk.gui.workbench.canvas import Picture
from tempdesk.gui.workbench.images import offer_to_save
from tempdesk.gui.workbench.lab.calls import Examination, candidates, examine
from tempdesk.gui.workbench.lab.comparison import Line, compare
from tempdesk.gui.workbench.lab.odds import OddsFigure
from tempdesk.gui.workbench.lab.reichenbach import ReichenbachFigure
from tempdesk.gui.workbench.lab.views import Views
from tempdesk.paths import RESOURCES

if TYPE_CHECKING:
    from tempdesk.gui.window import MainWindow

MOST_CHARACTERS = 400
TYPING_MS = 60


class SentenceLab(QDialog):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window, Qt.WindowType.Window)
        self._window, self._session = window, window.session
        self.examination: Examination | None = None
        self.lines: list[Line] = []
        self._picked: tuple[Span, ...] = ()  # the last one or two verbs that were clicked
        self._verb: Span | None = None
        self.setWindowTitle(self.tr("Sentence Lab"))
        self.input = QPlainTextEdit(tabChangesFocus=True)
        self.input.setAccessibleName(self.tr("Chinese to analyse"))
        self.input.setPlaceholderText(self.tr("Type or paste Chinese"))
        self.input.setFont(fonts.chinese(1.3))
        self.input.setFixedHeight(2 * self.input.fontMetrics().lineSpacing() + 18)
        self.models = QButtonGroup(self)
        for number, text in enumerate((self.tr("Default"), self.tr("Papers’"))):
            button = widgets.button(text, self._show)
            button.setCheckable(True)
            button.setChecked(not number)
            self.models.addButton(button, number)
        self.models.button(1).setToolTip(
            self.tr("Ye and Zhang’s CRF with their 11 features, and Cao et al.’s weighted Bayesian classifier")
        )
        self.views = Views(window)
        columns = {"": 3, self.tr("Verb or pair"): 16, self.tr("Default"): 17, self.tr("Papers’"): 10}
        self.table = Table(self.tr("The models side by side"), columns, self._ink)
        self.table.setStyleSheet("QTableView { border: none }")
        self.summary, self.remark = widgets.ElidedLabel(kind="small"), widgets.ElidedLabel(kind="small")
        self.reichenbach, self.odds = (
            Picture(self.tr("Reichenbach diagram")),
            Picture(self.tr("Evidence for the relation")),
        )
        self._lay_out()

        self._typed = widgets.soon(self, self._examine, TYPING_MS)
        self.input.textChanged.connect(self._typed)
        self._session.analyser_changed.connect(self._typed)
        for news in (self._session.told, self._session.failed):  # the main window may be out of sight
            news.connect(self._repeat)
        self.views.verb_clicked.connect(self.pick)
        self.views.pair_clicked.connect(self._choose)
        self.table.row_chosen.connect(lambda: self._choose(self.lines[self.table.currentIndex().row()].verbs))

    def set_text(self, text: str) -> None:
        self.input.setPlainText(text)
        self.input.moveCursor(QTextCursor.MoveOperation.End)
        self.input.setFocus()

    def pick(self, place: Span) -> None:
        """The first of two clicks chooses a verb, and the second makes a pair of them."""
        analysis = self.examination and self.examination.opinions[0].analysis
        if analysis and (verb := next(filter(place.overlaps, candidates(analysis)), None)):
            waiting = self._picked if len(self._picked) == 1 else ()
            self._verb = verb
            self._choose(() if verb in waiting else (*waiting, verb))

    def _choose(self, verbs: tuple[Span, ...]) -> None:
        self._picked = verbs
        if len(verbs) == 2:
            self._examine()
        else:
            self._verb = verbs[0] if verbs else self._verb
            self._show()

    def _lay_out(self) -> None:
        switch = widgets.row(*self.models.buttons(), spacing=4)
        choice = widgets.column(widgets.label(self.tr("Models"), "heading"), switch, widgets.STRETCH, spacing=4)
        top = widgets.row(self.input, choice, spacing=14, margins=(14, 10))
        top.setStretch(0, 1)
        cards = widgets.row(
            self._card(self.tr("Where the models differ"), self.table, self.summary),
            self._card(self.tr("Tense"), self.reichenbach, self._save_link(self.reichenbach, self.tr("reichenbach"))),
            self._card(self.tr("Relation of A to B"), self.odds, self._save_link(self.odds, self.tr("relation"))),
            spacing=1,
        )
        cards.setStretch(0, 1)
        results = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=1)
        results.addWidget(self.views)
        results.addWidget(widgets.frame(cards))
        results.setStretchFactor(0, 1)
        results.setSizes([1000, 1])
        self._pages = QStackedWidget()
        self._pages.addWidget(self._welcome())
        self._pages.addWidget(results)
        page = widgets.column(
            top, self._pages, widgets.frame(kind="rule"), widgets.row(self.remark, margins=(14, 4)), spacing=0
        )
        page.setStretch(1, 1)
        self.setLayout(page)
        self.resize(QSize(1160, 700).boundedTo(self.screen().availableSize() * 0.92))

    def _card(self, title: str, body: QWidget, corner: QWidget) -> QWidget:
        heading = widgets.row(widgets.label(title, "heading"), widgets.STRETCH, corner)
        heading.addStrut(self.fontMetrics().height() + 6)
        layout = widgets.column(heading, body, spacing=2, margins=(14, 6))
        layout.setStretch(1, 1)
        return widgets.frame(layout, "paper")

    def _save_link(self, picture: Picture, name: str) -> QPushButton:
        def save() -> None:
            if picture.figure:
                offer_to_save(self._window, picture.figure, name)

        link = widgets.button(self.tr("Save image…"), save, "link")
        picture.changed.connect(lambda: link.setEnabled(picture.figure is not None))
        return link

    def _welcome(self) -> QWidget:
        lines = (RESOURCES / "lab" / "examples.txt").read_text(encoding="utf-8").splitlines()
        examples = [widgets.button(x, partial(self.set_text, x), "link") for x in lines if x and x[0] != "#"]
        for example in examples:
            example.setFont(fonts.chinese(1.2))
        title = widgets.label(self.tr("See how a sentence places its events in time"), "title")
        advice = widgets.label(self.tr("The analysis follows as you type. Or start from one of these:"), "muted")
        middle = widgets.column(widgets.STRETCH, title, advice, 8, *examples, widgets.STRETCH, 60, spacing=4)
        return widgets.frame(widgets.row(widgets.STRETCH, middle, widgets.STRETCH), "paper")

    def _examine(self) -> None:
        text = self.input.toPlainText()[:MOST_CHARACTERS]
        if not text.strip():
            self._session.withdraw(self)
            self.examination, self._picked, self._verb = None, (), None
            self._pages.setCurrentIndex(0)
            self.remark.clear()
        else:
            if self.examination is None:
                self.remark.setText(self.tr("Analysing…"))
            wanted = self._picked if len(self._picked) == 2 else ()
            self._session.ask(partial(examine, text, wanted), self._take, topic=self)

    def _take(self, examination: Examination) -> None:
        self.examination, lines = examination, compare(examination)
        if not set(self._picked) <= set(candidates(examination.opinions[0].analysis)):
            self._picked = ()
        if lines != self.lines:
            self.lines = lines
            self.table.fill(len(lines), self._cells, self.tr("No verb was found."))
        differing = sum(line.differs for line in lines)
        self.summary.setText(
            self.tr("on {0} of {1}").format(differing, len(lines)) if differing else self.tr("they agree") * bool(lines)
        )
        name = self.tr("Yours") if self._session.model else self.tr("Default")
        self.models.button(0).setText(name)
        self.table.set_title(2, name)
        self._pages.setCurrentIndex(1)
        self._show()
        self.table.viewport().update()

    def _show(self) -> None:
        if (examination := self.examination) is None:
            return
        text, (analysis, relation) = examination.text, examination.opinions[self.models.checkedId()]
        is_waiting = len(self._picked) == 1
        self.views.show_opinion(examination, self.models.checkedId(), self._picked if is_waiting else examination.pair)
        chosen = (verb for span in (self._verb, *examination.pair) for verb in analysis.verbs if verb.span == span)
        verb = next(chosen, next(iter(analysis.verbs), None))
        self.reichenbach.show_figure(
            ReichenbachFigure(verb.of(text), verb.form) if verb else None, self.tr("No verb yet.")
        )
        figure = OddsFigure(relation, (relation.first.of(text), relation.second.of(text))) if relation else None
        self.odds.show_figure(figure, self.tr("A relation needs two verbs."))
        if len(self.input.toPlainText()) > MOST_CHARACTERS:
            remark = self.tr("Only the first {0} characters are analysed here. For more, use File › Paste Text.")
            self.remark.setText(remark.format(labels.number(MOST_CHARACTERS)))
        elif is_waiting:
            self.remark.setText(
                self.tr("Now click a second verb, to relate it to {0}.").format(self._picked[0].of(text))
            )
        else:
            self.remark.setText(self.tr("Click a verb for its diagram, and any two for their relation."))

    def _repeat(self, news: object) -> None:
        if self.isVisible():
            is_for_users = isinstance(news, str | TempDeskError)
            self.remark.setText(str(news) if is_for_users else self.tr("Something went wrong. See the main window."))

    def _cells(self, row: int) -> Sequence[str]:
        line, text = self.lines[row], self.examination.text if self.examination else ""
        return "≠" * line.differs, " → ".join(verb.of(text) for verb in line.verbs), *line.answers

    def _ink(self, row: int, column: int) -> QColor | None:
        return theme.colours().accent if self.lines[row].differs else None
