"""Numbers as Chinese writes them."""

import unicodedata

DIGIT = "[\\d〇○零一二三四五六七八九]"
SMALL = (
    "(?:\\d{1,2}|[二三四五]?十[一二三四五六七八九]?|廿[一二三四五六七八九]?|零?[一二三四五六七八九]|[两零])"  # below 60
)
NUMERAL_CHARACTERS = "\\d〇○零一二两三四五六七八九十廿百千万亿"

_IRREGULAR = {"两": 2, "○": 0, "元": 1}  # 元年 is the first of a reign


def number(numeral: str) -> int:
    """Reads 2015, 二〇一五, 两千零一十五 or 3万."""
    total = group = digits = 0
    for character in numeral:
        value = _IRREGULAR[character] if character in _IRREGULAR else int(unicodedata.numeric(character))
        if value < 10:
            digits = digits * 10 + value
        elif value < 10_000:
            group, digits = group + (digits or 1) * value, 0
        else:
            total, group, digits = total + (group + digits or 1) * value, 0, 0
    return total + group + digits
