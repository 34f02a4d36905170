"""Mends a sentence alignment by merging and splitting segments. Edits and comments go with their words."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from tempdesk.formats import Link, apply_edits
from tempdesk.project.decisions import Decisions
from tempdesk.project.job import Decide, Job, Reread
from tempdesk.project.sources import Loaded, Source, load


class Realignment:
    """Merges a row with the next or, given offsets into its Chinese and its English in the file, splits it."""

    def __init__(self, job: Job, row: int, cut: tuple[int, int] | None = None) -> None:
        self._job, self._cut, self._document = job, cut, job.document_at(row)
        self._basis, self._index = self._document.loaded, row - self._document.rows.start

    def load(self) -> Loaded:
        """The slow part, for any thread."""
        from tempdesk.alignment.sentences import merge, split

        path, options, index = self._basis.source.path, self._basis.source.options, self._index
        return load(Source(path, split(Path(path), options, index, *self._cut) if self._cut else merge(options, index)))

    def changes(self, loaded: Loaded) -> tuple[Reread, Decide] | tuple[()]:
        """None once the document has been closed, reloaded or realigned in the meantime."""
        if self._document not in self._job.documents or self._document.loaded is not self._basis:
            return ()
        job, first, old_links, new_links = self._job, self._document.rows.start, _links(self._basis), _links(loaded)
        old = range(self._index, self._index + (1 if self._cut else 2))
        edits = {
            replace(edit, start=edit.start + old_links[index].en.start, end=edit.end + old_links[index].en.start)
            for index in old
            for edit in job.revision(first + index).edits
        }
        row, decided = first + old.start, {}
        before = job.decisions(row)
        for index in range(old.start, old.stop + len(new_links) - len(old_links)):
            span = new_links[index].en
            own = set(filter(span.contains, edits))
            edits -= own
            shifted = [replace(edit, start=edit.start - span.start, end=edit.end - span.start) for edit in own]
            english = apply_edits(loaded.document.segments[index].en, shifted) if own else None
            decided[first + index] = Decisions(english, narration=before.narration)
        decided[row] = replace(
            decided[row],
            superseded=job.segments[row].en if edits else "",  # an edit lay across the cut
            comment="\n".join(filter(None, (job.decisions(first + index).comment for index in old))),
            starts_text=before.starts_text,
            date=before.date,
        )
        return Reread(self._document, loaded, self._document.independent), Decide(decided)


def is_aligned(loaded: Loaded) -> bool:
    return bool(_links(loaded))


def _links(loaded: Loaded) -> Sequence[Link]:
    alignment = loaded.source.options.alignment
    return alignment.links if alignment else ()
