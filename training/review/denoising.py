"""Trains the judge to undo slips that were put into human translations."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence

import torch
from torch import nn

from tempdesk.review.features import describe
from tempdesk.review.judge import VERDICTS, Judge
from tempdesk.review.narration import read_narration
from tempdesk.review.sites import Scene, Site, find_scenes
from tempdesk.review.times import Time
from training.review.corpus import Analysed

# What each tense slips into, and how often.
SLIPS = {
    Time.PAST: {Time.PRESENT: 0.8, Time.PERFECT: 0.13, Time.FUTURE: 0.07},
    Time.PERFECT: {Time.PRESENT: 0.7, Time.PAST: 0.3},
    Time.PRESENT: {Time.PAST: 1.0},
    Time.FUTURE: {Time.PAST: 0.6, Time.PRESENT: 0.4},
    Time.WOULD: {Time.FUTURE: 0.6, Time.PAST: 0.4},
}
RATES = (0.03, 0.1, 0.25)  # of slipped segments, in good, middling and poor translations
CORRUPTIONS = 4  # of each passage
LEAST_COUNT = 4 * CORRUPTIONS
HIDDEN, EPOCHS, BATCH, SEED = 32, 2, 256, 0


def train(passages: Analysed) -> Judge:
    described, truths = zip(*_examples(passages, random.Random(SEED)), strict=True)
    counts = Counter(feature for features in described for feature in features)
    rows = {name: row for row, name in enumerate((name for name, n in counts.items() if n >= LEAST_COUNT), 1)}
    padding = len(rows) + 1
    bags = [torch.tensor([0, *filter(None, map(rows.get, features))]) for features in described]
    inputs = nn.utils.rnn.pad_sequence(bags, batch_first=True, padding_value=padding)
    labels = torch.tensor([VERDICTS.index(truth) for truth in truths])

    torch.manual_seed(SEED)
    embeddings, output = (
        nn.EmbeddingBag(padding + 1, HIDDEN, mode="sum", padding_idx=padding),
        nn.Linear(HIDDEN, len(VERDICTS)),
    )
    nn.init.normal_(embeddings.weight, std=0.02)
    network = nn.Sequential(embeddings, nn.ReLU(), nn.Dropout(0.2), output)
    optimiser = torch.optim.AdamW(network.parameters(), lr=0.004, weight_decay=0.1)
    batches = [batch for _ in range(EPOCHS) for batch in torch.randperm(len(labels)).split(BATCH)]
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, len(batches))
    for batch in batches:
        optimiser.zero_grad()
        nn.functional.cross_entropy(network(inputs[batch]), labels[batch]).backward()
        optimiser.step()
        schedule.step()
    weights = embeddings.weight[:padding], output.weight.T, output.bias
    return Judge(rows, *(weight.detach().numpy() for weight in weights))


def _examples(passages: Analysed, chance: random.Random) -> Iterator[tuple[list[str], Time]]:
    for passage, analyses in passages:
        scenes = find_scenes(passage, analyses)
        truths = {site: site.time for scene in scenes for site in scene.sites}
        for _ in range(CORRUPTIONS):
            _corrupt(scenes, truths, chance)
            described = describe(list(truths), read_narration(scenes))
            yield from (pair for pair in zip(described, truths.values(), strict=True) if pair[1] in VERDICTS)


def _corrupt(scenes: Sequence[Scene], truths: dict[Site, Time], chance: random.Random) -> None:
    """A system that translates a segment at a time loses the tense of whole segments, and now and then of one verb."""
    rate = chance.choice(RATES)
    for scene in scenes:
        lost = chance.random() < rate
        for site in scene.sites:
            site.time = truth = truths[site]
            slips_along = lost and truth in (Time.PAST, Time.WOULD, Time.FUTURE) and chance.random() < 0.8
            if truth in SLIPS and (slips_along or chance.random() < rate / 3):
                (site.time,) = chance.choices(list(SLIPS[truth]), list(SLIPS[truth].values()))
