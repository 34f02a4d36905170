"""The rewrites that a finding offers, the likeliest first."""

from msgspec.structs import replace

from tempdesk.analysis import Form, Frame, Rewrite
from tempdesk.english.auxiliaries import FORMS, SHAPES, Shape
from tempdesk.english.rewriting import rewrite_in
from tempdesk.review.adverbials import When
from tempdesk.review.sites import Site
from tempdesk.review.times import Time

_MOST = 3
_ALTERNATIVES = {
    Time.PAST: (Form.SIMPLE_PAST, Form.PRESENT_PERFECT, Form.PAST_PERFECT),
    Time.PERFECT: (Form.PRESENT_PERFECT, Form.SIMPLE_PAST, Form.PRESENT_PERFECT_PROGRESSIVE),
    Time.PRESENT: (Form.SIMPLE_PRESENT, Form.PRESENT_PROGRESSIVE, Form.PRESENT_PERFECT),
    Time.FUTURE: (Form.SIMPLE_FUTURE, Form.PAST_FUTURE, Form.PRESENT_PROGRESSIVE),
}


def rewrites(site: Site, wanted: Time, *, shifted: bool, british: bool) -> tuple[Rewrite, ...]:
    """Empty where the phrase would read the same in the wanted tense."""
    forms = [_likeliest(site, wanted, shifted), *_ALTERNATIVES.get(wanted, ())]
    if site.source.chosen:
        forms.insert(0, site.source.chosen)
    found: dict[str, Rewrite] = {}
    for form in dict.fromkeys(forms):
        if site.is_state and "progressive" in form and "progressive" not in site.phrase.form:
            continue
        if form is Form.PRESENT_PERFECT and wanted is Time.PAST and _is_dated(site) and found:
            continue
        if rewrite := rewrite_in(site.scene.syntax, site.phrase, form, british):
            found.setdefault(rewrite.replacement, _sharing_auxiliary(site, rewrite))
        elif not found and form is not site.phrase.form:
            return ()  # "they put" is in the past already
    return tuple(found.values())[:_MOST]


def _is_dated(site: Site) -> bool:
    """A finished time rules the present perfect out."""
    time, adverbial = site.source.time, site.adverbial
    return bool(time and time.frame is Frame.CLOSED) or bool(adverbial and adverbial.when in (When.PAST, When.DATE))


def _likeliest(site: Site, wanted: Time, shifted: bool) -> Form:
    """Keeps the translator's aspect where the new tense allows it."""
    shape = SHAPES.get(site.phrase.form, Shape("present"))
    if wanted is Time.PAST:
        if shifted and site.time is Time.FUTURE:
            return Form.PAST_FUTURE
        return FORMS[Shape("past", shape.perfect and shifted, shape.progressive)]
    if wanted is Time.PERFECT:
        return FORMS[Shape("present", True, shape.progressive)]
    if wanted is Time.PRESENT:
        ongoing = site.source.marker("progressive") is not None and not site.is_state
        return FORMS[Shape("present", shape.perfect, shape.progressive or ongoing)]
    if wanted is Time.WOULD or (site.reporter and site.reporter.time is Time.PAST and not site.quoted):
        return Form.PAST_FUTURE
    return FORMS[Shape("will", shape.perfect and site.time is Time.PAST, shape.progressive)]


def _sharing_auxiliary(site: Site, rewrite: Rewrite) -> Rewrite:
    """ "Will check the wiring and replace the fuse" needs no second "will"."""
    partner = site.partner
    if not partner or partner.phrase.start > site.phrase.start or partner.phrase.subject != site.phrase.subject:
        return rewrite
    shared = partner.text.partition(" ")[0] + " "
    if partner.phrase.form is not rewrite.form or partner.phrase.negated or shared not in ("will ", "has ", "have "):
        return rewrite
    return rewrite if site.phrase.negated else replace(rewrite, replacement=rewrite.replacement.removeprefix(shared))
