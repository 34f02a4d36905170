"""A corpus: blocks joined into whole columns, each when a query first needs it."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from tempdesk.analysis import RelationType
from tempdesk.corpus.blocks import Block, Vocabulary, block_of, blocks_of
from tempdesk.corpus.entries import Entry
from tempdesk.corpus.variables import FACET, Variable, variable
from tempdesk.document import Segment
from tempdesk.relations.algebra import inverse

NOWHERE = np.iinfo(np.int32).max
_FEW_VALUES, _SEGMENTS_A_VALUE = 20, 5  # a column with more values than either allows is free text, and no facet

Ints = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]
Columns = dict[str, NDArray[Any]]


class Corpus:
    """It never changes, so any thread may search it. Positions count characters through all its texts.

    Each table ends in a blank row that lies nowhere, so the index -1 means "none" and its values are absent.
    """

    def __init__(self, blocks: Sequence[Block], vocabulary: Vocabulary) -> None:
        self.blocks, self.vocabulary = list(blocks) or [block_of([], vocabulary)], vocabulary
        self.offsets = np.cumsum([0, *(len(block.text) for block in self.blocks)], dtype=np.int32)
        self._english_offsets = np.cumsum([0, *(len(block.english) for block in self.blocks)], dtype=np.int32)

    @classmethod
    def of(cls, entries: Iterable[Entry]) -> Self:
        vocabulary = Vocabulary()
        return cls(list(blocks_of(entries, vocabulary)), vocabulary)

    def __len__(self) -> int:
        return sum(len(block.originals) for block in self.blocks)

    @cached_property
    def originals(self) -> list[Segment]:
        return [segment for block in self.blocks for segment in block.originals]

    @cached_property
    def text(self) -> str:
        return "".join(block.text for block in self.blocks)

    @cached_property
    def characters(self) -> NDArray[np.uint32]:
        return np.frombuffer(self.text.encode("utf-32-le", "surrogatepass"), "<u4")

    @cached_property
    def english(self) -> NDArray[np.uint8]:
        return np.frombuffer(b"".join(block.english for block in self.blocks), np.uint8)

    @cached_property
    def marks(self) -> NDArray[np.uint8]:
        return np.concatenate([block.marks for block in self.blocks])

    @cached_property
    def segments(self) -> Columns:
        return self._joined("segments")

    @cached_property
    def clauses(self) -> Columns:
        clauses = self._joined("clauses")
        return {**clauses, "sentence": np.cumsum(clauses["opens_sentence"], dtype=np.int32)}

    @cached_property
    def indicators(self) -> Columns:
        return self._joined("indicators")

    @cached_property
    def verbs(self) -> Columns:
        return self._joined("verbs")

    @cached_property
    def verb_clauses(self) -> Ints:
        return np.append(self.clause_at(self.verbs["start"][:-1]), -1)

    @cached_property
    def verb_relations(self) -> Columns:
        """How each verb stands to a later and to an earlier one. Of several, the farthest is the main line's."""
        relations, starts = {name: each[:-1] for name, each in self._joined("relations").items()}, self.verbs["start"]
        own = self.segment_at(relations["second"])
        home, rows = own - relations["segments_back"], self.segments["row"]
        positions = self.segments["start"][np.maximum(home, 0)] + relations["first_offset"]
        first, second = np.searchsorted(starts, positions), np.searchsorted(starts, relations["second"])
        found = np.flatnonzero((home >= 0) & (rows[own] - rows[home] == own - home) & (starts[first] == positions))
        inverses = np.zeros(256, np.uint8)
        inverses[[self.vocabulary[each] for each in RelationType]] = [self.vocabulary[inverse(r)] for r in RelationType]
        first, second, types = first[found], second[found], relations["type"][found]
        types = np.where(first < second, types, inverses[types])
        nearest_first = np.argsort(np.abs(second - first).astype(np.uint16), kind="stable")
        ahead, back = np.zeros((2, len(starts)), np.uint8)
        ahead[np.minimum(first, second)[nearest_first]] = types[nearest_first]
        back[np.maximum(first, second)[nearest_first]] = inverses[types[nearest_first]]
        return {"relation": ahead, "relation_back": back}

    @cached_property
    def documents(self) -> Ints:
        """Each segment's document, numbered from 0. Namesakes in two files are two documents."""
        keys = self.segments["file"][:-1].astype(np.int64) << 32 | self.segments["document"][:-1]
        return np.unique(keys, return_inverse=True)[1]

    @cached_property
    def facet_names(self) -> list[str]:
        return list(dict.fromkeys(name for block in self.blocks for name in block.facets))

    @cached_property
    def facets(self) -> list[Variable]:
        """The files' own columns that sort segments into groups."""
        most = max(_FEW_VALUES, len(self) // _SEGMENTS_A_VALUE)
        return [variable(name) for name in self.facet_names if self.count_values(name) <= most]

    def count_values(self, facet: str) -> int:
        return int(np.count_nonzero(np.bincount(self.of_segments(facet))))

    def of_segments(self, name: str) -> Ints:
        """Each segment's code for a variable of its level."""
        if not name.startswith(FACET):
            return self.segments[name][:-1]
        columns = (b.facets[name] if name in b.facets else np.zeros(len(b.segments), np.int32) for b in self.blocks)
        return np.concatenate(list(columns))

    def segment_at(self, positions: Ints) -> Ints:
        return np.searchsorted(self.segments["start"], positions, "right") - 1

    def clause_at(self, positions: Ints) -> Ints:
        return np.searchsorted(self.clauses["start"], positions, "right") - 1

    def sentence_at(self, positions: Ints) -> Ints:
        return self.clauses["sentence"][self.clause_at(positions)]

    def _joined(self, name: str) -> Columns:
        tables = [getattr(block, name) for block in self.blocks]
        kind, sizes = tables[0].dtype, [*map(len, tables), 1]
        rows = np.frombuffer(b"".join([*(table.tobytes() for table in tables), bytes(kind.itemsize)]), kind)
        columns = {field: rows[field].copy() for field in kind.names}
        for fields, offsets in (
            (("start", "end", "second"), self.offsets),
            (("en_start", "en_end"), self._english_offsets),
        ):
            for field in columns.keys() & fields:
                columns[field] += np.repeat(offsets, sizes)
                columns[field][-1] = NOWHERE
        return columns
