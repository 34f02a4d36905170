"""The difference between two versions of a segment's English, word by word."""

from functools import lru_cache

from tempdesk.document import Span
from tempdesk.formats import word_edits

_word_edits = lru_cache(64)(word_edits)  # each painting of an edited row asks again


class Revision:
    def __init__(self, old: str, new: str, segment_id: str = "") -> None:
        self.old, self.new = old, new
        self.edits = tuple(_word_edits(segment_id, old, new)) if old != new else ()
        self.new_spans: list[Span] = []  # where each edit's replacement stands
        growth = 0
        for edit in self.edits:
            self.new_spans.append(Span(edit.start + growth, edit.start + growth + len(edit.replacement)))
            growth += len(edit.replacement) - len(edit.original)

    def touches(self, span: Span) -> bool:
        return any(edit.start <= span.end and span.start <= edit.end for edit in self.edits)

    def moved(self, span: Span) -> Span:
        """Where a span of the old text stands in the new. It grows over the edits that touch it."""
        start, end = span.start, span.end
        for old, new in zip(self.edits, self.new_spans, strict=True):
            if old.start <= span.start:
                start = new.start if span.start <= old.end else span.start + new.end - old.end
            if old.start <= span.end:
                end = new.end + max(span.end - old.end, 0)
        return Span(start, end)
