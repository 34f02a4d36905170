"""A project: the decisions on some documents, in SQLite. Each write is on disk when it returns."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from msgspec import DecodeError, Struct, json

from tempdesk.errors import InputError
from tempdesk.project.following import Entry
from tempdesk.project.lock import Claims
from tempdesk.project.sources import Source

SUFFIX = ".tempdesk"
APPLICATION_ID = int.from_bytes(b"TDsk")
VERSION = 1

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS documents (number INTEGER PRIMARY KEY, key TEXT UNIQUE NOT NULL, setup BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS entries (number INTEGER PRIMARY KEY, document INTEGER NOT NULL, entry BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS files (document INTEGER NOT NULL, content BLOB NOT NULL);
CREATE INDEX IF NOT EXISTS entries_by_document ON entries (document);
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {VERSION};
COMMIT;
"""
_DAMAGED = "is damaged, or is no TempDesk project"
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full, so the last change was not made; free some room and make it again",
    sqlite3.SQLITE_IOERR: "the disk is full or failing, so the last change was not made",
    sqlite3.SQLITE_READONLY: "is read-only, or its folder is; copy it to a folder that you can write to",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened for writing; copy it to a folder that you can write to",
    sqlite3.SQLITE_BUSY: "is held by another program, so the last change was not made",
}


class Setup(Struct, frozen=True):
    """What a user has decided about a whole document."""

    source: Source
    independent: bool | None = None  # as in `Reading`


class Store:
    """Several instances may share a store, but each document is claimed by one."""

    def __init__(self, path: Path, create: bool = False) -> None:
        self.path = path
        self._claims: Claims | None = None
        with self._explained():
            if create:
                path.parent.mkdir(parents=True, exist_ok=True)
            elif not path.is_file():
                raise InputError(path, "no such file")
            self._database = sqlite3.connect(path, timeout=2)
            try:
                self._check_version(create)
            except BaseException:
                self._database.close()
                raise

    def close(self, remove_lock: bool = False) -> None:
        self._database.close()
        if self._claims:
            self._claims.close(remove_lock)

    def setups(self) -> dict[int, Setup]:
        with self._explained():
            rows = self._database.execute("SELECT number, setup FROM documents ORDER BY number")
            return {number: json.decode(setup, type=Setup) for number, setup in rows}

    def find(self, key: str) -> tuple[int, Setup] | None:
        with self._explained():
            row = self._database.execute("SELECT number, setup FROM documents WHERE key = ?", (key,)).fetchone()
            return (row[0], json.decode(row[1], type=Setup)) if row else None

    def add(self, key: str, setup: Setup, files: Sequence[bytes] = ()) -> int:
        with self._transaction():
            insert = "INSERT INTO documents (key, setup) VALUES (?, ?) RETURNING number"
            ((number,),) = self._database.execute(insert, (key, json.encode(setup)))
            self._database.executemany("INSERT INTO files VALUES (?, ?)", [(number, content) for content in files])
        return int(number)

    def claim(self, document: int) -> bool:
        with self._explained():
            self._claims = self._claims or Claims(self.path.with_name(f".{self.path.name}.lock"))
            return self._claims.take(document)

    def release(self, document: int) -> None:
        if self._claims:
            self._claims.release(document)

    def files(self, document: int) -> list[bytes]:
        with self._explained():
            query = "SELECT content FROM files WHERE document = ? ORDER BY rowid"
            return [content for (content,) in self._database.execute(query, (document,))]

    def entries(self, document: int) -> dict[int, Entry]:
        """The newest first, those of segments that have left the file included."""
        with self._explained():
            query = "SELECT number, entry FROM entries WHERE document = ? ORDER BY number DESC"
            return {number: _ENTRY.decode(entry) for number, entry in self._database.execute(query, (document,))}

    def write_setup(self, document: int, setup: Setup) -> None:
        with self._transaction():
            self._database.execute("UPDATE documents SET setup = ? WHERE number = ?", (json.encode(setup), document))

    def write_entries(self, entries: Sequence[tuple[int | None, int, Entry]]) -> list[int]:
        """Each comes with its number, if it has one yet, and its document's. Gives their numbers."""
        with self._transaction():
            statement = "REPLACE INTO entries VALUES (?, ?, ?)"
            return [
                self._database.execute(statement, (number, document, json.encode(entry))).lastrowid or 0
                for number, document, entry in entries
            ]

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        with self._explained(), self._database:
            yield

    def _check_version(self, create: bool) -> None:
        query = "SELECT * FROM pragma_application_id, pragma_user_version"
        application, version = self._database.execute(query).fetchone()
        if create and not application:
            self._database.executescript(_SCHEMA)
        elif application != APPLICATION_ID:
            raise InputError(self.path, _DAMAGED)
        elif version != VERSION:
            raise InputError(self.path, f"has format {version}, and this TempDesk reads format {VERSION}; update it")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            raise InputError(self.path, _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, _DAMAGED)) from error
        except DecodeError as error:
            raise InputError(self.path, _DAMAGED) from error
        except OSError as error:
            raise InputError(self.path, f"its folder cannot be written to: {error.strerror}") from error


_ENTRY = json.Decoder(Entry)
