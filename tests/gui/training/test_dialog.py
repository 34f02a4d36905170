import multiprocessing
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from tempdesk import modelfile, tense
from tempdesk.gui.notices import log_path
from tempdesk.gui.training.dialog import TrainingDialog
from tempdesk.modelset import PAPERS, Models
from tempdesk.study import library

PATIENCE = 120_000


@pytest.fixture
def dialog(qtbot):
    dialog = TrainingDialog(None, list)
    qtbot.addWidget(dialog)
    dialog.show()
    return dialog


@pytest.fixture
def own_data(dialog, tmp_path):
    """200 pairs and verbs in one table, with one bad row, in place of the built-in set."""
    kinds = [("先吃再走", "before", "past"), ("边吃边走", "same as", "future")] * 100
    rows = [f"第{n}天，他{words}。,吃,走,{relation},吃,{time}" for n, (words, relation, time) in enumerate(kinds)]
    header = "text,first,second,relation,verb,tense"
    (tmp_path / "own.csv").write_text("\n".join([header, *rows, "好。,吃,走,before,吃,past"]), encoding="utf-8")
    dialog.setup.data.built_in.setChecked(False)
    dialog.setup.data.add_files([tmp_path / "own.csv"])
    dialog.setup.origin.setCurrentIndex(1)


def finish(qtbot, dialog, button):
    button.click()
    assert dialog.job.running
    qtbot.waitUntil(lambda: not dialog.job.running, timeout=PATIENCE)


def start_long_search(qtbot, dialog):
    before = set(multiprocessing.active_children())
    dialog.setup.relations.restarts.setValue(100)
    dialog.train.click()
    qtbot.waitUntil(lambda: bool(dialog.plots.steps), timeout=PATIENCE)
    (process,) = set(multiprocessing.active_children()) - before
    return process


def test_train_inspect_use_and_go_back(qtbot, dialog, own_data, tmp_path, monkeypatch):
    finish(qtbot, dialog, dialog.train)
    assert len(dialog.plots.steps) == 204 and not dialog.plots.grab().isNull()
    assert dialog.setup.data.bad_rows.toPlainText() == "own.csv: line 202: 吃 is not in the text"
    result = dialog.outcome
    assert dialog.tabs.currentWidget() is result and result.accuracies.text().startswith("Accuracy 100.0%")
    result.matrix.setCurrentCell(0, 0)
    examples = result.examples.toPlainText().splitlines()
    assert len(examples) == int(result.matrix.item(0, 0).text()) and examples[0].endswith("先【吃】再【走】。")

    result.name.setText("<b>mine")
    with qtbot.waitSignal(dialog.model_chosen) as chosen:
        result.use.click()
    assert chosen.args == library.saved() and len(Models.load(*chosen.args).relations.seen) == 160
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "shared.tdmodel"), ""))
    result.export.click()
    assert (tmp_path / "shared.tdmodel").read_bytes() == chosen.args[0].read_bytes()
    for row, expected in ((1, PAPERS), (0, None)):
        dialog.models.list.setCurrentRow(row)
        with qtbot.waitSignal(dialog.model_chosen) as chosen:
            dialog.models.use.click()
        assert chosen.args == [expected]

    dialog.setup.kind.setCurrentIndex(1)
    dialog.setup.tense.preset.setCurrentIndex(1)
    dialog.setup.tense.features.item(list(tense.FEATURES).index("indicators")).setCheckState(Qt.CheckState.Checked)
    finish(qtbot, dialog, dialog.train)
    result.save.click()
    assert Models.load(library.saved()[-1]).tense.settings.features == (*tense.PAPER_FEATURES, "indicators")

    finish(qtbot, dialog, dialog.experiments.run)
    assert dialog.experiments.which.currentText().startswith("Ye and Zhang, Table 2")
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    dialog.experiments.save.click()
    assert (tmp_path / "tense-features.svg").exists()


def test_pause_resume_and_cancel(qtbot, dialog, own_data):
    process = start_long_search(qtbot, dialog)
    dialog.pause.click()
    qtbot.wait(1000)
    steps = len(dialog.plots.steps)
    qtbot.wait(300)
    assert len(dialog.plots.steps) == steps
    dialog.pause.click()
    qtbot.waitUntil(lambda: len(dialog.plots.steps) > steps, timeout=PATIENCE)
    with qtbot.assertNotEmitted(dialog.job.finished, wait=100), qtbot.assertNotEmitted(dialog.job.failed, wait=100):
        dialog.cancel.click()
        assert dialog.train.isEnabled() and dialog.status.text().startswith("Cancelled")
    qtbot.waitUntil(lambda: not process.is_alive())


def test_closing_in_mid_run_ends_the_process(qtbot, dialog, own_data):
    process = start_long_search(qtbot, dialog)
    dialog.close()
    qtbot.waitUntil(lambda: not process.is_alive())


def test_a_crash_is_reported_and_the_next_run_starts_afresh(qtbot, dialog):
    before = set(multiprocessing.active_children())
    dialog.train.click()
    (set(multiprocessing.active_children()) - before).pop().kill()
    qtbot.waitUntil(lambda: "failed unexpectedly" in dialog.status.text())
    assert "training process ended" in log_path().read_text("utf-8")
    dialog.setup.data.built_in.setChecked(False)
    finish(qtbot, dialog, dialog.train)
    assert "nothing to train on" in dialog.status.text()


def test_settings_that_make_no_sense_start_nothing(dialog):
    dialog.setup.relations.initial.setValue(0.5)
    dialog.setup.relations.final.setValue(0)
    dialog.train.click()
    assert not dialog.job.running and "final temperature" in dialog.status.text()


def test_a_damaged_model_is_refused(qtbot, dialog, tmp_path, monkeypatch):
    path = library.save("good once", modelfile.read(PAPERS))
    dialog.models.refresh(None, path)
    path.write_bytes(path.read_bytes()[:-100])
    with qtbot.assertNotEmitted(dialog.model_chosen):
        dialog.models.use.click()
    assert "damaged" in dialog.status.text()


def test_the_windows_process_loads_no_models():
    code = "import sys, tempdesk.gui.training.dialog; print({'jieba', 'onnxruntime'} & sys.modules.keys())"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.strip() == "set()"
