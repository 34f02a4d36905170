"""Measures the time expressions on the test cases of Microsoft Recognizers-Text and JioNLP.

python -m bench.times DATA_FOLDER [--misses]

A case is found if an expression overlaps it, and exact if their spans are equal. Its kind is right if it is a
bare duration, a frequency or a placed time as the case says. Its direction is judged where the
case resolves to one stretch that lies wholly before or after the reference day, and TempDesk names a direction.
"""

import gzip
import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tempdesk.analysis import Frame, Tense, TimeExpression, TimeKind
from tempdesk.chinese.lexicon import Lexicon
from tempdesk.document import Segment, Span
from tempdesk.passages import Passage
from tempdesk.pipeline.chinese import ChineseStage

DAY = re.compile(r"\d{4}-\d\d-\d\d")
LENGTHS = {"duration": TimeKind.DURATION, "set": TimeKind.SET, "delta": TimeKind.DURATION, "period": TimeKind.SET}


class Case(NamedTuple):
    text: str
    span: Span
    today: str  # empty where the case gives no whole date
    length: TimeKind | None  # None for a date or time
    days: list[str]  # the first and last day of its one resolution

    @property
    def direction(self) -> Tense | None:
        if not (self.today and self.days):
            return None
        return Tense.PAST if max(self.days) < self.today else Tense.FUTURE if min(self.days) > self.today else None


def recognizers_text(folder: Path) -> Iterator[Case]:
    for case in json.loads(gzip.decompress((folder / "recognizers-text.json.gz").read_bytes())):
        today = case.get("Context", {}).get("ReferenceDateTime", "")[:10]
        for result in case["Results"]:
            values = (result.get("Resolution") or {}).get("values", [])
            closed = len(values) == 1 and "Mod" not in values[0]
            days = [values[0][key][:10] for key in ("value", "start", "end") if closed and key in values[0]]
            length = LENGTHS.get(result["TypeName"].partition(".")[2])
            span = Span(result["Start"], result["End"] + 1)
            yield Case(case["Input"], span, today, length, days if all(map(DAY.fullmatch, days)) else [])


def jionlp(folder: Path) -> Iterator[Case]:
    with gzip.open(folder / "jionlp.jsonl.gz", "rt", encoding="utf-8") as lines:
        for case in map(json.loads, lines):
            length = LENGTHS.get(case["expected"]["type"].partition("_")[2])
            days = [] if length else DAY.findall(str(case["expected"]["time"]))
            today = case["base"][:10] if DAY.match(case["base"]) else ""
            yield Case(case["text"], Span(0, len(case["text"])), today, length, days if len(days) == 2 else [])


def judge(case: Case, time: TimeExpression | None) -> dict[str, bool]:
    if not time:
        return {"found": False, "exact": False}
    length = time.kind if time.kind in LENGTHS.values() and time.frame is Frame.FLOATING else None
    verdicts = {"found": True, "exact": time.span == case.span, "kind": length is case.length}
    if case.direction:
        verdicts["has a direction"] = time.direction is not None
    if case.direction and time.direction:
        verdicts["direction"] = time.direction is case.direction
    return verdicts


def main(data: Path, show_misses: bool) -> None:
    stage = ChineseStage(Lexicon.built_in())
    for source in recognizers_text, jionlp:
        right: Counter[str] = Counter()
        judged: Counter[str] = Counter()
        for case in source(data / "dev" / "times"):
            (chinese,), _ = stage.read(Passage((Segment("1", case.text),), date=case.today))
            time = max(filter(case.span.overlaps, chinese.times), key=lambda t: t.end - t.start, default=None)
            verdicts = judge(case, time)
            judged.update(verdicts.keys())
            right.update(name for name, verdict in verdicts.items() if verdict)
            if show_misses and (wrong := [name for name, verdict in verdicts.items() if not verdict]):
                print(case.span.of(case.text), time.of(case.text) if time else "", ", ".join(wrong), sep="\t")
        print(
            source.__name__,
            *(f"{name} {right[name] / count:.3f} of {count}" for name, count in judged.items()),
            sep="; ",
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]), "--misses" in sys.argv)
