"""The named checks, as users see them. Their texts are translated in the context "Findings"."""

from typing import NamedTuple

from tempdesk.review.calibration import Tally, shipped_calibration
from tempdesk.review.wording import QT_TRANSLATE_NOOP


class Check(NamedTuple):
    id: str  # what `Finding.check` holds
    title: str
    description: str

    @property
    def tally(self) -> Tally:
        """Its right and wrong findings on real machine translation, at the default sensitivity."""
        return shipped_calibration().checks.get(self.id, Tally())

    @property
    def precision(self) -> float | None:
        """None if the check found nothing in the measured text."""
        return self.tally.precision


NARRATION = Check(
    "narration",
    QT_TRANSLATE_NOOP("Findings", "Slip in the narration"),
    QT_TRANSLATE_NOOP("Findings", "Outside quotations, a verb leaves the tense in which the text is told."),
)
PAST_EVENT = Check(
    "past-event",
    QT_TRANSLATE_NOOP("Findings", "Past event not in the past"),
    QT_TRANSLATE_NOOP("Findings", "A dated or finished event is in the present or the future."),
)

CHECKS = {check.id: check for check in (NARRATION, PAST_EVENT)}
