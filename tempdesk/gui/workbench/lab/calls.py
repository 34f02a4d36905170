"""What the sentence lab has a worker do. The pipeline is imported inside, hence in the worker alone."""

from typing import TYPE_CHECKING, NamedTuple

from tempdesk.analysis import Relation, SegmentAnalysis
from tempdesk.document import Span

if TYPE_CHECKING:
    from tempdesk.pipeline import Analyser

VERB_TAGS = "VA", "VC", "VE", "VV"


class Opinion(NamedTuple):
    """What one set of models says."""

    analysis: SegmentAnalysis
    relation: Relation | None  # of the pair


class Examination(NamedTuple):
    text: str
    opinions: tuple[Opinion, ...]  # of the models in use, and of the papers'
    pair: tuple[Span, ...]  # two verbs in the text's order, or none
    positions: dict[Span, int]  # of the indicators around the pair


def candidates(analysis: SegmentAnalysis) -> list[Span]:
    """The events, and the other words that are tagged as verbs."""
    tagged = (word for word in analysis.chinese.words if word.pos in VERB_TAGS)
    spans = [*analysis.verbs, *(word for word in tagged if not any(map(word.overlaps, analysis.verbs)))]
    return sorted((each.span for each in spans), key=lambda span: span.start)


def examine(text: str, wanted: tuple[Span, ...], analyser: "Analyser") -> Examination:
    """Where `wanted` is no pair of verbs, as after an edit, the pair is that of the first relation."""
    from tempdesk.pipeline import lab

    analysers = analyser, lab.with_papers_models(analyser)
    analyses = [lab.analyse_text(each, text) for each in analysers]
    pair = tuple(verb for verb in candidates(analyses[0]) if verb in wanted)
    if len(pair) != 2:
        pair = next(((each.first.span, each.second.span) for each in analyses[0].relations), ())
    opinions = (
        Opinion(analysis, lab.relation_between(each, analysis, *pair) if pair else None)
        for each, analysis in zip(analysers, analyses, strict=True)
    )
    return Examination(text, tuple(opinions), pair, lab.positions(analyses[0].chinese, *pair) if pair else {})
