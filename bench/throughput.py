"""Times the whole analysis beside spaCy's small pipelines, and shows how it grows with the input.

    python -m bench.throughput DATA [--segments N]

Both read the same news segments, Chinese and English, in alternating rounds after a warm-up on other segments. spaCy
runs zh_core_web_sm and en_core_web_sm without NER. Times are CPU seconds, but for the one marked as wall time.
"""

import argparse
import time
import tracemalloc
from collections import deque
from collections.abc import Callable, Sequence
from pathlib import Path

from tempdesk.chinese.lexicon import Lexicon
from tempdesk.document import Document, Segment
from tempdesk.passages import split
from tempdesk.pipeline import Analyser
from training.sources import rows

ROUNDS = 4
WARM_UP = 150  # segments


def seconds(work: Callable[[Sequence[Segment]], object], segments: Sequence[Segment]) -> tuple[float, float]:
    """CPU and wall time."""
    cpu, wall = time.process_time(), time.perf_counter()
    work(segments)
    return time.process_time() - cpu, time.perf_counter() - wall


def spacy_pipelines() -> Callable[[Sequence[Segment]], object]:
    import spacy

    zh, en = (spacy.load(name, exclude=["ner"]) for name in ("zh_core_web_sm", "en_core_web_sm"))
    return lambda segments: (list(zh.pipe(s.zh for s in segments)), list(en.pipe(s.en for s in segments)))


def joined(segments: Sequence[Segment], length: int, count: int) -> list[Segment]:
    """So many segments of about `length` Chinese characters each."""
    source, long = iter(segments), []
    for number in range(count):
        parts: list[Segment] = []
        while sum(len(part.zh) for part in parts) < length:
            parts.append(next(source))
        long.append(Segment(str(number), "".join(p.zh for p in parts), " ".join(p.en for p in parts)))
    return long


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--segments", type=int, default=1600)
    options = parser.parse_args()
    found = (row for row in rows(options.data / "dev" / "review.jsonl.gz") if row["genre"] == "news")
    news = [Segment(str(number), row["zh"], row["en"], row["doc"]) for number, row in enumerate(found)]
    timed, analyser = news[WARM_UP : WARM_UP + options.segments], Analyser(lexicon=Lexicon.built_in())

    def analyse(segments: Sequence[Segment], independent: bool = False) -> None:
        deque(analyser.analyse(Document("", tuple(segments), independent=independent)), maxlen=0)

    systems = {"TempDesk": analyse, "spaCy": spacy_pipelines()}
    totals = {name: [0.0, 0.0] for name in systems}
    for work in systems.values():
        work(news[:WARM_UP])
    for part in range(ROUNDS):
        segments = timed[len(timed) * part // ROUNDS : len(timed) * (part + 1) // ROUNDS]
        for name, work in systems.items():
            totals[name] = [total + taken for total, taken in zip(totals[name], seconds(work, segments), strict=True)]
    for name, (cpu, wall) in totals.items():
        print(f"{name}: {len(timed) / cpu:.0f} segments a CPU second, {len(timed) / wall:.0f} a second of wall time")
    cpu, wall = (theirs / ours for ours, theirs in zip(totals["TempDesk"], totals["spaCy"], strict=True))
    print(f"TempDesk against spaCy: {cpu:.2f}× by CPU time, {wall:.2f}× by wall time")
    cpu, _ = seconds(lambda segments: analyse(segments, independent=True), timed[:400])
    print(f"as independent segments: {len(timed[:400]) / cpu:.0f} a CPU second")

    inputs = {
        "100 segments": news[:100],
        "1,000 segments": news[100:1100],
        "ten segments of 2,000 characters": joined(news, 2_000, 10),
        "one segment of 20,000 characters": joined(news, 20_000, 1),
    }
    for name, segments in inputs.items():
        cpu, _ = seconds(analyse, segments)
        tracemalloc.start()
        analyse(segments)
        print(f"{name}: {cpu:.2f} s, {tracemalloc.get_traced_memory()[1] / 1e6:.0f} MB at most in Python and numpy")
        tracemalloc.stop()

    passage = max(split(Document("", tuple(news))), key=lambda passage: len(passage.segments))
    analyses = analyser.analyse_passage(passage)
    cpu, _ = seconds(lambda _: analyser.recheck(passage, analyses), ())
    print(f"re-check of a passage of {len(passage.segments)} segments: {1000 * cpu:.0f} ms")
    cpu, _ = seconds(lambda _: analyser.explain(passage, 5, analyses[5].verbs[0]), ())
    print(f"evidence for one of its verbs: {1000 * cpu:.0f} ms")


if __name__ == "__main__":
    main()
