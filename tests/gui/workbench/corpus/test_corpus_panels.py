import csv
import json
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolButton

from tempdesk.analysis import EventClass
from tempdesk.corpus.export import Format
from tempdesk.corpus.query import Filter, Match, Query
from tempdesk.corrections import Corrections, VerbCorrection
from tempdesk.gui.self_test import run_step
from tempdesk.gui.workbench.corpus import CorpusTools

LINES = [
    ("他昨天买了一本书。", "He bought a book yesterday.", "news"),
    ("我们已经完成了任务。", "We have finished the task.", "news"),
    ("她打開了窗戶<b>。", "She opened the window.", "<i>fiction</i>"),
    ("他喜欢音乐。", "He likes music.", "<i>fiction</i>"),
]


class Linguist:
    def __init__(self, user):
        self.user, self.wait = user, user.wait
        self.file = self.write("corpus.jsonl", LINES)
        self.begin(self.file)

    def write(self, name, lines):
        records = (json.dumps({"zh": zh, "en": en, "genre": genre}) for zh, en, genre in lines)
        (path := self.user.folder / name).write_text("\n".join(records), encoding="utf-8")
        return path

    def begin(self, *files):
        self.window, self.session = self.user.window, self.user.session
        self.user.open_file(*files)
        self.wait(lambda: self.window.findChild(CorpusTools))
        self.tools = self.window.findChild(CorpusTools)
        self.tools.find("了")
        self.wait(lambda: self.tools.desk and self.tools.desk.inquiry.live.is_complete)
        self.desk = self.tools.desk
        self.concordance, self.inquiry = self.desk.concordance, self.desk.inquiry

    def sees(self, *verbs):
        def shown():
            found = self.concordance.found
            return found and found.query == self.inquiry.shown and found.hits.values("verb") == list(verbs)

        self.wait(shown)

    def counts(self):
        self.window.show_panel(self.tools.tabs[1])
        self.wait(lambda: self.desk.statistics.table and self.desk.statistics.table.query == self.inquiry.query)
        return self.desk.statistics

    def choose(self, menu, text):
        """As if the menu were opened, and its item clicked once it is there."""
        menu.aboutToShow.emit()
        self.wait(lambda: any(text in action.text() for action in menu.actions()))
        action = next(action for action in menu.actions() if text in action.text())
        return action.menu() or action.trigger()

    def save_as(self, name, save):
        path = self.user.folder / name
        self.window.pickers.save = lambda *_: path
        save()
        self.wait(path.exists)
        return path

    def code(self):
        dialog = self.concordance.code()
        self.wait(dialog.codes.rowCount)
        return dialog


@pytest.fixture
def me(linguist):
    return Linguist(linguist)


def type_into(table, text):
    QTest.keyClick(table, text[0])
    editor = table.indexWidget(table.currentIndex())
    QTest.keyClicks(editor, text[1:])
    return editor


def test_a_line_leads_to_its_verb(me):
    me.sees("买", "完成", "打开")
    me.concordance.table.selectRow(2)
    current = me.session.current()
    assert (current.row, current.verb.of(current.segment.zh)) == (2, "打開")
    assert "&lt;b&gt;" in me.concordance.lines.index(2, 3).data(Qt.ItemDataRole.ToolTipRole)


def test_typing_filtering_and_sorting(me):
    bar = me.concordance.bar
    bar.text.clear()
    QTest.keyClicks(bar.text, "<VV>")
    me.sees("买", "完成", "打开", "喜欢")
    me.choose(me.choose(bar.filters, "English form"), "simple past\t2")
    me.sees("买", "打开")
    me.concordance.table.horizontalHeader().sectionClicked.emit(2)
    me.sees("打开", "买")
    bar.chips.itemAt(0).widget().findChild(QToolButton).click()
    me.sees("打开", "买", "完成", "喜欢")


@pytest.mark.parametrize(
    ("query", "said"),
    [(Query("(", Match.REGEX), "no regular expression"), (Query("book"), "English"), (Query("欢"), "*欢*")],
)
def test_an_empty_result_says_why(me, query, said):
    me.inquiry.ask(query)
    me.wait(lambda: said in me.concordance.table.empty_text)
    assert me.concordance.lines.rowCount() == 0


def test_results_follow_edits_corrections_and_other_files(me):
    me.inquiry.ask(Query("了", filters=(Filter("english_form", ("present_perfect",)),)))
    me.sees("完成")
    me.session.submit("Edit", me.user.job.decide([0], english="He has bought a book."))
    me.sees("买", "完成")
    me.inquiry.ask(Query("了", filters=(Filter("event_class", ("state",)),)))
    corrections = Corrections(verbs=(VerbCorrection(1, 3, event_class=EventClass.STATE),))
    me.session.submit("Correct", me.user.job.decide([2], corrections=corrections))
    me.sees("打开")
    me.inquiry.ask(Query("了"))
    me.user.open_file(me.write("other.jsonl", LINES[1:2]))
    me.sees("完成")


def test_a_cell_opens_its_examples_and_the_table_stays_whole(me):
    statistics = me.counts()
    assert (statistics.rows.name, statistics.columns.name) == ("@genre", "english_form")
    assert statistics.table.counts.tolist() == [[1, 1, 2], [1, 0, 1], [2, 1, 3]]
    me.wait(statistics.isVisible)
    place = statistics.view.diagram.rect_of((0, 4)).center().toPoint()
    QTest.mouseClick(statistics.view.sheet, Qt.MouseButton.LeftButton, pos=place)
    me.sees("完成")
    assert me.inquiry.cell.title == "news · present perfect"
    assert me.counts().table.total == 3


def test_tables_are_saved_as_images_and_figures(me):
    statistics = me.counts()
    drawing = ElementTree.parse(me.save_as("t.svg", lambda: statistics.save_image(shaded=False)))
    texts = " ".join(text.text or "" for text in drawing.iter("{http://www.w3.org/2000/svg}text"))
    assert all(words in texts for words in ("<i>fiction</i>", "50%", "Unaligned", "scripted"))
    assert QImage(str(me.save_as("t.png", lambda: statistics.save_image(shaded=True)))).width() > 1000
    cell = json.loads(me.save_as("t.jsonl", statistics.save_figures).read_bytes().splitlines()[0])
    assert (cell["genre"], cell["row_share"], cell["model"]) == ("news", 0.5, "scripted")


def test_two_translations(me):
    other = me.write("other.jsonl", [(LINES[0][0], "He has bought a book.", "news"), *LINES[1:]])
    me.begin(me.file, other)
    me.choose(me.concordance.bar.comparisons, "corpus.jsonl against other.jsonl")
    statistics = me.counts()
    assert "Agreement 66.7%" in statistics.notes.text()
    place = (
        statistics.table.rows.values.index("simple_past"),
        3 + statistics.table.columns.values.index("present_perfect"),
    )
    statistics.open_examples(place)
    me.wait(lambda: me.concordance.found and me.concordance.found.query == me.inquiry.shown)
    assert me.concordance.lines.line(0).other_english.text == "He has bought a book."


def test_codes_outlast_the_window_and_are_exported_with_their_query(me, user_folder):
    dialog = me.code()
    order = dialog.codes.hits.values("verb")
    QTest.keyClick(type_into(dialog.table, "result"), Qt.Key.Key_Return)
    me.wait(lambda: dialog.table.currentIndex().row() == 1)
    type_into(dialog.table, "=change")
    dialog.close()  # in the middle of typing
    me.wait(lambda: list(user_folder.glob("samples/*.json")))

    me.user.restart()
    me.begin(me.file)
    dialog = me.code()
    assert "Earlier" in dialog.source.currentText()
    assert dialog.table.currentIndex().row() == 2
    dialog.codes.rename("code", "meaning")
    with me.save_as("sample.csv", dialog.export).open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [(row["verb"], row["meaning"]) for row in rows] == list(zip(order, ["result", "'=change", ""], strict=True))
    assert {(row["query"], row["seed"], row["model"]) for row in rows} == {("'了'", "1", "scripted")}


def test_codes_stay_in_reach_whatever_the_query_finds(me):
    dialog = me.code()
    dialog.codes.setData(dialog.table.currentIndex(), "kept")
    dialog.accept()
    me.inquiry.ask(Query("喜欢"))
    dialog = me.code()
    dialog.source.setCurrentIndex(1)
    dialog.refresh()
    me.wait(lambda: dialog.codes.tally("code") == [("kept", 1)])


def test_the_export_holds_the_users_english_and_spares_open_files(me):
    me.session.submit("Edit", me.user.job.decide([0], english="He has bought a book."))
    path = me.save_as("out.jsonl", lambda: me.desk.exporting.offer_analysis(Format.JSONL))
    assert json.loads(path.read_bytes().splitlines()[0])["verbs"][0]["english"]["form"] == "present_perfect"
    before = me.file.read_bytes()
    me.save_as(me.file.name, me.concordance.save)
    assert "would be lost" in str(me.user.notices)
    assert me.file.read_bytes() == before


def test_the_self_test_step(me):
    errors = []
    me.session.failed.connect(errors.append)
    run_step(me.window, me.tools.search_count_and_export, errors)
    assert any(decisions.codes for decisions in me.user.job.decided.values())
