"""Explains a suggested tense by hiding one word at a time and predicting again, so no reason is made up."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from tempdesk.analysis import Chinese, Evidence
from tempdesk.document import Span
from tempdesk.encoder import HIDDEN
from tempdesk.passages import Passage
from tempdesk.pipeline.given import with_verbs
from tempdesk.tense import TenseModel

MOST_TRIED = 12
MOST_SHOWN = 4
LEAST_WEIGHT = 0.01
LEAST_SHARE = 0.1  # of the strongest word's weight


def find_evidence(
    passage: Passage, index: int, verb: Span, read: Callable[[Passage], Sequence[Chinese]], model: TenseModel
) -> list[Evidence]:
    passage = with_verbs(passage, {index: [verb]})

    def predict(chinese: Sequence[Chinese]) -> list[float]:
        events = ((number, event) for number, segment in enumerate(chinese) for event in segment.events)
        rows = zip(events, model.predict(chinese, passage.narration).tolist(), strict=True)
        return next((row for (number, event), row in rows if number == index and event.overlaps(verb)), [])

    chinese = read(passage)
    if not (probabilities := predict(chinese)):
        return []
    best = probabilities.index(max(probabilities))
    found = [
        Evidence(
            word.start,
            word.end,
            passage.segments[number].id,
            probabilities[best] - predict(read(_hiding(passage, number, word)))[best],
        )
        for number, word in list(_candidates(chinese, index, verb))[:MOST_TRIED]
    ]
    found.sort(key=lambda evidence: -evidence.weight)
    return [e for e in found[:MOST_SHOWN] if e.weight >= max(LEAST_WEIGHT, LEAST_SHARE * found[0].weight)]


def _candidates(passage: Sequence[Chinese], index: int, verb: Span) -> Iterator[tuple[int, Span]]:
    """Words that may matter, the likeliest first, none overlapping another."""
    chinese = passage[index]

    def nearest(spans: Sequence[Span], most: int) -> list[Span]:
        return sorted(spans, key=lambda span: abs(span.start - verb.start))[:most]

    taken: list[Span] = []
    for span in (*nearest(chinese.times, 2), verb, *nearest(chinese.indicators, 5)):
        if not any(span.overlaps(other) for other in taken):
            taken.append(span)
            yield index, span
    if index:
        yield from ((index - 1, time) for time in passage[index - 1].times[-2:])
    words = [word for word in chinese.words if word.pos != "PU" and not any(map(word.overlaps, taken))]
    yield from ((index, word) for word in nearest(words, MOST_TRIED))


def _hiding(passage: Passage, index: int, word: Span) -> Passage:
    segments = list(passage.segments)
    text = segments[index].zh
    segments[index] = replace(
        segments[index], zh=text[: word.start] + HIDDEN * (word.end - word.start) + text[word.end :]
    )
    return replace(passage, segments=tuple(segments))
