"""Reads English into words, trees and verb phrases."""

from collections.abc import Sequence

from tempdesk.analysis import English, Word
from tempdesk.english.parser import Parser
from tempdesk.english.phrases import find_phrases
from tempdesk.english.quotations import quoted_words
from tempdesk.english.tokens import sentences


class EnglishReader:
    def __init__(self, parser: Parser | None = None) -> None:
        self._parser = parser or Parser()

    def read(self, texts: Sequence[str]) -> list[English]:
        """`texts` are consecutive segments of one text. Only `VerbPhrase.quoted` depends on a segment's neighbours."""
        found = [(number, tokens) for number, text in enumerate(texts) for tokens in sentences(text)]
        trees = self._parser.parse([[token[0] for token in tokens] for _, tokens in found])
        segments: list[list[Word]] = [[] for _ in texts]
        for (number, tokens), tree in zip(found, trees, strict=True):
            offset = len(segments[number])
            segments[number] += [
                Word(token.start(), token.end(), token[0], tag, head + offset, relation)
                for token, tag, head, relation in zip(tokens, *tree, strict=True)
            ]
        return [
            English(text, tuple(words), find_phrases(words, quoted))
            for text, words, quoted in zip(texts, segments, quoted_words(texts, segments), strict=True)
        ]
