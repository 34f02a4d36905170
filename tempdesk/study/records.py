"""The rows of a file of labels, each as fields by name, whether it is JSON Lines, CSV or a spreadsheet."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from tempdesk import formats
from tempdesk.errors import InputError
from tempdesk.formats.jsonl import decode_object
from tempdesk.formats.source import format_suffix

_JSON_LINES = {".jsonl", ".ndjson", ".json"}
_OTHER_NAMES = {
    "text": "zh chinese sentence source_text 文本 句子 原文 中文",
    "first": "first_verb verb1 verb_1 动词1 動詞1",
    "second": "second_verb verb2 verb_2 动词2 動詞2",
    "relation": "关系 關係",
    "doc": "document 文档 文檔",
    "verb": "动词 動詞",
    "tense": "时态 時態",
    "form": "形式",
}
_FIELDS = {other: name for name, others in _OTHER_NAMES.items() for other in others.split()}


class Record(NamedTuple):
    line: int
    fields: dict[str, Any]
    problem: str = ""  # why there are no fields


def as_name(written: str) -> str:
    """Evens out the ways to write a heading or a label: Met by, MET-BY, met_by."""
    return re.sub(r"[\s_-]+", "_", written.strip().casefold())


def records(path: Path) -> list[Record]:
    if format_suffix(path) in _JSON_LINES:
        return list(_json_lines(path))
    return list(_table(path))


def _field(written: str) -> str:
    return _FIELDS.get(name := as_name(written), name)


def _json_lines(path: Path) -> Iterator[Record]:
    for number, line in formats.read_lines(path):
        try:
            fields = decode_object(line)
        except ValueError as error:
            yield Record(number, {}, str(error))
        else:
            yield Record(number, {_field(key): value for key, value in fields.items()})


def _table(path: Path) -> Iterator[Record]:
    """Whatever stands above the header is passed over."""
    rows = iter(formats.read_rows(path))
    headers = ([_field(cell) for cell in row.cells] for row in rows)
    if not (header := next((names for names in headers if "text" in names and {"first", "verb"} & set(names)), None)):
        raise InputError(path, "no row names the columns: text, first, second and relation; or text, verb and tense")
    if twice := next((name for name in _OTHER_NAMES if header.count(name) > 1), None):
        raise InputError(path, f'two columns mean "{twice}"; rename one')
    for row in rows:
        yield Record(row.number, {name: cell.strip() for name, cell in zip(header, row.cells, strict=False)})
