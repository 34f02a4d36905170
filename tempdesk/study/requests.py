"""What can be asked of the study, and how it reports progress. All of it can cross to another process."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum, auto
from pathlib import Path
from typing import NamedTuple

from tempdesk.passages import Passage
from tempdesk.relations.fitting import Settings, Step
from tempdesk.tense import TenseSettings


class Task(StrEnum):
    """Also the name of the model's part in a model file."""

    RELATIONS = auto()
    TENSE = auto()


@dataclass(frozen=True)
class Sources:
    built_in: bool = False
    files: tuple[Path, ...] = ()
    corrected: tuple[Passage, ...] = ()


@dataclass(frozen=True)
class Training:
    task: Task
    sources: Sources
    active: Path | None = None  # the model to compare with; None for the shipped one
    on_top: bool = False  # of the shipped model, whose grouping, features and use of the encoder then stay
    seed: int = 0
    held_out: float = 0.2  # the share of the examples that is kept for the comparison
    relations: Settings = field(default_factory=Settings)
    tense: TenseSettings = field(default_factory=TenseSettings)


@dataclass(frozen=True)
class Experiments:
    task: Task
    sources: Sources
    test: tuple[Path, ...] = ()  # relations only; without them, a share of the sources
    active: Path | None = None
    seed: int = 0


@dataclass(frozen=True)
class Agreement:
    files: tuple[Path, ...]  # one for each person
    seed: int = 0


Request = Training | Experiments | Agreement


class Stage(StrEnum):
    READING = auto()
    ANALYSING = auto()
    ANNEALING = auto()
    TRAINING = auto()
    COMPARING = auto()


class Progress(NamedTuple):
    stage: Stage
    done: float = 0.0  # of this stage, from 0 to 1
    step: Step | None = None


Report = Callable[[Progress], None]  # it may block, to pause the work, or raise, to stop it
