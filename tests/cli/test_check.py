import json
import os
import sys
from contextlib import redirect_stdout
from pathlib import Path

import pytest

from tempdesk.cli.app import run
from tests.formats.builders import xlsx

WRONG = "他去年卖掉了房子。\tHe sells the house last year.\n"
RIGHT = "他去年卖掉了房子。\tHe sold the house last year.\n"


@pytest.fixture(autouse=True)
def job(tmp_path, monkeypatch, analyser):
    monkeypatch.setattr("tempdesk.pipeline.Analyser", lambda models: analyser)
    monkeypatch.chdir(tmp_path)
    Path("job").mkdir()
    Path("job/wrong.tsv").write_text(WRONG, "utf-8")
    Path("right.tsv").write_text(RIGHT, "utf-8")


def test_a_clean_file_says_what_was_read_and_what_may_be_missed(capsys):
    assert run(["check", "right.tsv"]) == 0
    out = capsys.readouterr().out
    assert "right.tsv: findings: 0, segments read: 1" in out
    assert "no guarantee" in out


def test_its_findings_can_be_applied(capsys):
    assert run(["check", "job", "--format", "jsonl"]) == 1
    printed = capsys.readouterr().out
    assert json.loads(printed)["file"] == str(Path("job/wrong.tsv"))
    Path("edits.jsonl").write_text(printed, "utf-8")
    assert run(["apply", "job/wrong.tsv", "edits.jsonl", "-o", "fixed.tsv"]) == 0
    assert Path("fixed.tsv").read_text("utf-8") == RIGHT


def test_it_goes_on_past_a_bad_file_and_the_report_says_so(capsys):
    Path("job/cut.tmx").write_text("<tmx><body>")
    assert run(["check", "job", "--report", "report.html"]) == 2
    out, err = capsys.readouterr()
    assert "sells -> sold" in out
    assert "cut.tmx: line 1" in err
    assert all(text in Path("report.html").read_text("utf-8") for text in ("<mark>sells</mark>", "cut.tmx"))


def test_locked_segments_give_no_findings(capsys):
    Path("locked.tsv").write_text("zh\ten\tlocked\n" + WRONG.replace("\n", "\tyes\n"), "utf-8")
    assert run(["check", "locked.tsv"]) == 0
    assert "locked and not checked: 1" in capsys.readouterr().out


def test_a_report_replaces_an_earlier_report_but_no_input(capsys):
    for _ in range(2):
        assert run(["check", "job", "--report", "job/report.xlsx"]) == 1
        assert "report.xlsx" not in capsys.readouterr().out
    Path("job/client.xlsx").write_bytes(content := xlsx([("他走了。", "He left.")]))
    assert run(["check", "job", "--report", "job/client.xlsx"]) == 2
    assert Path("job/client.xlsx").read_bytes() == content


def test_an_unclear_file_names_the_option_that_settles_it(capsys):
    Path("two.tsv").write_text(RIGHT.replace("\n", "\tHe has sold his house.\n"), "utf-8")
    assert run(["check", "two.tsv"]) == 2
    assert "--columns" in capsys.readouterr().err
    assert run(["check", "two.tsv", "--columns", "a,B"]) == 0


@pytest.mark.skipif(sys.platform == "win32", reason="a closed pipe raises another error there")
def test_the_report_is_written_though_the_pipe_is_closed():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w", encoding="utf-8") as pipe, redirect_stdout(pipe):
        assert run(["check", "job", "right.tsv", "--report", "report.html"]) == 1
    assert "in 2 segments" in Path("report.html").read_text("utf-8")
