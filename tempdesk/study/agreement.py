"""Kappa between the label files of two or more people, on the items that all of them labelled."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

from tempdesk import metrics
from tempdesk.errors import TempDeskError
from tempdesk.examples import RelationExample, VerbExample
from tempdesk.study import published
from tempdesk.study.reading import read_relations, read_verbs
from tempdesk.study.records import records
from tempdesk.study.requests import Agreement
from tempdesk.study.tables import Cell, Table

Item = tuple[str, tuple[int, ...], int]  # a text, where its verbs start, and how often the same came before
Labels = dict[str, dict[Item, str]]  # by what was labelled


def agreement(request: Agreement) -> list[Table]:
    if len(request.files) < 2:
        raise TempDeskError("kappa needs the label files of at least two people")
    people = [_labels(path) for path in request.files]
    everyone = tuple(range(len(people)))
    rows: list[list[Cell]] = []
    for kind in people[0]:
        for group in dict.fromkeys([everyone, *combinations(everyone, 2)]):
            own = [people[person].get(kind, {}) for person in group]
            if items := [item for item in own[0] if all(item in labels for labels in own)]:
                choices = [[labels[item] for labels in own] for item in items]
                observed, kappa = metrics.kappa(choices, [text for text, *_ in items], request.seed)
                rows.append([kind, " & ".join(str(person + 1) for person in group), len(items), observed, *kappa])
    if not rows:
        raise TempDeskError("these files have no labelled verb or pair in common")
    notes = [
        "People: " + "; ".join(f"{number} {path.name}" for number, path in enumerate(request.files, 1)) + ".",
        "Kappa is Cohen's for two people and Fleiss's for more, with its 95% interval.",
        f"Ye and Zhang's three judges reached {min(published.KAPPAS):.3f} to {max(published.KAPPAS):.3f} on tense.",
    ]
    signature = metrics.signature(
        "none", [[list(own.items()) for own in labels.values()] for labels in people], request.seed
    )
    columns = ["label", "people", "items", "agreement", "kappa", "from", "to"]
    return [Table("kappa", "Agreement between people", columns, rows, signature, notes)]


def _labels(path: Path) -> Labels:
    has_relations = any("relation" in record.fields for record in records(path))
    examples, bad_rows = read_relations(path) if has_relations else read_verbs(path)
    if bad_rows:
        raise bad_rows[0]
    labels: Labels = {}
    repeats = Counter[object]()
    for kind, text, starts, label in (each for example in examples for each in _choices(example)):
        if label:
            labels.setdefault(kind, {})[text, starts, repeats[kind, text, starts]] = label
        repeats[kind, text, starts] += 1
    return labels


def _choices(example: RelationExample | VerbExample) -> Iterator[tuple[str, str, tuple[int, ...], str | None]]:
    if isinstance(example, RelationExample):
        pair = example.first.start, example.second.start
        yield "relation", example.text, pair, example.relation
        yield "event class", example.text, (*pair, 0), example.first_class
        yield "event class", example.text, (*pair, 1), example.second_class
    else:
        for verb in example.verbs:
            for kind, label in (("tense", verb.tense), ("form", verb.form), ("event class", verb.event_class)):
                yield kind, example.zh, (verb.start,), label
