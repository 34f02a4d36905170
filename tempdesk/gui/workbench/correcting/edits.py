"""Each kind of correction, as a function from a segment's corrections to new ones that agree with each other."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from tempdesk.analysis import Category, EventClass, Form, RelationType, Role, SegmentAnalysis, VerbRef
from tempdesk.corrections import Corrections, IndicatorCorrection, LinkCorrection, RelationCorrection, VerbCorrection
from tempdesk.document import Span

Marked = TypeVar("Marked", bound=Span)


def with_words(old: Corrections, analysis: SegmentAnalysis, words: Sequence[Span]) -> Corrections:
    """Cuts a stretch into these words. A verb there moves to the word that it starts in, and an indicator lapses."""
    stretch = Span(words[0].start, words[-1].end)
    new = replace(old, words=(*_apart(old.words, stretch), *words))
    if len(words) == 1:  # an indicator that lapsed when the word was split may come back
        new = replace(new, indicators=tuple(each for each in old.indicators if each.role or not each.overlaps(stretch)))
    for verb in reversed(analysis.verbs):
        host = next((word for word in words if word.overlaps(verb)), None)
        if host and host != verb.span:
            known = old.of_verb(verb) or VerbCorrection(0, 0)
            moved = replace(known, start=host.start, end=host.end)
            new = replace(new, verbs=(*_apart(_apart(new.verbs, verb), host), moved))
    for indicator in analysis.chinese.indicators:
        if indicator.overlaps(stretch) and indicator.span not in words:
            new = with_indicator(new, indicator, None)
    return new


def with_verb(
    old: Corrections, verb: Span, form: Form | None = None, event_class: EventClass | None = None
) -> Corrections:
    """Makes the span a verb. What is None stays as the user had it."""
    known = old.of_verb(verb) or VerbCorrection(0, 0)
    correction = VerbCorrection(verb.start, verb.end, True, event_class or known.event_class, form or known.form)
    return replace(old, verbs=(*_apart(old.verbs, verb), correction))


def without_verb(old: Corrections, verb: Span) -> Corrections:
    return replace(old, verbs=(*_apart(old.verbs, verb), VerbCorrection(verb.start, verb.end, is_verb=False)))


def with_indicator(old: Corrections, word: Span, role: Role | None, category: Category | None = None) -> Corrections:
    known = next((each.category for each in old.indicators if each.span == word.span), None)
    correction = IndicatorCorrection(word.start, word.end, role, (category or known) if role else None)
    return replace(old, indicators=(*_apart(old.indicators, word), correction))


def with_link(old: Corrections, verb: Span, english: Span | None) -> Corrections:
    correction = LinkCorrection(verb.start, verb.end, english and english.span)
    return replace(old, links=(*_apart(old.links, verb), correction))


def with_relation(old: Corrections, first: VerbRef, second: VerbRef, relation: RelationType | None) -> Corrections:
    """`old` are those of the second verb's segment. None leaves the pair to the model again."""
    others = tuple(each for each in old.relations if not _relates(each, first, second))
    return replace(old, relations=(*others, RelationCorrection(first, second, relation)) if relation else others)


def relation_of(corrections: Corrections, first: VerbRef, second: VerbRef) -> RelationType | None:
    return next((each.type for each in corrections.relations if _relates(each, first, second)), None)


def reverted(old: Corrections, place: VerbRef) -> Corrections:
    """Without any correction that touches a place in their segment."""
    relations = tuple(each for each in old.relations if not (_meet(each.first, place) or _meet(each.second, place)))
    return Corrections(
        _apart(old.words, place),
        _apart(old.verbs, place),
        _apart(old.indicators, place),
        relations,
        _apart(old.links, place),
    )


def count(corrections: Corrections) -> int:
    return sum(len(getattr(corrections, kind)) for kind in corrections.__struct_fields__)


def _apart(spans: Iterable[Marked], place: Span) -> tuple[Marked, ...]:
    return tuple(span for span in spans if not span.overlaps(place))


def _meet(one: VerbRef, other: VerbRef) -> bool:
    return one.id == other.id and one.overlaps(other)


def _relates(correction: RelationCorrection, first: VerbRef, second: VerbRef) -> bool:
    return _meet(correction.first, first) and _meet(correction.second, second)
