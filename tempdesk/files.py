"""Writes a file whole or not at all."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tempdesk.errors import InputError

PIPE = Path("-")  # stands for standard input

_UNFINISHED = ".tempdesk-"
_CAUSES = {
    errno.ENOSPC: "the disk is full",
    errno.EROFS: "the disk is read-only",
    errno.EACCES: "the file or its folder is read-only, or another program holds it open",
    errno.ENOENT: "its folder does not exist",
    errno.EISDIR: "a folder has this name",
}


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a temporary path to write and check. It becomes `path` only if the block ends without an error."""
    if path == PIPE or _is_device(path):
        raise InputError(path, "cannot be saved: name a file, not a pipe or a device")
    target = path.resolve()
    temporary = target.with_name(f"{_UNFINISHED}{secrets.token_hex(6)}{target.suffix}")
    try:
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, "read-only")
        temporary.touch(exist_ok=False)
        if target.is_file():
            shutil.copymode(target, temporary)
        yield temporary
        with temporary.open("rb+") as written:
            os.fsync(written.fileno())
        temporary.replace(target)
    except OSError as error:
        cause = _CAUSES.get(error.errno or 0, error.strerror or str(error))
        raise InputError(path, f"cannot be saved: {cause}") from error
    finally:
        with suppress(OSError):
            temporary.unlink()


def _is_device(path: Path) -> bool:
    with suppress(OSError):
        return path.is_char_device() or path.is_block_device() or path.is_fifo()
    return False


def finished_files(folder: Path, suffix: str) -> Iterator[Path]:
    """Leaves out what `replacing` is still writing, which may vanish at any moment."""
    return (path for path in folder.glob(f"*{suffix}") if not path.name.startswith(_UNFINISHED))


def write_atomically(path: Path, content: bytes) -> None:
    with replacing(path) as temporary:
        temporary.write_bytes(content)


def is_same_file(first: Path, second: Path) -> bool:
    return first.exists() and second.exists() and first.samefile(second)
