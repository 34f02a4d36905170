"""The import preview: the file as it stands, the choices that it leaves, and the segments that they give."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QComboBox, QWidget

from tempdesk import formats
from tempdesk.formats import Layout, Preview, Row
from tempdesk.formats.columns import letter_of
from tempdesk.formats.languages import Script, script_of
from tempdesk.gui import widgets
from tempdesk.gui.dialogs.base import Dialog
from tempdesk.gui.session import Session
from tempdesk.gui.table import ListView
from tempdesk.project.sources import Source

MOST_COLUMNS = 52
LONGEST_CELL = 200  # characters


class ImportDialog(Dialog):
    def __init__(self, session: Session, source: Source, parent: QWidget) -> None:
        super().__init__(parent, self.tr("Import {0}").format(Path(source.path).name), self.tr("Open"))
        self.source, self._session, self._open = source, session, True
        self.fields: dict[str, QComboBox] = {}
        self._last_changed = ""
        self._choices = widgets.row(spacing=12)
        self.rows, self.segments = ListView(), ListView()
        self.problem = widgets.label(kind="fault", wrap=True)
        self._doubt = widgets.label(wrap=True)
        self._doubt.hide()
        self._as_it_stands = self._titled(self.tr("The file"), self.rows)
        self.lay_out(
            self._doubt,
            self._choices,
            self._as_it_stands,
            self._titled(self.tr("What will be opened"), self.segments),
            self.problem,
        )
        self.resize(860, 600)
        self.finished.connect(lambda: setattr(self, "_open", False))
        self._change()

    def _change(self, **options: Any) -> None:
        self.source = Source(self.source.path, replace(self.source.options, **options))
        self.ok.setEnabled(False)
        preview = partial(formats.preview, Path(self.source.path), self.source.options)
        self._session.in_thread(preview, partial(self._show, self.source))

    def _show(self, source: Source, preview: Preview) -> None:
        if not self._open or source is not self.source:
            return
        width = min(max((len(row.cells) for row in preview.rows), default=0), MOST_COLUMNS)
        if preview.problem and width > 1 and not (source.options.columns or source.options.translation):
            self._doubt.setText(preview.problem.removeprefix(f"{source.path}: "))
            self._doubt.show()
            self._change(sheet=preview.options.sheet, columns=_likeliest_columns(preview.rows, width))
            return
        self._offer_choices(preview, width)
        _fill(self.rows, ["", *map(letter_of, range(width))], [(str(row.number), *row.cells) for row in preview.rows])
        titles = ["#", self.tr("Chinese"), self.tr("English")]
        _fill(self.segments, titles, [(each.number or each.id, each.zh, each.en) for each in preview.segments])
        self._as_it_stands.setVisible(bool(preview.rows))
        self.problem.setText(preview.problem.removeprefix(f"{source.path}: "))
        self.ok.setEnabled(not preview.problem)

    def _offer_choices(self, preview: Preview, width: int) -> None:
        widgets.clear(self._choices)
        self.fields.clear()
        given, guess, automatic = self.source.options, preview.options, self.tr("Automatic")
        if preview.encoding or not preview.format:
            found = f"{automatic} ({preview.encoding})" if preview.encoding and not given.encoding else automatic
            encodings = {name: name for name in formats.ENCODINGS}
            self._offer("encoding", self.tr("Encoding"), {"": found, **encodings}, given.encoding)
            if given.translation:
                title = self.tr("Encoding of the other file")
                self._offer("translation_encoding", title, {"": automatic, **encodings}, given.translation_encoding)
        if len(preview.sheets) > 1:
            self._offer(
                "sheet", self.tr("Sheet"), {"": self.tr("All"), **{name: name for name in preview.sheets}}, given.sheet
            )
        if guess.layout or (width == 1 and preview.problem):
            layouts = {
                Layout.CHINESE_FIRST: self.tr("Chinese, then its English"),
                Layout.ENGLISH_FIRST: self.tr("English, then its Chinese"),
                Layout.COLUMNS: self.tr("Columns parted by tabs"),
                Layout.CHINESE_ONLY: self.tr("Chinese alone"),
            }
            self._offer("layout", self.tr("Layout"), layouts, guess.layout)
        if width > 1 and not given.translation:
            zh, en = guess.columns or (0, 1)
            names: dict[int | None, str] = {column: letter_of(column) for column in range(width)}
            chinese = {(column, None if column == en else en): name for column, name in names.items()}
            english = {(zh, column): name for column, name in {**names, None: self.tr("None")}.items() if column != zh}
            self._offer("columns", self.tr("Chinese column"), chinese, guess.columns)
            self._offer("columns", self.tr("English column"), english, guess.columns)
            headers: dict[int | None, str] = {None: automatic, 0: self.tr("None")}
            headers |= {row.number: str(row.number) for row in preview.rows[:12]}
            self._offer("header_row", self.tr("Header row"), headers, given.header_row)
        self._choices.addStretch()

    def _offer(self, option: str, title: str, choices: dict[Any, str], chosen: object) -> None:
        values = list(choices)
        field = self.fields[title] = widgets.named(QComboBox(), title)
        field.setMinimumWidth(110)
        field.addItems(list(choices.values()))
        field.setCurrentIndex(values.index(chosen) if chosen in values else -1)
        forgotten = {"columns": None, "header_row": None} if option == "sheet" else {}
        field.activated.connect(lambda index: self._change(**{option: values[index]}, **forgotten))
        self._choices.addLayout(widgets.column(widgets.label(title, "heading"), field, spacing=3))
        if title == self._last_changed:
            field.setFocus()
        field.activated.connect(lambda: setattr(self, "_last_changed", title))

    def _titled(self, title: str, table: ListView) -> QWidget:
        table.setAccessibleName(title)
        return widgets.frame(widgets.column(widgets.label(title, "heading"), table, spacing=3))


def _likeliest_columns(rows: Sequence[Row], width: int) -> tuple[int, int]:
    """Something for the user to accept or change, where the file leaves it open."""
    amounts: Counter[tuple[int, Script]] = Counter()
    for row in rows:
        for column, cell in enumerate(row.cells):
            amounts[column, script_of(cell)] += len(cell)
    zh = max(range(width), key=lambda column: amounts[column, Script.CHINESE])
    return zh, max((column for column in range(width) if column != zh), key=lambda each: amounts[each, Script.LATIN])


def _fill(table: ListView, titles: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    model = QStandardItemModel(table)
    model.setHorizontalHeaderLabels(titles)
    for cells in rows:
        model.appendRow([QStandardItem(" ".join(cell[:LONGEST_CELL].split())) for cell in cells[: len(titles)]])
    table.setModel(model)
    for column in range(len(titles)):
        table.setColumnWidth(column, max(760 // max(len(titles) - 1, 1), 130) if column else 50)
