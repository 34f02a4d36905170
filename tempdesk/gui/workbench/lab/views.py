"""The typed text three ways: word by word, with arcs, and as a timeline."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QScrollArea, QTabWidget

from tempdesk.corrections import NO_CORRECTIONS
from tempdesk.document import Segment, Span
from tempdesk.gui import widgets
from tempdesk.gui.relations.arcs import ArcDiagram
from tempdesk.gui.relations.panel import ArcCanvas
from tempdesk.gui.workbench.canvas import DiagramView
from tempdesk.gui.workbench.glosses import Gloss, Tier, glosses, position_meaning
from tempdesk.gui.workbench.images import PRINT_WIDTH, Figure, offer_to_save
from tempdesk.gui.workbench.interlinear import Interlinear
from tempdesk.gui.workbench.lab.calls import Examination
from tempdesk.gui.workbench.timeline.chart import Chart, Entry, Excerpt
from tempdesk.gui.workbench.timeline.figure import TimelineFigure
from tempdesk.relations.timeline import Link

if TYPE_CHECKING:
    from tempdesk.gui.window import MainWindow

WORDS, ARCS, TIMELINE = range(3)
ZOOM = 1.1


class Views(QTabWidget):
    verb_clicked = Signal(object)  # a Span
    pair_clicked = Signal(object)  # two

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(documentMode=True)
        self._window = window
        self._shown: tuple[Examination, int, tuple[Span, ...]] | None = None
        self.words, self.timeline = DiagramView(self.tr("The text word by word")), DiagramView(self.tr("Timeline"))
        self.arcs, around_arcs = ArcCanvas(), QScrollArea(widgetResizable=True)
        around_arcs.setWidget(self.arcs)
        self.addTab(self.words, self.tr("Words"))
        self.addTab(around_arcs, self.tr("Arcs"))
        self.addTab(self.timeline, self.tr("Timeline"))
        self.tabBar().setAccessibleName(self.tr("Views"))
        save = widgets.button(self.tr("Save image…"), self._save_image, "link")
        self.setCornerWidget(widgets.frame(widgets.row(save, margins=(14, 2))))
        self.currentChanged.connect(self._draw)
        self.arcs.verb_chosen.connect(self.verb_clicked)
        self.arcs.relation_chosen.connect(lambda each: self.pair_clicked.emit((each.first.span, each.second.span)))
        for view in (self.words, self.timeline):
            view.clicked.connect(self._clicked)
            view.width_changed.connect(self._draw)

    def show_opinion(self, examination: Examination, opinion: int, picked: tuple[Span, ...]) -> None:
        self._shown = examination, opinion, picked
        self._draw()

    def _draw(self) -> None:
        if self._shown is None:
            return
        examination, opinion, picked = self._shown
        analysis, relation = examination.opinions[opinion]
        if self.currentIndex() == WORDS:
            self.words.show_diagram(self._interlinear(self.words.room, picked))
        elif self.currentIndex() == ARCS:
            self.arcs.show_diagram(ArcDiagram(examination.text, analysis), picked[0] if len(picked) == 1 else None)
            self.arcs.select(relation)
        else:
            self.timeline.show_diagram(self._timeline(self.timeline.room), self.tr("No verb was found."))

    def _interlinear(self, width: int, picked: tuple[Span, ...]) -> Interlinear | None:
        assert self._shown
        (text, opinions, _, positions), opinion, _ = self._shown
        found = list(glosses(text, opinions[opinion].analysis, NO_CORRECTIONS, Span(0, len(text))))
        found += (Gloss(Tier.POSITION, span, str(n), position_meaning(n)) for span, n in positions.items())
        return Interlinear(text, found, width, pair=picked, zoom=ZOOM) if found else None

    def _timeline(self, width: int) -> TimelineFigure | None:
        assert self._shown
        examination, opinion, _ = self._shown
        chart = Chart([Excerpt(0, Segment("", examination.text), examination.opinions[opinion].analysis)])
        return TimelineFigure(chart, width, with_key=True) if chart.entries else None

    def _clicked(self, part: object) -> None:
        if isinstance(part, Gloss | Entry):
            self.verb_clicked.emit(part.span if isinstance(part, Gloss) else part.verb.span)
        elif isinstance(part, Link) and isinstance(figure := self.timeline.diagram, TimelineFigure):
            self.pair_clicked.emit(tuple(entry.verb.span for entry in figure.chart.ends_of(part)))

    def _save_image(self) -> None:
        assert self._shown
        figures: dict[int, tuple[Figure | None, str]] = {
            WORDS: (self._interlinear(PRINT_WIDTH, self._shown[0].pair), self.tr("glosses")),
            ARCS: (self.arcs.diagram, self.tr("arcs")),
            TIMELINE: (self._timeline(PRINT_WIDTH), self.tr("timeline")),
        }
        figure, name = figures[self.currentIndex()]
        if figure:
            offer_to_save(self._window, figure, name)
