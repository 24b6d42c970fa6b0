"""A design's colour and normal maps, baked a slice at a time and kept within a memory budget."""

import math
from collections import OrderedDict
from collections.abc import Iterator

import numpy as np

from art.dice.engraving import Engraving, engrave
from art.dice.lighting import lighting
from art.dice.material import Design
from art.dice.maths import Floats, smoothstep
from art.dice.patterns import PATTERNS, Slice
from art.dice.pixels import pack
from art.dice.solids import solid

# Texels to a unit, up to each scale in pixels to a unit. The wide third step lets nine portraits at 4K fit the budget.
DENSITIES = ((36, 56), (52, 80), (110, 120), (150, 224), (math.inf, 272))
MOVING_PPU = 100  # a much larger die is shaded at this scale while it moves, and stretched within a sharp outline
BUDGET_BYTES = 56_000_000
BAND_TEXELS = 12_000  # baked between pauses
BORDER = 0.03  # units of map beyond a face's corners
DOME = 0.15  # faces bulge a little, so that light slides across them
SIDE_INK = 0.24  # what remains of the ink on the side faces of a resting die
PATTERN_NEAR_INK = 0.12
EDGE_POLISH = 0.8  # how much of a paler tint of the body shows along the edges, which draws a dark die's faces
NORMAL_SCALE = 126


class Skin:
    """Maps [face, y, x] of a design. Bevels, doming and engraving all lie in the normals."""

    def __init__(self, design: Design, density: int) -> None:
        self.design = design
        self.density = density
        self.solid = solid(len(design.faces))
        outline = self.solid.outline
        self.left, self.top = float(outline[:, 0].min()) - BORDER, float(outline[:, 1].max()) + BORDER
        self.width = math.ceil(-2 * self.left * density)
        self.height = math.ceil((self.top - outline[:, 1].min() + BORDER) * density)
        shape = (self.solid.sides, self.height, self.width)
        self.colours = np.empty((2, *shape), np.uint32)  # with full ink, and with faded ink
        self.normals = np.empty(shape, np.uint32)  # four signed bytes: x, y, z and a constant
        self.size_bytes = self.colours.nbytes + self.normals.nbytes
        self._right = self.left + (np.arange(self.width, dtype=np.float32) + 0.5) / density
        self._up = self.top - (np.arange(self.height, dtype=np.float32) + 0.5) / density
        self.finished = False
        self.baking = self._bake()

    def _bake(self) -> Iterator[None]:
        yield
        lighting(self.design.material.finish)
        yield
        band_rows = max(1, BAND_TEXELS // self.width)
        bands = [slice(row, row + band_rows) for row in range(0, self.height, band_rows)]
        bare_slope = np.empty((2, self.height, self.width), np.float32)
        for band in bands:
            bare_slope[:, band] = self._bevel(band)
            yield
        polish = EDGE_POLISH * smoothstep(0.12, 0.5, np.sqrt(bare_slope[0] ** 2 + bare_slope[1] ** 2))
        yield
        for name in dict.fromkeys(self.design.faces):
            cut = self._centre((yield from engrave(name, self.design.material, self.solid.glyph_radius, self.density)))
            yield
            for face in (face for face, other in enumerate(self.design.faces) if other == name):
                for band in bands:
                    self._paint(face, band, cut, polish[band])
                    self._emboss(face, band, bare_slope[:, band] + cut.slope[:, band])
                    yield
        self.finished = True

    def _bevel(self, band: slice) -> Floats:
        """The slope of a blank face: it rounds off beyond the outline of the core."""
        shape = self.solid
        flat = (shape.outline * (1 - shape.bevel / shape.inradius)).tolist()
        points = self._right + 1j * self._up[band, None]
        nearest = np.full(points.shape, np.inf, np.complex64)
        inside = np.ones(points.shape, bool)
        for start, end in zip(flat, flat[1:] + flat[:1], strict=True):
            edge = complex(*end) - complex(*start)
            local = (points - complex(*start)) * (1 / edge)  # the edge runs from 0 to 1
            offset = (local - np.clip(local.real, 0, 1)) * edge
            nearest = np.where(abs(offset) < abs(nearest), offset, nearest)
            inside &= local.imag >= 0
        slope = np.where(inside, 0, nearest) / shape.bevel + DOME * points
        return np.stack([slope.real, slope.imag])

    def _centre(self, cut: Engraving) -> Engraving:
        """The same engraving on maps the size of a face."""
        size = len(cut.coverage)
        row = round((self.top - self.solid.glyph_height) * self.density - size / 2)
        column = round(-self.left * self.density - size / 2)

        def place(square: Floats) -> Floats:
            face = np.zeros((*square.shape[:-2], self.height, self.width), np.float32)
            part = square[..., max(0, -row) : self.height - row, max(0, -column) : self.width - column]
            face[..., max(0, row) : row + size, max(0, column) : column + size] = part
            return face

        return Engraving(place(cut.coverage), place(cut.clearing), place(cut.ink), place(cut.slope))

    def _paint(self, face: int, band: slice, cut: Engraving, polish: Floats) -> None:
        material = self.design.material
        right, up, normal = self.solid.frames[face].T
        where = Slice(self._up[band, None] * up + normal * self.solid.inradius, self._right[:, None] * right)
        pattern = PATTERNS[material.finish](where)
        body = np.array(material.body, np.float32)[:, None, None]
        body = body + np.minimum(0.4 * body + 44, 0.4 * (255 - body)) * polish
        to_vein = np.array(material.vein, np.float32)[:, None, None] - body
        for colours, strength in zip(self.colours, (1.0, SIDE_INK), strict=True):
            bare = body + to_vein * (pattern * (1 - strength * (1 - PATTERN_NEAR_INK) * cut.clearing[band]))
            colours[face, band] = pack(bare + (cut.ink[:, band] - bare) * (strength * cut.coverage[band]))

    def _emboss(self, face: int, band: slice, slope: Floats) -> None:
        scale = NORMAL_SCALE / np.sqrt(slope[0] ** 2 + slope[1] ** 2 + 1)
        local = np.stack([slope[0] * scale, slope[1] * scale, scale]).reshape(3, -1)
        normals = self.normals[face, band].view(np.int8).reshape(-1, 4)
        for axis, values in enumerate(np.rint(self.solid.frames[face].astype(np.float32) @ local)):
            normals[:, axis] = values
        normals[:, 3] = NORMAL_SCALE


_skins: OrderedDict[tuple[Design, int], Skin] = OrderedDict()


def _key(design: Design, ppu: float, resting: bool) -> tuple[Design, int]:
    scale = ppu if resting else min(ppu, MOVING_PPU)
    return design, next(density for largest, density in DENSITIES if scale <= largest)


def _find(design: Design, ppu: float, resting: bool) -> Skin:
    """The skin for a scale, perhaps not yet baked. Those unused for longest make room for it."""
    key = _key(design, ppu, resting)
    if key not in _skins:
        _skins[key] = Skin(*key)
        while len(_skins) > 1 and cached_bytes() > BUDGET_BYTES:
            _skins.popitem(last=False)
    _skins.move_to_end(key)
    return _skins[key]


def cached_bytes() -> int:
    """The memory that the kept skins take."""
    return sum(skin.size_bytes for skin in _skins.values())


def prepare(design: Design, ppu: float) -> Iterator[None]:
    """Bake what a design needs at a scale, pausing every few milliseconds. It may be dropped at any pause."""
    for resting in (False, True):
        for _ in _find(design, ppu, resting).baking:  # `yield from` would close the shared bake when dropped
            yield


def ready(design: Design, ppu: float) -> bool:
    """Whether `prepare` has nothing left to do. Asking bakes nothing, and counts as a use."""
    return all(
        _key(design, ppu, resting) in _skins and _find(design, ppu, resting).finished for resting in (False, True)
    )


def baked_skin(design: Design, ppu: float, resting: bool) -> Skin:
    """The finished skin for a scale."""
    skin = _find(design, ppu, resting)
    for _ in skin.baking:
        pass
    return skin
