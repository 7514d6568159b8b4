import pytest

from rodents_tui.store.store import Store


@pytest.fixture
def store(home):
    store = Store(home, pytest.fail)
    yield store
    store.close()
