import pytest

from tempdesk.study.runner import Runner


@pytest.fixture(scope="session")
def runner():
    """One for all, so that the built-in examples are analysed once."""
    return Runner()
