"""What goes into the app, and what PyInstaller would add but stays out."""

import re
import sys
from importlib.metadata import Distribution, distribution, packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
DIST = ROOT / "dist"

# All under the LGPL. Naming what stays keeps Qt's GPL-only modules out, whatever a new release brings.
QT_MODULES = {"Core", "DBus", "Gui", "Svg", "SvgWidgets", "WaylandClient", "Widgets", "XcbQpa"}
QT_PLUGINS = {
    *("qcocoa", "qoffscreen", "qwayland", "qwindows", "qxcb"),
    *("adwaita", "bradient", "xdg-shell"),  # window frames on Wayland
    *("qgtk3", "qxdgdesktopportal"),  # the desktop's own file dialogs
    *("composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"),
    *("qsvg", "qsvgicon"),
}
# Python's own needs, and the X helpers that a desktop may lack. Graphics, fonts and the C++ library must be the
# desktop's own, or they disagree with its drivers and settings.
LINUX_LIBRARIES = re.compile(
    r"lib(python3|bz2|crypto|expat|ffi|lzma|mpdec|sqlite3|uuid|xcb-(cursor|icccm|image|keysyms|render-util|util))\."
)
UNUSED_MODULES = [
    *("readline", "_gdbm", "_dbm"),  # these link to GPL libraries
    *("curses", "pydoc", "ssl", "_ssl", "tkinter", "unittest"),
    *("google", "pygments", "numpy.f2py", "numpy.testing", "onnxruntime.tools", "onnxruntime.transformers"),
    "PySide6.QtNetwork",
]
UNUSED_FILES = re.compile(
    r"""jieba/(?!dict\.txt)
      | opencc/clib/(bin/|include/|lib\w*/|share/opencc/(HK|JP|ST|TW))
      | (.*/)?libonnxruntime\.so  # the C library; the Python module has its own copy
      | PySide6/(Qt/)?translations/(?!qtbase_zh_CN)
      | PySide6/opengl32sw
      | .*\.ts$""",
    re.VERBOSE,
)
_QT_PLUGIN = re.compile(r"PySide6/(?:Qt/)?plugins/.*/(?:lib)?([\w-]+)\.")
_QT_MODULE = re.compile(r"(?:^|/)(?:lib)?Qt6?([A-Z]\w+)")


def own_modules() -> list[str]:
    """All are named, since the window imports some by name, on first use."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in sorted((ROOT / "tempdesk").rglob("*.py")))
    return [".".join(path.parts).removesuffix(".__init__") for path in paths]


def own_data() -> list[tuple[str, str]]:
    """Sources and their folders in the app, laid out as in the wheel."""
    beside_code = [path for path in (ROOT / "tempdesk").rglob("*.*") if not path.suffix.startswith(".py")]
    return [
        *((str(path), str(path.parent.relative_to(ROOT))) for path in beside_code),
        *((str(ROOT / name), f"tempdesk/{name}") for name in ("resources", "models")),
    ]


def dependencies(name: str = "tempdesk") -> dict[str, Distribution]:
    """Everything that it needs at run time on this platform, by name."""
    found = {}
    for requirement in map(Requirement, distribution(name).requires or ()):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            found |= {canonicalize_name(requirement.name): distribution(requirement.name)}
            found |= dependencies(requirement.name)
    return found


def excluded_modules() -> list[str]:
    """Libraries import development tools where they find them, so whatever is no dependency is shut out."""
    needed = {"tempdesk", *dependencies()}
    owners = packages_distributions().items()
    return UNUSED_MODULES + [module for module, names in owners if needed.isdisjoint(map(canonicalize_name, names))]


def is_from_system(destination: str, source: str) -> bool:
    """Whether this is a library of the Linux system. Those of wheels lie in folders, with links to them at the top."""
    return (
        sys.platform == "linux"
        and re.fullmatch(r"lib[^/]*\.so[^/]*", destination) is not None
        and Path(source).is_absolute()
    )


def is_wanted(destination: str, source: str) -> bool:
    name = Path(destination).as_posix()
    if plugin := _QT_PLUGIN.match(name):
        return plugin[1] in QT_PLUGINS
    if module := _QT_MODULE.search(name):
        return module[1] in QT_MODULES
    if is_from_system(name, source):
        return bool(LINUX_LIBRARIES.match(name))
    return not UNUSED_FILES.match(name)
