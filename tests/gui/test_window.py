import os
import subprocess
import sys

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, QPointF, QSize, Qt
from PySide6.QtGui import QAction, QFont, QImage, QPainter, QWheelEvent
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLabel, QLineEdit, QPlainTextEdit

from tempdesk.document import Span, Tag
from tempdesk.gui import fonts, theme
from tempdesk.gui.actions import Command, Menu
from tempdesk.gui.grid.layout import Side
from tempdesk.gui.notices import log_path
from tempdesk.gui.relations.arcs import ArcDiagram
from tempdesk.gui.text import TextBlock

SELF_TEST = """
import sys
from tempdesk.gui.app import run
status = run(sys.argv[1:])
sys.exit(status or [name for name in ("tempdesk.pipeline", "jieba", "onnxruntime") if name in sys.modules] or 0)
"""


def test_the_self_test_passes_with_no_model_in_the_windows_process(tmp_path, user_folder):
    picture = tmp_path / "window.png"
    command = [sys.executable, "-c", SELF_TEST, "--self-test", "--screenshot", str(picture)]
    result = subprocess.run(command, capture_output=True, text=True, env=os.environ, timeout=600)
    assert result.returncode == 0, result.stdout + result.stderr
    assert not QImage(str(picture)).isNull()
    assert not list(user_folder.iterdir())


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text("ab𠮷走", min_size=1, max_size=30), st.lists(st.integers(0, 30), max_size=3))
def test_each_character_is_found_where_it_is_drawn(qapp, text, offsets):
    tags = [Tag(min(offset, len(text)), "<b>") for offset in sorted(offsets)]
    block = TextBlock(text, QFont(), 90, 30, 20, tags)
    for offset in range(len(text)):
        (rect,) = block.rects(Span(offset, offset + 1))
        assert block.offset_at(rect.center()) == offset


def test_a_long_job_scrolls_to_its_very_end_and_lays_out_only_what_is_seen(user):
    user.session.scheduler.stop()
    user.settle = lambda: QApplication.processEvents()
    user.open([(f"第{n}句。" + "很长" * (n % 40), f"Line {n}.") for n in range(3000)])
    grid = user.window.grid
    grid.verticalScrollBar().setValue(grid.verticalScrollBar().maximum())
    user.wait(lambda: grid.rows_in_view[-1] == 2999)
    assert abs(grid.rect_of(2999, Side.CHINESE).bottom() - grid.viewport().height()) <= 2
    top = grid.rows_in_view[0]
    turn = QPointF(), QPointF(), QPoint(), QPoint(0, 600), Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    grid.wheelEvent(QWheelEvent(*turn, Qt.ScrollPhase.NoScrollPhase, False))
    user.wait(lambda: top - 12 < grid.rows_in_view[0] < top)
    user.window.go_to_segment("1500")
    user.wait(lambda: 1499 in grid.rows_in_view)
    assert len(grid._columns._rows) < 100


def test_a_finding_deep_in_a_huge_segment_is_brought_into_view(user):
    user.open([("他走了。" * 3000, "He left. " * 2000 + "He goes. " + "He left. " * 500)])
    user.press("F8")
    grid = user.window.grid
    assert grid.viewport().rect().contains(grid.rect_of(0, Side.ENGLISH, user.session.current().finding))


def test_theme_zoom_and_layout_are_remembered(user):
    story = user.open()
    user.window.commands[Command.THEME_DARK].trigger()
    user.press("Ctrl+=", "F7", "F4")
    user.restart()
    user.open_file(story)
    assert theme.colours() is theme.DARK
    assert (user.window.grid.look.zoom, user.window.grid.look.analyse, user.window.panels.isHidden()) == (
        1.1,
        False,
        True,
    )
    user.window.commands[Command.THEME_LIGHT].trigger()
    assert theme.colours() is theme.LIGHT


def test_damaged_preferences_give_the_defaults(user, user_folder):
    user.quit()
    user.window = None
    (user_folder / "preferences.json").write_text('{"theme": "plaid"')
    user.restart()
    assert user.session.preferences.theme == "system"


def test_the_window_fits_a_small_screen_and_every_control_has_a_name(user):
    user.open()
    assert QSize(1366, 700).expandedTo(user.window.minimumSizeHint()) == QSize(1366, 700)
    controls = [
        c for kind in (QAbstractButton, QComboBox, QLineEdit, QPlainTextEdit) for c in user.window.findChildren(kind)
    ]
    reachable = [c for c in controls if c.isVisible() and c.focusPolicy() & Qt.FocusPolicy.TabFocus]
    assert len(reachable) > 5
    assert not [c for c in reachable if not (c.accessibleName() or (isinstance(c, QAbstractButton) and c.text()))]


def test_no_two_commands_share_a_key_or_take_an_input_methods(user):
    keys = [key.toString() for action in user.window.findChildren(QAction) for key in action.shortcuts()]
    assert len(keys) == len(set(keys)) > 30
    assert not {"Ctrl+Space", "Ctrl+.", "Ctrl+Shift+F"} & set(keys)


def test_markup_in_a_users_text_stays_text(user):
    user.open([("<b>他走了。", "<img src=x> He goes.", {"doc": "<h1>a", "<i>k": "<i>v"})], name="a&b.jsonl")
    user.session.submit("", user.session.findings.edit([0], "He went."))
    user.wait(lambda: any("<img" in label.text() for label in user.window.findChildren(QLabel)))
    marked = [label for label in user.window.findChildren(QLabel) if "<" in label.text()]
    assert {label.textFormat() for label in marked} == {Qt.TextFormat.PlainText}


def test_an_unexpected_error_is_shown_and_logged_without_the_text(user):
    user.open([("机密文件错了。", "Secret.")])
    assert "fault" in user.notices
    assert "ValueError" in log_path().read_text("utf-8")
    assert "机密" not in log_path().read_text("utf-8")


def test_a_missing_chinese_font_is_named(user, monkeypatch):
    monkeypatch.setattr(fonts, "has_chinese", lambda: False)
    user.restart()
    assert "No Chinese font" in user.notices["font"]


def test_an_added_action_waits_for_a_job_and_a_newer_question_silences_the_older(user):
    answers = []
    action = user.window.add_action(Menu.TOOLS, "Ask", lambda: None)
    assert not action.isEnabled()
    user.open()
    assert action.isEnabled()
    for answer in ("old", "older", "new"):
        user.session.ask(lambda _, answer=answer: answer, answers.append, topic="same")
    user.wait(lambda: answers)
    assert answers == ["new"]


def test_the_arcs_paint_to_svg(linguist):
    linguist.open([("他吃完饭就走了。", "He left after the meal.")])
    diagram = ArcDiagram(linguist.job.segments[0].zh, linguist.session.analyses.of(0))
    svg = QSvgGenerator()
    svg.setFileName(str(linguist.folder / "arcs.svg"))
    with QPainter(svg) as painter:
        diagram.paint(painter, theme.LIGHT)
    assert f">{diagram.arcs[0].text}<" in (linguist.folder / "arcs.svg").read_text("utf-8")
