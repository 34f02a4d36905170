"""Words: jieba's, mended with the encoder's tags and the user's corrections."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate, pairwise

import jieba

from tempdesk.analysis import DEPENDENCIES, POS_TAGS, Word
from tempdesk.chinese.tables import table
from tempdesk.document import Span
from tempdesk.encoder import Encoding

_TOTAL_COUNT = 60_101_967  # of jieba's dictionary
_SAME_INITIAL = re.compile(r"(.).*\n(?:\1.*\n)*")
_MAY_JOIN = {POS_TAGS.index(tag) for tag in ("CD", "FW", "NN", "NR", "NT", "OD")}
_LONGEST_JOINED = 8
_SURE_TAG = 0.7
_COMMON = 100  # as a count in the dictionary, whose rarer entries are often phrases: 低着头, 临死前


class _Dictionary:
    """jieba, with the words of each initial character loaded when a text first holds that character.

    Loading them all takes 0.75 s and 60 MB, and jieba would keep a cache of them in the shared temporary folder.
    """

    def __init__(self) -> None:
        self._tokenizer = jieba.Tokenizer()
        self._tokenizer.total, self._tokenizer.initialized = _TOTAL_COUNT, True
        with self._tokenizer.get_dict_file() as file:
            lines = file.read().decode() + "".join(f"{row['word']} {row['count']} x\n" for row in table("words"))
        self._unloaded: dict[str, str] = {}
        for run in _SAME_INITIAL.finditer(lines):
            self._unloaded[run[1]] = self._unloaded.get(run[1], "") + run[0]

    def cut(self, text: str) -> Iterable[str]:
        for character in self._unloaded.keys() & set(text):
            cells = self._unloaded.get(character, "").split()
            counts = dict(zip(cells[::3], map(int, cells[1::3]), strict=True))
            prefixes = {word[:length]: 0 for word in counts for length in range(1, len(word))}
            self._tokenizer.FREQ.update(prefixes | counts)
            self._unloaded.pop(character, None)  # last, as another thread may be cutting
        words: Iterable[str] = self._tokenizer.cut(text, HMM=False)  # the encoder finds unknown words better
        return words

    def is_common(self, word: str) -> bool:
        return bool(self._tokenizer.FREQ.get(word, 0) >= _COMMON)


_dictionary = cache(_Dictionary)


class Words:
    """The words of one segment, while later stages still move their boundaries."""

    def __init__(self, text: str, encoding: Encoding, fixed: Sequence[Span]) -> None:
        """Each of `fixed` is to be exactly one word."""
        self.text = text
        self.tags: list[int] = encoding.pos.argmax(1).tolist()
        self._confidence: list[float] = encoding.pos.max(1).tolist()
        self._labels: list[int] = encoding.dependency.argmax(1).tolist()
        self._heads: list[int] = encoding.head.tolist()
        self._jieba_cuts = list(accumulate(map(len, _dictionary().cut(text)), initial=0))
        self._cuts = self._joined(self._jieba_cuts)
        self._uncuttable: set[int] = set()
        for word in fixed:
            self.make_word(word)
            self._uncuttable.update(range(word.start + 1, word.end))
        self._fixed_edges = {edge for word in fixed for edge in (word.start, word.end)} - self._uncuttable

    def may_cut(self, offset: int) -> bool:
        """Whether a word ends here by jieba or by the tags, which must be sure to split a common word."""
        if offset in self._cuts or self.is_fixed(offset):
            return offset in self._cuts
        index = bisect_right(self._jieba_cuts, offset)
        start, end = self._jieba_cuts[index - 1 : index + 1]
        if start == offset or self.tags[offset - 1] == self.tags[offset]:
            return start == offset
        sure = min(self._confidence[offset - 1 : offset + 1]) >= _SURE_TAG
        return sure or not _dictionary().is_common(self.text[start:end])

    def is_within_word(self, start: int, end: int) -> bool:
        return self._jieba_cuts[bisect_right(self._jieba_cuts, start)] >= end

    def is_fixed(self, offset: int) -> bool:
        return offset in self._uncuttable

    def cut_around(self, span: Span) -> None:
        self._cuts.update((span.start, span.end))

    def make_word(self, span: Span) -> None:
        self._cuts.difference_update(range(span.start + 1, span.end))
        self.cut_around(span)

    def finished(self) -> tuple[Word, ...]:
        """The words in order, less white space."""
        text, tags, labels, heads = self.text, self.tags, self._labels, self._heads
        cuts = sorted(self._cuts | self._fixed_edges)
        spans = [(start, end) for start, end in pairwise(cuts) if not text[start:end].isspace()]
        starts = [start for start, _ in spans]
        words = []
        for index, (start, end) in enumerate(spans):
            # Where the encoder sees several words here, the one that looks outwards speaks for them.
            speaker = end - 1 if start <= heads[start] < end and heads[start] != start else start
            head = max(bisect_right(starts, heads[speaker]) - 1, 0)
            label = "ROOT" if head == index else DEPENDENCIES[labels[speaker]]
            words.append(Word(start, end, text[start:end], POS_TAGS[tags[speaker]], head, label))
        return tuple(words)

    def _joined(self, cuts: list[int]) -> set[int]:
        """Joins the single characters that jieba leaves of a name or number, where the encoder sees one word."""
        text, tags, heads, kept = self.text, self.tags, self._heads, [0]
        for before, cut, after in zip(cuts, cuts[1:], cuts[2:], strict=False):
            if not (
                after - before == 2
                and tags[before] == tags[cut]
                and tags[cut] in _MAY_JOIN
                and heads[before] == heads[cut]
                and text[before:after].isalnum()
                and after - kept[-1] <= _LONGEST_JOINED
            ):
                kept.append(cut)
        return {*kept, len(text)}


def word_at(words: Sequence[Word], offset: int) -> int:
    return max(bisect_right(words, offset, key=lambda word: word.start) - 1, 0)
