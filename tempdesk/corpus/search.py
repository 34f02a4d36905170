"""Answers a query."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from tempdesk.chinese.script import simplify
from tempdesk.corpus.hits import Column, Hits
from tempdesk.corpus.index import Corpus, Ints, Mask
from tempdesk.corpus.matching import LONGEST_QUERY, find_english, find_regex, find_words
from tempdesk.corpus.query import Filter, Match, Query
from tempdesk.corpus.translations import counterparts_of
from tempdesk.corpus.variables import Level, variable
from tempdesk.errors import TempDeskError


def search(corpus: Corpus, query: Query, counted: Iterable[str] = ()) -> Hits:
    """In the corpus's order. `counted` names the variables that will be asked of the hits."""
    levels = {variable(name).level for name in (*counted, *(each.variable for each in query.filters))}
    hits = _candidates(corpus, query, Level.INDICATOR in levels)
    if query.compare:
        counterparts = counterparts_of(corpus, query.compare)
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
