import pytest

from tempdesk.analysis import Category, Role
from tempdesk.corrections import Corrections, IndicatorCorrection


def marks(chinese):
    """[…] is a tense or aspect marker, and <…> a connective."""
    shown = {Role.TENSE_ASPECT: "[{}]", Role.CONNECTIVE: "<{}>"}
    return "".join(shown[indicator.role].format(indicator.of(chinese.text)) for indicator in chinese.indicators)


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("我/PN|了解*|了/AS|过程", "[了]"),
        ("他/PN|看*|著/AS|我/PN", "[着]"),
        ("他/PN|搬*|不/AD|了/VV|家", ""),
        ("别/AD|着/AS|急/VA*", "[别]"),
        ("他/PN|低/VA|着/AS|头", "[着]"),
        ("我/PN|去*|过/AS|大理/NR", "[过]"),
        ("他/PN|穿*|过/VV|马路", ""),
        ("会议|将/AD|结束*", "[将]"),
        ("他/PN|将/BA|门|关上*", ""),
        ("他/PN|将/AD|时间|缩短*|为/VV|两天/CD", ""),
        ("她/PN|在/AD|唱歌*", "[在]"),
        ("她/PN|在/P|家|唱歌*", ""),
        ("他/PN|站*|在/P|镜子|前/LC", ""),
        ("出发*|前/LC|检查*|行李", "<前>"),
        ("五天/CD|前/LC|下雪*", "[前]"),
        ("以前/NT|他/PN|抽烟*", "[以前]"),
        ("他/PN|才/AD|到*", "[才]"),
        ("练*|多/VA|，|才/AD|熟练/VA*", "<才>"),
        ("他/PN|笑*|了/AS|起来/VV", "[了][起来]"),
        ("他/PN|站*|了/AS|起来/VV", "[了]"),
        ("我/PN|读*|《|明天/NT|会/VV|更/AD|好/VA|》", ""),
    ],
)
def test_roles(read, sentence, expected):
    assert marks(read(sentence)) == expected


@pytest.mark.parametrize(
    ("sentence", "entry"),
    [
        ("他/PN|一/AD|躺下*|就/AD|打呼噜*", "一…就"),
        ("她/PN|边/AD|跑*|边/AD|喊*", "边…边"),
        ("他/PN|才/AD|回来*|，|又/AD|出门*", "才…又"),
        ("谈判|以/P|破裂|告终*", "以…告终"),
        ("在/P|动身*|之前/LC|，|他/PN|锁*|门", "在…之前"),
    ],
)
def test_both_halves_carry_the_pair(read, sentence, entry):
    assert [(i.entry, i.role) for i in read(sentence).indicators] == [(entry, Role.CONNECTIVE)] * 2


def test_pair_stays_within_its_clause_or_sentence(read):
    assert marks(read("在/P|成都/NR|，|吃饭*|之前/LC|喝茶*")) == "<之前>"
    assert marks(read("他/PN|一/AD|愣*|。|雨|停*|就/AD|走*")) == "<就>"


def test_encoder_overrules_only_when_sure_and_where_allowed(read):
    sentence = "她/PN|在/AD|唱歌*"
    assert marks(read(sentence, role=(1, (0.8, 0.1, 0.1)))) == "[在]"
    assert marks(read(sentence, role=(1, (0.96, 0.02, 0.02)))) == ""
    assert marks(read("她/PN|在/P|家|唱歌*", role=(1, (0.02, 0.96, 0.02)))) == "[在]"
    assert marks(read("她/PN|已经/AD|走*", role=(1, (1, 0, 0)))) == "[已经]"


def test_inside_a_word_table_and_encoder_must_agree(read):
    sure = (0, 1, 0)
    assert marks(read("草|会长/VV|高/VA*")) == ""
    assert marks(read("草|会长/VV|高/VA*", role=(1, sure))) == "[会]"
    assert marks(read("老/JJ|会长|来*", role=(1, sure))) == ""


def test_corrections(read):
    corrections = Corrections(
        indicators=(
            IndicatorCorrection(0, 2, Role.CONNECTIVE, Category.CONJUNCTION),
            IndicatorCorrection(3, 4, Role.CONNECTIVE),
            IndicatorCorrection(5, 6, None),
            IndicatorCorrection(40, 42, Role.CONNECTIVE),
        )
    )
    chinese = read("末了/AD|他/PN|才/AD|走*|了/AS", corrections)
    assert marks(chinese) == "<末了><才>"
    assert [(i.category, i.gloss) for i in chinese.indicators] == [("C", ""), ("D", "only then")]
