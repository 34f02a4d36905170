"""Analyses as rows: of verbs for CSV, of each kind of thing for a workbook, and the public records as JSON Lines."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

import msgspec

from tempdesk.analysis import Tense
from tempdesk.corpus.entries import Entry
from tempdesk.corpus.export.job import Export, write_text
from tempdesk.corpus.results import provenance
from tempdesk.corpus.sheets import Cell, Sheet, write_sheets
from tempdesk.corpus.variables import Polarity
from tempdesk.records import DIGITS, segment_record

_LONGEST_REPEATED = 3000  # characters; a longer text stands on its segment's first row alone
_PLACE = ("file", "document", "id")
_VERB = ("start", "end", "verb", "aspect", "polarity", "clause", "event_class", "tense", *Tense, "form")
_ENGLISH = ("english_start", "english_end", "english_phrase", "english_form")
_INDICATOR = ("start", "end", "text", "indicator", "category", "role", "gloss")
_TIME = ("start", "end", "text", "kind", "direction", "iso")
_RELATION = ("first_id", "first_start", "first", "relation", "second_start", "second", "probability")

Rows = Iterator[Sequence[Cell]]
Passes = Callable[[], Iterator[Entry]]


def write_csv(export: Export, path: Path) -> None:
    with _spooled(export.entries) as entries:
        write_sheets(path, [_verb_sheet(entries)], provenance(None, export.model), ".csv")


def write_workbook(export: Export, path: Path) -> None:
    with _spooled(export.entries) as entries:
        sheets = [
            _verb_sheet(entries),
            _sheet(entries, "Indicators", _INDICATOR, _indicators),
            _sheet(entries, "Times", _TIME, _times),
            Sheet("Relations", (*_PLACE, *_RELATION), _relations(entries)),
        ]
        write_sheets(path, sheets, provenance(None, export.model), ".xlsx")


def write_jsonl(export: Export, path: Path) -> None:
    def line(entry: Entry) -> str:
        record = segment_record(entry.segment, entry.analysis, export.selection.findings(entry.analysis))
        return msgspec.json.encode({**record, "file": entry.file, "model": export.model}).decode() + "\n"

    write_text(path, map(line, export.entries))


@contextmanager
def _spooled(entries: Iterable[Entry]) -> Iterator[Passes]:
    """Keeps the entries in a nameless file, so that each sheet can go through them."""
    decoder = msgspec.msgpack.Decoder(Entry)
    with TemporaryFile() as file:
        sizes = [file.write(msgspec.msgpack.encode(entry)) for entry in entries]

        def again() -> Iterator[Entry]:
            file.seek(0)
            yield from (decoder.decode(file.read(size)) for size in sizes)

        yield again


def _place(entry: Entry) -> tuple[str, str, str]:
    return entry.file, entry.segment.doc, entry.segment.id


def _sheet(entries: Passes, name: str, columns: Sequence[str], rows_of: Callable[[Entry], Rows]) -> Sheet:
    rows = ((*_place(entry), *row) for entry in entries() for row in rows_of(entry))
    return Sheet(name, (*_PLACE, *columns), rows)


def _verb_sheet(entries: Passes) -> Sheet:
    """A segment without verbs has a row too, so that the whole text is there."""

    facets = dict.fromkeys(name for entry in entries() for name, _ in entry.segment.metadata)

    def rows(entry: Entry) -> Rows:
        metadata = dict(entry.segment.metadata)
        context: Sequence[str | None] = entry.segment.zh, entry.segment.en, *map(metadata.get, facets)
        blank: Sequence[Cell] = [None] * (len(_VERB) + len(_ENGLISH))
        for row in list(_verbs(entry)) or [blank]:
            yield *row, *context
            context = [text if len(text or "") <= _LONGEST_REPEATED else None for text in context]

    return _sheet(entries, "Verbs", (*_VERB, *_ENGLISH, "zh", "en", *facets), rows)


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
            *(verb.event_class, verb.tense),
            *(round(each, DIGITS) for each in verb.probabilities),
            verb.form,
            *english,
        )


def _indicators(entry: Entry) -> Rows:
    for each in entry.analysis.chinese.indicators:
        yield each.start, each.end, each.of(entry.segment.zh), each.entry, each.category, each.role, each.gloss


def _times(entry: Entry) -> Rows:
    for time in entry.analysis.chinese.times:
        yield time.start, time.end, time.of(entry.segment.zh), time.kind, time.direction, time.value


def _relations(entries: Passes) -> Rows:
    texts: dict[tuple[str, str], str] = {}
    for entry in entries():
        texts[entry.file, entry.segment.id] = entry.segment.zh
        for each in entry.analysis.relations:
            first, second = (verb.of(texts.get((entry.file, verb.id), "")) for verb in (each.first, each.second))
            pair = each.first.id, each.first.start, first, each.type, each.second.start, second
            yield *_place(entry), *pair, round(each.probability, DIGITS)
