"""The portable archive and the Debian package."""

import platform
import shutil
import subprocess
from pathlib import Path

import icons
import notices
from contents import BUILD, DIST, ROOT

from tempdesk import __version__

_CONTROL = """\
Package: tempdesk
Version: {version}
Architecture: {architecture}
Maintainer: The TempDesk maintainers
Installed-Size: {kilobytes}
Depends: {depends}
Section: text
Priority: optional
Description: finds wrong tenses in Chinese-to-English translations
 TempDesk opens an aligned document, shows how its Chinese events relate in
 time, suggests an English tense for each verb, and points at the tenses that
 are wrong. It works offline.
"""


def pack() -> list[Path]:
    app = BUILD / "TempDesk"
    shutil.copy(notices.FILE, app)
    return [_archive(app), _debian_package(app)]


def _archive(app: Path) -> Path:
    path = DIST / f"TempDesk-{__version__}-linux-{platform.machine()}.tar.gz"
    subprocess.run(["tar", "--owner=0", "--group=0", "-czf", path, "-C", app.parent, app.name], check=True)
    return path


def _debian_package(app: Path) -> Path:
    root = BUILD / "deb"

    def place(name: str) -> Path:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        return root / name

    shutil.copytree(app, place("opt/tempdesk"), symlinks=True)
    place("usr/bin/tempdesk").symlink_to("/opt/tempdesk/tempdesk")
    place("usr/share/doc/tempdesk/copyright").symlink_to(f"/opt/tempdesk/{notices.FILE.name}")
    shutil.copy(ROOT / "packaging" / "tempdesk.desktop", place("usr/share/applications/tempdesk.desktop"))
    shutil.copy(icons.SVG, place("usr/share/icons/hicolor/scalable/apps/tempdesk.svg"))

    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    needs = (ROOT / "packaging" / "debian-packages.txt").read_text(encoding="utf-8").split()
    control = _CONTROL.format(
        version=__version__,
        architecture=architecture,
        kilobytes=sum(path.lstat().st_size for path in root.rglob("*")) // 1024,
        depends=", ".join([f"libc6 (>= {platform.libc_ver()[1]})", "libstdc++6", *needs]),
    )
    place("DEBIAN/control").write_text(control, encoding="utf-8")
    path = DIST / f"tempdesk_{__version__}_{architecture}.deb"
    subprocess.run(["chmod", "-R", "u=rwX,go=rX", root], check=True)
    subprocess.run(["dpkg-deb", "--root-owner-group", "-Zgzip", "-z6", "--build", root, path], check=True)
    return path
