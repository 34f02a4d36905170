from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from tempdesk.analysis import Category, EventClass, Form, RelationType, Role
from tempdesk.corrections import NO_CORRECTIONS
from tempdesk.document import Segment, Span
from tempdesk.gui.actions import Command
from tempdesk.gui.grid.layout import Side
from tempdesk.gui.grid.view import Place
from tempdesk.gui.training.data import DataPanel
from tempdesk.gui.workbench.correcting import edits, search
from tempdesk.gui.workbench.glosses import Tier, glosses
from tempdesk.passages import Passage
from tempdesk.study.requests import Sources, Task
from tempdesk.study.sources import survey


def correct(researcher, row, word, *path):
    """Through the grid's context menu."""
    menu = researcher.user.window.context_menu(Place(row, Side.CHINESE, researcher.at(row, word).span))
    researcher.choose(f"Correct {word}", *path, menu=menu)


def words(researcher, row):
    return [word.text for word in researcher.analysis(row).chinese.words]


def indicators(researcher, row):
    return {each.entry: (each.role, each.category) for each in researcher.analysis(row).chinese.indicators}


def test_every_kind_changes_the_analysis_and_outlasts_a_restart_and_can_be_undone(researcher, monkeypatch):
    path = researcher.open()
    original = [researcher.analysis(row) for row in range(3)]
    correct(researcher, 0, "图书馆", "Word Boundaries", "Split into 图书 | 馆")
    correct(researcher, 0, "买", "Form", "past perfect")
    correct(researcher, 0, "买", "Event Class", "state")
    correct(researcher, 0, "买", "Translated By", "went")
    correct(researcher, 0, "去", "Relation With", "买 → 去", "overlaps")
    correct(researcher, 1, "吃", "Relation With", "买 → 吃", "contains")
    correct(researcher, 1, "已经", "Indicator", "connective")
    correct(researcher, 1, "已经", "Indicator", "Category", "conjunction")
    correct(researcher, 1, "了", "Indicator", "no indicator")
    correct(researcher, 2, "参观", "Not a Verb")
    correct(researcher, 2, "博物馆", "Mark as a Verb")

    def check():
        first, bought = researcher.analysis(0), researcher.verb(0, "买")
        assert words(researcher, 0)[-3:] == ["图书", "馆", "。"]
        assert (bought.form, bought.event_class) == (Form.PAST_PERFECT, EventClass.STATE)
        assert first.english.phrases[bought.phrase].of(first.english.text) == "went"
        given = [each.type for row in (0, 1) for each in researcher.analysis(row).relations if each.probability == 1]
        assert given == [RelationType.OVERLAPS, RelationType.CONTAINS]
        assert indicators(researcher, 1) == {"已经": (Role.CONNECTIVE, Category.CONJUNCTION)}
        assert not researcher.verb(2, "参观") and researcher.verb(2, "博物馆")

    check()
    for _ in range(11):
        researcher.user.window.commands[Command.UNDO].trigger()
    assert [researcher.analysis(row) for row in range(3)] == original
    for _ in range(11):
        researcher.user.window.commands[Command.REDO].trigger()
    monkeypatch.setattr("tempdesk.pipeline.Analyser.signature", property(lambda _: "new"))  # nothing is cached
    researcher.user.restart()
    researcher.user.open_file(path)
    check()

    sources = Sources(False, (), tuple(researcher.session.job.corrected_passages()))
    assert [survey(task, sources).corrected for task in (Task.TENSE, Task.RELATIONS)] == [1, 2]


def test_the_training_dialog_counts_a_correction(researcher):
    researcher.open()
    correct(researcher, 0, "去", "Relation With", "买 → 去", "meets")
    correct(researcher, 0, "去", "Form", "present perfect")
    researcher.user.window.commands[Command.TRAIN].trigger()
    panel = researcher.user.dialog().findChild(DataPanel)
    researcher.wait(lambda: "Corrections: 1" in panel.summary.text())


def test_clicks_split_and_join_words_and_mark_them_as_yours(researcher):
    researcher.open()
    panel = researcher.panel("correction")
    view = panel.view

    def shown(word):
        return view.diagram and next((each for each in view.diagram.stops if each.text == word), None)

    researcher.wait(lambda: shown("昨天"))
    assert not shown("昨天").yours
    researcher.click(view, view.diagram.rect_of(shown("昨天")).center())
    QApplication.activePopupWidget().close()  # a plain click only offers the menu
    assert researcher.session.job.decisions(0).corrections == NO_CORRECTIONS
    panel.cutting.setChecked(True)
    panel.refresh()
    researcher.click(view, view.diagram.rect_of(shown("昨天")).center())
    researcher.wait(lambda: shown("昨") and shown("天"))
    assert shown("昨").yours and "昨天" not in indicators(researcher, 0)
    left = view.diagram.rect_of(shown("昨"))
    researcher.click(view, QPointF(left.right() + 3, left.center().y()))
    researcher.wait(lambda: shown("昨天"))
    assert "昨天" in indicators(researcher, 0)

    researcher.click(view, view.diagram.rect_of(shown("昨天")).topLeft() + QPointF(8, 8))
    researcher.choose("Remove My Corrections Here")
    assert researcher.session.job.decisions(0).corrections == NO_CORRECTIONS


def test_the_keyboard_reaches_the_corrections(researcher):
    researcher.open()
    researcher.session.go_to(*researcher.at(1, "吃"))
    assert researcher.bench
    researcher.press("Ctrl+K")
    researcher.choose("Event Class", "state")
    analysis, corrections = researcher.analysis(1), researcher.session.job.decisions(1).corrections
    yours = [each for each in glosses(analysis.chinese.text, analysis, corrections, Span(0, 99)) if each.yours]
    assert [(each.tier, each.text) for each in yours] == [(Tier.EVENT_CLASS, "state")]


def test_an_english_phrase_can_be_given_its_verb(researcher):
    researcher.open()
    assert researcher.bench
    start = researcher.session.job.segments[0].en.index("bought")
    menu = researcher.user.window.context_menu(Place(0, Side.ENGLISH, Span(start, start + 1)))
    researcher.choose("Translates", "去", menu=menu)
    assert researcher.verb(0, "去").phrase == 0
    assert researcher.verb(0, "买").phrase != 0


def test_a_verb_can_be_left_without_english(researcher):
    researcher.open()
    correct(researcher, 0, "买", "Translated By", "no English verb")
    assert researcher.verb(0, "买").phrase is None


def test_the_queue_starts_with_the_least_certain_and_drops_what_is_answered(researcher):
    researcher.open()
    queue = researcher.panel("queue")
    for question in range(3):
        queue.question.setCurrentIndex(question)
        researcher.wait(lambda: len(queue.cases) > 1)
        cases = list(queue.cases)
        assert [case.certainty for case in cases] == sorted(case.certainty for case in cases)
        assert researcher.session.focus[:2] == (cases[0].row, cases[0].verb.span)
        queue.table.setFocus()
        researcher.press("2")
        assert cases[0].subject not in [case.subject for case in queue.cases]
        assert researcher.session.focus[:2] == (cases[1].row, cases[1].verb.span)
        analysis = researcher.analysis(cases[0].row)
        verb = next(verb for verb in analysis.verbs if verb.overlaps(cases[0].verb))
        given = [each.type for each in analysis.relations if each.probability == 1]
        assert cases[0].answers[1] in (verb.form, verb.event_class, *given)
        researcher.press("Ctrl+Z")
        researcher.wait(lambda cases=cases: queue.cases == cases)


def test_a_queue_read_in_steps_is_the_same_and_refills_when_it_runs_out(researcher, monkeypatch):
    researcher.open()
    queue = researcher.panel("queue")
    queue.question.setCurrentIndex(2)
    researcher.wait(lambda: queue.cases)
    whole = queue.cases
    monkeypatch.setattr(search, "ROWS_A_STEP", 1)
    queue.question.setCurrentIndex(0)
    queue.question.setCurrentIndex(2)
    researcher.wait(lambda: queue.cases == whole)

    monkeypatch.setattr(search, "MOST_CASES", 1)
    queue.question.setCurrentIndex(0)
    queue.question.setCurrentIndex(2)
    for _ in whole:
        researcher.wait(lambda: queue.cases)
        queue.answer(0)
    assert sum(len(each.corrections.verbs) for each in researcher.session.job.decided.values()) == len(whole)


TEXT = "他昨天已经参观了博物馆，然后一边唱歌一边跑回家。"


@given(st.lists(st.integers(1, len(TEXT) - 1), min_size=1, max_size=4))
def test_a_boundary_changes_where_it_is_clicked_and_no_verb_straddles_one(analyser, clicks):
    def analyse(corrections):
        return analyser.analyse_passage(Passage((Segment("1", TEXT),), corrections=(corrections,)))[0]

    corrections = NO_CORRECTIONS
    analysis = analyse(corrections)
    for offset in clicks:
        touched = [word for word in analysis.chinese.words if word.start <= offset <= word.end]
        start, end = touched[0].start, touched[-1].end
        wanted = [Span(start, end)] if len(touched) == 2 else [Span(start, offset), Span(offset, end)]
        corrections = edits.with_words(corrections, analysis, wanted)
        analysis = analyse(corrections)
        found = [word.span for word in analysis.chinese.words]
        assert set(wanted) <= set(found)
        assert all(verb.span in found for verb in analysis.verbs if verb.overlaps(Span(start, end)))


def test_the_queue_takes_the_number_keys_as_soon_as_it_shows(researcher):
    researcher.open()
    queue = researcher.panel("queue")
    researcher.wait(lambda: queue.cases)
    researcher.press("1")
    assert len(researcher.session.job.done) == 1


def test_the_current_words_tiers_come_into_view_with_it(researcher):
    researcher.open([("他昨天买了一本书，然后去了图书馆。" * 5, "")])
    view = researcher.panel("correction").view
    verb = researcher.analysis(0).verbs[-3]
    researcher.session.go_to(0, verb)
    researcher.wait(lambda: view.selected and view.selected.span == verb.span)
    tiers = [rect for gloss, rect in view.diagram._rects.items() if gloss.span == verb.span]
    assert len(tiers) > 3
    assert all(view.sheet.visibleRegion().boundingRect().contains(rect.toRect()) for rect in tiers)
