import re
import shutil
import subprocess
import sys
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale, QTranslator
from PySide6.QtWidgets import QDialogButtonBox

from tempdesk.gui import language
from tempdesk.gui.actions import Command, Menu

CATALOGUE = language.TRANSLATIONS / "tempdesk_zh_CN.ts"
UPDATE = Path(__file__).parents[2] / "packaging" / "translations.py"


def messages(catalogue=CATALOGUE):
    return {
        (context.findtext("name"), message.findtext("source")): message.findtext("translation")
        for context in ElementTree.parse(catalogue).iter("context")
        for message in context.iter("message")
    }


def placeholders(text):
    return sorted((field, format) for _, field, format, _ in Formatter().parse(text) if field is not None)


def mnemonics(text):
    return re.findall(r"&(\w)", text.upper())


def file_patterns(text):
    return re.findall(r"\(\*[^)]*\)|;;", text)


@pytest.fixture
def system_locale(qapp):
    before = QLocale()
    yield lambda name: QLocale.setDefault(QLocale(name))
    QLocale.setDefault(before)
    language.apply("en")


def choose(user, name):
    (menu,) = user.window.findChildren(language.LanguageMenu)
    next(action for action in menu.actions() if action.text() == name).trigger()


def file_menu(user):
    return user.window.commands.menus[Menu.FILE].title()


def test_every_string_of_the_source_is_translated(tmp_path):
    copy = shutil.copy(CATALOGUE, tmp_path)
    update = subprocess.run([sys.executable, UPDATE, copy], capture_output=True, text=True)
    assert update.returncode == 0, f"Run `python run.py translate`.\n{update.stderr}"
    assert messages(copy).keys() <= messages().keys()


def test_the_compiled_catalogue_is_current(qapp):
    translator = QTranslator()
    assert translator.load(str(CATALOGUE.with_suffix(".qm")))
    stale = [key for key, chinese in messages().items() if not chinese or translator.translate(*key) != chinese]
    assert not stale, "Run `python run.py translate`."


@pytest.mark.parametrize("parts", [placeholders, mnemonics, file_patterns])
def test_translations_keep(parts):
    assert [english for (_, english), chinese in messages().items() if parts(english) != parts(chinese)] == []


@pytest.mark.parametrize(
    ("locale", "expected"), [("zh_CN", "zh_CN"), ("zh_SG", "zh_CN"), ("zh_TW", "zh_CN"), ("en_GB", "en"), ("de", "en")]
)
def test_the_system_chooses_the_language(system_locale, locale, expected):
    system_locale(locale)
    assert language.resolve("system") == expected


def test_a_chinese_system_gets_a_chinese_window_and_dialogs(user, system_locale):
    system_locale("zh_CN")
    user.restart()
    assert file_menu(user) == "文件(&F)"
    assert user.window.commands[Command.OPEN].toolTip().split()[0] == "打开"
    cancel = QDialogButtonBox.StandardButton.Cancel
    buttons = QDialogButtonBox(cancel)
    assert buttons.button(cancel).text().startswith("取消")


def test_the_menu_overrules_the_system_from_the_next_start(user, system_locale):
    choose(user, "简体中文")
    assert "重新启动" in user.notices["language"]
    user.restart()
    assert file_menu(user) == "文件(&F)"

    system_locale("zh_CN")
    choose(user, "English")
    user.restart()
    assert file_menu(user) == "&File"
