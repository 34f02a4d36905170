"""The installer, which Inno Setup 6 compiles from tempdesk.iss."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import notices
from contents import BUILD, DIST, ROOT
from file_types import SUFFIXES

from tempdesk import __version__

# OpenWithProgids lists a program for a type, and leaves the type's default alone.
_OFFER = r"""
Root: HKA; Subkey: "Software\Classes\{0}\OpenWithProgids"; ValueType: string; ValueName: "TempDesk.Document"; ValueData: ""; Flags: uninsdeletevalue; Tasks: openwith
Root: HKA; Subkey: "Software\Classes\Applications\tempdeskw.exe\SupportedTypes"; ValueType: string; ValueName: "{0}"; ValueData: ""; Tasks: openwith
"""  # noqa: E501


def pack() -> list[Path]:
    shutil.copy(notices.FILE, BUILD / "TempDesk")
    (BUILD / "file-types.iss").write_text("".join(map(_OFFER.format, SUFFIXES)), encoding="utf-8")
    name = f"TempDesk-{__version__}-windows-setup"
    script = ROOT / "packaging" / "tempdesk.iss"
    subprocess.run([_compiler(), "/Q", f"/DVersion={__version__}", f"/O{DIST}", f"/F{name}", script], check=True)
    return [DIST / f"{name}.exe"]


def _compiler() -> str:
    usual = Path(os.environ["PROGRAMFILES(X86)"], "Inno Setup 6")
    return shutil.which("iscc", path=f"{os.environ['PATH']};{usual}") or sys.exit("Install Inno Setup 6.3 or later.")
