import os

import pytest
from hypothesis import settings
from PySide6.QtCore import QLocale

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
QLocale.setDefault(QLocale("en"))  # tests read the English interface on any desktop

settings.register_profile("tempdesk", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("tempdesk")


@pytest.fixture(autouse=True)
def user_folder(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TEMPDESK_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def analyser():
    from tempdesk.chinese.lexicon import Lexicon
    from tempdesk.pipeline import Analyser

    return Analyser(lexicon=Lexicon.built_in())
