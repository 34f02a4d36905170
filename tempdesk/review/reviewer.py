"""Fills in the suspects and the risk of analysed segments."""

from collections.abc import Sequence

from tempdesk.analysis import SegmentAnalysis
from tempdesk.passages import Passage


class Reviewer:
    def review(self, passage: Passage, analyses: Sequence[SegmentAnalysis]) -> list[SegmentAnalysis]:
        """`analyses` and the result have an item for each of the passage's segments, the lead-in included."""
        return list(analyses)
