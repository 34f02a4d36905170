"""Word files: a bilingual table, such as a CAT tool's review export, or else running text."""

from collections.abc import Sequence
from typing import Any
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from tempdesk.document import Edit, Tag
from tempdesk.formats.alternating import AlternatingReader
from tempdesk.formats.columns import labelled_header
from tempdesk.formats.dialects import PHRASE_CODES
from tempdesk.formats.languages import HAN, Script, script_of, spread
from tempdesk.formats.markup import attribute, child
from tempdesk.formats.options import CHINESE_AND_ENGLISH, Layout
from tempdesk.formats.reader import Reader, Row
from tempdesk.formats.source import Source
from tempdesk.formats.splicing import Unwritable, codes_as_tags, join_tagged, joined, without_codes
from tempdesk.formats.table import Line, Sheet, TableReader, has_text
from tempdesk.formats.word import WordDocument, descendants, read_paragraph

_MOST_COLUMNS = 63  # that Word allows


class _Row(Row, frozen=True):
    tags: Sequence[tuple[Tag, ...]]
    paragraphs: Sequence[Sequence[Element]]


def _read_row(number: int, row: Element) -> _Row:
    cells: list[Sequence[Element]] = [()] * _columns(child(row, "trPr"), "gridBefore")
    for cell in descendants(row, "tc"):
        cells += [list(descendants(cell, "p")), *[()] * (_columns(child(cell, "tcPr"), "gridSpan") - 1)]
    read = [codes_as_tags(join_tagged(list(map(read_paragraph, cell))), PHRASE_CODES) for cell in cells]
    return _Row(number, [cell.text for cell in read], [cell.tags for cell in read], cells)


def _columns(properties: Element | None, name: str) -> int:
    count = attribute(child(properties, name), "val")
    return min(int(count), _MOST_COLUMNS) if count.isdecimal() else 0


def _read_tables(body: Element) -> list[Sheet]:
    """A table without a header continues one of the same width that has a header, as in Phrase's export."""
    tables: list[tuple[str, list[Row]]] = []
    for position, table in enumerate(descendants(body, "tbl"), 1):
        rows = [row for number, tr in enumerate(descendants(table, "tr"), 1) if has_text(row := _read_row(number, tr))]
        earlier = tables[-1][1] if tables else []
        header = labelled_header(earlier)
        if header and rows and len(rows[0].cells) == len(header.cells) and not labelled_header(rows):
            earlier += [replace(row, number=earlier[-1].number + row.number) for row in rows]
        else:
            tables.append((f"table {position}", [*rows]))
    return [Sheet(name, rows) for name, rows in tables]


class WordTableReader(TableReader):
    format = "Word table"
    sheets_are_texts = False
    holds_status = False  # the CAT tool sets it on import

    def __init__(self, source: Source, document: WordDocument) -> None:
        super().__init__(source)
        self._document = document
        self._sheets = _read_tables(document.body)

    def sheets(self) -> Sequence[Sheet]:
        return self._sheets

    def tags(self, line: Line, column: int | None) -> tuple[Tag, ...]:
        assert isinstance(line.row, _Row)
        return line.row.tags[column] if column is not None and column < len(line.row.tags) else ()

    def edit_cell(self, line: Line, column: int, edits: Sequence[Edit]) -> None:
        assert isinstance(line.row, _Row)
        if column >= len(line.row.cells) or not (paragraphs := line.row.paragraphs[column]):
            raise Unwritable("its row has no cell for this text")
        if line.row.cells[column]:
            characters = joined(map(self._document.characters_of, paragraphs))
            self._document.edit(without_codes(characters, PHRASE_CODES), edits)
        else:
            self._document.fill(paragraphs[0], edits[0].replacement)

    def content(self) -> bytes:
        return self._document.content()

    def holds_the_text(self) -> bool:
        """Whether the Chinese is mainly in tables that pair it with English, and not in the text around them."""
        rows = [row for sheet in self._sheets for row in sheet.rows]
        in_tables = sum(len(HAN.findall(text)) for row in rows for text in row.cells)
        in_all = sum(len(HAN.findall(text)) for text, _ in self._document.paragraphs)
        paired = any({Script.CHINESE, Script.LATIN} <= set(map(script_of, row.cells)) for row in spread(rows))
        labelled = any(labelled_header(sheet.rows) for sheet in self._sheets)
        return (paired or labelled) and 2 * in_tables >= in_all


def open_docx(source: Source) -> Reader[Any]:
    document, options = WordDocument(source), source.options
    if options.layout in (None, Layout.COLUMNS):
        tables = WordTableReader(source, document)
        is_chosen = options.layout or options.columns or options.languages != CHINESE_AND_ENGLISH
        if tables.sheets() and (is_chosen or tables.holds_the_text()):
            return tables
    return AlternatingReader(source, document, "Word", wraps=False)
