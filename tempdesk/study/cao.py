"""Cao et al.'s experiments: Tables 2, 3 and 4, Figure 2, and the convergence of annealing from random starts."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from tempdesk import metrics
from tempdesk.analysis import Category, Role
from tempdesk.errors import TempDeskError
from tempdesk.examples import RelationExample
from tempdesk.relations.annealing import HEAVIEST
from tempdesk.relations.counts import Counts, Grouping, Sample
from tempdesk.relations.evidence import Weights
from tempdesk.relations.fitting import Settings, Step, search
from tempdesk.relations.model import RelationModel
from tempdesk.relations.observation import Observation, Sighting
from tempdesk.study import published
from tempdesk.study.figures import Chart
from tempdesk.study.learning import fit_relations
from tempdesk.study.observer import Observer
from tempdesk.study.requests import Progress, Report, Stage
from tempdesk.study.splits import hold_out, unseen
from tempdesk.study.tables import Cell, Table

TEST_SHARE = 200 / 700
RARER = 28 / 50.2  # the commonest relation's share of the second open test, against its share of the training data
STARTS = 5
FEWEST_TO_TEST = 20
_PAPER = Settings(with_encoder=False)
_COLUMNS = ["close", "open 1", "open 2", "open 1*", "open 2*", "paper: close", "paper: open 1", "paper: open 2"]
_STAR = "Starred columns use predicted event classes; the others, the labelled ones."
_KEY = "M is the tense and aspect markers, C the connectives, E the event classes, and DM the commonest relation."
_NO_CLASSES = np.ones(4)


class _Hits(NamedTuple):
    """Which pairs a model gets right: with the labelled event classes, then with predicted ones."""

    close: list[bool]
    open: list[bool]
    open_predicted: list[bool]


class _Bench:
    """The data of all the experiments."""

    def __init__(self, training: list[Sample], test: list[Sample], docs: list[str], seed: int) -> None:
        self.training, self.test, self.predicted = _given(training), _given(test), test
        self.docs, self.seed = docs, seed
        ((self.commonest, count),) = Counter(sample.relation for sample in training).most_common(1)
        common = [index for index, sample in enumerate(test) if sample.relation is self.commonest]
        others = [index for index, sample in enumerate(test) if sample.relation is not self.commonest]
        share = RARER * count / len(training)
        kept = max(round(len(others) * share / (1 - share)), 1)
        self.second_test = others + np.random.default_rng(seed).permutation(common)[:kept].tolist()

    def hits(self, model: RelationModel, seen_as: Callable[[Observation], Observation] = lambda o: o) -> _Hits:
        return _Hits(*(_hits(model, samples, seen_as) for samples in (self.training, self.test, self.predicted)))

    def default(self) -> _Hits:
        return _Hits(*([s.relation is self.commonest for s in each] for each in (self.training, self.test, self.test)))

    def unweighted(
        self, grouping: Grouping, classes: bool = True, keep: Callable[[Sighting], bool] = lambda _: True
    ) -> _Hits:
        def seen_as(observation: Observation) -> Observation:
            kept = observation._replace(indicators=tuple(filter(keep, observation.indicators)))
            return kept if classes else kept._replace(first_classes=_NO_CLASSES, second_classes=_NO_CLASSES)

        counts = Counts.empty(grouping).adding([s._replace(observation=seen_as(s.observation)) for s in self.training])
        return self.hits(RelationModel(counts, Weights(event_classes=float(classes))), seen_as)

    def accuracies(self, hits: _Hits) -> list[float]:
        second, second_predicted = ([each[index] for index in self.second_test] for each in hits[1:])
        return [float(np.mean(each)) for each in (hits.close, hits.open, second, hits.open_predicted, second_predicted)]

    def gain(self, name: str, before: _Hits, after: _Hits) -> str:
        given, predicted = (metrics.gain(before[at], after[at], self.docs, self.seed) for at in (1, 2))
        return f"{name} on open test 1, with its 95% interval: {given}; with predicted classes {predicted}."


def split(
    examples: Sequence[RelationExample], test: Sequence[RelationExample], encoder_seen: frozenset[int], seed: int
) -> tuple[list[RelationExample], list[RelationExample]]:
    """Pairs to train on, and pairs to test on that are new to those and to the encoder."""
    if test:
        texts = {example.text for example in test}
        training, test = [example for example in examples if example.text not in texts], unseen(test, encoder_seen)
    else:
        training, test = hold_out(examples, TEST_SHARE, encoder_seen, seed)
    if min(len(training), len(test)) < FEWEST_TO_TEST:
        raise TempDeskError(
            f"the experiments need {FEWEST_TO_TEST} pairs to train on, and {FEWEST_TO_TEST} from other documents to"
            f" test on that the encoder has not seen; this data gives {len(training)} and {len(test)}"
        )
    return training, test


def experiments(
    training: list[RelationExample], test: list[RelationExample], observer: Observer, seed: int, report: Report
) -> list[Table]:
    samples = observer.samples([*training, *test], report)
    predicted = samples[: len(training)]
    bench = _Bench(predicted, samples[len(training) :], [example.doc for example in test], seed)
    signature = metrics.signature(observer.signature, [training, test], seed)

    def fitted(samples: list[Sample], seen: frozenset[int], settings: Settings) -> RelationModel:
        return fit_relations(training, samples, seen, settings, seed, report)

    def table(name: str, title: str, results: dict[str, _Hits], papers: published.Rows, *notes: str) -> Table:
        scores = {key: bench.accuracies(hits) for key, hits in results.items()}
        rows: list[list[Cell]] = [[key, *own, *papers.get(key, [None] * 3)] for key, own in scores.items()]
        series = {_COLUMNS[at]: [own[at] for own in scores.values()] for at in (0, 1, 2, 3)}
        chart = Chart("accuracy", list(scores), series)
        return Table(name, title, ["", *_COLUMNS], rows, signature, [_STAR, *notes], chart)

    wsrg = fitted(bench.training, frozenset(), _PAPER)
    wsrg_predicted = fitted(predicted, observer.encoder_seen, _PAPER)
    models = {"DM": bench.default(), **{grouping.value: bench.unweighted(grouping) for grouping in Grouping}}
    models["WSRG"] = bench.hits(wsrg)._replace(open_predicted=bench.hits(wsrg_predicted).open_predicted)
    models["WSRG + encoder"] = bench.hits(fitted(predicted, observer.encoder_seen, Settings()))
    sizes = (
        f"The close test is the {len(training)} training pairs, open test 1 is {len(test)} others, and open test 2 is"
        f" {len(bench.second_test)} of those with fewer {bench.commonest}."
    )
    gains = [bench.gain(f"{b} less {a}", models[a], models[b]) for a, b in (("UG", "GFG"), ("UG", "SRG"))]
    return [
        table("cao-table-2", "Cao et al., Table 2: each feature alone", _features(bench), published.FEATURES, sizes),
        table("cao-figure-2", "Cao et al., Figure 2: the models", models, published.MODELS, *gains),
        table("cao-table-3", "Cao et al., Table 3: SRG's groups", _groups(bench), published.GROUPS, _KEY),
        _error_rates(bench, models["SRG"], models["WSRG"], (wsrg.weights, wsrg_predicted.weights), signature),
        _convergence(wsrg, seed, signature, report),
    ]


def _features(bench: _Bench) -> dict[str, _Hits]:
    def alone(category: Category | None) -> _Hits:
        return bench.unweighted(Grouping.UG, category is None, lambda sighting: sighting.category is category)

    return {category.value: alone(category) for category in Category} | {"EC": alone(None)}


def _groups(bench: _Bench) -> dict[str, _Hits]:
    def combined(name: str) -> _Hits:
        return bench.unweighted(
            Grouping.SRG, "E" in name, lambda s: ("C" if s.role is Role.CONNECTIVE else "M") in name
        )

    return {name: bench.default() if name == "DM" else combined(name) for name in published.GROUPS}


def _error_rates(bench: _Bench, srg: _Hits, wsrg: _Hits, weights: Sequence[Weights], signature: str) -> Table:
    before, after = bench.accuracies(srg) + published.MODELS["SRG"], bench.accuracies(wsrg) + published.MODELS["WSRG"]
    rows: list[list[Cell]] = [
        ["SRG", *(1 - accuracy for accuracy in before)],
        ["WSRG", *(1 - accuracy for accuracy in after)],
        ["error reduction", *map(metrics.error_reduction, before, after)],
    ]
    given, predicted = map(_shown, weights)
    notes = [
        _STAR,
        bench.gain("WSRG's accuracy less SRG's", srg, wsrg),
        f"Weights of event classes, connectives and markers: {given}; for predicted classes {predicted}.",
    ]
    return Table("cao-table-4", "Cao et al., Table 4: error rates", ["", *_COLUMNS], rows, signature, notes)


def _convergence(model: RelationModel, seed: int, signature: str, report: Report) -> Table:
    rows: list[list[Cell]] = []
    curves, steps = {}, list[Step]()
    for number, start in enumerate(np.random.default_rng(seed).uniform(0, HEAVIEST, (STARTS, 3)).round(1).tolist()):
        report(Progress(Stage.COMPARING, number / STARTS))
        steps.clear()
        search(model.trials, replace(_PAPER, start=tuple(start)), seed + number, steps.append)
        rows.append([_shown(start), steps[0].acceptance, *steps[-1].best[:3], steps[-1].best_accuracy])
        curves[f"start {number + 1}"] = [step.current_accuracy for step in steps]
    rows.append(["paper", None, *published.WEIGHTS, None])
    columns = ["start", "first acceptance", "event classes", "connectives", "markers", "cross-validated accuracy"]
    temperatures = [f"t = {steps[(len(steps) - 1) * quarter // 4].temperature:.0e}" for quarter in range(5)]
    chart = Chart("cross-validated accuracy", temperatures, curves, lines=True)
    return Table("cao-convergence", "Cao et al.: annealing from random starts", columns, rows, signature, chart=chart)


def _given(samples: Sequence[Sample]) -> list[Sample]:
    return [s._replace(observation=s.observation.given(s.first_class, s.second_class)) for s in samples]


def _hits(model: RelationModel, samples: Sequence[Sample], seen_as: Callable[[Observation], Observation]) -> list[bool]:
    return metrics.hits((s.relation for s in samples), model.classify([seen_as(s.observation) for s in samples]))


def _shown(weights: Sequence[float]) -> str:
    return ", ".join(f"{weight:.2f}" for weight in weights[:3])
