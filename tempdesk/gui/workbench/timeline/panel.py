"""The timeline of the passage at the user's place."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from tempdesk.gui import widgets
from tempdesk.gui.workbench.canvas import DiagramView, Picture, footer_choice, with_footer
from tempdesk.gui.workbench.correcting.corrector import Located
from tempdesk.gui.workbench.correcting.menus import Menus
from tempdesk.gui.workbench.images import PRINT_WIDTH, offer_to_save
from tempdesk.gui.workbench.timeline.chart import Chart, Entry, Excerpt
from tempdesk.gui.workbench.timeline.figure import TimelineFigure, statement
from tempdesk.gui.workbench.timeline.key import Key
from tempdesk.passages import MOST_SEGMENTS
from tempdesk.relations.timeline import CONFIDENT, Link

if TYPE_CHECKING:
    from tempdesk.gui.window import MainWindow

TRUST = 0.8, CONFIDENT, 0.4, 0.0


class TimelinePanel(QWidget):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__()
        self._window, self._session = window, window.session
        self._excerpts: list[Excerpt] = []
        self.chart: Chart | None = None
        self.view = DiagramView(self.tr("Timeline"))
        self.scope = footer_choice(self.tr("What the timeline covers"), (self.tr("Passage"), self.tr("Selection")))
        levels = [self.tr("Trust {0}").format(f"≥ {level:.0%}" if level else self.tr("all")) for level in TRUST]
        name = self.tr("How probable a relation must be to order its events")
        self.trust = footer_choice(name, levels, TRUST.index(CONFIDENT))
        self.inferred = QCheckBox(self.tr("Inferred"))
        self.inferred.setToolTip(self.tr("Show the links that follow from two others"))
        self.inferred.setChecked(True)
        self.warning = widgets.ElidedLabel()
        show = widgets.button(self.tr("Show"), self.show_conflict, "link")
        sign = widgets.IconLabel("warning", 16, "fault")
        self._banner = widgets.frame(widgets.row(sign, self.warning, show, widgets.STRETCH, margins=(12, 1)), "error")
        self._banner.hide()
        self._save = widgets.button(self.tr("Save image…"), self.save_image, "link")
        key = Picture(self.tr("Key"), Key(with_tenses=False))
        key.setToolTip(
            widgets.tip(
                self.tr("Only the order means anything, not the lengths. Each grey band has a time of its own."),
                self.tr("Click a relation to correct it."),
            )
        )
        body = widgets.frame(widgets.column(self._banner, self.view, spacing=0))
        self.setLayout(with_footer(body, self.scope, self.trust, self.inferred, widgets.STRETCH, key, self._save))

        self._refresh = widgets.soon(self, self.refresh, 30)
        for signal in (self._session.current_changed, self._session.analysed, self.scope.currentIndexChanged):
            signal.connect(lambda: self._refresh())
        self.trust.currentIndexChanged.connect(lambda: self.refresh(anew=True))
        self._session.reset.connect(self._forget)
        self.inferred.toggled.connect(self._lay_out)
        self.view.width_changed.connect(self._lay_out)
        self.view.clicked.connect(self._clicked)
        self.view.stepped.connect(self._clicked)
        self.view.menu_requested.connect(self._show_menu)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def refresh(self, anew: bool = False) -> None:
        if not self.isVisible():
            return
        session, current = self._session, self._session.current()
        analysed = ((row, session.analyses.of(row)) for row in self._rows())
        excerpts = [Excerpt(row, session.job.segments[row], analysis) for row, analysis in analysed if analysis]
        is_off_the_chart = self.chart and self.chart.left_out and current and current.verb and not self._current_entry()
        if anew or excerpts != self._excerpts or is_off_the_chart or not excerpts:
            self._excerpts = excerpts
            around = session.focus.row, current.verb.start if current and current.verb else 0
            chart = partial(Chart, excerpts, around, TRUST[self.trust.currentIndex()])
            session.in_thread(chart, partial(self._show_chart, excerpts))
        else:
            self.view.select(self._current_entry())

    def save_image(self) -> None:
        if self.chart and self.chart.entries:
            figure = TimelineFigure(self.chart, PRINT_WIDTH, self.inferred.isChecked(), with_key=True)
            offer_to_save(self._window, figure, self.tr("timeline"))

    def show_conflict(self) -> None:
        """The next, each time."""
        if self.chart and (links := [link for link in self.chart.links if link.contradicts]):
            link = links[(links.index(self.view.selected) + 1) % len(links) if self.view.selected in links else 0]
            self.view.select(link)
            self._warn(self.chart, link)

    def _forget(self) -> None:
        """At once, even while hidden: the chart's row numbers now mean nothing."""
        self._excerpts = []
        self._show_chart(self._excerpts, Chart(()))

    def _rows(self) -> Sequence[int]:
        if self._session.current() is None:
            return ()
        row = self._session.focus.row
        if self.scope.currentIndex():
            document = self._session.job.document_at(row)  # ids, which links go by, hold within a document
            return sorted(row for row in self._window.grid.selected_rows() if row in document.rows)[:MOST_SEGMENTS]
        unit = self._session.analyses.unit(row)
        return unit.rows if unit else ()

    def _show_chart(self, excerpts: list[Excerpt], chart: Chart) -> None:
        if excerpts is not self._excerpts:
            return
        self.chart, conflicts = chart, [link for link in chart.links if link.contradicts]
        self._banner.setVisible(bool(conflicts))
        if conflicts:
            self._warn(chart, conflicts[0])
        self._save.setEnabled(bool(chart.entries))
        self._lay_out()
        self.view.select(self._current_entry())

    def _lay_out(self) -> None:
        if self.chart and self.chart.entries:
            self.view.show_diagram(TimelineFigure(self.chart, self.view.room, self.inferred.isChecked()))
        elif self._excerpts:
            self.view.show_diagram(None, self.tr("There is no verb here, and so no event to place in time."))
        else:
            self.view.show_diagram(None, self.tr("The timeline appears once the passage is analysed."))

    def _current_entry(self) -> Entry | None:
        current = self._session.current()
        entries = self.chart.entries if self.chart else ()
        return next((e for e in entries if current and (e.row, e.verb) == (current.row, current.verb)), None)

    def _clicked(self, part: object) -> None:
        if isinstance(part, Entry):
            self.view.select(part)
            if self.scope.currentIndex() == 0 or len(self._excerpts) == 1:  # moving would end the selection
                self._session.go_to(part.row, part.verb)
        else:
            self._show_menu(part, self.view.screen_point(part))

    def _show_menu(self, part: object, point: QPoint) -> None:
        menu, menus = widgets.popup_menu(self), Menus(self._session)
        if isinstance(part, Entry):
            menus.add_all(menu, Located(part.row, part.verb))
        elif isinstance(part, Link) and self.chart:
            first, second = (Located(entry.row, entry.verb.span) for entry in self.chart.ends_of(part))
            menus.add_relations(menu, first, second, part.type)
        menu.popup(point)

    def _warn(self, chart: Chart, link: Link) -> None:
        others = "; ".join(statement(chart, chart.links[number]) for number in link.contradicts)
        self.warning.setText(self.tr("“{0}” contradicts: {1}").format(statement(chart, link), others))
