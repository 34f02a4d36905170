import subprocess
import sys

import pytest

from tempdesk.analysis import Category, Role
from tempdesk.chinese.lexicon import Entry, Lexicon, Signal
from tempdesk.errors import InputError, TempDeskError

SUDDENLY = Entry("倏地", Category.ADVERB, Role.TENSE_ASPECT, Signal.INCHOATIVE, 'all "at" once', "later=verb")


def marked(chinese):
    return [indicator.of(chinese.text) for indicator in chinese.indicators]


def test_built_in_table_is_complete():
    entries = [entry for entry in Lexicon.built_in().entries if entry.role]
    forms = {entry.form for entry in entries}
    assert len(forms) >= 400
    assert {entry.category for entry in entries} == set(Category)
    assert {"一…就", "边…边", "才…又", "在…之前"} <= forms
    assert all(entry.gloss for entry in entries)


def test_each_pair_can_be_completed():
    uses = {(entry.form, entry.role) for entry in Lexicon.built_in().entries}
    assert [form for form, role in uses if "…" in form and (form.partition("…")[2], role) not in uses] == []


def test_user_adds_changes_and_removes(read):
    sentence = "他/PN|倏地/AD|已经/AD|走*|了/AS"
    lexicon = Lexicon.built_in().changed("倏地", [SUDDENLY]).removed("了")
    lexicon = lexicon.changed("已经", [Entry("已经", Category.ADVERB, Role.CONNECTIVE)])
    assert marked(read(sentence)) == ["已经", "了"]
    found = read(sentence, lexicon=lexicon).indicators
    assert [(i.entry, i.role) for i in found] == [("倏地", Role.TENSE_ASPECT), ("已经", Role.CONNECTIVE)]
    assert lexicon.signature != Lexicon.built_in().signature
    assert lexicon.removed("倏地").restored("了").restored("已经").signature == Lexicon.built_in().signature


def test_user_word_is_kept_whole(read):
    lexicon = Lexicon.built_in().with_words([" 餓了麼 ", ""])
    chinese = read("我/PN|用*|饿/VV|了/AS|么/SP", lexicon=lexicon)
    assert [word.text for word in chinese.words] == ["我", "用", "饿了么"]
    assert marked(chinese) == []


def test_saved_layer_comes_back(user_folder):
    lexicon = Lexicon.built_in().changed("倏地", [SUDDENLY]).removed("了").with_words(["饿了么"])
    assert Lexicon.with_user_layer() == Lexicon.built_in()
    lexicon.save()
    assert Lexicon.with_user_layer() == lexicon
    lexicon.export_words(user_folder / "mine.txt")
    assert (user_folder / "mine.txt").read_text(encoding="utf-8-sig") == "饿了么\n"


def test_export_serves_as_a_user_table(tmp_path):
    Lexicon.built_in().export(tmp_path / "indicators.tsv")
    loaded = Lexicon.with_user_layer(tmp_path)
    assert (loaded.own, loaded.problems) == (Lexicon.built_in().entries, ())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_reads_a_table_as_a_spreadsheet_saves_it(user_folder, encoding):
    text = "Role\tForm\tCategory\r\n\t\t\r\nConnective\t剛一...就\td\r\ntense_aspect\t倏地\tD\r\n"
    (user_folder / "indicators.tsv").write_bytes(text.encode(encoding))
    assert Lexicon.with_user_layer().own == (
        Entry("刚一…就", Category.ADVERB, Role.CONNECTIVE),
        Entry("倏地", Category.ADVERB, Role.TENSE_ASPECT),
    )


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("倏地\tQ\ttense_aspect", "category is “Q”"),
        ("倏地\tD", "role is “”"),
        ("倏地\tD\tconnective\tsoon", "signal is “soon”"),
        ("倏地\tD\tconnective\t\t\tnear=verb", "no condition"),
        ("倏地\tD\tconnective\t\t\tnext=vreb", "“vreb”"),
        ("倏地\tD\tconnective\t\t\t\tperhaps", "yes, no or empty"),
        ("一…二…三\tD\tconnective", "more than two parts"),
        ("\tD\tconnective", "no word"),
    ],
)
def test_bad_row_is_named_and_not_lost(user_folder, row, cause):
    (user_folder / "indicators.tsv").write_text(f"# mine\n蓦地\tD\ttense_aspect\n{row}\n", encoding="utf-8")
    for _ in range(2):
        lexicon = Lexicon.with_user_layer()
        (problem,) = lexicon.problems
        assert ([entry.form for entry in lexicon.own], problem.place) == (["蓦地"], "line 3")
        assert cause in problem.cause
        lexicon.save()


def test_refuses_what_cannot_be_kept(tmp_path):
    with pytest.raises(TempDeskError, match="no word"):
        Lexicon.built_in().with_words(["两 个"])
    with pytest.raises(InputError, match="cannot be saved"):
        Lexicon.built_in().export(tmp_path / "missing" / "all.tsv")


def test_what_the_window_imports_is_light():
    code = "import sys, tempdesk.chinese.dates, tempdesk.chinese.lexicon; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"jieba", "numpy", "onnxruntime"} & set(modules)
