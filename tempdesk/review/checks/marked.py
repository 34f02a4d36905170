"""Checks of a verb against the Chinese verb's own marking and form."""

from tempdesk.analysis import Aspect, Category, Embedding, Form, Indicator, Tense
from tempdesk.chinese.lexicon import Signal
from tempdesk.review import catalogue
from tempdesk.review.adverbials import When
from tempdesk.review.checks.suspicion import Suspicion, glossed, verb_name
from tempdesk.review.sites import Site
from tempdesk.review.tables import CUES
from tempdesk.review.times import Time
from tempdesk.review.wording import QT_TRANSLATE_NOOP

_FINISHED = QT_TRANSLATE_NOOP("Findings", "{0} marks {1} as finished")
_DID_NOT = QT_TRANSLATE_NOOP("Findings", "{0} denies {1} in the past")
_COMMAND = QT_TRANSLATE_NOOP("Findings", "{0} tells what someone did, but “{1}” reads as a command")
_EXEMPT = (Form.MODAL, Form.FUTURE_PERFECT)
_IMPERATIVE = list(Form).index(Form.IMPERATIVE)


def finished(site: Site) -> Suspicion | None:
    source = site.source
    if site.time not in (Time.PRESENT, Time.FUTURE) or site.phrase.form in _EXEMPT or source.lean.past < 0.5:
        return None
    if source.promise or (source.time and source.time.direction is Tense.FUTURE):
        return None
    if not (marker := _finishing(site)) or site.phrase.lemma in CUES["citing"]:
        return None
    if site.adverbial and site.adverbial.when is When.NOW:
        return None
    if site.is_state and marker.signal != Signal.PAST:  # 了 with a state tells of a change that still holds
        return None
    if marker.signal == Signal.PERFECT and site.phrase.form is not Form.SIMPLE_PRESENT:  # "is already working"
        return None
    if marker.signal == Signal.PERFECT and site.phrase.passive:  # "is already locked"
        return None
    wanted = Time.PERFECT if marker.signal == Signal.PERFECT or marker.entry in CUES["zh_not_yet"] else Time.PAST
    template = _DID_NOT if marker.signal == Signal.NEGATIVE else _FINISHED
    values = glossed(site.chinese(marker), marker.gloss * (marker.category is Category.ADVERB)), verb_name(site)
    # A passive, a relative clause or a progressive may well describe the result.
    active = site.phrase.form is not Form.PRESENT_PROGRESSIVE and not site.phrase.passive
    strength = source.lean.past * (1 if active and site.embedding is Embedding.MAIN else 0.5)
    return Suspicion(catalogue.FINISHED, strength, wanted, template, values)


def command(site: Site) -> Suspicion | None:
    event = site.source.event
    if site.time is not Time.COMMAND or not event or site.source.lean.past < 0.5 or site.quoted:
        return None
    if site.phrase.lemma in CUES["request"] or site.source.marker(Signal.MODAL) or site.source.promise:
        return None
    strength = site.source.lean.past * (1 - event.form_probabilities[_IMPERATIVE])
    if site.sentence.addresses or site.sentence.first_person:
        strength /= 2
    return Suspicion(catalogue.COMMAND, strength, Time.PAST, _COMMAND, (verb_name(site), site.text))


def _finishing(site: Site) -> Indicator | None:
    source = site.source
    if not source.event or source.event.embedding is Embedding.ADJUNCT:  # 吃了饭再走: over by then, not by now
        return None
    if (marker := source.marker(Signal.PAST, Signal.PERFECT)) and marker.category is Category.ADVERB:
        return marker
    if source.event.aspect in (Aspect.VERBAL_LE, Aspect.DOUBLE_LE, Aspect.GUO):
        return source.marker(Signal.PERFECTIVE, Signal.EXPERIENTIAL)
    marker = source.marker(Signal.NEGATIVE)
    return marker if marker and marker.entry in CUES["zh_did_not"] | CUES["zh_not_yet"] else None
