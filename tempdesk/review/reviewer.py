"""Fills in the suspects and the risk of analysed segments."""

from collections.abc import Iterator, Mapping, Sequence
from math import prod

from msgspec.structs import replace

from tempdesk.analysis import Finding, SegmentAnalysis
from tempdesk.english.rewriting import is_british
from tempdesk.passages import Passage
from tempdesk.review.calibration import shipped_calibration
from tempdesk.review.cases import Case, open_cases
from tempdesk.review.catalogue import CONTEXT
from tempdesk.review.checks.suspicion import Suspicion
from tempdesk.review.fixes import rewrites
from tempdesk.review.judge import Judge
from tempdesk.review.sites import Site

RULED = 0.99  # the confidence of a finding that follows from the user's own word
_HUNCH = 0.3  # the most confidence of a finding that names no evidence: about how often such a one is right


class Reviewer:
    def __init__(self) -> None:
        calibration = shipped_calibration()
        self._judge, self._weights = Judge.load(), calibration.weights
        self._floor = min(setting.threshold for setting in calibration.settings.values())

    def review(self, passage: Passage, analyses: Sequence[SegmentAnalysis]) -> list[SegmentAnalysis]:
        """`analyses` and the result have an item for each of the passage's segments, the lead-in included."""
        return decide(analyses, open_cases(passage, analyses, self._judge), self._weights, self._floor)


def decide(
    analyses: Sequence[SegmentAnalysis], cases: Sequence[Sequence[Case]], weights: Mapping[str, float], floor: float
) -> list[SegmentAnalysis]:
    """Suspects below the confidence `floor` count only towards the risk."""
    british = any(is_british(analysis.english) for analysis in analyses)
    decided = []
    for analysis, own in zip(analyses, cases, strict=True):
        chances = [_chance(case, weights) for case in own]
        suspects = tuple(
            finding
            for case, chance in zip(own, chances, strict=True)
            if chance >= floor
            for suspicion, confidence in _ranked(case, weights)
            if confidence >= floor and (finding := _finding(case.site, suspicion, confidence, british))
        )
        decided.append(replace(analysis, suspects=suspects, risk=1.0 - prod(1 - chance for chance in chances)))
    return decided


def _chance(case: Case, weights: Mapping[str, float]) -> float:
    if case.ruling or case.site.source.chosen:
        return RULED if case.ruling else 0.0
    return case.probability(weights, case.suspicions)


def _ranked(case: Case, weights: Mapping[str, float]) -> Iterator[tuple[Suspicion, float]]:
    """The first check speaks for all the evidence. A later one has the confidence left without those before it."""
    if case.ruling:
        yield case.ruling, RULED
        return
    order = sorted(case.suspicions, key=lambda each: each.strength < 0.5 * max(s.strength for s in case.suspicions))
    for at, suspicion in enumerate(order):
        shifted = any(each.shifted and each.strength > 0.5 for each in order[at:])
        confidence = min(case.probability(weights, order[at:]), _HUNCH if suspicion.check is CONTEXT else 1)
        yield suspicion._replace(shifted=suspicion.shifted or shifted), confidence


def _finding(site: Site, suspicion: Suspicion, confidence: float, british: bool) -> Finding | None:
    if not (fixes := rewrites(site, suspicion.wanted, shifted=suspicion.shifted, british=british)):
        return None
    phrase = site.phrase
    return Finding(
        phrase.start, phrase.end, suspicion.check.id, confidence, suspicion.template, suspicion.values, fixes
    )
