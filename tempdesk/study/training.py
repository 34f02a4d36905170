"""Trains a model as the user asks, and compares it with the active one."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256

from tempdesk import metrics, modelfile, tense
from tempdesk.errors import TempDeskError
from tempdesk.examples import fingerprint
from tempdesk.modelset import Models
from tempdesk.study import learning, sources
from tempdesk.study.comparison import Comparison, Outcome
from tempdesk.study.observer import Observer
from tempdesk.study.requests import Progress, Report, Sources, Stage, Task, Training
from tempdesk.study.splits import Example, hold_out, size, text_of, unseen
from tempdesk.tense.training import MOST_REPEATS, NEW_SHARE

FEWEST_TO_COMPARE = 30
_BUILT_IN = Sources(built_in=True)


def train(request: Training, observer: Observer, report: Report) -> Outcome:
    """The same request gives the same model."""
    active, base = Models.load(request.active), Models.shipped() if request.on_top else None
    return (_relations if request.task is Task.RELATIONS else _tense)(request, active, base, observer, report)


def _relations(request: Training, active: Models, base: Models | None, observer: Observer, report: Report) -> Outcome:
    seen = observer.encoder_seen | active.relations.seen | (base.relations.seen if base else set())
    data = sources.relations(request.sources)
    training, test, built_in = _split(data, sources.relations(_BUILT_IN).labelled, request.held_out, seen)
    examples, known = training + data.corrected, base.relations.counts.relations.sum() if base else 0
    samples = observer.samples(examples + test, report)
    labelled = learning.emphasised(samples[: len(training)], known)
    corrected = learning.emphasised(samples[len(training) : len(examples)], known + len(training))
    model = learning.fit_relations(
        examples,
        labelled + corrected,
        observer.encoder_seen,
        request.relations,
        request.seed,
        report,
        base.relations if base else None,
    )
    report(Progress(Stage.COMPARING))
    questions, comparison = [sample.observation for sample in samples[len(examples) :]], None
    if test:
        guesses = active.relations.classify(questions), model.classify(questions)
        comparison = Comparison.of(learning.relation_cases(test), *guesses, request.seed)
    parts, signature = _packed(request, model.to_bytes(), [examples, test])
    return Outcome(request.task, parts, len(examples), 0, comparison, built_in, model.weights, signature)


def _tense(request: Training, active: Models, base: Models | None, observer: Observer, report: Report) -> Outcome:
    seen = observer.encoder_seen | active.tense.seen | (base.tense.seen if base else set())
    data = sources.verbs(request.sources)
    settings = base.tense.settings if base else request.tense
    fair = replace(data, labelled=list(learning.fair_to_encoder(data.labelled, observer.encoder_seen, settings)))
    training, test, built_in = _split(fair, sources.verbs(_BUILT_IN).labelled, request.held_out, seen)
    repeats = min(max(round(NEW_SHARE * size(training) / max(size(data.corrected), 1)), 1), MOST_REPEATS)
    learned = observer.passages(training, report) + observer.passages(data.corrected, report) * repeats
    model = tense.train(
        learned, settings, base.tense if base else None, lambda done: report(Progress(Stage.TRAINING, done))
    )
    examples = training + data.corrected
    passages, comparison = observer.passages(test, lambda p: report(Progress(Stage.COMPARING, p.done))), None
    if cases := learning.tense_cases(passages):
        before, after = (list(learning.tense_guesses(each, passages)) for each in (active.tense, model))
        comparison = Comparison.of(cases, before, after, request.seed)
    parts, signature = _packed(request, model.to_bytes(), [examples, test])
    left_out = size(data.labelled) - size(fair.labelled)
    return Outcome(request.task, parts, size(examples), left_out, comparison, built_in, None, signature)


def _split(
    data: sources.Gathered[Example], built_in: Sequence[Example], share: float, seen: frozenset[int]
) -> tuple[list[Example], list[Example], bool]:
    """The labelled examples to train on beside the corrections, those to compare on, and whether they are built in."""
    if not size(data.examples):
        raise TempDeskError("there is nothing to train on: the chosen data has no usable example")
    corrected = {fingerprint(text_of(example)) for example in data.corrected}
    training, test = hold_out(data.labelled, share, seen | corrected)
    if size(test) >= FEWEST_TO_COMPARE:
        return training, test, False
    test = unseen(built_in, seen | {fingerprint(text_of(example)) for example in data.examples})
    return data.labelled, test if size(test) >= FEWEST_TO_COMPARE else [], True


def _packed(request: Training, model: bytes, data: object) -> tuple[dict[str, bytes], str]:
    kept = modelfile.read(request.active) if request.active else {}
    parts = dict(sorted({**kept, request.task.value: model}.items()))
    return parts, metrics.signature(sha256(model).hexdigest()[:12], data, request.seed)
