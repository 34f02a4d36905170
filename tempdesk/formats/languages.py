"""Tells languages apart, by their codes and by their text."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import TypeVar

from tempdesk.document import Segment
from tempdesk.errors import InputError

T = TypeVar("T")

HAN = re.compile("[\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af]")
_CHINESE_STOPS = re.compile("[，。？！；：、]")
_KANA = re.compile("[\u3041-\u3096\u30a1-\u30fa]")
_OTHER_SCRIPT = re.compile("[\u0370-\u0e7f\u3041-\u3096\u30a1-\u30fa\uac00-\ud7a3]")
_LATIN_WORD = re.compile("[A-Za-zÀ-ÖØ-öø-ɏ]+")
_ALIASES = {"zho": "zh", "chi": "zh", "cmn": "zh", "chs": "zh", "cht": "zh", "chinese": "zh"}
_ALIASES |= {"eng": "en", "enu": "en", "english": "en"}
_ENGLISH_WORD = re.compile(r"\b(?:the|of|and|to|is|was|it|that|for|with|you|he|she|we|are|have|has|this|not|will)\b")
_OTHER_WORD = re.compile(
    r"\b(?:le|les|des|est|une|et|il|dans|pas|der|das|und|ist|nicht|ein|eine|el|los|las|que|una|por|del|het|een|van|"
    r"niet|che|di|não|uma|yang|và|của)\b"
)


class Script(Enum):
    CHINESE = auto()
    LATIN = auto()
    NEITHER = auto()


@lru_cache(maxsize=256)
def language_of(code: str) -> str:
    """The language that a code such as ZH_tw, cmn or en-GB names, as zh or en."""
    language = re.split("[-_ ]", code.strip().lower())[0]
    return _ALIASES.get(language, language)


def is_language(code: str, wanted: str) -> bool:
    """Whether `code` is the wanted language, and the wanted variety if one is named."""
    return language_of(code) == wanted or code.lower().replace("_", "-") == wanted.lower()


def script_of(text: str) -> Script:
    """Chinese may hold English terms, and English a Chinese name."""
    if not HAN.search(text):
        return Script.LATIN if _LATIN_WORD.search(text) else Script.NEITHER
    weight = len(HAN.findall(text)) + 3 * len(_CHINESE_STOPS.findall(text))
    return Script.CHINESE if weight >= len(_LATIN_WORD.findall(text)) else Script.LATIN


def is_japanese(text: str) -> bool:
    return 3 * len(_KANA.findall(text)) > len(HAN.findall(text))


def is_not_english(text: str) -> bool:
    """True only on clear evidence, since a list of short labels shows none either way."""
    others = len(_OTHER_WORD.findall(text))
    in_other_script = len(_OTHER_SCRIPT.findall(text)) > 3 * len(_LATIN_WORD.findall(text))
    return in_other_script or others >= max(4, 2 * len(_ENGLISH_WORD.findall(text.lower())))


def spread(items: Sequence[T], count: int = 200) -> Sequence[T]:
    """A sample from all over. The step is odd, so that alternating items are both met."""
    return items[:: len(items) // count | 1]


def require_chinese_and_english(name: str, segments: Sequence[Segment]) -> None:
    sample = spread([segment for segment in segments if segment.zh.strip()])
    chinese = sum(bool(HAN.search(segment.zh)) for segment in sample)
    if 10 * chinese < len(sample):
        amount = "almost no" if chinese else "no"
        raise InputError(name, f"{amount} Chinese was found; the source begins {sample[0].zh[:40]!r}")
    if is_japanese(" ".join(segment.zh for segment in sample)):
        raise InputError(name, "the source is Japanese, not Chinese")
    if is_not_english(" ".join(segment.en for segment in sample)):
        beginning = next(segment.en for segment in segments if segment.en)[:40]
        raise InputError(name, f"the translation is not English; it begins {beginning!r}")


def lacks_languages(name: str, found: Sequence[str], wanted: tuple[str, str]) -> InputError:
    names = {"zh": "Chinese", "en": "English"}
    first, second = (names.get(language, language) for language in wanted)
    return InputError(name, f"its languages are {', '.join(found)}, not {first} and {second}")
