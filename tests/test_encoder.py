from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tempdesk.analysis import POS_TAGS, RelationType
from tempdesk.document import Span
from tempdesk.encoder import WINDOW, windows

CHARACTERS = st.sampled_from("他昨天走了，。 a1\n\0𠮷İ㍿\ufdd0")


@given(st.lists(st.builds(str.__mul__, st.text(CHARACTERS, max_size=9), st.integers(1, 70)), max_size=6))
def test_windows_cover_the_text_and_fit_the_encoder(texts):
    found = list(windows(texts))
    assert "".join(window.of("".join(texts)) for window in found) == "".join(texts)
    assert all(0 < window.end - window.start <= WINDOW for window in found)
    assert all(earlier.end == later.start for earlier, later in pairwise(found))


def test_a_long_segment_is_cut_after_a_sentence():
    text = "他走了，天黑了。" * 30 + "雨" * 5
    assert [window.of("短句。" + text)[-1] for window in windows(["短句。", text])] == ["。", "。", "雨"]


@given(st.lists(st.text(CHARACTERS, max_size=30), max_size=3))
def test_each_character_gets_a_row_and_a_head_in_its_own_segment(analyser, texts):
    for text, encoding in zip(texts, analyser.encoder.encode(texts), strict=True):
        assert {len(column) for column in encoding} == {len(text)}
        assert all(0 <= head < len(text) for head in encoding.head)


def test_the_three_kinds_of_verb_are_told_apart(analyser):
    text = "她是医生，家里有猫，每天跑步。"
    (encoding,) = analyser.encoder.encode([text])
    assert [POS_TAGS[encoding.pos[text.index(verb)].argmax()] for verb in "是有跑"] == ["VC", "VE", "VV"]


def test_a_relation_has_a_probability_for_each_type(analyser):
    encodings = analyser.encoder.encode(["他先洗了手。", "然后吃了饭。"])
    (probabilities,) = analyser.encoder.relate(encodings, [(Span(2, 3), Span(8, 9))])
    assert probabilities.sum() == pytest.approx(1, abs=1e-4)
    assert list(RelationType)[np.argmax(probabilities)] is RelationType.BEFORE
