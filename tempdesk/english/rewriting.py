"""Puts an English verb phrase in another form."""

from tempdesk.analysis import English, Form, Rewrite, VerbPhrase
from tempdesk.english.auxiliaries import AUXILIARIES
from tempdesk.english.conjugation import conjugate
from tempdesk.english.layout import Layout, lay_out
from tempdesk.english.syntax import Syntax
from tempdesk.english.tables import CUES


def is_british(english: English) -> bool:
    return any(word.text.lower() in CUES["british"] for word in english.words)


def rewrite(english: English, phrase: VerbPhrase, form: Form, british: bool = False) -> Rewrite | None:
    """None where nothing would change, or where a question would have to lose its tense.

    The rewrite covers the phrase, and more only where it must: a contraction's host, a negation or subject that has to
    move, or later verbs that share the auxiliaries. Spelling is British if `british` says so or the segment shows it.
    """
    syntax = Syntax(english)
    layout = lay_out(syntax, phrase)
    if form is phrase.form or (layout.subject and form in (Form.IMPERATIVE, Form.NON_FINITE)):
        return None
    british = british or is_british(english)
    verbs = conjugate(syntax, phrase, form, british, layout.needs_auxiliary)
    text, end = _filled(layout, verbs), layout.end
    for follower in _followers(syntax, phrase):
        place = lay_out(syntax, follower)
        if place.start >= end:
            own = _unshared(conjugate(syntax, follower, form, british, layout.needs_auxiliary), verbs)
            text += english.text[end : place.start] + _filled(place, own)
            end = place.end
    return _narrowed(english.text, phrase, Rewrite(layout.start, end, text, form))


def _filled(layout: Layout, verbs: list[str]) -> str:
    helps = len(verbs) > 1 and verbs[0] in AUXILIARIES and verbs[1] != "to" and not verbs[0].startswith("g")
    is_finite_be = verbs[0] in ("am", "is", "are", "was", "were")
    return layout.fill(verbs, helps or is_finite_be or layout.needs_auxiliary)


def _followers(syntax: Syntax, phrase: VerbPhrase) -> list[VerbPhrase]:
    """The later conjuncts that take auxiliaries from this phrase, or through it."""
    found = [phrase]
    for leader in found:
        conjuncts = map(syntax.phrase_of, syntax.arguments(leader, "conj"))
        found += [other for other in conjuncts if other and other.shares_auxiliaries_of is not None]
    return sorted(found[1:], key=lambda follower: follower.verb)


def _unshared(verbs: list[str], leader: list[str]) -> list[str]:
    shared = 0
    while shared < min(len(verbs), len(leader)) - 1 and verbs[shared] == leader[shared]:
        shared += 1
    return verbs[shared:]


def _narrowed(text: str, phrase: VerbPhrase, wide: Rewrite) -> Rewrite | None:
    """Leaves out the unchanged words around the phrase."""
    start, end, new = wide.start, wide.end, wide.replacement
    if new == text[start:end]:
        return None
    head = text[start : phrase.start]
    if new.startswith(head) and not new[len(head) :].startswith((" ", ",")):
        start, new = phrase.start, new[len(head) :]
    for cut in range(phrase.end, end):
        at_boundary = cut == phrase.end or (
            text[cut - 1].isalpha() and not text[cut].isalpha() and text[cut] not in "'’"
        )
        if at_boundary and new.endswith(text[cut:end]) and len(new) > end - cut:
            end, new = cut, new[: cut - end]
            break
    return Rewrite(start, end, new, wide.form)
