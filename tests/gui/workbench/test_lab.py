import subprocess
import sys

import pytest
from msgspec.structs import astuple, replace

from tempdesk.analysis import Form, RelationType, Tense
from tempdesk.document import Span
from tempdesk.gui.workbench.lab.calls import examine
from tempdesk.gui.workbench.lab.comparison import compare
from tempdesk.gui.workbench.lab.dialog import MOST_CHARACTERS
from tempdesk.gui.workbench.lab.reichenbach import times

TEXT = "他已经买了书，然后吃了饭，最后去了学校。"


def span(word):
    return Span(TEXT.index(word), TEXT.index(word) + len(word))


@pytest.fixture
def lab(researcher):
    assert researcher.bench
    researcher.press("Ctrl+L")  # with no document open
    return researcher.user.dialog()


def enter(researcher, lab, text):
    lab.set_text(text)
    researcher.wait(lambda: lab.examination and lab.examination.text == text[:MOST_CHARACTERS])


def test_any_two_verbs_get_a_relation_whose_parts_are_shown(researcher, lab):
    enter(researcher, lab, TEXT)
    view = lab.views.words
    for word in ("去", "买"):
        researcher.click(view, view.diagram.rect_of(view.diagram.word_at(span(word))).center())
    researcher.wait(lambda: lab.examination.pair == (span("买"), span("去")))
    default, papers = (opinion.relation for opinion in lab.examination.opinions)
    assert [part.value for part in lab.odds.figure.parts] == list(astuple(default.odds))
    lab.models.button(1).click()
    assert [part.value for part in lab.odds.figure.parts] == list(astuple(papers.odds))[:4]
    assert default.odds != papers.odds


def test_indicators_have_their_positions_around_the_pair(analyser):
    found = examine(TEXT, (span("吃"), span("买")), analyser)
    positions = [(place.of(TEXT), position) for place, position in found.positions.items()]
    assert positions == [("已经", 1), ("了", 2), ("然后", 3), ("了", 4)]


def test_a_difference_between_the_models_is_marked(analyser):
    found = examine(TEXT, (), analyser)
    same = found.opinions[0]
    assert not any(line.differs for line in compare(found._replace(opinions=(same, same))))
    verbs = (replace(same.analysis.verbs[0], tense=Tense.FUTURE), *same.analysis.verbs[1:])
    other = same._replace(
        analysis=replace(same.analysis, verbs=verbs), relation=replace(same.relation, type=RelationType.FINISHES)
    )
    differing = [line.verbs for line in compare(found._replace(opinions=(same, other))) if line.differs]
    assert differing == [(span("买"),), found.pair]


@pytest.mark.parametrize("text", ["。", "hello <b>", "𠮷田来了\n\n他走了", "我們已經開始了", TEXT * 30])
def test_every_view_takes_any_text(researcher, lab, text):
    enter(researcher, lab, TEXT)
    lab.pick(span("去"))
    enter(researcher, lab, text)
    for view in range(lab.views.count()):
        lab.views.setCurrentIndex(view)
        lab.grab()
    words = "".join(word.text for word in lab.views.words.diagram.stops)
    assert words == "".join(text[:MOST_CHARACTERS].split())
    assert ("Only the first" in lab.remark.text()) == (len(text) > MOST_CHARACTERS)
    lab.set_text(" ")
    researcher.wait(lambda: lab.examination is None)


def test_reichenbachs_formulas():
    formulas = {form: each.formula.replace(" ", "") for form, each in times().items()}
    assert formulas.keys() == {form for form in Form if form.tense}
    assert formulas[Form.SIMPLE_PAST] == formulas[Form.PAST_PROGRESSIVE] == "E,R–S"
    assert formulas[Form.PRESENT_PERFECT] == formulas[Form.PRESENT_PERFECT_PROGRESSIVE] == "E–R,S"
    assert formulas[Form.PAST_PERFECT] == "E–R–S"
    assert formulas[Form.PRESENT_PROGRESSIVE] == "E,R,S"
    assert formulas[Form.FUTURE_PERFECT] == "S–E–R"
    assert formulas[Form.PAST_FUTURE] == "R–E–S"


@pytest.mark.parametrize(("module", "heavy"), [("lab.calls", "PySide6"), ("lab.dialog", "onnxruntime")])
def test_the_worker_loads_no_qt_and_the_window_no_pipeline(module, heavy):
    code = f"import sys, tempdesk.gui.workbench.{module}; sys.exit({heavy!r} in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
