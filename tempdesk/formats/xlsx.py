"""Excel workbooks. An edited cell is rewritten in its sheet's XML, and every other part is kept."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from functools import cached_property
from xml.etree.ElementTree import Element

from tempdesk.document import Edit
from tempdesk.errors import InputError
from tempdesk.formats.archive import Archive
from tempdesk.formats.columns import cell, column_of, letter_of
from tempdesk.formats.edits import apply_edits
from tempdesk.formats.markup import Markup, attribute, child, children, local
from tempdesk.formats.reader import Row
from tempdesk.formats.source import Source
from tempdesk.formats.splicing import Character, Splice, Unwritable, spliced, splices
from tempdesk.formats.table import Line, Sheet, TableReader, has_text
from tempdesk.formats.word import PRESERVE

_MOST_COLUMNS = 256  # that are read
_LONGEST_CELL = 32_767  # that Excel opens
_ESCAPED = re.compile("_x((?![dD][89a-fA-F])[0-9A-Fa-f]{4})_")
_DATE_FORMATS = {str(id) for id in (*range(14, 18), 22, *range(27, 32), 36, 57, 58)}


class _Row(Row, frozen=True):
    formulas: Sequence[int]  # columns
    element: Element | None  # kept only for editing


def _holders(string: Element) -> list[Element]:
    """The <t> elements of a string, plain or in runs, less its phonetic guides."""
    runs = (part if local(part.tag) == "t" else child(part, "t") for part in string if local(part.tag) in ("t", "r"))
    return [run for run in runs if run is not None]


def _text_of(string: Element) -> str:
    text = "".join([holder.text or "" for holder in _holders(string)])
    return _ESCAPED.sub(lambda code: chr(int(code[1], 16)), text) if "_x" in text else text


def _cells(row: Element) -> Iterator[tuple[int, Element]]:
    column = -1
    for element in children(row, "c"):
        letters = element.get("r", "").rstrip("0123456789")
        column = column_of(letters[:3].upper()) if letters.isalpha() else column + 1
        yield column, element


def _escape(markup: Markup, text: str) -> str:
    return markup.escape(_ESCAPED.sub(r"_x005F\g<0>", text))


def _characters(markup: Markup, holder: Element) -> list[Character]:
    stored = markup.characters_from(markup.extent(holder).inside, lambda text: _escape(markup, text))
    for code in reversed(list(_ESCAPED.finditer("".join(character.text for character in stored)))):
        first, last = stored[code.start()], stored[code.end() - 1]
        stored[code.start() : code.end()] = [first._replace(text=chr(int(code[1], 16)), end=last.end)]
    return stored


def _edited_string(markup: Markup, string: Element, edits: Sequence[Edit]) -> str:
    """The XML inside a string, with the edits made in its runs."""
    holders, extent = _holders(string), markup.extent(string)
    changes = [markup.attribute_splice(holder, "xml:space", "preserve") for holder in holders]
    changes += splices([character for holder in holders for character in _characters(markup, holder)], edits)
    moved = (Splice(start - extent.inside, end - extent.inside, text) for start, end, text in changes)
    return spliced(markup.text[extent.inside : extent.close], moved)


class ExcelReader(TableReader):
    format = "Excel"

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self._archive = Archive(source)
        main = self._archive.main_part()
        book, related = self._archive.markup(main).root(), self._archive.related(main)
        if (sheets := child(book, "sheets")) is None:
            raise InputError(self.name, "not an Excel workbook")
        self._parts = dict(related.values())  # by kind
        self._sheet_parts: dict[str, str] = {}
        for sheet in sheets:
            name, (kind, part) = sheet.get("name", ""), related.get(attribute(sheet, "id"), ("", ""))
            if sheet.get("state", "visible") != "visible" and name != self.options.sheet:
                self.skip(name, "a hidden sheet")
            elif kind == "worksheet":
                self._sheet_parts[name] = part
        if not self._sheet_parts:
            raise InputError(self.name, "has no visible worksheet")
        counts_from_1904 = attribute(child(book, "workbookPr"), "date1904") in ("1", "true")
        self._epoch = datetime(1904, 1, 1) if counts_from_1904 else datetime(1899, 12, 30)
        self._markups: dict[str, Markup] = {}
        self._changes: dict[tuple[str, Element], dict[int, str]] = defaultdict(dict)  # cells' XML, by row and column

    def sheets(self) -> Sequence[Sheet]:
        return self._sheets

    @cached_property
    def _sheets(self) -> list[Sheet]:
        try:
            return [Sheet(name, list(filter(has_text, self._read_rows(name)))) for name in self._sheet_parts]
        except (ValueError, IndexError) as error:
            raise InputError(self.name, "the workbook is damaged: a cell refers to nothing") from error

    @cached_property
    def _shared(self) -> tuple[Markup, list[Element]]:
        markup = self._archive.markup(self._parts.get("sharedStrings", "sharedStrings.xml"), self.source.editable)
        return markup, children(markup.root(), "si")

    @cached_property
    def _date_styles(self) -> set[str]:
        styles = self._archive.markup(self._parts["styles"]).root() if "styles" in self._parts else Element("")
        codes = {code.get("numFmtId"): code.get("formatCode", "") for code in styles.iterfind("{*}numFmts/*")}
        dates = _DATE_FORMATS | {
            id for id in codes if re.search("[yd]", re.sub(r'".*?"|\[.*?]', "", codes[id].lower()))
        }
        return {str(n) for n, style in enumerate(styles.iterfind("{*}cellXfs/*")) if style.get("numFmtId") in dates}

    def _read_rows(self, sheet: str) -> Iterator[_Row]:
        markup = self._markups[sheet] = self._archive.markup(self._sheet_parts[sheet], self.source.editable)
        number = 0
        for row in markup.stream("worksheet", "sheetData"):
            number = int(row.get("r", number + 1))
            texts: list[str] = []
            formulas = []
            for column, element in _cells(row):
                if len(element) and len(texts) <= column < _MOST_COLUMNS:
                    texts += [*[""] * (column - len(texts)), self._value(element)]
                    if local(element[0].tag) == "f":
                        formulas.append(column)
            yield _Row(number, texts, formulas, row if self.source.editable else None)

    def _string(self, element: Element) -> Element | None:
        """The string that a cell holds or refers to."""
        value = child(element, "v")
        if element.get("t") == "s" and value is not None and value.text:
            return self._shared[1][int(value.text)]
        return child(element, "is")

    def _value(self, element: Element) -> str:
        if (string := self._string(element)) is not None:
            return _text_of(string)
        value, kind = element.findtext("{*}v", ""), element.get("t", "n")
        if kind == "b":
            return "TRUE" if value == "1" else "FALSE"
        if kind != "n" or not value:
            return value
        if element.get("s") in self._date_styles:
            with suppress(OverflowError):
                moment = self._epoch + timedelta(seconds=round(float(value) * 86_400))
                return str(moment).removesuffix(" 00:00:00")
        return f"{float(value):.15g}"

    def is_fixed(self, line: Line) -> bool:
        assert isinstance(line.row, _Row)
        return line.columns.en in line.row.formulas

    def edit_cell(self, line: Line, column: int, edits: Sequence[Edit]) -> None:
        """The cell gets a string of its own, since other cells may share the one that it had."""
        assert isinstance(line.row, _Row) and line.row.element is not None
        sheet, row = self._markups[line.sheet], line.row.element
        old, element = cell(line.row, column), dict(_cells(row)).get(column)
        new = apply_edits(old, edits)
        if column in line.row.formulas:
            raise Unwritable(f"cell {letter_of(column)}{line.row.number} holds a formula")
        if len(new) > _LONGEST_CELL:
            raise Unwritable(f"an Excel cell holds at most {_LONGEST_CELL:,} characters")
        if old and element is not None and (string := self._string(element)) is not None:
            xml = _edited_string(self._shared[0] if element.get("t") == "s" else sheet, string, edits)
        else:
            xml = sheet.element(row, "t", _escape(sheet, new), PRESERVE)
        style = f' s="{element.get("s")}"' if element is not None and element.get("s", "").isdecimal() else ""
        attributes = f'r="{letter_of(column)}{line.row.number}"{style} t="inlineStr"'
        self._changes[line.sheet, row][column] = sheet.element(row, "c", sheet.element(row, "is", xml), attributes)

    def content(self) -> bytes:
        for (sheet, row), changes in self._changes.items():
            markup, elements = self._markups[sheet], dict(_cells(row))
            for column, xml in sorted(changes.items()):
                if column in elements:
                    extent = markup.extent(elements[column])
                    markup.replace(extent.start, extent.end, xml)
                elif earlier := [other for other in elements if other < column]:
                    markup.insert_after(elements[max(earlier)], xml)
                else:
                    markup.insert_before(row[0], xml)
        return self._archive.replacing({self._sheet_parts[name]: xml.content() for name, xml in self._markups.items()})
