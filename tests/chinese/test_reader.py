from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tempdesk.analysis import Aspect, Embedding
from tempdesk.chinese.lexicon import Lexicon
from tempdesk.corrections import Corrections, VerbCorrection
from tempdesk.document import Segment, Span
from tempdesk.passages import Passage
from tempdesk.pipeline.chinese import ChineseStage


def texts(chinese, spans):
    return [span.of(chinese.text) for span in spans]


def quoted(chinese):
    return "".join(clause.of(chinese.text) for clause in chinese.clauses if clause.quoted)


def test_words_are_cut_at_verbs_and_joined_in_names(read):
    chinese = read("郗珩/NR:nsubj>1|看*|着/AS| |地图:dobj>1")
    assert [(w.text, w.pos, w.head) for w in chinese.words] == [
        ("郗珩", "NR", 1),
        ("看", "VV", 1),
        ("着", "AS", 2),
        ("地图", "NN", 1),
    ]


@pytest.mark.parametrize(
    ("text", "clauses"),
    [
        ("来了，坐吧。好！", [("来了，", 0), ("坐吧。", 0), ("好！", 1)]),
        ("别走 等等我 OK 吗", [("别走 ", 0), ("等等我 OK 吗", 0)]),
        ("共1,200人,10:30到.散了", [("共1,200人,", 0), ("10:30到.", 0), ("散了", 1)]),
        ("读《你好，世界》吧", [("读《你好，世界》吧", 0)]),
        ("他说：“走吧。”我没动。", [("他说：", 0), ("“走吧。”", 0), ("我没动。", 1)]),
        ("", []),
    ],
)
def test_clauses(read, text, clauses):
    assert [(clause.of(text), clause.sentence) for clause in read(text).clauses] == clauses


@pytest.mark.parametrize(
    ("segments", "speech"),
    [
        (["她喊：「快跑」"], ["「快跑」"]),
        (['"我不去，"他说。'], ['"我不去，"']),
        (["所谓“专家”来了。"], [""]),
        (["活动以“绿色出行，从我做起”为主题。"], [""]),
        (["他说：“天黑了。", "路很远。", "回吧。”她点头。"], ["“天黑了。", "路很远。", "回吧。”"]),
        (["“第一段。", "“第二段。”", "完了。"], ["“第一段。", "“第二段。”", ""]),
        (["他说：“没有后引号。", "叙述。", "她说：“好。”"], ["“没有后引号。", "", "“好。”"]),
        (["“他说‘不’。”It’s 好"], ["“他说‘不’。”"]),
    ],
)
def test_speech(read_all, segments, speech):
    assert list(map(quoted, read_all(*segments))) == speech


def test_speech_may_open_before_the_passage(read_all):
    assert list(map(quoted, read_all("路很远。", "回吧。”她点头。", lead_in=1))) == ["路很远。", "回吧。”"]


def test_headline(read_all):
    assert [chinese.headline for chinese in read_all("大桥通车", "昨天通车。")] == [True, False]
    assert not read_all("大桥通车", "昨天通车。", opens_text=False)[0].headline
    assert not read_all("大桥通车了。", "昨天通车。")[0].headline
    assert not read_all("你来了", "我来了")[0].headline


@pytest.mark.parametrize(
    ("sentence", "aspects"),
    [
        ("他/PN|买*|了/AS|书", [Aspect.VERBAL_LE]),
        ("他/PN|读*|了/AS|《|论语|》", [Aspect.VERBAL_LE]),
        ("他/PN|买*|了/AS| |3/CD| |本/M", [Aspect.VERBAL_LE]),
        ("他/PN|说*|清楚/VA|了/AS|原因", [Aspect.VERBAL_LE]),
        ("他/PN|买*|书|了/SP|吗/SP|？", [Aspect.FINAL_LE]),
        ("他/PN|买*|了/AS|书|了/SP|。", [Aspect.DOUBLE_LE]),
        ("他/PN|买*|过/AS|书", [Aspect.GUO]),
        ("他/PN|笑*|着/AS|走*", [Aspect.ZHE, Aspect.NONE]),
        ("他/PN|正在/AD|家|写*|信", [Aspect.ZAI]),
        ("我/PN|找到*|你/PN|丢*|的/DEC|笔|了/SP", [Aspect.FINAL_LE, Aspect.NONE]),
    ],
)
def test_aspect(read, sentence, aspects):
    assert [event.aspect for event in read(sentence).events] == aspects


@pytest.mark.parametrize(
    ("sentence", "negated"),
    [
        ("他/PN|没/AD|去*|买*|菜", [True, False]),
        ("他/PN|不/AD|太/AD|喜欢*", [True]),
        ("他/PN|没有/VE*|钱", [True]),
        ("未/AD|公开/VV|的/DEC|数据|显示*", [False]),
        ("他/PN|不断/AD|进步*", [False]),
        ("你/PN|有没有/AD|去*", [False]),
    ],
)
def test_negation(read, sentence, negated):
    assert [event.negated for event in read(sentence).events] == negated


@pytest.mark.parametrize(
    ("sentence", "embeddings"),
    [
        ("如果/CS|下雨*|，|我/PN|留下*", "adjunct main"),
        ("下课*|后/LC|我/PN|回家*", "adjunct main"),
        ("他/PN|写*|的/DEC|信|丢*|了/AS", "relative main"),
        ("我/PN|知道*|他/PN|来*:ccomp>1|，|住*:conj>3|这里/PN", "main complement complement"),
        ("他/PN|打开*|那扇/DT|门|，|走*:ccomp>1", "main main"),
        ("他/PN|说*|路|太/AD|远|，|走*:ccomp>1", "main complement"),
        ("他/PN|来*:acl>2|住*", "main main"),
        ("甲*:conj>1|乙*:conj>0", "main main"),
    ],
)
def test_embedding(read, sentence, embeddings):
    assert [event.embedding for event in read(sentence).events] == list(map(Embedding, embeddings.split()))


def test_verb_corrections_hold_exactly(read):
    corrections = Corrections(verbs=(VerbCorrection(1, 2), VerbCorrection(3, 4, is_verb=False), VerbCorrection(5, 8)))
    chinese = read("他/PN|吃饭*|休息*|看|一|看", corrections)
    assert texts(chinese, chinese.events) == ["吃", "看一看"]
    assert [chinese.words[event.word].text for event in chinese.events] == ["吃", "看一看"]


def test_word_corrections_hold(read):
    chinese = read("他/PN|看*|了/AS|研究生|命", Corrections(words=(Span(1, 3), Span(5, 7))))
    assert texts(chinese, chinese.words) == ["他", "看了", "研究", "生命"]
    assert (texts(chinese, chinese.events), chinese.indicators) == (["看了"], ())


PIECES = [
    *'他看了着过在将就一边前后的不，。“”"《》 \n\0年月日点每至第半多0359三十万𠮷A',
    "去年",
    "世纪",
    "以来",
    "个月",
]


@pytest.fixture(scope="module")
def stage():
    return ChineseStage(Lexicon.built_in())


@settings(max_examples=150)
@given(
    st.lists(st.lists(st.sampled_from(PIECES), max_size=25).map("".join), min_size=1, max_size=3),
    st.sampled_from([None, "2024-02-29", "XXXX-12-31", "0001", "nonsense"]),
)
def test_offsets_hold_in_any_text(stage, segments, date):
    read, _ = stage.read(Passage(tuple(Segment(str(n), zh) for n, zh in enumerate(segments)), date=date))
    for text, chinese in zip(segments, read, strict=True):
        assert "".join(texts(chinese, chinese.clauses)) == text
        assert "".join("".join(word.text for word in chinese.words).split()) == "".join(text.split())
        assert all(0 <= word.head < len(chinese.words) for word in chinese.words)
        for spans in chinese.words, chinese.indicators, chinese.times, chinese.events:
            assert all(0 <= span.start < span.end <= len(text) for span in spans)
            assert all(first.end <= second.start for first, second in pairwise(spans))
        assert all(0 <= time.scope.start <= time.scope.end <= len(text) for time in chinese.times)
        for event in chinese.events:
            assert chinese.words[event.word].start == event.start
            assert chinese.clauses[event.clause].overlaps(event)
