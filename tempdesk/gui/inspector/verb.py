"""What the analysis says of one verb, and why."""

from collections.abc import Sequence
from operator import methodcaller

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from tempdesk.analysis import Aspect, Evidence, Tense, Verb
from tempdesk.gui import fonts, labels, marks, theme
from tempdesk.gui.session import Current, Session
from tempdesk.gui.widgets import STRETCH, ElidedLabel, column, label, row, unbroken

EXPLAIN_AFTER_MS = 200  # of rest on a verb
MOST_WORDS = 4


class VerbSection(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.is_explained = False
        self._subject: tuple[object, ...] = ()
        self.word, self._kind, self._bars = label(), ElidedLabel(kind="muted"), _Bars()
        self.form, self.english, self.why = label(wrap=True), label(wrap=True), label(wrap=True)
        self.why.setToolTip(self.tr("The points of probability that the suggested tense loses when a word is hidden"))
        self._note = label(kind="muted", wrap=True)
        facts = QGridLayout()
        facts.setHorizontalSpacing(12)
        facts.setVerticalSpacing(4)
        facts.setColumnStretch(1, 1)
        named = {self.tr("Suggested"): self.form, self.tr("English"): self.english, self.tr("Why"): self.why}
        for index, (name, value) in enumerate(named.items()):
            facts.addWidget(label(name, "muted"), index, 0, Qt.AlignmentFlag.AlignTop)
            facts.addWidget(value, index, 1, Qt.AlignmentFlag.AlignTop)
        self._body = QWidget()
        self._body.setLayout(column(row(self.word, self._kind, STRETCH, spacing=10), self._bars, facts, spacing=5))
        self.setLayout(column(self._note, self._body))
        self._rested = QTimer(self, singleShot=True, interval=EXPLAIN_AFTER_MS)
        self._rested.timeout.connect(self._ask_why)

    def show_current(self, current: Current) -> None:
        verb, phrase, segment = current.verb, current.phrase, current.segment
        english = f"{phrase.of(segment.en)} · {labels.label(phrase.form)}" if phrase else ""
        self._body.setVisible(verb is not None)
        self._note.setVisible(verb is None)
        if not (verb and current.analysis):
            self._note.setText(self._excuse(current, english))
            return
        event = current.analysis.chinese.events[current.analysis.verbs.index(verb)]
        self.word.setFont(fonts.chinese(1.8, segment.zh))
        self.word.setText(verb.of(segment.zh))
        aspect = labels.label(event.aspect) if event.aspect is not Aspect.NONE else ""
        kinds = labels.label(verb.event_class), aspect, self.tr("negated") if event.negated else ""
        self._kind.setText(" · ".join(filter(None, kinds)))
        correction = self._session.job.decisions(current.row).corrections.of_verb(verb)
        is_yours = bool(correction and correction.form)
        self._bars.show_verb(verb)
        self._bars.setHidden(is_yours)
        wording = self.tr("{0} (unsure)") if marks.is_unsure(verb) else "{0}"
        wording = self.tr("{0} (your correction)") if is_yours else wording
        form = labels.label(verb.form)
        if phrase and phrase.form.tense and not (verb.form.tense or is_yours):
            form = self.tr("{0}, or else {1}").format(form, labels.label(verb.tense))
        self.form.setText(wording.format(form))
        self.english.setText(english or (self.tr("no phrase found") if segment.en else "–"))
        if (subject := (current.row, segment.zh, verb.span, verb.probabilities)) != self._subject:
            self._subject, self.is_explained = subject, False
            self._session.withdraw(self)
            self.why.setText("…")
            self._rested.start()

    def _excuse(self, current: Current, english: str) -> str:
        if english:
            return self.tr("{0}\nNo Chinese verb was matched with this phrase.").format(english)
        if current.analysis:
            return self.tr("No Chinese verb here.")
        unit = self._session.analyses.unit(current.row)
        return self.tr("This segment could not be analysed.") if unit and unit.failed else self.tr("Analysing…")

    def _ask_why(self) -> None:
        current = self._session.current()
        if current and current.verb and (place := self._session.analyses.passage(current.row)):
            self._session.ask(methodcaller("explain", *place, current.verb.span), self._show_why, topic=self)

    def _show_why(self, evidence: Sequence[Evidence]) -> None:
        job, self.is_explained = self._session.job, True
        rows = ((each, job.row_of(each.id, self._session.focus.row)) for each in evidence[:MOST_WORDS] if job.segments)
        words = [
            unbroken(f"{each.of(job.segments[row].zh)} +{each.weight * 100:.0f}")
            for each, row in rows
            if row is not None
        ]
        self.why.setText("   ".join(words) or self.tr("no single word decides it"))


class _Bars(QWidget):
    """The three tenses' probabilities."""

    def __init__(self) -> None:
        super().__init__()
        self._verb: Verb | None = None

    def show_verb(self, verb: Verb) -> None:
        self._verb = verb
        shares = zip(Tense, verb.probabilities, strict=True)
        self.setAccessibleName(", ".join(f"{labels.label(tense)} {labels.percent(share)}" for tense, share in shares))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, len(Tense) * (self.fontMetrics().height() + 1))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._verb is None:
            return
        colours, metrics, pitch = theme.colours(), self.fontMetrics(), self.height() / len(Tense)
        left = max(metrics.horizontalAdvance(labels.label(tense)) for tense in Tense) + 26
        right = self.width() - metrics.horizontalAdvance("100%") - 4
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, (tense, share) in enumerate(zip(Tense, self._verb.probabilities, strict=True)):
                line = QRectF(0, index * pitch, self.width(), pitch)
                bar = QRectF(left, line.center().y() - 2.5, right - left, 6)
                marks.meter(painter, bar, share, colours.of_tense(tense), colours)
                painter.setPen(colours.text if tense is self._verb.tense else colours.muted)
                painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, labels.label(tense))
                painter.drawText(
                    line, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, labels.percent(share)
                )
