"""The stages that make the encoder. Each leaves a checkpoint in the work folder, so a run can be resumed."""

import logging
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from random import Random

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
    (lambda c: c.written + c.coarse_relations[1::4] + c.projected(NEWS)[0::2], (7e-5, 5e-5)),
    (lambda c: c.verbs + c.relations + c.written + c.coarse_relations[3::4] + c.projected(NEWS)[1::2], (5e-5, 0)),
]
NEWS = {"pdc-sample": 150_000, "pdc-test": 150_000, "ntrex": 80_000, "flores200": 40_000, "storybooks": 20_000}

log = logging.getLogger(__name__)


def train_teacher(corpus: Corpus, work: Path, passes: int = len(TEACHER_PASSES)) -> Network:
    def make() -> Network:
        network = train_teacher(corpus, work, passes - 1) if passes > 1 else pretrained(LAYERS, corpus.characters())
        texts, rates = TEACHER_PASSES[passes - 1]
        random = Random(passes - 1)
        fit(network, list(cut(texts(corpus), random)), rates, random)
        return network

    return _checkpointed(work / f"teacher-{passes - 1}.pt", make)


def _checkpointed(path: Path, make: Callable[[], Network]) -> Network:
    if not path.exists():
        torch.manual_seed(0)
        torch.save(make(), path)
        log.info("wrote %s", path.name)
    return torch.load(path, weights_only=False)
