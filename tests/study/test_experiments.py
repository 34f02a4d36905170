import csv
from xml.etree import ElementTree

import pytest

from tempdesk.errors import TempDeskError
from tempdesk.study import tables
from tempdesk.study.requests import Agreement, Experiments, Sources, Task


def evaluate(runner, request):
    return {table.name: table for table in runner.evaluate(request, lambda _: None)}


def by_name(table):
    return {row[0]: dict(zip(table.columns, row, strict=True)) for row in table.rows}


def test_caos_experiments(runner, tmp_path):
    results = evaluate(runner, Experiments(Task.RELATIONS, Sources(built_in=True), seed=3))
    features, models, groups, errors = (
        by_name(results[f"cao-{n}"]) for n in ("table-2", "figure-2", "table-3", "table-4")
    )
    assert len(features) == 12 and features["EC"]["open 1"] == groups["E"]["open 1"]
    assert models["SRG"]["open 1"] == groups["M + C + E"]["open 1"] > groups["C"]["open 1"] > models["DM"]["open 1"]
    assert groups["C"]["open 1"] == groups["C"]["open 1*"]
    assert models["DM"]["open 2"] == pytest.approx(models["DM"]["close"] * 28 / 50.2, abs=0.01)
    assert errors["WSRG"]["open 1"] == pytest.approx(1 - models["WSRG"]["open 1"])
    assert errors["error reduction"]["paper: open 2"] == pytest.approx(0.35)
    assert all(row[1] > 0.9 for row in results["cao-convergence"].rows[:-1])

    tables.save(list(results.values()), tmp_path / "new" / "folder")
    signature = results["cao-figure-2"].signature
    assert "|seed:3|" in signature
    with (tmp_path / "new/folder/cao-figure-2.csv").open(encoding="utf-8-sig", newline="") as file:
        saved = {row[""]: row for row in csv.DictReader(file)}
    assert (saved["UG"]["close"], saved["UG"]["signature"]) == (f"{models['UG']['close']:.3f}", signature)
    for name in ("cao-figure-2", "cao-convergence"):
        assert signature in "".join(ElementTree.parse(tmp_path / f"new/folder/{name}.svg").getroot().itertext())


def test_ye_and_zhangs_experiments(runner):
    results = evaluate(runner, Experiments(Task.TENSE, Sources(built_in=True)))
    for name in ("ye-zhang-table-2", "ye-zhang-table-3"):
        rows = by_name(results[name]).values()
        right, verbs = sum(row["recall"] * row["verbs"] for row in rows), sum(row["verbs"] for row in rows)
        assert results[name].notes[0].startswith(f"Accuracy {right / verbs:.3f}")
    accuracies = results["tense-features"].chart.series["paragraph"]
    assert accuracies[0] + 0.05 < accuracies[-1]


@pytest.mark.parametrize(
    ("task", "table"),
    [
        (Task.RELATIONS, "text,first,second,relation\n吃了再走。,吃,走,before"),
        (Task.TENSE, "text,verb,tense\n走了。,走,past"),
    ],
)
def test_too_little_data(runner, tmp_path, task, table):
    (tmp_path / "few.csv").write_text(table, encoding="utf-8")
    with pytest.raises(TempDeskError, match="need"):
        evaluate(runner, Experiments(task, Sources(files=(tmp_path / "few.csv",))))


def test_kappa_matches_items_whatever_their_order(runner, tmp_path):
    def person(name, *tenses):
        rows = [f"第{number}次走。,走,{tense}" for number, tense in enumerate(tenses)]
        (tmp_path / name).write_text("\n".join(["text,verb,tense", *sorted(rows, reverse=name == "b.csv")]), "utf-8")
        return tmp_path / name

    a, b = (
        person("a.csv", "past", "past", "future", "future"),
        person("b.csv", "past", "past", "future", "past", "past"),
    )
    rows = evaluate(runner, Agreement((a, b, a)))["kappa"].rows
    assert [row[1:3] for row in rows] == [["1 & 2 & 3", 4], ["1 & 2", 4], ["1 & 3", 4], ["2 & 3", 4]]
    assert (rows[1][3:5], rows[2][3:5]) == ([0.75, 0.5], [1, 1])
    with pytest.raises(TempDeskError, match="two people"):
        evaluate(runner, Agreement((a,)))
