"""What the window remembers between runs."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

from msgspec import DecodeError, Struct, json

from tempdesk.errors import InputError
from tempdesk.paths import user_folder
from tempdesk.project.sources import keep
from tempdesk.review import Selection

FILE = Path("preferences.json")
MOST_RECENT = 8

Theme = Literal["system", "light", "dark"]
Language = Literal["system", "en", "zh_CN"]


class Recent(Struct, frozen=True):
    """A job: for each document, its file or its two files."""

    documents: tuple[tuple[str, ...], ...]


class Preferences(Struct, omit_defaults=True):
    theme: Theme = "system"
    language: Language = "system"
    zoom: float = 1.0
    analyse_layout: bool = True
    inspector: bool = True
    panels: bool = True
    geometry: bytes = b""
    splitters: dict[str, bytes] = {}
    selection: Selection = Selection()
    model: str = ""  # a path; empty for the built-in models
    write_notes: bool = False
    folder: str = ""
    recent: list[Recent] = []
    last_rows: dict[str, int] = {}  # a recent job's first file -> where the user was

    @staticmethod
    def load() -> "Preferences":
        try:
            return json.decode((user_folder() / FILE).read_bytes(), type=Preferences)
        except (OSError, DecodeError):
            return Preferences()

    def save(self) -> None:
        """Quietly, since a folder that refuses this refuses decisions too, and those say so."""
        with suppress(InputError):
            keep(FILE, json.encode(self))

    def remember(self, job: Recent) -> None:
        self.recent = [job, *(other for other in self.recent if other != job)][:MOST_RECENT]
        files = {recent.documents[0][0] for recent in self.recent}
        self.last_rows = {file: row for file, row in self.last_rows.items() if file in files}
        self.save()
