import runpy
from importlib.util import find_spec
from pathlib import Path

import pytest

PACKAGING = Path(__file__).parents[1] / "packaging"


@pytest.fixture(scope="module")
def contents():
    return runpy.run_path(str(PACKAGING / "contents.py"))


def test_the_folder_does_not_shadow_the_library_of_its_name():
    assert not Path(find_spec("packaging").origin).is_relative_to(PACKAGING)


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("PySide6/Qt/lib/libQt6Widgets.so.6", True),
        ("PySide6/Qt6Widgets.dll", True),
        ("PySide6/Qt/lib/QtWidgets.framework/Versions/A/QtWidgets", True),
        ("PySide6/plugins/platforms/qwindows.dll", True),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6/translations/qtbase_zh_CN.qm", True),
        ("onnxruntime/capi/onnxruntime_pybind11_state.pyd", True),
        ("jieba/dict.txt", True),
        ("PySide6/Qt/lib/libQt6VirtualKeyboard.so.6", False),
        ("PySide6/Qt6VirtualKeyboard.dll", False),
        ("QtVirtualKeyboard", False),
        ("PySide6/plugins/platforminputcontexts/qtvirtualkeyboardplugin.dll", False),
        ("PySide6/Qt/translations/qtbase_de.qm", False),
        ("jieba/analyse/idf.txt", False),
    ],
)
def test_what_goes_into_the_app_on_each_platform(contents, name, wanted):
    assert contents["is_wanted"](name, f"/environment/{name}") is wanted


def test_development_tools_stay_out_of_the_app(contents):
    excluded = set(contents["excluded_modules"]())
    assert {"pytest", "mypy", "readline"} <= excluded
    assert excluded.isdisjoint({"tempdesk", "PySide6", "shiboken6", "numpy", "markupsafe"})
