"""Analyses as rows: of verbs for CSV, of each kind of thing for a workbook, and the public records as JSON Lines."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import msgspec

from tempdesk.analysis import Tense, VerbRef
from tempdesk.corpus.entries import Entry
from tempdesk.corpus.export.job import Export, write_text
from tempdesk.corpus.results import provenance
from tempdesk.corpus.sheets import Cell, Sheet, write_sheets
from tempdesk.corpus.variables import Polarity
from tempdesk.records import DIGITS, segment_record

_PLACE = ("file", "document", "id")
_VERB = ("start", "end", "verb", "aspect", "polarity", "clause", "event_class", "tense", *Tense, "form")
_ENGLISH = ("english_start", "english_end", "english_phrase", "english_form")
_INDICATOR = ("start", "end", "text", "indicator", "category", "role", "gloss")
_TIME = ("start", "end", "text", "kind", "direction", "iso")
_RELATION = ("first_id", "first_start", "first", "relation", "second_start", "second", "probability")

Rows = Iterator[Sequence[Cell]]


def write_csv(export: Export, path: Path) -> None:
    write_sheets(path, [_verb_sheet(export)], provenance(None, export.model), ".csv")


def write_workbook(export: Export, path: Path) -> None:
    sheets = [
        _verb_sheet(export),
        _sheet(export, "Indicators", _INDICATOR, _indicators),
        _sheet(export, "Times", _TIME, _times),
        Sheet("Relations", (*_PLACE, *_RELATION), _relations(export)),
    ]
    write_sheets(path, sheets, provenance(None, export.model), ".xlsx")


def write_jsonl(export: Export, path: Path) -> None:
    def line(entry: Entry) -> str:
        record = segment_record(entry.segment, entry.analysis, export.selection.findings(entry.analysis))
        return msgspec.json.encode({**record, "file": entry.file, "model": export.model}).decode() + "\n"

    write_text(path, map(line, export.entries()))


def _place(entry: Entry) -> tuple[str, str, str]:
    return entry.file, entry.segment.doc, entry.segment.id


def _sheet(export: Export, name: str, columns: Sequence[str], rows_of: Callable[[Entry], Rows]) -> Sheet:
    rows = ((*_place(entry), *row) for entry in export.entries() for row in rows_of(entry))
    return Sheet(name, (*_PLACE, *columns), rows)


def _verb_sheet(export: Export) -> Sheet:
    """A segment without verbs has a row too, so that the whole text is there."""

    facets = dict.fromkeys(name for entry in export.entries() for name, _ in entry.segment.metadata)

    def rows(entry: Entry) -> Rows:
        metadata = dict(entry.segment.metadata)
        context = entry.segment.zh, entry.segment.en, *(metadata.get(name) for name in facets)
        return ((*row, *context) for row in list(_verbs(entry)) or [[None] * len((*_VERB, *_ENGLISH))])

    return _sheet(export, "Verbs", (*_VERB, *_ENGLISH, "zh", "en", *facets), rows)


def _verbs(entry: Entry) -> Rows:
    analysis, segment = entry.analysis, entry.segment
    for verb, event in zip(analysis.verbs, analysis.chinese.events, strict=True):
        phrase = None if verb.phrase is None else analysis.english.phrases[verb.phrase]
        english: Sequence[Cell] = [None] * len(_ENGLISH)
        if phrase:
            english = phrase.start, phrase.end, phrase.of(segment.en), phrase.form
        yield (
            *(verb.start, verb.end, verb.of(segment.zh)),
            *(event.aspect, Polarity.NEGATED if event.negated else Polarity.AFFIRMED, event.embedding),
            *(verb.event_class, verb.tense, *(round(each, DIGITS) for each in verb.probabilities), verb.form),
            *english,
        )


def _indicators(entry: Entry) -> Rows:
    for each in entry.analysis.chinese.indicators:
        yield each.start, each.end, each.of(entry.segment.zh), each.entry, each.category, each.role, each.gloss


def _times(entry: Entry) -> Rows:
    for time in entry.analysis.chinese.times:
        yield time.start, time.end, time.of(entry.segment.zh), time.kind, time.direction, time.value


def _relations(export: Export) -> Rows:
    for _, entries in export.documents():
        texts: dict[str, str] = {}

        def verb(reference: VerbRef, texts: dict[str, str] = texts) -> tuple[int, str]:
            return reference.start, reference.of(texts.get(reference.id, ""))

        for entry in entries:
            texts[entry.segment.id] = entry.segment.zh
            for each in entry.analysis.relations:
                chance = round(each.probability, DIGITS)
                yield *_place(entry), each.first.id, *verb(each.first), each.type, *verb(each.second), chance
