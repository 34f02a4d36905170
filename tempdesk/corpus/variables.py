"""What can be asked about a hit."""

from collections.abc import Iterator
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from tempdesk.analysis import Aspect, Category, Embedding, EventClass, Form, RelationType, Role, Tense
from tempdesk.document import Segment
from tempdesk.review.wording import QT_TRANSLATE_NOOP

FACET = "@"  # begins the name of a file's own column, which may be any word
ABSENT = ""  # the hit has no verb, the segment no English, and so on
UNALIGNED = "unaligned"  # no English verb phrase was linked to the verb
TENSELESS = "tenseless"


class Polarity(StrEnum):
    AFFIRMED = auto()
    NEGATED = auto()


class Level(Enum):
    """What a variable describes."""

    SEGMENT = auto()
    KEYWORD = auto()
    INDICATOR = auto()
    VERB = auto()
    ENGLISH = auto()
    OTHER_ENGLISH = auto()  # the second of two translations


class Origin(Enum):
    GIVEN = auto()  # stands in the file
    READ = auto()  # read off the text by the lexicon, the parsers and the aligner
    PREDICTED = auto()  # a model's opinion of what the text leaves unsaid


class Variable(NamedTuple):
    name: str
    title: str
    level: Level
    origin: Origin
    choices: type[StrEnum] | None = None  # None where any word may be a value

    @property
    def values(self) -> list[str]:
        """In the order for tables. Empty where they are open."""
        if self.choices is None:
            return []
        return [*self.choices, *[TENSELESS] * (self.choices is Tense), *[UNALIGNED] * self.is_english]

    @property
    def is_english(self) -> bool:
        return self.level in (Level.ENGLISH, Level.OTHER_ENGLISH)

    def lacks(self, value: str) -> bool:
        """Whether this value says only that there is none."""
        return value == ABSENT or (self.is_english and value == UNALIGNED)


_GIVEN, _READ, _PREDICTED = Origin
VARIABLES = {
    row[0]: Variable(*row)
    for row in (
        ("keyword", QT_TRANSLATE_NOOP("Corpus", "Keyword"), Level.KEYWORD, _GIVEN, None),
        ("indicator", QT_TRANSLATE_NOOP("Corpus", "Indicator"), Level.INDICATOR, _READ, None),
        ("category", QT_TRANSLATE_NOOP("Corpus", "Category"), Level.INDICATOR, _READ, Category),
        ("role", QT_TRANSLATE_NOOP("Corpus", "Role"), Level.INDICATOR, _READ, Role),
        ("verb", QT_TRANSLATE_NOOP("Corpus", "Chinese verb"), Level.VERB, _READ, None),
        ("aspect", QT_TRANSLATE_NOOP("Corpus", "Aspect marking"), Level.VERB, _READ, Aspect),
        ("polarity", QT_TRANSLATE_NOOP("Corpus", "Negation"), Level.VERB, _READ, Polarity),
        ("clause", QT_TRANSLATE_NOOP("Corpus", "Clause type"), Level.VERB, _READ, Embedding),
        ("event_class", QT_TRANSLATE_NOOP("Corpus", "Event class"), Level.VERB, _PREDICTED, EventClass),
        ("tense", QT_TRANSLATE_NOOP("Corpus", "Suggested tense"), Level.VERB, _PREDICTED, Tense),
        ("form", QT_TRANSLATE_NOOP("Corpus", "Suggested form"), Level.VERB, _PREDICTED, Form),
        ("relation", QT_TRANSLATE_NOOP("Corpus", "Relation to next verb"), Level.VERB, _PREDICTED, RelationType),
        ("relation_back", QT_TRANSLATE_NOOP("Corpus", "Relation to prior verb"), Level.VERB, _PREDICTED, RelationType),
        ("english_form", QT_TRANSLATE_NOOP("Corpus", "English form"), Level.ENGLISH, _READ, Form),
        ("english_tense", QT_TRANSLATE_NOOP("Corpus", "English tense"), Level.ENGLISH, _READ, Tense),
        ("english_verb", QT_TRANSLATE_NOOP("Corpus", "English verb"), Level.ENGLISH, _READ, None),
        ("other_form", QT_TRANSLATE_NOOP("Corpus", "Second English form"), Level.OTHER_ENGLISH, _READ, Form),
        ("other_tense", QT_TRANSLATE_NOOP("Corpus", "Second English tense"), Level.OTHER_ENGLISH, _READ, Tense),
        ("file", QT_TRANSLATE_NOOP("Corpus", "File"), Level.SEGMENT, _GIVEN, None),
        ("document", QT_TRANSLATE_NOOP("Corpus", "Document"), Level.SEGMENT, _GIVEN, None),
    )
}  # fmt: skip
TWINS = {"other_form": "english_form", "other_tense": "english_tense"}


def variable(name: str) -> Variable:
    """A name is one of VARIABLES, or a facet's."""
    return VARIABLES.get(name) or Variable(name, name.removeprefix(FACET), Level.SEGMENT, Origin.GIVEN)


def facet_values(file: str, segment: Segment) -> Iterator[tuple[str, str]]:
    known = ("folder", file.rpartition("/")[0]), ("status", segment.status), ("origin", segment.origin)
    for name, value in (*known, *segment.metadata):
        if value := value.strip():
            yield FACET + name, value
