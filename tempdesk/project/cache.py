"""Analyses on disk, by passage. All of it can be computed again, so it lies apart from the decisions."""

import sqlite3
import zlib
from collections.abc import Sequence
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from threading import Lock
from typing import Any, Self

from msgspec import inspect, msgpack

from tempdesk.analysis import Finding, SegmentAnalysis, Tense
from tempdesk.document import Record
from tempdesk.passages import Passage

MOST_BYTES = 1 << 30

_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = OFF;
CREATE TABLE IF NOT EXISTS passages (id INTEGER PRIMARY KEY, key BLOB UNIQUE, summaries BLOB, analyses BLOB);
CREATE TABLE IF NOT EXISTS signatures (model TEXT PRIMARY KEY, signature TEXT);
"""


class Summary(Record, frozen=True):
    """What sorting, filters and overviews need of a segment's analysis. One for every row stays in memory."""

    risk: float
    suspects: tuple[Finding, ...]
    tenses: tuple[Tense, ...]  # suggested for the Chinese verbs that want a finite form
    english_tenses: tuple[Tense, ...]
    confidence: float  # of the least certain suggestion

    @classmethod
    def of(cls, analysis: SegmentAnalysis) -> Self:
        return cls(
            analysis.risk,
            analysis.suspects,
            tuple(verb.tense for verb in analysis.verbs if verb.form.tense),
            tuple(phrase.form.tense for phrase in analysis.english.phrases if phrase.form.tense),
            min((verb.confidence for verb in analysis.verbs), default=1.0),
        )


class Packed(Record, frozen=True):
    """A passage's results as they travel and are stored."""

    summaries: bytes  # of its own segments
    analyses: bytes  # of all its segments, since a re-check needs the lead-in


_SUMMARIES = msgpack.Decoder(list[Summary])
_ANALYSES = msgpack.Decoder(list[SegmentAnalysis])
# Results of another shape must never be found, so the shape is part of each key.
_SHAPE = blake2b(repr(inspect.type_info(tuple[Summary, SegmentAnalysis])).encode()).digest()


def key_of(passage: Passage, signature: str) -> bytes:
    return blake2b(msgpack.encode((signature, passage)), digest_size=16, key=_SHAPE).digest()


def pack(passage: Passage, analyses: Sequence[SegmentAnalysis]) -> Packed:
    summaries = [Summary.of(analysis) for analysis in analyses[passage.lead_in :]]
    return Packed(msgpack.encode(summaries), zlib.compress(msgpack.encode(analyses), 1))


def unpack_summaries(blob: bytes) -> list[Summary]:
    return _SUMMARIES.decode(blob)


def unpack_analyses(blob: bytes) -> list[SegmentAnalysis]:
    return _ANALYSES.decode(zlib.decompress(blob))


class Cache:
    """Any thread may use it. Where its file fails, as on a full disk, it starts afresh in memory."""

    def __init__(self, path: Path, most_bytes: int = MOST_BYTES) -> None:
        self._path, self._most_bytes, self._lock = path, most_bytes, Lock()
        self._database: sqlite3.Connection | None = None

    def summaries(self, keys: Sequence[bytes]) -> dict[bytes, bytes]:
        return dict(self._run(f"SELECT key, summaries FROM passages WHERE key IN ({','.join('?' * len(keys))})", keys))

    def analyses(self, key: bytes) -> bytes | None:
        rows = self._run("SELECT analyses FROM passages WHERE key = ?", (key,))
        return rows[0][0] if rows else None

    def put(self, results: Sequence[tuple[bytes, Packed]]) -> None:
        """Past the size limit, the oldest results make room."""
        ((size,),) = self._run(
            "SELECT (page_count - freelist_count) * page_size"
            " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
        )
        if size > self._most_bytes:
            excess = 2 * sum(len(packed.analyses) for _, packed in results)
            oldest = "DELETE FROM passages WHERE id = (SELECT min(id) FROM passages) RETURNING length(analyses)"
            while excess > 0 and (freed := self._run(oldest)):
                excess -= freed[0][0]
        self._run(
            f"REPLACE INTO passages (key, summaries, analyses) VALUES {','.join(['(?, ?, ?)'] * len(results))}",
            [value for key, packed in results for value in (key, packed.summaries, packed.analyses)],
        )

    def signature(self, model: str) -> str | None:
        """The analyser's signature when this model was last used: results show before any worker is up."""
        rows = self._run("SELECT signature FROM signatures WHERE model = ?", (model,))
        return rows[0][0] if rows else None

    def remember_signature(self, model: str, signature: str) -> None:
        self._run("REPLACE INTO signatures VALUES (?, ?)", (model, signature))

    def close(self) -> None:
        with self._lock:
            if self._database:
                self._database.close()
                self._database = None

    def _run(self, statement: str, values: Sequence[object] = ()) -> list[Any]:
        with self._lock:
            try:
                self._database = self._database or _connect(self._path)
                return self._database.execute(statement, values).fetchall()
            except (sqlite3.DatabaseError, OSError):
                if self._database:
                    self._database.close()
                with suppress(OSError):
                    self._path.unlink()  # it is damaged, or its room is better spent on the user's work
                self._database = _connect(None)
                return self._database.execute(statement, values).fetchall()


def _connect(path: Path | None) -> sqlite3.Connection:
    if path:
        path.parent.mkdir(parents=True, exist_ok=True)
    database = sqlite3.connect(path or ":memory:", isolation_level=None, check_same_thread=False)
    database.executescript(_SCHEMA)
    return database
