"""Parts of speech and dependencies from spaCy, which the encoder learns to imitate."""

from collections.abc import Iterable
from pathlib import Path

import msgspec

from tempdesk.analysis import DEPENDENCIES, POS_TAGS

TEACHER = "zh_core_web_md"
Token = tuple[int, int, int, int, int]  # start, end, part of speech, dependency, offset of the head


def parse(texts: Iterable[str], work: Path) -> dict[str, list[Token]]:
    """The tokens of each text, kept in `work` for later runs."""
    cache = work / "chinese-syntax.msgpack"
    parses = msgspec.msgpack.decode(cache.read_bytes(), type=dict[str, list[Token]]) if cache.exists() else {}
    if missing := sorted(set(texts) - parses.keys(), key=len):
        import spacy

        for text, doc in zip(missing, spacy.load(TEACHER, exclude=["ner"]).pipe(missing), strict=True):
            parses[text] = [
                (t.idx, t.idx + len(t), _index(POS_TAGS, t.tag_, "X"), _index(DEPENDENCIES, t.dep_, "dep"), t.head.idx)
                for t in doc
            ]
        cache.write_bytes(msgspec.msgpack.encode(parses))
    return parses


def _index(labels: list[str], label: str, other: str) -> int:
    return labels.index(label if label in labels else other)
