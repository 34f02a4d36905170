from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from tempdesk.analysis import Tense
from tempdesk.gui.actions import Command
from tempdesk.gui.grid.layout import Side
from tempdesk.gui.grid.rows import Show
from tempdesk.gui.grid.view import Place
from tests.project.scripted import CHECK_OF, STORY

FIXED = "He went to school yesterday."


def test_next_goes_through_the_findings_and_then_to_the_riskiest_unread(user):
    user.open()
    places = []
    for _ in range(7):
        user.press("F8")
        places.append(user.place)
    assert places == [(0, "goes"), (1, "is"), (1, "goes"), (4, "goes"), (2, None), (3, None), (0, "goes")]
    user.press("F8", "F8", "Shift+F8")
    assert user.place == (1, "is")


def test_keys_take_suggestions_and_undo_takes_them_back(user):
    user.open()
    user.press("F8", "Ctrl+1", "F8", "Ctrl+2", "F8")
    assert user.english[:2] == [FIXED, "It has been cold, and he goes fast."]
    assert user.place == (1, "goes")
    user.press("Ctrl+Z", "Ctrl+Z")
    assert (user.english, user.place) == ([en for _, en in STORY], (0, "goes"))
    user.press("Ctrl+Y")
    assert user.english[0] == FIXED


def test_dismissing_moves_on_and_can_be_restored(user):
    user.open()
    user.press("Ctrl+I")
    assert user.place == (1, "is")
    user.press("F8", "Ctrl+Shift+I")
    assert [(row, finding.check) for row, finding in user.session.findings.located()] == [(1, CHECK_OF["is"])]
    user.session.go_to(0)
    user.window.commands[Command.RESTORE].trigger()
    assert user.place == (0, "goes")


def test_a_free_edit_is_rechecked_and_keeps_no_break_spaces(user):
    user.open([("他走了。", "He left at 9\u00a0am.")])
    user.press("Return")
    user.type(" It is late.")
    user.press("Return")
    assert (user.english, user.place) == (["He left at 9\u00a0am. It is late."], (0, "is"))
    user.press("F2")
    user.type("never kept")
    user.press("Esc")
    assert len(user.job.done) == 1


def test_typing_is_kept_on_confirming_moving_away_and_closing(user):
    story = user.open()
    user.press("F2")
    user.type("went")
    user.press("Ctrl+Return")
    assert (user.english[0], user.job.decisions(0).confirmed, user.place[0]) == (FIXED, True, 1)
    user.press("Ctrl+M")
    user.type("ask the client")
    user.session.go_to(3)
    user.press("F2")
    user.type(" Yes.")
    user.restart()
    user.open_file(story)
    assert [user.job.decisions(row).comment for row in (1, 3)] == ["ask the client", ""]
    assert (user.english[3], user.place[0]) == ("They went in. Yes.", 3)


def test_repeats_take_the_same_fix_and_a_fixed_segment_is_copied(user):
    user.open()
    user.press("Ctrl+1", "Ctrl+R", "Ctrl+C")
    assert user.english[4] == QApplication.clipboard().text() == FIXED


def test_a_passage_is_fixed_after_a_preview_as_one_step(user):
    user.open()
    user.press("F8", "Ctrl+Shift+P")
    dialog = user.dialog()
    list(dialog.boxes)[-1].setChecked(False)
    dialog.ok.click()
    assert user.english[:2] + user.english[4:] == [FIXED, "It was cold, and he went fast.", STORY[4][1]]
    assert len(user.job.done) == 1


def test_any_phrase_takes_any_form_from_the_menu(linguist):
    linguist.open([("她昨天写了一封信。", "She wrote a letter.")])
    linguist.press("Ctrl+T")
    menu = QApplication.activePopupWidget()
    next(action for action in menu.actions() if action.text().endswith("\tpast perfect")).trigger()
    menu.close()
    assert linguist.english == ["She had written a letter."]


def test_a_verb_and_its_phrase_light_up_together_past_rare_characters(linguist):
    linguist.open([("𠮷先生吃完饭，就离开了。", "Mr 𠮷 ate his meal and then he left.")])
    grid, verb = linguist.window.grid, linguist.session.analyses.of(0).verbs[-1]
    QTest.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=grid.rect_of(0, Side.CHINESE, verb).center())
    current = linguist.session.current()
    assert (current.verb.of(current.segment.zh), current.phrase.of(current.segment.en)) == ("离开", "left")
    linguist.wait(lambda: "离开" in linguist.window.relations.card.meaning.text())
    linguist.press("Left")
    assert linguist.session.current().phrase.of(current.segment.en) == "ate"


def test_the_context_menu_takes_a_fix_and_leaves_the_shared_menus_alive(user):
    user.open()
    for row in (0, 4):
        user.session.go_to(row)
        user.window.grid.menu_requested.emit(Place(row, Side.ENGLISH, None), QPoint())
        menu = QApplication.activePopupWidget()
        menu.actions()[0].trigger()
        menu.close()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    user.window.commands[Command.STARTS_TEXT].trigger()
    assert (user.english[::4], user.job.text_starts()) == ([FIXED, FIXED], [0, 4])


def test_filters_search_and_sorting(user):
    user.open([(zh, en, {"doc": "a"}) for zh, en in STORY])
    rows = user.window.rows
    rows.filter(Show.FINDINGS)
    user.press("Ctrl+1")
    assert rows.rows == [0, 1, 4]
    user.press("Esc", "F9")
    assert rows.rows[0] == 2
    user.press("F9", "Ctrl+F")
    user.type("TEACHER")
    user.press("Return")
    assert (rows.rows, user.place[0]) == ([2], 2)
    user.window.go_to_segment("5")
    assert (user.place[0], len(rows.rows), user.window.toolbar.search.text()) == (4, 5, "")


def test_a_check_can_be_switched_off_and_stays_off(user):
    story = user.open()
    user.window.commands[Command.CHECKS].trigger()
    user.dialog().switches[CHECK_OF["goes"]].click()
    assert user.session.findings.count() == 1
    user.restart()
    user.open_file(story)
    assert user.session.findings.count() == 1


def test_text_starts_dates_and_narration_reach_the_analyser(user):
    user.open()
    user.press("Down", "Down", "Ctrl+B", "Ctrl+D")
    user.type("2019/3")
    user.press("Return", "Shift+Down")
    user.window.commands[Command.NARRATE_PAST].trigger()
    user.settle()
    passage = user.analyser.analysed[-1]
    assert (passage.date, passage.narration) == ("2019-03", (Tense.PAST, Tense.PAST, None))
    user.press("Ctrl+D")
    user.type("soon")
    user.press("Return")
    assert "is no date" in user.notices["error"]
    assert user.window.text_bar.date.text() == "2019-03"


def test_a_typed_date_is_kept_on_a_command_and_on_closing(user):
    story = user.open()
    user.press("Ctrl+D")
    user.type("2019")
    user.press("F8")
    assert user.job.decisions(0).date == "2019"
    user.press("Ctrl+D")
    user.type("2020")
    user.restart()
    user.open_file(story)
    assert user.job.decisions(0).date == "2020"


def test_the_inspector_names_the_changed_words(user):
    user.open()
    user.session.submit("", user.session.findings.edit([0], "He had gone to school."))
    expected = "You changed: goes → had gone; yesterday → ∅"
    user.wait(lambda: expected in [label.text() for label in user.window.inspector.findChildren(QLabel)])


def test_the_findings_list_leads_to_a_finding_and_follows_the_user(user):
    user.open()
    table = user.window.findings.table
    user.window.show_panel(user.window.findings)
    table.selectRow(2)
    assert user.place == (1, "goes")
    user.press("F8")
    assert [table.model().index(table.currentIndex().row(), column).data() for column in range(3)] == [
        "5",
        "goes",
        "went",
    ]


def test_the_keyboard_reaching_the_findings_list_moves_nobody(user):
    user.open()
    user.window.show_panel(user.window.findings)
    user.session.go_to(3)
    user.window.findings.table.setFocus(Qt.FocusReason.TabFocusReason)
    assert user.place == (3, None)
    user.press("Down")
    assert user.place == (0, "goes")
