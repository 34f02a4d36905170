"""Reads the parallel text and the treebanks of a data folder."""

import gzip
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import msgspec


class Pair(msgspec.Struct):
    doc: str
    zh: str
    en: str


def read_pairs(data: Path, source: str, limit: int | None = None) -> list[Pair]:
    with gzip.open(data / "train" / "parallel" / f"{source}.jsonl.gz") as file:
        return list(map(msgspec.json.Decoder(Pair).decode, islice(file, limit)))


def read_treebank(path: Path) -> Iterator[tuple[str, list[list[str]]]]:
    """Each sentence's text, and the CoNLL-U columns of its words."""
    with gzip.open(path, "rt", encoding="utf-8") as file:
        for block in file.read().strip().split("\n\n"):
            lines = block.split("\n")
            text = next(line for line in lines if line.startswith("# text = ")).removeprefix("# text = ")
            yield text, [row for row in (line.split("\t") for line in lines) if row[0].isdigit()]
