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
