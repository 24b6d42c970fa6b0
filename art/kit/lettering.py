"""Measuring, fitting, wrapping and painting text."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

import pygame

from art.colour import BLACK, WHITE, Rgb
from art.fonts import Weight
from art.fonts.fallback import runs
from art.kit.sheet import Sprite

MEASURING_SIZE = 64
CAP_HEIGHT = 0.7  # of the size, as are the next two
ABOVE_BASELINE = 1.05
BELOW_BASELINE = 0.35
DRAWING_SIZES = (36, 48, 64, 96, 128, 192, 256)  # text is drawn large and reduced, which spaces it evenly
MOST_SHRINK = 0.7
NARROWEST = 0.75  # for text that is too wide at its smallest size, as a longer language's may be
SMALLEST_SIZE = 13  # capitals 9 px high on a Steam Deck, which is Valve's floor
SOFA_SIZE = 20  # capitals 14 px high, for all that a decision needs
LINE_SPACING = 1.3


class Type(NamedTuple):
    """A size and weight. `tracking` is extra space after each letter, as a share of the size."""

    size: float
    weight: Weight = "Bold"
    tracking: float = 0
    narrowing: float = 1  # the share of their natural width that the letters keep


def _pieces(text: str, type_: Type, pixels: int) -> list[tuple[pygame.font.Font, str]]:
    return runs(text, type_.weight, pixels, apart=bool(type_.tracking))


@lru_cache(maxsize=4096)
def measure(text: str, type_: Type) -> float:
    """The width of a line, in stage units."""
    pieces = _pieces(text, type_, MEASURING_SIZE)
    ems = sum(font.size(run)[0] for font, run in pieces) / MEASURING_SIZE
    return (ems + type_.tracking * max(0, len(pieces) - 1)) * type_.size * type_.narrowing


def _longest_start(text: str, type_: Type, width: float, ending: str = "") -> str:
    """The longest start of `text` that fits with an ending, but at least one character."""
    low, high = 1, len(text)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if measure(text[:middle] + ending, type_) <= width else (low, middle - 1)
    while low > 1 and low < len(text) and unicodedata.category(text[low])[0] == "M":
        low -= 1  # a letter keeps its accents and vowel signs
    return text[:low]


@lru_cache(maxsize=2048)
def fit(text: str, type_: Type, width: float) -> tuple[str, Type]:
    """A line made to fit: shrunk a little, then narrowed, then cut short."""
    natural = measure(text, type_)
    if natural <= max(width, 0):
        return text, type_
    least = min(type_.size, max(type_.size * MOST_SHRINK, SMALLEST_SIZE))
    if (size := type_.size * width / natural) >= least:
        return text, type_._replace(size=size)
    small = type_._replace(size=least)
    if (narrowing := width / measure(text, small._replace(tracking=0))) >= NARROWEST:
        return text, small._replace(tracking=0, narrowing=min(narrowing, 1))
    return _longest_start(text, small, width, "…").rstrip() + "…", small


def _wrap(text: str, type_: Type, width: float) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in filter(None, paragraph.split(" ")):  # a no-break space parts nothing
            if line and measure(f"{line} {word}", type_) <= width:
                line = f"{line} {word}"
                continue
            lines += [line] if line else []
            while len(word) > 1 and measure(word, type_) > width:
                lines.append(_longest_start(word, type_, width))
                word = word[len(lines[-1]) :]
            line = word
        lines.append(line)
    return lines


@lru_cache(maxsize=256)
def wrap(text: str, type_: Type, width: float, height: float) -> tuple[list[str], Type]:
    """Lines that fit an area: shrunk a little if they must be, then narrowed, then cut short."""
    least = max(type_.size * MOST_SHRINK, SMALLEST_SIZE)
    while len(lines := _wrap(text, type_, width)) * type_.size * LINE_SPACING > height and type_.size > least:
        type_ = type_._replace(size=max(least, type_.size - 0.5))
    room = max(1, int(height / (type_.size * LINE_SPACING)))
    while len(lines) > room and type_.narrowing > NARROWEST:
        type_ = type_._replace(narrowing=max(NARROWEST, type_.narrowing - 0.05))
        lines = _wrap(text, type_, width)
    if len(lines) > room:
        lines[room - 1 :] = [_longest_start(lines[room - 1], type_, width, "…") + "…"]
    return lines, type_


def _white_line(scale: float, text: str, type_: Type) -> pygame.Surface:
    em = type_.size * scale
    pixels = next((size for size in DRAWING_SIZES if size >= 2 * em), DRAWING_SIZES[-1])
    pieces = [(font, font.render(run, True, WHITE)) for font, run in _pieces(text, type_, pixels) if font.size(run)[0]]
    gap = type_.tracking * pixels
    width = sum(piece.width + gap for _, piece in pieces) - gap
    large = pygame.Surface((max(1, width), pixels * (ABOVE_BASELINE + BELOW_BASELINE)), pygame.SRCALPHA)
    x = 0.0
    for font, piece in pieces:
        large.blit(piece, (round(x), round(pixels * ABOVE_BASELINE) - font.get_ascent()))
        x += piece.width + gap
    size = max(1, round(measure(text, type_) * scale)), max(1, round(em * (ABOVE_BASELINE + BELOW_BASELINE)))
    return _tinted(pygame.transform.smoothscale(large, size), WHITE)


def _tinted(shape: pygame.Surface, colour: Rgb, bottom: Rgb | None = None) -> pygame.Surface:
    """A shape's outline, filled with a colour or a gradient."""
    ramp = pygame.Surface((1, 4), pygame.SRCALPHA)
    ramp.fill(colour)
    ramp.fill(bottom or colour, (0, 2, 1, 2))
    surface = pygame.transform.scale(pygame.transform.smoothscale(ramp, (1, shape.height)), shape.size)
    pygame.surfarray.pixels_alpha(surface)[:] = pygame.surfarray.pixels_alpha(shape)
    return surface


def lettering(scale: float, text: str, type_: Type, colour: Rgb, bottom: Rgb | None, glow: Rgb | None) -> Sprite:
    """One line, anchored at its left end, halfway up the capitals. Gradient or glowing text casts a shadow."""
    line = _white_line(scale, text, type_)
    rise = round(type_.size * scale * (ABOVE_BASELINE - CAP_HEIGHT / 2))
    if not (bottom or glow):
        return Sprite(_tinted(line, colour), (0, -rise))
    margin = max(3, round(type_.size * scale * 0.4))
    surface = pygame.Surface((line.width + 2 * margin, line.height + 2 * margin), pygame.SRCALPHA)
    if glow:
        surface.blit(line, (margin, margin))
        small = pygame.transform.smoothscale(surface, [max(2, side * 6 // margin) for side in surface.size])
        surface = _tinted(pygame.transform.smoothscale(pygame.transform.gaussian_blur(small, 4), surface.size), glow)
    shadow = _tinted(line, BLACK)
    shadow.set_alpha(140)
    surface.blit(shadow, (margin, margin + max(1, round(type_.size * scale / 18))))
    surface.blit(_tinted(line, colour, bottom), (margin, margin))
    return Sprite(surface, (-margin, -margin - rise))
