"""What the pipeline finds in a segment. Offsets point into the segment's own `zh` or `en`."""

from enum import StrEnum, auto

from tempdesk.document import Record, Span

# Chinese parts of speech (Penn Chinese Treebank), and dependencies (Universal Chinese Dependencies).
POS_TAGS = (  # noqa: SIM905
    "AD AS BA CC CD CS DEC DEG DER DEV DT ETC FW IJ JJ LB LC M MSP NN NR NT OD ON P PN PU SB SP VA VC VE VV X"
).split()
DEPENDENCIES = (  # noqa: SIM905
    "ROOT acl advcl:loc advmod advmod:dvp advmod:loc advmod:rcomp amod amod:ordmod appos aux:asp aux:ba aux:modal "
    "aux:prtmod auxpass case cc ccomp compound:nn compound:vc conj cop dep det discourse dobj etc mark mark:clf name "
    "neg nmod nmod:assmod nmod:poss nmod:prep nmod:range nmod:tmod nmod:topic nsubj nsubj:xsubj nsubjpass nummod "
    "parataxis:prnmod punct xcomp"
).split()


class Tense(StrEnum):
    PAST = auto()
    PRESENT = auto()
    FUTURE = auto()


class Form(StrEnum):
    """Ye and Zhang's 13 English tenses, and the three forms that have none."""

    SIMPLE_PRESENT = auto()
    PRESENT_PROGRESSIVE = auto()
    PRESENT_PERFECT = auto()
    PRESENT_PERFECT_PROGRESSIVE = auto()
    SIMPLE_PAST = auto()
    PAST_PROGRESSIVE = auto()
    PAST_PERFECT = auto()
    PAST_PERFECT_PROGRESSIVE = auto()
    SIMPLE_FUTURE = auto()
    FUTURE_PROGRESSIVE = auto()
    FUTURE_PERFECT = auto()
    FUTURE_PERFECT_PROGRESSIVE = auto()
    PAST_FUTURE = auto()
    MODAL = auto()
    IMPERATIVE = auto()
    NON_FINITE = auto()

    @property
    def tense(self) -> Tense | None:
        """The time of the event, so the present perfect is past."""
        return _TENSES[self]


_TENSES: dict[Form, Tense | None] = {
    **dict.fromkeys(Form, Tense.PAST),
    **dict.fromkeys((Form.SIMPLE_PRESENT, Form.PRESENT_PROGRESSIVE), Tense.PRESENT),
    **dict.fromkeys(
        (Form.SIMPLE_FUTURE, Form.FUTURE_PROGRESSIVE, Form.FUTURE_PERFECT, Form.FUTURE_PERFECT_PROGRESSIVE),
        Tense.FUTURE,
    ),
    **dict.fromkeys((Form.MODAL, Form.IMPERATIVE, Form.NON_FINITE), None),
}


class EventClass(StrEnum):
    STATE = auto()
    PROCESS = auto()
    DEVELOPING = auto()
    PUNCTUAL = auto()


class Category(StrEnum):
    """Cao et al.'s eleven kinds of temporal indicator."""

    SPEECH_VERB = "VS"
    TREND_VERB = "TR"
    PREPOSITION = "P"
    POSITION_WORD = "PS"
    VERB_WITH_VERB_OBJECT = "VV"
    MODAL_VERB = "VA"
    CAUSAL_VERB = "VC"
    CONJUNCTION = "C"
    AUXILIARY = "U"
    TIME_WORD = "T"
    ADVERB = "D"


class Role(StrEnum):
    TENSE_ASPECT = auto()
    CONNECTIVE = auto()


class Aspect(StrEnum):
    """How a Chinese verb is marked."""

    NONE = auto()
    VERBAL_LE = auto()
    FINAL_LE = auto()
    DOUBLE_LE = auto()
    GUO = auto()
    ZHE = auto()
    ZAI = auto()


class Embedding(StrEnum):
    """The kind of clause that a verb heads. Ye and Zhang count the first two as main verbs."""

    MAIN = auto()
    ADJUNCT = auto()
    RELATIVE = auto()
    COMPLEMENT = auto()


class RelationType(StrEnum):
    BEFORE = "BEFORE"
    AFTER = "AFTER"
    MEETS = "MEETS"
    MET_BY = "MET_BY"
    OVERLAPS = "OVERLAPS"
    OVERLAPPED_BY = "OVERLAPPED_BY"
    STARTS = "STARTS"
    STARTED_BY = "STARTED_BY"
    DURING = "DURING"
    CONTAINS = "CONTAINS"
    FINISHES = "FINISHES"
    FINISHED_BY = "FINISHED_BY"
    SAME_AS = "SAME_AS"


class TimeKind(StrEnum):
    """The types of TimeML's TIMEX3."""

    DATE = auto()
    TIME = auto()
    DURATION = auto()
    SET = auto()


class Frame(StrEnum):
    """How the time that an expression names lies towards now."""

    CLOSED = auto()  # wholly apart from now, or dated: 去年, 三天前, 2015年, 明天
    CURRENT = auto()  # holds now: 今天, 今年, 目前
    UP_TO_NOW = auto()  # 今年以来, 近年来, 至今
    FROM = auto()  # 从明年起
    UNTIL = auto()  # 2030年前, 截至去年底
    ANAPHORIC = auto()  # counts from another time: 次日, 当时, 三天后
    FLOATING = auto()  # durations, frequencies and bare clock times


class Word(Span, frozen=True):
    text: str  # Chinese in Simplified, English as written
    pos: str  # a tag of the Penn Chinese Treebank, or of the Penn Treebank
    head: int  # the index of the word that this one depends on; its own for a root
    dependency: str


class Clause(Span, frozen=True):
    """A stretch of Chinese between two pauses. A segment's clauses cover all of it."""

    sentence: int  # counts from 0 in the segment
    quoted: bool


class Indicator(Span, frozen=True):
    entry: str  # its form in the lexicon; both halves of a pair carry the whole, such as 一…就
    category: Category
    role: Role
    gloss: str
    signal: str = ""  # what the lexicon says that it conveys: a `chinese.lexicon.Signal`


class TimeExpression(Span, frozen=True):
    kind: TimeKind
    direction: Tense | None  # None where it points nowhere, or the text's date is needed and unknown
    scope: Span  # the text whose verbs it dates; empty inside a noun phrase
    value: str = ""  # ISO 8601, with X for unknown digits
    gloss: str = ""
    frame: Frame = Frame.FLOATING


class Event(Span, frozen=True):
    """A Chinese verb that heads a clause. The probabilities are the encoder's, each in its enum's order."""

    word: int
    clause: int
    embedding: Embedding
    aspect: Aspect
    negated: bool
    class_probabilities: tuple[float, ...]
    tense_probabilities: tuple[float, ...]
    form_probabilities: tuple[float, ...]


class Chinese(Record, frozen=True):
    text: str  # in Simplified, character for character
    words: tuple[Word, ...]
    clauses: tuple[Clause, ...]
    indicators: tuple[Indicator, ...]
    times: tuple[TimeExpression, ...]
    events: tuple[Event, ...]
    headline: bool = False


class VerbPhrase(Span, frozen=True):
    """An English verb with its auxiliaries, from the first of them to the verb."""

    form: Form
    lemma: str
    verb: int  # this and the fields below are indices of words
    auxiliaries: tuple[int, ...] = ()
    subject: int | None = None
    passive: bool = False
    negated: bool = False
    quoted: bool = False
    shares_auxiliaries_of: int | None = None  # the verb of the earlier conjunct, as in "has come and gone"


class English(Record, frozen=True):
    text: str = ""
    words: tuple[Word, ...] = ()
    phrases: tuple[VerbPhrase, ...] = ()


class Verb(Span, frozen=True):
    """What is decided about an event."""

    event_class: EventClass
    tense: Tense
    probabilities: tuple[float, ...]  # calibrated, in the order of Tense
    form: Form
    phrase: int | None = None  # the index of the English phrase that translates it

    @property
    def confidence(self) -> float:
        return max(self.probabilities)


class VerbRef(Span, frozen=True):
    id: str  # of the segment


class Odds(Record, frozen=True):
    """A relation's weighted log-odds, part by part."""

    prior: float = 0.0
    event_classes: float = 0.0
    connectives: float = 0.0
    markers: float = 0.0
    encoder: float = 0.0


class Cue(Record, frozen=True):
    """An indicator's share in a relation's log-odds."""

    entry: str
    role: Role
    position: int  # Cao et al.'s 1 to 4
    weight: float


class Relation(Record, frozen=True):
    first: VerbRef
    second: VerbRef
    type: RelationType
    probability: float
    first_class: EventClass
    second_class: EventClass
    odds: Odds
    cues: tuple[Cue, ...] = ()


class Evidence(Span, frozen=True):
    """A Chinese word, and the probability that the suggested tense loses when the word is hidden."""

    id: str  # of the segment
    weight: float


class Rewrite(Span, frozen=True):
    """The English that puts a verb phrase in another form."""

    replacement: str
    form: Form

    def applied_to(self, english: str) -> str:
        return english[: self.start] + self.replacement + english[self.end :]


class Finding(Span, frozen=True):
    """An English verb phrase whose tense may be wrong."""

    check: str
    confidence: float
    template: str  # the reason, with {0}, {1}… for `values`, so that the window can translate it
    values: tuple[str, ...]
    rewrites: tuple[Rewrite, ...]  # the best first; never empty

    @property
    def reason(self) -> str:
        return self.template.format(*self.values)


class SegmentAnalysis(Record, frozen=True):
    id: str
    chinese: Chinese
    english: English
    verbs: tuple[Verb, ...]  # one for each of `chinese.events`
    relations: tuple[Relation, ...]  # those whose second verb is in this segment
    suspects: tuple[Finding, ...] = ()  # at every sensitivity; `review.Selection` picks the findings
    risk: float = 0.0
