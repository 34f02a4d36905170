"""BERT with layers of any width, and a head for each task."""

from collections.abc import Iterator

import torch
from torch import Tensor, nn
from torch.nn import functional

from tempdesk.analysis import DEPENDENCIES, POS_TAGS, EventClass, Form, RelationType, Role, Tense
from tempdesk.encoder import HIDDEN, SEPARATOR, WINDOW, Vocabulary

BASE_MODEL = "google-bert/bert-base-chinese"
WIDTH = 768
HEAD_WIDTH = 64
VECTOR = 96
# In the order of `Encoding`.
TASKS = {
    "pos": len(POS_TAGS),
    "dependency": len(DEPENDENCIES),
    "predicate": 3,
    "event_class": len(EventClass),
    "tense": len(Tense),
    "form": len(Form),
    "role": 1 + len(Role),
}


class Block(nn.Module):
    """A residual block whose inner units, attention heads or feed-forward neurons, can be removed."""

    def __init__(self, attends: bool, inner: nn.Linear, outer: nn.Linear, norm: nn.LayerNorm) -> None:
        super().__init__()
        self.attends, self.inner, self.outer, self.norm = attends, inner, outer, norm

    @property
    def unit_width(self) -> int:
        return HEAD_WIDTH if self.attends else 1

    def forward(self, states: Tensor, mask: Tensor | None) -> Tensor:
        if not self.outer.in_features:
            return self.norm(states + self.outer.bias.to(states.dtype))
        inner = self.inner(states)
        return self.norm(states + self.outer(self._attend(inner, mask) if self.attends else functional.gelu(inner)))

    def _attend(self, inner: Tensor, mask: Tensor | None) -> Tensor:
        heads = self.outer.in_features // HEAD_WIDTH
        split = inner.reshape(inner.shape[0], -1, 3 * heads, HEAD_WIDTH).transpose(1, 2)
        queries, keys, values = split.split(heads, 1)
        scores = (queries * HEAD_WIDTH**-0.5) @ keys.transpose(2, 3)
        weights = (scores if mask is None else scores + mask).softmax(-1)
        return (weights @ values).transpose(1, 2).reshape(inner.shape[0], -1, heads * HEAD_WIDTH)


class Heads(nn.Module):
    """From final states to each task's logits, the vectors for `Relater`, and each character's choice of head."""

    def __init__(self) -> None:
        super().__init__()
        self.sizes = [*TASKS.values(), VECTOR - len(EventClass), 48, 48]
        self.linear = nn.Linear(WIDTH, sum(self.sizes))
        self.distance = nn.Embedding(2 * WINDOW, 1)
        nn.init.zeros_(self.distance.weight)

    def forward(self, states: Tensor) -> dict[str, Tensor]:
        *logits, vector, dependant, head = self.linear(states).float().split(self.sizes, -1)
        outputs = dict(zip(TASKS, logits, strict=True))
        outputs["vector"] = torch.cat([vector, outputs["event_class"].softmax(-1).detach() * 3], -1)
        places = torch.arange(states.shape[1])
        nearness = self.distance(places[None] - places[:, None] + WINDOW)[..., 0] * 10
        outputs["head"] = (dependant @ head.transpose(1, 2)).float() / 4 + nearness
        return outputs


class Relater(nn.Module):
    """Relation logits for pairs of offsets, from the two verbs' vectors and the mean of those between them."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(nn.Linear(4 * VECTOR + 1, 192), nn.GELU(), nn.Linear(192, len(RelationType)))

    def forward(self, vectors: Tensor, pairs: Tensor) -> Tensor:
        first, second = pairs[:, 0], pairs[:, 1]
        sums, distance = vectors.cumsum(0), (second - first).clamp(min=1)[:, None].float()
        between = (sums[second] - sums[first]) / distance
        one, other = vectors[first], vectors[second]
        return self.layers(torch.cat([one, other, one * other, between, distance.log() - 2], -1)).float()


class Network(nn.Module):
    def __init__(self, vocabulary: Vocabulary, tokens: Tensor, places: Tensor, norm: nn.Module, blocks: list[Block]):
        super().__init__()
        self.vocabulary = vocabulary
        self.tokens = nn.Embedding.from_pretrained(tokens)  # frozen, so that rare characters keep their meaning
        self.places = nn.Embedding.from_pretrained(places)
        self.norm, self.blocks = norm, nn.ModuleList(blocks)
        self.heads, self.relater = Heads(), Relater()

    def forward(self, ids: Tensor, mask: Tensor | None = None) -> Tensor:
        """The final state of each character; the start token's is dropped."""
        states = self.norm(self.tokens(ids) + self.places(torch.arange(ids.shape[1])))
        if torch.is_autocast_enabled("cpu"):
            states = states.bfloat16()  # and so they stay, which spares a cast in each block
        for block in self.blocks:
            states = block(states, mask)
        return states[:, 1:]

    def live_blocks(self) -> Iterator[Block]:
        return (block for block in self.blocks if block.outer.in_features)

    def size(self) -> int:
        """The weights that each character passes through, which decide the speed."""
        return sum(block.inner.weight.numel() + block.outer.weight.numel() for block in self.blocks)


def linear(weight: Tensor, bias: Tensor) -> nn.Linear:
    layer = nn.Linear(1, 1)
    layer.out_features, layer.in_features = weight.shape
    layer.weight, layer.bias = nn.Parameter(weight.detach().clone()), nn.Parameter(bias.detach().clone())
    return layer


def pretrained(layers: int, characters: set[str]) -> Network:
    """The base model's lowest layers, with its vocabulary pruned to `characters`."""
    from transformers import AutoModel, AutoTokenizer

    bert = AutoModel.from_pretrained(BASE_MODEL, num_hidden_layers=layers)
    ids = AutoTokenizer.from_pretrained(BASE_MODEL).get_vocab()
    ids |= {HIDDEN: ids["[MASK]"], SEPARATOR: ids["[SEP]"], " ": ids["，"]}
    kept = HIDDEN + SEPARATOR + "".join(sorted((characters | {" "}) & ids.keys() - {HIDDEN, SEPARATOR}))
    embeddings = bert.embeddings
    tokens = embeddings.word_embeddings.weight[[ids["[UNK]"], ids["[CLS]"], *(ids[c] for c in kept)]]
    places = embeddings.position_embeddings.weight[: WINDOW + 1] + embeddings.token_type_embeddings.weight[0]
    blocks = []
    for layer in bert.encoder.layer:
        parts = layer.attention.self.query, layer.attention.self.key, layer.attention.self.value
        inner = linear(torch.cat([part.weight for part in parts]), torch.cat([part.bias for part in parts]))
        blocks.append(Block(True, inner, layer.attention.output.dense, layer.attention.output.LayerNorm))
        blocks.append(Block(False, layer.intermediate.dense, layer.output.dense, layer.output.LayerNorm))
    return Network(Vocabulary(kept), tokens.detach(), places.detach(), embeddings.LayerNorm, blocks)
