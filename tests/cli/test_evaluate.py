import csv

import pytest

from tempdesk.cli.app import run


def labels(path, relations):
    rows = [
        f"第{number}天，他{'先吃再走' if relation == 'before' else '边吃边走'}。,吃,走,{relation}"
        for number, relation in relations
    ]
    path.write_text("\n".join(["text,first,second,relation", *rows]), encoding="utf-8")
    return str(path)


def test_relations_on_a_test_file_of_ones_own(tmp_path, capsys):
    rows = list(enumerate(["before", "same as"] * 30))
    training, test = labels(tmp_path / "a.csv", rows[:40]), labels(tmp_path / "b.csv", rows[36:])
    assert run(["evaluate", "relations", training, "--test", test, "-o", str(tmp_path / "out")]) == 0
    assert "the 36 training pairs, open test 1 is 24 others" in capsys.readouterr().out
    assert {path.suffix for path in (tmp_path / "out").glob("cao-figure-2.*")} == {".txt", ".csv", ".svg"}


def test_kappa_as_csv(tmp_path, capsys):
    file = labels(tmp_path / "a.csv", enumerate(["before", "same as"] * 3))
    assert run(["evaluate", "kappa", file, file, "--format", "csv"]) == 0
    (row,) = csv.DictReader(capsys.readouterr().out.splitlines())
    assert (row["label"], row["items"], row["kappa"]) == ("relation", "6", "1.000")


@pytest.mark.parametrize(("arguments", "cause"), [("kappa", "two people"), ("tense --test a.csv", "--test is for")])
def test_mistakes_get_one_line(capsys, arguments, cause):
    assert run(["evaluate", *arguments.split()]) == 2
    (message,) = capsys.readouterr().err.splitlines()
    assert cause in message


def test_kappa_refuses_options_that_it_would_ignore(capsys):
    assert run(["evaluate", "kappa", "a.csv", "b.csv", "--skip-bad-rows"]) == 2
    assert "not for `evaluate kappa`" in capsys.readouterr().err
