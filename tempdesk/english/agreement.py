"""The person and number that a finite verb has to agree with."""

from enum import Enum, auto

from tempdesk.analysis import VerbPhrase
from tempdesk.english.inflection import BE, Paradigm
from tempdesk.english.syntax import Syntax
from tempdesk.english.tables import CUES


class Person(Enum):
    FIRST = auto()  # I
    THIRD = auto()  # he, she, it
    PLURAL = auto()  # and you


def finite(verb: Paradigm, past: bool, person: Person) -> str:
    if verb is BE and past:
        return "were" if person is Person.PLURAL else "was"
    if verb is BE:
        return {Person.FIRST: "am", Person.THIRD: "is", Person.PLURAL: "are"}[person]
    return verb.past if past else verb.third if person is Person.THIRD else verb.base


def person_of(syntax: Syntax, phrase: VerbPhrase) -> Person:
    """What the phrase or a conjunct shows already, which settles "the team are"; failing that, the subject's."""
    subject = None if phrase.subject is None else _of_noun(syntax, _logical_subject(syntax, phrase, phrase.subject))
    for shown in (phrase, *(other for other in syntax.conjuncts(phrase) if other.subject == phrase.subject)):
        first = (*shown.auxiliaries, shown.verb)[0]
        text, tag = syntax.text(first), syntax.words[first].pos
        if text in ("am", "'m") or subject is Person.FIRST:
            return Person.FIRST
        if tag == "VBZ" or text == "was":
            return Person.THIRD
        if text in ("are", "'re", "were") or (tag == "VBP" and shown.form.tense):
            return Person.PLURAL
    return subject or Person.THIRD


def _logical_subject(syntax: Syntax, phrase: VerbPhrase, subject: int) -> int:
    """The noun that "there" or "who" stands for."""
    if syntax.text(subject) == "there":
        return next(iter(syntax.arguments(phrase, "attr", "dobj")), subject)
    clause = syntax.words[syntax.top(phrase)]
    return clause.head if syntax.text(subject) in CUES["relative"] and clause.dependency == "relcl" else subject


def _of_noun(syntax: Syntax, noun: int) -> Person:
    text, tag = syntax.text(noun), syntax.words[noun].pos
    if tag.startswith("VB"):
        return Person.THIRD
    conjuncts = [noun]
    for conjunct in conjuncts:
        conjuncts += syntax.dependents(conjunct, "conj")
    if len(conjuncts) > 1:
        if any(syntax.text(word) == "and" for conjunct in conjuncts for word in syntax.dependents(conjunct, "cc")):
            return Person.PLURAL
        return _of_noun(syntax, conjuncts[-1])
    if text == "i":
        return Person.FIRST
    counts = text == "number" and any(syntax.text(word) == "a" for word in syntax.dependents(noun, "det"))
    if text in CUES["partitive"] or counts:
        wholes = [i for of in syntax.dependents(noun, "prep") for i in syntax.dependents(of, "pobj")]
        return _of_noun(syntax, wholes[0]) if wholes else Person.THIRD if tag == "NN" else Person.PLURAL
    if text in CUES["singular"] and tag != "NNS":
        return Person.THIRD
    numerous = tag == "CD" and text != "1" and not (len(text) == 4 and text.isdigit())
    return Person.PLURAL if tag in ("NNS", "NNPS") or numerous or text in CUES["plural"] else Person.THIRD
