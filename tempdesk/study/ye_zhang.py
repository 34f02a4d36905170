"""Ye and Zhang's Tables 2 and 3 by five-fold cross-validation, and their features beside richer ones."""

from collections import Counter
from collections.abc import Sequence
from itertools import product

from tempdesk import metrics, tense
from tempdesk.analysis import Tense
from tempdesk.errors import TempDeskError
from tempdesk.examples import VerbExample
from tempdesk.study import published
from tempdesk.study.comparison import Label
from tempdesk.study.figures import Chart
from tempdesk.study.learning import fair_to_encoder, tense_cases, tense_guesses
from tempdesk.study.observer import Observer
from tempdesk.study.requests import Progress, Report, Stage
from tempdesk.study.splits import folds, size, unseen
from tempdesk.study.tables import Cell, Table
from tempdesk.tense import LabelledPassage, Sequencing, TenseSettings

FOLDS = 5
PAPER, LEXICAL, DEFAULT = "the paper's 11", "11 + words", "default"
_FEATURES = {PAPER: tense.PAPER_FEATURES, LEXICAL: tense.LEXICAL_FEATURES, DEFAULT: tense.DEFAULT_FEATURES}
_L2 = {PAPER: 1.0, LEXICAL: 1.0, DEFAULT: TenseSettings().l2}


def experiments(examples: Sequence[VerbExample], observer: Observer, seed: int, report: Report) -> list[Table]:
    """On the documents that the encoder has not seen, if there are enough. Otherwise its features are left out."""
    fair = fair_to_encoder(examples, observer.encoder_seen, TenseSettings())
    names = list(_FEATURES) if size(unseen(fair, observer.encoder_seen)) > 0.9 * size(fair) else [PAPER, LEXICAL]
    passages = [passage for passage in observer.passages(fair, report) if any(passage.tenses)]
    if len({passage.doc for passage in passages}) < FOLDS:
        raise TempDeskError(f"{FOLDS}-fold cross-validation needs verbs with a tense in at least {FOLDS} documents")
    fold_of = folds([passage.doc for passage in passages], FOLDS, seed)
    parts = [[passage for passage, own in zip(passages, fold_of, strict=True) if own == fold] for fold in range(FOLDS)]
    cases = [case for part in parts for case in tense_cases(part)]
    truth, docs = [case.truth for case in cases], [case.doc for case in cases]

    guesses: dict[tuple[str, Sequencing], list[Label]] = {key: [] for key in product(names, Sequencing)}
    for done, ((name, sequencing), part) in enumerate(product(guesses, parts)):
        report(Progress(Stage.TRAINING, done / (len(guesses) * FOLDS)))
        settings = TenseSettings(_FEATURES[name], sequencing, l2=_L2[name])
        guesses[name, sequencing] += _guesses(
            settings, [p for other in parts if other is not part for p in other], part
        )
    hits = {key: metrics.hits(truth, own) for key, own in guesses.items()}
    accuracy = {key: metrics.mean(own, docs, seed) for key, own in hits.items()}
    signature = metrics.signature(observer.signature, fair, seed)

    tables = []
    for number, sequencing in enumerate(Sequencing, 2):
        papers = published.TENSES[sequencing]
        rows: list[list[Cell]] = [
            [each.value, *metrics.class_scores(truth, guesses[PAPER, sequencing], each), *papers[each]]
            for each in Tense
        ]
        columns = ["", "verbs", "precision", "recall", "F", "paper: precision", "paper: recall", "paper: F"]
        note = f"Accuracy {accuracy[PAPER, sequencing]}; the paper's is {published.TENSE_ACCURACY[sequencing]:.3f}."
        title = f"Ye and Zhang, Table {number}: {sequencing} sequences"
        tables.append(Table(f"ye-zhang-table-{number}", title, columns, rows, signature, [note]))

    rows = []
    for name in names:
        gain = metrics.gain(hits[name, Sequencing.SENTENCE], hits[name, Sequencing.PARAGRAPH], docs, seed)
        rows.append([name, *(str(accuracy[name, sequencing]) for sequencing in Sequencing), str(gain)])
    ((commonest, count),) = Counter(truth).most_common(1)
    note = (
        f"{len(cases)} verbs in {len(set(docs))} documents, with 95% intervals."
        f" Always answering {commonest} scores {count / len(cases):.3f}."
    )
    chart = Chart(
        "accuracy", names, {each.value: [accuracy[name, each].value for name in names] for each in Sequencing}
    )
    columns = ["features", *Sequencing, "paragraph less sentence"]
    return [*tables, Table("tense-features", "Tense: accuracy by features", columns, rows, signature, [note], chart)]


def _guesses(settings: TenseSettings, training: list[LabelledPassage], test: list[LabelledPassage]) -> list[Tense]:
    return list(tense_guesses(tense.train(training, settings), test))
