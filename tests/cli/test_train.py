import json

import pytest

from tempdesk.cli.app import run

TEXTS = [f"{person}吃了{food}，然后走了。" for person in "他她我你" for food in "饭面菜鱼"]
PAIRS = [{"text": text, "first": {"start": 1, "end": 2}, "second": {"start": 7, "end": 8}} for text in TEXTS]


@pytest.fixture
def data(tmp_path, monkeypatch):
    """Labelled against the grain, so that only a model trained on it agrees."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pairs.jsonl").write_text("\n".join(json.dumps(pair | {"relation": "AFTER"}) for pair in PAIRS))
    return tmp_path / "pairs.jsonl"


def test_relate_uses_the_trained_model_and_a_seed_repeats_it(data, tmp_path, capsys):
    for name in ("a", "b"):
        assert run(["train", "relations", "pairs.jsonl", "-o", name, "--seed", "4"]) == 0
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    assert "Trained on 16 pairs" in (report := capsys.readouterr().out) and "|seed:4|" in report
    assert run(["relate", "pairs.jsonl", "--model", "a"]) == 0
    assert {json.loads(line)["relation"] for line in capsys.readouterr().out.splitlines()} == {"AFTER"}


def test_analyze_uses_the_trained_tense_model(data, tmp_path, capsys):
    rows = [{"zh": text, "verbs": [{"start": 1, "end": 2, "form": "simple_future"}]} for text in TEXTS]
    (tmp_path / "verbs.jsonl").write_text("\n".join(map(json.dumps, rows)))
    assert run(["train", "tense", "verbs.jsonl", "-o", "m", "--features", "le, verb", "--sequences", "sentence"]) == 0
    capsys.readouterr()
    assert run(["analyze", "verbs.jsonl", "--model", "m", "--format", "jsonl"]) == 0
    assert {json.loads(line)["verbs"][0]["tense"] for line in capsys.readouterr().out.splitlines()} == {"future"}


def test_bad_rows_stop_the_training_unless_skipped(data, tmp_path, capsys):
    data.write_text(data.read_text() + "\n{}\nnonsense")
    assert run(["train", "relations", "pairs.jsonl", "-o", "m"]) == 2
    (message,) = capsys.readouterr().err.splitlines()
    assert 'pairs.jsonl: line 17: "text" is missing (2 bad rows' in message and not (tmp_path / "m").exists()
    assert run(["train", "relations", "pairs.jsonl", "-o", "m", "--skip-bad-rows"]) == 0
    assert len(capsys.readouterr().err.splitlines()) == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("relations -o m", "name the files"),
        ("relations pairs.jsonl -o pairs.jsonl", "one of the data files"),
        ("relations pairs.jsonl -o nowhere/m", "cannot be saved"),
        ("relations missing.jsonl -o m", "no such file"),
        ("relations pairs.jsonl -o m --model pairs.jsonl", "not a TempDesk model"),
        ("tense pairs.jsonl -o m", '"verbs" is missing'),
        ("tense pairs.jsonl -o m --features mood", "unknown features: mood"),
    ],
)
def test_mistakes_get_one_line(data, capsys, arguments, cause):
    before = data.read_bytes()
    assert run(["train", *arguments.split()]) == 2
    (message,) = capsys.readouterr().err.splitlines()
    assert cause in message and data.read_bytes() == before


def test_a_model_does_not_replace_a_document(tmp_path):
    (labels := tmp_path / "labels.csv").write_text("mine")
    assert run(["train", "tense", "--built-in", "-o", str(labels)]) == 2
    assert labels.read_text() == "mine"
