"""Gets work out of a job. Each function copies what it needs, and returns the slow part for any thread to run."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from tempdesk import formats
from tempdesk.errors import InputError
from tempdesk.files import is_same_file, replacing
from tempdesk.project.job import Job, OpenDocument
from tempdesk.project.sources import has_changed
from tempdesk.project.store import Setup, Store


def export(
    job: Job, document: OpenDocument, out: Path, with_notes: bool = False, overwrite: bool = False
) -> Callable[[], formats.Saved]:
    """The document's own file with the user's English in it."""
    for other in job.documents:
        if other is not document and any(is_same_file(out, file) for file in other.loaded.source.files):
            raise InputError(out, "is another document of this job")
    rows, source = sorted(document.entries), document.loaded.source
    edits = [edit for row in rows for edit in job.revision(row).edits]
    notes = {job.segments[row].id: formats.Note(job.decided[row].confirmed, job.decided[row].comment) for row in rows}
    write = partial(formats.write, Path(source.path), source.options, edits, out, notes=notes if with_notes else {})
    return partial(write, overwrite=overwrite, expected_digest=document.loaded.digest)


def save_project(job: Job, out: Path) -> Callable[[], None]:
    """One file with the job's documents and every decision on them. It names no folder of this computer."""
    assert job.store
    if is_same_file(out, job.store.path):
        raise InputError(out, "is the open project, which already holds every decision")
    contents = [(each.loaded, each.independent, job.store.entries(each.number)) for each in job.documents]

    def save() -> None:
        with replacing(out) as temporary, closing(Store(temporary, create=True)) as store:
            for index, (loaded, independent, entries) in enumerate(contents):
                files = loaded.source.files
                if not all(file.is_file() for file in files) or has_changed(loaded):
                    raise InputError(loaded.source.path, "has changed or gone since it was opened; reload it first")
                setup = Setup(loaded.source.with_files([Path(file.name) for file in files]), independent)
                number = store.add(str(index), setup, [file.read_bytes() for file in files])
                store.write_entries([(None, number, entry) for entry in reversed(entries.values())])

    return save
