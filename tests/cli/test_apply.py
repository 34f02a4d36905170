import io
import json
import os
from pathlib import Path

import pytest

from tempdesk.cli.app import run

TABLE = "他昨天走了。\tHe leaves yesterday.\r\n".encode("utf-16")
FIX = {"id": 1, "start": 3, "end": 9, "original": "leaves", "replacement": "left", "reason": "昨天"}


@pytest.fixture
def apply(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.tsv").write_bytes(TABLE)

    def apply(edits, *arguments):
        Path("edits.jsonl").write_text("".join(json.dumps(edit) + "\n" for edit in edits))
        return run(["apply", "a.tsv", "edits.jsonl", *(arguments or ("-o", "out.tsv"))])

    return apply


def test_edits_are_made_in_a_copy(apply):
    assert apply([FIX | {"file": "elsewhere/first-name.tsv"}]) == 0
    assert Path("out.tsv").read_bytes() == TABLE.decode("utf-16").replace("leaves", "left").encode("utf-16")
    assert Path("a.tsv").read_bytes() == TABLE


def test_no_edits_give_the_same_file(apply):
    assert apply([]) == 0
    assert Path("out.tsv").read_bytes() == TABLE


def test_the_edits_of_other_files_are_left_out(apply, capsys):
    assert apply([FIX | {"file": "b.tsv", "replacement": "went"}, FIX | {"file": "./a.tsv"}]) == 0
    assert "He left" in Path("out.tsv").read_text("utf-16")
    assert "left out 1 of 2" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (FIX | {"original": "goes"}, "a.tsv: segment 1: 3 to 9 reads 'leaves'"),
        ({"id": "1"}, "edits.jsonl: line 1: not an edit"),
    ],
)
def test_a_bad_edit_writes_nothing(apply, capsys, edit, message):
    assert apply([edit]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line
    assert not Path("out.tsv").exists()


def test_the_original_needs_overwrite(apply):
    assert apply([FIX], "-o", "a.tsv") == 2
    assert apply([FIX], "-o", "edits.jsonl") == 2
    assert apply([FIX], "-o", "a.tsv", "--overwrite") == 0
    assert "He left" in Path("a.tsv").read_text("utf-16")


def test_edits_can_come_through_a_pipe(apply, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(json.dumps(FIX).encode())))
    assert run(["apply", "a.tsv", "-", "-o", "out.tsv"]) == 0
    assert "He left" in Path("out.tsv").read_text("utf-16")


@pytest.mark.parametrize(("out", "message"), [("out.xlsx", "end its name in .tsv"), ("-", "name a file")])
def test_an_output_that_could_not_be_opened_is_refused(apply, capsys, out, message):
    assert apply([FIX], "-o", out) == 2
    assert message in capsys.readouterr().err
    assert not Path(out).exists()


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_named_pipe_is_not_replaced_by_a_file(apply):
    os.mkfifo("pipe")
    assert apply([FIX], "-o", "pipe") == 2
    assert Path("pipe").is_fifo()


@pytest.mark.parametrize(
    ("content", "option"), [("他走了。\tHe left.\tHe has gone.".encode(), "--columns"), (b"\xff\x81\xff", "--encoding")]
)
def test_an_unclear_file_names_the_option_that_settles_it(apply, capsys, content, option):
    Path("a.tsv").write_bytes(content)
    assert apply([]) == 2
    assert option in capsys.readouterr().err
