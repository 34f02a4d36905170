"""Answers a query."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from tempdesk.chinese.script import simplify
from tempdesk.corpus.hits import Column, Hashes, Hits, mixed
from tempdesk.corpus.index import Corpus, Ints, Mask
from tempdesk.corpus.matching import LONGEST_QUERY, find_english, find_regex, find_words
from tempdesk.corpus.query import Filter, Match, Query
from tempdesk.corpus.variables import Level, variable
from tempdesk.errors import TempDeskError


def search(corpus: Corpus, query: Query, counted: Iterable[str] = ()) -> Hits:
    """In the corpus's order. `counted` names the variables that will be asked of the hits."""
    levels = {variable(name).level for name in (*counted, *(each.variable for each in query.filters))}
    hits = _candidates(corpus, query, Level.INDICATOR in levels)
    if query.compare:
        counterparts = _counterparts(corpus, query.compare)
        hits = replace(hits, counterparts=counterparts)
        hits = hits[counterparts[hits.verb] >= 0]
    for each in query.filters:
        hits = hits[passes(hits.column(each.variable), each)]
    return hits


def scope(corpus: Corpus, query: Query) -> Mask:
    """The segments that a query looks at, whose words are the base of its rates."""
    inside = np.ones(len(corpus), np.bool_)
    first_translation = [Filter(query.compare.variable, query.compare.values[:1])] if query.compare else []
    for each in (*query.filters, *first_translation):
        if variable(each.variable).level is Level.SEGMENT:
            inside &= passes(Column(corpus.of_segments(each.variable), corpus.vocabulary.names), each)
    return inside


def passes(column: Column, condition: Filter) -> Mask:
    values = set(condition.values)
    if variable(condition.variable).level is not Level.SEGMENT:
        values |= {*map(simplify, values)}
    wanted = np.zeros(column.codes.max(initial=0) + 1, np.bool_)
    present = np.flatnonzero(np.bincount(column.codes))
    wanted[[code for code in present.tolist() if column.names[code] in values]] = True
    return (wanted ^ condition.negated)[column.codes]


def _candidates(corpus: Corpus, query: Query, asks_for_indicators: bool) -> Hits:
    text = query.text.strip()
    if len(text) > LONGEST_QUERY:
        raise TempDeskError(f"a query may have {LONGEST_QUERY} characters, and this has {len(text):,}")
    if text and query.match is Match.ENGLISH:
        return _from_english(corpus, *find_english(corpus, text))
    if text:
        starts, ends = (find_regex if query.match is Match.REGEX else find_words)(corpus, text)
        return Hits(corpus, starts.astype(np.int32), ends.astype(np.int32))
    if asks_for_indicators:
        indicators = corpus.indicators
        return Hits(corpus, indicators["start"][:-1], indicators["end"][:-1])[~indicators["closes_pair"][:-1]]
    return Hits(corpus, corpus.verbs["start"][:-1], corpus.verbs["end"][:-1])


def _from_english(corpus: Corpus, starts: Ints, ends: Ints) -> Hits:
    """The keyword is the Chinese verb whose English phrase the match touches."""
    verbs, segments = corpus.verbs, corpus.segments
    aligned = np.flatnonzero(verbs["en_start"] < verbs["en_end"])
    aligned = np.append(aligned[np.argsort(verbs["en_end"][aligned], kind="stable")], -1)
    verb = aligned[np.searchsorted(verbs["en_end"][aligned], starts, "right")]
    touched = verbs["en_start"][verb] < ends
    opening = segments["start"][np.searchsorted(segments["en_start"], starts, "right") - 1]
    start, end = (np.where(touched, verbs[edge][verb], opening) for edge in ("start", "end"))
    return Hits(corpus, start, end, np.column_stack([starts, ends]))


def _counterparts(corpus: Corpus, sides: Filter) -> Ints:
    """Pairs the verbs at one place of one Chinese text. A text that repeats is paired in order."""
    if variable(sides.variable).level is not Level.SEGMENT or len(set(sides.values)) != 2 or sides.negated:
        raise TempDeskError("name two translations by two values of one column, such as system=A,B or file=a.tmx,b.tmx")
    column = Column(corpus.of_segments(sides.variable), corpus.vocabulary.names)
    starts = corpus.verbs["start"][:-1]
    homes = corpus.segment_at(starts)
    members, keys = [], []
    for value in sides.values[:2]:
        inside = passes(column, Filter(sides.variable, (value,)))
        sources = np.zeros(len(corpus), np.uint64)
        sources[inside] = _told_apart(corpus.segments["source"][:-1][inside])
        own = np.flatnonzero(inside[homes])
        members.append(own)
        keys.append(mixed(sources[homes[own]], starts[own] - corpus.segments["start"][homes[own]]))
    _, first, second = np.intersect1d(keys[0], keys[1], assume_unique=True, return_indices=True)
    counterparts = np.full(len(starts) + 1, -1, np.int32)
    counterparts[members[0][first]] = members[1][second]
    return counterparts


def _told_apart(hashes: Hashes) -> Hashes:
    """Each hash, mixed with how often it came before."""
    order = np.argsort(hashes, kind="stable")
    repeats = np.empty(len(hashes), np.intp)
    repeats[order] = np.arange(len(hashes)) - np.searchsorted(hashes[order], hashes[order])
    return mixed(hashes, repeats)
