"""Blind coding of a random sample: the texts alone, beside the user's own columns."""

from functools import partial
from html import escape
from typing import TYPE_CHECKING

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QInputDialog, QScrollArea, QSpinBox

from tempdesk.corpus.coding import Drawn, codes_of, kept_samples
from tempdesk.corpus.context import around
from tempdesk.corpus.hits import Hits
from tempdesk.corpus.index import Corpus
from tempdesk.corpus.ordering import sample
from tempdesk.corpus.query import Sample
from tempdesk.corpus.results import hit_sheet, provenance
from tempdesk.corpus.search import search
from tempdesk.gui import fonts, labels, theme, widgets
from tempdesk.gui.workbench.corpus import wording
from tempdesk.gui.workbench.corpus.codes import CodesModel, CodesView
from tempdesk.gui.workbench.corpus.exporting import Exporting
from tempdesk.gui.workbench.corpus.inquiry import Answering, Inquiry

if TYPE_CHECKING:
    from tempdesk.gui.window import MainWindow

LARGEST_SAMPLE, LARGEST_SEED = 5000, 99_999_999
REACH = 400  # characters of context in the card
_NEW, _ALL_CODED, _FIRST_KEPT = range(3)  # places in the list of samples

Shown = tuple[Drawn | None, Hits]  # None for all that is coded


def draw(corpus: Corpus, wanted: Sample, model: str) -> Shown:
    hits = sample(search(corpus, wanted.query), wanted.size, wanted.seed)
    return Drawn.of(wanted, model, hits), hits


def _number_box(name: str, value: int, most: int) -> QSpinBox:
    box = widgets.named(QSpinBox(minimum=1, maximum=most), name)
    box.setKeyboardTracking(False)
    box.setValue(value)
    return box


class CodingDialog(QDialog):
    """It covers the window, whose grid would give the predictions away."""

    def __init__(self, window: "MainWindow", inquiry: Inquiry, exporting: Exporting) -> None:
        super().__init__(window)
        self.drawn: Drawn | None = None
        self._inquiry, self._session, self._exporting, self._query = inquiry, window.session, exporting, inquiry.shown
        self._kept: list[tuple[Drawn, Hits]] = []
        self._is_kept = False
        self._answering: Answering[Shown] = Answering(self._session, self._show, self._show_nothing)
        self.codes = CodesModel(self._session, self)
        self.table = CodesView(self.codes, self.tr("Sample"))
        self.source = widgets.named(QComboBox(minimumContentsLength=30), self.tr("Sample"))
        self.source.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.source.addItems(
            [self.tr("New sample of {0}").format(wording.summary(self._query)), self.tr("All that is coded")]
        )
        self.hits = _number_box(self.tr("Size"), Sample(self._query).size, LARGEST_SAMPLE)
        self.seed = _number_box(self.tr("Seed"), Sample(self._query).seed, LARGEST_SEED)
        self.with_english = QCheckBox(self.tr("Show the English"))
        self.with_english.setChecked(True)
        self.with_analysis = QCheckBox(self.tr("With the analysis"))
        self.with_analysis.setToolTip(widgets.tip(self.tr("Adds the predictions to the export, beside your codes.")))
        self.with_analysis.setChecked(True)
        self.progress, self._english = widgets.ElidedLabel(kind="muted"), widgets.label(wrap=True)
        self._before, self._chinese = widgets.label(kind="muted", wrap=True), widgets.label(wrap=True)
        self._chinese.setTextFormat(Qt.TextFormat.RichText)
        self._export = widgets.button(self.tr("Export…"), self.export, "primary")
        self._lay_out()
        self.with_english.setVisible(self._session.job.has_english)
        self.setWindowTitle(self.tr("Code a Sample"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setGeometry(window.geometry())

        for signal in (self.source.activated, self.hits.valueChanged, self.seed.valueChanged):
            signal.connect(self.refresh)
        self.with_english.toggled.connect(self._english.setVisible)
        self.table.selectionModel().currentRowChanged.connect(self._show_context)
        self.table.selectionModel().currentColumnChanged.connect(self._show_progress)
        self.table.horizontalHeader().sectionDoubleClicked.connect(self._rename)
        self.codes.coded.connect(self._coded)
        self._session.reset.connect(self._abandon)
        self._session.failed.connect(self._complain)
        self._session.told.connect(self.progress.setText)
        inquiry.live.changed.connect(self._begin)
        self._has_begun = False
        self._begin()

    def refresh(self) -> None:
        self.table.finish_editing()
        corpus, source = self._inquiry.live.corpus, self.source.currentIndex()
        for box in self.hits, self.seed:
            box.setEnabled(source == _NEW)
        if not self._has_begun:
            self._show_nothing(self.tr("The sample is drawn when all the segments are analysed."))
        elif source == _NEW:
            wanted = Sample(self._query, self.hits.value(), self.seed.value())
            self._answering.ask(partial(draw, corpus, wanted, self._inquiry.model))
        elif source == _ALL_CODED:
            places = list(codes_of(self._session.job.decided))
            self._answering.ask(lambda: (None, Hits.at(corpus, places)))
        else:
            self._answering.ask(lambda: self._kept[source - _FIRST_KEPT])

    def export(self) -> None:
        self.table.finish_editing()
        if hits := self.codes.hits:
            model, codes = self._inquiry.model, codes_of(self._session.job.decided)
            sheet = hit_sheet(hits, self.codes.own_columns, codes, blind=not self.with_analysis.isChecked())
            about = self.drawn.provenance(model) if self.drawn else provenance(None, model)
            self._exporting.offer_table(self.tr("sample"), [sheet], about)

    def done(self, result: int) -> None:
        self.table.finish_editing()
        self._answering.stop()
        super().done(result)

    def _lay_out(self) -> None:
        texts = widgets.column(self._before, self._chinese, self._english, widgets.STRETCH, spacing=6, margins=(14, 10))
        card = QScrollArea(widgetResizable=True)
        card.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        card.setWidget(widgets.frame(texts, "paper"))
        card.setFixedHeight(self.fontMetrics().height() * 8)
        top = widgets.row(self.source, 8, widgets.label(self.tr("Size"), "muted"), self.hits, 8)
        top.setStretch(0, 1)
        top.addLayout(widgets.row(widgets.label(self.tr("Seed"), "muted"), self.seed, 16, self.with_english))
        add, close = (
            widgets.button(self.tr("Add a column…"), self._add_column),
            widgets.button(self.tr("Close"), self.accept),
        )
        bottom = widgets.row(add, 8, self.progress, widgets.STRETCH, self.with_analysis, self._export, close)
        self.setLayout(widgets.column(top, card, self.table, bottom, spacing=10, margins=(14, 12)))

    def _begin(self) -> None:
        """A sample of part of the corpus could not be drawn again."""
        if not self._has_begun:
            self._has_begun = self._inquiry.live.is_complete
            if self._has_begun:
                self._session.in_thread(partial(kept_samples, self._inquiry.live.corpus), self._list_kept)
            else:
                self.refresh()

    def _list_kept(self, kept: list[tuple[Drawn, Hits]]) -> None:
        """Goes on with the last sample of this query, if there is one."""
        if self._answering.is_stopped:
            return
        self._kept, queries = kept, [drawn.sample.query for drawn, _ in kept]
        for drawn, hits in kept:
            said = wording.summary(drawn.sample.query), labels.number(len(hits)), drawn.sample.seed
            self.source.addItem(self.tr("Earlier sample of {0} (size {1}, seed {2})").format(*said))
        if self._query in queries:
            self.source.setCurrentIndex(_FIRST_KEPT + queries.index(self._query))
        self.refresh()
        self.table.setFocus()

    def _show(self, shown: Shown) -> None:
        self._show_nothing(self.tr("The query has no hits.") if shown[0] else self.tr("Nothing is coded yet."))
        self.drawn, self._is_kept = shown[0], self.source.currentIndex() != _NEW
        self.codes.show_hits(shown[1])
        self._export.setEnabled(bool(shown[1]))
        self.table.start_at(next(iter(self.codes.uncoded()), 0))
        self._show_progress()

    def _show_nothing(self, reason: str) -> None:
        self.table.empty_text = reason
        self.codes.show(None, [])
        self._export.setEnabled(False)
        for label in self._before, self._chinese, self._english, self.progress:
            label.clear()

    def _show_context(self, index: QModelIndex) -> None:
        if index.isValid():
            line, job = self.codes.line(index.row()), self._session.job
            before, keyword, after = map(escape, around(line.segment.zh, line.keyword, REACH))
            marked = f'<b style="color: {theme.colours().accent.name()}">{keyword}</b>'
            self._chinese.setFont(fonts.chinese(1.35, line.segment.zh))
            self._before.setFont(fonts.chinese(1, line.segment.zh))
            self._chinese.setText(f"{before}{marked}{after}")
            self._before.setText(
                job.segments[line.row - 1].zh[-REACH // 2 :] if line.row - 1 in job.text_at(line.row) else ""
            )
            self._before.setVisible(bool(self._before.text()))
            self._english.setText(line.english.text[: REACH * 6])

    def _coded(self) -> None:
        if self.drawn and not self._is_kept:
            self._is_kept = True
            self._session.in_thread(self.drawn.keep, lambda _: None)
        self._show_progress()

    def _show_progress(self) -> None:
        """With the column's codes so far, so that a second spelling of one is noticed."""
        total, name = self.codes.rowCount(), self.codes.own_column(self.table.currentIndex().column())
        done = self.tr("Coded: {0} of {1}.").format(*map(labels.number, (total - len(self.codes.uncoded()), total)))
        tally = ", ".join(f"{code} {labels.number(count)}" for code, count in self.codes.tally(name or ""))
        self.progress.setText(" ".join((done, tally or self.tr("Type a code and press Enter; it is saved at once."))))

    def _ask_name(self, name: str = "") -> str:
        self.table.finish_editing()
        name, accepted = QInputDialog.getText(self, self.tr("Your Column"), self.tr("Name:"), text=name)
        return name.strip() if accepted and name.strip() not in self.codes.own_columns else ""

    def _add_column(self) -> None:
        row = self.table.currentIndex().row()
        if name := self._ask_name():
            self.codes.add_column(name)
            self.table.start_at(max(row, 0), name)

    def _rename(self, column: int) -> None:
        row = self.table.currentIndex().row()
        if (old := self.codes.own_column(column)) and (new := self._ask_name(old)):
            self.codes.rename(old, new)
            self.table.start_at(max(row, 0), new)

    def _complain(self, error: BaseException) -> None:
        self.progress.setText(str(error))

    def _abandon(self) -> None:
        """The rows mean nothing any more."""
        self.codes.show(None, [])
        self.reject()
