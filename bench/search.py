"""Times queries over 100,000 segments, made by repeating the analyses of one file.

python -m bench.search FILE [SEGMENTS]
"""

import sys
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from itertools import cycle, islice
from pathlib import Path

from msgspec.structs import replace

from tempdesk import formats
from tempdesk.cli.export import analysing
from tempdesk.corpus.blocks import Vocabulary, blocks_of
from tempdesk.corpus.crosstab import tabulate
from tempdesk.corpus.entries import Entry
from tempdesk.corpus.index import Corpus
from tempdesk.corpus.ordering import LEFT, POSITION, RIGHT, sample, sort
from tempdesk.corpus.query import Filter, Match, Query
from tempdesk.corpus.search import search


def lines(query: Query, order: str, corpus: Corpus) -> int:
    hits = sort(search(corpus, query), order)
    for index in range(min(len(hits), 30)):
        hits.line(index)
    return len(hits)


def table(query: Query, rows: str, columns: str, corpus: Corpus) -> int:
    return tabulate(corpus, query, rows, columns).total


CASES: dict[str, Callable[[Corpus], int]] = {
    "了 as a present perfect": partial(
        lines, Query("了", filters=(Filter("english_form", ("present_perfect",)),)), LEFT
    ),
    "的, by left context": partial(lines, Query("的"), LEFT),
    "all verbs, by right context": partial(lines, Query(), RIGHT),
    "<VV> 了 … <NN>": partial(lines, Query("<VV> 了 … <NN>"), POSITION),
    "relation BEFORE": partial(lines, Query(filters=(Filter("relation", ("BEFORE",)),)), POSITION),
    "regex 已经?[^，。]{1,6}了": partial(lines, Query("已经?[^，。]{1,6}了", Match.REGEX), POSITION),
    "regex [^，]+了": partial(lines, Query("[^，]+了", Match.REGEX), POSITION),
    "English 'has been'": partial(lines, Query("has been", Match.ENGLISH), POSITION),
    "sample of all verbs": lambda corpus: len(sample(search(corpus, Query()), 200, 1)),
    "table: aspect by English form": partial(table, Query(), "aspect", "english_form"),
    "table: indicator by relation": partial(table, Query(), "indicator", "relation"),
    "table: keyword by file": partial(table, Query(), "keyword", "file"),
    "two translations": partial(table, Query(compare=Filter("file", ("0", "1"))), "english_form", "other_form"),
}


def timed(work: Callable[[], int]) -> tuple[int, float]:
    start = time.process_time()
    return work(), (time.process_time() - start) * 1000


def main(path: Path, count: int) -> None:
    real = list(analysing([formats.read(path)], None)[0])
    repeated = (
        Entry(row, str(row // len(real)), replace(entry.segment), entry.analysis)
        for row, entry in enumerate(islice(cycle(real), count))
    )
    vocabulary, start = Vocabulary(), time.process_time()
    blocks = list(blocks_of(repeated, vocabulary))
    print(f"indexed {count:,} segments in {time.process_time() - start:.1f} s")
    print(f"{'hits':>9} {'first ms':>9} {'again ms':>9}")
    for name, case in CASES.items():
        corpus = Corpus(blocks, vocabulary)
        (hits, first), (_, again) = timed(partial(case, corpus)), timed(partial(case, corpus))
        print(f"{hits:9,} {first:9.0f} {again:9.0f}  {name}")
    stored = sum(getattr(part, "nbytes", sys.getsizeof(part)) for block in blocks for part in block)
    tracemalloc.start()
    corpus = Corpus(blocks, vocabulary)
    for case in CASES.values():
        case(corpus)
    joined, peak = tracemalloc.get_traced_memory()
    print(
        f"MB: blocks {stored / 1e6:.0f}, joined columns {joined / 1e6:.0f}, those with a query's peak {peak / 1e6:.0f}"
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 100_000)
