"""PyInstaller's recipe for every platform. packaging/build.py runs it."""

import sys

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

sys.path.insert(0, SPECPATH)  # noqa: F821 (PyInstaller defines it)

import contents
import icons
import macos
import notices

analysis = Analysis(
    [str(contents.ROOT / "packaging" / "launcher.py")],
    pathex=[str(contents.ROOT)],
    datas=contents.own_data(),
    hiddenimports=contents.own_modules(),
    excludes=contents.excluded_modules(),
)
files = [
    (name, source, kind)
    for name, source, kind in analysis.binaries + analysis.datas
    if contents.is_wanted(name, source)
]
notices.write([name for name, _, _ in analysis.pure], [(name, source) for name, source, _ in files])
code = PYZ(analysis.pure)


def program(name: str, console: bool, icon: str | None = None) -> EXE:
    return EXE(code, analysis.scripts, name=name, console=console, icon=icon, exclude_binaries=True)


if sys.platform == "win32":
    icon = icons.save(".ico")
    COLLECT(program("tempdesk", True, icon), program("tempdeskw", False, icon), files, name="TempDesk")
elif sys.platform == "darwin":
    files.append((notices.FILE.name, str(notices.FILE), "DATA"))
    BUNDLE(
        COLLECT(program("tempdesk", False), files, name="TempDesk"),
        name="TempDesk.app",
        icon=icons.save(".icns"),
        bundle_identifier="org.tempdesk.TempDesk",
        info_plist=macos.properties(),
    )
else:
    COLLECT(program("tempdesk", True), files, name="TempDesk")
