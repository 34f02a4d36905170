"""A user's corrections to the analysis of one segment. Each stage of the pipeline obeys its own part."""

from tempdesk.analysis import Category, EventClass, Form, RelationType, Role, VerbRef
from tempdesk.document import Record, Span


class VerbCorrection(Span, frozen=True):
    """What is None is left to the models."""

    is_verb: bool = True
    event_class: EventClass | None = None
    form: Form | None = None


class IndicatorCorrection(Span, frozen=True):
    role: Role | None  # None: this is no indicator
    category: Category | None = None  # None: the lexicon's


class RelationCorrection(Record, frozen=True):
    """Kept with the segment of its second verb."""

    first: VerbRef
    second: VerbRef
    type: RelationType


class LinkCorrection(Span, frozen=True):
    """The English that translates the Chinese verb in this span."""

    english: Span | None


class Corrections(Record, frozen=True):
    words: tuple[Span, ...] = ()  # each is exactly one word
    verbs: tuple[VerbCorrection, ...] = ()
    indicators: tuple[IndicatorCorrection, ...] = ()
    relations: tuple[RelationCorrection, ...] = ()
    links: tuple[LinkCorrection, ...] = ()

    def of_verb(self, verb: Span) -> VerbCorrection | None:
        return next((correction for correction in self.verbs if correction.overlaps(verb)), None)


NO_CORRECTIONS = Corrections()
