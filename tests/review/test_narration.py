import json

from tempdesk.analysis import Form, Tense
from tempdesk.corrections import Corrections, VerbCorrection
from tempdesk.passages import Reading
from tempdesk.paths import RESOURCES

OPENING = (
    "那天夜里很冷，街上空无一人。| That night was cold, and the street was empty.",
    "老周推开了店门，走了进去。| Old Zhou pushed the shop door open and walked in.",
    "屋里很暗，柜台上只有一盏小灯。| The room was dark, and there was only a small lamp on the counter.",
    "掌柜抬起头，看了他一眼。| The shopkeeper raised his head and glanced at him.",
)
CLOSE = "他点了点头，坐了下来。| He nodded and sat down."
LAKE = "湖水很清。| The lake is clear."


def test_a_story_keeps_even_its_states_in_the_past(fixes):
    assert fixes(*OPENING, "他的脸色很苍白。| His face is pale.", CLOSE) == [("is", "was")]


def test_a_story_shifts_the_perfect_and_the_future(fixes):
    slipped = "他已经等了很久，很快就会失去耐心。| He has waited a long time, and he will soon lose patience."
    expected = [("has waited", "had waited"), ("will soon lose", "would soon lose")]
    assert fixes(*OPENING, slipped, CLOSE) == expected


def test_speech_keeps_its_own_tense_across_segments(fixes):
    speech = (
        "“店要关了。| “The shop is closing.",
        "外面的路很滑。| The road outside is slippery.",
        "雪还在下。”| It is still snowing.”",
    )
    assert fixes(*OPENING, *speech, CLOSE) == []


def test_speech_without_quotation_marks_keeps_its_tense(fixes):
    assert fixes(*OPENING, "掌柜说：酒是热的。| The shopkeeper said, The wine is hot.", CLOSE) == []


def test_a_story_told_throughout_in_the_present_passes(fixes):
    assert not fixes(
        "老周推开了店门，走了进去。| Old Zhou pushes the shop door open and walks in.",
        "掌柜抬起头，看了他一眼。| The shopkeeper raises his head and glances at him.",
        "他点了点头，坐了下来。| He nods and sits down.",
    )


def test_independent_segments_share_no_narration(fixes):
    assert fixes(*OPENING, LAKE) == [("is", "was")]
    assert fixes(*OPENING, LAKE, reading=Reading(independent=True)) == []


def test_the_users_narration_is_obeyed(fixes):
    assert fixes(LAKE) == []
    assert fixes(LAKE, reading=Reading(narration={"0": Tense.PAST})) == [("is", "was")]
    assert fixes(*OPENING, LAKE, reading=Reading(narration={"4": Tense.PRESENT})) == []
    assert fixes(CLOSE, reading=Reading(narration={"0": Tense.PRESENT})) == [("nodded", "nods"), ("sat", "sits")]


def test_a_corrected_form_is_obeyed(fixes):
    def choosing(form):
        return {"0": Corrections(verbs=(VerbCorrection(4, 6, form=form),))}

    line = "他们昨天卖掉了房子。| They sell the house yesterday."
    assert fixes(line, corrections=choosing(Form.SIMPLE_PRESENT)) == []
    assert fixes(line, corrections=choosing(Form.PAST_PERFECT)) == [("sell", "had sold")]


def test_the_samples_slips_are_found_and_nothing_else(fixes):
    rows = list(map(json.loads, (RESOURCES / "sample" / "sample.jsonl").read_text(encoding="utf-8").splitlines()))
    texts = (
        [f"{row['zh']}|{row['en']}" for row in rows if row["doc"] == doc]
        for doc in dict.fromkeys(r["doc"] for r in rows)
    )
    assert [fix for text in texts for _, fix in fixes(*text)] == [
        *("was completed", "have crossed", "announced", "will start"),
        *("swept", "sat", "lit", "was smoking", "came", "spoke"),
        *("was founded", "fell", "tried"),
    ]
