import pytest

from game.storage.store import Store


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "Données de Zoë #1 100%"


@pytest.fixture
def launch(folder):
    """Opens a store, as one more copy of the game would."""
    stores = []

    def open_store(place=folder):
        stores.append(Store(place))
        return stores[-1]

    yield open_store
    for store in stores:
        store.close()


@pytest.fixture
def store(launch):
    return launch()
