"""Cuts Chinese and English into sentences. A cut too many does little harm, since a link can join sentences."""

import re
from collections.abc import Iterable
from itertools import pairwise

from tempdesk.document import Span
from tempdesk.english import tokens

_CHINESE_STOP = re.compile(
    r"""(?: [。｡！？!?] | …(?![，、…]) | (?<![A-Za-z\d])[.．] | (?<!\d)[.．](?=\s*[\u3400-\u9fff]) )
        [。！？!?.…]* (?:\ ?[”’」』）)】》])*""",
    re.VERBOSE,
)
_STRAY_CLOSER = re.compile(r""" +(?:”|["’'](?!\S))""")
_LINE_BREAK = re.compile(r"\n\s*")
_FINAL = re.compile(r"[。！？!?.…:：][”’」』）)\"']*\s*\Z")
_WRAP_WIDTHS = range(25, 133)  # characters


def chinese_sentences(text: str) -> list[Span]:
    """A straight quotation mark after a stop belongs to the sentence if it closes a quotation."""
    cuts, counted, quotes = [], 0, 0
    for stop in _CHINESE_STOP.finditer(text):
        paragraph = text.rfind("\n", counted, stop.end())
        quotes = (quotes if paragraph < 0 else 0) + text.count('"', max(counted, paragraph), stop.end())
        counted = stop.end()
        cuts.append(stop.end() + (quotes % 2 and text.startswith('"', stop.end())))
    return _between(text, cuts)


def english_sentences(text: str) -> list[Span]:
    ends = (sentence[-1].end() for sentence in tokens.sentences(text))
    return _between(text, (stray.end() if (stray := _STRAY_CLOSER.match(text, end)) else end for end in ends))


def _paragraph_ends(text: str) -> list[int]:
    """Every line break, or only blank lines and the ends of short lines where the text is wrapped at a fixed width."""
    breaks = list(_LINE_BREAK.finditer(text))
    lines = _LINE_BREAK.split(text)
    width = max(map(len, lines))
    runs_on = [
        len(line) >= 0.7 * width and found[0].count("\n") == 1 for line, found in zip(lines, breaks, strict=False)
    ]
    unfinished = sum(wraps and not _FINAL.search(line) for wraps, line in zip(runs_on, lines, strict=False))
    is_wrapped = width in _WRAP_WIDTHS and 3 * unfinished > max(len(lines), 6)
    return [found.start() for found, wraps in zip(breaks, runs_on, strict=True) if not (wraps and is_wrapped)]


def _between(text: str, cuts: Iterable[int]) -> list[Span]:
    """The stretches between the cuts and the paragraphs' ends. One of punctuation alone joins the one before it."""
    sentences: list[Span] = []
    for start, end in pairwise(sorted({0, *cuts, *_paragraph_ends(text), len(text)})):
        sentence = trimmed(text, Span(start, end))
        if sentence.start == sentence.end:
            continue
        if (
            sentences
            and not re.search(r"\w", sentence.of(text))
            and "\n" not in text[sentences[-1].end : sentence.start]
        ):
            sentence = Span(sentences.pop().start, sentence.end)
        sentences.append(sentence)
    return sentences


def trimmed(text: str, span: Span) -> Span:
    """Without the white space at its ends."""
    part = span.of(text).rstrip()
    end = span.start + len(part)
    return Span(end - len(part.lstrip()), end)
