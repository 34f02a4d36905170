"""A stand-in for the encoder, so that these tests hold whatever model ships."""

import re

import numpy as np
import pytest

from tempdesk.analysis import DEPENDENCIES, POS_TAGS, EventClass, Form, Role, Tense
from tempdesk.chinese.reader import ChineseReader
from tempdesk.chinese.script import simplify
from tempdesk.document import Segment
from tempdesk.encoder import Encoding
from tempdesk.passages import Passage

TOKEN = re.compile(r"(?P<text>.+?)(?:/(?P<tag>[A-Z]+))?(?P<verb>\*)?(?::(?P<label>[a-z:]+)>(?P<head>\d+))?", re.S)


def tagged(markup):
    """Words are split at |. Each may add /TAG, then * if it heads a clause, then :label>index of its head."""
    tokens = [TOKEN.fullmatch(token) for token in markup.split("|") if token]
    text = "".join(token["text"] for token in tokens)
    starts = np.cumsum([0, *(len(token["text"]) for token in tokens)])

    def uniform(width):
        return np.full((len(text), width), 1 / width, dtype=np.float32)

    pos, labels, predicate = (np.zeros((len(text), n), np.float32) for n in (len(POS_TAGS), len(DEPENDENCIES), 3))
    heads, classes = np.zeros(len(text), np.int64), uniform(len(EventClass))
    for index, token in enumerate(tokens):
        word = slice(starts[index], starts[index + 1])
        tag = token["tag"] or ("VV" if token["verb"] else "NN" if token["text"].isalnum() else "PU")
        pos[word, POS_TAGS.index(tag)] = labels[word, DEPENDENCIES.index(token["label"] or "ROOT")] = 1
        heads[word] = starts[int(token["head"] or index)]
        predicate[word, 2 if token["verb"] else 0] = 1
        if token["verb"]:
            predicate[word.start] = 0, 1, 0
        if tag == "VC":
            classes[word] = 1, 0, 0, 0
    others = uniform(len(Tense)), uniform(len(Form)), uniform(1 + len(Role)), uniform(1)
    return text, Encoding(pos, labels, predicate, classes, *others, heads)


@pytest.fixture(scope="session")
def read_all():
    built_in = ChineseReader()

    def read_all(*markups, lexicon=None, role=None, **passage):
        """`role` is (offset, probabilities): the encoder's view of that character in the first segment."""
        texts, encodings = zip(*map(tagged, markups), strict=True)
        if role:
            encodings[0].role[role[0]] = role[1]
        segments = tuple(Segment(str(index), text) for index, text in enumerate(texts))
        reader = ChineseReader(lexicon) if lexicon else built_in
        return reader.read(Passage(segments, opening=texts[:3], **passage), list(map(simplify, texts)), encodings)

    return read_all


@pytest.fixture(scope="session")
def read(read_all):
    def read(markup, corrections=None, **options):
        return read_all(markup, corrections=(corrections,) if corrections else (), **options)[0]

    return read
