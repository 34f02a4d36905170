"""Puts an English verb phrase in another form."""

from tempdesk.analysis import English, Form, Rewrite, VerbPhrase
from tempdesk.document import Span
from tempdesk.english.auxiliaries import AUXILIARIES
from tempdesk.english.conjugation import Conjugation
from tempdesk.english.layout import Layout, lay_out
from tempdesk.english.syntax import Syntax
from tempdesk.english.tables import CUES


def is_british(english: English) -> bool:
    return any(word.text.lower() in CUES["british"] for word in english.words)


def rewrite(english: English, phrase: VerbPhrase, form: Form, british: bool = False) -> Rewrite | None:
    """Spelling is British if `british` says so of the text, or the segment shows it."""
    return rewrite_in(Syntax(english), phrase, form, british or is_british(english))


def rewrite_in(syntax: Syntax, phrase: VerbPhrase, form: Form, british: bool) -> Rewrite | None:
    """None where nothing would change, or where a question would have to lose its tense.

    The rewrite covers the phrase, and more only where it must: a contraction's host, a negation or subject that has to
    move, or later verbs that share the auxiliaries. Its cost does not grow with the segment.
    """
    layout, source = lay_out(syntax, phrase), syntax.english.text
    if form is phrase.form or (layout.subject and form in (Form.IMPERATIVE, Form.NON_FINITE)):
        return None
    if syntax.text(phrase.verb) in CUES["uninflected"] or source[phrase.end : phrase.end + 2].lower() == "ta":
        return None  # wanna, gotta
    conjugation = Conjugation(syntax, phrase, form, british, layout.needs_auxiliary)
    verbs = conjugation.verbs(phrase)
    if verbs == [syntax.text(member) for member in (*phrase.auxiliaries, phrase.verb)]:
        return None
    text, end = _filled(layout, verbs), layout.end
    if len(verbs) > 1 and (speaker := _speaker_after(syntax, phrase)):
        name = speaker.of(source)
        text, end = name + (", " if ", " in name else " ") + text, speaker.end
    for follower in _followers(syntax, phrase):
        place = lay_out(syntax, follower)
        if place.start >= end:
            text += source[end : place.start] + _filled(place, _unshared(conjugation.verbs(follower), verbs))
            end = place.end
    return _narrowed(source, phrase, Rewrite(layout.start, end, text, form))


def _filled(layout: Layout, verbs: list[str]) -> str:
    first = AUXILIARIES.get(verbs[0])
    helps = first is not None and len(verbs) > 1 and verbs[1] != "to" and first.lemma != "get"
    is_finite_be = first is not None and first.lemma == "be" and first.tense != "none"
    return layout.fill(verbs, helps or is_finite_be or layout.needs_auxiliary)


def _speaker_after(syntax: Syntax, phrase: VerbPhrase) -> Span | None:
    """The subject in "…, said the guard", which has to go before a longer phrase."""
    if phrase.auxiliaries or phrase.lemma == "be" or phrase.subject is None or phrase.subject < phrase.verb:
        return None
    subject = [word for word in syntax.subtree(phrase.subject) if syntax.words[word].text[0].isalnum()]
    if subject[:1] != [phrase.verb + 1] or not syntax.arguments(phrase, "ccomp"):
        return None
    return Span(syntax.words[subject[0]].start, syntax.words[subject[-1]].end)


def _followers(syntax: Syntax, phrase: VerbPhrase) -> list[VerbPhrase]:
    """The later conjuncts that take auxiliaries from this phrase, or through it."""
    found = [phrase]
    for leader in found:
        conjuncts = map(syntax.phrase_of, syntax.arguments(leader, "conj"))
        later = (other for other in conjuncts if other and other.verb > leader.verb)
        found += [other for other in later if other.shares_auxiliaries_of is not None]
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
        ends_word = text[cut - 1].isalpha() and not text[cut].isalpha() and text[cut] not in "'’"
        if (cut == phrase.end or ends_word) and new.endswith(text[cut:end]) and len(new) > end - cut:
            return Rewrite(start, cut, new[: cut - end], wide.form)
    return Rewrite(start, end, new, wide.form)
