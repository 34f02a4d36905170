"""Cuts English into sentences of tokens, in the Penn Treebank's manner: `do|n't`, `he|'s`, `well|-|known`."""

import re
from collections.abc import Iterator

from tempdesk.english.tables import read_words

Token = re.Match[str]
LONGEST_SENTENCE = 120  # tokens; the parser's cost grows with the square of this
PREFIX = re.compile("(?:re|co|pre|de)-")  # stays with its word

_ABBREVIATIONS = "|".join(map(re.escape, sorted(read_words("abbreviations.txt"))))
_TOKEN = re.compile(
    r"""
      (?:do|does|did|is|are|was|were|has|have|had|would|should|could|must|need|might)(?=n['’‘]?t\b)
    | (?:ca|wo|sha|ai)(?=n['’‘]t\b) | can(?=not\b) | gon(?=na\b) | got(?=ta\b)
    | PREFIX[a-z]++\b
    | [a-z]++(?![\w.&'’‘:])
    | n['’‘]t\b
    | (?<=\w)['’‘](?:s|re|ve|ll|d|m)\b | (?<=\w\ )['’](?:s|re|ve|ll|d|m)(?=\ )
    | (?:https?://|www\.)\S*[\w/]
    | (?:[a-z]\.){2,} | (?:ABBREVIATIONS)\. | (?-i:[A-HJ-Z])\.(?=\ \w) | no\.(?=\ ?\d)
    | \d+(?:[.,:]\d+)+
    | \w+(?:(?:&|['’](?!(?:s|re|ve|ll|d|m)\b))\w+)*
    | \.{2,} | -{2,} | [!?]+ | \S
    """.replace("ABBREVIATIONS", _ABBREVIATIONS).replace("PREFIX", PREFIX.pattern),
    re.VERBOSE | re.IGNORECASE,
)
_STOPS = frozenset(".!?。！？…")
_CLOSERS = frozenset("\"'”’)]）」")
_OPENERS = frozenset(("The", "He", "She", "It", "They", "We", "This", "But", "In", "However"))
_PLAIN = str.maketrans(
    {"’": "'", "‘": "'", "“": '"', "”": '"', "—": "--", "…": "..."}
    | dict(zip("，。！？：；（）", ",.!?:;()", strict=True))
)


def plain(token: str) -> str:
    """The token with typewriter punctuation."""
    return token if token.isascii() else token.translate(_PLAIN)


def sentences(text: str) -> Iterator[list[Token]]:
    tokens = list(_TOKEN.finditer(text))
    start = 0
    for end in [*_sentence_ends(tokens), len(tokens)]:
        while end - start > LONGEST_SENTENCE:
            pauses = range(start + LONGEST_SENTENCE // 2, start + LONGEST_SENTENCE)
            cut = 1 + max(pauses, key=lambda i: (tokens[i][0] == ";", tokens[i][0] == ",", i))
            yield tokens[start:cut]
            start = cut
        if start < end:
            yield tokens[start:end]
            start = end


def _sentence_ends(tokens: list[Token]) -> Iterator[int]:
    for index in [i for i, token in enumerate(tokens[:-1]) if token[0][-1] in _STOPS]:
        stop, end = tokens[index][0], index + 1
        while end < len(tokens) and tokens[end][0] in _CLOSERS and tokens[end].start() == tokens[end - 1].end():
            end += 1
        if end == len(tokens) or tokens[end][0][0] in _STOPS:
            continue
        following = tokens[end]
        if stop[0] not in _STOPS:  # an abbreviation
            ends = following[0] in _OPENERS
        elif stop == "." and end == index + 1:
            spaced = following.start() > tokens[index].end()
            numbering = index == 1 and tokens[0][0].isdigit()
            ends = not numbering and (spaced or following[0].istitle())
        else:  # "Why?" he asked.
            ends = not following[0][0].islower() and following[0] not in ",;"
        if ends:
            yield end
