import pytest

from tempdesk.english.inflection import paradigm


@pytest.mark.parametrize(
    ("word", "tag", "forms"),
    [
        ("stopped", "VBD", "stop stops stopped stopped stopping"),
        ("occur", "VB", "occur occurs occurred occurred occurring"),
        ("offer", "VB", "offer offers offered offered offering"),
        ("tries", "VBZ", "try tries tried tried trying"),
        ("dying", "VBG", "die dies died died dying"),
        ("panic", "VB", "panic panics panicked panicked panicking"),
        ("agreed", "VBD", "agree agrees agreed agreed agreeing"),
        ("found", "VBD", "find finds found found finding"),
        ("found", "VB", "found founds founded founded founding"),
        ("lay", "VBD", "lie lies lay lain lying"),
        ("lay", "VBP", "lay lays laid laid laying"),
        ("lied", "VBD", "lie lies lied lied lying"),
        ("undergoes", "VBZ", "undergo undergoes underwent undergone undergoing"),
        ("co-wrote", "VBD", "co-write co-writes co-wrote co-written co-writing"),
        ("vlogging", "VBG", "vlog vlogs vlogged vlogged vlogging"),
        ("tokenized", "VBD", "tokenize tokenizes tokenized tokenized tokenizing"),
    ],
)
def test_paradigms(word, tag, forms):
    assert " ".join(paradigm(word, tag)[:-1]) == forms


@pytest.mark.parametrize(
    ("word", "tag", "american", "british"),
    [
        ("travel", "VBD", "traveled", "travelled"),
        ("control", "VBD", "controlled", "controlled"),
        ("learns", "VBD", "learned", "learnt"),
        ("get", "VBN", "gotten", "got"),
        ("fulfilled", "VB", "fulfill", "fulfil"),
        ("cancelled", "VBG", "cancelling", "cancelling"),
    ],
)
def test_spelling_follows_the_word_and_then_the_text(word, tag, american, british):
    assert [paradigm(word, british=flag).form(tag) for flag in (False, True)] == [american, british]
