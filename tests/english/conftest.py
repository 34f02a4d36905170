import pytest

from tempdesk.english.reader import EnglishReader


@pytest.fixture(scope="session")
def reader():
    return EnglishReader()


@pytest.fixture(scope="session")
def read(reader):
    return lambda text: reader.read([text])[0]
