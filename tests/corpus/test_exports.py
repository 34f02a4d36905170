"""Each format is read back by a library of other authors. TimeML's is an XML parser, with the standard's own rules."""

import csv
import json
import re
from xml.etree import ElementTree

import conllu
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from pybrat.parser import BratParser

from tempdesk import formats
from tempdesk.corpus import sheets
from tempdesk.corpus.context import one_line
from tempdesk.corpus.entries import Entry
from tempdesk.corpus.export import Format, write
from tempdesk.corpus.export.job import Export
from tempdesk.document import Segment
from tempdesk.errors import InputError
from tempdesk.paths import RESOURCES
from tests.corpus.made import ENTRIES, entry

AWKWARD = (
    Segment("a|1", "=他說：「<b>A&B</b>\t來了。」\n𠮷田\x0b昨天 走了", "=1+1 He said\r\nit \x00came.", "../x/y"),
    Segment("b", "  ", "", "../x/y", metadata=(("verb", "@home"),)),
    Segment("c", "<r>雨停了</r>", "+rain stopped", "../x/y"),
)


@pytest.fixture(scope="module")
def entries(analyser):
    document = formats.read(RESOURCES / "sample" / "sample.jsonl")
    document = replace(document, segments=(*document.segments, *AWKWARD))
    analysed = zip(document.segments, analyser.analyse(document), strict=True)
    return [Entry(row, document.name, *both) for row, both in enumerate(analysed)]


def exported(entries, format, folder, **options):
    path = folder / f"out{format.suffix}"
    write(Export(entries, "m1", **options), format, path)
    return path


def verbs(entries):
    return [verb.of(each.segment.zh) for each in entries for verb in each.analysis.verbs]


def relations(entries):
    texts = {each.segment.id: each.segment.zh for each in entries}
    found = (relation for each in entries for relation in each.analysis.relations)
    return [(r.first.of(texts[r.first.id]), r.type, r.second.of(texts[r.second.id])) for r in found]


def test_timeml(entries, tmp_path):
    root = ElementTree.parse(exported(entries, Format.TIMEML, tmp_path)).getroot()
    lines = [line for line in "".join(root.find("TEXT").itertext()).split("\n") if line]
    assert lines == [one_line(each.segment.zh) for each in entries]
    events = {event.get("eid"): event.text for event in root.iter("EVENT")}
    assert list(events.values()) == verbs(entries)
    instances = {each.get("eiid"): events[each.get("eventID")] for each in root.iter("MAKEINSTANCE")}
    times = {time.get("tid"): time for time in root.iter("TIMEX3")}
    signals = {signal.get("sid"): signal.text for signal in root.iter("SIGNAL")}
    links = [link.attrib for link in root.iter("TLINK")]
    assert len({link["lid"] for link in links}) == len(links)
    assert relations(entries) == [
        (instances[link["eventInstanceID"]], link["comment"].split()[0], instances[link["relatedToEventInstance"]])
        for link in links
        if "relatedToEventInstance" in link
    ]
    dated = {
        (instances[k["eventInstanceID"]], times[k["relatedToTime"]].get("value")) for k in links if "relatedToTime" in k
    }
    assert ("建成", "2023") in dated
    assert {signals[link["signalID"]] for link in links if "signalID" in link}
    for time in times.values():
        assert time.get("type") in ("DATE", "TIME", "DURATION", "SET")
        assert re.fullmatch(r"[\dXPT][\w:.-]*|FUTURE_REF", time.get("value"))


def test_timeml_names_relations_in_its_own_terms(tmp_path):
    root = ElementTree.parse(exported(ENTRIES, Format.TIMEML, tmp_path)).getroot()
    assert [link.get("relType") for link in root.iter("TLINK")] == ["BEFORE", "AFTER", "IBEFORE"]
    assert {(each.get("tense"), each.get("aspect")) for each in root.iter("MAKEINSTANCE")} == {("PAST", "NONE")}


def test_brat(entries, tmp_path):
    folder = exported(entries, Format.BRAT, tmp_path)
    assert list(tmp_path.iterdir()) == [folder]
    examples = sorted(BratParser(error="raise").parse(folder), key=lambda example: example.id)
    assert len(examples) == 4
    for example in examples:
        assert all(example.text[e.spans[0].start : e.spans[0].end] == e.mention for e in example.entities)
    assert sorted(e.mention for x in examples for e in x.entities if e.type == "Verb") == sorted(verbs(entries))
    found = [(r.arg1.mention, r.type, r.arg2.mention) for example in examples for r in example.relations]
    assert sorted(each for each in found if each[1] != "Translation") == sorted(relations(entries))
    assert ("建成", "Translation", "is completed") in found


def test_brat_keeps_work_done_in_its_folder(tmp_path):
    folder = exported(ENTRIES, Format.BRAT, tmp_path)
    exported(ENTRIES, Format.BRAT, tmp_path)
    names = sorted(folder.iterdir())
    (worked_on := next(folder.glob("*.ann"))).write_text("T1\tVerb 0 1\t去\n", encoding="utf-8")
    with pytest.raises(InputError, match="differs"):
        exported(ENTRIES, Format.BRAT, tmp_path)
    assert (worked_on.read_text(encoding="utf-8").count("\n"), sorted(folder.iterdir())) == (1, names)
    exported(ENTRIES, Format.BRAT, tmp_path, overwrite=True)
    assert worked_on.read_text(encoding="utf-8").count("\n") > 1


def size(tree):
    return 1 + sum(map(size, tree.children))


def test_conllu(entries, tmp_path):
    sentences = conllu.parse(exported(entries, Format.CONLLU, tmp_path).read_text(encoding="utf-8"))
    texts = {each.segment.id: one_line(each.segment.zh) for each in entries}
    forms = {f"{s.metadata['sent_id']}:{token['id']}": token["misc"].get("Event") for s in sentences for token in s}
    found = []
    for sentence in sentences:
        assert [token["deprel"] for token in sentence if token["head"] == 0] == ["root"]
        assert size(sentence.to_tree()) == len(sentence)
        assert "".join(token["form"] for token in sentence).replace(" ", "") == sentence.metadata["text"].replace(
            " ", ""
        )
        for token in sentence:
            start, end = map(int, token["misc"]["TokenRange"].split(":"))
            assert texts[sentence.metadata["segment"]][start:end].strip() == token["form"]
            for link in filter(None, token["misc"].get("TLink", "").split(",")):
                found.append((forms[link.rpartition(":")[0]], link.rpartition(":")[2], token["misc"]["Event"]))
    assert [token["misc"]["Event"] for s in sentences for token in s if "Event" in token["misc"]] == verbs(entries)
    assert found == relations(entries)


@given(st.lists(st.integers(0, 5), min_size=6, max_size=6))
def test_any_heads_become_a_tree_for_each_sentence(tmp_path_factory, heads):
    made = entry(0, "甲/NN 走/VV 。/PU 乙/NN 来/VV 了/AS")
    words = tuple(replace(word, head=head) for word, head in zip(made.analysis.chinese.words, heads, strict=True))
    made = made._replace(analysis=replace(made.analysis, chinese=replace(made.analysis.chinese, words=words)))
    text = exported([made], Format.CONLLU, tmp_path_factory.getbasetemp()).read_text(encoding="utf-8")
    assert [size(sentence.to_tree()) for sentence in conllu.parse(text)] == [3, 3]


def test_workbook(entries, tmp_path):
    book = openpyxl.load_workbook(exported(entries, Format.XLSX, tmp_path))
    assert book.sheetnames == ["Verbs", "Indicators", "Times", "Relations", "About"]
    assert {cell.data_type for sheet in book for row in sheet for cell in row} == {"s", "n"}
    header, *body = book["Verbs"].values
    table = [dict(zip(header, row, strict=True)) for row in body]
    assert [row["verb"] for row in table if row["verb"]] == verbs(entries)
    assert list(dict.fromkeys(row["id"] for row in table)) == [each.segment.id for each in entries]
    assert {"@home"} == {row["verb_"] for row in table if row["verb_"]}
    assert (table[-1]["zh"], table[-1]["en"]) == ("<r>雨停了</r>", "+rain stopped")
    assert [(row[5], row[6], row[8]) for row in book["Relations"].values][1:] == relations(entries)
    assert ("model", "m1") in book["About"].values


def test_csv_holds_no_formula(entries, tmp_path):
    with exported(entries, Format.CSV, tmp_path).open(encoding="utf-8-sig", newline="") as file:
        table = list(csv.DictReader(file))
    assert [row["verb"] for row in table if row["verb"]] == verbs(entries)
    assert not [cell for row in table for cell in row.values() if cell.startswith(("=", "+", "-", "@"))]
    assert (table[-1]["en"], table[-1]["model"]) == ("'+rain stopped", "m1")


def test_json_lines(entries, tmp_path):
    records = [json.loads(line) for line in exported(entries, Format.JSONL, tmp_path).read_bytes().splitlines()]
    assert [(record["zh"], record["en"]) for record in records] == [(e.segment.zh, e.segment.en) for e in entries]
    assert [r["zh"][verb["start"] : verb["end"]] for r in records for verb in r["verbs"]] == verbs(entries)


@pytest.mark.parametrize("format", [each for each in Format if each.suffix])
def test_a_failed_export_leaves_the_old_file(format, tmp_path):
    def failing():
        yield ENTRIES[0]
        raise InputError("a.tsv", "gone")

    (path := tmp_path / f"out{format.suffix}").write_text("old")
    with pytest.raises(InputError):
        write(Export(failing(), "m1"), format, path)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


def test_a_table_too_long_for_a_worksheet_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(sheets, "_MOST_ROWS", 2)
    with pytest.raises(InputError, match="CSV"):
        exported(ENTRIES, Format.XLSX, tmp_path)


@pytest.mark.parametrize("format", [Format.CSV, Format.CONLLU, Format.TIMEML])
def test_a_long_segment_is_not_repeated_for_each_verb(format, tmp_path):
    def size_of(sentences):
        made = entry(0, "他/PN 走/VV 了/AS/U 。/PU " * sentences, "He left. " * sentences)
        return exported([made], format, tmp_path).stat().st_size

    assert size_of(1600) < 2.2 * size_of(800)
