"""Checks of a verb against the time expression that governs it, in either language."""

from collections.abc import Callable
from typing import NamedTuple

from tempdesk.analysis import Aspect, Embedding, Frame, Tense, TimeExpression, TimeKind
from tempdesk.chinese.events import starting_in
from tempdesk.chinese.lexicon import Signal
from tempdesk.review import catalogue
from tempdesk.review.adverbials import When
from tempdesk.review.checks.suspicion import Suspicion, glossed, verb_name
from tempdesk.review.sites import Site
from tempdesk.review.tables import CUES
from tempdesk.review.times import Time
from tempdesk.review.wording import QT_TRANSLATE_NOOP

_PAST = QT_TRANSLATE_NOOP("Findings", "{0} puts {1} in the past")
_CARRIED = QT_TRANSLATE_NOOP("Findings", "{0}, in the sentence before, puts {1} in the past")
_OVER = QT_TRANSLATE_NOOP("Findings", "{0} is a finished time, so {1} takes the past and not the present perfect")
_SINCE = QT_TRANSLATE_NOOP("Findings", "{0} runs up to now, so {1} takes the present perfect")
_FUTURE = QT_TRANSLATE_NOOP("Findings", "{0} puts {1} in the future")
_NOW = QT_TRANSLATE_NOOP("Findings", "{0} puts {1} in the present")
_SINCE_REACH = 30  # characters from a verb to its 自从 or 以来
_SURE = 0.85  # the lean that lets a time reach into the next sentence
_LIKELY = 0.6  # the lean that settles which way a bare date lies


class Dating(NamedTuple):
    """The strength of each language's evidence, and the words to quote."""

    chinese: float
    english: float
    words: str

    @property
    def strength(self) -> float:
        return (self.chinese + self.english) / 2


def past_time(site: Site) -> Suspicion | None:
    if site.time not in (Time.PRESENT, Time.FUTURE, Time.COMMAND) or not (dating := _past_dating(site)):
        return None
    if site.phrase.lemma in CUES["prospect"] or (site.source.promise and site.time is Time.FUTURE):
        return None
    if (site.time is Time.COMMAND and dating.english < 1) or (site.adverbial and site.adverbial.when is When.NOW):
        return None
    cites = site.phrase.lemma in CUES["citing"] and not site.sentence.first_person
    if not dating.english and (cites or site.embedding is Embedding.RELATIVE):
        return None
    if site.time is Time.FUTURE and _may_lie_ahead(site):
        return None
    return Suspicion(catalogue.PAST_TIME, dating.strength, Time.PAST, _PAST, (dating.words, verb_name(site)))


def carried_time(site: Site) -> Suspicion | None:
    """A sentence without a time of its own goes on in that of the sentence before."""
    before, source = site.previous, site.source
    if site.time is not Time.PRESENT or not before or before.time is not Time.PAST or site.quoted or before.quoted:
        return None
    if source.time or site.adverbial or site.embedding is not Embedding.MAIN or source.lean.past < _SURE:
        return None
    if before.phrase.lemma in CUES["saying"] or not (dating := _past_dating(before)):
        return None
    strength = dating.strength / (4 if site.is_state else 2)
    return Suspicion(catalogue.PAST_TIME, strength, Time.PAST, _CARRIED, (dating.words, verb_name(site)))


def dated_perfect(site: Site) -> Suspicion | None:
    """The fault lies in the English, so the English must name the time, or the verb's own Chinese clause."""
    if site.time is not Time.PERFECT or not (dating := _past_dating(site)):
        return None
    if site.adverbial and site.adverbial.when is When.SINCE:
        return None
    vague = site.source.time is None or "REF" in site.source.time.value
    if not dating.english and (dating.chinese < 1 or vague or site.is_state or _has_preposition(site, "since")):
        return None
    strength = (dating.chinese + 3 * dating.english) / 4
    return Suspicion(catalogue.DATED_PERFECT, strength, Time.PAST, _OVER, (dating.words, verb_name(site)))


def since(site: Site) -> Suspicion | None:
    if site.time not in (Time.PRESENT, Time.PAST, Time.FUTURE) or "perfect" in site.phrase.form or site.opener:
        return None
    dating = _dating(site, lambda time: time.frame is Frame.UP_TO_NOW and "REF" not in time.value, When.SINCE)
    clause = next((clause for clause in site.clauses if clause.opener == "since"), None)
    if clause and clause.time is Time.PAST and (word := _since_word(clause)):
        dating = Dating(1, 1, word)
    if _has_lasted(site):
        dating = Dating(1, 1, glossed("了…了", "so long by now"))
    if dating and site.time is not Time.PRESENT and not dating.chinese:  # "rose in recent years" is common
        return None
    if not dating or dating.english < 1 or site.embedding is not Embedding.MAIN or site.phrase.lemma in CUES["saying"]:
        return None
    if site.subject == "it" and site.phrase.lemma == "be":  # "it is a year since…"
        return None
    return Suspicion(catalogue.SINCE, dating.strength, Time.PERFECT, _SINCE, (dating.words, verb_name(site)))


def scheduled(site: Site) -> Suspicion | None:
    if site.time not in (Time.PAST, Time.PERFECT, Time.PRESENT) or site.phrase.lemma in CUES["prospect"]:
        return None
    source = site.source
    dating = _dating(site, lambda time: time.direction is Tense.FUTURE, When.FUTURE)
    if (promise := source.promise) and source.event and source.event.embedding is not Embedding.RELATIVE:
        own = promise in source.markers
        words = glossed(site.chinese(promise), promise.gloss)
        if dating:
            dating = dating._replace(chinese=max(dating.chinese, own))
        elif own or not (source.time or source.marker(Signal.PERFECTIVE, Signal.PERFECT, Signal.PAST)):
            dating = Dating(1 if own else 0.5, 0, words)
    if not dating and source.time and source.time.direction is not Tense.PAST and source.lean.future > _LIKELY:
        will = source.marker(Signal.FUTURE)  # 会 and 要 say "can" and "must" too, so they need a time beside them
        dating = Dating(1, 0, glossed(site.chinese(will), will.gloss)) if will else None
    if not dating or (dating.strength < 0.5 and not dating.chinese):  # "tomorrow's meeting was cancelled"
        return None
    if site.adverbial and site.adverbial.when is When.PAST:
        return None
    strength = dating.strength / (3 if site.time is Time.PRESENT else 1)
    if not dating.english:  # 将 also marks an object, and 计划 may be a noun
        strength *= min(2 * source.lean.future, 1)
    return Suspicion(catalogue.SCHEDULED, strength, Time.FUTURE, _FUTURE, (dating.words, verb_name(site)))


def still_true(site: Site) -> Suspicion | None:
    if site.time is not Time.PAST or site.source.marker(Signal.PERFECTIVE, Signal.PERFECT, Signal.PAST):
        return None
    dating = _dating(site, lambda time: time.of(site.scene.analysis.chinese.text) in CUES["zh_now"], When.NOW)
    if not dating and site.source.lean.present > _LIKELY and (habit := site.source.marker(Signal.HABITUAL)):
        dating = Dating(0.5, 0, glossed(site.chinese(habit), habit.gloss))
    if not dating or site.source.lean.present < site.source.lean.past / 2:
        return None
    return Suspicion(catalogue.STILL_TRUE, dating.strength, Time.PRESENT, _NOW, (dating.words, verb_name(site)))


def _may_lie_ahead(site: Site) -> bool:
    """A bare date, in either language, points nowhere unless the text's own date is known."""
    time, adverbial = site.source.time, site.adverbial
    if time and time.direction is Tense.PAST:
        return False
    undirected = time is not None and time.direction is None and time.frame is Frame.CLOSED
    return undirected or (adverbial is not None and adverbial.when is When.DATE)


def _past_dating(site: Site) -> Dating | None:
    likely = site.source.lean.past > _LIKELY or site.time is Time.PERFECT

    def is_over(time: TimeExpression) -> bool:
        if time.frame is Frame.ANAPHORIC:
            return time.of(site.scene.analysis.chinese.text) in CUES["zh_back_then"]
        if time.frame is Frame.UNTIL:
            return time.direction is Tense.PAST and site.time is not Time.PERFECT and likely
        undirected = time.direction is None and time.kind is TimeKind.DATE
        return time.frame is Frame.CLOSED and (time.direction is Tense.PAST or (undirected and likely))

    time = site.source.time
    dated = likely or (time is not None and is_over(time))
    return _dating(site, is_over, When.PAST, *[When.DATE] * dated)


def _dating(site: Site, fits: Callable[[TimeExpression], bool], *whens: When) -> Dating | None:
    """Chinese evidence fades with each verb in between; English counts half if it hangs on a noun."""
    time, adverbial = site.source.time, site.adverbial
    english, words = 0.0, ""
    if adverbial and adverbial.when in whens:
        english, words = 1 if adverbial.direct else 0.5, f"“{adverbial.text}”"
    if time and fits(time):
        return Dating(1 / (1 + site.source.remove), english, glossed(site.chinese(time), time.gloss))
    return Dating(0, english, words) if english else None


def _has_lasted(site: Site) -> bool:
    """住了十年了, as "lives here for ten years"."""
    event = site.source.event
    doubly_marked = event is not None and event.aspect is Aspect.DOUBLE_LE
    return site.time is Time.PRESENT and doubly_marked and _has_preposition(site, "for")


def _has_preposition(site: Site, preposition: str) -> bool:
    syntax = site.scene.syntax
    return any(syntax.text(word) == preposition for word in syntax.dependents(site.phrase.verb, "prep"))


def _since_word(clause: Site) -> str:
    """The Chinese that shows "since" to be about time, and not a cause."""
    chinese, event = clause.scene.analysis.chinese, clause.source.event
    place = event.start if event else 0
    nearby = starting_in(chinese.indicators, place - _SINCE_REACH, place + _SINCE_REACH)
    word = next((each for each in nearby if each.signal == Signal.SINCE), None)
    return glossed(clause.chinese(word), word.gloss) if word else ""
