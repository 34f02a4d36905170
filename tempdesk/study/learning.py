"""Fits a model of either kind to examples, and asks a model about examples."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tempdesk.analysis import Tense
from tempdesk.examples import RelationExample, VerbExample, fingerprint
from tempdesk.relations.counts import Counts, Sample
from tempdesk.relations.evidence import Weights
from tempdesk.relations.fitting import Settings, best_weights, calibrated, cross_validate, search
from tempdesk.relations.model import RelationModel, Trials
from tempdesk.study.comparison import Case
from tempdesk.study.requests import Progress, Report, Stage
from tempdesk.study.splits import folds, size, unseen
from tempdesk.tense import LabelledPassage, TenseModel, TenseSettings
from tempdesk.tense.training import NEW_SHARE

# On text that it trained on, the encoder is right too often, and a model above it would learn to trust it too much.
# Such text is left out of that fitting if so many other labels remain.
ENOUGH_PAIRS, ENOUGH_VERBS = 50, 500
MOST_EMPHASIS = 40.0
_FROM_ENCODER = {"encoder", "narrative_time"}


def emphasised(samples: Sequence[Sample], others: float) -> list[Sample]:
    """Few pairs beside many others count for more, towards a share of those."""
    return [s._replace(emphasis=min(max(NEW_SHARE * others / len(samples), 1.0), MOST_EMPHASIS)) for s in samples]


def fit_relations(
    examples: Sequence[RelationExample],
    samples: Sequence[Sample],
    encoder_seen: frozenset[int],
    settings: Settings,
    seed: int,
    report: Report,
    base: RelationModel | None = None,
) -> RelationModel:
    """Counts every sample, and fits the weights to those that are new to the encoder and to `base`."""
    if base:
        settings = replace(settings, grouping=base.counts.grouping, with_encoder=base.with_encoder, weighted=True)
    base = base or RelationModel(Counts.empty(settings.grouping))
    prints = [fingerprint(example.text) for example in examples]
    tried = [text not in encoder_seen and text not in base.seen for text in prints]
    if sum(tried) + len(base.trials.answers) < ENOUGH_PAIRS:
        tried = [True] * len(tried)
    parts = folds([example.doc for example in examples], settings.folds, seed)
    new = cross_validate(base.counts, samples, parts, tried, settings.with_encoder)
    trials = Trials.joined([base.trials, new])
    weights = Weights(encoder=float(settings.with_encoder))
    if settings.weighted:
        ends = search(trials, settings, seed, lambda step: report(Progress(Stage.ANNEALING, step.done, step)))
        weights = best_weights(ends)
    return calibrated(base.counts.adding(samples), weights, settings.with_encoder, trials, base.seen | set(prints))


def fair_to_encoder(
    examples: Sequence[VerbExample], encoder_seen: frozenset[int], settings: TenseSettings
) -> Sequence[VerbExample]:
    """The documents on which a CRF with these settings can learn how far to trust the encoder."""
    new = {example.doc for example in unseen(examples, encoder_seen)}
    fair = [example for example in examples if example.doc in new]
    return fair if _FROM_ENCODER & set(settings.features) and size(fair) >= ENOUGH_VERBS else examples


def relation_cases(examples: Sequence[RelationExample]) -> list[Case]:
    return [Case(example.doc, example.text, (example.first, example.second), example.relation) for example in examples]


def tense_cases(passages: Sequence[LabelledPassage]) -> list[Case]:
    cases = []
    for passage in passages:
        events = (
            (text, e) for text, chinese in zip(passage.texts, passage.chinese, strict=True) for e in chinese.events
        )
        labelled = zip(events, passage.tenses, strict=True)
        cases += [Case(passage.doc, text, (event.span,), truth) for (text, event), truth in labelled if truth]
    return cases


def tense_guesses(model: TenseModel, passages: Sequence[LabelledPassage]) -> Iterator[Tense]:
    """One for each of `tense_cases`."""
    for passage in passages:
        best = model.predict(passage.chinese).argmax(axis=1)
        yield from (list(Tense)[index] for index, truth in zip(best, passage.tenses, strict=True) if truth)
