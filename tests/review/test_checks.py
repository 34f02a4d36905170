"""Clear-cut sentences, none of which the combiner was fitted on."""

import pytest

from tempdesk.review import Selection


@pytest.mark.parametrize(
    ("check", "line", "phrase", "fix"),
    [
        ("past-time", "他们昨天卖掉了房子。| They sell the house yesterday.", "sell", "sold"),
        ("past-time", "她上周没有上班。| She does not go to work last week.", "does not go", "did not go"),
        (
            "past-time",
            "那座塔去年被拆除了。| The tower will be demolished last year.",
            "will be demolished",
            "was demolished",
        ),
        ("past-time", "你昨天锁门了吗？| Do you lock the door yesterday?", "Do you lock", "Did you lock"),
        ("past-time", "昨晚他一直在写信。| He is writing letters last night.", "is writing", "was writing"),
        ("dated-perfect", "她两年前辞职了。| She has resigned two years ago.", "has resigned", "resigned"),
        ("since", "自2010年以来，他一直在这里工作。| He works here since 2010.", "works", "has worked"),
        ("scheduled", "法院下周将宣判。| The court announced its verdict next week.", "announced", "will announce"),
        ("scheduled", "明天我们会洗车，然后给车打蜡。| Tomorrow we will wash the car and waxed it.", "waxed", "wax"),
        ("still-true", "这家店目前有六名员工。| The shop currently had six employees.", "had", "has"),
        ("finished", "他打开了窗户，又关上了门。| He opened the window and closes the door.", "closes", "closed"),
        (
            "sequence",
            "老师进来时，我们正在唱歌。| We are singing when the teacher came in.",
            "are singing",
            "were singing",
        ),
    ],
)
def test_a_check_finds_its_slip_and_fixes_it(analyse, check, line, phrase, fix):
    (analysis,) = analyse(line)
    (finding,) = Selection().findings(analysis)
    assert (finding.of(analysis.english.text), finding.rewrites[0].replacement) == (phrase, fix)
    assert check in {suspect.check for suspect in analysis.suspects}
    assert analysis.risk >= finding.confidence - 1e-9


@pytest.mark.parametrize(
    "line",
    [
        "如果你明天有空，我们就去爬山。| If you are free tomorrow, we will go hiking.",
        "吃完了饭就去散步吧。| Go for a walk after you finish dinner.",
        "渡轮明天九点起航。| The ferry leaves at nine tomorrow.",
        "消防员昨日救出三人 | Firefighters Rescue Three",
        "她昨天说她住在天津。| She said yesterday that she lives in Tianjin.",
        "他说他目前很忙。| He said he was busy at the moment.",
        "乙方应于下月付清余款。| Party B shall pay the balance next month.",
        "要是我现在在家就好了。| I wish I were at home now.",
        "政府已经公布了名单。| The government has published the list.",
        "政府已经公布了名单。| The government published the list.",
        "双方昨天讨论了如何降低成本。| The two sides discussed cost cutting yesterday.",
        "他昨天叹道：“我老了。”| “I am old,” he sighed yesterday.",
        "报告分析了事故的原因。| The report analyses the causes of the accident.",
        "他们昨天决定卖掉房子并搬去南方。| Yesterday they decided to sell the house and move south.",
        "他们昨天把价格降低了。| They cut the price yesterday.",
        "我上周买的自行车很轻。| The bike that I bought last week is light.",
    ],
)
def test_an_acceptable_tense_passes(fixes, line):
    assert fixes(line) == []


def test_a_reason_names_its_evidence_in_the_users_own_characters(analyse):
    (analysis,) = analyse("他們上個月離開了台北。| They leave Taipei last month.")
    (finding,) = Selection().findings(analysis)
    assert finding.reason == "上個月 (last month) puts 離開 in the past"


def test_fixes_are_ranked_and_a_finished_time_gets_no_present_perfect(analyse):
    (analysis,) = analyse("他们昨天卖掉了房子。| They sell the house yesterday.")
    assert [each.replacement for each in analysis.suspects[0].rewrites] == ["sold", "had sold"]


def test_a_bare_date_does_not_make_will_a_slip(fixes):
    assert not fixes("书展6月3日在南京开幕。| The book fair will open in Nanjing on June 3.")


def test_another_check_speaks_when_the_first_is_off(analyse):
    (analysis,) = analyse("他们昨天卖掉了房子。| They sell the house yesterday.")
    assert [each.check for each in Selection(disabled=frozenset({"past-time"})).findings(analysis)] == ["finished"]


def test_spelling_follows_the_rest_of_the_text(fixes):
    lines = (
        "我的邻居喜欢灰色。| My neighbour likes the colour grey.",
        "他昨天取消了订单。| He cancels the order yesterday.",
    )
    assert fixes(*lines) == [("cancels", "cancelled")]


@pytest.mark.parametrize("line", ["他昨天走了。|", "| He leaves yesterday.", "……| ..."])
def test_a_segment_with_one_side_missing_is_reviewed(analyse, line):
    analysis, _ = analyse(line, "好。| Good.")
    assert 0 <= analysis.risk <= 1
    assert analysis.english.phrases or (analysis.risk, analysis.suspects) == (0, ())
