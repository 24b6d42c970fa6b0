import itertools
import tomllib
from pathlib import Path

import numpy as np
import pygame
import pytest

import art.themes
from art.dice import Design, Material, portrait
from art.glyphs import SYMBOLS, glyph

INKS = ("ink", "fail", "stop", "piece")


def materials(theme):
    folder = Path(art.themes.__file__).parent
    base, own = (tomllib.loads((folder / f"{name}.toml").read_text("utf-8"))["dice"] for name in ("lounge", theme))
    tables = {name: table | own.get(name, {}) for name, table in base.items()}
    return {
        name: Material(
            **{key: tuple(pygame.Color(table[key]))[:3] for key in ("body", "vein", *INKS)}, finish=table["finish"]
        )
        for name, table in tables.items()
    }


def luminance(colour):
    light = np.array(colour) / 255
    return np.where(light <= 0.04045, light / 12.92, ((light + 0.055) / 1.055) ** 2.4) @ (0.2126, 0.7152, 0.0722)


def strokes(name):
    """How many separate marks a glyph has, from top to bottom."""
    return sum(inked for inked, _ in itertools.groupby((glyph(name, 64) > 0.5).any(axis=1)))


def test_only_six_and_nine_are_marked():
    assert [name for name in map(str, range(10)) if strokes(name) == 2] == ["6", "9"]
    assert {strokes(f"{tens}0") for tens in range(10)} == {1}


def test_symbols_differ_by_shape_alone():
    for one, other in itertools.combinations([glyph(name, 48) > 0.5 for name in SYMBOLS], 2):
        assert (one & other).sum() / (one | other).sum() < 0.65


@pytest.mark.parametrize("name", [*SYMBOLS, "0", "6", "00", "40", "88", "100", "1000"])
def test_a_glyph_is_solid_ink_within_its_circle(name):
    mask = glyph(name, 64)
    outside = np.hypot(*(np.indices(mask.shape) - 31.5)) > 32.5
    assert mask.max() == 1 and mask[outside].max() < 0.1


@pytest.mark.parametrize("name", ["", "skull", "²", "-5"])
def test_an_unknown_glyph_is_named(name):
    with pytest.raises(ValueError, match=f"no glyph is called {name!r}"):
        glyph(name, 32)


@pytest.mark.parametrize("theme", ["lounge", "neutral"])
def test_every_ink_stands_out_from_its_die(theme):
    for (name, material), ink in itertools.product(materials(theme).items(), INKS):
        dark, light = sorted(luminance(colour) + 0.05 for colour in (material.body, getattr(material, ink)))
        assert light / dark >= 4.5, (name, ink)


@pytest.mark.parametrize("theme", ["lounge", "neutral"])
def test_the_nine_materials_differ_even_on_the_same_solid(theme):
    looks = {
        name: np.array(pygame.transform.average_color(portrait(Design(("1",) * 6, material), 0, 40), (6, 6, 28, 28)))
        for name, material in materials(theme).items()
        if name not in ("player", "opponent")
    }
    assert len(looks) == 9
    for one, other in itertools.combinations(looks, 2):
        assert np.linalg.norm(looks[one] - looks[other]) > 45, (one, other)
