"""The verbs that put a phrase in a form: "will", "have", "been", "sent"."""

from typing import NamedTuple

from tempdesk.analysis import Form, VerbPhrase
from tempdesk.english.agreement import finite, person_of
from tempdesk.english.auxiliaries import SHAPES, Shape, read_chain
from tempdesk.english.inflection import BE, Paradigm, paradigm, regular
from tempdesk.english.syntax import Syntax
from tempdesk.english.tables import CUES, TABLES, read_rows

_MODALS = {modal: rest for modal, *rest in read_rows(TABLES / "modals.tsv")}
_TENSELESS = {Form.MODAL: Shape("can"), Form.IMPERATIVE: Shape("imperative"), Form.NON_FINITE: Shape("to")}


class Step(NamedTuple):
    """A verb of the phrase, and what it asks of the next."""

    verb: Paradigm
    next_tag: str = "VB"
    tail: tuple[str, ...] = ()  # "able", "to"


class Conjugation:
    """A phrase's way into a form, which the conjuncts that share its auxiliaries follow."""

    def __init__(self, syntax: Syntax, phrase: VerbPhrase, form: Form, british: bool, needs_auxiliary: bool) -> None:
        """`needs_auxiliary` says that a negation or an inverted subject has to follow the first verb."""
        self._syntax, self._british, self._person = syntax, british, person_of(syntax, phrase)
        members = [*phrase.auxiliaries, phrase.verb]
        texts = [syntax.text(member) for member in members]
        shape, old = SHAPES.get(form) or _TENSELESS[form], SHAPES.get(phrase.form)
        if old and old.time == "will" and form is Form.PAST_FUTURE:
            shape = old._replace(time="would")
        elif old and old.time in ("past", "would") and form is Form.MODAL:
            shape = Shape("could")
        stand_in: list[Step] = []
        if phrase.form is Form.MODAL and (modal := _MODALS.get(texts[0])):
            shape, stand_in = _keep_modal(modal, shape, read_chain([syntax.words[i] for i in members]).perfect)
        self._time = shape.time
        self._steps = [Step(paradigm("have"), "VBN")] * shape.perfect + [Step(BE, "VBG")] * shape.progressive + stand_in
        if len(texts) > 3 and texts[1] in ("going", "gon") and shape.time in ("will", "would"):
            self._time = "present" if shape.time == "will" else "past"
            self._steps.insert(0, Step(BE, tail=("going", "to") if texts[1] == "going" else ("gonna",)))
        emphatic = len(texts) == 2 and texts[0] in ("do", "does", "did") and form is not Form.IMPERATIVE
        self._needs_auxiliary = needs_auxiliary or (emphatic and not stand_in)

    def verbs(self, phrase: VerbPhrase) -> list[str]:
        """In lower case."""
        steps = self._steps + self._own_steps(phrase)
        if self._time in ("present", "past", "imperative"):
            is_operator = bool(steps) and (steps[0].verb is BE or steps[0].next_tag == "VBN")
            is_operator = is_operator and steps[0].verb.base != "get" and self._time != "imperative"
            if not steps or (self._needs_auxiliary and not is_operator):
                steps.insert(0, Step(paradigm("do")))
            words, tag = [], "VB" if self._time == "imperative" else ""
        else:
            words, tag = [self._time], "VB"
        for step in steps:
            words += [step.verb.form(tag) if tag else finite(step.verb, self._time == "past", self._person), *step.tail]
            tag = step.next_tag
        return words

    def _own_steps(self, phrase: VerbPhrase) -> list[Step]:
        """The voice and the main verb, of which "I will" and "he didn't" have neither."""
        syntax, word = self._syntax, self._syntax.words[phrase.verb]
        alone = not phrase.auxiliaries and phrase.shares_auxiliaries_of is None
        if word.pos == "MD" or (alone and phrase.lemma == "do" and self._needs_auxiliary):
            return []
        prepositions = syntax.dependents(phrase.verb, "prep", "dative")
        if any(f"{phrase.lemma}:{syntax.text(i)}" in CUES["regular_before"] for i in prepositions):
            verb = regular(phrase.lemma)
        elif phrase.lemma in ("be", "have"):
            verb = paradigm(phrase.lemma)
        else:
            verb = paradigm(syntax.text(phrase.verb), word.pos, self._british)
        if phrase.passive and any(paradigm(syntax.text(i)).base == "get" for i in phrase.auxiliaries):
            return [Step(paradigm("get", "VB", self._british), "VBN"), Step(verb)]
        reduced = alone and word.pos == "VBN" and phrase.form is Form.NON_FINITE and verb is not BE
        return [Step(BE, "VBN"), Step(verb)] if phrase.passive or reduced else [Step(verb)]


def _keep_modal(modal: list[str], shape: Shape, perfect: bool) -> tuple[Shape, list[Step]]:
    """The shape, and the verb that stands in for the modal, by which its meaning survives."""
    present, past, stand_in = modal
    if shape.time not in ("present", "past") and (stand_in == "-" or perfect or shape.time not in ("will", "would")):
        return shape, []
    if stand_in == "-" or (perfect and shape.time in ("present", "past")):  # "may have gone"
        return Shape(present, shape.perfect or shape.time == "past", shape.progressive), []
    if (word := {"present": present, "past": past}.get(shape.time, "-")) != "-" and not shape.perfect:
        return shape._replace(time=word), []
    verb, *tail = stand_in.split()
    return shape._replace(progressive=False), [Step(paradigm(verb), tail=tuple(tail))]
