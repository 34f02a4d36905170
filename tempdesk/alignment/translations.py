"""Which English words translate a Chinese one, as learned from parallel text and CC-CEDICT."""

import gzip
from bisect import bisect
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

from tempdesk.english.inflection import paradigm, possible_tags
from tempdesk.paths import MODELS

TABLE = MODELS / "alignment" / "translations.tsv.gz"
HEADER = "# TempDesk translations 1: word, gloss, then stems with their strengths in thousandths"
_PART_SHARE = 0.3  # how far a word means what its parts do
_LONGEST_WORD = 8


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """An English word as the table lists it: in lower case, and without inflection."""
    word = word.lower().replace("’", "'")
    plural = len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is"))
    return paradigm(word).base if plural or possible_tags(word) else word


class Translations:
    """Takes Chinese in Simplified. Strengths run from 0 to 1, and one above 0.1 is a common translation."""

    def __init__(self, path: Path = TABLE) -> None:
        self._lines = gzip.decompress(path.read_bytes()).split(b"\n")  # sorted, and decoded only when asked for
        self.of = lru_cache(maxsize=20_000)(self._of)
        self.of_word_or_parts = lru_cache(maxsize=10_000)(self._of_word_or_parts)

    def score(self, chinese: str, english: str) -> float:
        return self.of_word_or_parts(chinese).get(stem(english), 0.0)

    def gloss(self, chinese: str) -> str:
        """A few English words for it, or none."""
        return self._row(chinese)[0]

    def _row(self, chinese: str) -> list[str]:
        key = chinese.encode(errors="replace") + b"\t"
        line = self._lines[min(bisect(self._lines, key, lo=1), len(self._lines) - 1)]
        return line.decode().split("\t")[-2:] if line.startswith(key) else ["", ""]

    def _of(self, chinese: str) -> Mapping[str, float]:
        """The strength of each stem that translates the word. A number or a Latin name translates itself."""
        if chinese.isascii():
            return {stem(chinese): 1.0} if chinese[:1].isalnum() else {}
        fields = self._row(chinese)[1].split()
        return {word: int(strength) / 1000 for word, strength in zip(fields[::2], fields[1::2], strict=True)}

    def _of_word_or_parts(self, chinese: str) -> Mapping[str, float]:
        """Adds the translations of its characters and their pairs, which is all that is known of a rare word."""
        strengths = dict(self.of(chinese))
        if not chinese.isascii():
            places = range(min(len(chinese), _LONGEST_WORD))
            for part in dict.fromkeys(chinese[start : start + size] for size in (1, 2) for start in places):
                for word, strength in self.of(part).items():
                    strengths[word] = max(strengths.get(word, 0.0), strength * _PART_SHARE)
        return strengths


@cache
def shipped_translations() -> Translations:
    return Translations()
