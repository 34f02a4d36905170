"""The table in which a sample is coded. Each code is a decision: stored at once, and undoable."""

from collections import Counter
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QAbstractItemDelegate, QTableView, QWidget

from tempdesk.corpus.coding import Place, codes_of, with_code
from tempdesk.corpus.hits import Hits
from tempdesk.gui import fonts, theme
from tempdesk.gui.session import Session
from tempdesk.gui.table import Index
from tempdesk.gui.workbench.corpus.lines import Field, LinesModel, LinesView
from tempdesk.gui.workbench.drawing import write
from tempdesk.project.job import Decide


class CodesModel(LinesModel):
    coded = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._codes = session, codes_of(session.job.decided)
        self._places: list[Place] = []
        self.own_columns = list(dict.fromkeys(name for own in self._codes.values() for name in own)) or [
            self.tr("code")
        ]

    def show_hits(self, hits: Hits | None) -> None:
        self.hits, self._places = hits, hits.places() if hits else []
        own = (Field(name, partial(self._code, name), 18, partial(self._paint_code, name)) for name in self.own_columns)
        self.show(hits, [Field("", lambda row: str(row + 1), 6), *self.chinese_fields(), *own])

    def own_column(self, column: int) -> str | None:
        at = column - len(self.fields) + len(self.own_columns)
        return self.own_columns[at] if self.fields and at >= 0 else None

    def uncoded(self) -> list[int]:
        return [row for row, place in enumerate(self._places) if not self._codes.get(place)]

    def tally(self, name: str) -> list[tuple[str, int]]:
        return Counter(own[name] for place in self._places if name in (own := self._codes.get(place, {}))).most_common()

    def add_column(self, name: str) -> None:
        self.own_columns.append(name)
        self.show_hits(self.hits)

    def rename(self, old: str, new: str) -> None:
        renamed = {
            row: replace(own, codes=tuple(replace(c, column=new) if c.column == old else c for c in own.codes))
            for row, own in self._session.job.decided.items()
        }
        if self._session.submit(self.tr("Rename a Column"), Decide(renamed)):
            self.own_columns[self.own_columns.index(old)] = new
            self._codes = codes_of(self._session.job.decided)
            self.show_hits(self.hits)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsEditable if self.own_column(index.column()) else flags

    def setData(self, index: Index, value: object, role: int = Qt.ItemDataRole.EditRole) -> bool:
        name, job = self.own_column(index.column()), self._session.job
        if not name:
            return False
        row, keyword = self._places[index.row()]
        codes = with_code(job.decisions(row).codes, keyword, name, str(value).strip())
        if str(value).strip() != self._code(name, index.row()):
            if not self._session.submit(self.tr("Code a Hit"), job.decide([row], codes=codes)):
                return False
            self._codes[row, keyword] = {code.column: code.value for code in codes if code.span == keyword}
            self.dataChanged.emit(index, index)
            self.coded.emit()
        return True

    def _code(self, name: str, row: int) -> str:
        return self._codes.get(self._places[row], {}).get(name, "")

    def _paint_code(self, name: str, painter: QPainter, rect: QRectF, row: int) -> None:
        painter.fillRect(rect.adjusted(-4, 1, 4, -1), theme.tint(theme.colours().muted, 0.07))
        write(painter, rect, self._code(name, row), fonts.scaled(1), theme.colours().text)


class CodesView(LinesView):
    """Typing edits the cell, and Enter goes on to the next hit."""

    def __init__(self, codes: CodesModel, name: str) -> None:
        super().__init__(codes, name)
        self._codes = codes
        self.setStyleSheet("QLineEdit { padding: 0 4px }")
        triggers = QTableView.EditTrigger
        self.setEditTriggers(triggers.AnyKeyPressed | triggers.DoubleClicked | triggers.EditKeyPressed)
        self.clicked.connect(lambda index: self.start_at(index.row(), codes.own_column(index.column())))

    def start_at(self, row: int, name: str | None = None) -> None:
        codes = self._codes
        at = codes.own_columns.index(name) if name else 0
        self.setCurrentIndex(codes.index(row, len(codes.fields) - len(codes.own_columns) + at))

    def finish_editing(self) -> None:
        if (editor := self.indexWidget(self.currentIndex())) is not None:
            self.commitData(editor)
            super().closeEditor(editor, QAbstractItemDelegate.EndEditHint.NoHint)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        super().closeEditor(editor, hint)
        if hint == QAbstractItemDelegate.EndEditHint.SubmitModelCache:
            self._step_down()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.state() == QTableView.State.EditingState:
            return
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._step_down()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and self.currentIndex().isValid():
            self._codes.setData(self.currentIndex(), "")
        else:
            super().keyPressEvent(event)

    def _step_down(self) -> None:
        below = self.currentIndex().siblingAtRow(self.currentIndex().row() + 1)
        if below.isValid():
            self.setCurrentIndex(below)
