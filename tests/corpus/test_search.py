import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tempdesk.analysis import Embedding
from tempdesk.corpus import blocks, matching
from tempdesk.corpus.hits import Hits
from tempdesk.corpus.ordering import sample, sort
from tempdesk.corpus.query import Filter, Match, Query
from tempdesk.corpus.search import search
from tempdesk.corpus.variables import VARIABLES
from tempdesk.document import Span
from tempdesk.errors import TempDeskError
from tests.corpus.made import ENTRIES, corpus, entry, keywords, rows


def find(text="", match=Match.WORDS, entries=ENTRIES, **filters):
    conditions = tuple(Filter(name.replace("facet_", "@"), (value,)) for name, value in filters.items())
    return search(corpus(entries), Query(text, match, conditions))


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        ("了", ["了"] * 5),
        ("解", []),
        ("了*", ["了", "了解", "了", "了", "了", "了"]),
        ("*了", ["了", "为了", "了", "了", "了", "了"]),
        ("*经*", ["已经"]),
        ("关了", ["关了"]),
        ("去年 | 已经", ["去年", "已经"]),
        ("去年｜已经", ["去年", "已经"]),
        ("<VV> 了", ["关了", "问了", "跑了", "亮了"]),
        ("<vv>了|着", ["关了", "问了", "跑了", "等著", "亮了"]),
        ("已经 * 了", ["已经问了"]),
        ("<N*> 了", ["春天了"]),
        ("一 … 就", ["一開門，貓就"]),
        ("一……就", ["一開門，貓就"]),
        ("了 春天", []),
        ("吧 *", []),
    ],
)
def test_words(pattern, expected):
    assert keywords(find(pattern)) == expected


@pytest.mark.parametrize("typed", ["开门", "開門"])
@pytest.mark.parametrize("match", [Match.WORDS, Match.REGEX])
def test_either_script_finds_both_and_shows_the_files_own(typed, match):
    assert keywords(find(typed, match)) == ["開門"]


def test_a_filter_takes_either_script():
    assert keywords(find(verb="開")) == keywords(find(verb="开")) == ["開"]
    assert keywords(find("著")) == keywords(find("着")) == ["著"]


@pytest.mark.parametrize(
    ("text", "match"), [("<XY>", "words"), ("看*了*吗", "words"), ("(", "regex"), ("了" * 501, "words")]
)
def test_a_bad_query_is_explained(text, match):
    with pytest.raises(TempDeskError):
        find(text, Match(match))


def test_a_runaway_expression_is_stopped(monkeypatch):
    monkeypatch.setattr(matching, "PATIENCE", 0.05)
    with pytest.raises(TempDeskError, match="too long"):
        find(r"(啊|啊啊)+(?=\1呀)\d", Match.REGEX, [entry(0, "啊" * 80 + "/IJ")])


@given(
    st.lists(st.text("了吗他𠮷.\n", min_size=1, max_size=6), max_size=8),
    st.sampled_from(["了", "^.", ".$", "[^吗]+", r"了\W*", "他?", r"了\s.", "𠮷.", "(?s).+"]),
)
def test_an_expression_matches_each_segment_by_itself(texts, pattern):
    entries = [entry(row, "x/NN") for row in range(len(texts))]
    entries = [with_text(each, text) for each, text in zip(entries, texts, strict=True)]
    expected = [
        (row, Span(*found.span()))
        for row, text in enumerate(texts)
        for found in re.finditer(pattern, text.replace("\n", " "))
        if found[0]
    ]
    assert find(pattern, Match.REGEX, entries).places() == expected


def with_text(made, text):
    analysis = replace(made.analysis, chinese=replace(made.analysis.chinese, text=text))
    return made._replace(segment=replace(made.segment, zh=text), analysis=analysis)


@given(st.text("了一就<>VN*|… .\\[", max_size=8), st.sampled_from(Match), st.sampled_from([[], ENTRIES]))
def test_whatever_is_typed_gives_hits_within_a_segment_or_a_message(text, match, entries):
    try:
        hits = find(text, match, entries)
    except TempDeskError:
        return
    assert all(0 <= at.start <= at.end <= len(ENTRIES[row].segment.zh) for row, at in hits.places())


def test_english_leads_to_the_verb_that_it_translates():
    assert keywords(find("HAS  asked | ran", Match.ENGLISH)) == ["问", "跑"]
    assert keywords(find("ask", Match.ENGLISH)) == []
    assert keywords(find("ask*", Match.ENGLISH)) == ["问"]
    line = find("cat", Match.ENGLISH).line(0)
    assert (line.row, line.verb, line.english.phrase.of(line.english.text)) == (2, None, "cat")


def test_le_rendered_as_a_present_perfect():
    line = find("了", english_form="present_perfect").line(0)
    assert (line.verb.of(line.segment.zh), line.english.phrase.of(line.english.text)) == ("问", "has asked")


def test_each_hit_belongs_to_its_own_verb():
    assert find("了").values("verb") == ["关", "问", "跑", "亮", ""]
    assert find("去年|已经|行情|门").values("verb") == ["关", "了解", "问", "开"]


def test_a_particle_does_not_reach_back_into_a_relative_clause():
    made = entry(0, "买/VV 了/AS/U 票/NN 的/DEC 人/NN 怎么样/VA 了/SP/U")
    events = tuple(replace(event, embedding=Embedding.RELATIVE) for event in made.analysis.chinese.events)
    made = made._replace(analysis=replace(made.analysis, chinese=replace(made.analysis.chinese, events=events)))
    assert find("了", entries=[made]).values("verb") == ["买", ""]


def test_an_unaligned_verb_differs_from_an_untranslated_one():
    assert find("亮|走").values("english_form") == ["unaligned", ""]


def test_a_question_about_indicators_finds_indicators_and_a_pair_once():
    assert keywords(find(role="connective")) == ["一"]
    assert keywords(find(category="U", facet_genre="fiction")) == ["了", "著", "了"]


@pytest.mark.parametrize("size", [1, 2, 64])
def test_relations_read_from_each_verb_whatever_the_blocks(size, monkeypatch):
    monkeypatch.setattr(blocks, "SEGMENTS_A_BLOCK", size)
    hits = find()[:5]
    assert hits.values("relation") == ["BEFORE", "AFTER", "", "MEETS", ""]
    assert hits.values("relation_back") == ["", "AFTER", "BEFORE", "", "MET_BY"]


def test_a_relation_to_a_segment_that_is_not_analysed_is_left_out():
    assert find("了解", entries=ENTRIES[1:]).values("relation_back") == [""]


def test_negated_filter():
    assert rows(search(corpus(), Query("了", filters=(Filter("@genre", ("news",), negated=True),)))) == [2, 3, 4]


def test_sorting_by_context_reads_outwards_and_by_pinyin():
    assert sort(find("了"), "left").values("verb") == ["关", "亮", "跑", "", "问"]
    assert rows(sort(find("了"), "right")) == [3, 4, 0, 2, 1]
    forms = sort(find("了"), "english_form").values("english_form")
    assert forms == ["present_perfect", "simple_past", "simple_past", "", "unaligned"]


@pytest.mark.parametrize("entries", [[], ENTRIES])
@pytest.mark.parametrize("name", [name for name in VARIABLES if not name.startswith("other")])
def test_sorting_by_any_variable_keeps_the_hits(entries, name):
    hits = find(entries=entries)
    assert sorted(sort(hits, name).start) == list(hits.start)


def test_a_sample_follows_its_seed_and_outlasts_growth():
    entries = [entry(row, "他/PN 走/VV 了/AS/U") for row in range(400)]
    hits = find("了", entries=entries)
    drawn = rows(sample(hits, 40, seed=7))
    assert len(set(drawn)) == 40
    assert 10 < sum(row < 200 for row in drawn) < 30
    assert rows(sample(hits, 60, seed=7))[:40] == drawn
    assert rows(sample(hits, 40, seed=8)) != drawn
    assert rows(sample(sort(hits, "left")[::-1], 40, seed=7)) == drawn
    of_half = rows(sample(find("了", entries=entries[:200]), 40, seed=7))
    assert [row for row in drawn if row < 200] == of_half[: sum(row < 200 for row in drawn)]
    assert len(sample(hits, 1000, seed=-1)) == 400


def test_places_lead_back_to_their_hits():
    hits = find("了")
    assert keywords(Hits.at(corpus(ENTRIES[2:4]), hits.places())) == ["了", "了"]


def test_free_text_is_no_facet():
    entries = [entry(row, "走/VV", genre=str(row % 3), note=f"note {row}") for row in range(60)]
    assert [facet.title for facet in corpus(entries).facets] == ["genre"]
