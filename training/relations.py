"""Fits the shipped relation model, and Cao et al.'s own WSRG."""

from pathlib import Path

from tempdesk import modelfile, modelset
from tempdesk.chinese.lexicon import Lexicon
from tempdesk.examples import RelationExample, fingerprint
from tempdesk.relations.evidence import Weights
from tempdesk.relations.fitting import Settings, calibrated
from tempdesk.relations.model import RelationModel
from tempdesk.study import sources
from tempdesk.study.learning import fit_relations
from tempdesk.study.observer import Observer
from tempdesk.study.requests import Sources
from training.sources import own_relations

PAPER_MODEL = f"relations-paper{modelfile.SUFFIX}"
FOUND_WEIGHT = 2.0  # of a pair from real text; the written ones are clearer, and richer in rare relations
TOWARDS_ENCODER = 1 / 3  # of the way to the encoder alone; more favours the broad order, less the 13 relations


def written_examples() -> list[RelationExample]:
    """Half of the built-in set stays out, so that an installed copy has pairs on which to compare models."""
    built_in = sources.relations(Sources(built_in=True)).labelled
    return [*own_relations(), *(example for example in built_in if fingerprint(example.text) % 2)]


def build(data: Path, work: Path, models: Path) -> None:
    """The counts take every pair; the weights and the calibration, only those that the encoder did not train on."""
    found = sources.relations(Sources(files=(data / "train" / "relations.jsonl.gz",))).labelled
    pairs, observer = found + written_examples(), Observer(Lexicon.built_in())
    samples = observer.samples(pairs, lambda _: None)
    samples[: len(found)] = [sample._replace(weight=FOUND_WEIGHT) for sample in samples[: len(found)]]

    def fitted(with_encoder: bool) -> RelationModel:
        settings = Settings(with_encoder=with_encoder, restarts=2)
        return fit_relations(pairs, samples, observer.encoder_seen, settings, seed=0, report=lambda _: None)

    default, papers = nearer_the_encoder(fitted(with_encoder=True)), fitted(with_encoder=False)
    for path, model in ((models / f"{modelset.RELATIONS}{modelfile.SUFFIX}", default), (work / PAPER_MODEL, papers)):
        modelset.save(path, relations=model)
        print(f"{model.name}: {model.weights}, temperature {model.temperature:.2f}")


def nearer_the_encoder(model: RelationModel) -> RelationModel:
    """The encoder also learned from people's coarse labels, and the fit, which sees none of those, underrates it."""
    pairs = zip(model.weights, Weights(0, 0, 0, 1), strict=True)
    weights = Weights(*(own + TOWARDS_ENCODER * (alone - own) for own, alone in pairs))
    return calibrated(model.counts, weights, model.with_encoder, model.trials, model.seen)
