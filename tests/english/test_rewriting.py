import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tempdesk.analysis import Form
from tempdesk.english.auxiliaries import SHAPES
from tempdesk.english.rewriting import rewrite

# A sentence, the form for its first phrase, and the result with the rewrite's span in brackets.
CASES = """
The dogs will bark. | simple_present | The dogs [bark].
Tom and Ann will be late. | simple_past | Tom and Ann [were] late.
Most of the water will evaporate. | present_perfect | Most of the water [has evaporated].
Some of the guests will leave. | present_perfect | Some of the guests [have left].
There will be two exits. | simple_present | There [are] two exits.
I was tired. | simple_present | I [am] tired.
The team are ready. | simple_past | The team [were] ready.
The bridge has been widely praised. | simple_future | The bridge [will be widely praised].
The rules were also published. | simple_future | The rules [will also be published].
He got fired. | simple_present | He [gets fired].
They have never seen snow. | simple_past | They [never saw] snow.
He never lies to me. | present_perfect | He [has never lied] to me.
She will not come. | simple_past | She [did not come].
They don't know the way. | simple_future | They [won't know] the way.
They won’t have a car. | simple_present | They [don’t have] a car.
The shop isn't open. | simple_past | The shop [was]n't open.
The shop isn't open. | simple_future | The shop [won't be] open.
The plan is not ready. | simple_future | The plan [will not be] ready.
The plan will still be useful. | simple_past | The plan [was still] useful.
I wasn't ready. | simple_present | I [am not] ready.
I do like it. | simple_past | I [did like] it.
Didn't she call you? | present_perfect | [Hasn't she called] you?
Why has the rent not risen? | simple_past | Why [did the rent not rise]?
Is the shop open? | simple_future | [Will the shop be] open?
Will they be angry? | simple_past | [Were they] angry?
Who will win the race? | simple_past | Who [won] the race?
He's a pilot. | simple_past | [He was] a pilot.
I’ll send the parcel. | present_perfect | I[’ve sent] the parcel.
We've already paid. | simple_past | [We already paid].
Yes, I will. | simple_past | Yes, I [did].
He has, however, improved. | simple_past | [He, however, improved].
He has, however, improved. | simple_future | He [will, however, improve].
She has come and gone. | simple_past | She [came and went].
The firm will hire staff and open a lab. | past_future | The firm [would hire] staff and open a lab.
The men were arrested and charged. | present_perfect | The men [have been arrested] and charged.
He did not eat or sleep. | present_perfect | He [has not eaten or slept].
She can sing and dance. | simple_past | She [could sing] and dance.
We cannot find the key. | simple_past | We [could not find] the key.
We couldn't find the key. | simple_present | We [can't find] the key.
You must leave now. | simple_future | You [will have to leave] now.
He may know the answer. | simple_past | He [may have known] the answer.
The mayor is going to resign. | past_future | The mayor [was going to resign].
She will be working late. | past_future | She [would be working] late.
Council Approves New Budget | present_perfect | Council [Has Approved] New Budget
PRICES ROSE AGAIN | simple_future | PRICES [WILL RISE] AGAIN
Close the door. | simple_past | [Closed] the door.
She double-checks the figures. | simple_future | She [will double-check] the figures.
He has always “wanted more”. | past_perfect | He [had always “wanted] more”.
They travel to the city centre. | simple_past | They [travelled] to the city centre.
They travel to the city center. | simple_past | They [traveled] to the city center.
"""


@pytest.mark.parametrize("case", CASES.strip().splitlines())
def test_rewrites(read, case):
    text, form, expected = case.split(" | ")
    english = read(text)
    new = rewrite(english, english.phrases[0], Form(form))
    assert f"{text[: new.start]}[{new.replacement}]{text[new.end :]}" == expected


def test_a_speaker_goes_before_a_longer_phrase(read):
    english = read('"It is late," said the guard.')
    assert rewrite(english, english.phrases[1], Form.SIMPLE_PRESENT).replacement == "says"
    assert rewrite(english, english.phrases[1], Form.SIMPLE_FUTURE).replacement == "the guard will say"


@pytest.mark.parametrize(
    ("text", "form"),
    [
        ("She left.", Form.SIMPLE_PAST),
        ("We can not stay.", Form.SIMPLE_PRESENT),
        ("Did she leave?", Form.IMPERATIVE),
        ("I gotta go.", Form.SIMPLE_FUTURE),
    ],
)
def test_no_rewrite(read, text, form):
    english = read(text)
    assert rewrite(english, english.phrases[0], form) is None


SUBJECTS = ["I", "she", "they", "the workers", "Maria"]
PREDICATES = ["take the money", "write a report", "stop the train", "carry the boxes", "be taken to the city"]
FRAMES = ["{} will {}.", "{} will not {}.", "{} won't {}.", "Why will {} {}?", "Will {} not {}?"]


@settings(derandomize=True, deadline=None, max_examples=400)
@given(*map(st.sampled_from, (FRAMES, SUBJECTS, PREDICATES, [form for form in SHAPES if "future" not in form])))
def test_a_rewrite_reads_as_its_form_and_can_be_undone(read, frame, subject, predicate, form):
    def put(text, target):
        english = read(text)
        (phrase,) = english.phrases
        new = rewrite(english, phrase, target)
        return phrase.form, text[: new.start] + new.replacement + text[new.end :]

    original = re.sub("^.", lambda first: first[0].upper(), frame.format(subject, predicate))
    _, changed = put(original, form)
    found, restored = put(changed, Form.SIMPLE_FUTURE)
    assert found is form
    assert restored == (original.replace("won't", "will not") if "am not" in changed else original)
