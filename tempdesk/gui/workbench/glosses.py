"""What stands under each word of an interlinear text."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from tempdesk.analysis import Aspect, Event, Role, SegmentAnalysis, Tense, Verb
from tempdesk.corrections import Corrections
from tempdesk.document import Span
from tempdesk.gui import labels, marks

translate = QCoreApplication.translate


class Tier(Enum):
    WORD = auto()
    PART_OF_SPEECH = auto()
    INDICATOR = auto()
    POSITION = auto()
    ASPECT = auto()
    EVENT_CLASS = auto()
    FORM = auto()
    ENGLISH = auto()


class Gloss(NamedTuple):
    tier: Tier
    span: Span  # what it is about
    text: str
    note: str = ""  # for its tooltip
    ink: Tense | Role | None = None
    yours: bool = False


def tier_names() -> dict[Tier, str]:
    return {
        Tier.WORD: "",
        Tier.PART_OF_SPEECH: translate("Glosses", "Part of speech"),
        Tier.INDICATOR: translate("Glosses", "Indicator"),
        Tier.POSITION: translate("Glosses", "Position"),
        Tier.ASPECT: translate("Glosses", "Aspect"),
        Tier.EVENT_CLASS: translate("Glosses", "Event class"),
        Tier.FORM: translate("Glosses", "Form"),
        Tier.ENGLISH: translate("Glosses", "English"),
    }


def position_meaning(position: int) -> str:
    return {
        1: translate("Glosses", "Position 1: before the first event"),
        2: translate("Glosses", "Position 2: between the events, belonging to the first"),
        3: translate("Glosses", "Position 3: between the events, belonging to the second"),
        4: translate("Glosses", "Position 4: after the second event"),
    }[position]


def glosses(text: str, analysis: SegmentAnalysis, corrections: Corrections, shown: Span) -> Iterator[Gloss]:
    """For the words in `shown`. Where several fall on one tier of a word, the last counts."""
    chinese, meanings, within = analysis.chinese, _parts_of_speech(), shown.overlaps
    for word in filter(within, chinese.words):
        about_verb = corrections.of_verb(word)
        yours = any(map(word.overlaps, corrections.words))
        yield Gloss(Tier.WORD, word.span, word.of(text), yours=yours)
        if word.pos != "PU":
            yield Gloss(Tier.PART_OF_SPEECH, word.span, word.pos, meanings.get(word.pos, ""))
        if about_verb and not about_verb.is_verb:
            yield Gloss(Tier.FORM, word.span, translate("Glosses", "not a verb"), yours=True)
    for denied in (each for each in filter(within, corrections.indicators) if not each.role):
        if any(word.span == denied.span for word in chinese.words):
            yield Gloss(Tier.INDICATOR, denied.span, translate("Glosses", "none"), yours=True)
    roles = {Role.TENSE_ASPECT: translate("Glosses", "marker"), Role.CONNECTIVE: translate("Glosses", "connective")}
    for each in filter(within, chinese.indicators):
        note = " · ".join(filter(None, (each.gloss, labels.label(each.category), labels.label(each.role))))
        yours = any(map(each.overlaps, corrections.indicators))
        yield Gloss(Tier.INDICATOR, each.span, f"{each.category} {roles[each.role]}", note, each.role, yours)
    for event, verb in zip(chinese.events, analysis.verbs, strict=True):
        if within(verb):
            yield from _of_verb(event, verb, analysis, corrections)


def _of_verb(event: Event, verb: Verb, analysis: SegmentAnalysis, corrections: Corrections) -> Iterator[Gloss]:
    span, given = verb.span, corrections.of_verb(verb)
    has_form, has_class = bool(given and given.form), bool(given and given.event_class)
    aspect = [labels.label(event.aspect)] * (event.aspect is not Aspect.NONE or not event.negated)
    aspect += [translate("Glosses", "negated")] * event.negated
    yield Gloss(Tier.ASPECT, span, ", ".join(aspect), labels.label(event.embedding))
    yield Gloss(Tier.EVENT_CLASS, span, labels.label(verb.event_class), yours=has_class)
    form = labels.label(verb.form) + "?" * bool(verb.form.tense and marks.is_unsure(verb))
    chances = zip(map(labels.label, Tense), map(labels.percent, verb.probabilities), strict=True)
    note = "" if has_form else " · ".join(map(" ".join, chances))
    yield Gloss(Tier.FORM, span, form, note, verb.form.tense, has_form or bool(given and not has_class))
    if analysis.english.phrases:
        phrase = None if verb.phrase is None else analysis.english.phrases[verb.phrase]
        text, note = (phrase.of(analysis.english.text), labels.label(phrase.form)) if phrase else ("–", "")
        yield Gloss(Tier.ENGLISH, span, text, note, yours=any(map(verb.overlaps, corrections.links)))


def _parts_of_speech() -> dict[str, str]:
    """The tags of the Penn Chinese Treebank."""
    return {
        "AD": translate("Glosses", "adverb"),
        "AS": translate("Glosses", "aspect particle"),
        "BA": translate("Glosses", "把 or 将 before an object"),
        "CC": translate("Glosses", "coordinating conjunction"),
        "CD": translate("Glosses", "cardinal number"),
        "CS": translate("Glosses", "subordinating conjunction"),
        "DEC": translate("Glosses", "的 after a clause"),
        "DEG": translate("Glosses", "genitive 的"),
        "DER": translate("Glosses", "resultative 得"),
        "DEV": translate("Glosses", "adverbial 地"),
        "DT": translate("Glosses", "determiner"),
        "ETC": translate("Glosses", "等, and so on"),
        "FW": translate("Glosses", "foreign word"),
        "IJ": translate("Glosses", "interjection"),
        "JJ": translate("Glosses", "noun modifier"),
        "LB": translate("Glosses", "被 with an agent"),
        "LC": translate("Glosses", "localiser"),
        "M": translate("Glosses", "measure word"),
        "MSP": translate("Glosses", "other particle"),
        "NN": translate("Glosses", "common noun"),
        "NR": translate("Glosses", "proper noun"),
        "NT": translate("Glosses", "temporal noun"),
        "OD": translate("Glosses", "ordinal number"),
        "ON": translate("Glosses", "onomatopoeia"),
        "P": translate("Glosses", "preposition"),
        "PN": translate("Glosses", "pronoun"),
        "SB": translate("Glosses", "被 without an agent"),
        "SP": translate("Glosses", "sentence-final particle"),
        "VA": translate("Glosses", "predicative adjective"),
        "VC": translate("Glosses", "copula"),
        "VE": translate("Glosses", "有 as the main verb"),
        "VV": translate("Glosses", "verb"),
    }
