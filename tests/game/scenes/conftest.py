import pytest

from ai.coach import LocalAdvisor
from game.commands.options import Launch
from game.scenes.demo.driver import Driver
from game.scenes.launch import close_game, open_game
from game.storage.settings import Settings
from game.storage.store import Store


@pytest.fixture(scope="session")
def advisor():
    return LocalAdvisor()


@pytest.fixture
def opened(tmp_path, advisor, monkeypatch):
    """Opens the game with some flags and gives its driver. `settings=None` is a first launch."""
    monkeypatch.setattr(advisor, "close", lambda: None)
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    apps = []

    def open_(size=(640, 360), settings=(), **flags):
        while apps:
            close_game(apps.pop())
        if settings is not None:
            store = Store(tmp_path)
            store.save_settings(Settings(**{"theme": "lounge", "speed": "instant", **dict(settings)}))
            store.close()
        apps.append(open_game(Launch(tmp_path, **flags), advisor, size))
        driver = Driver(apps[0])
        driver.frame()
        return driver

    yield open_
    while apps:
        close_game(apps.pop())
