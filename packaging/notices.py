"""Gathers the licences of whatever PyInstaller collected, and refuses a GPL library."""

import platform
import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution, packages_distributions
from pathlib import Path

from contents import BUILD, ROOT, dependencies, is_from_system
from packaging.utils import canonicalize_name

FILE = BUILD / "THIRD-PARTY-NOTICES.txt"
_LICENCES = ROOT / "packaging" / "licences"
# For the wheels that hold no licence file.
_SUPPLIED = {"jieba": ["jieba"], "pyside6-essentials": ["Qt", "LGPL-3.0", "GPL-3.0"], "shiboken6": ["Qt"]}
_LICENCE_FILE = re.compile(r"(?i)(licen[cs]e|copying|notice|thirdparty)(?!.*\.py)")


def write(modules: Iterable[str], files: list[tuple[str, str]]) -> None:
    """`files` pairs each place in the app with its source."""
    packages = {re.split(r"[./\\]", name)[0] for name in (*modules, *(name for name, _ in files))}
    sections = [
        ("The models, and the data that they were trained on", _read(ROOT / "models" / "README.md")),
        (f"Python {platform.python_version()}", _python_licence()),
        *_libraries(packages),
        (
            "PyInstaller's bootloader, whose exception frees the programs it starts",
            _licence(distribution("pyinstaller")),
        ),
        *_system_libraries(Path(source) for name, source in files if is_from_system(name, source)),
    ]
    heading = "TempDesk includes the work of others:\n\n" + "".join(f"  {title}\n" for title, _ in sections)
    rule = "=" * 100
    FILE.write_text(heading + "".join(f"\n\n{rule}\n{title}\n{rule}\n\n{text}" for title, text in sections), "utf-8")


def _libraries(packages: set[str]) -> Iterator[tuple[str, str]]:
    owners = packages_distributions()
    collected = {canonicalize_name(name) for package in packages for name in owners.get(package, ())}
    for name, library in sorted(dependencies().items()):
        if name in collected:
            if is_gpl(library):
                sys.exit(f"{name} is under the GPL, and cannot be shipped.")
            yield f"{library.name} {library.version}", _licence(library)


def is_gpl(library: Distribution) -> bool:
    """Whether it offers the GPL or the Affero GPL, and not the LGPL beside them."""
    fields = ("License-Expression", "License", "Classifier")
    terms = " ".join(value.partition("\n")[0] for field in fields for value in library.metadata.get_all(field, ()))
    return "GPL" in terms and "LGPL" not in terms


def _licence(library: Distribution) -> str:
    paths = [Path(file.locate()) for file in library.files or () if _LICENCE_FILE.match(file.name)]
    paths += [_LICENCES / f"{name}.txt" for name in _SUPPLIED.get(canonicalize_name(library.name), ())]
    if not paths:
        sys.exit(f"{library.name} has no licence file: put one in {_LICENCES}, and name it in {__file__}.")
    return "\n\n".join(dict.fromkeys(map(_read, paths)))


def _python_licence() -> str:
    folder = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    return _read(Path(folder, "LICENSE.txt"))


def _system_libraries(paths: Iterable[Path]) -> Iterator[tuple[str, str]]:
    patterns = [f"*/{path.parent.name}/{path.name}" for path in paths if not path.name.startswith("libpython")]
    if patterns:
        owners = subprocess.run(["dpkg-query", "--search", *patterns], stdout=subprocess.PIPE, text=True, check=True)
        for package in sorted(set(re.findall(r"(?m)^([^\s:]+):", owners.stdout))):
            yield package, _read(Path("/usr/share/doc", package, "copyright"))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace").strip() + "\n"
