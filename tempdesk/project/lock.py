"""Keeps two instances off the same document. The system frees a claim when its process ends, however it ends."""

import sys
from contextlib import suppress
from pathlib import Path


class Claims:
    """Each numbered claim locks one byte of a file, so that a job of any size holds one handle."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._file = path.open("a+b", buffering=0)

    def take(self, number: int) -> bool:
        try:
            self._lock(number, held=True)
        except (BlockingIOError, PermissionError):
            return False
        return True

    def release(self, number: int) -> None:
        self._lock(number, held=False)

    def close(self, remove: bool) -> None:
        """Only an instance that holds every claim may remove the file."""
        self._file.close()
        if remove:
            with suppress(OSError):
                self._path.unlink()

    def _lock(self, number: int, held: bool) -> None:
        if sys.platform == "win32":
            import msvcrt

            self._file.seek(number)
            msvcrt.locking(self._file.fileno(), msvcrt.LK_NBLCK if held else msvcrt.LK_UNLCK, 1)
        else:
            import fcntl

            fcntl.lockf(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB if held else fcntl.LOCK_UN, 1, number)
