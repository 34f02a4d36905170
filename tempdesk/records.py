"""The public JSON: a record for each segment, and for each related pair of verbs."""

from collections.abc import Iterable
from typing import Any

from tempdesk.analysis import Finding, Relation, SegmentAnalysis, Tense, Verb, VerbRef
from tempdesk.document import Segment, Span

Json = dict[str, Any]
DIGITS = 4


def segment_record(segment: Segment, analysis: SegmentAnalysis, findings: Iterable[Finding]) -> Json:
    chinese = analysis.chinese
    return {
        "id": segment.id,
        "doc": segment.doc,
        "zh": segment.zh,
        "en": segment.en,
        "locked": segment.locked,
        "metadata": dict(segment.metadata),
        "indicators": [_at(i, category=i.category, role=i.role, entry=i.entry) for i in chinese.indicators],
        "times": [_at(time, kind=time.kind, direction=time.direction, value=time.value) for time in chinese.times],
        "verbs": [_verb(verb, analysis) for verb in analysis.verbs],
        "relations": [
            {"first": _reference(relation.first), "second": _reference(relation.second), **_verdict(relation)}
            for relation in analysis.relations
        ],
        "findings": [finding_record(finding) for finding in findings],
        "risk": round(analysis.risk, DIGITS),
    }


def pair_record(text: str, relation: Relation) -> Json:
    classes = {"first_class": relation.first_class, "second_class": relation.second_class}
    return {"text": text, "first": _at(relation.first), "second": _at(relation.second), **_verdict(relation), **classes}


def _at(span: Span, **fields: object) -> Json:
    return {"start": span.start, "end": span.end, **fields}


def _reference(verb: VerbRef) -> Json:
    return {"id": verb.id, **_at(verb)}


def _verdict(relation: Relation) -> Json:
    return {"relation": relation.type, "probability": round(relation.probability, DIGITS)}


def _verb(verb: Verb, analysis: SegmentAnalysis) -> Json:
    phrase = None if verb.phrase is None else analysis.english.phrases[verb.phrase]
    return _at(
        verb,
        event_class=verb.event_class,
        tense=verb.tense,
        probabilities={t.value: round(p, DIGITS) for t, p in zip(Tense, verb.probabilities, strict=True)},
        form=verb.form,
        english=phrase and _at(phrase, form=phrase.form),
    )


def finding_record(finding: Finding) -> Json:
    """Its offsets are those of its best rewrite, which may take in a word more, as in "He's" to "He was"."""
    rewrite = finding.rewrites[0]
    confidence = round(finding.confidence, DIGITS)
    return _at(
        rewrite, replacement=rewrite.replacement, confidence=confidence, reason=finding.reason, check=finding.check
    )
