"""Sentences, clauses, quotations and headlines, from punctuation."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from tempdesk.analysis import Clause
from tempdesk.document import Span
from tempdesk.passages import Passage

LONGEST_QUOTATION = 16  # segments
LONGEST_HEADLINE = 60  # characters

_HAN = "\u3400-\u9fff"
_CLOSERS = "”’」』）)"
_PAUSE = re.compile(
    rf"(?:(?P<stop>[。！？!?\n]|(?<=[{_HAN}{_CLOSERS}])[.．](?![\w.])|(?<=[{_HAN}])[.．](?=[{_HAN}]))"
    rf"|[，；;…]|——|\.{{3}}|(?<!\d)[,:：]|[,:：](?!\d)|(?<=[{_HAN}])\s+(?=[{_HAN}]))"
    rf"[。！？!?，,；;…—.{_CLOSERS}\s]*"
)
_TITLE = re.compile("《[^《》]{1,80}》|〈[^〈〉]{1,80}〉")
_FINAL_STOP = re.compile(f"[。！？!?.…；;：:，,][{_CLOSERS}\"'\\s]*$")
_QUOTE_MARK = re.compile('[“”「」『』"＂]|‘|(?<![A-Za-z])’')
_MARKS = '“”「」『』‘’"＂'
_OPENER_OF = {"”": "“", "」": "「", "』": "『", "’": "‘"}
_SPOKEN_INSIDE = re.compile("[。！？!?]|[，,…—]$")
_INTRODUCED = re.compile("[说道称问答喊示出调][，,]?$")
_SHORTEST_UNPUNCTUATED = 6  # so that 称“天才” is no speech


def titles(text: str) -> list[Span]:
    return [Span(*match.span()) for match in _TITLE.finditer(text)]


def is_headline(passage: Passage, texts: Sequence[str]) -> bool:
    """Whether the first segment lacks a final stop, in a text that has such stops (subtitles have none)."""
    first, *others = texts
    return (
        passage.opens_text
        and 0 < len(first.strip()) <= LONGEST_HEADLINE
        and not _FINAL_STOP.search(first)
        and any("。" in text for text in others)
    )


def split_clauses(text: str, speech: Sequence[Span], kept_whole: Sequence[Span]) -> tuple[Clause, ...]:
    """`speech` is quoted; no clause ends inside one of `kept_whole`."""
    inside = {offset for span in kept_whole for offset in range(span.start + 1, span.end)}
    ends_sentence = {0: False}
    for pause in _PAUSE.finditer(text):
        end = pause.end()
        ends_sentence[end] = pause["stop"] is not None or "。" in pause[0]
    edges = [edge for span in speech for edge in (span.start, span.end)]
    cuts = [0]
    for start, end in pairwise(sorted({*ends_sentence, *edges, len(text)} - inside)):
        if start and not any(map(str.isalnum, text[start:end])):
            ends_sentence[end] = ends_sentence.get(end) or ends_sentence.get(start, False)
            cuts.pop()  # punctuation alone stays with the clause before it
        cuts.append(end)
    clauses, sentence = [], 0
    for start, end in pairwise(cuts):
        clauses.append(Clause(start, end, sentence, quoted=bisect_right(edges, start) % 2 == 1))
        sentence += ends_sentence.get(end, False)
    return tuple(clauses)


def clause_at(clauses: Sequence[Clause], offset: int) -> int:
    return bisect_right(clauses, offset, key=lambda clause: clause.start) - 1


def find_speech(texts: Sequence[str], *, has_lead_in: bool) -> list[list[Span]]:
    """The direct speech in each of consecutive segments, marks included. Scare quotes and names are none."""
    joined, starts = "".join(texts), list(accumulate(map(len, texts), initial=0))
    speech: list[list[Span]] = [[] for _ in texts]
    covered = 0
    for start, end in sorted(_quotations(joined, starts, has_lead_in), key=lambda span: (span[0], -span[1])):
        first, last = bisect_right(starts, start) - 1, bisect_left(starts, end) - 1
        fills_segment = (start, end) == (starts[first], starts[first + 1])
        if start >= covered and (first < last or fills_segment or _is_speech(joined, start, end)):
            covered = end
            for index in range(first, last + 1):
                speech[index].append(Span(max(start - starts[index], 0), min(end, starts[index + 1]) - starts[index]))
    return speech


def _is_speech(text: str, start: int, end: int) -> bool:
    """By its own punctuation, or by what introduces it. A slogan has commas too, but stands inside a clause."""
    inside, lead = text[start:end].strip(_MARKS), text[max(start - 4, 0) : start].rstrip()
    if _SPOKEN_INSIDE.search(inside) or lead.endswith(("：", ":")):
        return True
    if len(inside) < _SHORTEST_UNPUNCTUATED:
        return False
    return bool(_INTRODUCED.search(lead)) or (not lead[-1:].isalnum() and ("，" in inside or "," in inside))


def _quotations(text: str, starts: list[int], has_lead_in: bool) -> Iterator[tuple[int, int]]:
    """Pairs the marks. One without a partner reaches to the edge of its own segment."""

    def segment(offset: int) -> int:
        return bisect_right(starts, offset) - 1

    opened: dict[str, int] = {}
    for count, match in enumerate(_QUOTE_MARK.finditer(text)):
        mark, here = match[0], match.start()
        kind, begins_segment = _OPENER_OF.get(mark, mark), here == starts[segment(here)]
        start = opened.pop(kind, None)
        if start is not None and segment(here) - segment(start) > LONGEST_QUOTATION:
            yield start, starts[segment(start) + 1]
            start = None
        if mark in '"＂':  # straight marks open and close alike
            ends_segment = here + 1 == starts[segment(here) + 1]
            closes = not begins_segment and text[here - 1] not in "：:" and (start is not None or ends_segment)
        else:
            closes = mark in _OPENER_OF
        if closes:
            opened_before = has_lead_in and not count and segment(here) <= LONGEST_QUOTATION
            yield (0 if opened_before else starts[segment(here)]) if start is None else start, here + 1
            continue
        if start is not None:  # each paragraph of a long speech opens anew
            yield start, here if begins_segment else min(here, starts[segment(start) + 1])
        opened[kind] = here
    for start in opened.values():
        yield start, starts[segment(start) + 1]
