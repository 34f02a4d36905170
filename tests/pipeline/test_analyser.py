import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tempdesk.analysis import EventClass, Form, RelationType, Tense
from tempdesk.corrections import Corrections, VerbCorrection
from tempdesk.document import Document, Segment, Span
from tempdesk.encoder import HIDDEN
from tempdesk.errors import TempDeskError
from tempdesk.passages import Passage, split
from tempdesk.relations.algebra import allows

STORY = (
    Segment("1", "去年冬天，老周卖掉了城里的房子。", "Last winter, Zhou sold his flat in town."),
    Segment("2", "他搬到海边以后，每天都去钓鱼。", "After he moved to the coast, he went fishing every day."),
    Segment("3", "明年他将开一家小饭馆。", "Next year he will open a small restaurant."),
)
PIECES = ["他", "昨天", "走了", "正在", "看书", "，", "。", "“", "”", " ", "\n", "𠮷", "3月", "將", "之後", "ok", "\0"]


def span_of(text, word):
    return Span(text.index(word), text.index(word) + len(word))


def verb_at(analysis, text, word):
    return next(verb for verb in analysis.verbs if verb.overlaps(span_of(text, word)))


def alone(analyser, zh, en="", **fields):
    return analyser.analyse_passage(Passage((Segment("1", zh, en),), **fields))[0]


def test_a_story_gets_tenses_links_and_relations(analyser):
    analyses = list(analyser.analyse(Document("story", STORY)))
    verbs = [verb_at(a, s.zh, word) for a, s, word in zip(analyses, STORY, ["卖", "搬", "开"], strict=True)]
    assert [verb.tense for verb in verbs] == [Tense.PAST, Tense.PAST, Tense.FUTURE]
    phrases = [a.english.phrases[verb.phrase].of(a.english.text) for a, verb in zip(analyses, verbs, strict=True)]
    assert phrases == ["sold", "moved", "will open"]
    across = analyses[1].relations[0]
    assert (across.first.id, across.second.id, across.type) == ("1", "2", RelationType.BEFORE)


def test_traditional_text_reads_as_simplified_does(analyser):
    assert alone(analyser, "他開著車，說明天會來。") == alone(analyser, "他开着车，说明天会来。")


def test_context_never_crosses_texts(analyser):
    other = replace(STORY[2], doc="other")
    *_, after_the_story = analyser.analyse(Document("", (*STORY[:2], other)))
    assert [after_the_story] == list(analyser.analyse(Document("", (other,))))


def test_streaming_gives_what_passages_give_in_any_order(analyser):
    document = Document("", tuple(replace(STORY[n % 3], id=str(n)) for n in range(60)))
    by_passage = [analyser.analyse_passage(p)[p.lead_in :] for p in reversed(list(split(document)))]
    assert list(analyser.analyse(document)) == [analysis for part in reversed(by_passage) for analysis in part]


@pytest.mark.parametrize("english", ["Last winter, Zhou sells his flat in town.", ""])
def test_a_recheck_equals_a_fresh_analysis(analyser, english):
    edited = Passage((replace(STORY[0], en=english), *STORY[1:]))
    assert analyser.recheck(edited, analyser.analyse_passage(Passage(STORY))) == analyser.analyse_passage(edited)


def test_a_correction_overrules_the_models(analyser):
    zh = "他昨天走了。"
    corrections = Corrections(verbs=(VerbCorrection(3, 4, event_class=EventClass.STATE, form=Form.SIMPLE_FUTURE),))
    verb = verb_at(alone(analyser, zh, corrections=(corrections,)), zh, "走")
    assert (verb.event_class, verb.tense, verb.form) == (EventClass.STATE, Tense.FUTURE, Form.SIMPLE_FUTURE)


def test_the_strongest_evidence_really_moves_the_prediction(analyser):
    zh = "代表团明天访问上海。"
    verb = verb_at(alone(analyser, zh), zh, "访问")
    strongest, *_ = analyser.explain(Passage((Segment("1", zh),)), 0, verb)
    assert (verb.tense, strongest.of(zh)) == (Tense.FUTURE, "明天")
    without = verb_at(alone(analyser, zh.replace("明天", HIDDEN * 2)), zh, "访问")
    assert verb.confidence - without.probabilities[2] == pytest.approx(strongest.weight, abs=0.01)


@pytest.mark.parametrize("second", [Span(0, 2), Span(4, 4), Span(5, 9), Span(-1, 1)])
def test_a_pair_that_is_not_two_words_of_the_text_is_refused(analyser, second):
    with pytest.raises(TempDeskError, match="verb"):
        analyser.relate("他来了又走了", Span(1, 2), second)


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=12).map("".join), min_size=1, max_size=3))
def test_any_text_gets_a_consistent_analysis(analyser, texts):
    segments = tuple(Segment(str(number), zh, "He has left, hasn't he?") for number, zh in enumerate(texts))
    analyses = analyser.analyse_passage(Passage(segments))
    classes = {(a.id, verb.start): verb.event_class for a in analyses for verb in a.verbs}
    for zh, analysis in zip(texts, analyses, strict=True):
        assert all(0 <= span.start < span.end <= len(zh) for span in (*analysis.verbs, *analysis.chinese.indicators))
        assert all(sum(verb.probabilities) == pytest.approx(1) for verb in analysis.verbs)
        assert all(verb.form.tense in (verb.tense, None) for verb in analysis.verbs)
        for relation in analysis.relations:
            assert allows(relation.type, *(classes[verb.id, verb.start] for verb in (relation.first, relation.second)))
