"""What the encoder minimises. Losses are summed, and weighed by character, so each label counts alike in any batch."""

import torch
from torch import Tensor
from torch.nn import functional

from training.encoder.batches import Group
from training.encoder.network import Network

WEIGHTS = {
    "pos": 0.12,
    "dependency": 0.06,
    "head": 0.06,
    "predicate": 0.6,
    "event_class": 0.8,
    "tense": 1.6,
    "form": 0.7,
    "role": 1.5,
}
RELATION_WEIGHT, COARSE_WEIGHT = 2.5, 1.5
STATE_WEIGHT = 0.6


def label_loss(network: Network, outputs: dict[str, Tensor], group: Group) -> Tensor:
    outputs = outputs | {"head": outputs["head"] + group.mask[:, 0, :, 1:]}
    loss = sum(
        weight * functional.cross_entropy(outputs[task].flatten(0, 1), group.targets[task].flatten(), reduction="sum")
        for task, weight in WEIGHTS.items()
    )
    logs = network.relater(outputs["vector"].flatten(0, 1), group.pairs).log_softmax(-1)
    weights = torch.where(group.allowed.sum(-1) == 1, RELATION_WEIGHT, COARSE_WEIGHT)
    return loss - (weights * logs.masked_fill(~group.allowed, -1e4).logsumexp(-1)).sum()


def teacher_loss(
    network: Network, states: Tensor, outputs: dict[str, Tensor], group: Group, teacher: Network
) -> Tensor:
    """Matches the teacher's states and answers; those about verbs count where the teacher sees a verb."""
    with torch.no_grad():
        taught = teacher.heads(group.teacher_states)
        predicate = taught["predicate"].softmax(-1) * group.real[..., None]
        verb = predicate[..., 1:].sum(-1)
        starts = (predicate[..., 1] > 0.5).flatten().nonzero()[:, 0]
        neighbours = torch.stack([starts[:-1], starts[1:]], -1)
        rows = neighbours // states.shape[1]
        pairs = torch.cat([neighbours[rows[:, 0] == rows[:, 1]], group.pairs])
        relations = teacher.relater(taught["vector"].flatten(0, 1), pairs)
    places = dict.fromkeys(WEIGHTS, group.real) | dict.fromkeys(["event_class", "tense", "form"], 1.5 * verb)
    places["role"] = 0.15 * group.real  # it means little on most characters
    padding = {"head": group.mask[:, 0, :, 1:]}
    loss = sum(
        weight * (places[task] * _divergence(outputs[task], taught[task], padding.get(task, 0))).sum()
        for task, weight in WEIGHTS.items()
    )
    loss += RELATION_WEIGHT * _divergence(network.relater(outputs["vector"].flatten(0, 1), pairs), relations).sum()
    distances = (states - group.teacher_states).square().mean(-1, dtype=torch.float)
    return loss + STATE_WEIGHT * (distances * (group.real + verb)).sum()


def _divergence(logits: Tensor, taught: Tensor, mask: Tensor | float = 0) -> Tensor:
    logs, taught_logs = (logits + mask).log_softmax(-1), (taught + mask).log_softmax(-1)
    return (taught_logs.exp() * (taught_logs - logs)).sum(-1)
