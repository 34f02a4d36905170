"""The training loop."""

import logging
import time
from collections.abc import Callable, Sequence
from random import Random

import torch
from torch import Tensor

from tempdesk.encoder import HIDDEN
from training.encoder import losses
from training.encoder.batches import CHARACTERS, batches, collate
from training.encoder.network import Network
from training.encoder.samples import Sample

HIDDEN_SHARE = 0.03  # regularises, and teaches the encoder to read around the words that explanations hide
HEAD_RATE = 8  # times the body's, since the heads start from nothing
WARM_UP = 40  # steps
LABEL_SHARE = 0.5  # beside a teacher

log = logging.getLogger(__name__)


def fit(
    network: Network,
    samples: Sequence[Sample],
    rates: tuple[float, float],
    random: Random,
    teacher: Network | None = None,
    after_backward: Callable[[], None] = lambda: None,
) -> None:
    """One pass over the samples, with the learning rate going from the first of `rates` to the second."""
    heads = [*network.heads.parameters(), *network.relater.parameters()]
    body = [*network.norm.parameters(), *network.blocks.parameters()]
    optimiser = torch.optim.AdamW([{"params": body}, {"params": heads}], betas=(0.9, 0.98), fused=True)
    steps, started, recent = batches(samples, random), time.monotonic(), 0.0
    for step, batch in enumerate(steps, 1):
        rate = (rates[0] + (rates[1] - rates[0]) * step / len(steps)) * min(1, step / WARM_UP)
        optimiser.param_groups[0]["lr"] = rate
        optimiser.param_groups[1]["lr"] = rate if teacher else rate * HEAD_RATE
        with torch.autocast("cpu", torch.bfloat16):
            loss = sum(_loss(network, group, teacher) for group in batch) / CHARACTERS
        loss.backward()
        after_backward()
        torch.nn.utils.clip_grad_norm_([*body, *heads], 1.0, foreach=True)
        optimiser.step()
        optimiser.zero_grad()
        recent += loss.item()
        if step % 50 == 0:
            log.info("step %d of %d, loss %.3f, %.0f s", step, len(steps), recent / 50, time.monotonic() - started)
            recent = 0.0


def _loss(network: Network, samples: Sequence[Sample], teacher: Network | None) -> Tensor:
    group = collate(samples, network.vocabulary)
    hidden = torch.rand(group.ids.shape) < (HIDDEN_SHARE / 3 if teacher else HIDDEN_SHARE)
    hidden[:, 0] = False
    states = network(group.ids.masked_fill(hidden, network.vocabulary.ids(HIDDEN)[1]), group.mask)
    outputs = network.heads(states)
    loss = losses.label_loss(network, outputs, group)
    return LABEL_SHARE * loss + losses.teacher_loss(network, states, outputs, group, teacher) if teacher else loss


@torch.no_grad()
def add_teacher_states(teacher: Network, samples: Sequence[Sample]) -> None:
    with torch.autocast("cpu", torch.bfloat16):
        for (members,) in batches(samples, Random(0), groups=1):
            group = collate(members, teacher.vocabulary)
            for sample, states in zip(members, teacher(group.ids, group.mask).bfloat16(), strict=True):
                sample.teacher_states = states[: len(sample.text)]
