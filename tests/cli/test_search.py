import json
import shlex

import openpyxl
import pytest

from tempdesk import pipeline
from tempdesk.cli.app import run

LINES = [
    ("他昨天买了一本书。", "He bought a book yesterday.", "He has bought a book yesterday.", "news, local"),
    ("我们已经完成了任务。", "We have finished the task.", "We have finished the job.", "news, local"),
    ("她打開了窗戶。", "She opened the window.", "She opened the window.", "fiction"),
    ("他喜欢音乐。", "He likes music.", "He likes music.", "fiction"),
]


@pytest.fixture(autouse=True)
def loaded_once(analyser, monkeypatch):
    monkeypatch.setattr(pipeline, "Analyser", lambda models: analyser)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "corpus").mkdir()
    for side, name in ((1, "a.tsv"), (2, "b.tsv")):
        rows = ["Chinese\tEnglish\tGenre", *(f"{line[0]}\t{line[side]}\t{line[3]}" for line in LINES)]
        (tmp_path / "corpus" / name).write_text("\n".join(rows), encoding="utf-8")
    return tmp_path / "corpus"


@pytest.fixture
def search(capsys):
    def records(*arguments):
        assert run(["search", *map(str, arguments), "--format", "jsonl"]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return records


def test_concordance(folder, capsys):
    assert run(["search", "打开", str(folder / "a.tsv")]) == 0
    chinese, english, count, signature = capsys.readouterr().out.splitlines()
    assert chinese.strip().startswith("她【打開】了窗戶。")
    assert english.strip() == "She [opened] the window.  simple_past"
    assert (count, signature[:11]) == ("hits: 1", "query: '打开'")


def test_filters_take_names_as_people_type_them(folder, search):
    found = search("了", folder, "-w", "English form=Present-Perfect", "-w", r"genre=news\, local", "-w", "file!=b.tsv")
    assert [(hit["file"], hit["verb"], hit["english_phrase"]) for hit in found] == [("a.tsv", "完成", "have finished")]
    query, *options = shlex.split(found[0]["query"])
    assert search(query, folder, *options) == found


def test_counts(folder, search, capsys):
    cells = search("了", folder / "a.tsv", "--by", "genre", "--by", "english_form")
    counts = {(cell["Genre"], cell["english_form"]): cell["count"] for cell in cells}
    assert (counts["news, local", "present_perfect"], counts["fiction", "simple_past"], counts["(all)", "(all)"]) == (
        1,
        1,
        3,
    )
    assert run(["search", "了", str(folder), "--by", "tense"]) == 0
    assert "Predicted by the model: Suggested tense." in capsys.readouterr().out


def test_two_translations(folder, search, capsys):
    assert run(["search", "", str(folder), "--compare", "file=a.tsv,b.tsv"]) == 0
    assert "Agreement 75.0%, Cohen's kappa 0.64" in capsys.readouterr().out
    lines = search("买", folder, "--compare", "file=a.tsv,b.tsv", "--lines")
    assert [(line["english_phrase"], line["other_english_phrase"]) for line in lines] == [("bought", "has bought")]


def test_a_blind_sample_is_saved_with_its_query_and_model(folder, tmp_path, analyser):
    out = tmp_path / "sample.xlsx"
    assert run(["search", "了", str(folder), "--sample", "4", "--seed", "9", "--blind", "-o", str(out)]) == 0
    book = openpyxl.load_workbook(out)
    header, *rows = book["Hits"].values
    assert (len(rows), header[5:]) == (4, ("left", "keyword", "right", "en", "Genre"))
    assert dict(book["About"].values).items() >= {"query": "'了'", "seed": 9, "model": analyser.signature}.items()


def test_a_second_search_analyses_nothing(folder, search, analyser, monkeypatch):
    first = search("了", folder)
    monkeypatch.setattr(analyser, "analyse_passage", None)
    assert search("了", folder) == first


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["-w", "tens=past"], "tense"),
        (["-w", "form=perfect"], "present_perfect"),
        (["-w", "genre=poetry"], "fiction"),
        (["-w", "past"], "NAME=VALUE"),
        (["--by", "other_form"], "two translations"),
        (["--compare", "file=a.tsv"], "two translations"),
        (["--sort", "colour"], "no variable"),
        (["-o", "hits.pdf"], ".xlsx"),
    ],
)
def test_slips_are_named_before_any_analysis(folder, options, said, capsys, analyser, monkeypatch):
    monkeypatch.setattr(analyser, "analyse_passage", None)
    assert run(["search", "了", str(folder), *options]) == 2
    assert said in capsys.readouterr().err


def test_a_bad_file_is_named_and_the_rest_searched(folder, capsys):
    (folder / "c.tmx").write_text("<tmx><body>", encoding="utf-8")
    assert run(["search", "了", str(folder)]) == 2
    printed = capsys.readouterr()
    assert ("c.tmx" in printed.err, "hits: 6" in printed.out) == (True, True)
