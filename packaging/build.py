"""Builds the self-contained app for this platform, and packs it into dist/. `python run.py package` runs this."""

import shutil
import subprocess
import sys

import linux
import macos
import windows
from contents import BUILD, DIST, ROOT

MOST_MEGABYTES = 250
PACKERS = {"linux": linux.pack, "darwin": macos.pack, "win32": windows.pack}


def main() -> None:
    for folder in (BUILD, DIST):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
    options = ["--log-level=WARN", "--workpath", BUILD / "work", "--distpath", BUILD]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, ROOT / "packaging" / "tempdesk.spec"], check=True)
    for package in PACKERS[sys.platform]():
        megabytes = package.stat().st_size / 1e6
        print(f"{package.relative_to(ROOT)}: {megabytes:.0f} MB")
        if megabytes > MOST_MEGABYTES:
            sys.exit(f"That is over the limit of {MOST_MEGABYTES} MB.")


if __name__ == "__main__":
    main()
