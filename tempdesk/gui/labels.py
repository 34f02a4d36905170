"""The names of things, in the interface's language."""

from enum import Enum

from PySide6.QtCore import QCoreApplication

from tempdesk import review
from tempdesk.analysis import Aspect, Category, Embedding, EventClass, Finding, Form, RelationType, Role, Tense
from tempdesk.review import CHECKS, Sensitivity
from tempdesk.review.wording import QT_TRANSLATE_NOOP

translate = QCoreApplication.translate


def label(value: Enum) -> str:
    return translate("Labels", _NAMES[type(value)][value])


def meaning(relation: RelationType, first: str, second: str) -> str:
    return translate("Labels", _MEANINGS[relation]).format(first, second)


def reason(finding: Finding) -> str:
    return translate("Findings", finding.template).format(*finding.values)


def check_title(check: str) -> str:
    return translate("Findings", CHECKS[check].title)


def caveat(sensitivity: Sensitivity) -> str:
    template, values = review.caveat(sensitivity)
    return translate("Findings", template).format(*values)


def percent(share: float) -> str:
    """Never a certainty that a model cannot have."""
    return f"{min(share, 0.99):.0%}"


def number(count: int) -> str:
    return f"{count:,}"


def segments(count: int) -> str:
    words = translate("Labels", "{0} segment") if count == 1 else translate("Labels", "{0} segments")
    return words.format(number(count))


def findings(count: int) -> str:
    words = translate("Labels", "{0} finding") if count == 1 else translate("Labels", "{0} findings")
    return words.format(number(count))


_NAMES: dict[type[Enum], dict[Enum, str]] = {
    Tense: {
        Tense.PAST: QT_TRANSLATE_NOOP("Labels", "past"),
        Tense.PRESENT: QT_TRANSLATE_NOOP("Labels", "present"),
        Tense.FUTURE: QT_TRANSLATE_NOOP("Labels", "future"),
    },
    Form: {
        Form.SIMPLE_PRESENT: QT_TRANSLATE_NOOP("Labels", "simple present"),
        Form.PRESENT_PROGRESSIVE: QT_TRANSLATE_NOOP("Labels", "present progressive"),
        Form.PRESENT_PERFECT: QT_TRANSLATE_NOOP("Labels", "present perfect"),
        Form.PRESENT_PERFECT_PROGRESSIVE: QT_TRANSLATE_NOOP("Labels", "present perfect progressive"),
        Form.SIMPLE_PAST: QT_TRANSLATE_NOOP("Labels", "simple past"),
        Form.PAST_PROGRESSIVE: QT_TRANSLATE_NOOP("Labels", "past progressive"),
        Form.PAST_PERFECT: QT_TRANSLATE_NOOP("Labels", "past perfect"),
        Form.PAST_PERFECT_PROGRESSIVE: QT_TRANSLATE_NOOP("Labels", "past perfect progressive"),
        Form.SIMPLE_FUTURE: QT_TRANSLATE_NOOP("Labels", "simple future"),
        Form.FUTURE_PROGRESSIVE: QT_TRANSLATE_NOOP("Labels", "future progressive"),
        Form.FUTURE_PERFECT: QT_TRANSLATE_NOOP("Labels", "future perfect"),
        Form.FUTURE_PERFECT_PROGRESSIVE: QT_TRANSLATE_NOOP("Labels", "future perfect progressive"),
        Form.PAST_FUTURE: QT_TRANSLATE_NOOP("Labels", "future in the past"),
        Form.MODAL: QT_TRANSLATE_NOOP("Labels", "modal"),
        Form.IMPERATIVE: QT_TRANSLATE_NOOP("Labels", "imperative"),
        Form.NON_FINITE: QT_TRANSLATE_NOOP("Labels", "non-finite"),
    },
    EventClass: {
        EventClass.STATE: QT_TRANSLATE_NOOP("Labels", "state"),
        EventClass.PROCESS: QT_TRANSLATE_NOOP("Labels", "process"),
        EventClass.DEVELOPING: QT_TRANSLATE_NOOP("Labels", "developing"),
        EventClass.PUNCTUAL: QT_TRANSLATE_NOOP("Labels", "punctual"),
    },
    Category: {
        Category.SPEECH_VERB: QT_TRANSLATE_NOOP("Labels", "speech verb"),
        Category.TREND_VERB: QT_TRANSLATE_NOOP("Labels", "trend verb"),
        Category.PREPOSITION: QT_TRANSLATE_NOOP("Labels", "preposition"),
        Category.POSITION_WORD: QT_TRANSLATE_NOOP("Labels", "position word"),
        Category.VERB_WITH_VERB_OBJECT: QT_TRANSLATE_NOOP("Labels", "verb with a verb object"),
        Category.MODAL_VERB: QT_TRANSLATE_NOOP("Labels", "modal verb"),
        Category.CAUSAL_VERB: QT_TRANSLATE_NOOP("Labels", "causal verb"),
        Category.CONJUNCTION: QT_TRANSLATE_NOOP("Labels", "conjunction"),
        Category.AUXILIARY: QT_TRANSLATE_NOOP("Labels", "auxiliary word"),
        Category.TIME_WORD: QT_TRANSLATE_NOOP("Labels", "time word"),
        Category.ADVERB: QT_TRANSLATE_NOOP("Labels", "adverb"),
    },
    Role: {
        Role.TENSE_ASPECT: QT_TRANSLATE_NOOP("Labels", "tense or aspect marker"),
        Role.CONNECTIVE: QT_TRANSLATE_NOOP("Labels", "connective"),
    },
    Aspect: {
        Aspect.NONE: QT_TRANSLATE_NOOP("Labels", "unmarked"),
        Aspect.VERBAL_LE: QT_TRANSLATE_NOOP("Labels", "verbal 了"),
        Aspect.FINAL_LE: QT_TRANSLATE_NOOP("Labels", "sentence-final 了"),
        Aspect.DOUBLE_LE: QT_TRANSLATE_NOOP("Labels", "both kinds of 了"),
        Aspect.GUO: QT_TRANSLATE_NOOP("Labels", "过"),
        Aspect.ZHE: QT_TRANSLATE_NOOP("Labels", "着"),
        Aspect.ZAI: QT_TRANSLATE_NOOP("Labels", "在"),
    },
    Embedding: {
        Embedding.MAIN: QT_TRANSLATE_NOOP("Labels", "main clause"),
        Embedding.ADJUNCT: QT_TRANSLATE_NOOP("Labels", "adjunct clause"),
        Embedding.RELATIVE: QT_TRANSLATE_NOOP("Labels", "relative clause"),
        Embedding.COMPLEMENT: QT_TRANSLATE_NOOP("Labels", "complement clause"),
    },
    RelationType: {
        RelationType.BEFORE: QT_TRANSLATE_NOOP("Labels", "before"),
        RelationType.AFTER: QT_TRANSLATE_NOOP("Labels", "after"),
        RelationType.MEETS: QT_TRANSLATE_NOOP("Labels", "meets"),
        RelationType.MET_BY: QT_TRANSLATE_NOOP("Labels", "met by"),
        RelationType.OVERLAPS: QT_TRANSLATE_NOOP("Labels", "overlaps"),
        RelationType.OVERLAPPED_BY: QT_TRANSLATE_NOOP("Labels", "overlapped by"),
        RelationType.STARTS: QT_TRANSLATE_NOOP("Labels", "starts"),
        RelationType.STARTED_BY: QT_TRANSLATE_NOOP("Labels", "started by"),
        RelationType.DURING: QT_TRANSLATE_NOOP("Labels", "during"),
        RelationType.CONTAINS: QT_TRANSLATE_NOOP("Labels", "contains"),
        RelationType.FINISHES: QT_TRANSLATE_NOOP("Labels", "finishes"),
        RelationType.FINISHED_BY: QT_TRANSLATE_NOOP("Labels", "finished by"),
        RelationType.SAME_AS: QT_TRANSLATE_NOOP("Labels", "same as"),
    },
}

_MEANINGS = {
    RelationType.BEFORE: QT_TRANSLATE_NOOP("Labels", "{0} is over before {1} begins"),
    RelationType.AFTER: QT_TRANSLATE_NOOP("Labels", "{0} begins after {1} is over"),
    RelationType.MEETS: QT_TRANSLATE_NOOP("Labels", "{1} begins just as {0} ends"),
    RelationType.MET_BY: QT_TRANSLATE_NOOP("Labels", "{0} begins just as {1} ends"),
    RelationType.OVERLAPS: QT_TRANSLATE_NOOP("Labels", "{1} begins during {0}, and outlasts it"),
    RelationType.OVERLAPPED_BY: QT_TRANSLATE_NOOP("Labels", "{0} begins during {1}, and outlasts it"),
    RelationType.STARTS: QT_TRANSLATE_NOOP("Labels", "{0} and {1} begin together, and {1} lasts longer"),
    RelationType.STARTED_BY: QT_TRANSLATE_NOOP("Labels", "{0} and {1} begin together, and {0} lasts longer"),
    RelationType.DURING: QT_TRANSLATE_NOOP("Labels", "{0} happens during {1}"),
    RelationType.CONTAINS: QT_TRANSLATE_NOOP("Labels", "{1} happens during {0}"),
    RelationType.FINISHES: QT_TRANSLATE_NOOP("Labels", "{0} and {1} end together, and {1} began earlier"),
    RelationType.FINISHED_BY: QT_TRANSLATE_NOOP("Labels", "{0} and {1} end together, and {0} began earlier"),
    RelationType.SAME_AS: QT_TRANSLATE_NOOP("Labels", "{0} and {1} happen at the same time"),
}
