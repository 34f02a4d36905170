"""The models that a user has saved, each one file in the user's folder."""

import re
from collections.abc import Mapping
from itertools import count
from pathlib import Path

from tempdesk import modelfile
from tempdesk.errors import InputError
from tempdesk.files import finished_files
from tempdesk.modelset import Models
from tempdesk.paths import user_folder

_LONGEST_NAME = 60
_UNFIT_FOR_FILES = re.compile(r'[\x00-\x1f<>:"/\\|?*]|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))', re.IGNORECASE)


def saved() -> list[Path]:
    return sorted(finished_files(_folder(), modelfile.SUFFIX), key=lambda path: path.stem.casefold())


def save(name: str, parts: Mapping[str, bytes]) -> Path:
    """Never replaces another model: a name that is taken gets a number."""
    stem = _UNFIT_FOR_FILES.sub("_", name.strip(" ."))[:_LONGEST_NAME] or "model"
    try:
        _folder().mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(_folder(), error.strerror or str(error)) from error
    paths = (_folder() / f"{stem}{f' {number}' * (number > 1)}{modelfile.SUFFIX}" for number in count(1))
    path = next(path for path in paths if not path.exists() or _holds(path, parts))
    modelfile.write(path, parts)
    return path


def add(path: Path) -> Path:
    """Copies a model file in, if it can be used."""
    Models.load(path)
    return save(path.stem, modelfile.read(path))


def _holds(path: Path, parts: Mapping[str, bytes]) -> bool:
    try:
        return modelfile.read(path) == parts
    except InputError:
        return False


def _folder() -> Path:
    return user_folder() / "models"
