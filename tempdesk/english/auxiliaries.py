"""English auxiliaries, and the form that a chain of them makes."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from tempdesk.analysis import Form, Word
from tempdesk.english.inflection import possible_tags
from tempdesk.english.tables import CUES, TABLES, read_rows
from tempdesk.english.tokens import plain


class Auxiliary(NamedTuple):
    lemma: str  # be, have, do, get, will, would, shall, modal or to
    tense: str  # past, present or none


class Shape(NamedTuple):
    """What a tensed form is made of."""

    time: str  # present, past, will or would
    perfect: bool = False
    progressive: bool = False


AUXILIARIES = {
    spelling: Auxiliary(lemma, tense)
    for spellings, lemma, tense in read_rows(TABLES / "auxiliaries.tsv")
    for spelling in spellings.split()
}
MODALS = frozenset(("will", "would", "shall", "modal"))
SHAPES = {
    Form(name.format(prefix)): Shape(time, "perfect" in name, "progressive" in name)
    for prefix, time in (("present", "present"), ("past", "past"), ("future", "will"))
    for name in ("simple_{}", "{}_progressive", "{}_perfect", "{}_perfect_progressive")
} | {Form.PAST_FUTURE: Shape("would")}
FORMS = {shape: form for form, shape in SHAPES.items()}


@lru_cache(maxsize=20_000)
def lower(text: str) -> str:
    return plain(text).lower()


def auxiliary(word: Word, following: Word, active: bool = False) -> Auxiliary | None:
    """The phrase's next verb tells "he's gone" from "he's going"; `active` rules out a passive."""
    text = lower(word.text)
    if text == "'s" and is_participle(following):
        perfect = active or word.dependency == "aux" or lower(following.text) in CUES["never_passive"]
        return AUXILIARIES["has" if perfect else "is"]
    if text == "'s" and following.pos == "VB":
        return AUXILIARIES["does"]
    if text == "'d" and is_participle(following):
        return AUXILIARIES["had"]
    return AUXILIARIES.get(text)


def is_participle(word: Word) -> bool:
    """After an auxiliary, a word that can be nothing else is a past participle whatever its tag."""
    tags = possible_tags(lower(word.text))
    return word.pos in ("VBN", "VBD") or ("VBN" in tags and "VB" not in tags)


class Chain(NamedTuple):
    """What the verbs of a phrase say together."""

    first: Auxiliary | None  # None for a verb on its own
    perfect: bool
    progressive: bool
    passive: bool


def read_chain(verbs: Sequence[Word], active: bool = False) -> Chain:
    first, perfect, progressive, passive = None, False, False, False
    for word, following in pairwise(verbs):
        if found := auxiliary(word, following, active):
            first = first or found
            perfect |= found.lemma == "have"
            progressive |= found.lemma == "be" and following.pos == "VBG"
            passive |= found.lemma in ("be", "get") and following.pos != "VBG"
    return Chain(first, perfect, progressive, passive)
