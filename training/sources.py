"""The labelled text that training reads: the data folder's, the project's own, and projected tenses."""

import gzip
import json
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

import msgspec

from tempdesk.analysis import EventClass, Form
from tempdesk.examples import LabelledVerb, RelationExample, VerbExample, read_marked_relations, read_marked_verbs

OWN_EXAMPLES = Path(__file__).parent / "examples"


def rows(path: Path) -> Iterator[dict[str, Any]]:
    with gzip.open(path, "rt", encoding="utf-8") as file:
        yield from map(json.loads, file)


def labelled_verbs(data: Path) -> list[VerbExample]:
    return [
        VerbExample(row["doc"], row["zh"], tuple(map(_verb, row["verbs"])), row["genre"])
        for row in rows(data / "train" / "verbs.jsonl.gz")
    ]


def own_verbs() -> list[VerbExample]:
    return [example for path in sorted(OWN_EXAMPLES.glob("verbs*.txt")) for example in read_marked_verbs(path)]


def own_relations() -> list[RelationExample]:
    return [example for path in sorted(OWN_EXAMPLES.glob("relations*.txt")) for example in read_marked_relations(path)]


def projected_verbs(work: Path) -> list[VerbExample]:
    """What `training.projection` wrote, with the name of the parallel source as genre."""
    return msgspec.json.Decoder(VerbExample).decode_lines((work / "projected.jsonl").read_bytes())


def documents(examples: Iterable[VerbExample]) -> list[list[VerbExample]]:
    return [list(document) for _, document in groupby(examples, key=lambda example: example.doc)]


def _verb(row: dict[str, Any]) -> LabelledVerb:
    form = Form(row["form"])
    return LabelledVerb(row["start"], row["end"], form, EventClass(row["event_class"]), form.tense)
