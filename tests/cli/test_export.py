import pytest

from tempdesk import pipeline
from tempdesk.cli.app import run

TEXT = "zh,en\n他昨天买了一本书。,He bought a book yesterday.\n"


@pytest.fixture
def file(tmp_path, analyser, monkeypatch):
    monkeypatch.setattr(pipeline, "Analyser", lambda models: analyser)
    (tmp_path / "书.csv").write_text(TEXT, encoding="utf-8")
    return tmp_path / "书.csv"


@pytest.mark.parametrize(
    ("format", "expected"),
    [("timeml", ">买</EVENT>"), ("CoNLLU", "English=bought"), ("csv", ",买,verbal_le,"), ("jsonl", '"verbs":[{')],
)
def test_the_format_decides_whatever_the_name(file, tmp_path, format, expected):
    assert run(["export", str(file), "--format", format, "-o", str(tmp_path / "out")]) == 0
    assert expected in (tmp_path / "out").read_text(encoding="utf-8")


def test_brat_is_a_folder(file, tmp_path):
    assert run(["export", str(file), "--format", "brat", "-o", str(tmp_path / "out")]) == 0
    assert {path.name for path in (tmp_path / "out").iterdir()} == {"annotation.conf", "0001-书.txt", "0001-书.ann"}


def test_the_name_tells_the_format(file, tmp_path):
    assert run(["export", str(file), "-o", str(tmp_path / "out.XLSX")]) == 0
    assert (tmp_path / "out.XLSX").read_bytes().startswith(b"PK")


@pytest.mark.parametrize(
    ("name", "options", "said"),
    [
        ("书.csv", [], "would be lost"),
        ("out", [], "--format"),
        ("no/out.csv", [], "folder"),
        ("", ["--format", "csv"], "folder"),
    ],
)
def test_bad_targets(file, tmp_path, name, options, said, capsys):
    assert run(["export", str(file), "-o", str(tmp_path / name), *options]) == 2
    assert said in capsys.readouterr().err
    assert file.read_text(encoding="utf-8") == TEXT
