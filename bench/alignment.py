"""Scores the links between Chinese verbs and English phrases against word alignments made by people, and times them.

    python -m bench.alignment DATA [--misses]

The verbs and phrases are the product's own. A verb and a phrase belong together where people linked the verb's word to
the phrase's main verb or, under "be", to its predicate ("is high"). Recall counts their sure links; precision also
accepts the possible ones.
"""

import argparse
import gzip
import re
import time
from collections.abc import Iterator
from pathlib import Path

from tempdesk.alignment.verbs import VerbAligner
from tempdesk.analysis import Chinese, English
from tempdesk.document import Document, Segment, Span
from tempdesk.english.syntax import Syntax
from tempdesk.pipeline import Analyser


def _spans(words: list[str], gap: int) -> Iterator[Span]:
    start = 0
    for word in words:
        yield Span(start, start + len(word))
        start += len(word) + gap


def gold_links(chinese: Chinese, english: English, pair: str, links: str, kinds: str) -> set[tuple[int, int]]:
    zh, en = (list(_spans(side.split(), gap)) for gap, side in enumerate(pair.split(" ||| ")))
    linked = [(zh[int(i) - 1], en[int(j) - 1]) for i, j in re.findall(rf"(\d+)[{kinds}](\d+)", links)]
    syntax, found = Syntax(english), set()
    for place, phrase in enumerate(english.phrases):
        predicates = syntax.dependents(phrase.verb, "acomp", "attr") if phrase.lemma == "be" else []
        targets = [english.words[index] for index in (phrase.verb, *predicates)]
        sources = [source for source, target in linked if any(map(target.overlaps, targets))]
        found |= {(number, place) for number, event in enumerate(chinese.events) if any(map(event.overlaps, sources))}
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--misses", action="store_true")
    options = parser.parse_args()
    pairs, links = (
        gzip.decompress((options.data / "dev" / "alignment" / name).read_bytes()).decode().splitlines()
        for name in ("zhen.src-tgt.gz", "zhen.gold.gz")
    )
    sides = [pair.split(" ||| ") for pair in pairs]
    segments = tuple(Segment(str(n), zh.replace(" ", ""), " ".join(en.split())) for n, (zh, en) in enumerate(sides))
    analyses = list(Analyser().analyse(Document("alignment", segments, independent=True)))
    aligner, started = VerbAligner(), time.process_time()
    answers = [aligner.link(analysis.chinese, analysis.english) for analysis in analyses]
    seconds = time.process_time() - started
    right = given = recalled = wanted = 0
    for analysis, answer, pair, gold in zip(analyses, answers, pairs, links, strict=True):
        chinese, english = analysis.chinese, analysis.english
        sure, possible = (gold_links(chinese, english, pair, gold, kinds) for kinds in ("-", "-p"))
        found = {(event, phrase) for event, phrase in enumerate(answer) if phrase is not None}
        right, given = right + len(found & possible), given + len(found)
        recalled, wanted = recalled + len(found & sure), wanted + len(sure)
        if options.misses:
            for kind, misses in (("false", found - possible), ("missed", sure - found)):
                for event, phrase in sorted(misses):
                    verbs = chinese.events[event].of(chinese.text), english.phrases[phrase].of(english.text)
                    print(kind, *verbs, chinese.text, english.text, sep=" | ")
    print(f"{wanted} sure links: precision {right / given:.3f}, recall {recalled / wanted:.3f}")
    print(f"{1000 * seconds / len(pairs):.2f} ms of CPU a segment")


if __name__ == "__main__":
    main()
