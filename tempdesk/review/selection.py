"""Which suspects count as findings, and what a user may expect of them."""

from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from typing import NamedTuple, Protocol

from msgspec import Struct

from tempdesk.analysis import Finding
from tempdesk.review.calibration import Setting, shipped_calibration
from tempdesk.review.wording import QT_TRANSLATE_NOOP


class Sensitivity(StrEnum):
    """From the fewest findings to the most."""

    CAUTIOUS = auto()
    BALANCED = auto()
    THOROUGH = auto()

    @property
    def label(self) -> str:
        """Translated in the context "Findings"."""
        return _LABELS[self]

    @property
    def setting(self) -> Setting:
        """Its threshold, with the precision and recall measured on real machine translation."""
        return shipped_calibration().settings[self]


DEFAULT_SENSITIVITY = Sensitivity.BALANCED
_LABELS = {
    Sensitivity.CAUTIOUS: QT_TRANSLATE_NOOP("Findings", "Cautious"),
    Sensitivity.BALANCED: QT_TRANSLATE_NOOP("Findings", "Balanced"),
    Sensitivity.THOROUGH: QT_TRANSLATE_NOOP("Findings", "Thorough"),
}
_CAVEAT = QT_TRANSLATE_NOOP(
    "Findings",
    "On real machine translation, this sensitivity finds about {0} of the tense errors ({2} outside fiction), and "
    "about {1} of its findings ({3}) are errors. A clean result is no guarantee.",
)


class Reviewed(Protocol):
    @property
    def suspects(self) -> Sequence[Finding]: ...


class Selection(Struct, frozen=True):
    sensitivity: Sensitivity = DEFAULT_SENSITIVITY
    disabled: frozenset[str] = frozenset()  # ids of checks

    def findings(self, reviewed: Reviewed) -> list[Finding]:
        """From left to right, and one for a phrase: that of the surest check that is on."""
        enabled = (suspect for suspect in reviewed.suspects if suspect.check not in self.disabled)
        return findings_above(enabled, self.sensitivity.setting.threshold)


def findings_above(suspects: Iterable[Finding], threshold: float) -> list[Finding]:
    chosen: dict[int, Finding] = {}
    for suspect in sorted(suspects, key=lambda suspect: (suspect.start, -suspect.confidence)):
        if suspect.confidence >= threshold:
            chosen.setdefault(suspect.start, suspect)
    return list(chosen.values())


class Caveat(NamedTuple):
    """`str` gives it in English. The window translates `template`, as it does a finding's."""

    template: str
    values: tuple[str, ...]

    def __str__(self) -> str:
        return self.template.format(*self.values)


def caveat(sensitivity: Sensitivity = DEFAULT_SENSITIVITY) -> Caveat:
    """What share of the errors a review finds, for every place that reports one."""
    setting = sensitivity.setting
    shares = setting.recall, setting.precision, setting.nonfiction_recall, setting.nonfiction_precision
    return Caveat(_CAVEAT, tuple(f"{share:.0%}" for share in shares))
