"""The app's properties, and the disk image."""

import platform
import subprocess
from pathlib import Path

from contents import BUILD, DIST
from file_types import SUFFIXES

from tempdesk import __version__


def properties() -> dict[str, object]:
    documents = {
        "CFBundleTypeName": "Translation",
        "CFBundleTypeExtensions": [suffix.removeprefix(".") for suffix in SUFFIXES],
        "CFBundleTypeRole": "Editor",
        "LSHandlerRank": "Alternate",  # offered under Open With, and not as the default
    }
    return {
        "CFBundleShortVersionString": __version__,
        "CFBundleVersion": __version__,
        "CFBundleLocalizations": ["en", "zh-Hans"],
        "CFBundleDocumentTypes": [documents],
    }


def pack() -> list[Path]:
    folder, path = BUILD / "image", DIST / f"TempDesk-{__version__}-macos-{platform.machine()}.dmg"
    folder.mkdir()
    (BUILD / "TempDesk.app").rename(folder / "TempDesk.app")
    (folder / "Applications").symlink_to("/Applications")
    subprocess.run(
        ["hdiutil", "create", "-volname", "TempDesk", "-srcfolder", folder, "-format", "UDZO", path], check=True
    )
    return [path]
