"""Where English allows a tense that the time of the event would not suggest."""

from tempdesk.analysis import Embedding, Form, Tense
from tempdesk.chinese.lexicon import Signal
from tempdesk.review.adverbials import When
from tempdesk.review.narration import Narration
from tempdesk.review.sites import Site
from tempdesk.review.tables import CUES
from tempdesk.review.times import IN_THE_PAST, Time

_SUPPORT: dict[Time, tuple[Tense | None, When, tuple[Signal, ...]]] = {
    Time.PAST: (Tense.PAST, When.PAST, (Signal.PAST, Signal.PERFECTIVE, Signal.EXPERIENTIAL, Signal.PERFECT)),
    Time.PERFECT: (None, When.SINCE, (Signal.PERFECT, Signal.PERFECTIVE, Signal.EXPERIENTIAL, Signal.UP_TO_NOW)),
    Time.PRESENT: (Tense.PRESENT, When.NOW, (Signal.PRESENT, Signal.HABITUAL, Signal.PROGRESSIVE)),
    Time.FUTURE: (Tense.FUTURE, When.FUTURE, (Signal.FUTURE,)),
}


def is_acceptable(site: Site, wanted: Time, narration: Narration) -> bool:
    """Whether the verb's own tense may stand for the one that the evidence asks for."""
    if site.scene.headline:
        return site.time is not Time.PAST or wanted is not Time.FUTURE
    if site.time in IN_THE_PAST:
        if wanted is Time.PRESENT and not site.quoted and (site.scene.declared is Tense.PAST or narration.story > 0.5):
            return True
        return _is_unreal(site) or _is_backshifted(site, wanted)
    if wanted is Time.FUTURE:
        return _is_future_already(site)
    declared = site.scene.declared
    told_in_present = declared is Tense.PRESENT if declared else narration.historic_present
    return (told_in_present and not site.quoted) or _is_open_clause(site) or _is_timeless(site)


def is_borne_out(site: Site) -> bool:
    """Whether a word in either language speaks for the tense that stands there."""
    source = site.source
    if site.time is Time.FUTURE and source.promise:
        return True
    direction, when, signals = _SUPPORT.get(site.time, (None, None, ()))
    dated = source.time is not None and direction is not None and source.time.direction is direction
    return dated or source.marker(*signals) is not None or (site.adverbial is not None and site.adverbial.when is when)


def in_time_clause(site: Site) -> bool:
    return site.embedding is Embedding.ADJUNCT and site.opener in CUES["time_clause"]


def _is_unreal(site: Site) -> bool:
    """As in "if I were you", "as though it mattered" and "I wish you came"."""
    if site.opener in CUES["condition"] or site.opener == "though" or site.time is Time.WOULD:
        return True
    syntax = site.scene.syntax
    above = syntax.words[syntax.top(site.phrase)].head
    words = (above, *syntax.dependents(above, "advmod"), *syntax.arguments(site.phrase, "advmod"))
    return any(syntax.text(word) in CUES["unreal"] for word in words)


def _is_backshifted(site: Site, wanted: Time) -> bool:
    """As in "she said that it was ready". A coming event still needs its "would"."""
    above = site.governor
    if above and site.embedding is Embedding.COMPLEMENT and above.phrase.lemma in CUES["thinking"]:
        return above.time is Time.PAST
    if site.quoted or not site.reporter or site.reporter.time is not Time.PAST:
        return False
    return wanted is not Time.FUTURE or site.is_state or "progressive" in site.phrase.form


def _is_future_already(site: Site) -> bool:
    """The present of a time clause, a timetable, an arrangement or a plan."""
    if site.time is Time.PERFECT:
        return in_time_clause(site) or site.opener in CUES["condition"]
    if site.adverbial and site.adverbial.when is When.FUTURE:
        return True
    lemma = site.phrase.lemma
    arranged = lemma in CUES["timetable"] or lemma in CUES["prospect"] or "progressive" in site.phrase.form
    return arranged or site.is_state or site.time is Time.COMMAND or site.embedding is not Embedding.MAIN


def _is_open_clause(site: Site) -> bool:
    """An "if" or "when" clause follows its main clause, so it is right where that looks ahead."""
    if not (in_time_clause(site) or site.opener in CUES["condition"]):
        return False
    if main := site.scene.syntax.governor(site.phrase):
        return main.form in (Form.MODAL, Form.IMPERATIVE) or main.form.tense is Tense.FUTURE
    return site.adverbial is None or site.adverbial.when is not When.PAST


def _is_timeless(site: Site) -> bool:
    """A habit, what a text says, and "it is reported that"."""
    if site.time is not Time.PRESENT or (site.adverbial and site.adverbial.when in (When.PAST, When.DATE, When.SINCE)):
        return False
    if site.adverbial and site.adverbial.when is When.HABIT and not site.source.time:
        return True
    if site.phrase.passive:
        return site.subject == "it" and site.phrase.lemma in CUES["citing"]
    return site.subject.removesuffix("s") in CUES["text"] and not site.is_state
