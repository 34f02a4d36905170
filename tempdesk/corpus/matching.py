"""Finds a query's text: as a sequence of words, as a regular expression, or in the English."""

import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from time import thread_time

import numpy as np
import regex

from tempdesk.chinese.script import simplify
from tempdesk.chinese.tables import table
from tempdesk.corpus.blocks import TAG_BITS, WORD_END, WORD_START, as_bytes
from tempdesk.corpus.index import Corpus, Ints
from tempdesk.corpus.tags import TAG_CODES
from tempdesk.errors import TempDeskError

LONGEST_QUERY = 500  # characters
PATIENCE = 5.0  # CPU seconds that a regular expression may take

_FULL_WIDTH = str.maketrans("｜＊＜＞", "|*<>")
_GAP = re.compile(r"…+|\.{3,}")
_ATOM = r"(?:<[^<>\s]*>|[^\s|<]+|<)"
_SLOT = re.compile(rf"{_ATOM}(?:\s*\|\s*{_ATOM})*")
_NEGATED_SET = re.compile(r"(?<!\\)\[\^(?![\]-])")  # kept from running on into the next segment, which is slow to undo
_IS_LETTER = np.array([chr(code).isalnum() for code in range(256)])

Spans = tuple[Ints, Ints]  # starts in rising order, and ends


def find_words(corpus: Corpus, pattern: str) -> Spans:
    """Slots follow one another. A gap reaches to the nearest match of what follows it in the sentence."""
    parts = [slots for part in _GAP.split(pattern.translate(_FULL_WIDTH)) if (slots := _SLOT.findall(part))]
    if not parts:
        return _occurrences(corpus.characters, _spellings(pattern))
    starts, ends = _sequence(corpus, parts[0])
    for slots in parts[1:]:
        later_starts, later_ends = _sequence(corpus, slots)
        nearest = np.searchsorted(later_starts, ends)
        kept = np.flatnonzero(nearest < len(later_starts))
        starts, ends = starts[kept], later_ends[nearest[kept]]
        within = corpus.sentence_at(starts) == corpus.sentence_at(ends - 1)
        starts, ends = starts[within], ends[within]
    return starts, ends


def find_regex(corpus: Corpus, pattern: str) -> Spans:
    """Each segment is matched by itself, and empty matches are no hits."""
    try:
        compiled = regex.compile(_NEGATED_SET.sub(r"[^\\n", simplify(pattern)), regex.MULTILINE)
    except (regex.error, RecursionError, OverflowError) as error:
        raise TempDeskError(f"{pattern} is no regular expression: {error}") from error
    deadline = thread_time() + PATIENCE

    def spans(text: str, offset: int = 0) -> Ints:
        found = [each.span() for each in compiled.finditer(text, timeout=max(deadline - thread_time(), 1e-6))]
        return np.array(found, np.int32).reshape(-1, 2) + offset

    def by_block() -> Iterator[Ints]:
        for block, offset in zip(corpus.blocks, corpus.offsets.tolist(), strict=False):
            found, edges = spans(block.text), block.segments["start"]
            if (edges.searchsorted(found[:, 0], "right") == edges.searchsorted(found[:, 1], "right")).all() and not (
                len(found) and found[-1, 1] == len(block.text)
            ):
                yield found + offset
            else:
                yield from map(spans, block.text.split("\n"), (edges + offset).tolist())

    try:
        starts, ends = np.concatenate([np.zeros((0, 2), np.int32), *by_block()]).T
    except TimeoutError as error:
        raise TempDeskError(
            f"{pattern} takes too long to match; make it more exact, and put no repeat inside a repeat"
        ) from error
    return starts[starts < ends], ends[starts < ends]


def find_english(corpus: Corpus, phrases: str) -> Spans:
    """Positions in the English, of whole words in any case. A star leaves the start or the end of a word open."""
    english, found = corpus.english, []
    for phrase in (" ".join(each.split()) for each in phrases.split("|")):
        letters = as_bytes(phrase.strip("*"))
        starts, ends = _occurrences(
            english, [{*letter.lower(), *letter.upper()} for letter in map(bytes, zip(letters))]
        )
        whole = (phrase.startswith("*") | ~_IS_LETTER[english[starts - 1]]) & (
            phrase.endswith("*") | ~_IS_LETTER[english[ends]]
        )
        found.append((starts[whole], ends[whole]))
    return _merged(found)


def _sequence(corpus: Corpus, slots: Sequence[str]) -> Spans:
    starts, ends = _slot(corpus, slots[0])
    for slot in slots[1:]:
        end_of = np.zeros(len(corpus.marks), np.int32)
        end_of.put(*_slot(corpus, slot))
        ends = end_of[_advanced(corpus, ends, WORD_START, 1)]
        starts, ends = starts[ends > 0], ends[ends > 0]
    return starts, ends


def _slot(corpus: Corpus, slot: str) -> Spans:
    return _merged([_atom(corpus, atom) for atom in re.findall(_ATOM, slot)])


def _atom(corpus: Corpus, atom: str) -> Spans:
    """A tag in angle brackets, or text that fills one or more whole words unless a star leaves an end open."""
    marks, is_tag = corpus.marks, atom.startswith("<") and atom.endswith(">")
    if is_tag or not atom.strip("*"):
        wanted = np.zeros(TAG_BITS + 1, np.bool_)
        wanted[[code for tag, code in TAG_CODES.items() if fnmatchcase(tag, atom.strip("<>").upper())]] = True
        if not wanted.any():
            raise TempDeskError(f"{atom} is no part of speech; those are {' '.join(TAG_CODES)}")
        starts: Ints = np.flatnonzero(wanted[marks & TAG_BITS])
        return starts, _advanced(corpus, starts, WORD_END, 1) + 1
    if "*" in atom.strip("*"):
        raise TempDeskError(f"{atom}: a star goes at the start or the end of a word, or alone for any word")
    starts, ends = _occurrences(corpus.characters, _spellings(atom.strip("*")))
    if atom.startswith("*"):
        starts = _advanced(corpus, starts, WORD_START, -1)
    if atom.endswith("*"):
        ends = _advanced(corpus, ends - 1, WORD_END, 1) + 1
    whole = (marks[starts] & WORD_START > 0) & (marks[ends - 1] & WORD_END > 0)
    return starts[whole], ends[whole]


def _advanced(corpus: Corpus, positions: Ints, mark: int, step: int) -> Ints:
    """Each position, moved on until it bears the mark or its segment ends."""
    positions, moving = positions.copy(), np.flatnonzero(corpus.marks[positions] & mark == 0)
    while len(moving := moving[corpus.characters[positions[moving]] != ord("\n")]):
        positions[moving] += step
        moving = moving[corpus.marks[positions[moving]] & mark == 0]
    return positions


def _spellings(text: str) -> list[set[int]]:
    """What each character may be in the index: a word alone often lacks the context that decides its Simplified."""
    variants = {row["character"]: row["simplified"] for row in table("variants")}
    pairs = zip(text, simplify(text), strict=True)
    forms = ({typed, simple, variants.get(typed, typed), typed.lower(), typed.upper()} for typed, simple in pairs)
    return [{ord(form) for form in each if len(form) == 1} for each in forms]


def _occurrences(codes: Ints, wanted: Sequence[set[int]]) -> Spans:
    if not wanted or len(wanted) > len(codes):
        return np.zeros(0, np.intp), np.zeros(0, np.intp)
    starts = np.flatnonzero(_is_any(codes[: len(codes) - len(wanted)], wanted[0]))
    for offset, choices in enumerate(wanted[1:], 1):
        starts = starts[_is_any(codes[starts + offset], choices)]
    return starts, starts + len(wanted)


def _is_any(codes: Ints, choices: set[int]) -> np.typing.NDArray[np.bool_]:
    found = np.zeros(len(codes), np.bool_)
    for choice in choices:
        found |= codes == choice
    return found


def _merged(found: Sequence[Spans]) -> Spans:
    """Of spans with one start, the longest."""
    keys = np.sort(np.concatenate([starts.astype(np.int64) << 32 | ends for starts, ends in found]), kind="stable")
    starts, ends = (keys >> 32).astype(np.int32), keys.astype(np.int32)
    last = np.diff(starts, append=-1) != 0
    return starts[last], ends[last]
