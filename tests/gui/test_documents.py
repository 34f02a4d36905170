import gzip

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QPushButton

from tempdesk import formats
from tempdesk.gui import saving
from tempdesk.gui.actions import Command
from tempdesk.gui.watcher import Watcher
from tests.project.scripted import STORY, write_pairs


def test_a_dropped_folder_opens_as_one_job_past_a_bad_file(user):
    write_pairs(user.folder / "a.jsonl", STORY)
    write_pairs(user.folder / "c.jsonl", STORY[:2])
    (user.folder / "b.tmx").write_text("<tmx><body>")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(user.folder)])
    user.window.dropEvent(
        QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    )
    user.wait(lambda: "error" in user.notices)
    assert "b.tmx" in user.notices["error"]
    assert len(user.english) == 7


def test_a_bad_file_leaves_the_open_job_alone(user):
    user.open()
    user.window.documents.open([user.folder / "missing.tsv"])
    user.wait(lambda: "no such file" in user.notices.get("error", ""))
    assert len(user.english) == 5


def test_pasted_chinese_opens_and_is_there_after_a_restart(user):
    QApplication.clipboard().setText("他昨天走了。\n她明天回来。")
    user.press("Ctrl+V")
    user.dialog().ok.click()
    user.wait(lambda: user.job.segments)
    assert not user.window.commands[Command.EXPORT].isEnabled()
    user.restart()
    user.window.documents.open_recent(user.session.preferences.recent[0])
    user.wait(lambda: [segment.zh for segment in user.job.segments] == ["他昨天走了。", "她明天回来。"])


def test_two_files_of_unequal_length_are_aligned_openly_and_can_be_mended(user):
    chinese, english = user.folder / "zh.txt", user.folder / "en.txt"
    chinese.write_text("他昨天去了学校。\n老师在门口等他。\n", "gb18030")
    english.write_text("He went to school yesterday. The teacher waited for him at the gate.\n")
    user.open_file(english, chinese)
    assert "aligned by sentence" in user.notices["aligned"]
    assert user.english == ["He went to school yesterday.", "The teacher waited for him at the gate."]
    user.press("Ctrl+J")
    user.wait(lambda: len(user.english) == 1)
    user.restart()
    user.open_file(chinese, english)
    assert len(user.english) == 1
    user.press("Ctrl+Shift+J")
    user.dialog().ok.click()
    user.wait(lambda: user.english == ["He went to school yesterday.", "The teacher waited for him at the gate."])


def test_an_ambiguous_table_is_previewed_and_the_choice_remembered(user):
    table = user.folder / "two.tsv"
    table.write_text(
        "1\t他走了。\tHe left the house.\tHe went away.\n2\t她来了。\tShe came to us.\tShe has arrived.\n", "utf-8"
    )
    user.window.documents.open([table])
    dialog = user.dialog()
    user.wait(dialog.ok.isEnabled)
    field = dialog.fields["English column"]
    field.activated.emit(field.findText("D"))
    user.wait(dialog.ok.isEnabled)
    dialog.ok.click()
    user.wait(lambda: user.english == ["He went away.", "She has arrived."])
    user.restart()
    user.open_file(table)
    assert user.english[0] == "He went away."


def test_a_change_on_disk_is_offered_for_a_recheck(user):
    story = user.open()
    user.press("Ctrl+1")
    write_pairs(story, [("新的开头。", "It is new."), *STORY])
    user.session.findChild(Watcher).look()
    user.wait(lambda: "changed" in user.notices)
    user.press("F5")
    user.wait(lambda: user.english[:2] == ["It is new.", "He went to school yesterday."])
    assert "changed" not in user.notices


def test_saving_suggests_another_name_and_leaves_the_original(user, monkeypatch):
    story = user.open()
    original = story.read_bytes()
    monkeypatch.setattr(user.window.pickers, "save", lambda title, name, kinds: name)
    user.press("Ctrl+1", "Ctrl+S")
    user.wait(lambda: "saved" in user.notices)
    assert (user.folder / "story (reviewed).jsonl").read_bytes() == original.replace(b"goes", b"went", 1)
    assert story.read_bytes() == original


def test_a_packed_file_is_saved_with_both_suffixes(user, monkeypatch):
    packed = user.folder / "news.jsonl.gz"
    packed.write_bytes(gzip.compress(write_pairs(user.folder / "plain.jsonl", STORY).read_bytes()))
    user.open_file(packed)
    monkeypatch.setattr(user.window.pickers, "save", lambda title, name, kinds: name)
    user.press("Ctrl+1", "Ctrl+S")
    user.wait(lambda: "saved" in user.notices)
    assert "went" in formats.read(user.folder / "news (reviewed).jsonl.gz").segments[0].en


@pytest.mark.parametrize("agreed", [True, False])
def test_the_original_is_overwritten_only_after_a_yes(user, monkeypatch, agreed):
    story = user.open()
    monkeypatch.setattr(saving, "confirm", lambda *_: agreed)
    user.press("Ctrl+1")
    user.window.commands[Command.OVERWRITE].trigger()
    user.wait(lambda: not agreed or user.job.decisions(0).english is None)
    assert ("went" in formats.read(story).segments[0].en) is agreed
    assert user.english[0] == "He went to school yesterday."


def test_a_job_saves_into_a_folder_even_where_names_clash(user, monkeypatch):
    for name in ("a", "b", "out"):
        (user.folder / name).mkdir()
    user.open_file(*(write_pairs(user.folder / name / "x.jsonl", STORY) for name in "ab"))
    monkeypatch.setattr(user.window.pickers, "folder", lambda title: user.folder / "out")
    user.press("Ctrl+S")
    user.wait(lambda: "saved" in user.notices)
    assert sorted(file.name for file in (user.folder / "out").iterdir()) == ["x (2).jsonl", "x.jsonl"]


def test_a_failed_save_says_why_and_keeps_the_work(user):
    user.open()
    user.press("Ctrl+1")
    user.window.saving.export({user.job.documents[0]: user.folder / "gone" / "out.jsonl"})
    user.wait(lambda: "folder does not exist" in user.notices.get("unsaved", ""))
    assert "went" in user.english[0]


def test_a_job_saved_into_its_own_folder_leaves_the_originals(user, monkeypatch):
    files = [write_pairs(user.folder / name, STORY) for name in ("x.jsonl", "x (reviewed).jsonl")]
    original = files[0].read_bytes()
    user.open_file(*files)
    monkeypatch.setattr(user.window.pickers, "folder", lambda title: user.folder)
    user.press("Ctrl+1", "Ctrl+S")
    user.wait(lambda: "saved" in user.notices)
    assert [file.read_bytes() for file in files] == [original] * 2
    assert b"went to" in (user.folder / "x (reviewed) (2).jsonl").read_bytes()
    user.press("Ctrl+Z")
    assert "saved" not in user.notices


def test_an_edit_that_a_new_version_supersedes_is_announced_and_can_be_used_again(user):
    story = user.open()
    user.press("Ctrl+1")
    write_pairs(story, [(STORY[0][0], "He goes to class."), *STORY[1:]])
    user.press("F5")
    user.wait(lambda: "1 segment " in user.notices.get("superseded", ""))
    click(user, "Show Edited Segments")
    assert user.window.rows.rows == [0]
    click(user, "Use mine again")
    assert (user.english[0], user.job.decisions(0).superseded) == ("He went to school yesterday.", "")


def click(user, text):
    def shown():
        return [each for each in user.window.findChildren(QPushButton) if each.text() == text and each.isVisible()]

    user.wait(shown)
    shown()[0].click()


def test_a_report_does_not_count_a_failed_passage_as_checked(user):
    user.open([("他错了。", "He errs.", {"doc": "a"}), ("他走了。", "He left.", {"doc": "b"})])
    user.window.saving.report(user.folder / "report.html")
    user.wait(lambda: "saved" in user.notices)
    assert "Segments not checked: 1." in (user.folder / "report.html").read_text("utf-8")


def test_files_that_change_one_after_another_are_all_offered(user):
    files = [write_pairs(user.folder / name, STORY) for name in ("a.jsonl", "b.jsonl")]
    user.open_file(*files)
    for file in files:
        write_pairs(file, STORY[:1])
        user.session.findChild(Watcher).look()
        user.wait(lambda file=file: file.name in user.notices.get("changed", ""))
    click(user, "Reload and Re-check")
    user.wait(lambda: len(user.english) == 2)


def test_typing_that_begins_during_a_merge_stays_with_its_segment(user):
    chinese, english = user.folder / "zh.txt", user.folder / "en.txt"
    chinese.write_text("他昨天去了学校。\n老师在门口等他。\n他们进了教室。\n", "utf-8")
    english.write_text(
        "He went to school yesterday. The teacher waited for him at the gate. They entered the classroom."
    )
    user.open_file(chinese, english)
    user.window.realigning.merge()
    user.session.go_to(1)
    user.window.grid.start_editing()
    user.type(" Yes.")
    user.wait(lambda: len(user.english) == 2)
    user.window.grid.finish_editing()
    assert (user.english[0][-10:], user.english[1]) == ("gate. Yes.", "They entered the classroom.")
