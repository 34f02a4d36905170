"""Windows as padded tensors."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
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
    by_length = defaultdict(list)
    for sample in random.sample(samples, len(samples)):
        by_length[_padded_length(sample)].append(sample)
    even = []
    for length, members in by_length.items():
        rows = round(CHARACTERS / groups / length)
        even += [members[start : start + rows] for start in range(0, len(members), rows)]
    random.shuffle(even)
    return [even[start : start + groups] for start in range(0, len(even), groups)]


def _padded_length(sample: Sample) -> int:
    """Few lengths, since the matrix library compiles a kernel for each new shape."""
    step = 4 if len(sample.text) < 64 else 8
    return ceil(len(sample.text) / step) * step


def _padded(rows: list[Tensor], length: int, filler: int) -> Tensor:
    return pad_sequence([*rows, rows[0].new_zeros(length, *rows[0].shape[1:])], True, filler)[:-1]


def collate(samples: Sequence[Sample], vocabulary: Vocabulary) -> Group:
    length = _padded_length(samples[0])
    ids = _padded([torch.tensor(vocabulary.ids(s.text)) for s in samples], length + 1, -1)
    real = ids >= 0
    columns = _padded([torch.tensor(s.targets).long() for s in samples], length, UNLABELLED).unbind(-1)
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
        _padded([s.teacher_states for s in samples], length, 0) if taught else None,
    )
