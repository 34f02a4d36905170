import json
import subprocess
import sys

import pytest

from tempdesk import __main__, api
from tempdesk.cli.app import app, run

ZH, EN = "大桥去年建成后，镇上来了很多游客。", "After the bridge is finished last year, many tourists came to the town."


@pytest.fixture
def pairs(tmp_path):
    path = tmp_path / "译文.jsonl"
    path.write_text(json.dumps({"id": "7", "zh": ZH, "en": EN, "genre": "news"}), encoding="utf-8")
    return path


def test_a_record_has_the_public_fields(pairs, capsys):
    assert run(["analyze", str(pairs), "--format", "jsonl"]) == 0
    record = json.loads(capsys.readouterr().out)
    assert (record["id"], record["zh"], record["en"], record["metadata"]) == ("7", ZH, EN, {"genre": "news"})
    assert {"start": 6, "end": 7, "category": "PS", "role": "connective"}.items() <= record["indicators"][1].items()
    verb, relation, finding = record["verbs"][0], record["relations"][0], record["findings"][0]
    assert (verb["start"], verb["end"], verb["tense"]) == (4, 6, "past")
    assert verb["english"] == {"start": 17, "end": 28, "form": "simple_present"}
    assert (relation["first"], relation["relation"]) == ({"id": "7", "start": 4, "end": 6}, "BEFORE")
    assert (finding["start"], finding["end"], finding["replacement"]) == (17, 28, "was finished")
    assert list(api.Desk().analyze_file(pairs)) == [record]


def test_text_output_names_the_verbs_and_the_fix(pairs, capsys):
    assert run(["analyze", str(pairs)]) == 0
    output = capsys.readouterr().out
    assert "建成: past" in output
    assert "is finished -> was finished" in output


def test_relate_answers_each_pair(tmp_path, capsys):
    pair = {"text": ZH, "first": {"start": 4, "end": 6}, "second": {"start": 10, "end": 11}}
    (path := tmp_path / "pairs.jsonl").write_text(json.dumps(pair, ensure_ascii=False) + "\r\n\r\n", encoding="utf-16")
    assert run(["relate", str(path)]) == 0
    record = json.loads(capsys.readouterr().out)
    assert record["relation"] == "BEFORE"
    assert record == api.Desk().relate(ZH, (4, 6), (10, 11))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{", "truncated"),
        ('{"text": "他走了"}', "first"),
        ('{"text": "他走了", "first": {"start": 1, "end": 2}, "second": {"start": 3, "end": 4}}', "second verb"),
    ],
)
def test_a_bad_pair_is_named_by_file_line_and_cause(tmp_path, capsys, line, cause):
    (path := tmp_path / "pairs.jsonl").write_text("\n" + line, encoding="utf-8")
    assert run(["relate", str(path)]) == 2
    (message,) = capsys.readouterr().err.splitlines()
    assert all(part in message for part in ("pairs.jsonl", "line 2", cause))


@pytest.mark.parametrize("arguments", [["analyze"], ["analyze", "absent.tsv"], ["analyze", "a.tsv", "--format", "xml"]])
def test_bad_usage_is_one_line_and_status_two(capsys, arguments):
    assert run(arguments) == 2
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_every_command_reaches_the_command_line():
    assert {command.callback.__name__ for command in app.registered_commands} == {
        name for name in __main__.COMMANDS if not name.startswith("-")
    }


def test_a_command_runs_without_qt_or_the_network(pairs):
    program = (
        "import sys; from tempdesk.__main__ import main\n"
        "sys.addaudithook(lambda event, _: event.startswith('socket.') and sys.exit(event))\n"
        "sys.modules['PySide6'] = None; main()"
    )
    done = subprocess.run([sys.executable, "-c", program, "analyze", pairs], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert "建成".encode() in done.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="a closed pipe raises another error there")
@pytest.mark.parametrize("rows", [1, 40])
def test_a_closed_pipe_is_quiet_and_is_not_taken_for_findings(pairs, rows):
    pairs.write_text(f"{json.dumps({'zh': ZH})}\n" * rows, encoding="utf-8")
    command = [sys.executable, "-m", "tempdesk", "analyze", pairs, "--format", "jsonl"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)
