"""Trains and calibrates the tense tagger."""

from collections.abc import Callable, Sequence
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
import numpy as np
import pycrfsuite

from tempdesk.analysis import Chinese, Tense
from tempdesk.document import Record
from tempdesk.errors import TempDeskError
from tempdesk.examples import fingerprint
from tempdesk.tense.context import sites
from tempdesk.tense.model import Chain, Probabilities, TenseModel, TenseSettings, tempered

MOST_ITERATIONS = 150
FEWEST_TO_CALIBRATE = 100  # held-out verbs
NEW_SHARE, MOST_REPEATS = 0.1, 40  # on top of a model, few examples are repeated towards this share of its own

Progress = Callable[[float], None]  # from 0 to 1; it may raise, to stop the training


class LabelledPassage(Record, frozen=True):
    doc: str
    texts: tuple[str, ...]  # each segment's Chinese, as written
    chinese: tuple[Chinese, ...]
    tenses: tuple[Tense | None, ...]  # for each of the passage's events, in order; None where unlabelled


def train(
    passages: Sequence[LabelledPassage],
    settings: TenseSettings | None = None,
    base: TenseModel | None = None,
    progress: Progress = lambda _: None,
) -> TenseModel:
    """Deterministic. On top of `base`, the model keeps that one's settings and calibration.

    It holds the GIL and changes the working folder while it runs, so a window calls it in a process of its own.
    """
    settings = base.settings if base else settings or TenseSettings()
    by_doc = [(passage.doc, chain) for passage in passages for chain in _chains(passage, settings)]
    chains = [chain for _, chain in by_doc]
    if not chains:
        raise TempDeskError("no verb in the training data has a tense")
    seen = frozenset(fingerprint(text) for passage in passages for text in passage.texts)
    if base:
        old = msgspec.msgpack.decode(base.rehearsal, type=list[Chain])
        repeats = min(max(round(NEW_SHARE * _size(old) / _size(chains)), 1), MOST_REPEATS)
        chains, seen, temperature = old + chains * repeats, seen | base.seen, base.temperature
    else:
        temperature = _held_out_temperature(by_doc, settings, lambda done: progress(done / 2))
    weights = _fit(chains, settings, progress if base else lambda done: progress((1 + done) / 2))
    return TenseModel(settings, weights, temperature, seen, msgspec.msgpack.encode(chains))


def best_temperature(probabilities: Probabilities, tenses: Sequence[Tense]) -> float:
    """The temperature under which the true tenses are likeliest."""
    truth = np.arange(len(tenses)), [list(Tense).index(tense) for tense in tenses]
    return float(max(np.arange(0.6, 3, 0.05).round(2), key=lambda t: np.log(tempered(probabilities, t)[truth]).sum()))


def _chains(passage: LabelledPassage, settings: TenseSettings) -> list[Chain]:
    labelled = (site for site, tense in zip(sites(passage.chinese), passage.tenses, strict=True) if tense)
    tenses = filter(None, passage.tenses)
    return [Chain(items, [next(tenses) for _ in items]) for items in settings.chains(labelled)]


def _size(chains: Sequence[Chain]) -> int:
    return sum(len(chain.tenses) for chain in chains)


def _held_out_temperature(by_doc: Sequence[tuple[str, Chain]], settings: TenseSettings, progress: Progress) -> float:
    held_out = set(list(dict.fromkeys(doc for doc, _ in by_doc))[4::5])
    test = [chain for doc, chain in by_doc if doc in held_out]
    if _size(test) < FEWEST_TO_CALIBRATE:
        return 1.0
    model = TenseModel(settings, _fit([chain for doc, chain in by_doc if doc not in held_out], settings, progress))
    return best_temperature(model.marginals(c.items for c in test), [tense for c in test for tense in c.tenses])


class _Trainer(pycrfsuite.Trainer):  # type: ignore[misc]
    progress: Progress

    def message(self, message: str) -> None:
        if self.logparser.feed(message) == "iteration":
            self.progress(self.logparser.last_iteration["num"] / MOST_ITERATIONS)


def _fit(chains: Sequence[Chain], settings: TenseSettings, progress: Progress) -> bytes:
    trainer = _Trainer(verbose=False)
    trainer.progress = progress
    trainer.set_params(
        {
            "c1": settings.l1,
            "c2": settings.l2,
            "max_iterations": MOST_ITERATIONS,
            "feature.minfreq": -1e9,  # crfsuite would drop real-valued features whose sum is negative
            "feature.possible_transitions": True,
        }
    )
    for chain in chains:
        trainer.append(chain.items, [tense.value for tense in chain.tenses])
    # By a bare name, since crfsuite cannot write to a Windows path with Chinese in it.
    with TemporaryDirectory() as folder, chdir(folder):
        trainer.train("model")
        return Path("model").read_bytes()
