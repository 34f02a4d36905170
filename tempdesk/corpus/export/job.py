"""What an export is made from."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from tempdesk.corpus.entries import Entry
from tempdesk.files import replacing
from tempdesk.review import Selection


class Export(NamedTuple):
    entries: Iterable[Entry]  # gone through once, and never held all together
    model: str  # the analyser's signature
    selection: Selection = Selection()
    overwrite: bool = False  # a brat folder's files, which someone may have worked on

    def documents(self) -> Iterator[tuple[tuple[str, str], Iterator[Entry]]]:
        """The runs of one file and one `doc`. No relation leaves its run."""
        return groupby(self.entries, key=lambda entry: (entry.file, entry.segment.doc))


def write_text(path: Path, pieces: Iterable[str]) -> None:
    with replacing(path) as temporary, temporary.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(pieces)
