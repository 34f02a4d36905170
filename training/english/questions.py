"""Turns parsed statements into questions, since the corpora have few whose subject is a noun."""

import random
from collections.abc import Iterable, Iterator

from training.english.teacher import Parse

_LONGEST = 24  # words
_OPENERS = ("", "", "", "Why", "Why", "When", "How", "Where")
_FINITE_BE = ("is", "are", "was", "were")


def questions(parses: Iterable[Parse]) -> Iterator[Parse]:
    chance = random.Random(0)
    for parse in parses:
        if parse.trusted and len(parse.words) <= _LONGEST and parse.words[-1] == "." and (moved := _operator(parse)):
            yield _inverted(parse, moved, chance.choice(_OPENERS))


def _operator(parse: Parse) -> list[int]:
    """The first auxiliary or "be", with its "n't", if a noun subject alone stands before it in a lone main clause."""
    root = parse.labels.index("ROOT")
    below = [index for index, head in enumerate(parse.heads) if head == root != index]
    if len(below) < 2 or any(parse.labels[index] in ("conj", "ccomp") for index in below):
        return []
    subject, first = below[0], min(below[1], root)
    is_operator = parse.labels[first] in ("aux", "auxpass") or parse.words[first] in _FINITE_BE
    is_noun = parse.labels[subject] in ("nsubj", "nsubjpass") and parse.tags[subject].startswith("NN")
    if not (is_noun and is_operator and subject < first and parse.words[first].isalpha()):
        return []
    return [first, first + 1] if parse.words[first + 1] in ("n't", "n’t") else [first]


def _inverted(parse: Parse, moved: list[int], opener: str) -> Parse:
    words, tags, labels = [*parse.words[:-1], "?", opener], [*parse.tags, "WRB"], [*parse.labels, "advmod"]
    heads, added = [*parse.heads, parse.labels.index("ROOT")], len(parse.words)
    order = [added] * bool(opener) + moved + [index for index in range(added) if index not in moved]
    words[0] = words[0] if tags[0].startswith("NNP") else words[0].lower()
    words[order[0]] = words[order[0]].capitalize()
    heads = [order.index(heads[index]) for index in order]
    return Parse([words[i] for i in order], [tags[i] for i in order], heads, [labels[i] for i in order])
