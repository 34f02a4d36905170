"""Builds models/review: the judge, then the combiner with its measured figures.

`python -m training.review DATA` refits the combiner alone, which any change to the analysis calls for.
"""

from pathlib import Path

import msgspec

from tempdesk.chinese.lexicon import Lexicon
from tempdesk.pipeline.analyser import Analyser
from tempdesk.review import calibration, judge
from training.review import combiner, corpus


def build(data: Path, work: Path, models: Path) -> None:
    from training.review.denoising import train  # torch takes long to load

    passages = corpus.analysed(corpus.human_translations(data), Analyser(lexicon=Lexicon.built_in()))
    train(passages).save(models / "review" / judge.PATH.name)
    calibrate(data, models)


def calibrate(data: Path, models: Path) -> calibration.Calibration:
    fitted = combiner.calibrate(*revised_parts(data, models))
    (models / "review" / calibration.PATH.name).write_bytes(msgspec.json.format(msgspec.json.encode(fitted)) + b"\n")
    return fitted


def revised_parts(data: Path, models: Path) -> list[list[combiner.Part]]:
    """The real machine translation, and the written slips."""
    analyser, trained = Analyser(lexicon=Lexicon.built_in()), judge.Judge.load(models / "review" / judge.PATH.name)
    sets = corpus.machine_translations(data), list(corpus.own_slips())
    return [list(combiner.parts_of(rows, corpus.analysed(rows, analyser), trained)) for rows in sets]
