"""Carries out any request of the study."""

from collections.abc import Sequence

from tempdesk import metrics
from tempdesk.chinese.lexicon import Lexicon
from tempdesk.examples import RelationExample, VerbExample
from tempdesk.modelset import Models
from tempdesk.study import cao, learning, sources, training, ye_zhang
from tempdesk.study.agreement import agreement
from tempdesk.study.comparison import Case, Label, Outcome
from tempdesk.study.observer import Observer
from tempdesk.study.requests import Agreement, Experiments, Progress, Report, Sources, Stage, Task, Training
from tempdesk.study.splits import unseen
from tempdesk.study.tables import Cell, Table


class Runner:
    """Keeps the analysed examples from one request to the next, for as long as the lexicon stays the same."""

    def __init__(self) -> None:
        self._kept: Observer | None = None

    def train(self, request: Training, report: Report) -> Outcome:
        report(Progress(Stage.READING))
        return training.train(request, self._observer(), report)

    def evaluate(self, request: Experiments | Agreement, report: Report) -> list[Table]:
        report(Progress(Stage.READING))
        if isinstance(request, Agreement):
            return agreement(request)
        active, observer = Models.load(request.active), self._observer()
        if request.task is Task.RELATIONS:
            examples, test = (
                sources.relations(each).examples for each in (request.sources, Sources(files=request.test))
            )
            examples, test = cao.split(examples, test, observer.encoder_seen, request.seed)
            tables = cao.experiments(examples, test, observer, request.seed, report)
            pairs = unseen(test, active.relations.seen)
            guesses = active.relations.classify([sample.observation for sample in observer.samples(pairs, report)])
            return tables + _scores(learning.relation_cases(pairs), guesses, active, pairs, request.seed)
        verbs = sources.verbs(request.sources).examples
        tables = ye_zhang.experiments(verbs, observer, request.seed, report)
        verbs = unseen(verbs, active.tense.seen | observer.encoder_seen)
        passages = observer.passages(verbs, report)
        tenses = list(learning.tense_guesses(active.tense, passages))
        return tables + _scores(learning.tense_cases(passages), tenses, active, verbs, request.seed)

    def _observer(self) -> Observer:
        lexicon = Lexicon.with_user_layer()
        if not self._kept or self._kept.lexicon.signature != lexicon.signature:
            self._kept = Observer(lexicon)
        return self._kept


def _scores(
    cases: Sequence[Case],
    guesses: Sequence[Label],
    active: Models,
    examples: Sequence[RelationExample | VerbExample],
    seed: int,
) -> list[Table]:
    """The active model on the test examples that are new to it, if any are."""
    if len(cases) < training.FEWEST_TO_COMPARE:
        return []
    truth = [case.truth for case in cases]
    rows: list[list[Cell]] = [
        [label.value, *metrics.class_scores(truth, guesses, label)] for label in type(truth[0]) if label in truth
    ]
    accuracy = metrics.mean(metrics.hits(truth, guesses), [case.doc for case in cases], seed)
    title, columns = (
        f"The active model on {len(cases)} examples new to it",
        ["", "examples", "precision", "recall", "F"],
    )
    signature = metrics.signature(active.signature, examples, seed)
    return [Table("active-model", title, columns, rows, signature, [f"Accuracy, with its 95% interval: {accuracy}."])]
