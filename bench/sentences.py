"""Measures the sentence aligner on documents whose segment boundaries are taken away.

python -m bench.sentences DATA_FOLDER

A link is right if both its sides lie in one and the same of the original segments, and coarser if it is exactly a run
of several. A segment is recovered if links begin and end where it does, on both sides. A segment without a final stop,
such as a heading, keeps a line break after it, except where the table says otherwise.
"""

import random
import re
import sys
import time
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate, groupby, pairwise
from pathlib import Path

from tempdesk.alignment.sentences import align
from training import sources

Pair = tuple[str, str]
FINAL = re.compile(r"[。！？!?.…][”’」』）)\"' ]*$")


def documents(folder: Path) -> list[tuple[str, list[Pair]]]:
    rows = sources.rows(folder / "dev" / "tense.jsonl.gz")
    by_doc = groupby(rows, lambda row: (row["doc"], row["genre"]))
    return [(genre, [(row["zh"].strip(), row["en"].strip()) for row in doc]) for (_, genre), doc in by_doc]


def run_together(segments: Iterable[str], space: str, keep_headings: bool) -> tuple[str, list[int]]:
    """The text, and where each segment starts, counted in characters that are not white space."""
    segments = list(segments)
    ends = ("\n" if keep_headings and text and not FINAL.search(text) else space for text in segments)
    return "".join(map(str.__add__, segments, ends)), list(accumulate(map(solid, segments), initial=0))


def solid(text: str) -> int:
    return len("".join(text.split()))


def judge(pairs: Sequence[Pair], keep_headings: bool) -> Counter[str]:
    zh, zh_starts = run_together((pair[0] for pair in pairs), "", keep_headings)
    en, en_starts = run_together((pair[1] for pair in pairs), " ", keep_headings)
    links = align(zh, en)
    zh_cuts = accumulate((solid(link.zh.of(zh)) for link in links), initial=0)
    cuts = list(zip(zh_cuts, accumulate((solid(link.en.of(en)) for link in links), initial=0), strict=True))
    gold, found = list(zip(zh_starts, en_starts, strict=True)), set(cuts)
    counts = Counter(links=len(links), segments=len(pairs))
    counts["recovered"] = sum(start in found and end in found for start, end in pairwise(gold))
    for start, end in pairwise(cuts):
        sides = [side for side in (0, 1) if start[side] < end[side]]
        first = min(bisect_right((zh_starts, en_starts)[side], start[side]) for side in sides) - 1
        inside = all(gold[first][side] <= start[side] and end[side] <= gold[first + 1][side] for side in sides)
        counts["right"] += inside and len(sides) == sum(map(bool, pairs[first]))
        counts["coarser"] += not inside and start == gold[first] and end in gold[first : first + 12]
    return counts


def with_omissions(pairs: Sequence[Pair], chance: random.Random) -> list[Pair]:
    """One segment in twenty loses a side."""
    damaged = [chance.choice([(zh, ""), ("", en)]) if chance.random() < 0.05 else (zh, en) for zh, en in pairs[1:]]
    return [pairs[0], *damaged]


def show(name: str, counts: Counter[str]) -> None:
    right, coarser = (counts[kind] / counts["links"] for kind in ("right", "coarser"))
    recovered = counts["recovered"] / counts["segments"]
    print(f"{name:34} {counts['links']:5} links: {right:.3f} right, {coarser:.3f} coarser; {recovered:.3f} recovered")


def main(folder: Path) -> None:
    texts, chance = documents(folder), random.Random(0)
    by_genre: dict[str, Counter[str]] = defaultdict(Counter)
    for genre, pairs in texts:
        by_genre[genre] += judge(pairs, keep_headings=True)
    for genre, counts in by_genre.items():
        show(genre, counts)
    show("all", sum(by_genre.values(), Counter()))
    show("every other document, from the 2nd", sum((judge(pairs, True) for _, pairs in texts[1::2]), Counter()))
    show("with headings run in too", sum((judge(pairs, False) for _, pairs in texts), Counter()))
    show("with 5% omitted", sum((judge(with_omissions(pairs, chance), True) for _, pairs in texts), Counter()))
    whole = [pair for _, pairs in texts for pair in pairs]
    show(
        "300 in a row omitted", judge([*whole[:900], *((zh, "") for zh, _ in whole[900:1200]), *whole[1200:2000]], True)
    )
    for size in len(whole) // 10, len(whole):
        start = time.process_time()
        counts = judge(whole[:size], True)
        show(f"{size} as one text, {time.process_time() - start:.1f} CPU s", counts)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
