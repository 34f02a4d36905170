"""The two sets of models side by side, on each verb and each pair."""

from typing import NamedTuple

from tempdesk.analysis import Relation, Verb
from tempdesk.document import Span
from tempdesk.gui import labels
from tempdesk.gui.workbench.lab.calls import Examination


class Line(NamedTuple):
    verbs: tuple[Span, ...]  # one, or a pair
    answers: tuple[str, ...]  # for each opinion
    differs: bool


def compare(examination: Examination) -> list[Line]:
    """Differences first. The models share the Chinese stage, so they see the same verbs and pairs."""
    lines = [
        Line((verbs[0].span,), tuple(map(_tense, verbs)), len({verb.tense for verb in verbs}) > 1)
        for verbs in zip(*(opinion.analysis.verbs for opinion in examination.opinions), strict=True)
    ]
    by_pair = [
        {(each.first.span, each.second.span): each for each in (*analysis.relations, relation) if each}
        for analysis, relation in examination.opinions
    ]
    for pair in by_pair[0]:
        relations = [own[pair] for own in by_pair]
        lines.append(Line(pair, tuple(map(_relation, relations)), len({each.type for each in relations}) > 1))
    return sorted(lines, key=lambda line: not line.differs)


def _tense(verb: Verb) -> str:
    return f"{labels.label(verb.tense)}  {labels.percent(verb.confidence)}"


def _relation(relation: Relation) -> str:
    return f"{labels.label(relation.type)}  {labels.percent(relation.probability)}"
