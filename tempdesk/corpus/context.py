"""Text made fit for one line."""

import re

from tempdesk.document import Span

_BREAKS_A_LINE = re.compile("[\x00-\x1f\x7f\x85\u2028\u2029\ud800-\udfff\ufffe\uffff]")


def one_line(text: str) -> str:
    """Character for character, so that offsets hold. What XML or a line cannot carry becomes a space."""
    return _BREAKS_A_LINE.sub(" ", text)


def around(text: str, span: Span, reach: int) -> tuple[str, str, str]:
    """Up to `reach` characters before a span, the span, and as many after it."""
    left, right = text[max(span.start - reach, 0) : span.start], text[span.end : span.end + reach]
    return one_line(left), one_line(span.of(text)), one_line(right)


def near(english: str, keyword: Span, chinese: str, reach: int) -> Span:
    """The English from `reach` before the point as far in as the keyword is, to as much after it, in whole words."""
    middle = len(english) * keyword.start // max(len(chinese), 1)
    start, end = english.rfind(" ", 0, max(middle - reach, 0)) + 1, english.find(" ", middle + reach)
    return Span(start, len(english) if end < 0 else end)
