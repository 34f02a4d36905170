"""Packs runs of analysed segments into columns. A block is small, so it is simply built again when a segment changes.

A position counts characters through a block's texts, each followed by a line break.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from hashlib import blake2b
from itertools import islice
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from tempdesk.analysis import SegmentAnalysis
from tempdesk.corpus.entries import Entry
from tempdesk.corpus.tags import TAG_CODES
from tempdesk.corpus.variables import ABSENT, TENSELESS, UNALIGNED, VARIABLES, Polarity, facet_values
from tempdesk.document import Segment

SEGMENTS_A_BLOCK = 64
WORD_START, WORD_END, TAG_BITS = 0x80, 0x40, 0x3F  # in `Block.marks`

Table = NDArray[Any]  # a structured array


def _columns(**names: str) -> np.dtype[np.void]:
    return np.dtype([(name, kind) for kind, same in names.items() for name in same.split()])


# Fields named after a variable hold codes of the vocabulary. Closed sets come first in it, so a byte holds theirs.
SEGMENT = _columns(i4="row start en_start words file document", u4="identity", u8="source")
CLAUSE = _columns(i4="start", b1="opens_sentence")
INDICATOR = _columns(i4="start end indicator", u1="category role", b1="closes_pair")
VERB = _columns(
    i4="start end en_start en_end verb english_verb",
    u1="english_form english_tense aspect polarity clause event_class tense form",
)
RELATION = _columns(i4="second first_offset", u1="segments_back type")


class Vocabulary(dict[str, int]):
    """Numbers every value of every variable. It only grows, so a search may read it while blocks are built."""

    def __init__(self) -> None:
        self.names = list(dict.fromkeys([ABSENT, *(value for each in VARIABLES.values() for value in each.values)]))
        super().__init__((name, code) for code, name in enumerate(self.names))

    def __missing__(self, name: str) -> int:
        self.names.append(name)
        code = self[name] = len(self.names) - 1
        return code


class Block(NamedTuple):
    originals: list[Segment]
    text: str  # in Simplified
    english: bytes  # Latin-1, a byte for each character
    marks: NDArray[np.uint8]  # for each character of `text`
    segments: Table
    clauses: Table
    indicators: Table
    verbs: Table
    relations: Table
    facets: dict[str, NDArray[np.int32]]


def blocks_of(entries: Iterable[Entry], vocabulary: Vocabulary) -> Iterator[Block]:
    remaining = iter(entries)
    while run := list(islice(remaining, SEGMENTS_A_BLOCK)):
        yield block_of(run, vocabulary)


def block_of(entries: list[Entry], code: Vocabulary) -> Block:
    segments, clauses, indicators, verbs, relations = (list[tuple[int, ...]]() for _ in range(5))
    facets: dict[str, NDArray[np.int32]] = defaultdict(lambda: np.zeros(len(entries), np.int32))
    marks, at, en_at = bytearray(), 0, 0
    for index, (row, file, segment, analysis) in enumerate(entries):
        chinese = analysis.chinese
        words = sum(word.pos != "PU" for word in chinese.words)
        segments.append((row, at, en_at, words, code[file], code[segment.doc or file], *_hashes(file, analysis)))
        clauses += _clauses(analysis, at)
        indicators += _indicators(analysis, at, code)
        verbs += _verbs(analysis, at, en_at, code)
        relations += _relations(analysis, at, entries[index - 1].segment.id if index else None, code)
        marks += _marks(analysis)
        for name, value in facet_values(file, segment):
            facets[name][index] = code[value]
        at, en_at = at + len(chinese.text) + 1, en_at + len(segment.en) + 1
    return Block(
        [entry.segment for entry in entries],
        "".join(entry.analysis.chinese.text.replace("\n", " ") + "\n" for entry in entries),
        b"".join(as_bytes(entry.segment.en) + b"\n" for entry in entries),
        np.frombuffer(bytes(marks), np.uint8),
        np.array(segments, SEGMENT),
        np.array(clauses, CLAUSE),
        np.array(indicators, INDICATOR),
        np.array(verbs, VERB),
        np.array(relations, RELATION),
        dict(facets),
    )


def as_bytes(english: str) -> bytes:
    return english.replace("’", "'").replace("\n", " ").replace("\xa0", " ").encode("latin-1", "replace")


def _hashes(file: str, analysis: SegmentAnalysis) -> tuple[int, int]:
    """Of the segment's name and of its Chinese, the same in every run."""
    name, text = (each.encode(errors="replace") for each in (f"{file} {analysis.id}", analysis.chinese.text))
    return crc32(name), int.from_bytes(blake2b(text, digest_size=8).digest())


def _marks(analysis: SegmentAnalysis) -> bytearray:
    marks = bytearray(len(analysis.chinese.text) + 1)
    for word in analysis.chinese.words:
        marks[word.start] = WORD_START | TAG_CODES.get(word.pos, 0)
        marks[word.end - 1] |= WORD_END
    return marks


def _clauses(analysis: SegmentAnalysis, at: int) -> Iterator[tuple[int, bool]]:
    sentence = -1
    for clause in analysis.chinese.clauses:
        yield at + clause.start, clause.sentence != sentence
        sentence = clause.sentence


def _indicators(analysis: SegmentAnalysis, at: int, code: Vocabulary) -> Iterator[tuple[int, ...]]:
    open_pairs: set[str] = set()
    for each in analysis.chinese.indicators:
        closes_pair = each.entry in open_pairs
        if "…" in each.entry:
            open_pairs ^= {each.entry}
        yield at + each.start, at + each.end, code[each.entry], code[each.category], code[each.role], closes_pair


def _verbs(analysis: SegmentAnalysis, at: int, en_at: int, code: Vocabulary) -> Iterator[tuple[int, ...]]:
    missing = code[UNALIGNED if analysis.english.words else ABSENT]
    for verb, event in zip(analysis.verbs, analysis.chinese.events, strict=True):
        if verb.phrase is None:
            english_span, english = (en_at, en_at), (missing,) * 3
        else:
            phrase = analysis.english.phrases[verb.phrase]
            english_span = en_at + phrase.start, en_at + phrase.end
            english = code[phrase.lemma], code[phrase.form], code[phrase.form.tense or TENSELESS]
        yield (
            at + verb.start,
            at + verb.end,
            *english_span,
            code[verb.of(analysis.chinese.text)],
            *english,
            code[event.aspect],
            code[Polarity.NEGATED if event.negated else Polarity.AFFIRMED],
            code[event.embedding],
            code[verb.event_class],
            code[verb.tense if verb.form.tense else TENSELESS],
            code[verb.form],
        )


def _relations(analysis: SegmentAnalysis, at: int, previous: str | None, code: Vocabulary) -> Iterator[tuple[int, ...]]:
    """Those within the segment, or from the one before it."""
    for relation in analysis.relations:
        first = relation.first
        if first.id == analysis.id or previous in (first.id, None):
            yield at + relation.second.start, first.start, first.id != analysis.id, code[relation.type]
