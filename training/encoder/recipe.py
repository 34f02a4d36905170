"""The stages that make the encoder. Each leaves a checkpoint in the work folder, so a run can be resumed."""

import logging
from collections.abc import Callable, Sequence
from copy import deepcopy
from pathlib import Path
from random import Random
from typing import NamedTuple, TypeVar

import torch

from training.encoder.corpus import Corpus
from training.encoder.export import export
from training.encoder.fitting import add_teacher_states, fit
from training.encoder.network import Network, pretrained
from training.encoder.pruning import Importance, prune
from training.encoder.samples import Sample, Text, cut

LAYERS = 8
# The teacher's passes, each with its first and last learning rate.
TEACHER_PASSES: list[tuple[Callable[[Corpus], list[Text]], tuple[float, float]]] = [
    (lambda c: c.verbs + c.relations + c.coarse_relations[0::2], (9e-5, 7e-5)),
    (lambda c: 2 * c.written + c.coarse_relations[1::4] + c.projected(NEWS)[0::2], (7e-5, 5e-5)),
    (lambda c: c.verbs + c.relations + 2 * c.written + c.coarse_relations[3::4] + c.projected(NEWS)[1::2], (5e-5, 0)),
]
NEWS = {"pdc-sample": 150_000, "pdc-test": 150_000, "ntrex": 80_000, "flores200": 40_000, "storybooks": 20_000}
OTHER = {"pdc-sample": 280_000, "chinadaily": 120_000, "msctd": 50_000, "un-devtest": 30_000, "tatoeba": 60_000}
# The student's steps: the weights that each prunes to, the characters that it then reads, and its learning rates.
STUDENT_STEPS = [
    (None, 40_000, (1e-6, 1e-6)),  # only measures what matters
    (38_000_000, 130_000, (6e-5, 6e-5)),
    (27_000_000, 220_000, (8e-5, 8e-5)),
    (20_000_000, 350_000, (1.1e-4, 1.1e-4)),
    (15_000_000, 600_000, (1.5e-4, 1.5e-4)),
    (12_000_000, 900_000, (1.8e-4, 1.8e-4)),
    (None, 4_400_000, (2e-4, 0)),
]
REPAIR_CHARACTERS = 16_000

Made = TypeVar("Made")
log = logging.getLogger(__name__)


class Student(NamedTuple):
    network: Network
    importance: Importance | None = None


def train_teacher(corpus: Corpus, work: Path, passes: int = len(TEACHER_PASSES)) -> Network:
    def make() -> Network:
        network = train_teacher(corpus, work, passes - 1) if passes > 1 else pretrained(LAYERS, corpus.characters())
        texts, rates = TEACHER_PASSES[passes - 1]
        random = Random(passes - 1)
        fit(network, list(cut(texts(corpus), random)), rates, random)
        return network

    return _checkpointed(work / f"teacher-{passes - 1}.pt", make)


def lessons(corpus: Corpus, teacher: Network) -> list[Sample]:
    """What the student reads, with the teacher's states. The fully labelled text comes twice."""
    labelled = list(cut(corpus.verbs + corpus.relations + corpus.written, Random(0)))
    other = list(cut(corpus.coarse_relations + corpus.projected(NEWS | OTHER), Random(0)))
    add_teacher_states(teacher, labelled + other)
    return 2 * labelled + other


def train_student(teacher: Network, samples: Sequence[Sample], work: Path, steps: int = len(STUDENT_STEPS)) -> Student:
    def make() -> Student:
        student = train_student(teacher, samples, work, steps - 1) if steps > 1 else Student(deepcopy(teacher))
        size, characters, rates = STUDENT_STEPS[steps - 1]
        network, random = student.network, Random(steps)
        if size and student.importance:
            prune(network, student.importance, size, _draw(samples, REPAIR_CHARACTERS, random))
        importance = Importance(network)
        fit(network, _draw(samples, characters, random), rates, random, teacher, importance)
        return Student(network, importance)

    return _checkpointed(work / f"student-{steps - 1}.pt", make)


def build(data: Path, work: Path, models: Path) -> None:
    corpus = Corpus(data, work)
    teacher = train_teacher(corpus, work)
    export(train_student(teacher, lessons(corpus, teacher), work).network, corpus.seen(), models / "encoder")


def _draw(samples: Sequence[Sample], characters: int, random: Random) -> list[Sample]:
    """About so many characters, with no sample twice before all have come once."""
    rounds, rest = divmod(characters * len(samples) // sum(len(sample.text) for sample in samples), len(samples))
    return [*samples] * rounds + random.sample(samples, rest)


def _checkpointed(path: Path, make: Callable[[], Made]) -> Made:
    if not path.exists():
        torch.manual_seed(0)
        torch.save(make(), path)
        log.info("wrote %s", path.name)
    return torch.load(path, weights_only=False)
