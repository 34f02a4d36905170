import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tempdesk.analysis import Embedding, Form
from tempdesk.english.parser import best_trees
from tempdesk.english.rewriting import rewrite
from tempdesk.english.syntax import Syntax


def phrases(english):
    return "; ".join(f"{phrase.of(english.text)}={phrase.form}" for phrase in english.phrases)


FORMS = [
    ("The ferry leaves at noon.", "leaves=simple_present"),
    ("They had not been sleeping well.", "had not been sleeping=past_perfect_progressive"),
    ("By June we will have finished.", "will have finished=future_perfect"),
    ("The road is being repaired.", "is being repaired=present_progressive"),
    ("She's sold the house.", "'s sold=present_perfect"),
    ("It’s made of glass.", "’s made=simple_present"),
    ("He'd gone home.", "'d gone=past_perfect"),
    ("Why didn't your sister call?", "didn't your sister call=simple_past"),
    ("The mayor is going to resign.", "is going to resign=simple_future"),
    ("We are going to the beach.", "are going=present_progressive"),
    ("She said she would come.", "said=simple_past; would come=past_future"),
    ("If I had money, I would buy it.", "had=simple_past; would buy=modal"),
    ("The tenant shall pay the rent.", "shall pay=modal"),
    ("You had better leave.", "had better leave=modal"),
    ("The town is better known for tea.", "is better known=simple_present"),
    ("You ought to rest.", "ought to rest=modal"),
    ("Please close the door.", "close=imperative"),
    ("Don't touch the glass.", "Don't touch=imperative"),
    ("He hopes to win.", "hopes=simple_present; to win=non_finite"),
    ("She made him apologise.", "made=simple_past; apologise=non_finite"),
    ("The firm will hire staff and open a lab.", "will hire=simple_future; open=simple_future"),
    ("The broken window was replaced.", "was replaced=simple_past"),
]


@pytest.mark.parametrize(("text", "expected"), FORMS)
def test_forms(read, text, expected):
    assert phrases(read(text)) == expected


@pytest.mark.parametrize("recase", [str.lower, str.upper, str.title])
def test_capitals_do_not_matter(read, recase):
    english = read(recase("the council has approved a plan that will cut taxes"))
    assert phrases(english).lower() == "has approved=present_perfect; will cut=simple_future"


def test_subject_voice_negation_and_shared_auxiliaries(read):
    english = read("The letters have not been signed or sent.")
    signed, sent = english.phrases
    assert (signed.lemma, signed.passive, signed.negated) == ("sign", True, True)
    assert (sent.lemma, sent.passive, sent.form) == ("send", True, Form.PRESENT_PERFECT)
    assert sent.shares_auxiliaries_of == signed.verb
    assert english.words[sent.subject].text == "letters"


@pytest.mark.parametrize(
    ("texts", "quoted"),
    [
        (['"I know," she said.'], ["know"]),
        (["He said, “It rains.", "We wait.", "Nobody comes.” Then he left."], ["rains", "wait", "comes"]),
        (['She said, "It rains.', "They left.", '"We wait," he said.'], ["rains", "wait"]),
        (['It is late," she said.'], ["is"]),
        (["'I know,' she said, and took the boys' bags."], ["know"]),
        (['He bought a 12" pan.'], []),
    ],
)
def test_quotations(reader, texts, quoted):
    assert [p.of(english.text) for english in reader.read(texts) for p in english.phrases if p.quoted] == quoted


def test_a_segment_reads_the_same_in_any_company(reader, read):
    texts = [text for text, _ in FORMS] + ["", "Yes.", "The cat sat on the mat and " * 12]
    assert reader.read(texts) == [read(text) for text in texts]


def test_clauses(read):
    english = read("It rained. When the bell rang, the man who owns the shop said that he had locked up and left.")
    syntax = Syntax(english)
    rained, rang, owns, said, locked, left = english.phrases
    assert [syntax.governor(p) for p in english.phrases] == [None, said, said, None, said, said]
    assert [syntax.embedding(p) for p in (said, rang, owns, left)] == list(Embedding)
    assert [syntax.text(syntax.subordinator(p)) for p in (rang, locked, left)] == ["when", "that", "that"]
    assert syntax.subordinator(said) is None
    assert syntax.conjuncts(left) == [locked]
    assert syntax.sentence(rained.verb) == range(3)
    assert syntax.clause_of(rang.subject) == rang


@pytest.mark.parametrize("seed", range(5))
def test_any_scores_give_trees(seed):
    random = np.random.default_rng(seed)
    real = np.arange(12) < random.integers(1, 13, size=8)[:, None]
    arcs = np.where(real[:, None, :], random.normal(size=(8, 12, 12)), -1e9).astype(np.float32)
    for heads, length in zip(best_trees(arcs, real), real.sum(1), strict=True):
        tops = np.arange(length)
        for _ in range(length):
            tops = heads[tops]
        assert len(set(tops)) == 1
        assert heads[:length].max() < length


WORDS = """I he they it 's 'd n't not will would can have had been is was going to do did get and or , . ? " “ - go gone
running said cut never still there who the dog 中文 😀"""


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(st.tuples(st.sampled_from(WORDS.split()), st.sampled_from([" ", " ", " ", ""])), max_size=12))
def test_word_salad_is_read_and_rewritten_within_its_bounds(read, pieces):
    english = read("".join(word + gap for word, gap in pieces))
    syntax = Syntax(english)
    assert all(word.of(english.text) == word.text for word in english.words)
    for phrase in english.phrases:
        assert phrase.verb in syntax.sentence(phrase.verb)
        assert phrase not in syntax.conjuncts(phrase)
        for new in filter(None, (rewrite(english, phrase, form) for form in Form)):
            assert new.contains(phrase)
            assert new.end <= len(english.text)
            assert new.replacement.strip()
