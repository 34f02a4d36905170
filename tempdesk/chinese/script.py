"""Traditional to Simplified, character for character, so that offsets hold in both."""

from opencc import OpenCC

_STANDARD, _TAIWAN = OpenCC("t2s"), OpenCC("tw2s")


def simplify(text: str) -> str:
    if _STANDARD.convert(text) == text:
        return text
    converted: str = _TAIWAN.convert(text)
    return converted if len(converted) == len(text) else "".join(_TAIWAN.convert(c)[:1] or c for c in text)
