"""The findings that are still open in a job, and the changes that close them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from msgspec.structs import replace

from tempdesk.analysis import Finding, Rewrite
from tempdesk.project.analyses import Analyses
from tempdesk.project.decisions import Decisions, Ruling
from tempdesk.project.job import Decide, Job
from tempdesk.project.notice import Notice
from tempdesk.project.revision import Revision
from tempdesk.review import Selection

Located = tuple[int, Finding]  # with its row


class Findings:
    def __init__(self, job: Job, analyses: Analyses, selection: Selection) -> None:
        self.changed: Notice[[]] = Notice()
        self.open: dict[int, tuple[Finding, ...]] = {}  # only rows that have any
        self.selection = selection
        self._job, self._analyses = job, analyses
        job.reset.connect(self._clear)
        job.changed.connect(self._update)
        analyses.arrived.connect(self._update)

    def of(self, row: int) -> tuple[Finding, ...]:
        return self.open.get(row, ())

    def located(self) -> list[Located]:
        return [(row, finding) for row in sorted(self.open) for finding in self.open[row]]

    def count(self) -> int:
        return sum(map(len, self.open.values()))

    def select(self, selection: Selection) -> None:
        self.selection = selection
        self._update([row for row, summary in enumerate(self._analyses.summaries) if summary and summary.suspects])

    def by_risk(self, rows: Iterable[int]) -> list[int]:
        risks = [summary.risk if summary else -1.0 for summary in self._analyses.summaries]
        return sorted(rows, key=risks.__getitem__, reverse=True)

    def repeats(self, row: int) -> list[int]:
        """The other unlocked rows whose Chinese and English are what this one's were in the file."""
        zh, en = self._job.original(row).zh, self._job.original(row).en
        if len(self._job.documents) == 1 and self._job.documents[0].repeats[zh] == 1:
            return []
        same = (other for other, s in enumerate(self._job.segments) if s.zh == zh and s.en == en and not s.locked)
        return [other for other in same if other != row]

    def edit(self, rows: Iterable[int], english: str) -> Decide:
        """Gives rows a new English. The findings that it touches count as fixed."""
        return Decide({row: self._edited(row, english) for row in rows})

    def rewrite(self, rewrites: Iterable[tuple[int, Rewrite]]) -> Decide:
        """Of rewrites that overlap, the later in the text is made."""
        by_row = defaultdict(list)
        for row, rewrite in rewrites:
            by_row[row].append(rewrite)
        return Decide({row: self._edited(row, rewritten(self._job.segments[row].en, by_row[row])) for row in by_row})

    def dismiss(self, located: Iterable[Located]) -> Decide:
        decided: dict[int, Decisions] = {}
        for row, finding in located:
            decisions = decided.get(row, self._job.decisions(row))
            ruling = Ruling.on(finding, self._job.segments[row].en)
            decided[row] = replace(decisions, rulings=(*decisions.rulings, ruling))
        return Decide(decided)

    def confirm(self, rows: Collection[int]) -> Decide:
        """To confirm a segment is to dismiss what is still open in it."""
        dismissed = self.dismiss((row, finding) for row in rows for finding in self.of(row)).decisions
        return Decide({row: replace(dismissed.get(row, self._job.decisions(row)), confirmed=True) for row in rows})

    def _edited(self, row: int, english: str) -> Decisions:
        old, decisions = self._job.segments[row].en, self._job.decisions(row)
        if english == old:
            return decisions
        original, revision = self._job.original(row).en, Revision(old, english)
        superseded = "" if english == decisions.superseded else decisions.superseded
        decisions = replace(decisions.moved(revision), superseded=superseded, confirmed=False)
        if english == original:
            return replace(decisions, english=None, rulings=decisions.dismissals)
        fixes = _reworded(decisions.fixes, Revision(original, old), Revision(original, english))
        back = Revision(old, original)
        for finding in self.of(row):
            if (words := revision.moved(finding).of(english)) != finding.of(old):
                fix = Ruling.on(finding, old, words)
                fixes.append(fix.moved(back) or fix)
        return replace(decisions, english=english, rulings=(*decisions.dismissals, *fixes))

    def _clear(self) -> None:
        self.open = {}
        self.changed.emit()

    def _update(self, rows: Collection[int]) -> None:
        for row in rows:
            if findings := self._open_in(row):
                self.open[row] = findings
            else:
                self.open.pop(row, None)
        self.changed.emit()

    def _open_in(self, row: int) -> tuple[Finding, ...]:
        summary = self._analyses.summaries[row]
        if not (summary and summary.suspects):
            return ()
        english, seen = self._job.segments[row].en, self._analyses.english_seen(row)
        findings: Sequence[Finding] = sorted(self.selection.findings(summary), key=lambda finding: finding.start)
        if seen != english:
            findings = _carried(findings, Revision(seen, english))
        rulings = self._job.decisions(row).rulings
        return tuple(each for each in findings if not any(ruling.dismisses(each, english) for ruling in rulings))


def rewritten(english: str, rewrites: Iterable[Rewrite]) -> str:
    limit = len(english)
    for rewrite in sorted(rewrites, key=lambda rewrite: rewrite.start, reverse=True):
        if rewrite.end <= limit:
            english, limit = rewrite.applied_to(english), rewrite.start
    return english


def _reworded(fixes: Iterable[Ruling], before: Revision, after: Revision) -> list[Ruling]:
    """Fixes with the words that stand in their place now. Both revisions start from the file's English."""
    reworded = []
    for fix in fixes:
        place = fix.place_in(before.old)
        if place is None or before.moved(place).of(before.new) != fix.replacement:
            reworded.append(fix)  # it was made in another version of the file
        elif (words := after.moved(place).of(after.new)) != fix.phrase:
            reworded.append(replace(fix, replacement=words))
    return reworded


def _carried(findings: Iterable[Finding], revision: Revision) -> list[Finding]:
    """Until the re-check arrives, the findings that an edit left alone move with their words."""
    carried = []
    for finding in findings:
        if not any(map(revision.touches, (finding, *finding.rewrites))):
            by = revision.moved(finding).start - finding.start
            rewrites = tuple(replace(each, start=each.start + by, end=each.end + by) for each in finding.rewrites)
            carried.append(replace(finding, start=finding.start + by, end=finding.end + by, rewrites=rewrites))
    return carried
