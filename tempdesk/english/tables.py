"""Reads the tables of English that a linguist can edit."""

from pathlib import Path

from tempdesk.paths import RESOURCES

TABLES = RESOURCES / "english"


def read_rows(path: Path) -> list[list[str]]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


def read_words(name: str) -> frozenset[str]:
    return frozenset(word for (line,) in read_rows(TABLES / name) for word in line.split())


CUES = {name: frozenset(words.split()) for name, words in read_rows(TABLES / "cues.tsv")}
