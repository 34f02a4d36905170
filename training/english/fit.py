"""Trains the network on the teacher's parses."""

import logging
from collections import Counter, defaultdict
from collections.abc import Iterable

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from tempdesk.english.parser import LOWER, OTHER, TITLE, UPPER, Features, Vocabulary, normal
from training.english.network import VECTOR_WIDTH, Network
from training.english.teacher import Parse, teacher

_WORDS, _SUFFIXES = 40_000, 2_000
_BATCH_TOKENS = 1_000
_UNKNOWN = -100  # a target that the loss ignores
_CASINGS = {LOWER: 0.10, TITLE: 0.04, UPPER: 0.01}  # shares of the sentences that are recased


def choose_vocabulary(parses: list[Parse], tokens: Iterable[str]) -> tuple[Vocabulary, Tensor]:
    """The commonest of `tokens`, and the principal components of the teacher's vectors for them."""
    counts, spellings = Counter[str](), {}
    for token, count in Counter(tokens).most_common():
        counts[normal(token)] += count
        spellings.setdefault(normal(token), token)
    words = [word for word, _ in counts.most_common(_WORDS)]
    suffixes = [suffix for suffix, _ in Counter(word[-3:] for word in words).most_common(_SUFFIXES)]
    tags = sorted({tag for parse in parses for tag in parse.tags})
    relations = sorted({label for parse in parses for label in parse.labels} - {"ROOT"})
    vectors = torch.tensor(np.array([teacher().vocab.get_vector(spellings[word]) for word in words]))
    vectors = torch.nn.functional.normalize(vectors)
    centred = (vectors - vectors.mean(0)) * vectors.any(1, keepdim=True)
    components = centred @ torch.linalg.eigh(centred.T @ centred).eigenvectors[:, -VECTOR_WIDTH:]
    table = torch.cat([torch.zeros(1, VECTOR_WIDTH), 0.6 * components / components.std(0)])
    return Vocabulary(words, suffixes, tags, relations), table


def fit(network: Network, vocabulary: Vocabulary, epochs: list[list[Parse]], rate: float) -> None:
    features = Features(vocabulary)
    batches = [batch for parses in epochs for batch in _batches(parses, vocabulary, features)]
    optimiser = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.98), weight_decay=0.03, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, rate, total_steps=len(batches), pct_start=0.03, anneal_strategy="linear", cycle_momentum=False
    )
    for step, batch in enumerate(batches):
        inputs, (tags, heads, relations) = _disguised(batch[..., :4].long()), batch[..., 4:].long().unbind(-1)
        with torch.autocast("cpu", torch.bfloat16):
            tag_scores, arcs, as_dependent, as_head = network(inputs)
        relation_scores = as_dependent + as_head.gather(1, heads.clamp(min=0)[..., None].expand_as(as_head))
        losses = [
            cross_entropy(scores.flatten(0, 1), targets.flatten(), reduction="sum") / _BATCH_TOKENS
            for scores, targets in ((tag_scores, tags), (arcs, heads), (relation_scores, relations))
        ]
        optimiser.zero_grad()
        (2 * losses[0] + losses[1] + losses[2]).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        optimiser.step()
        schedule.step()
        if step % 500 == 0:
            logging.info("English step %d of %d: %s", step, len(batches), [round(loss.item(), 2) for loss in losses])


def _batches(parses: list[Parse], vocabulary: Vocabulary, features: Features) -> list[Tensor]:
    """Shuffled tensors of [sentence, token, four features and three targets]; a batch's sentences are equally long."""
    tags = {tag: number for number, tag in enumerate(vocabulary.tags)}
    relations = {relation: number for number, relation in enumerate(vocabulary.relations)}
    by_length = defaultdict(list)
    for parse in parses:
        for word, tag, head, label in zip(parse.words, parse.tags, parse.heads, parse.labels, strict=True):
            tree = (head, relations.get(label, _UNKNOWN)) if parse.trusted else (_UNKNOWN, _UNKNOWN)
            by_length[len(parse.words)].extend((*features.of(word), tags[tag], *tree))
    batches: list[Tensor] = []
    for length, numbers in by_length.items():
        rows = torch.from_numpy(np.array(numbers, dtype=np.int32)).view(-1, length, 7)
        batches += rows[torch.randperm(len(rows))].chunk(-(-len(rows) * length // _BATCH_TOKENS))
    return [batches[index] for index in torch.randperm(len(batches))]


def _disguised(features: Tensor) -> Tensor:
    """Hides some words and recases some sentences, so that rare words and headlines are no surprise."""
    word, _, shape, _ = features.unbind(-1)
    word[torch.rand(word.shape) < torch.where(word > 1_000, 0.12, 0.02)] = 0
    for casing, share in _CASINGS.items():
        recased = (torch.rand(len(shape), 1) < share) & (shape != OTHER)
        if casing == TITLE:  # titles often leave the small words alone
            recased &= (shape == LOWER) & ((word > 25) | (word == 0) | (torch.rand(len(shape), 1) < 0.3))
        shape[recased] = casing
    return features
