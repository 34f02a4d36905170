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


PAST_TIME = Check(
    "past-time",
    QT_TRANSLATE_NOOP("Findings", "Past time, but no past tense"),
    QT_TRANSLATE_NOOP(
        "Findings", "A time such as 去年 or “yesterday” dates a verb that is in the present or the future."
    ),
)
FINISHED = Check(
    "finished",
    QT_TRANSLATE_NOOP("Findings", "Finished event in the present"),
    QT_TRANSLATE_NOOP(
        "Findings", "了, 过, 已 or 曾 marks an event as over, and its verb is in the present or the future."
    ),
)
DATED_PERFECT = Check(
    "dated-perfect",
    QT_TRANSLATE_NOOP("Findings", "Present perfect with a finished time"),
    QT_TRANSLATE_NOOP("Findings", "“Has opened last year”: a time that is over takes the simple past."),
)
SINCE = Check(
    "since",
    QT_TRANSLATE_NOOP("Findings", "“Since” without a perfect"),
    QT_TRANSLATE_NOOP("Findings", "A time that runs up to now, such as 以来 or “since 2019”, takes the perfect."),
)
SCHEDULED = Check(
    "scheduled",
    QT_TRANSLATE_NOOP("Findings", "Future event in the past"),
    QT_TRANSLATE_NOOP(
        "Findings", "将, 预计 or a coming date puts an event in the future, and its verb is in the past or the present."
    ),
)
STILL_TRUE = Check(
    "still-true",
    QT_TRANSLATE_NOOP("Findings", "Present state in the past"),
    QT_TRANSLATE_NOOP("Findings", "目前, 每天 or “currently” says that it holds now, and its verb is in the past."),
)
COORDINATION = Check(
    "coordination",
    QT_TRANSLATE_NOOP("Findings", "Joined verbs in different tenses"),
    QT_TRANSLATE_NOOP("Findings", "Verbs that are joined by “and” and share their time part in tense."),
)
COMMAND = Check(
    "command",
    QT_TRANSLATE_NOOP("Findings", "Past event as a command"),
    QT_TRANSLATE_NOOP("Findings", "A past clause without a subject has become an imperative."),
)
SEQUENCE = Check(
    "sequence",
    QT_TRANSLATE_NOOP("Findings", "Tenses against the order of events"),
    QT_TRANSLATE_NOOP(
        "Findings", "A verb in the present or the future tells of something before, or during, a past event."
    ),
)
NARRATION = Check(
    "narration",
    QT_TRANSLATE_NOOP("Findings", "Slip in the narration"),
    QT_TRANSLATE_NOOP("Findings", "Outside quotations, a verb leaves the tense in which the text is told."),
)
CONTEXT = Check(
    "context",
    QT_TRANSLATE_NOOP("Findings", "Unlikely tense"),
    QT_TRANSLATE_NOOP(
        "Findings",
        "No one word decides, but the context asks for another tense, as for a standing truth.",
    ),
)
CORRECTED = Check(
    "corrected",
    QT_TRANSLATE_NOOP("Findings", "Against your correction"),
    QT_TRANSLATE_NOOP("Findings", "The English is in another tense than the one that you chose for the Chinese verb."),
)

CHECKS = {
    check.id: check
    for check in (
        PAST_TIME,
        FINISHED,
        DATED_PERFECT,
        SINCE,
        SCHEDULED,
        STILL_TRUE,
        COORDINATION,
        COMMAND,
        SEQUENCE,
        NARRATION,
        CONTEXT,
        CORRECTED,
    )
}
