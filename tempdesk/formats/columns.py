"""Works out which row of a table is its header, and what each column holds."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from tempdesk.formats.languages import HAN, Script, is_japanese, is_not_english, script_of, spread
from tempdesk.formats.options import Ambiguous, ReadOptions
from tempdesk.formats.reader import Row

_ROWS_ABOVE_HEADER = 20
_LONGEST_LABEL = 40
_CLEAR_LEAD = 3  # times as much text as any rival column


class Heading(Enum):
    CHINESE = auto()
    ENGLISH = auto()
    SOURCE = auto()
    TARGET = auto()
    ID = auto()
    NUMBER = auto()
    DOC = auto()
    STATUS = auto()
    LOCKED = auto()
    ORIGIN = auto()
    COMMENT = auto()


_LABELS = {
    Heading.CHINESE: r"(zh|zho|cmn|cn|chs|cht)( (cn|tw|hk|sg|hans|hant))*|((simplified|traditional) )?chinese( prc)?"
    r"|chinese (simplified|traditional)|([简簡繁][体體])?中文(原文)?|[汉漢][语語]",
    Heading.ENGLISH: r"eng?( [a-z]{2})?|english( translation)?|英[文语語]([译譯]文)?|英[译譯]",
    Heading.SOURCE: r"(source|src|original)( text| segment)?|原文|源文本?|源[语語]言?",
    Heading.TARGET: r"(target|tgt|trg|translation|translated)( text| segment)?|[译譯]文|翻[译譯]|目[标標][语語]言?",
    Heading.ID: r"((segment|seg|string) ?)?id|key|[编編][号號]",
    Heading.NUMBER: r"#|no|number|序[号號]",
    Heading.DOC: r"doc|document|doc id|file|file ?name|文[件档檔]名?",
    Heading.STATUS: r"(segment )?status|state|[状狀][态態]",
    Heading.LOCKED: r"locked|[锁鎖]定",
    Heading.ORIGIN: r"origin",
    Heading.COMMENT: r"(comment|note|remark)s?|[备備批][注註]",
}
_SIDES = (Heading.CHINESE, Heading.ENGLISH, Heading.SOURCE, Heading.TARGET)
_STOPS = tuple("。！？.!?")
_IDENTIFIER = re.compile(r"\S*[\d_/]\S*")


class Columns(NamedTuple):
    zh: int
    en: int | None
    header: Row | None
    headings: dict[Heading, int]  # of the other columns


@lru_cache(maxsize=1024)
def heading_of(label: str) -> Heading | None:
    """What a label such as "Target (en-US)" or 译文 says its column holds."""
    words = re.sub(r"[\s_.:：*-]+", " ", re.sub(r"[(（].*", "", label.lower())).strip()
    return next((heading for heading, labels in _LABELS.items() if re.fullmatch(labels, words)), None)


def letter_of(column: int) -> str:
    return (letter_of(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


@lru_cache(maxsize=1024)
def column_of(letters: str) -> int:
    return sum(26**place * (ord(letter) - ord("A") + 1) for place, letter in enumerate(reversed(letters))) - 1


def cell(row: Row, column: int | None) -> str:
    return row.cells[column] if column is not None and column < len(row.cells) else ""


def _headings(row: Row | None) -> list[Heading | None]:
    return [heading_of(label) if len(label) <= _LONGEST_LABEL else None for label in row.cells] if row else []


def _side_columns(row: Row) -> set[int]:
    return {column for column, heading in enumerate(_headings(row)) if heading in _SIDES}


def labelled_header(rows: Sequence[Row]) -> Row | None:
    """The first row with two different known labels. In the very first row, one language's name is enough.

    Notes on the job use such labels too, so a later row that names other columns as the two sides takes its place.
    """
    header = None
    for row in rows[:_ROWS_ABOVE_HEADER]:
        headings = set(_headings(row)) - {None}
        sides = headings.intersection(_SIDES)
        if header is None:
            is_short = all(len(label) <= _LONGEST_LABEL for label in row.cells)
            if len(headings) > 1 or (row is rows[0] and is_short and sides):
                header = row
        elif sum(text.rstrip().endswith(_STOPS) for text in row.cells) > 1:
            break  # the text has begun
        elif len(sides) > 1 and not _side_columns(row) <= _side_columns(header):
            header = row
    return header


def _unlabelled_header(rows: Sequence[Row], zh: int, en: int | None) -> Row | None:
    """The first full row, if its two sides are short and not in the languages of their columns."""
    for row in rows[:_ROWS_ABOVE_HEADER]:
        source, target = cell(row, zh), cell(row, en)
        if source and target:
            is_pair = HAN.search(source) and script_of(target) is not Script.CHINESE
            is_copy = source == target and row is not rows[0]
            return None if is_pair or is_copy or max(len(source), len(target)) > _LONGEST_LABEL else row
    return None


def _amount(texts: Sequence[str], script: Script) -> int:
    """How much running text in the script a column holds; 0 for one of identifiers or of a few repeated labels."""
    filled = [text for text in texts if text.strip()]
    own = [text for text in filled if script_of(text) is script]
    if script is Script.LATIN:
        own = [text for text in own if not _IDENTIFIER.fullmatch(text.strip())]
        if all(len(text.split()) < 3 and text[-1].isalnum() for text in own) and 3 * len(set(own)) <= len(own):
            return 0
    return sum(map(len, own)) if 4 * len(own) >= len(filled) else 0


def _choose(name: str, sample: Sequence[Row], headings: Sequence[Heading | None], script: Script) -> int | None:
    """The column in a script. Labels only settle ties, since they can be wrong."""
    is_chinese = script is Script.CHINESE
    label = dict(enumerate(headings)).get
    width = max(len(row.cells) for row in sample)
    texts = {c: [cell(row, c) for row in sample] for c in range(width) if label(c) in (None, *_SIDES)}
    amounts = {column: amount for column in texts if (amount := _amount(texts[column], script))}
    is_foreign = is_japanese if is_chinese else is_not_english
    candidates = [column for column in amounts if not is_foreign(" ".join(texts[column]))] or list(amounts)
    own = (Heading.CHINESE, Heading.SOURCE) if is_chinese else (Heading.ENGLISH, Heading.TARGET)
    by_label = ([column for column in candidates if label(column) is preferred] for preferred in (*own, *_SIDES))
    labelled = next(filter(None, by_label), [])
    untranslated = [c for c, heading in enumerate(headings) if heading in own and not any(texts.get(c, ()))]
    if untranslated and not labelled and not is_chinese:
        return untranslated[0]
    candidates = labelled or candidates
    most = max((amounts[column] for column in candidates), default=0)
    rivals = [column for column in candidates if _CLEAR_LEAD * amounts[column] > most]
    if len(rivals) > 1:
        letters = " and ".join(map(letter_of, rivals))
        raise Ambiguous(
            name, f"columns {letters} each hold {'Chinese' if is_chinese else 'English'}; choose the columns"
        )
    return rivals[0] if rivals else None


def find_columns(name: str, rows: Sequence[Row], options: ReadOptions) -> Columns | None:
    """None where no column holds Chinese. `rows` has no blank row."""
    if options.header_row is None:
        header = labelled_header(rows)
    else:
        header = next((row for row in rows if row.number == options.header_row), None)
    body = rows[rows.index(header) + 1 :] if header else rows
    if not body:
        return None
    if options.columns:
        zh, en = options.columns
    else:
        chinese = _choose(name, spread(body), _headings(header), Script.CHINESE)
        if chinese is None:
            return None
        others = [Row(row.number, [*row.cells[:chinese], "", *row.cells[chinese + 1 :]]) for row in spread(body)]
        labels = [None if column == chinese else heading for column, heading in enumerate(_headings(header))]
        zh, en = chinese, _choose(name, others, labels, Script.LATIN)
        if header is None and options.header_row is None:
            header = _unlabelled_header(rows, zh, en)
    named = reversed(list(enumerate(_headings(header))))
    headings = {heading: c for c, heading in named if heading and heading not in _SIDES and c not in (zh, en)}
    return Columns(zh, en, header, headings)
