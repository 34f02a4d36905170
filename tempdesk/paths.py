"""Where the shipped files and the user's own files lie."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent
# An installed copy holds these folders inside the package; a checkout holds them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent
RESOURCES = _ROOT / "resources"
MODELS = _ROOT / "models"


def user_folder() -> Path:
    """The folder for projects, models, lexicons, settings and the log. TEMPDESK_HOME overrides it."""
    return Path(os.environ.get("TEMPDESK_HOME") or platformdirs.user_data_dir("TempDesk", appauthor=False))
