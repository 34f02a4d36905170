"""Relates the neighbouring events of a passage, or any two verbs of a text."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from tempdesk.analysis import Chinese, Embedding, Event, EventClass, Odds, Relation, VerbRef
from tempdesk.corrections import RelationCorrection
from tempdesk.document import Span
from tempdesk.passages import Passage
from tempdesk.relations import GIVEN
from tempdesk.relations.algebra import CLASSES, RELATIONS, allows, inverse
from tempdesk.relations.decision import Link, best_classes, decide, impose
from tempdesk.relations.model import RelationModel
from tempdesk.relations.observation import Judge, Observation, Surroundings, certainly, observe, predicted

if TYPE_CHECKING:
    from tempdesk.encoder import Encoding

_SUREST = 0.999


class _Node(NamedTuple):
    event: Event
    reference: VerbRef
    span: Span  # through the joined texts
    segment: int
    sentence: int


def relate_pair(
    model: RelationModel, chinese: Chinese, encoding: "Encoding", first: Span, second: Span, judge: Judge, id: str = ""
) -> Relation:
    """The best relation of two verbs of a segment, in either order, and the likeliest classes that it allows.

    The positions of the cues count from whichever verb comes earlier in the text.
    """
    backwards = second.start < first.start
    earlier, later = (second, first) if backwards else (first, second)
    observation = observe(chinese, encoding, earlier, later, judge)
    terms = model.terms([observation])
    best = int(model.merits(terms).argmax())
    a, b = best_classes(np.array([observation.first_classes, observation.second_classes]), best)
    return Relation(
        VerbRef(first.start, first.end, id),
        VerbRef(second.start, second.end, id),
        inverse(RELATIONS[best]) if backwards else RELATIONS[best],
        min(model.chances(terms).item(best), _SUREST),
        CLASSES[b if backwards else a],
        CLASSES[a if backwards else b],
        Odds(*terms[:, 0, best].tolist()),
        model.cues(observation, best),
    )


def relate_events(
    model: RelationModel, passage: Passage, chinese: Sequence[Chinese], judge: Judge
) -> tuple[list[tuple[EventClass, ...]], list[tuple[Relation, ...]]]:
    """For each segment, the classes of its events, and the relations whose second verb is in it."""
    surroundings = Surroundings(chinese)
    nodes = _nodes(passage, chinese, surroundings.offsets)
    classes = predicted([node.event.class_probabilities for node in nodes]).reshape(-1, len(CLASSES))
    given = _obey(passage, nodes, classes) if passage.corrections else []
    settled = {frozenset(pair) for *pair, _ in given}
    links = [link for link in _links(nodes, chinese) if not settled or frozenset(link) not in settled]
    pairs = [sorted(link) for link in links]
    spans = [(nodes[a].span, nodes[b].span) for a, b in pairs]
    opinions = judge(spans) if spans and model.with_encoder else np.zeros((len(spans), len(RELATIONS)), np.float32)
    observations = [
        Observation(surroundings.sightings(*both), classes[a], classes[b], opinion)
        for (a, b), both, opinion in zip(pairs, spans, opinions, strict=True)
    ]
    terms = model.terms(observations)
    chances = model.chances(terms)
    class_numbers, chosen = decide(classes, links, model.merits(terms))
    decided = [CLASSES[number] for number in class_numbers]

    relations: list[list[Relation]] = [[] for _ in chinese]
    odds = terms[:, range(len(links)), chosen].T.tolist()
    for index, ((a, b), best) in enumerate(zip(pairs, chosen, strict=True)):
        verbs, chance = (nodes[a].reference, nodes[b].reference), min(chances.item(index, best), _SUREST)
        explanation = Odds(*odds[index]), model.cues(observations[index], best)
        relations[nodes[b].segment].append(
            Relation(*verbs, RELATIONS[best], chance, decided[a], decided[b], *explanation)
        )
    for first, second, correction in given:
        relations[nodes[second].segment].append(_as_given(correction, nodes, decided, first, second))

    segment_classes: list[list[EventClass]] = [[] for _ in chinese]
    for node, event_class in zip(nodes, decided, strict=True):
        segment_classes[node.segment].append(event_class)
    return list(map(tuple, segment_classes)), [tuple(sorted(own, key=lambda r: r.second.start)) for own in relations]


def _nodes(passage: Passage, chinese: Sequence[Chinese], offsets: Sequence[int]) -> list[_Node]:
    return [
        _Node(
            event,
            VerbRef(event.start, event.end, passage.segments[index].id),
            Span(offsets[index] + event.start, offsets[index] + event.end),
            index,
            segment.clauses[event.clause].sentence,
        )
        for index, segment in enumerate(chinese)
        for event in segment.events
    ]


def _links(nodes: Sequence[_Node], chinese: Sequence[Chinese]) -> Iterator[Link]:
    """The main line of events is a chain. A verb of a relative clause hangs on the nearest event of the line."""
    line = [index for index, node in enumerate(nodes) if node.event.embedding is not Embedding.RELATIVE]
    for index, node in enumerate(nodes):
        if node.event.embedding is Embedding.RELATIVE:
            after = bisect_left(line, index)
            hosts = [
                (abs(host.event.clause - node.event.clause), abs(host.span.start - node.span.start), other)
                for other in line[max(after - 1, 0) : after + 1]
                if ((host := nodes[other]).segment, host.sentence) == (node.segment, node.sentence)
            ]
            if hosts:
                yield Link(index, min(hosts)[-1])
    for earlier, later in pairwise(line):
        segment, gap = nodes[earlier].segment, nodes[later].segment - nodes[earlier].segment
        if gap == 0 or (gap == 1 and not chinese[segment].headline):
            yield Link(earlier, later)


def _obey(
    passage: Passage, nodes: Sequence[_Node], classes: np.typing.NDArray[np.float64]
) -> list[tuple[int | None, int, RelationCorrection]]:
    """Narrows `classes` to what the corrections allow, and gives the user's relations with their events' numbers.

    The first is None where it lies outside the passage. A relation of what is no longer a verb is dropped.
    """
    by_segment: dict[str, list[int]] = {segment.id: [] for segment in passage.segments}
    for index, node in enumerate(nodes):
        by_segment[node.reference.id].append(index)
        verb = passage.corrections_of(node.segment).of_verb(node.event)
        if verb and verb.event_class:
            classes[index] = certainly(verb.event_class)

    def find(verb: VerbRef) -> int | None:
        return next((index for index in by_segment.get(verb.id, ()) if nodes[index].event.overlaps(verb)), None)

    given = []
    for correction in (correction for own in passage.corrections for correction in own.relations):
        first, second = find(correction.first), find(correction.second)
        if second is not None and first != second and (first is not None or correction.first.id not in by_segment):
            given.append((first, second, correction))
    for first, second, correction in given:
        if first is None:
            suited = classes[second] * [any(allows(correction.type, a, b) for a in CLASSES) for b in CLASSES]
            classes[second] = suited if suited.any() else classes[second]
    impose(classes, [(first, second, RELATIONS.index(c.type)) for first, second, c in given if first is not None])
    return given


def _as_given(
    correction: RelationCorrection,
    nodes: Sequence[_Node],
    classes: Sequence[EventClass],
    first: int | None,
    second: int,
) -> Relation:
    if first is None:  # its class is another passage's to decide; here it stands for the shape that the relation needs
        reference = correction.first
        first_class = max(CLASSES, key=lambda other: allows(correction.type, other, classes[second]))
    else:
        reference, first_class = nodes[first].reference, classes[first]
    return Relation(reference, nodes[second].reference, correction.type, GIVEN, first_class, classes[second], Odds())
