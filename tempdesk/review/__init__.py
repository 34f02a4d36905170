"""Which English tenses are wrong. This module is light; `review.reviewer` does the work and loads the models."""

from tempdesk.review.catalogue import CHECKS, Check
from tempdesk.review.selection import DEFAULT_SENSITIVITY, Caveat, Selection, Sensitivity, caveat
from tempdesk.review.slips import Slip, slipped_passages

__all__ = [
    "CHECKS",
    "DEFAULT_SENSITIVITY",
    "Caveat",
    "Check",
    "Selection",
    "Sensitivity",
    "Slip",
    "caveat",
    "slipped_passages",
]
