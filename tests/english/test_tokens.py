import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tempdesk.english.tokens import LONGEST_SENTENCE, sentences


def cut(text):
    return " | ".join(" ".join(token[0] for token in tokens) for tokens in sentences(text))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We can't, won’t and cannot", "We ca n't , wo n’t and can not"),
        ("O'Neil's dog DIDN'T bark", "O'Neil 's dog DID N'T bark"),
        ("the firm 's well-known 3.5% rise", "the firm 's well - known 3.5 % rise"),
        ("They re-elected her", "They re-elected her"),
        ("Dr. Wu met J. Li at 9 a.m. today. It rained.", "Dr. Wu met J. Li at 9 a.m. today . | It rained ."),
        ("She left the U.S. He stayed.", "She left the U.S. | He stayed ."),
        ('"Why?" he asked. "Go!" She went.', '" Why ? " he asked . | " Go ! " | She went .'),
        ("it rained. we left", "it rained . | we left"),
        ("1. Open the lid", "1 . Open the lid"),
        (" \n", ""),
    ],
)
def test_tokens_and_sentences(text, expected):
    assert cut(text) == expected


@settings(derandomize=True, deadline=None)
@given(st.text(alphabet=" \n.,!?'’\"-nNtsdo1中😀") | st.text())
def test_every_character_but_space_is_in_one_token(text):
    assert cut(text).replace(" | ", "").replace(" ", "").replace("|", "") == "".join(text.replace("|", "").split())


def test_an_endless_sentence_is_cut_at_its_pauses():
    pieces = list(sentences("one more word, " * 200))
    assert max(map(len, pieces)) <= LONGEST_SENTENCE
    assert {tokens[-1][0] for tokens in pieces} == {","}
