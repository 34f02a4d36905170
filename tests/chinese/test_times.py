import pytest

from tempdesk.chinese.dates import normalise_date, text_date
from tempdesk.errors import TempDeskError

TUESDAY = "2024-09-03"


@pytest.mark.parametrize(
    ("text", "date", "kind", "frame", "direction", "value", "gloss"),
    [
        ("去年", "", "date", "closed", "past", "", "last year"),
        ("去年三月", TUESDAY, "date", "closed", "past", "2023-03", "March last year"),
        ("今年", "", "date", "current", "present", "", "this year"),
        ("今年3月", "", "date", "closed", None, "XXXX-03", "March this year"),
        ("今年3月", "XXXX-09", "date", "closed", "past", "XXXX-03", "March this year"),
        ("今年年底", "", "date", "closed", "future", "", "the end of this year"),
        ("今年前五个月", "", "date", "closed", "past", "", "part of this year"),
        ("今年以来", "", "date", "up_to_now", "past", "", "since this year"),
        ("2015年", "", "date", "closed", None, "2015", "2015"),
        ("二〇三〇年", TUESDAY, "date", "closed", "future", "2030", "2030"),
        ("1987年", "", "date", "closed", "past", "1987", "1987"),
        ("民国109年5月", TUESDAY, "date", "closed", "past", "2020-05", "May 2020"),
        ("20世纪80年代", "", "date", "closed", "past", "198X", "the 1980s"),
        ("1月5日", "XXXX-12-28", "date", "closed", "future", "XXXX-01-05", "5 January"),
        ("3月5日", "XXXX-09-03", "date", "closed", None, "XXXX-03-05", "5 March"),
        ("31日", TUESDAY, "date", "closed", "past", "XXXX-XX-31", "the 31st"),
        ("本周五", TUESDAY, "date", "closed", "future", "2024-09-06", "Friday this week"),
        ("明天下午三点半", TUESDAY, "time", "closed", "future", "2024-09-04T15:30", "15:30 tomorrow"),
        ("2019年8月至10月", TUESDAY, "date", "closed", "past", "2019-08/2019-10", "August 2019 to October"),
        ("2030年前", TUESDAY, "date", "until", "future", "2030", "by 2030"),
        ("从明年起", "", "date", "from", "future", "", "from next year"),
        ("自2015年以来", "", "date", "up_to_now", "past", "2015", "since 2015"),
        ("三天前", TUESDAY, "date", "closed", "past", "2024-08-31", "3 days ago"),
        ("三天后", TUESDAY, "date", "anaphoric", None, "", "3 days later"),
        ("次日", TUESDAY, "date", "anaphoric", None, "", "the next day"),
        ("当时", "", "date", "anaphoric", None, "", "at the time"),
        ("目前", "", "date", "current", "present", "PRESENT_REF", "at present"),
        ("近年来", "", "date", "up_to_now", "past", "PAST_REF", "in recent years"),
        ("过去十年", "", "duration", "up_to_now", "past", "P10Y", "the past 10 years"),
        ("未来几天", "", "duration", "closed", "future", "PXD", "the next few days"),
        ("今天上午", TUESDAY, "time", "closed", None, "2024-09-03TMO", "this morning"),
        ("一年零三个月", "", "duration", "floating", None, "P1Y3M", "1 year and 3 months"),
        ("两个半小时", "", "duration", "floating", None, "PT2.5H", "2.5 hours"),
        ("每年9月", TUESDAY, "set", "floating", None, "P1Y", "September every year"),
    ],
)
def test_meaning(read, text, date, kind, frame, direction, value, gloss):
    (time,) = read(f"{text}/NT|，", date=date).times
    assert (time.of(text), time.kind, time.frame, time.direction) == (text, kind, frame, direction)
    assert (time.value, time.gloss) == (value, gloss)


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("十分/AD|高兴/VA", []),
        ("好/VA|一点/AD", []),
        ("3号/NT|线", []),
        ("三年级|学生", []),
        ("2月30日/NT", []),
        ("环顾*|四周", []),
        ("今年/NT|秋粮|丰收*", ["今年"]),
        ("等*|了/AS|近/AD|三年/CD", ["三年"]),
        ("三天/CD|前来*|过/AS", ["三天前"]),
    ],
)
def test_extent(read, sentence, expected):
    chinese = read(sentence)
    assert [time.of(chinese.text) for time in chinese.times] == expected


@pytest.mark.parametrize(
    ("sentence", "governed"),
    [
        ("昨天/NT|，|他/PN|进城*|，|买*|菜|。|他/PN|累*", ["进城 买"]),
        ("去年/NT|动工*|，|明年/NT|完工*", ["动工", "完工"]),
        ("昨天/NT|来*|今天/NT|走*", ["来", "走"]),
        ("去年/NT|，|他/PN|每天/AD|跑步*|，|减肥*", ["跑步 减肥", "跑步 减肥"]),
        ("去年/NT|的/DEG|报告|有用*", [""]),
        ("产量|比/P|去年/NT|增加*", [""]),
        ("去年/NT|建成*|的/DEC|桥|塌*", ["建成"]),
        ("警方|昨天/NT|对/P|逃跑*|的/DEC|司机|罚款*", ["逃跑 罚款"]),
        ("他/PN|昨天/NT|表示*|，|工厂|盈利*", ["表示"]),
        ("昨天/NT|签约*|，|工程|将/AD|启动*", ["签约"]),
        ("昨天/NT|下雨*|；|路|滑*", ["下雨"]),
        ("学校|1958年/NT|建立*|，|是/VC*|名校", ["建立"]),
        ("公司|成立*|于/P|1998年/NT|，|生产*|玻璃", ["成立"]),
        ("他/PN|计划*|明年/NT|退休*|，|高兴*", ["退休"]),
        ("他/PN|睡*|了/AS|三个小时|，|起床*", ["睡"]),
        ("本报|9月3日/NT|电| |大桥|通车*", [""]),
    ],
)
def test_scope(read, sentence, governed):
    chinese = read(sentence)
    verbs = [[event.of(chinese.text) for event in chinese.events if t.scope.contains(event)] for t in chinese.times]
    assert list(map(" ".join, verbs)) == governed


def test_users_date_overrides_the_dateline(read_all):
    segments = "本报9月3日电", "9月10日/NT|开学*"
    directions = [read_all(*segments, date=date)[1].times[0].direction for date in (None, "2024-09-20", "")]
    assert directions == ["future", "past", None]


@pytest.mark.parametrize(
    ("opening", "date"),
    [
        (["标题", "新华社北京9月3日电（记者 某某）"], "XXXX-09-03"),
        (["（中央社記者台北十二日電）"], "XXXX-XX-12"),
        (["本网2023年12月1日讯 昨天"], "2023-12-01"),
        (["发布时间：2022-07-08 10:15"], "2022-07-08"),
        (["二〇二一年三月五日"], "2021-03-05"),
        (["今天（6日），展览开幕。"], "XXXX-XX-06"),
        (["1949年10月1日，典礼举行。"], ""),
        (["9月3日电影上映。"], ""),
        (["出生日期：1990年5月6日"], ""),
        (["本报2月30日电"], ""),
        ([], ""),
    ],
)
def test_text_date(opening, date):
    assert text_date(opening) == date


@pytest.mark.parametrize(
    ("typed", "date"),
    [
        (" 2024/9/3 ", TUESDAY),
        ("20240903", TUESDAY),
        ("２０２４年９月３日", TUESDAY),
        ("2024.9", "2024-09"),
        ("2024", "2024"),
        ("xxxx-02-29", "XXXX-02-29"),
        ("九月三號", "XXXX-09-03"),
        ("", ""),
    ],
)
def test_typed_date(typed, date):
    assert normalise_date(typed) == date


@pytest.mark.parametrize("typed", ["2023-02-29", "2024-13", "9/3/2024", "tomorrow", "0000"])
def test_bad_typed_date(typed):
    with pytest.raises(TempDeskError, match=typed):
        normalise_date(typed)
