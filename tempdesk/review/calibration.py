"""What was fitted and measured on labelled machine translation: `training.review` writes it."""

from functools import cache

import msgspec

from tempdesk.paths import MODELS

FORMAT = 1
PATH = MODELS / "review" / "calibration.json"


class Tally(msgspec.Struct, frozen=True):
    """Findings that were errors, and findings that were not."""

    right: int = 0
    wrong: int = 0

    @property
    def precision(self) -> float | None:
        return self.right / (self.right + self.wrong) if self.right + self.wrong else None


class Setting(msgspec.Struct, frozen=True):
    threshold: float  # the least confidence of a finding
    precision: float
    recall: float
    nonfiction_precision: float
    nonfiction_recall: float


class Calibration(msgspec.Struct, frozen=True):
    format: int
    weights: dict[str, float]  # the combiner's
    settings: dict[str, Setting]  # by sensitivity
    checks: dict[str, Tally]  # at the default sensitivity


@cache
def shipped_calibration() -> Calibration:
    return msgspec.json.decode(PATH.read_bytes(), type=Calibration)
