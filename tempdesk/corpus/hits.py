"""Places in a corpus, and what the variables say of them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tempdesk.analysis import Category, Embedding
from tempdesk.corpus.index import Columns, Corpus, Ints, Mask
from tempdesk.corpus.variables import TWINS, Level, variable
from tempdesk.document import Segment, Span
from tempdesk.errors import TempDeskError

_LONGEST_COMPLEMENT = 2  # characters between a verb and its own particle
_FOLLOW_THEIR_VERB = (Category.AUXILIARY, Category.TREND_VERB, Category.POSITION_WORD)

Hashes = NDArray[np.uint64]


class Column(NamedTuple):
    codes: Ints  # one for each hit
    names: list[str]  # by code


class Rendering(NamedTuple):
    text: str
    phrase: Span | None


class Line(NamedTuple):
    """One hit, in the file's own text."""

    row: int
    file: str
    segment: Segment
    keyword: Span
    verb: Span | None
    english: Rendering
    other_english: Rendering | None


@dataclass(frozen=True, eq=False)
class Hits:
    corpus: Corpus
    start: Ints
    end: Ints  # the same as the start where English was found that translates no verb
    english: Ints | None = None  # each hit's start and end in the English, if that was searched
    counterparts: Ints | None = None  # for each verb of the corpus, the same verb in the second translation

    def __len__(self) -> int:
        return len(self.start)

    def __getitem__(self, which: Ints | Mask | slice) -> "Hits":
        english = None if self.english is None else self.english[which]
        taken = replace(self, start=self.start[which], end=self.end[which], english=english)
        vars(taken).update({k: v[which] for k, v in vars(self).items() if k in ("segment", "indicator", "verb")})
        return taken

    @classmethod
    def at(cls, corpus: Corpus, places: Iterable[tuple[int, Span]]) -> "Hits":
        """These spans of these rows, less the rows that the corpus lacks."""
        rows, starts, ends = np.array([(row, s.start, s.end) for row, s in places], np.int32).reshape(-1, 3).T
        segments = np.searchsorted(corpus.segments["row"][:-1], rows)
        known = (segments < len(corpus)) & (corpus.segments["row"][segments] == rows)
        offsets = corpus.segments["start"][segments[known]]
        return cls(corpus, offsets + starts[known], offsets + ends[known])

    @cached_property
    def segment(self) -> Ints:
        return self.corpus.segment_at(self.start)

    @cached_property
    def indicator(self) -> Ints:
        """The first that each hit touches, or -1."""
        following, touched = self._first_unfinished(self.corpus.indicators)
        return np.where(touched, following, -1)

    @cached_property
    def verb(self) -> Ints:
        """The verb that each hit belongs to, or -1.

        That is the first verb inside it. Otherwise a particle takes the verb before it in its clause, another
        indicator the verb after it, and a plain word the nearer. A clause without a verb leans on the next verb of
        its sentence, as 去年 does in 去年，他走了.
        """
        corpus, verbs = self.corpus, self.corpus.verbs
        after, touched = self._first_unfinished(verbs)
        if touched.all():
            return after
        before, clause, sentences = after - 1, corpus.clause_at(self.start), corpus.clauses["sentence"]
        has_before, has_after = corpus.verb_clauses[before] == clause, corpus.verb_clauses[after] == clause
        category = corpus.indicators["category"][self.indicator]
        follows = np.isin(category, [corpus.vocabulary[each] for each in _FOLLOW_THEIR_VERB])
        distance = self.start - verbs["end"][before]
        is_nearer = distance <= verbs["start"][after] - self.end
        is_relative = verbs["clause"][before] == corpus.vocabulary[Embedding.RELATIVE]
        has_before &= ~(follows & is_relative & (distance > _LONGEST_COMPLEMENT))  # 救的人怎么样了
        looks_back = has_before & (follows | ~has_after | ((self.indicator < 0) & is_nearer))
        in_sentence = (after < len(verbs["start"]) - 1) & (sentences[corpus.verb_clauses[after]] == sentences[clause])
        looks_ahead = in_sentence & (category != corpus.vocabulary[Category.AUXILIARY])
        return np.select([self.start == self.end, touched, looks_back, looks_ahead], [-1, after, before, after], -1)

    def column(self, name: str) -> Column:
        corpus = self.corpus
        match variable(name).level:
            case Level.KEYWORD:
                return self._keywords()
            case Level.SEGMENT:
                codes = corpus.of_segments(name)[self.segment]
            case Level.INDICATOR:
                codes = corpus.indicators[name][self.indicator]
            case Level.OTHER_ENGLISH:
                if self.counterparts is None:
                    raise TempDeskError(f"{name} needs two translations to compare")
                codes = corpus.verbs[TWINS[name]][self.counterparts[self.verb]]
            case _:
                codes = (corpus.verbs if name in corpus.verbs else corpus.verb_relations)[name][self.verb]
        return Column(codes, corpus.vocabulary.names)

    def values(self, name: str) -> list[str]:
        codes, names = self.column(name)
        return [names[code] for code in codes.tolist()]

    def places(self) -> list[tuple[int, Span]]:
        """The row and the span of each, as `at` takes them."""
        rows, offsets = (self.corpus.segments[name][self.segment] for name in ("row", "start"))
        spans = map(Span, (self.start - offsets).tolist(), (self.end - offsets).tolist())
        return list(zip(rows.tolist(), spans, strict=True))

    def line(self, index: int) -> Line:
        corpus, segments, verbs = self.corpus, self.corpus.segments, self.corpus.verbs
        segment, verb = self.segment.item(index), self.verb.item(index)
        at, english = segments["start"].item(segment), self._rendering(segment, verb)
        if self.english is not None:
            english = english._replace(phrase=Span(*(self.english[index] - segments["en_start"][segment]).tolist()))
        other = None if self.counterparts is None else self.counterparts.item(verb)
        return Line(
            segments["row"].item(segment),
            corpus.vocabulary.names[segments["file"][segment]],
            corpus.originals[segment],
            Span(self.start.item(index) - at, self.end.item(index) - at),
            Span(verbs["start"].item(verb) - at, verbs["end"].item(verb) - at) if verb >= 0 else None,
            english,
            None if other is None else self._rendering(corpus.segment_at(verbs["start"][other]).item(), other),
        )

    def _rendering(self, segment: int, verb: int) -> Rendering:
        verbs, at = self.corpus.verbs, self.corpus.segments["en_start"].item(segment)
        start, end = verbs["en_start"].item(verb) - at, verbs["en_end"].item(verb) - at
        return Rendering(self.corpus.originals[segment].en, Span(start, end) if start < end else None)

    def _first_unfinished(self, table: Columns) -> tuple[Ints, Mask]:
        """For each hit, the table's first span that ends after the hit starts, and whether the two overlap."""
        first = np.searchsorted(table["end"], self.start, "right")
        return first, (table["start"][first] < self.end) & (self.start < self.end)

    def _keywords(self) -> Column:
        lengths = self.end - self.start
        hashes, longer = lengths.astype(np.uint64), np.arange(len(self))
        for offset in range(lengths.max(initial=0)):
            longer = longer[lengths[longer] > offset]
            hashes[longer] = mixed(hashes[longer], self.corpus.characters[self.start[longer] + offset])
        distinct, codes = np.unique(hashes, return_inverse=True)
        examples = np.zeros(len(distinct), np.intp)
        examples[codes] = np.arange(len(self))
        spans, text = zip(self.start[examples].tolist(), self.end[examples].tolist(), strict=True), self.corpus.text
        return Column(codes, [text[start:end] for start, end in spans])


def mixed(hashes: Hashes, values: Ints | int) -> Hashes:
    """Stirs values into hashes with SplitMix64's finaliser, which no version of numpy changes."""
    state = (hashes + np.uint64(1)) * np.uint64(0x9E3779B97F4A7C15) + np.asarray(values).astype(np.uint64)
    state = (state ^ (state >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    state = (state ^ (state >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return np.asarray(state ^ (state >> np.uint64(31)))
