import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from art.colour import WHITE
from art.fonts import fallback
from art.fonts.fallback import runs
from art.fonts.scripts import stretches
from art.kit.lettering import LINE_SPACING, Type, fit, lettering, measure, wrap

TEXTS = st.text(st.characters(exclude_categories=()), max_size=200)
TYPES = st.builds(
    Type, st.integers(12, 30), st.sampled_from(["Medium", "Black"]), st.sampled_from([0, 0.1]), st.just(1)
)


@given(TEXTS, TYPES, st.integers(90, 600))
def test_any_text_fits_its_line_and_can_be_painted(text, type_, width):
    line, fitted = fit(text, type_, width)
    assert measure(line, fitted) <= width + 0.01
    assert lettering(1, line, fitted, WHITE, None, None).surface.width <= width + 1


@given(TEXTS, TYPES, st.integers(120, 600), st.integers(40, 200))
def test_any_text_fits_its_box(text, type_, width, height):
    lines, fitted = wrap(text, type_, width, height)
    assert len(lines) * fitted.size * LINE_SPACING <= height
    assert max(measure(line, fitted) for line in lines) <= width


def test_empty_text_needs_no_room():
    assert fit("", Type(16), -16) == ("", Type(16))


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("\u05d3\u05d5\u05d3 \u05dc\u05d5\u05d9 wins", ["\u05dc\u05d5\u05d9", " ", "\u05d3\u05d5\u05d3", " wins"]),
        (
            "By \u0639\u0644\u064a 12 \u062d\u0633\u0646!",
            ["By ", "\u062d\u0633\u0646", " ", "12", " ", "\u0639\u0644\u064a", "!"],
        ),
        ("\u05d3\u05df: 30", ["\u05d3\u05df", ": 30"]),
    ],
)
def test_words_that_run_leftwards_are_put_in_order(text, seen):
    assert [stretch.text for stretch in stretches(text)] == seen


@pytest.mark.parametrize(
    ("word", "script", "backwards"),
    [
        ("\u05e9\u05b8\u05dc\u05d5\u05b9\u05dd", "Hebr", True),
        ("\u0645\u064f\u062d\u064e\u0645\u062f", "Arab", True),
        ("\u0639\u0644\u06cc\u200c\u0631\u0636\u0627", "Arab", True),
        ("\u0915\u093f\u0930\u094d\u200d\u0923", "Deva", False),
        ("\u0e19\u0e49\u0e33", "Thai", False),
    ],
)
def test_a_word_that_needs_shaping_stays_whole_even_in_spaced_capitals(word, script, backwards):
    assert stretches(word) == [(word, script, backwards)]
    assert [piece for _, piece in runs(word, "Bold", 20, apart=True)] == [word]


def test_any_installed_font_is_used_for_what_the_others_lack(monkeypatch):
    monkeypatch.setattr(pygame.font, "get_fonts", lambda: ["unheardof"])
    monkeypatch.setattr(pygame.font, "match_font", lambda name, bold: {"unheardof": "unheard.ttf"}.get(name))
    monkeypatch.setattr(fallback, "_has", lambda file, _: file.name == "unheard.ttf")
    monkeypatch.setattr(fallback, "_installed", fallback._installed.__wrapped__)
    assert fallback._file_for.__wrapped__("\u5c71", "Bold").name == "unheard.ttf"


def test_text_is_narrowed_before_it_is_cut():
    word, small = "Empfindlichkeit", Type(13)
    line, narrowed = fit(word, small, 0.8 * measure(word, small))
    assert (line, narrowed.size, narrowed.narrowing) == (word, 13, pytest.approx(0.8))
    assert fit(word, small, 0.7 * measure(word, small))[0].endswith("…")


def test_a_number_is_not_parted_at_its_no_break_space():
    assert wrap("to 1\xa0234", Type(20), measure("to 1\xa02", Type(20)) + 1, 200)[0] == ["to", "1\xa0234"]
