"""What the window has its workers do. Heavy imports happen inside, hence in the worker alone."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from tempdesk.passages import Passage
from tempdesk.project.cache import Packed, pack, unpack_analyses

if TYPE_CHECKING:
    from tempdesk.pipeline import Analyser
    from tempdesk.project.sources import Loaded, Source


def load_analyser(model: Path | None) -> "Analyser":
    from tempdesk.modelset import Models
    from tempdesk.pipeline import Analyser

    return Analyser(Models.load(model) if model else None)


def analyse(passages: Sequence[tuple[Passage, bytes | None]], analyser: "Analyser") -> list[Packed]:
    """A passage that comes with its packed analyses from before an edit needs only a re-check."""
    return [
        pack(passage, analyser.recheck(passage, unpack_analyses(old)) if old else analyser.analyse_passage(passage))
        for passage, old in passages
    ]


def load_aligned(source: "Source", analyser: "Analyser") -> "Loaded":
    from tempdesk.alignment.sentences import aligned
    from tempdesk.project.sources import Source, load

    return load(Source(source.path, aligned(Path(source.path), source.options)))


def verify_model(model: Path, analyser: "Analyser") -> None:
    from tempdesk.modelset import Models

    Models.load(model)
