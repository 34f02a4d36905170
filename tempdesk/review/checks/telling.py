"""Checks of a verb against the tense of the whole text, and against what the user has said."""

from tempdesk.analysis import Embedding, Form, Tense
from tempdesk.review import catalogue
from tempdesk.review.checks.suspicion import Suspicion, verb_name
from tempdesk.review.narration import Narration, is_told
from tempdesk.review.silences import is_acceptable
from tempdesk.review.sites import Site
from tempdesk.review.times import IN_THE_PAST, TIMES, Time
from tempdesk.review.wording import QT_TRANSLATE_NOOP

_STORY = QT_TRANSLATE_NOOP("Findings", "The narration is in the past, and “{0}” stands outside any quotation")
_DECLARED = {
    Tense.PAST: QT_TRANSLATE_NOOP("Findings", "You set this narration in the past, and “{0}” leaves it"),
    Tense.PRESENT: QT_TRANSLATE_NOOP("Findings", "You set this narration in the present, and “{0}” leaves it"),
    Tense.FUTURE: QT_TRANSLATE_NOOP("Findings", "You set this narration in the future, and “{0}” leaves it"),
}
_CORRECTED = QT_TRANSLATE_NOOP("Findings", "You chose another tense for {0} than that of “{1}”")


def narration(site: Site, told: Narration) -> Suspicion | None:
    """A sentence that speaks to someone, or of oneself, may be a thought or an aside."""
    if site.time in IN_THE_PAST or not is_told(site) or not told.story or site.scene.declared:
        return None
    strength = told.story**2 * (0.5 if site.sentence.addresses else 1) * (0.5 if site.reporter else 1)
    if site.sentence.first_person or told.first_person:  # such a narrator has a present too
        strength *= 0.3
    return Suspicion(catalogue.NARRATION, strength, Time.PAST, _STORY, (site.text,), shifted=True)


def declared(site: Site, told: Narration) -> Suspicion | None:
    """A text in the present or the future may still look back, in a subordinate clause or with a date."""
    tense = site.scene.declared
    if not tense or not is_told(site) or site.reporter:
        return None
    if tense is Tense.PAST:
        leaves = site.time not in IN_THE_PAST
    else:
        plain = site.embedding is Embedding.MAIN and not site.adverbial and not site.source.time
        leaves = plain and site.phrase.form in (Form.SIMPLE_PAST, Form.PAST_PROGRESSIVE)
        leaves = leaves and not is_acceptable(site, Time(tense), told._replace(story=0))
    shifted = tense is Tense.PAST
    return Suspicion(catalogue.NARRATION, 1, Time(tense), _DECLARED[tense], (site.text,), shifted) if leaves else None


def corrected(site: Site) -> Suspicion | None:
    wanted = TIMES.get(site.source.chosen or Form.MODAL)
    if wanted is None or site.phrase.form is site.source.chosen:
        return None
    return Suspicion(catalogue.CORRECTED, 1, wanted, _CORRECTED, (verb_name(site), site.text))
