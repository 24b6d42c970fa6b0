from collections import OrderedDict

import pygame
import pytest

from art.dice import Design, Material, portrait, prepare, ready, skin


def design(shade, sides=6):
    return Design(("fail",) * sides, Material((shade, 0, 0), *[(255, 255, 255)] * 5))


@pytest.fixture(autouse=True)
def empty_cache(monkeypatch):
    monkeypatch.setattr(skin, "_skins", OrderedDict())


@pytest.mark.parametrize("ppu", [20, 120])
def test_a_design_is_ready_only_once_prepared(ppu):
    assert not ready(design(0), ppu) and skin.cached_bytes() == 0
    seen = [ready(design(0), ppu) for _ in prepare(design(0), ppu)]
    assert len(seen) > 6 and not any(seen)
    assert ready(design(0), ppu) and not list(prepare(design(0), ppu))


@pytest.mark.parametrize("size", [40, 70, 72, 104, 210])
def test_a_prepared_portrait_bakes_nothing_more(size):
    list(prepare(design(0), size / 2))
    before = skin.cached_bytes()
    portrait(design(0), 0, size)
    assert skin.cached_bytes() == before


def test_a_dropped_preparation_is_finished_by_drawing():
    whole = pygame.image.tobytes(portrait(design(9), 5, 40), "RGBA")
    skin._skins.clear()
    steps = prepare(design(9), 20)
    for _ in range(5):
        next(steps)
    steps.close()
    assert pygame.image.tobytes(portrait(design(9), 5, 40), "RGBA") == whole


def test_nine_portraits_and_a_table_die_at_4k_are_kept_together():
    wanted = [(design(shade, 12), 105) for shade in range(9)] + [(design(0, 12), 141)]
    started = [skin._find(*each, resting=True) for each in wanted]
    assert list(skin._skins.values()) == started


def test_the_cache_keeps_within_its_budget_and_keeps_what_is_in_use():
    list(prepare(design(0), 20))
    for shade in range(1, 30):
        next(prepare(design(shade, 12), 100))
        assert ready(design(0), 20)
        assert skin.cached_bytes() <= skin.BUDGET_BYTES
    assert len(skin._skins) < 30
