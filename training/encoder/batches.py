"""Windows as padded tensors."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from tempdesk.analysis import RelationType
from tempdesk.encoder import Vocabulary
from training.encoder.samples import COLUMNS, HEAD_SHIFT, UNLABELLED, Sample

CHARACTERS = 1100  # in a batch


@dataclass
class Group:
    ids: Tensor
    mask: Tensor  # added to attention scores
    real: Tensor  # True for characters, False for padding
    targets: dict[str, Tensor]
    pairs: Tensor  # offsets into the flattened group
    allowed: Tensor  # the relations that each pair's label allows
    teacher_states: Tensor | None


def batches(samples: Sequence[Sample], random: Random, groups: int = 2) -> list[list[list[Sample]]]:
    """Shuffled batches. Each joins a few groups of even length, and so mixes sources with little padding."""
    even: list[list[Sample]] = [[]]
    for sample in sorted(samples, key=lambda sample: len(sample.text) + 4 * random.random()):
        if len(even[-1]) * len(sample.text) >= CHARACTERS / groups:
            even.append([])
        even[-1].append(sample)
    random.shuffle(even)
    return [even[start : start + groups] for start in range(0, len(even), groups)]


def collate(samples: Sequence[Sample], vocabulary: Vocabulary) -> Group:
    ids = pad_sequence([torch.tensor(vocabulary.ids(s.text)) for s in samples], batch_first=True, padding_value=-1)
    real, length = ids >= 0, ids.shape[1] - 1
    columns = pad_sequence([torch.tensor(s.targets).long() for s in samples], True, UNLABELLED).unbind(-1)
    targets = dict(zip(COLUMNS, columns, strict=True))
    heads = targets["head"] - HEAD_SHIFT + torch.arange(length)
    targets["head"] = heads.where((heads >= 0) & (heads < real.sum(1, keepdim=True) - 1), UNLABELLED)
    pairs = [(row * length + a, row * length + b, ok) for row, s in enumerate(samples) for a, b, ok in s.pairs]
    taught = samples[0].teacher_states is not None
    return Group(
        ids.clamp(min=0),
        torch.where(real, 0.0, -1e4)[:, None, None].bfloat16(),
        real[:, 1:],
        targets,
        torch.tensor([pair[:2] for pair in pairs], dtype=torch.long).reshape(-1, 2),
        torch.tensor([[r in pair[2] for r in RelationType] for pair in pairs]).bool().reshape(-1, len(RelationType)),
        pad_sequence([s.teacher_states for s in samples], batch_first=True).float() if taught else None,
    )
