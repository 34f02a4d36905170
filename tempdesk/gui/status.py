"""The status bar: counts, passing remarks, the analysis' progress, and how the file was read."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QProgressBar, QStatusBar

from tempdesk.gui import labels, widgets
from tempdesk.gui.grid.rows import RowList
from tempdesk.gui.session import Session

REFRESH_MS = 100
REMARK_MS = 6000


class StatusBar(QStatusBar):
    def __init__(self, session: Session, rows: RowList) -> None:
        super().__init__(sizeGripEnabled=False)
        self._session, self._list = session, rows
        self.counts, self.remark = widgets.label(kind="muted"), widgets.ElidedLabel()
        self._file, self._doing = widgets.ElidedLabel(kind="muted"), widgets.label(kind="muted")
        self._bar = widgets.named(QProgressBar(textVisible=False), self.tr("Progress of the analysis"))
        self._bar.setFixedSize(110, 6)
        self.pause = widgets.button("", self._toggle, "link")
        self.pause.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._progress = widgets.frame(widgets.row(self._doing, self._bar, self.pause))
        line = widgets.row(self.counts, self.remark, self._progress, self._file, spacing=18, margins=(10, 0))
        line.setStretch(1, 1)
        self.addPermanentWidget(widgets.frame(line), 1)
        self.setMinimumHeight(self.pause.sizeHint().height() + 6)
        self._fade = QTimer(self, singleShot=True, interval=REMARK_MS)
        self._fade.timeout.connect(self.remark.clear)
        session.told.connect(self._tell)
        refresh = widgets.soon(self, self.refresh, REFRESH_MS)
        session.analyser_changed.connect(refresh)
        for signal in (session.findings_changed, session.focus_changed, session.failed, rows.changed):
            signal.connect(refresh)
        self.refresh()

    def refresh(self) -> None:
        session, job = self._session, self._session.job
        total, done, paused = len(job.segments), session.analyses.done, session.scheduler.paused
        self._progress.setVisible(done < total)
        self._bar.setRange(0, max(total, 1))
        self._bar.setValue(done)
        doing = self.tr("Stopped at {0} of {1}") if paused else self.tr("Analysing {0} of {1}")
        self._doing.setText(doing.format(labels.number(done), labels.number(total)))
        self.pause.setText(self.tr("Resume") if paused else self.tr("Stop"))
        self.counts.setText(" · ".join(self._counts()) if total else "")
        document = job.document_at(session.focus.row).original if total else None
        model = self.tr("model: {0}").format(session.model.stem) if session.model else ""
        self._file.setText(" · ".join(filter(None, (model, document.format, document.encoding))) if document else "")

    def _counts(self) -> list[str]:
        job, decided = self._session.job, self._session.job.decided.values()
        segments = labels.segments(len(job.segments))
        if self._list.is_filtered:
            segments = self.tr("{0} of {1}").format(labels.number(len(self._list.rows)), segments)
        counts = {
            self.tr("{0} resolved"): sum(len(decisions.rulings) for decisions in decided),
            self.tr("{0} edited"): sum(decisions.english is not None for decisions in decided),
            self.tr("{0} confirmed"): sum(decisions.confirmed for decisions in decided),
        }
        findings = [labels.findings(self._session.findings.count())] if job.has_english else []
        return [segments, *findings, *(text.format(labels.number(count)) for text, count in counts.items() if count)]

    def _tell(self, text: str) -> None:
        self.remark.setText(text)
        self._fade.start()

    def _toggle(self) -> None:
        self._session.scheduler.pause(not self._session.scheduler.paused)
        self.refresh()
