"""Removes the attention heads and feed-forward neurons that matter least, and repairs what is left."""

from collections.abc import Sequence
from random import Random

import torch
from torch import Tensor

from training.encoder.batches import batches, collate
from training.encoder.network import WIDTH, Block, Network, linear
from training.encoder.samples import Sample

FADING = 0.98  # of older steps in a unit's importance
NEURON_STEP = 32  # feed-forward widths stay multiples of this, which suits int8 kernels
RIDGE = 1e-3


class Importance:
    """Call after each backward pass: estimates, to first order, what the loss would gain without each unit."""

    def __init__(self, network: Network) -> None:
        self.scores = {
            block: torch.zeros(block.outer.in_features // block.unit_width) for block in network.live_blocks()
        }

    @torch.no_grad()
    def __call__(self) -> None:
        for block, score in self.scores.items():
            effect = (block.outer.weight * block.outer.weight.grad).sum(0).reshape(-1, block.unit_width).sum(1)
            score.lerp_(effect.abs(), 1 - FADING)


@torch.no_grad()
def prune(network: Network, importance: Importance, size: int, samples: Sequence[Sample]) -> None:
    """Shrinks the network to about `size` weights. Attention and feed-forward blocks lose the same share."""
    share, moments = size / network.size(), _input_moments(network, samples)
    for attends in (True, False):
        scores = {block: score for block, score in importance.scores.items() if block.attends == attends}
        threshold = torch.cat(list(scores.values())).quantile(1 - share)
        for block, score in scores.items():
            count, step = int((score >= threshold).sum()), 1 if attends else NEURON_STEP
            _keep(block, score.topk(round(count / step) * step).indices.sort().values, moments[block])


def _input_moments(network: Network, samples: Sequence[Sample]) -> dict[Block, Tensor]:
    """For each block, the second moments of its inner units' outputs, with a constant unit last."""
    moments: dict[Block, Tensor] = {}

    def record(block: Block, inner: Tensor) -> None:
        rows = torch.nn.functional.pad(inner[:, 1:][group.real], (0, 1), value=1).float()
        with torch.autocast("cpu", enabled=False):
            moments[block] = moments.get(block, 0) + rows.T @ rows

    hooks = [
        b.outer.register_forward_pre_hook(lambda _, inputs, b=b: record(b, *inputs)) for b in network.live_blocks()
    ]
    with torch.autocast("cpu", torch.bfloat16):
        for (members,) in batches(samples, Random(0), groups=1):
            group = collate(members, network.vocabulary)
            network(group.ids, group.mask)
    for hook in hooks:
        hook.remove()
    return moments


def _keep(block: Block, units: Tensor, moments: Tensor) -> None:
    """Keeps these units, and has them take over the output of the others, by least squares."""
    width = block.outer.in_features
    columns = (units[:, None] * block.unit_width + torch.arange(block.unit_width)).flatten()
    kept = torch.cat([columns, torch.tensor([width])])
    weights = torch.cat([block.outer.weight, block.outer.bias[:, None]], 1)
    lost = weights.index_fill(1, kept, 0)
    gram = moments[kept][:, kept]
    gram += torch.diag(RIDGE * (gram.diagonal() + gram.diagonal().mean()))
    repaired = weights[:, kept] + torch.linalg.solve(gram, moments[kept] @ lost.T).T
    rows = torch.cat([columns + part * width for part in range(3)]) if block.attends else columns
    block.inner = linear(block.inner.weight[rows].reshape(-1, WIDTH), block.inner.bias[rows])
    block.outer = linear(repaired[:, :-1], repaired[:, -1])
