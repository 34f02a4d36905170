import gzip
import json

import pytest
import xlsxwriter

from tempdesk.analysis import EventClass, Form, RelationType, Tense, VerbRef
from tempdesk.corrections import Corrections, RelationCorrection, VerbCorrection
from tempdesk.document import Document, Segment, Span
from tempdesk.errors import InputError
from tempdesk.examples import LabelledVerb, RelationExample
from tempdesk.passages import split
from tempdesk.study import sources
from tempdesk.study.reading import read_relations, read_verbs
from tempdesk.study.requests import Sources, Task

TEXT = "雨一停，我们就走。"
PAIR = RelationExample(TEXT, TEXT, Span(2, 3), Span(7, 8), RelationType.MET_BY)
ROW = {"text": TEXT, "first": {"start": 2, "end": 3}, "second": {"start": 7, "end": 8}, "relation": "MET_BY"}


def lines(*rows):
    return "\n".join(row if isinstance(row, str) else json.dumps(row) for row in rows).encode()


def written(folder, name, content):
    (folder / name).write_bytes(content)
    return folder / name


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", lines(ROW)),
        ("a.JSONL", b"\xef\xbb\xbf\r\n" + lines(ROW) + b"\r\n\r\n"),
        ("a.jsonl", lines(ROW | {"first_class": float("nan")})),
        ("a.jsonl.gz", gzip.compress(lines(ROW))),
        ("a.csv", f"text,first,second,relation\n{TEXT},停,走,MET_BY\n".encode()),
        ("a.csv", f"我的标注;;;\n\n句子;动词1;动词2;关系\n;;;\n{TEXT}; 停 ;走;met by\n".encode("gb18030")),
        ("a.tsv", f"Relation\tVerb 1\tVerb 2\tSentence\nMeets\t走\t停\t{TEXT}\n".encode("utf-16")),
    ],
)
def test_a_pair_as_people_save_it(tmp_path, name, content):
    assert read_relations(written(tmp_path, name, content)) == ([PAIR], [])


def test_a_spreadsheet(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_row(1, 0, ["Text", "First", "Second", "Relation"])
        sheet.write_row(2, 0, [TEXT, "停", "走", "met-by"])
        sheet.write_row(4, 0, [TEXT, "停", "跑", "met-by"])
    examples, (bad,) = read_relations(tmp_path / "a.xlsx")
    assert (examples, bad.place, bad.cause) == ([PAIR], "line 5", "跑 is not in the text")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("{oops", "not one JSON object"),
        ("[1]", "not one JSON object"),
        (ROW | {"text": 5}, '"text" must be a string'),
        (ROW | {"relation": None}, '"relation" is missing'),
        (ROW | {"relation": "SOON"}, '"relation" is "SOON", which is none of BEFORE, AFTER'),
        (ROW | {"first": {"start": 2, "end": 30}}, "mark nothing"),
        (ROW | {"first": {"start": "2", "end": 3}}, "whole numbers"),
        (ROW | {"first": "就走"}, "overlap"),
        (ROW | {"text": "走啊走，停。", "first": "走"}, "write 走#2"),
        (ROW | {"first": "停#0"}, "not in the text"),
        (ROW | {"first_class": "punctual", "second_class": "punctual"}, "MET_BY cannot hold"),
    ],
)
def test_a_bad_row_is_named_and_the_rest_are_kept(tmp_path, row, cause):
    examples, (bad,) = read_relations(written(tmp_path, "a.jsonl", lines(ROW, "", row)))
    assert (examples, bad.place) == ([PAIR], "line 3")
    assert cause in bad.cause


@pytest.mark.parametrize(("first", "second"), [("走", "走"), ("走#1", "走＃2")])
def test_a_word_that_occurs_twice(tmp_path, first, second):
    row = ROW | {"text": "你走，我也走。", "first": first, "second": second}
    (example,), _ = read_relations(written(tmp_path, "a.jsonl", lines(row)))
    assert (example.first, example.second) == (Span(1, 2), Span(5, 6))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "zh,en\n雨停了。,It stopped.\n".encode(), "no row names the columns"),
        ("a.csv", b"text,zh,first,second,relation\n", 'two columns mean "text"'),
        ("a.csv", b"text,first,second,relation\n", "holds no examples"),
        ("a.jsonl.gz", gzip.compress(lines(ROW))[:-9], "damaged"),
    ],
)
def test_a_file_that_gives_nothing_is_refused(tmp_path, name, content, cause):
    with pytest.raises(InputError, match=cause):
        read_relations(written(tmp_path, name, content))


def test_rows_of_verbs_join_into_sentences(tmp_path):
    table = f"text,verb,tense\n{TEXT},走,Future\n{TEXT},停,present perfect\n{TEXT},停,past\n好。,,\n好。,好,\n"
    (both, again, context), (bad,) = read_verbs(written(tmp_path, "a.csv", table.encode()))
    assert both.verbs == (
        LabelledVerb(2, 3, Form.PRESENT_PERFECT, None, Tense.PAST),
        LabelledVerb(7, 8, tense=Tense.FUTURE),
    )
    assert (len(again.verbs), context.verbs, bad.place) == (1, (), "line 6")


def test_a_form_and_a_tense_must_agree(tmp_path):
    row = {"zh": TEXT, "verbs": [{"start": 2, "end": 3, "form": "present_perfect", "tense": "present"}]}
    assert "counts as past" in read_verbs(written(tmp_path, "a.jsonl", lines(row))).bad_rows[0].cause


def test_corrections_become_examples_and_outrank_files(tmp_path):
    document = Document("", (Segment("a", "天黑了。"), Segment("b", TEXT)))
    across = RelationCorrection(VerbRef(2, 3, "b"), VerbRef(1, 2, "a"), RelationType.AFTER)
    within = RelationCorrection(VerbRef(2, 3, "b"), VerbRef(7, 8, "b"), RelationType.BEFORE)
    verb = VerbCorrection(2, 3, event_class=EventClass.PUNCTUAL, form=Form.SIMPLE_PAST)
    corrections = {"a": Corrections(relations=(across,)), "b": Corrections(verbs=(verb,), relations=(within,))}
    chosen = Sources(False, (written(tmp_path, "a.jsonl", lines(ROW)),), tuple(split(document, None, corrections)))
    gathered = sources.relations(chosen)
    assert gathered.labelled == []
    assert [(e.first.of(e.text), e.relation, e.second.of(e.text), e.second_class) for e in gathered.corrected] == [
        ("黑", "BEFORE", "停", "punctual"),
        ("停", "BEFORE", "走", None),
    ]
    context, labelled = sources.verbs(Sources(corrected=chosen.corrected)).corrected
    assert (context.verbs, labelled.verbs[0].tense) == ((), Tense.PAST)


def test_the_built_in_sets_are_as_large_as_the_papers():
    assert sources.survey(Task.RELATIONS, Sources(built_in=True)).labelled >= 700
    assert len(sources.verbs(Sources(built_in=True)).labelled) >= 1000
