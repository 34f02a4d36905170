"""JSON Lines: an object a line, with `zh` and perhaps `en`, `doc`, `id` and other keys."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

import msgspec

from tempdesk.document import Edit, Segment
from tempdesk.errors import InputError
from tempdesk.formats.options import Note
from tempdesk.formats.plaintext import PlainText
from tempdesk.formats.reader import Reader
from tempdesk.formats.source import Source
from tempdesk.formats.splicing import Character
from tempdesk.formats.table import CONFIRMED, YES

Value = TypeVar("Value")

_OWN_KEYS = {"id", "doc", "locked", "status", "origin"}
_STORED_CHARACTER = re.compile(r"\\u[dD][89abAB]..\\u....|\\u....|\\.|.", re.DOTALL)
_KEY = re.compile(r'\s*[{,]\s*("(?:[^"\\]|\\.)*")\s*:\s*')
_DECODER = json.JSONDecoder(parse_constant=lambda _: None)  # Python writes a missing value as NaN


class _Line(NamedTuple):
    start: int
    text: str


def decode_object(line: str) -> dict[str, Any]:
    """Raises ValueError with the cause."""
    try:
        record = _DECODER.decode(line)
        msgspec.json.encode(record)
    except json.JSONDecodeError as error:
        raise ValueError(f"not one JSON object a line: {error.msg}: column {error.colno}") from error
    except UnicodeEncodeError as error:
        raise ValueError(f"\\u{ord(error.object[error.start]):04x} is only half of a character") from error
    except RecursionError as error:
        raise ValueError("the JSON is nested too deeply") from error
    if not isinstance(record, dict):
        raise ValueError('not one JSON object a line, such as {"zh": "…"}')
    return record


def _in_any_case(values: dict[str, Value]) -> dict[str, Value]:
    """Also by each key in lower case, unless another key is spelt just so."""
    return {key.strip().lower(): value for key, value in values.items()} | values


def _as_text(value: object) -> str:
    return value if isinstance(value, str) else "" if value is None else msgspec.json.encode(value).decode()


def _escape(ascii_only: bool, text: str) -> str:
    return json.dumps(text, ensure_ascii=ascii_only)[1:-1]


def _values(line: str) -> dict[str, tuple[Any, int, int]]:
    """Each value of an object by its key, and where it is stored."""
    values, position = {}, 0
    while stored := _KEY.match(line, position):
        value, position = _DECODER.raw_decode(line, stored.end())
        values[json.loads(stored[1])] = value, stored.end(), position
    return _in_any_case(values)


class JsonLinesReader(Reader[_Line]):
    format = "JSON Lines"
    ids_are_optional = True

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self._file = PlainText(source.name, source.data, source.options.encoding)
        self.encoding = self._file.encoding

    def entries(self) -> Iterator[tuple[Segment, _Line]]:
        """Even a row without Chinese is a segment, since scripts pair the rows with the results."""
        zh_key, en_key = self.options.languages
        own_keys = _OWN_KEYS | {zh_key, en_key}
        for number, (start, line) in enumerate(self._file.lines(), 1):
            if not line.strip():
                continue
            place = f"line {number}"
            try:
                stored = decode_object(line)
            except ValueError as error:
                raise InputError(self.name, str(error), place) from error
            record = _in_any_case(stored)
            if zh_key not in record:
                raise InputError(self.name, f'the key "{zh_key}" is missing', place)
            for key in zh_key, en_key:
                if not isinstance(record.get(key), str | None):
                    raise InputError(self.name, f'"{key}" must be a string', place)
            segment = Segment(
                _as_text(record.get("id")),
                record[zh_key] or "",
                record.get(en_key) or "",
                doc=_as_text(record.get("doc")),
                locked=_as_text(record.get("locked")).lower() in YES,
                status=_as_text(record.get("status")),
                origin=_as_text(record.get("origin")),
                metadata=tuple((k, _as_text(v)) for k, v in stored.items() if k.strip().lower() not in own_keys),
            )
            yield segment, _Line(start, line)

    def edit(self, place: _Line, english: str, edits: Sequence[Edit]) -> None:
        key = self.options.languages[1]
        if not english:
            self._set(place, key, edits[0].replacement)
            return
        _, start, end = _values(place.text)[key]
        stored = _STORED_CHARACTER.finditer(self._file.text, place.start + start + 1, place.start + end - 1)
        escape = partial(_escape, place.text.isascii())
        self._file.edit([Character(c, *found.span(), escape) for c, found in zip(english, stored, strict=True)], edits)

    def annotate(self, place: _Line, note: Note) -> bool:
        if note.confirmed:
            self._set(place, "status", CONFIRMED)
        old = _as_text(_values(place.text).get("comment", [None])[0])
        if note.comment not in old:
            self._set(place, "comment", f"{old}; {note.comment}" if old else note.comment)
        return True

    def _set(self, line: _Line, key: str, text: str) -> None:
        values, spelt = _values(line.text), f'"{_escape(line.text.isascii(), text)}"'
        if key in values:
            _, start, end = values[key]
        else:
            start = end = max(end for _, _, end in values.values())
            spelt = f', "{key}": {spelt}'
        self._file.replace(line.start + start, line.start + end, spelt)

    def content(self) -> bytes:
        return self._file.content()
