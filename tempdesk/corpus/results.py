"""Hits, samples and counts as tables that say how they were made."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from math import isnan
from types import MappingProxyType

from tempdesk import __version__
from tempdesk.corpus.context import near
from tempdesk.corpus.crosstab import Axis, CrossTab, Measure
from tempdesk.corpus.hits import Hits, Line, Rendering
from tempdesk.corpus.notes import notes
from tempdesk.corpus.query import Query, Sample
from tempdesk.corpus.sheets import Cell, Sheet
from tempdesk.corpus.variables import FACET, TWINS, VARIABLES, Origin
from tempdesk.document import Span

REST, ALL = "(other)", "(all)"
_HITS_AT_ONCE = 2000
_REACH = 500  # characters of Chinese on each side of a hit

Codes = Mapping[tuple[int, Span], Mapping[str, str]]  # a row and a keyword -> the value in each of the user's columns


def provenance(source: Query | Sample | None, model: str, coverage: str = "") -> dict[str, Cell]:
    """`coverage` tells of a corpus that was not yet wholly analysed."""
    signature: dict[str, Cell] = {
        "model": model,
        "tempdesk": __version__,
        **({"coverage": coverage} if coverage else {}),
    }
    if isinstance(source, Sample):
        return {"query": str(source.query), "sample": source.size, "seed": source.seed, **signature}
    return {"query": str(source), **signature} if source else signature


def hit_sheet(
    hits: Hits, own_columns: Sequence[str] = (), codes: Codes = MappingProxyType({}), blind: bool = False
) -> Sheet:
    """`blind` leaves out all that the analysis says, so that a coder sees the text alone."""
    compared = hits.counterparts is not None
    found = [name for name, each in VARIABLES.items() if each.origin is not Origin.GIVEN and name not in TWINS]
    names = [*([] if blind else [*found, *(TWINS if compared else ())]), *hits.corpus.facet_names]
    sides = ["", "other_"] if compared else [""]
    columns = ["file", "document", "id", "start", "end", "left", "keyword", "right", *own_columns]
    columns += [side + name for side in sides for name in (("en",) if blind else ("en", "english_phrase"))]

    def english(line: Line, rendering: Rendering | None) -> list[Cell]:
        if rendering is None:
            return []
        text, phrase = rendering
        shown = near(text, line.keyword, line.segment.zh, 4 * _REACH).of(text)
        return [shown] if blind else [shown, phrase.of(text) if phrase else ""]

    def rows() -> Iterator[list[Cell]]:
        for first in range(0, len(hits), _HITS_AT_ONCE):
            some = hits[first : first + _HITS_AT_ONCE]
            values = [some.values(name) for name in names]
            for index in range(len(some)):
                row, file, segment, at, *_ = line = some.line(index)
                left, right = segment.zh[max(at.start - _REACH, 0) : at.start], segment.zh[at.end : at.end + _REACH]
                coded = codes.get((row, at), {})
                yield [
                    *(file, segment.doc, segment.id, at.start, at.end, left, at.of(segment.zh), right),
                    *(coded.get(column, "") for column in own_columns),
                    *english(line, line.english),
                    *english(line, line.other_english),
                    *(each[index] for each in values),
                ]

    return Sheet("Hits", [*columns, *map(heading, names)], rows())


def count_sheets(table: CrossTab) -> list[Sheet]:
    """A row for each cell with all its measures; then the counts as they are shown, and the notes."""
    sides = [*map(labels, table.axes)]
    names = [heading(axis.variable.name) for axis in table.axes]
    figures = [table.measured(measure).round(4).tolist() for measure in Measure]

    def cells() -> Iterator[list[Cell]]:
        for row, column in product(*map(range, table.counts.shape)):
            place = (values[at] for values, at in zip(sides, (row, column), strict=False))
            yield [*place, *(_figure(each[row][column]) for each in figures), table.words.item(row, column)]

    grid = ([label, *counts] for label, counts in zip(sides[0], table.counts.tolist(), strict=True))
    return [
        Sheet("Cells", [*names, *Measure, "words"], cells()),
        Sheet("Counts", [names[0], *(sides[1] if table.columns else [Measure.COUNT])], grid),
        Sheet("Notes", ["value"], ([note] for note in notes(table))),
    ]


def labels(axis: Axis) -> list[str]:
    return [*axis.values, *[REST] * axis.has_rest, ALL]


def heading(name: str) -> str:
    return name.removeprefix(FACET)


def _figure(value: float) -> Cell:
    return None if isnan(value) else int(value) if value.is_integer() else value
