"""TempDesk for Python programs. Records are those that the command line prints; docs/api.md has examples."""

from collections.abc import Iterable, Iterator
from os import PathLike
from pathlib import Path

from tempdesk import formats
from tempdesk.document import Document, Edit, Segment, Span
from tempdesk.errors import InputError, TempDeskError
from tempdesk.formats import ReadOptions
from tempdesk.formats.options import AUTOMATIC
from tempdesk.pipeline import Analyser, Models
from tempdesk.records import Json, pair_record, segment_record
from tempdesk.review import DEFAULT_SENSITIVITY, Selection, Sensitivity

__all__ = ["Desk", "InputError", "ReadOptions", "Sensitivity", "TempDeskError", "apply"]

File = str | PathLike[str]


class Desk:
    """Loads the models once, for any number of calls. Give each thread its own."""

    def __init__(self, model: File | None = None, sensitivity: Sensitivity | str = DEFAULT_SENSITIVITY) -> None:
        self._analyser = Analyser(Models.load(Path(model) if model else None))
        self._selection = Selection(Sensitivity(sensitivity))

    def analyze(self, zh: str, en: str = "") -> Json:
        """The record of one segment."""
        return next(self.analyze_text([(zh, en)]))

    def analyze_text(self, pairs: Iterable[tuple[str, str]]) -> Iterator[Json]:
        """A record for each (Chinese, English) segment of one running text. Their ids count from "1"."""
        segments = tuple(Segment(str(number), zh, en) for number, (zh, en) in enumerate(pairs, 1))
        return self._records(Document("", segments))

    def analyze_file(self, file: File, options: ReadOptions = AUTOMATIC) -> Iterator[Json]:
        return self._records(formats.read(Path(file), options))

    def relate(self, text: str, first: tuple[int, int], second: tuple[int, int]) -> Json:
        """How two verbs, each given as (start, end), relate in time."""
        return pair_record(text, self._analyser.relate(text, Span(*first), Span(*second)))

    def _records(self, document: Document) -> Iterator[Json]:
        for segment, analysis in zip(document.segments, self._analyser.analyse(document), strict=True):
            yield segment_record(segment, analysis, self._selection.findings(analysis))


def apply(file: File, edits: Iterable[Json], out: File, options: ReadOptions = AUTOMATIC) -> None:
    """Writes `file` to `out` with the edits made, each {"id", "start", "end", "original", "replacement"}."""
    changes = (Edit(*(edit[field] for field in Edit.__struct_fields__)) for edit in edits)
    formats.write(Path(file), options, changes, Path(out))
