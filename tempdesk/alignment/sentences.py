"""Aligns a Chinese document with its translation by sentence, and mends the result."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from heapq import nlargest
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from tempdesk.alignment.lattice import Dictionary, Sentence, best_path
from tempdesk.alignment.splitting import chinese_sentences, english_sentences, trimmed
from tempdesk.alignment.translations import shipped_translations, stem
from tempdesk.chinese.script import simplify
from tempdesk.document import Span
from tempdesk.errors import InputError
from tempdesk.formats import Alignment, Link, ReadOptions, read_sides

_MARKS = {"?": "?", "!": "!", ":": ":", "(": "(", "“": '"', "”": '"', '"': '"', "「": '"', "」": '"'}
_TOKEN = re.compile(rf"[A-Za-z]+|\d+|[\u3400-\u9fff]+|[{''.join(_MARKS)}]")
_LONGEST_WORD = 4
_MARK_STRENGTH = 0.5
_TRANSLATIONS = 24  # that are kept of a word


class _Entry(NamedTuple):
    rank: float
    word: int
    strength: float


def aligned(path: Path, options: ReadOptions) -> ReadOptions:
    """The options that read a pair of files sentence by sentence."""
    zh, en = read_sides(path, options)
    if not zh.strip() or not en.strip():
        raise InputError(path, "this file or its translation holds no text")
    return replace(options, alignment=Alignment(tuple(align(zh, en)), Alignment.checksum_of(zh, en)))


def merge(options: ReadOptions, index: int) -> ReadOptions:
    """Joins the link at `index`, which is also its segment's, with the next."""
    assert options.alignment
    first, second = options.alignment.links[index : index + 2]
    return _with_links(options, index, 2, [Link(_cover([first.zh, second.zh]), _cover([first.en, second.en]))])


def split(path: Path, options: ReadOptions, index: int, zh_offset: int, en_offset: int) -> ReadOptions:
    """Cuts a link in two, at offsets into its segment. A cut at either end leaves that side of one half empty."""
    assert options.alignment
    link, (zh, en) = options.alignment.links[index], read_sides(path, options)

    def halves(text: str, span: Span, offset: int) -> tuple[Span, Span]:
        cut = min(span.start + offset, span.end)
        return trimmed(text, Span(span.start, cut)), trimmed(text, Span(cut, span.end))

    links = map(Link, halves(zh, link.zh, zh_offset), halves(en, link.en, en_offset))
    return _with_links(options, index, 1, [link for link in links if link.zh.of(zh) or link.en.of(en)])


def _with_links(options: ReadOptions, index: int, count: int, links: Sequence[Link]) -> ReadOptions:
    assert options.alignment
    old = options.alignment.links
    return replace(options, alignment=replace(options.alignment, links=(*old[:index], *links, *old[index + count :])))


def _cover(spans: Sequence[Span]) -> Span:
    filled = [span for span in spans if span.start < span.end] or spans
    return Span(filled[0].start, filled[-1].end)


def align(zh: str, en: str) -> list[Link]:
    """Links, in order, that hold every sentence of both texts. Neither text may be blank."""
    zh_spans, en_spans = chinese_sentences(zh), english_sentences(en)
    zh_sentences, zh_words = _numbered(zh, zh_spans, _chinese_words, _chinese_length)
    en_sentences, en_words = _numbered(en, en_spans, lambda text: map(stem, _tokens(text)), len)
    path = best_path(zh_sentences, en_sentences, _dictionaries(zh_words, en_words, zh_sentences))

    def stretch(spans: Sequence[Span], first: int, last: int) -> Span:
        end = spans[last - 1].end if last else 0
        return Span(spans[first].start if first < last else end, end)

    return [Link(stretch(zh_spans, i, to_i), stretch(en_spans, j, to_j)) for (i, j), (to_i, to_j) in pairwise(path)]


def _tokens(text: str) -> list[str]:
    return [_MARKS.get(token, token) for token in _TOKEN.findall(unicodedata.normalize("NFKC", text))]


def _chinese_words(text: str) -> Iterator[str]:
    """Takes the longest word that the table knows, which is all the segmentation that this needs."""
    translations = shipped_translations()
    for run in _tokens(simplify(text)):
        if run.isascii():
            yield run
            continue
        start = 0
        while start < len(run):
            words = (run[start : start + size] for size in range(_LONGEST_WORD, 1, -1))
            word = next((word for word in words if translations.of(word)), run[start])
            start += len(word)
            yield word


def _numbered(
    text: str, spans: Sequence[Span], words_of: Callable[[str], Iterator[str]], length_of: Callable[[str], int]
) -> tuple[list[Sentence], dict[str, int]]:
    numbers: dict[str, int] = {}
    sentences = []
    for span, following in zip(spans, [*spans[1:], spans[-1]], strict=True):
        words = [numbers.setdefault(word, len(numbers)) for word in words_of(span.of(text))]
        sentences.append(Sentence(words, length_of(span.of(text)), "\n" in text[span.end : following.start]))
    return sentences, numbers


def _chinese_length(sentence: str) -> int:
    """Three Latin letters count as one character."""
    return max(len(sentence) - 2 * sum(map(str.isascii, sentence)) // 3, 1)


def _dictionaries(
    zh_words: dict[str, int], en_words: dict[str, int], zh: Sequence[Sentence]
) -> tuple[Dictionary, Dictionary]:
    """The translation table in both directions, cut down to the words of the two texts."""
    counts = Counter(word for sentence in zh for word in sentence.words)
    forward: list[list[_Entry]] = [[] for _ in zh_words]
    backward: list[list[_Entry]] = [[] for _ in en_words]
    for word, number in zh_words.items():
        strengths = {word: _MARK_STRENGTH} if word in _MARKS else shipped_translations().of_word_or_parts(word)
        for translation, strength in strengths.items():
            if translation in en_words:
                forward[number].append(_Entry(strength, en_words[translation], strength))
                backward[en_words[translation]].append(_Entry(strength * counts[number], number, strength))
    return _dictionary(forward), _dictionary(backward)


def _dictionary(rows: Sequence[Sequence[_Entry]]) -> Dictionary:
    shape = len(rows), _TRANSLATIONS
    dictionary = Dictionary(np.zeros(shape, dtype=np.intp), np.zeros(shape))
    for word, entries in enumerate(rows):
        for column, entry in enumerate(nlargest(_TRANSLATIONS, entries)):
            dictionary.translations[word, column], dictionary.strengths[word, column] = entry.word, entry.strength
    return dictionary
