import pytest

from tempdesk.alignment.translations import shipped_translations
from tempdesk.alignment.verbs import VerbAligner
from tempdesk.analysis import Aspect, Chinese, Embedding, English, Event, Word
from tempdesk.corrections import Corrections, LinkCorrection
from tempdesk.document import Span
from tempdesk.english.reader import EnglishReader


@pytest.fixture(scope="module")
def reader():
    return EnglishReader()


def chinese_of(marked):
    """Words apart, and verbs with a star."""
    words, events, start = [], [], 0
    for index, token in enumerate(marked.split()):
        text = token.rstrip("*")
        words.append(Word(start, start + len(text), text, "", index, ""))
        if token != text:
            events.append(Event(start, start + len(text), index, 0, Embedding.MAIN, Aspect.NONE, False, (), (), ()))
        start += len(text)
    return Chinese("".join(word.text for word in words), tuple(words), (), (), (), tuple(events))


def linked(marked, english, *links):
    answer = VerbAligner().link(chinese_of(marked), english, Corrections(links=links))
    return [None if index is None else english.phrases[index].of(english.text) for index in answer]


@pytest.mark.parametrize(
    ("marked", "text", "expected"),
    [
        ("他 吃* 完 饭 就 离开* 了 。", "He left as soon as he had eaten.", ["had eaten", "left"]),
        ("这 座 楼 很 高* 。", "This building is tall.", ["is"]),
        ("委员会 昨天 决定* 了 。", "The committee made a decision yesterday.", ["made"]),
        (
            "姐姐 买* 了 书 ， 弟弟 买* 花 。",
            "My brother buys flowers, and my sister bought books.",
            ["bought", "buys"],
        ),
        ("公司 扩张* 以后 ， 利润 下降* 了 。", "After the company's expansion, profits fell.", [None, "fell"]),
    ],
)
def test_links(reader, marked, text, expected):
    assert linked(marked, reader.read([text])[0]) == expected


def test_nothing_to_link(reader):
    assert linked("他 来* 了", English()) == [None]
    assert linked("早上 好", reader.read(["He came."])[0]) == []


def test_corrections_come_first(reader):
    (english,) = reader.read(["He left as soon as he had eaten."])
    marked = "他 吃* 完 饭 就 离开* 了 。"
    assert linked(marked, english, LinkCorrection(1, 2, None)) == [None, "left"]
    assert linked(marked, english, LinkCorrection(1, 2, Span(3, 7))) == ["left", None]


def test_a_long_segment_keeps_its_order(reader):
    (english,) = reader.read(["The teacher opened the window. " * 60])
    assert VerbAligner().link(chinese_of("老师 打开* 了 窗户 。 " * 60), english) == tuple(range(60))


def test_translations():
    table = shipped_translations()
    assert table.score("购买", "Bought") > 0.1 > table.score("购买", "slept")
    assert table.score("猛砸", "smashed") > 0  # by its parts
    assert table.score("2031", "2031") == 1
    assert (table.gloss("去年"), table.gloss("去年去年")) == ("last year", "")
