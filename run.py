"""Sets up all that a checkout needs, in .venv, and then runs TempDesk or one of its chores.

python run.py               opens the sample
python run.py test [...]    runs the tests
python run.py package       builds the self-contained app, in dist/
python run.py translate     updates the Chinese interface from the source
python run.py [...]         runs `tempdesk [...]`
"""

import os
import shutil
import subprocess
import sys
import venv
from hashlib import sha256
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CHORES = {"test": ["-m", "pytest"], "package": ["packaging/build.py"], "translate": ["packaging/translations.py"]}


def install_system_packages() -> None:
    """Qt's libraries and a Chinese font, which a bare Debian or Ubuntu lacks. Windows and macOS have their own."""
    if not shutil.which("apt-get"):
        return
    packages = (ROOT / "packaging" / "debian-packages.txt").read_text(encoding="utf-8").split()
    if subprocess.run([sys.executable, "-c", "import ensurepip"], capture_output=True).returncode:
        packages.append("python3-venv")
    wanted = ["apt-get", "satisfy", "--no-install-recommends", "--yes", "--quiet", ", ".join(packages)]
    trial = subprocess.run([*wanted, "--simulate"], capture_output=True, text=True)
    if trial.returncode or "\nInst " in trial.stdout:
        as_root = [] if os.geteuid() == 0 else ["sudo"]
        subprocess.run([*as_root, "apt-get", "update", "--quiet"], check=True)
        subprocess.run([*as_root, "env", "DEBIAN_FRONTEND=noninteractive", *wanted], check=True)


def install_python_packages() -> None:
    install = [PYTHON, "-m", "pip", "install", "--quiet", "--editable", ".[dev,packaging]"]
    if subprocess.run([*install, "--constraint", "constraints.txt"], cwd=ROOT).returncode:
        # An older system may have no wheel of a pinned version, and no marker can say so.
        print("The pinned versions cannot be installed here. Taking the newest that can.", file=sys.stderr)
        subprocess.run(install, cwd=ROOT, check=True)


def set_up() -> None:
    """Does nothing if it has been done for these requirements."""
    requirements = ("pyproject.toml", "constraints.txt", "packaging/debian-packages.txt")
    stamp = ENVIRONMENT / sha256(b"".join((ROOT / name).read_bytes() for name in requirements)).hexdigest()[:16]
    if not stamp.exists():
        install_system_packages()
        venv.create(ENVIRONMENT, with_pip=True)
        install_python_packages()
        stamp.touch()


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("TempDesk needs Python 3.11 or later.")
    set_up()
    if arguments and arguments[0] in CHORES:
        return subprocess.run([PYTHON, *CHORES[arguments[0]], *arguments[1:]], cwd=ROOT).returncode
    return subprocess.run([PYTHON, "-m", "tempdesk", *(arguments or ["--sample"])]).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
