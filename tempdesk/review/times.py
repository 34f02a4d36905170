"""The tenses between which a reviser chooses, and the English phrases that carry one."""

from collections.abc import Iterator
from enum import StrEnum, auto

from tempdesk.analysis import Embedding, Form, VerbPhrase
from tempdesk.english.inflection import possible_tags
from tempdesk.english.syntax import Syntax


class Time(StrEnum):
    """Simple against progressive is left to the translator."""

    PAST = auto()  # the past perfect too
    PERFECT = auto()
    PRESENT = auto()
    FUTURE = auto()
    WOULD = auto()
    COMMAND = auto()


TIMES = {
    **{form: Time(form.tense) for form in Form if form.tense},
    Form.PRESENT_PERFECT: Time.PERFECT,
    Form.PRESENT_PERFECT_PROGRESSIVE: Time.PERFECT,
    Form.PAST_FUTURE: Time.WOULD,
    Form.IMPERATIVE: Time.COMMAND,
}
IN_THE_PAST = (Time.PAST, Time.WOULD)


def tensed_phrases(syntax: Syntax) -> Iterator[VerbPhrase]:
    """The phrases that show a tense of their own. Of the modals, only "can" has a plain past."""
    leader = infinitive = None
    for phrase in syntax.english.phrases:
        if phrase.form is Form.NON_FINITE:
            infinitive = phrase if phrase.auxiliaries and syntax.text(phrase.auxiliaries[0]) == "to" else infinitive
        elif phrase.shares_auxiliaries_of is None:
            if any(earlier and _may_continue(syntax, phrase, earlier) for earlier in (leader, infinitive)):
                continue
            if syntax.words[phrase.verb].dependency != "relcl":
                leader, infinitive = phrase, None
            if _hides_its_tense(syntax, phrase):
                continue
            if phrase.form in TIMES or (phrase.auxiliaries and syntax.text(phrase.auxiliaries[0]) in ("can", "ca")):
                yield phrase


def _hides_its_tense(syntax: Syntax, phrase: VerbPhrase) -> bool:
    """As in "they put" and "I read". A word that is no known verb was probably mistaken for one."""
    if phrase.auxiliaries or phrase.form is Form.SIMPLE_PAST or phrase.lemma in ("be", "have"):
        return False
    tags = possible_tags(syntax.text(phrase.verb))
    return not tags or tags >= {"VB", "VBD"}


def _may_continue(syntax: Syntax, phrase: VerbPhrase, leader: VerbPhrase) -> bool:
    """Whether a verb without a subject can be read under the leader's auxiliaries, whatever the parser made of it."""
    if phrase.auxiliaries or not leader.auxiliaries or (phrase.subject or 0) > leader.verb:
        return False
    if syntax.root(phrase.verb) != syntax.root(leader.verb):
        return False
    tags = possible_tags(syntax.text(phrase.verb))
    if leader.form not in TIMES or TIMES[leader.form] in (Time.FUTURE, Time.WOULD):
        return "VB" in tags and (leader.form is Form.NON_FINITE or syntax.embedding(leader) is not Embedding.RELATIVE)
    passive_too = leader.passive and not syntax.dependents(phrase.verb, "dobj")
    return "VBN" in tags and ("perfect" in leader.form or passive_too)
