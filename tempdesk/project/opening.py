"""Brings documents into a job and takes them out, claiming and releasing each."""

from collections.abc import Sequence
from contextlib import closing
from functools import cached_property
from hashlib import blake2b
from pathlib import Path, PureWindowsPath

from tempdesk.errors import InputError
from tempdesk.paths import user_folder
from tempdesk.project.decisions import UNDECIDED
from tempdesk.project.job import Job, OpenDocument
from tempdesk.project.sources import Loaded, Source, keep
from tempdesk.project.store import SUFFIX, Setup, Store

_CLAIMED = "is open in another TempDesk window; close it there first"


class Opener:
    """Decisions on plain files go to one store in the user's folder, so a file has them in whichever job it is."""

    def __init__(self, job: Job) -> None:
        self._job = job

    @cached_property
    def _own(self) -> Store:
        return Store(user_folder() / f"decisions{SUFFIX}", create=True)

    @property
    def project_file(self) -> Path | None:
        """Where the job's decisions go, if that is a project that was saved as one file."""
        store = self._job.store
        return store.path if store and store is not vars(self).get("_own") else None

    def remembered(self, sources: Sequence[Source]) -> list[Source]:
        """As these files were last read: with the same options and, if two were a pair, as that pair."""
        files = [file for source in sources for file in source.files]
        if len(files) == 2 and (pair := self._own.find(Source.of(*files).key)):
            return [pair[1].source]
        return [found[1].source if (found := self._own.find(source.key)) else source for source in sources]

    def open(self, loads: Sequence[Loaded], add: bool = False) -> list[InputError]:
        """Opens what can be claimed, and gives the reasons for the rest. A document that is open already is renewed."""
        add = add and self._job.store is self._own
        documents = {document.key: document for document in self._job.documents} if add else {}
        refusals = []
        for loaded in loads:
            try:
                documents[loaded.source.key] = self._claim(loaded)
            except InputError as error:
                refusals.append(error)
        if len(refusals) < len(loads):
            self._show(self._own, list(documents.values()))
        return refusals

    def open_version(self, old: OpenDocument, loaded: Loaded) -> None:
        """Replaces a document by another file's version of it, which inherits the decisions where it has none."""
        new = self._claim(loaded)
        own = {entry.anchor.zh for entry in self._own.entries(new.number).values() if entry.decisions != UNDECIDED}
        inherited = (entry for entry in reversed(self._own.entries(old.number).values()) if entry.anchor.zh not in own)
        if new.number != old.number:
            self._own.write_entries([(None, new.number, entry) for entry in inherited])
            new.independent = old.independent if new.independent is None else new.independent
            self._own.write_setup(new.number, Setup(loaded.source, new.independent))
        others = (each for each in self._job.documents if each is old or each.number != new.number)
        self._show(self._own, [new if each is old else each for each in others])

    def open_project(self, path: Path, loads: Sequence[Loaded]) -> None:
        if self.project_file == path:
            return
        store = Store(path)
        try:
            setups = store.setups()
            if not all(map(store.claim, setups)):
                raise InputError(path, _CLAIMED)
            documents = zip(setups.items(), loads, strict=True)
            self._show(
                store, [OpenDocument(number, loaded, setup.independent) for (number, setup), loaded in documents]
            )
        except InputError:
            store.close()
            raise

    def close(self, documents: Sequence[OpenDocument]) -> None:
        rest = [document for document in self._job.documents if document not in documents]
        self._show(self._job.store if rest else None, rest)

    def shut(self) -> None:
        self.close(self._job.documents)
        if store := vars(self).pop("_own", None):
            store.close()

    def _claim(self, loaded: Loaded) -> OpenDocument:
        source = loaded.source
        number, setup = self._own.find(source.key) or (self._own.add(source.key, Setup(source)), Setup(source))
        if number not in self._held() and not self._own.claim(number):
            raise InputError(source.path, _CLAIMED)
        if setup.source != source:
            self._own.write_setup(number, Setup(source, setup.independent))
        return OpenDocument(number, loaded, setup.independent)

    def _held(self) -> set[int]:
        return set() if self.project_file else {document.number for document in self._job.documents}

    def _show(self, store: Store | None, documents: Sequence[OpenDocument]) -> None:
        previous, was_project, held = self._job.store, self.project_file, self._held()
        self._job.show(store, documents)
        for number in held - self._held():
            self._own.release(number)
        if previous and was_project and previous is not store:
            previous.close(remove_lock=True)


def unpack(path: Path) -> list[Source]:
    """Puts the files that a project holds into the user's folder, to be loaded for `open_project`."""
    with closing(Store(path)) as store:
        sources = [_unpacked(store, number, setup.source) for number, setup in store.setups().items()]
    if not sources:
        raise InputError(path, "holds no documents")
    return sources


def _unpacked(store: Store, number: int, source: Source) -> Source:
    contents = store.files(number)
    if len(contents) != len(source.files):
        raise InputError(store.path, "holds decisions but not their files; open the files themselves")
    folder = Path("received", blake2b(b"\0".join(contents), digest_size=8).hexdigest())
    # Only the last part of a name is used, on any system's reading of it: a project must not choose where it writes.
    names = (PureWindowsPath(file).name.strip(". ") or "document" for file in source.files)
    return source.with_files([keep(folder / str(side) / name, contents[side]) for side, name in enumerate(names)])
