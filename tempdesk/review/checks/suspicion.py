"""What a check returns."""

from typing import NamedTuple

from tempdesk.review.catalogue import Check
from tempdesk.review.sites import Site
from tempdesk.review.times import Time


class Suspicion(NamedTuple):
    check: Check
    strength: float  # of its evidence, from 0 to 1
    wanted: Time
    template: str
    values: tuple[str, ...]
    shifted: bool = False  # the point of view lies in the past, so "has" becomes "had" and "will" "would"


def glossed(text: str, gloss: str) -> str:
    return f"{text} ({gloss})" if gloss else text


def verb_name(site: Site) -> str:
    """The Chinese verb, or the English phrase where it translates none."""
    return site.chinese(site.source.event) if site.source.event else f"“{site.text}”"
