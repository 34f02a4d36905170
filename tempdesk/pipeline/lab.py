"""A closer look at one typed text, under any models."""

from copy import copy
from functools import cache

from msgspec.structs import replace

from tempdesk.analysis import Chinese, Relation, SegmentAnalysis
from tempdesk.document import Segment, Span
from tempdesk.modelset import PAPERS, Models
from tempdesk.passages import Passage
from tempdesk.pipeline.analyser import Analyser
from tempdesk.relations.observation import Surroundings


@cache
def with_papers_models(analyser: Analyser) -> Analyser:
    """Shares the encoder and the lexicon, so only the two small models are loaded."""
    twin = copy(analyser)
    twin.models = Models.load(PAPERS)
    vars(twin).pop("signature", None)
    return twin


def analyse_text(analyser: Analyser, text: str) -> SegmentAnalysis:
    """As a sentence of running text, even before its final stop is typed."""
    (analysis,) = analyser.analyse_passage(Passage((Segment("", text),), opens_text=False))
    return analysis


def relation_between(analyser: Analyser, analysis: SegmentAnalysis, first: Span, second: Span) -> Relation:
    """The analysis's own where it has one, so that a pair never gets two answers."""
    own = (each for each in analysis.relations if (each.first.span, each.second.span) == (first, second))
    return next(own, None) or analyser.relate(analysis.chinese.text, first, second)


def positions(chinese: Chinese, first: Span, second: Span) -> dict[Span, int]:
    """Cao et al.'s position of each indicator that counts for two verbs, given in the text's order."""
    numbered = tuple(replace(each, entry=str(number)) for number, each in enumerate(chinese.indicators))
    sightings = Surroundings([replace(chinese, indicators=numbered)]).sightings(first, second)
    return {chinese.indicators[int(each.entry)].span: each.position for each in sightings}
