"""The tagger and parser: a BiLSTM in which each token picks its tag, its head and its relation."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from tempdesk.english.parser import SHAPES, VERB_TAGS, Vocabulary

LEARNED_WORDS = 6_000  # the rest have only their fixed vectors
VECTOR_WIDTH, VECTOR_SCALE = 64, 32
_LEARNED_WIDTH, _HIDDEN, _MIXED, _ARC = 48, 112, 192, 48
_REACH = 10  # offsets to a head are told apart up to this far


class Network(nn.Module):
    def __init__(self, vocabulary: Vocabulary, vectors: Tensor) -> None:
        super().__init__()
        self.vectors = nn.Buffer((vectors * VECTOR_SCALE).round().clamp(-127, 127).to(torch.int8))
        sizes = LEARNED_WORDS, len(vocabulary.suffixes) + 1, len(SHAPES), 2 ** len(VERB_TAGS)
        self.embeddings = nn.ModuleList(nn.Embedding(size, _LEARNED_WIDTH) for size in sizes)
        for embedding in self.embeddings:
            nn.init.normal_(embedding.weight, std=0.25)
        self.lstm = nn.LSTM(VECTOR_WIDTH + _LEARNED_WIDTH, _HIDDEN, 2, batch_first=True, bidirectional=True)
        self.widths = [len(vocabulary.tags), *[len(vocabulary.relations)] * 2, _ARC, _ARC, 2 * _REACH + 1]
        self.output = nn.Sequential(
            nn.Linear(2 * _HIDDEN, _MIXED), nn.LayerNorm(_MIXED), nn.ReLU(), nn.Linear(_MIXED, sum(self.widths))
        )

    def forward(self, features: Tensor, lengths: Tensor | None = None) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Scores of tags, of heads, and of relations as a dependent and as a head. No `lengths` means no padding."""
        word, *others = features.unbind(-1)
        columns = word * (word < LEARNED_WORDS), *others
        learned = sum(embedding(column) for embedding, column in zip(self.embeddings, columns, strict=True))
        inputs = torch.cat([self.vectors[word].float() / VECTOR_SCALE, learned], -1)
        if lengths is None:
            states = self.lstm(inputs)[0]
        else:
            packed = pack_padded_sequence(inputs, lengths, batch_first=True)
            states = pad_packed_sequence(self.lstm(packed)[0], batch_first=True)[0]
        tags, as_dependent, as_head, queries, keys, offsets = self.output(states).float().split(self.widths, -1)
        places = torch.arange(features.shape[1])
        offset = (places[None, :] - places[:, None]).clamp(-_REACH, _REACH) + _REACH
        arcs = (queries @ keys.transpose(1, 2)).float() / 2
        arcs = arcs + offsets.gather(2, offset.expand_as(arcs))
        if lengths is not None:
            arcs = arcs.masked_fill(places >= lengths[:, None, None], -1e9)
        return tags, arcs.log_softmax(-1), as_dependent, as_head

    def export(self, path: Path) -> None:
        example = torch.zeros((2, 5, 4), dtype=torch.int64), torch.tensor([5, 3], dtype=torch.int32)
        outputs = ["tags", "arcs", "as_dependent", "as_head"]
        axes = {name: {0: "sentence", 1: "token"} for name in ("features", *outputs)} | {"lengths": {0: "sentence"}}
        axes["arcs"][2] = "token"
        names = {"input_names": ["features", "lengths"], "output_names": outputs}
        torch.onnx.export(self.eval(), example, str(path), dynamic_axes=axes, dynamo=False, **names)
