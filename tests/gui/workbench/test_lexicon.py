import pytest
from PySide6.QtTest import QTest

from tempdesk.analysis import Role
from tempdesk.chinese.lexicon import TABLE_FILE, WORDS_FILE, Lexicon
from tempdesk.gui.workbench.lexicon.dialog import DICTIONARY


@pytest.fixture
def dialog(researcher):
    researcher.bench.open_lexicon()
    return researcher.user.dialog()


def stored(form):
    return [entry for entry in Lexicon.with_user_layer().entries if entry.form == form]


def test_a_new_form_is_saved_and_the_analysis_restarts(qtbot, researcher, dialog):
    page = dialog.indicators
    page.look_up("麻溜兒")
    QTest.keyClicks(page.fields.gloss, "at once")
    with qtbot.waitSignal(researcher.session.analyser_changed):
        page.keep.click()
    assert [(entry.role, entry.gloss) for entry in stored("麻溜儿")] == [(Role.TENSE_ASPECT, "at once")]
    dialog.undo.click()
    assert stored("麻溜儿") == []


def test_looking_a_word_up_changes_nothing(dialog):
    for word in ("已经", "大桥"):
        dialog.indicators.look_up(word)
    assert dialog.close() and not Lexicon.with_user_layer().own


def test_changing_one_row_keeps_the_forms_others_and_can_be_taken_back(dialog):
    page, rows = dialog.indicators, stored("了")
    page.look_up("了")
    page.table.selectRow(1)
    QTest.keyClicks(page.fields.gloss, "my ")
    page.table.selectRow(2)  # moving on keeps the edit
    assert [entry.gloss for entry in stored("了")] == [
        rows[0].gloss,
        f"my {rows[1].gloss}",
        *(r.gloss for r in rows[2:]),
    ]
    page.earlier.click()
    assert stored("了")[1] == rows[2]
    page.delete.click()
    assert rows[2] not in stored("了")
    page.restore.click()
    assert stored("了") == rows and not Lexicon.with_user_layer().own


def test_deleting_a_built_in_forms_last_row_switches_it_off(dialog):
    dialog.indicators.look_up("已经")
    dialog.indicators.delete.click()
    assert [entry.role for entry in stored("已经")] == [None]


def test_a_bad_row_is_explained_and_neither_saved_nor_lost(dialog):
    page = dialog.indicators
    page.look_up("已经")
    QTest.keyClicks(page.fields.when, "near=verb")
    dialog.close()
    assert dialog.isVisible() and "is no condition" in page.problem.text()
    assert page.fields.when.text() == "near=verb" and not Lexicon.with_user_layer().own


def test_closing_keeps_typed_words_and_what_was_added_to_the_files_meanwhile(researcher, dialog, user_folder):
    dialog.close()
    (user_folder / WORDS_FILE).write_text("青江大桥\n", encoding="utf-8")
    researcher.bench.open_lexicon()
    researcher.wait(dialog.isVisible)
    dialog.words.appendPlainText("二期工程")
    dialog.indicators.look_up("已经")
    QTest.keyClicks(dialog.indicators.fields.gloss, "now ")
    dialog.close()
    assert stored("已经")[0].gloss == "now already"
    assert Lexicon.with_user_layer().words == ("青江大桥", "二期工程")


def test_exports_read_back_as_a_users_layer(researcher, dialog, tmp_path, monkeypatch):
    monkeypatch.setattr(researcher.user.window, "save_path", lambda title, name, kinds: tmp_path / name)
    dialog.export()
    dialog.pages.setCurrentIndex(DICTIONARY)
    dialog.words.appendPlainText("青江大桥")
    dialog.export()
    exported = Lexicon.with_user_layer(tmp_path)
    assert (tmp_path / TABLE_FILE).exists()
    assert (exported.own, exported.words) == (Lexicon.built_in().entries, ("青江大桥",))


def test_closing_the_window_keeps_what_was_typed_or_waits_until_it_is_mended(researcher, dialog):
    dialog.indicators.look_up("麻溜儿")
    QTest.keyClicks(dialog.indicators.fields.when, "nonsense")
    assert not researcher.user.window.close()
    dialog.indicators.fields.when.clear()
    assert researcher.user.window.close()
    assert stored("麻溜儿")
