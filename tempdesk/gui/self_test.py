"""Drives each main feature once on the sample, in a user folder of its own."""

import os
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QDialog

from tempdesk import formats
from tempdesk.gui import fonts
from tempdesk.gui.actions import Command
from tempdesk.gui.grid.rows import Show
from tempdesk.gui.window import MainWindow, SelfTestStep
from tempdesk.paths import user_folder

PATIENCE = 120  # seconds for one condition, on a slow and busy machine
SCREENSHOT_SIZE = 1520, 920
Conditions = Iterator[Callable[[], object]]


def self_test(open_window: Callable[[], MainWindow], screenshot: Path | None) -> int:
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["TEMPDESK_HOME"] = home
        errors: list[BaseException] = []
        sys.excepthook = lambda kind, error, trace: errors.append(error)
        window = open_window()
        window.resize(*SCREENSHOT_SIZE)
        window.session.failed.connect(errors.append)
        window.commands.failed.connect(errors.append)
        try:
            for step in _steps(window, screenshot):
                run_step(window, step, errors)
                print("ok:", step.__name__.strip("_").replace("_", " "), flush=True)
        except Exception:
            traceback.print_exc()
            return 1
        finally:
            window.close()
    return 0


def run_step(window: MainWindow, step: SelfTestStep, errors: list[BaseException]) -> None:
    for condition in step(window):
        deadline = time.monotonic() + PATIENCE
        while not (errors or condition()):
            if time.monotonic() > deadline:
                raise TimeoutError(f"waited in vain at line {condition.__code__.co_firstlineno}")
            _let_events_run(20)
        if errors:
            raise errors[0]


def _steps(window: MainWindow, screenshot: Path | None) -> Iterator[SelfTestStep]:
    def take_screenshot(window: MainWindow) -> Conditions:
        _let_events_run(300)
        saved = window.grab().save(str(screenshot))
        if not saved:
            raise OSError(f"{screenshot} cannot be written")
        yield lambda: saved

    yield from (_analyse_sample, _inspect_a_finding)
    if screenshot:
        yield take_screenshot
    yield from (_fix_and_undo, _dismiss_and_confirm, _filter_and_sort, _save, _change_appearance, _open_dialogs)
    yield from window.self_test_steps


def _analyse_sample(window: MainWindow) -> Conditions:
    session = window.session
    if not fonts.has_chinese():
        raise OSError("no Chinese font is installed")
    window.commands[Command.OPEN_SAMPLE].trigger()
    yield lambda: session.job.segments and all(session.analyses.summaries)
    yield lambda: window.grid.rows_in_view and session.findings.open


def _inspect_a_finding(window: MainWindow) -> Conditions:
    window.commands[Command.NEXT].trigger()
    yield lambda: (current := window.session.current()) and current.finding and current.verb
    yield lambda: window.relations.card.meaning.text() and window.inspector.verb.is_explained


def _fix_and_undo(window: MainWindow) -> Conditions:
    session, row = window.session, window.session.focus.row
    original, findings = session.job.segments[row].en, session.findings.of(row)
    window.commands[Command.ACCEPT].trigger()
    yield lambda: session.job.segments[row].en != original and session.analyses.is_current(row)
    window.commands[Command.UNDO].trigger()
    yield lambda: session.job.segments[row].en == original and session.findings.of(row) == findings
    window.commands[Command.REDO].trigger()
    yield lambda: session.job.segments[row].en != original and session.analyses.is_current(row)


def _dismiss_and_confirm(window: MainWindow) -> Conditions:
    session, count = window.session, window.session.findings.count()
    window.commands[Command.NEXT].trigger()
    window.commands[Command.DISMISS].trigger()
    yield lambda: session.findings.count() == count - 1
    row = session.focus.row
    window.commands[Command.CONFIRM].trigger()
    yield lambda: session.job.decisions(row).confirmed


def _filter_and_sort(window: MainWindow) -> Conditions:
    rows = window.rows
    rows.filter(Show.EDITED)
    yield lambda: len(rows.rows) == 1
    rows.unfilter()
    window.commands[Command.SORT_BY_RISK].trigger()
    yield lambda: list(rows.rows) != sorted(rows.rows)
    window.commands[Command.SORT_BY_RISK].trigger()


def _save(window: MainWindow) -> Conditions:
    job, folder = window.session.job, user_folder()
    translation, project = folder / "reviewed.jsonl", folder / "sample.tempdesk"
    english = [segment.en for segment in job.segments]
    window.saving.export({job.documents[0]: translation})
    yield lambda: translation.exists() and [segment.en for segment in formats.read(translation).segments] == english
    for name in ("report.xlsx", "report.html"):
        window.saving.report(folder / name)
        yield (folder / name).exists
    window.saving.save_project(project)
    yield project.exists
    window.documents.open([project])
    yield lambda: window.documents.opener.project_file and [segment.en for segment in job.segments] == english
    yield lambda: all(window.session.analyses.summaries)


def _change_appearance(window: MainWindow) -> Conditions:
    for change, back in (
        (Command.REVIEW_LAYOUT, Command.ANALYSE_LAYOUT),
        (Command.ZOOM_IN, Command.ZOOM_RESET),
        (Command.THEME_DARK, Command.THEME_LIGHT),
    ):
        window.commands[back].trigger()
        before = window.grid.grab().toImage()
        window.commands[change].trigger()
        yield lambda before=before: window.grid.grab().toImage() != before  # type: ignore[misc]
        window.commands[back].trigger()


def _open_dialogs(window: MainWindow) -> Conditions:
    def shown() -> list[QDialog]:
        return [dialog for dialog in window.findChildren(QDialog) if dialog.isVisible()]

    for command in (Command.PASTE, Command.CHECKS, Command.SHORTCUTS, Command.TRAIN):
        window.commands[command].trigger()
        yield shown
        shown()[0].close()
        yield lambda: not shown()


def _let_events_run(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()
