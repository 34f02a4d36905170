"""The current segment's arcs, with one relation explained beside them."""

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from tempdesk.analysis import Relation, VerbRef
from tempdesk.document import Span
from tempdesk.gui import labels, theme, widgets
from tempdesk.gui.relations.arcs import ArcDiagram, is_given
from tempdesk.gui.relations.picture import paint_relation
from tempdesk.gui.session import Current, Session

SMALLEST_ZOOM = 0.8  # to which a long segment shrinks before it scrolls
MOST_CUES = 4


class RelationsPanel(QWidget):
    menu_requested = Signal(object, QPoint)  # a Relation, and where on the screen

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.canvas, self.card = ArcCanvas(), RelationCard()
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setWidget(self.canvas)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._card_area = QScrollArea(widgetResizable=True)
        self._card_area.setWidget(self.card)
        self._card_area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._card_area.setFixedWidth(self.fontMetrics().averageCharWidth() * 12 + 170)
        self.setLayout(widgets.row(self._scroll, self._card_area, spacing=1))
        self._refresh = widgets.soon(self, self.refresh)
        session.current_changed.connect(self._refresh)
        self.canvas.relation_chosen.connect(self._choose)
        self.canvas.verb_chosen.connect(lambda verb: session.go_to(session.focus.row, verb))
        self.canvas.menu_requested.connect(self.menu_requested)

    def refresh(self) -> None:
        current = self._session.current()
        if not self.isVisible():
            return
        diagram = self._diagram(current) if current else None
        verb = current.verb if current else None
        self.canvas.show_diagram(diagram, verb)
        relations = [arc.relation for arc in diagram.arcs] if diagram else []
        own = [
            each
            for each in relations
            if current and verb and VerbRef(verb.start, verb.end, current.segment.id) in (each.first, each.second)
        ]
        self._choose(max(own or relations, key=lambda relation: relation.probability, default=None))
        if diagram and verb:
            self.canvas.resize(self.canvas.minimumSize().expandedTo(self._scroll.viewport().size()))
            self._scroll.ensureVisible(round(diagram.rect_of(verb).center().x()), self.canvas.height(), 220, 0)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def _diagram(self, current: Current) -> ArcDiagram | None:
        if current.analysis is None:
            return None
        firsts = (relation.first for relation in current.analysis.relations if relation.first.id != current.segment.id)
        earlier = {verb: word for verb in firsts if (word := self._word(verb))}
        zoom, around = self._session.preferences.zoom, current.verb.start if current.verb else 0
        diagram = ArcDiagram(current.segment.zh, current.analysis, earlier, zoom, around)
        room = self.width() - self._card_area.width() - 24
        if diagram.size.width() > room:
            zoom *= max(room / diagram.size.width() * 0.97, SMALLEST_ZOOM)
            diagram = ArcDiagram(current.segment.zh, current.analysis, earlier, zoom, around)
        return diagram

    def _word(self, verb: VerbRef) -> str:
        job = self._session.job
        row = job.row_of(verb.id, self._session.focus.row)
        return "" if row is None else verb.of(job.segments[row].zh)

    def _choose(self, relation: Relation | None) -> None:
        self.canvas.select(relation)
        self._card_area.setVisible(relation is not None)
        if relation:
            self.card.explain(relation, (self._word(relation.first), self._word(relation.second)))


class ArcCanvas(QWidget):
    relation_chosen = Signal(object)
    verb_chosen = Signal(object)
    menu_requested = Signal(object, QPoint)

    def __init__(self) -> None:
        super().__init__()
        self.diagram: ArcDiagram | None = None
        self.selected: Relation | None = None
        self._verb: Span | None = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)
        self.setAccessibleName(self.tr("Relations between the segment's events"))

    def show_diagram(self, diagram: ArcDiagram | None, verb: Span | None = None) -> None:
        self.diagram, self._verb = diagram, verb
        self.setMinimumSize(diagram.size.toSize() if diagram else QSize(0, 0))
        self.update()

    def select(self, relation: Relation | None) -> None:
        self.selected = relation
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), theme.colours().paper)
            if self.diagram:
                painter.translate(self._origin())
                self.diagram.paint(painter, theme.colours(), self.selected, self._verb)
            else:
                widgets.paint_empty_state(
                    painter, self.rect(), self.tr("Relations appear once the segment is analysed.")
                )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position() - self._origin()
        on_something = self.diagram and (self.diagram.relation_at(point) or self.diagram.verb_at(point))
        self.setCursor(Qt.CursorShape.PointingHandCursor if on_something else Qt.CursorShape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position() - self._origin()
        if self.diagram and (relation := self.diagram.relation_at(point)):
            self.relation_chosen.emit(relation)
        elif self.diagram and (verb := self.diagram.verb_at(point)):
            self.verb_chosen.emit(verb)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.selected:
            self.menu_requested.emit(self.selected, event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}.get(event.key())
        if step and self.diagram and self.selected:
            relations = [arc.relation for arc in sorted(self.diagram.arcs, key=lambda arc: arc.start + arc.end)]
            self.relation_chosen.emit(relations[(relations.index(self.selected) + step) % len(relations)])
        else:
            event.ignore()

    def _origin(self) -> QPointF:
        return QPointF(0, (self.height() - self.diagram.size.height()) // 2 if self.diagram else 0)


class RelationCard(QFrame):
    """A relation's picture, its meaning, and the evidence for it."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("kind", "paper")
        self._title, self._probability = widgets.label(kind="strong"), widgets.label(kind="muted")
        self._picture = _Picture()
        self.meaning, self._evidence = widgets.label(wrap=True), widgets.label(kind="small", wrap=True)
        self._evidence.setToolTip(self.tr("What each kind of evidence adds to the relation's log-odds"))
        heading = widgets.row(self._title, widgets.STRETCH, self._probability)
        parts = heading, self._picture, self.meaning, self._evidence
        self.setLayout(widgets.column(widgets.STRETCH, *parts, widgets.STRETCH, spacing=3, margins=(14, 4)))

    def explain(self, relation: Relation, words: tuple[str, str]) -> None:
        self._picture.show_relation(relation, words)
        self._title.setText(labels.label(relation.type).capitalize())
        self._probability.setText(self.tr("yours") if is_given(relation) else labels.percent(relation.probability))
        self.meaning.setText(labels.meaning(relation.type, *words))
        self._evidence.setText(self.tr("You set this relation.") if is_given(relation) else self._describe(relation))

    def _describe(self, relation: Relation) -> str:
        odds = relation.odds
        parts = [(cue.entry, cue.weight) for cue in relation.cues]
        parts += [(self.tr("event classes"), odds.event_classes), (self.tr("context"), odds.encoder)]
        strongest = sorted(parts, key=lambda part: -abs(part[1]))[:MOST_CUES]
        listed = ", ".join(
            widgets.unbroken(f"{name} {weight:+.1f}") for name, weight in strongest if abs(weight) >= 0.05
        )
        return self.tr("Evidence: {0}").format(listed.replace("-", "−") or self.tr("only how common it is"))


class _Picture(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._relation: Relation | None = None
        self._words = "", ""
        self.setFixedHeight(52)

    def show_relation(self, relation: Relation, words: tuple[str, str]) -> None:
        self._relation, self._words = relation, words
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._relation:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                paint_relation(
                    painter, QRectF(self.rect()).adjusted(0, 0, -1, 0), self._relation, self._words, theme.colours()
                )
