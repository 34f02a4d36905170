"""The tense in which a passage is told."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tempdesk.review.sites import Scene, Site
from tempdesk.review.tables import CUES
from tempdesk.review.times import IN_THE_PAST, Time

# Reports are full of dates, figures and such words, and tales have few.
_REPORTAGE = re.compile("|".join((r"\d[年月日%％万亿例]", r"\d\.\d", *sorted(CUES["zh_reportage"]))))
_SUSTAINED = 3  # verbs in the present that make a manner of telling, rather than a slip


class Narration(NamedTuple):
    story: float  # from 0 to 1: how surely it is a tale in the past, where even states take the past
    historic_present: bool  # past events are told in the present throughout
    first_person: bool


def is_told(site: Site) -> bool:
    """Whether the verb is in the narrator's own voice."""
    return not (site.quoted or site.scene.headline or site.time is Time.COMMAND)


def read_narration(scenes: Sequence[Scene]) -> Narration:
    told = [site for scene in scenes for site in scene.sites if is_told(site) and not site.reporter]
    past = [site for site in told if site.time in IN_THE_PAST]
    states = [site for site in told if site.is_state]
    reporting = sum(_REPORTAGE.search(scene.analysis.chinese.text) is not None for scene in scenes)
    story = (
        _ramp(_share(len(past), told), 0.3, 0.55)
        * _ramp(_share(sum(site.is_state for site in past), states), 0.15, 0.4)
        * _ramp(_share(sum(site.source.lean.past for site in states), states), 0.25, 0.5)
        * _ramp(reporting / len(scenes), 0.3, 0.1)
    )
    relived = sum(site.time is Time.PRESENT and not site.is_state and site.source.lean.past > 0.5 for site in told)
    first_person = sum(site.subject in CUES["first_person"] for site in told)
    return Narration(story, relived >= _SUSTAINED and len(past) < 0.12 * len(told), first_person > 0.1 * len(told))


def _share(part: float, sites: Sequence[Site]) -> float:
    """Less for a few verbs than for many."""
    return part / (len(sites) + 2)


def _ramp(value: float, nothing: float, full: float) -> float:
    return min(max((value - nothing) / (full - nothing), 0.0), 1.0)
