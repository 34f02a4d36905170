"""TimeML 1.2.1: the Chinese, a segment to a line, and then the instances and links."""

import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

from tempdesk import __version__
from tempdesk.analysis import (
    Category,
    Embedding,
    Event,
    EventClass,
    Form,
    Frame,
    Indicator,
    Relation,
    RelationType,
    Role,
    SegmentAnalysis,
    Tense,
    TimeExpression,
    TimeKind,
    Verb,
    VerbRef,
)
from tempdesk.corpus.context import one_line
from tempdesk.corpus.entries import Entry
from tempdesk.corpus.export.job import Export, write_text
from tempdesk.document import Span

# TimeML has no link for an overlap. Each link's comment keeps the exact relation.
LINKS = {
    RelationType.BEFORE: "BEFORE",
    RelationType.AFTER: "AFTER",
    RelationType.MEETS: "IBEFORE",
    RelationType.MET_BY: "IAFTER",
    RelationType.OVERLAPS: "DURING",
    RelationType.OVERLAPPED_BY: "DURING_INV",
    RelationType.STARTS: "BEGINS",
    RelationType.STARTED_BY: "BEGUN_BY",
    RelationType.DURING: "IS_INCLUDED",
    RelationType.CONTAINS: "INCLUDES",
    RelationType.FINISHES: "ENDS",
    RelationType.FINISHED_BY: "ENDED_BY",
    RelationType.SAME_AS: "SIMULTANEOUS",
}
# Readers insist on a creation time, but a file may hold texts of many dates.
_CREATION = '<DCT><TIMEX3 tid="t0" type="DATE" value="XXXX-XX-XX" functionInDocument="CREATION_TIME"/></DCT>'
_ASPECTS = {"perfect_progressive": "PERFECTIVE_PROGRESSIVE", "perfect": "PERFECTIVE", "progressive": "PROGRESSIVE"}
_HOLD_THEIR_EVENTS = (Frame.CLOSED, Frame.CURRENT, Frame.ANAPHORIC)
_OF_CALENDAR = (TimeKind.DATE, TimeKind.TIME)


def write(export: Export, path: Path) -> None:
    write_text(path, _Writer().document(export, path.stem))


class _Writer:
    def __init__(self) -> None:
        self._numbers = {prefix: count(1) for prefix in "etsl"}
        self._instances: dict[VerbRef, str] = {}
        self._declarations: list[str] = []
        self._links: list[str] = []

    def document(self, export: Export, name: str) -> Iterator[str]:
        yield '<?xml version="1.0" encoding="UTF-8"?>\n'
        yield f"<TimeML comment={quoteattr(f'TempDesk {__version__}, model {export.model}')}>\n"
        yield f"<DOCID>{escape(one_line(name))}</DOCID>\n{_CREATION}\n<TEXT>\n"
        for number, (_, entries) in enumerate(export.documents()):
            self._instances.clear()
            yield "\n" * (number > 0)
            yield from map(self._segment, entries)
        yield "</TEXT>\n"
        yield from (*self._declarations, *self._links, "</TimeML>\n")

    def _segment(self, entry: Entry) -> str:
        """Tags cannot nest, so an event goes before a time, and both before a signal."""
        analysis, text = entry.analysis, one_line(entry.segment.zh)
        tags: list[tuple[Span, str, str]] = []
        free = bytearray(b"\1" * len(text))

        def claim(span: Span, name: str, id_name: str, **attributes: str) -> str:
            id = self._next(id_name[0])
            free[span.start : span.end] = bytes(span.end - span.start)
            tags.append((span, name, _attributes({id_name: id, **attributes})))
            return id

        reporting = {each.start for each in analysis.chinese.indicators if each.category is Category.SPEECH_VERB}
        for verb, event in zip(analysis.verbs, analysis.chinese.events, strict=True):
            kind = "REPORTING" if verb.start in reporting else "STATE" if verb.event_class is EventClass.STATE else ""
            id = claim(verb, "EVENT", "eid", **{"class": kind or "OCCURRENCE"}, comment=verb.event_class)
            self._declare(analysis, verb, event, id)
        for time in analysis.chinese.times:
            if all(free[time.start : time.end]):
                self._date(analysis, time, claim(time, "TIMEX3", "tid", **_timex(time)))
        signals: dict[str, list[tuple[Indicator, str]]] = {}
        for each in analysis.chinese.indicators:
            if each.role is Role.CONNECTIVE and all(free[each.start : each.end]):
                signals.setdefault(each.entry, []).append((each, claim(each, "SIGNAL", "sid")))
        for relation in analysis.relations:
            if relation.first in self._instances and relation.second in self._instances:
                self._link(
                    eventInstanceID=self._instances[relation.first],
                    relatedToEventInstance=self._instances[relation.second],
                    relType=LINKS[relation.type],
                    **_signal(relation, signals),
                    comment=f"{relation.type} {relation.probability:.3f}",
                )
        pieces, done = list[str](), 0
        for span, name, attributes in sorted(tags, key=lambda tag: tag[0].start):
            pieces += escape(text[done : span.start]), f"<{name}{attributes}>{escape(span.of(text))}</{name}>"
            done = span.end
        return "".join((*pieces, escape(text[done:]), "\n"))

    def _declare(self, analysis: SegmentAnalysis, verb: Verb, event: Event, id: str) -> None:
        """Tense and aspect are those of the suggested English form, so its present perfect is PRESENT, PERFECTIVE."""
        instance = self._instances[VerbRef(verb.start, verb.end, analysis.id)] = f"ei{id[1:]}"
        tense = re.search("|".join(Tense), verb.form)
        attributes = {
            "eiid": instance,
            "eventID": id,
            "tense": tense[0].upper() if tense else "INFINITIVE" if verb.form is Form.NON_FINITE else "NONE",
            "aspect": next((name for ending, name in _ASPECTS.items() if verb.form.endswith(ending)), "NONE"),
            "polarity": "NEG" if event.negated else "POS",
            "pos": "ADJECTIVE" if analysis.chinese.words[event.word].pos == "VA" else "VERB",
        }
        self._declarations.append(f"<MAKEINSTANCE{_attributes(attributes)}/>\n")

    def _date(self, analysis: SegmentAnalysis, time: TimeExpression, id: str) -> None:
        """Links a time to the first verb that it dates: of the later ones, the text says less."""
        if time.kind in _OF_CALENDAR and time.frame in _HOLD_THEIR_EVENTS:
            dated = (e for e in analysis.chinese.events if time.scope.contains(e))
            if event := next((each for each in dated if each.embedding is not Embedding.RELATIVE), None):
                instance = self._instances[VerbRef(event.start, event.end, analysis.id)]
                self._link(eventInstanceID=instance, relatedToTime=id, relType="IS_INCLUDED")

    def _link(self, **attributes: str) -> None:
        self._links.append(f"<TLINK{_attributes({'lid': self._next('l'), **attributes})}/>\n")

    def _next(self, prefix: str) -> str:
        return f"{prefix}{next(self._numbers[prefix])}"


def _timex(time: TimeExpression) -> dict[str, str]:
    """A range has no value in TimeML, so it is a duration of unknown length."""
    if "/" in time.value:
        return {"type": "DURATION", "value": "PXX", "comment": time.value}
    vague = f"{time.direction.upper()}_REF" if time.direction else "XXXX-XX-XX"
    return {"type": time.kind.upper(), "value": time.value or (vague if time.kind in _OF_CALENDAR else "PXX")}


def _signal(relation: Relation, signals: dict[str, list[tuple[Indicator, str]]]) -> dict[str, str]:
    """The connective that speaks most for a relation, at its place nearest to the two verbs."""
    cues = [cue for cue in relation.cues if cue.entry in signals and cue.weight > 0]
    if not cues:
        return {}
    cue = max(cues, key=lambda each: each.weight)
    if cue.position <= 2 and relation.first.id != relation.second.id:
        return {}
    verb = relation.first if cue.position <= 2 else relation.second
    return {"signalID": min(signals[cue.entry], key=lambda signal: abs(signal[0].start - verb.start))[1]}


def _attributes(values: dict[str, str]) -> str:
    return "".join(f" {name}={quoteattr(value)}" for name, value in values.items())
