"""Checks of a verb against the verbs around it."""

from tempdesk.analysis import Aspect, Embedding, Form
from tempdesk.chinese.events import starting_in
from tempdesk.chinese.lexicon import Signal
from tempdesk.review import catalogue
from tempdesk.review.adverbials import When
from tempdesk.review.checks.suspicion import Suspicion, verb_name
from tempdesk.review.silences import in_time_clause
from tempdesk.review.sites import Site
from tempdesk.review.tables import CUES
from tempdesk.review.times import Time
from tempdesk.review.wording import QT_TRANSLATE_NOOP

_JOINED = QT_TRANSLATE_NOOP("Findings", "“{0}” is joined to “{1}”, and nothing in the Chinese changes the time")
_BOUND = QT_TRANSLATE_NOOP("Findings", "“{0}” ties “{1}” to “{2}”, which is in the past")
_THOUGHT = QT_TRANSLATE_NOOP("Findings", "“{0}” depends on “{1}”, which is in the past")
_EARLIER = QT_TRANSLATE_NOOP("Findings", "{0} happens before {1}, and “{2}” is in the past")
_OWN_TIME = (Signal.PAST, Signal.PRESENT, Signal.FUTURE, Signal.HABITUAL, Signal.MODAL)
_CLASHES = {
    Time.PRESENT: (Time.PAST, Time.PERFECT),
    Time.FUTURE: (Time.PAST,),
    Time.PAST: (Time.PRESENT, Time.FUTURE),
}


def coordination(site: Site) -> Suspicion | None:
    """Of two verbs that clash, the Chinese says which has slipped."""
    partner = site.partner
    if not partner or partner.time not in _CLASHES.get(site.time, ()) or partner.quoted != site.quoted:
        return None
    if site.phrase.form is Form.MODAL or _changes_time(*sorted((site, partner), key=lambda each: each.phrase.start)):
        return None
    habit = site.adverbial is not None and site.adverbial.when is When.HABIT and site.adverbial == partner.adverbial
    if habit and partner.phrase.start < site.phrase.start:
        belief = 1.0
    elif (belief := site.belief(partner.time)) < site.belief(site.time):
        return None
    shared = site.phrase.subject == partner.phrase.subject
    strength = belief * (1 if shared else 0.5) * (0.5 if site.is_state else 1)
    return Suspicion(catalogue.COORDINATION, strength, partner.time, _JOINED, (site.text, partner.text))


def _changes_time(earlier: Site, later: Site) -> bool:
    if later.adverbial and later.adverbial != earlier.adverbial and later.adverbial.when is not When.HABIT:
        return later.adverbial.when is When.NOW or earlier.adverbial is not None
    if earlier.source.event and earlier.source.event.aspect is Aspect.GUO:  # 过 closes its own time
        return True
    own_time = later.source.time not in (None, earlier.source.time)
    return own_time or later.source.marker(*_OWN_TIME, Signal.PROGRESSIVE) is not None


def sequence(site: Site) -> Suspicion | None:
    if site.time not in (Time.PRESENT, Time.FUTURE, Time.PERFECT) or site.source.marker(*_OWN_TIME):
        return None
    return _bound(site) or (_thought(site) or _earlier(site) if site.source.lean.past > 0.4 else None)


def _bound(site: Site) -> Suspicion | None:
    """A time clause and its main clause."""
    for clause, other in ((site, site.governor), *((clause, clause) for clause in site.clauses)):
        if other and _is_past_beside(other, site) and in_time_clause(clause) and clause.opener != "as":
            lean, values = site.source.lean.past, (clause.opener, site.text, other.text)
            binds = clause.opener in CUES["binding"] and _is_time_clause_in_chinese(clause)
            strength = (2 + lean) / 3 if binds else lean / 2
            return Suspicion(catalogue.SEQUENCE, strength, Time.PAST, _BOUND, values, shifted=site is not clause)
    return None


def _is_time_clause_in_chinese(clause: Site) -> bool:
    event, chinese = clause.source.event, clause.scene.analysis.chinese
    own = chinese.clauses[event.clause if event else 0]
    return any(
        each.signal in (Signal.WHEN, Signal.UNTIL) for each in starting_in(chinese.indicators, own.start, own.end)
    )


def _thought(site: Site) -> Suspicion | None:
    above = site.governor
    if not above or site.embedding is not Embedding.COMPLEMENT or above.phrase.lemma not in CUES["thinking"]:
        return None
    strength, values = site.source.lean.past / 2, (site.text, above.text)
    suspicion = Suspicion(catalogue.SEQUENCE, strength, Time.PAST, _THOUGHT, values, shifted=True)
    return suspicion if _is_past_beside(above, site) else None


def _earlier(site: Site) -> Suspicion | None:
    """What comes before a past event is past."""
    if not site.sequel or site.time is Time.PERFECT or site.is_state:
        return None
    later, probability = site.sequel
    values = verb_name(site), verb_name(later), later.text
    suspicion = Suspicion(catalogue.SEQUENCE, site.source.lean.past * probability, Time.PAST, _EARLIER, values)
    return suspicion if _is_past_beside(later, site) else None


def _is_past_beside(other: Site, site: Site) -> bool:
    return other.time is Time.PAST and other.quoted == site.quoted
