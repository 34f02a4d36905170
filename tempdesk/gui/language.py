"""The interface's language: the system's, or the one chosen in the menu."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from tempdesk.gui.notices import Notices
from tempdesk.gui.preferences import Language, Preferences
from tempdesk.paths import RESOURCES
from tempdesk.review.wording import QT_TRANSLATE_NOOP

TRANSLATIONS = RESOURCES / "translations"

# Qt's own Chinese catalogue lacks these, so ours takes them in.
QT_TRANSLATE_NOOP("QFileDialog", "&Look in:")
QT_TRANSLATE_NOOP("QFileDialog", "Files of &type:")
QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Folder")


def apply(language: Language) -> None:
    """For the widgets made from now on, Qt's own dialogs among them."""
    application = QCoreApplication.instance()
    assert application
    for translator in application.findChildren(QTranslator):
        application.removeTranslator(translator)
        translator.setParent(None)
    if resolve(language) == "zh_CN":
        qt_translations = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for name, folder in (("qtbase_zh_CN", qt_translations), ("tempdesk_zh_CN", str(TRANSLATIONS))):
            translator = QTranslator(application)
            if translator.load(name, folder):
                application.installTranslator(translator)


def resolve(language: Language) -> Language:
    """For the system's: English or Chinese, whichever comes first among the languages that the user prefers."""
    if language != "system":
        return language
    preferred = (tag.partition("-")[0] for tag in QLocale().uiLanguages())
    return "zh_CN" if next((code for code in preferred if code in ("en", "zh")), "en") == "zh" else "en"


class LanguageMenu(QMenu):
    """Its title and notice are in both languages, for a user who cannot read the present one."""

    def __init__(self, parent: QMenu, preferences: Preferences, notices: Notices) -> None:
        super().__init__(parent)
        self._preferences, self._notices, self._shown = preferences, notices, resolve(preferences.language)
        self.setTitle(self.tr("&Language / 语言"))
        names: dict[Language, str] = {"system": self.tr("Follow the System"), "en": "English", "zh_CN": "简体中文"}
        group = QActionGroup(self)
        for language, name in names.items():
            action = group.addAction(self.addAction(name, partial(self._choose, language)))
            action.setCheckable(True)
            action.setChecked(language == preferences.language)
        parent.addMenu(self)

    def _choose(self, language: Language) -> None:
        self._preferences.language = language
        self._preferences.save()
        if resolve(language) == self._shown:
            self._notices.dismiss("language")
        else:
            self._notices.say("language", "Restart TempDesk to change the language.  重新启动 TempDesk 即可切换语言。")
