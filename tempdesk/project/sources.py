"""Where a job's documents come from."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from itertools import takewhile
from pathlib import Path
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from tempdesk import formats
from tempdesk.document import Document, Segment
from tempdesk.errors import InputError
from tempdesk.files import write_atomically
from tempdesk.formats import ReadOptions
from tempdesk.paths import RESOURCES, user_folder

_PROSE = {".txt", ".docx", ".zh", ".en", ""}  # suffixes of the files that can be one side of a pair


class Source(Struct, frozen=True):
    """A file, or a pair of files, and how to read it."""

    path: str
    options: ReadOptions = formats.ReadOptions()

    @classmethod
    def of(cls, path: Path, translation: Path | None = None) -> Self:
        return cls(str(path.resolve()), ReadOptions(translation=str(translation.resolve()) if translation else ""))

    @property
    def files(self) -> list[Path]:
        return [Path(name) for name in (self.path, self.options.translation) if name]

    @property
    def key(self) -> str:
        """What its decisions are stored under."""
        return "\n".join(sorted(map(str, self.files)))

    def with_files(self, files: list[Path]) -> Self:
        return replace(
            self, path=str(files[0]), options=replace(self.options, translation="".join(map(str, files[1:])))
        )


class Overview(Struct, frozen=True):
    """What takes a pass over every segment, and so is found by the thread that reads them."""

    doc_starts: tuple[int, ...]
    statuses: frozenset[str]
    origins: frozenset[str]
    has_locked: bool
    has_english: bool

    @classmethod
    def of(cls, segments: Sequence[Segment]) -> Self:
        return cls(
            tuple(index for index, each in enumerate(segments) if not index or each.doc != segments[index - 1].doc),
            frozenset(segment.status for segment in segments if segment.status),
            frozenset(segment.origin for segment in segments if segment.origin),
            any(segment.locked for segment in segments),
            any(segment.en for segment in segments),
        )


class Loaded(Struct, frozen=True):
    source: Source
    document: Document
    digest: str  # of the files as they were read
    overview: Overview


def load(source: Source) -> Loaded:
    digest = formats.digest(Path(source.path), source.options)
    document = formats.read(Path(source.path), source.options)
    return Loaded(source, document, digest, Overview.of(document.segments))


def load_all(sources: Sequence[Source]) -> list[tuple[Source, Loaded | InputError]]:
    """Goes on past a bad file. Chinese alone and one more file, not bilingual, are a text and its translation."""
    outcomes = [(source, _attempt(source)) for source in sources]
    loaded = [outcome for _, outcome in outcomes if isinstance(outcome, Loaded)]
    files = [file for source in sources for file in source.files]
    if len(files) == 2 and len(loaded) == 1 and not loaded[0].overview.has_english:
        pair = Source.of(*files)
        if len(sources) == 2 and all(file.suffix.lower() in _PROSE for file in files):
            outcome = _attempt(pair)
            if isinstance(outcome, Loaded | formats.Unaligned):
                return [(pair, outcome)]
    return outcomes


def _attempt(source: Source) -> Loaded | InputError:
    try:
        return load(source)
    except InputError as error:
        return error


def has_changed(loaded: Loaded) -> bool:
    """A file that is missing, perhaps in mid-save, has no new version to offer."""
    try:
        return formats.digest(Path(loaded.source.path), loaded.source.options) != loaded.digest
    except InputError:
        return False


def file_names(documents: Sequence[Document]) -> list[str]:
    """Each document's path below the folder that holds them all. Pairs that share their Chinese go by their English."""
    uses = Counter(each.paths[:1] for each in documents)
    paths = [each.paths[-(uses[each.paths[:1]] > 1)].resolve() if each.paths else Path(each.name) for each in documents]
    levels = zip(*(path.parent.parts for path in paths), strict=False)
    shared = len(list(takewhile(lambda names: len(set(names)) == 1, levels)))
    return [Path(*path.parts[shared:]).as_posix() for path in paths]


def sample() -> Source:
    """A copy, so that nothing a user does can reach the installed one."""
    return Source.of(keep(Path("sample", "Sample.jsonl"), (RESOURCES / "sample" / "sample.jsonl").read_bytes()))


def pasted(text: str, translation: str, name: str) -> Source:
    """Pasted text becomes a file like any other, so it and its decisions outlast the window."""
    folder = Path("pasted", datetime.now().strftime("%Y-%m-%d %H%M%S.%f"))
    first = keep(folder / f"{name}.txt", text.encode("utf-8-sig", "replace"))
    if not translation.strip():
        return Source.of(first)
    return Source.of(first, keep(folder / f"{name}.en.txt", translation.encode("utf-8-sig", "replace")))


def keep(relative: Path, content: bytes) -> Path:
    """Writes a file into the user's folder."""
    path = user_folder() / relative
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(path.parent, f"cannot be made: {error.strerror}") from error
    write_atomically(path, content)
    return path
