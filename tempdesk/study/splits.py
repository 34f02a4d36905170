"""Folds and held-out sets that never split a document."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import TypeVar

import numpy as np

from tempdesk.examples import RelationExample, VerbExample, fingerprint

Example = TypeVar("Example", RelationExample, VerbExample)


def text_of(example: RelationExample | VerbExample) -> str:
    return example.text if isinstance(example, RelationExample) else example.zh


def size(examples: Sequence[RelationExample | VerbExample]) -> int:
    """How many labels there are to learn from: pairs, or verbs with a tense."""
    return sum(1 if isinstance(e, RelationExample) else sum(bool(v.tense) for v in e.verbs) for e in examples)


def folds(docs: Sequence[str], count: int, seed: int) -> list[int]:
    """A fold for each item, given its document. Large documents are dealt first, each to the emptiest fold."""
    sizes = Counter(docs)
    names = list(sizes)
    shuffled = [names[index] for index in np.random.default_rng(seed).permutation(len(names))]
    filled, fold_of = [0] * min(count, len(names)), {}
    for doc in sorted(shuffled, key=lambda doc: -sizes[doc]):
        fold_of[doc] = filled.index(min(filled))
        filled[fold_of[doc]] += sizes[doc]
    return [fold_of[doc] for doc in docs]


def unseen(examples: Sequence[Example], seen: Collection[int]) -> list[Example]:
    """Those that a model with these fingerprints has not trained on.

    A document is new if most of it is, since short sentences recur everywhere.
    """
    new = [example for example in examples if fingerprint(text_of(example)) not in seen]
    sizes, new_sizes = Counter(example.doc for example in examples), Counter(example.doc for example in new)
    return [example for example in new if 2 * new_sizes[example.doc] > sizes[example.doc]]


def hold_out(
    examples: Sequence[Example], share: float, seen: Collection[int], seed: int | None = None
) -> tuple[list[Example], list[Example]]:
    """Examples to train on, and up to about `share` to test on that are in neither those nor `seen`.

    Without a seed, the same data always gives the same split, so that one model after another can be compared on it.
    """
    candidates, sizes = unseen(examples, seen), Counter[str]()
    for example in examples:
        sizes[example.doc] += size([example])
    openings = {example.doc: text_of(example) for example in reversed(candidates)}
    room, held = share * sizes.total(), set()
    for doc in sorted(openings, key=lambda doc: fingerprint(f"{seed}{openings[doc]}")):
        if sizes[doc] <= 2 * room and sizes[doc] < sizes.total():
            held.add(doc)
            room -= sizes[doc]
    training = [example for example in examples if example.doc not in held]
    trained = {text_of(example) for example in training}
    return training, [example for example in candidates if example.doc in held and text_of(example) not in trained]
