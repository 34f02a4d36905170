"""The evidence on each verb phrase, as the inputs of the combiner."""

from collections.abc import Mapping, Sequence
from math import exp, log
from typing import NamedTuple

from tempdesk.analysis import Embedding, Form, SegmentAnalysis
from tempdesk.passages import Passage
from tempdesk.review import catalogue
from tempdesk.review.checks import ruling, suspicions
from tempdesk.review.checks.suspicion import Suspicion, verb_name
from tempdesk.review.features import describe
from tempdesk.review.judge import Judge
from tempdesk.review.narration import Narration, read_narration
from tempdesk.review.silences import is_acceptable, is_borne_out
from tempdesk.review.sites import Site, find_scenes
from tempdesk.review.tables import CUES
from tempdesk.review.times import Time
from tempdesk.review.wording import QT_TRANSLATE_NOOP

JUDGE = "judge's doubt"
_VETO = 0.04  # a tense that the judge finds less likely than this is not asked for without explicit evidence
_COMPANY = 4  # verbs on each side
_CONTEXT = {
    Time.PAST: QT_TRANSLATE_NOOP("Findings", "In this context, {0} reads as past"),
    Time.PRESENT: QT_TRANSLATE_NOOP("Findings", "In this context, {0} reads as present"),
    Time.FUTURE: QT_TRANSLATE_NOOP("Findings", "In this context, {0} reads as future"),
}


class Case(NamedTuple):
    site: Site
    suspicions: list[Suspicion]
    inputs: dict[str, float]  # all but the checks' strengths; what is absent is 0
    ruling: Suspicion | None

    def features(self, suspicions: Sequence[Suspicion]) -> dict[str, float]:
        """With those checks as its evidence. Evidence is surest in a short segment, where little can be misread."""
        strengths = {each.check.id: each.strength for each in suspicions if each.strength}
        local = max((each.strength for each in suspicions if each.check is not catalogue.NARRATION), default=0)
        plain = local / max(len(self.site.scene.analysis.chinese.clauses) - 1, 1)
        return self.inputs | strengths | {"plain evidence": plain}

    def probability(self, weights: Mapping[str, float], suspicions: Sequence[Suspicion]) -> float:
        return 1 / (1 + exp(-sum(weights.get(name, 0) * value for name, value in self.features(suspicions).items())))


def open_cases(passage: Passage, analyses: Sequence[SegmentAnalysis], judge: Judge) -> list[list[Case]]:
    """For each segment."""
    scenes = find_scenes(passage, analyses)
    narration, sites = read_narration(scenes), [site for scene in scenes for site in scene.sites]
    verdicts = dict(zip(sites, judge.verdicts(describe(sites, narration)), strict=True))
    return [_with_company([_case(site, narration, verdicts[site]) for site in scene.sites]) for scene in scenes]


def _with_company(cases: list[Case]) -> list[Case]:
    """Slips come together: evidence against one verb tells against the verbs next to it that share its tense."""
    strengths = [max((each.strength for each in case.suspicions), default=0) for case in cases]
    for at, case in enumerate(cases):
        nearby = range(max(at - _COMPANY, 0), min(at + _COMPANY + 1, len(cases)))
        alike = (strengths[other] for other in nearby if other != at and cases[other].site.time is case.site.time)
        case.inputs["company"] = max(alike, default=0)
    return cases


def _case(site: Site, narration: Narration, verdict: dict[Time, float]) -> Case:
    found, own, share = suspicions(site, narration), site.time, site.source.shares.get(site.time)
    rival = max((time for time in _CONTEXT if time is not own), key=lambda time: verdict[time] * site.belief(time))
    silent = not found and (own is Time.COMMAND or is_borne_out(site) or is_acceptable(site, rival, narration))
    if not silent and site.source.event and site.belief(rival) > site.belief(own) and verdict[rival] > _VETO:
        found.append(Suspicion(catalogue.CONTEXT, 0, rival, _CONTEXT[rival], (verb_name(site),)))
    of_aspect = any({each.wanted, own} == {Time.PAST, Time.PERFECT} for each in found)  # both are past to the model
    inputs = {
        "bias": 1.0,
        JUDGE: _doubt(verdict.get(own, 1 - verdict[Time.PAST]), 0.002),
        "tense model's doubt": 0 if of_aspect else _doubt(site.belief(own), 0.02),
        "encoder's doubt": 0 if share is None else _doubt(share, 0.02),
        "saying": site.phrase.lemma in CUES["saying"] or site.phrase.lemma in CUES["citing"],
        "silence": silent,
        "modal": site.phrase.form is Form.MODAL,
        "may lie ahead": site.source.lean.future**0.5 if own in (Time.PAST, Time.PERFECT) else 0,
        "quoted": site.quoted,
        "reported": site.reporter is not None,
        "relative clause": site.embedding is Embedding.RELATIVE,
        "unlinked": site.source.event is None,
        "in the past": own is Time.PAST,
        "in the perfect": own is Time.PERFECT,
        "imperative": own is Time.COMMAND,
    }
    return Case(site, found, inputs, ruling(site, narration))


def _doubt(probability: float, margin: float) -> float:
    """The log-odds against it, on about the scale of a check's strength."""
    return log((1 - probability + margin) / (probability + margin)) / 3
