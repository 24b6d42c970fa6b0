from hypothesis import given
from hypothesis import strategies as st

from art.colour import WHITE
from art.kit.lettering import LINE_SPACING, Type, fit, lettering, measure, wrap

TEXTS = st.text(st.characters(exclude_categories=()), max_size=200)
TYPES = st.builds(Type, st.integers(12, 30), st.sampled_from(["Medium", "Black"]), st.sampled_from([0, 0.1]))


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
