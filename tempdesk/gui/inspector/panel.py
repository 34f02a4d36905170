"""The inspector: the current finding, the current verb, and the segment's own details."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLayout, QScrollArea, QSizePolicy, QWidget

from tempdesk.analysis import Finding, Rewrite
from tempdesk.document import Span
from tempdesk.gui import labels, widgets
from tempdesk.gui.actions import Actions, Command
from tempdesk.gui.grid.editor import Editor
from tempdesk.gui.inspector.verb import VerbSection
from tempdesk.gui.reviewing import Reviewing
from tempdesk.gui.session import Current, Session
from tempdesk.gui.widgets import STRETCH, ElidedLabel, Holder, Item, column, frame, label, row
from tempdesk.project.revision import Revision

LONGEST_QUOTE = 400  # characters


class Inspector(QScrollArea):
    def __init__(self, session: Session, actions: Actions, reviewing: Reviewing) -> None:
        super().__init__(widgetResizable=True)
        self._session, self._actions, self._reviewing = session, actions, reviewing
        self._finding, self._suggestions, self._details = Holder(), Holder(), Holder()
        self.verb = VerbSection(session)
        self.comment, self._commented_row = Editor(), 0
        self.comment.setAccessibleName(self.tr("Comment"))
        self.comment.setPlaceholderText(self.tr("Comment ({0})").format(actions.keys(Command.COMMENT)))
        self.comment.setFixedHeight(3 * self.fontMetrics().height())
        self.comment.committed.connect(self._commented)
        parts = self._finding, self.verb, self._suggestions, frame(kind="rule"), self._details, self.comment
        page = frame(column(*parts, STRETCH, spacing=10, margins=(14, 12)), "paper")
        page.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)  # a long word does not widen it
        self.setWidget(page)
        self.setAccessibleName(self.tr("Inspector"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumWidth(280)
        self._refresh = widgets.soon(self, self.refresh)
        session.current_changed.connect(self._refresh)
        session.focus_changed.connect(self.comment.commit)

    def edit_comment(self) -> None:
        self.refresh()
        self.ensureWidgetVisible(self.comment)
        self.comment.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def refresh(self) -> None:
        current = self._session.current()
        if not (current and self.isVisible()):
            return
        offers = [self._offer(index, rewrite) for index, rewrite in enumerate(self._reviewing.suggestions())]
        self._finding.hold([self._card(current.finding, offers)] if current.finding else [])
        self.verb.show_current(current)
        self._suggestions.hold(list(self._alternatives([] if current.finding else offers)))
        self._details.hold(list(self._describe_segment(current)))
        if not self.comment.document().isModified():
            self._commented_row = current.row
            self.comment.load(self._session.job.decisions(current.row).comment)

    def _card(self, finding: Finding, offers: list[QWidget]) -> QWidget:
        confidence = label(labels.percent(finding.confidence), "small")
        confidence.setToolTip(self.tr("How likely this is to be an error"))
        heading = row(label(labels.check_title(finding.check), "fault", wrap=True), confidence)
        heading.setStretch(0, 1)
        links = column(self._link(self.tr("Dismiss"), Command.DISMISS), spacing=0)
        if slip := self._reviewing.slip():
            text = self.tr("Fix all {0} in this passage…").format(len(slip.findings))
            links.insertLayout(0, self._link(text, Command.FIX_PASSAGE))
        reason = label(labels.reason(finding), wrap=True)
        return frame(column(heading, reason, *offers, links, spacing=5, margins=(12, 9)), "finding")

    def _offer(self, index: int, rewrite: Rewrite) -> QWidget:
        keys = self._actions.keys(Command.ACCEPT)[:-1] + str(index + 1)
        form = ElidedLabel(labels.label(rewrite.form), "small")
        form.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)  # the words get the room first
        face = row(ElidedLabel(rewrite.replacement, "strong"), form, label(keys, "small"), spacing=7, margins=(9, 5))
        face.setStretch(1, 1)
        tile = widgets.Tile(
            rewrite.replacement, face, partial(self._actions.run, partial(self._reviewing.accept, index)), "offer"
        )
        tile.setToolTip(widgets.tip(rewrite.replacement, labels.label(rewrite.form)))
        tile.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return tile

    def _link(self, text: str, command: Command) -> QLayout:
        link = widgets.button(text, self._actions[command].trigger, "link")
        link.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return row(link, STRETCH, label(self._actions.keys(command), "small"), spacing=2)

    def _alternatives(self, offers: list[QWidget]) -> Iterator[Item]:
        if offers:
            yield label(
                self.tr("The Chinese alone suggests another tense. That is often no error."), "small", wrap=True
            )
            yield from offers
        if self._actions[Command.OTHER_FORM].isEnabled():
            yield self._link(self.tr("Put in another form…"), Command.OTHER_FORM)

    def _describe_segment(self, current: Current) -> Iterator[Item]:
        job, segment = self._session.job, current.segment
        decisions, summary = job.decisions(current.row), self._session.analyses.summaries[current.row]
        risk = self.tr("risk {0}").format(labels.percent(summary.risk)) if summary and segment.en else ""
        title = ElidedLabel(self.tr("Segment {0}").format(segment.number or segment.id), "heading")
        yield row(title, STRETCH, label(risk, "small"))
        facts = (
            self.tr("confirmed") if decisions.confirmed else "",
            self.tr("locked") if segment.locked else "",
            segment.status,
            segment.origin.upper(),
            *(f"{name}: {value[:40]}" for name, value in segment.metadata[:6]),
        )
        if any(facts):
            yield label(" · ".join(filter(None, facts)), "small", wrap=True)
        if decisions.english is not None:
            yield _quote(self.tr("You changed: {0}"), _changes(job.revision(current.row)))
            yield self._link(self.tr("Restore the file's English"), Command.REVERT)
            if repeats := self._session.findings.repeats(current.row):
                text = self.tr("Fix its repeats too ({0})").format(len(repeats))
                yield self._link(text, Command.FIX_REPEATS)
        if decisions.superseded:
            yield _quote(self.tr("Before the file changed, you had: {0}"), decisions.superseded)
            if not segment.locked:
                again = partial(self._actions.run, self._reviewing.reinstate)
                yield row(widgets.button(self.tr("Use mine again"), again, "link"), STRETCH)
        if dismissed := [ruling.phrase for ruling in decisions.dismissals]:
            yield _quote(self.tr("Dismissed: {0}"), ", ".join(dismissed))
            yield self._link(self.tr("Restore"), Command.RESTORE)

    def _commented(self, text: str) -> None:
        self._session.submit(self.tr("Comment"), self._session.job.decide([self._commented_row], comment=text.strip()))


def _changes(revision: Revision) -> str:
    """Each run of changed words, as it was and as it is."""
    runs: list[Span] = []
    for edit in revision.edits:
        joins = runs and not revision.old[runs[-1].end : edit.start].strip()
        runs.append(Span(runs.pop().start if joins else edit.start, edit.end))
    pairs = ((run.of(revision.old).strip(), revision.moved(run).of(revision.new).strip()) for run in runs)
    return "; ".join(f"{old or '∅'} → {new or '∅'}" for old, new in pairs)


def _quote(template: str, text: str) -> QWidget:
    quote = label(template.format(text[:LONGEST_QUOTE] + "…" * (len(text) > LONGEST_QUOTE)), "small", wrap=True)
    quote.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return quote
