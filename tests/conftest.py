import os
from pathlib import Path

import pytest
from hypothesis import Phase, settings

from game.language import speak
from game.language.catalogue import ENGLISH, catalogue

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", OPENBLAS_NUM_THREADS="1")
os.environ.update(LANG="C.UTF-8", LANGUAGE="en")

# Shrinking a whole game takes minutes, and a seeded failure repeats without it.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=40, phases=[Phase.explicit, Phase.generate]
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--pictures", type=Path, help="a folder for the screens that test_languages.py draws")


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    speak(catalogue(ENGLISH))
