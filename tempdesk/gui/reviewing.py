"""The review loop: going from finding to finding, and what can be done at each."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice

from msgspec.structs import replace
from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QMenu

from tempdesk.analysis import Finding, Form, Rewrite
from tempdesk.document import Span
from tempdesk.gui import labels, marks, widgets
from tempdesk.gui.actions import Actions, Command
from tempdesk.gui.grid.rows import RowList
from tempdesk.gui.grid.view import Grid
from tempdesk.gui.session import Current, Session
from tempdesk.project.findings import Located
from tempdesk.project.job import Decide, Step
from tempdesk.review import Slip, slipped_passages

NEAR = 100  # rows either way, in which to look for a slipped passage
SPELLING_REACH = 20  # rows either way, whose spelling a rewrite follows


class Reviewing(QObject):
    def __init__(self, session: Session, actions: Actions, rows: RowList, grid: Grid) -> None:
        super().__init__(grid)
        self._session, self._actions, self._list, self._grid = session, actions, rows, grid
        self._job, self._findings = session.job, session.findings
        self._read: set[int] = set()
        self._by_risk = False  # past the last finding, "next" goes by risk
        actions.bind(
            {
                Command.NEXT: self.next,
                Command.PREVIOUS: self.previous,
                Command.ACCEPT: partial(self.accept, 0),
                Command.OTHER_FORM: self.offer_forms,
                Command.FIX_PASSAGE: self.offer_passage_fix,
                Command.FIX_REPEATS: self.fix_repeats,
                Command.DISMISS: self.dismiss,
                Command.DISMISS_KIND: self.dismiss_kind,
                Command.RESTORE: self.restore,
                Command.CONFIRM: self.confirm,
                Command.UNCONFIRM: self.unconfirm,
                Command.EDIT_ENGLISH: self.edit,
                Command.REVERT: self.revert,
                Command.COPY_ENGLISH: partial(self.copy, english=True),
                Command.COPY_CHINESE: partial(self.copy, english=False),
                Command.UNDO: lambda: self._replayed(self._job.undo(), self.tr("Undone: {0}")),
                Command.REDO: lambda: self._replayed(self._job.redo(), self.tr("Redone: {0}")),
            }
        )
        for index in range(1, 9):
            QShortcut(QKeySequence(f"Ctrl+{index + 1}"), grid, partial(actions.run, partial(self.accept, index)))
        grid.edit_requested.connect(actions[Command.EDIT_ENGLISH].trigger)
        grid.edited.connect(self._edited)
        session.reset.connect(self._read.clear)
        session.focus_changed.connect(self._moved)
        for signal in (session.current_changed, session.history_changed):
            signal.connect(self._enable)
        self._enable()

    def suggestions(self) -> Sequence[Rewrite]:
        """What Ctrl+1 to Ctrl+9 take: a finding's rewrites, or else the form that the Chinese suggests."""
        current = self._session.current()
        if not current or current.segment.locked:
            return ()
        if current.finding:
            return current.finding.rewrites[:9]
        verb, phrase = current.verb, current.phrase
        differs = verb and phrase and verb.form.tense and phrase.form.tense and verb.form.tense != phrase.form.tense
        return self._rewrites(current, [verb.form]) if verb and differs and not marks.is_unsure(verb) else ()

    def slip(self) -> Slip | None:
        """The slipped passage that the current finding is part of."""
        current = self._session.current()
        if not (current and current.finding):
            return None
        text = self._job.text_at(current.row)
        rows = range(max(text.start, current.row - NEAR), min(text.stop, current.row + NEAR))
        slips = slipped_passages({row: self._findings.of(row) for row in rows if not self._job.segments[row].locked})
        return next((slip for slip in slips if (current.row, current.finding) in slip.findings), None)

    def next(self) -> None:
        here = self._here()
        later = [each for each in self._listed_findings() if self._order(each) > here]
        if later and not self._by_risk:
            self._show(later[0])
        elif (row := self._riskiest_unread()) is not None:
            self._session.go_to(row)
            self._by_risk = True
            self._session.told.emit(
                self.tr("No more findings after this. On to the riskiest segment you have not read.")
            )
        elif listed := self._listed_findings():
            self._show(listed[0])
            self._session.told.emit(self.tr("Back at the first open finding."))
        else:
            self._session.told.emit(self.tr("No finding is open, and you have read every analysed segment."))

    def previous(self) -> None:
        here, listed = self._here(), self._listed_findings()
        earlier = listed if self._by_risk else [each for each in listed if self._order(each) < here]
        if earlier:
            self._show(earlier[-1])
        else:
            self._session.told.emit(self.tr("No earlier finding."))

    def accept(self, index: int) -> None:
        if rewrite := next(islice(self.suggestions(), index, None), None):
            self.take(self._session.focus.row, rewrite)

    def take(self, row: int, rewrite: Rewrite) -> None:
        old, current = rewrite.of(self._job.segments[row].en), self._session.current()
        if self._session.submit(self.tr("Fix"), self._findings.rewrite([(row, rewrite)])):
            self._session.go_to(
                row, current.verb if current else None, Span(rewrite.start, rewrite.start + len(rewrite.replacement))
            )
            self._session.told.emit(f"{old} → {rewrite.replacement}")

    def fill_forms(self, menu: QMenu) -> None:
        """Every form that the current phrase can take."""
        current = self._session.current()
        for rewrite in self._rewrites(current, list(Form)) if current else ():
            action = menu.addAction(f"{widgets.literal(rewrite.replacement)}\t{labels.label(rewrite.form)}")
            self._actions.connect_to(action, partial(self.take, self._session.focus.row, rewrite))

    def offer_forms(self) -> None:
        menu = widgets.popup_menu(self._grid)
        self.fill_forms(menu)
        menu.popup(self._grid.focus_point())
        for first in menu.actions()[:1]:
            menu.setActiveAction(first)

    def offer_passage_fix(self) -> None:
        from tempdesk.gui.dialogs.passage import PassageDialog

        if slip := self.slip():
            dialog = PassageDialog(self._job, slip, self._grid)
            dialog.accepted.connect(lambda: self._fix_passage(dialog.chosen()))
            dialog.open()

    def fix_repeats(self) -> None:
        row = self._session.focus.row
        repeats = self._findings.repeats(row)
        if self._session.submit(self.tr("Fix Repeats"), self._findings.edit(repeats, self._job.segments[row].en)):
            self._session.told.emit(self.tr("Changed {0}.").format(labels.segments(len(repeats))))

    def dismiss(self) -> None:
        self._with_finding(self.tr("Dismiss"), lambda row, finding: [(row, finding)])

    def dismiss_kind(self) -> None:
        everything = self._findings.located()
        self._with_finding(
            self.tr("Dismiss All of a Kind"),
            lambda _, like: [each for each in everything if each[1].check == like.check],
        )

    def restore(self) -> None:
        decisions = {row: self._job.decisions(row) for row in self._grid.selected_rows()}
        restored = {row: replace(each, rulings=each.fixes) for row, each in decisions.items()}
        self._session.submit(self.tr("Restore Findings"), Decide(restored))

    def confirm(self) -> None:
        rows = self._grid.selected_rows()
        if rows and self._session.submit(self.tr("Confirm"), self._findings.confirm(rows)):
            self._grid.setFocus()
            after = self._list.rows[(self._list.position(rows[-1]) or 0) + 1 :]
            if self._by_risk:
                self.next()
            else:
                self._session.go_to(next((row for row in after if not self._job.decisions(row).confirmed), rows[-1]))

    def unconfirm(self) -> None:
        self._session.submit(self.tr("Unconfirm"), self._job.decide(self._grid.selected_rows(), confirmed=False))

    def edit(self) -> None:
        if self._job.segments[self._session.focus.row].locked:
            self._session.told.emit(self.tr("This segment is locked in its file, so it is read-only."))
        elif self._job.has_english:
            self._grid.start_editing()

    def revert(self) -> None:
        row = self._session.focus.row
        self._session.submit(self.tr("Restore English"), self._findings.edit([row], self._job.original(row).en))

    def reinstate(self) -> None:
        """Goes back to what the user had before a new version of the file brought other English."""
        row = self._session.focus.row
        self._edited(row, self._job.decisions(row).superseded)

    def copy(self, english: bool) -> None:
        segments = [self._job.segments[row] for row in self._grid.selected_rows()]
        QApplication.clipboard().setText("\n".join(segment.en if english else segment.zh for segment in segments))
        self._session.told.emit(self.tr("Copied {0}.").format(labels.segments(len(segments))))

    def _edited(self, row: int, english: str) -> None:
        if not self._session.submit(self.tr("Edit"), self._findings.edit([row], english)):
            QApplication.clipboard().setText(english)
            self._session.told.emit(self.tr("Your text could not be stored. It is on the clipboard."))

    def _fix_passage(self, chosen: Sequence[Located]) -> None:
        change = self._findings.rewrite((row, finding.rewrites[0]) for row, finding in chosen)
        if self._session.submit(self.tr("Fix Passage"), change):
            self._session.told.emit(self.tr("Fixed {0}.").format(labels.findings(len(chosen))))

    def _with_finding(self, label: str, choose: Callable[[int, Finding], Sequence[Located]]) -> None:
        """Dismisses what `choose` picks for the current finding, and moves on."""
        current = self._session.current()
        if current and current.finding:
            self._session.go_to(current.row, english=current.finding)
            if self._session.submit(label, self._findings.dismiss(choose(current.row, current.finding))):
                self.next()

    def _replayed(self, step: Step, message: str) -> None:
        if step.rows and self._session.focus.row not in step.rows:
            self._session.go_to(min(step.rows[0], len(self._job.segments) - 1))
        self._session.told.emit(message.format(step.label))

    def _rewrites(self, current: Current, forms: Sequence[Form]) -> list[Rewrite]:
        from tempdesk.english.rewriting import is_british, rewrite

        if not (current.analysis and current.phrase) or current.segment.locked:
            return []
        near = range(max(current.row - SPELLING_REACH, self._job.document_at(current.row).rows.start), current.row)
        british = any(is_british(each.english) for row in near if (each := self._session.analyses.of(row)))
        return [made for form in forms if (made := rewrite(current.analysis.english, current.phrase, form, british))]

    def _listed_findings(self) -> list[Located]:
        return sorted(
            (each for each in self._findings.located() if self._list.position(each[0]) is not None), key=self._order
        )

    def _order(self, located: Located) -> tuple[int, int]:
        return self._list.position(located[0]) or 0, located[1].start

    def _here(self) -> tuple[int, int]:
        """A finding that is current only because its row is still counts as ahead, until it is gone to."""
        current, focus = self._session.current(), self._session.focus
        position = self._list.position(focus.row)
        if position is None or not focus.english:
            return (-1 if position is None else position), -1
        is_there = current and current.finding and current.finding.overlaps(focus.english)
        return position, current.finding.start if is_there and current and current.finding else focus.english.start

    def _show(self, located: Located) -> None:
        self._session.go_to(located[0], english=located[1])
        self._grid.setFocus()

    def _riskiest_unread(self) -> int | None:
        summaries, segments = self._session.analyses.summaries, self._job.segments
        unread = (
            row
            for row in self._findings.by_risk(self._list.rows)
            if summaries[row] and segments[row].en and not segments[row].locked
            if row not in self._read and not self._job.decisions(row).confirmed
        )
        return next(unread, None)

    def _moved(self) -> None:
        self._by_risk = False
        self._read.add(self._session.focus.row)

    def _enable(self) -> None:
        current, job = self._session.current(), self._job
        decisions = job.decisions(self._session.focus.row)
        finding, editable = current and current.finding, current and not current.segment.locked
        self._actions.enable(
            {
                Command.NEXT: job.has_english,
                Command.PREVIOUS: job.has_english,
                Command.ACCEPT: editable and current and (finding or current.phrase),
                Command.OTHER_FORM: editable and current and current.phrase,
                Command.FIX_PASSAGE: self.slip(),
                Command.FIX_REPEATS: decisions.english is not None,
                Command.DISMISS: finding,
                Command.DISMISS_KIND: finding,
                Command.RESTORE: decisions.dismissals,
                Command.CONFIRM: current,
                Command.UNCONFIRM: decisions.confirmed,
                Command.EDIT_ENGLISH: job.has_english,
                Command.REVERT: decisions.english is not None,
                Command.COPY_ENGLISH: job.has_english,
                Command.COPY_CHINESE: current,
                Command.UNDO: job.done,
                Command.REDO: job.undone,
            }
        )
        undo, redo = (steps[-1].label if steps else "" for steps in (job.done, job.undone))
        self._actions[Command.UNDO].setText(self.tr("&Undo {0}").format(undo).strip())
        self._actions[Command.REDO].setText(self.tr("&Redo {0}").format(redo).strip())
