"""The named checks. Each looks for one kind of explicit evidence that a verb needs another tense."""

from tempdesk.review.checks import company, dated, marked, telling
from tempdesk.review.checks.suspicion import Suspicion
from tempdesk.review.narration import Narration
from tempdesk.review.silences import is_acceptable
from tempdesk.review.sites import Site

# The most telling reasons first.
_CHECKS = (
    dated.past_time,
    dated.dated_perfect,
    dated.since,
    dated.scheduled,
    dated.still_true,
    marked.command,
    marked.finished,
    company.coordination,
    company.sequence,
    dated.carried_time,
)


def suspicions(site: Site, narration: Narration) -> list[Suspicion]:
    """A story takes even its habits and its "if" clauses into the past, so no silence holds for its check."""
    found = [each for check in _CHECKS if (each := check(site)) and not is_acceptable(site, each.wanted, narration)]
    slip = telling.narration(site, narration)
    return [*found, slip] if slip else found


def ruling(site: Site, narration: Narration) -> Suspicion | None:
    """What follows from the user's own word, which outweighs every model."""
    return telling.corrected(site) if site.source.chosen else telling.declared(site, narration)
