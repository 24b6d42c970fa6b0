"""What a die is made of and what is written on it."""

from dataclasses import dataclass

RGB = tuple[int, int, int]
FINISHES = ("plain", "marble", "swirl", "pearl", "speckle", "wood", "metal")
PIECES = ("a", "b", "c", "d")
SIDES = (6, 8, 10, 12)


@dataclass(frozen=True)
class Material:
    """A die's colours: `vein` is the second colour of the finish's pattern, and `ink` is for numbers."""

    body: RGB
    vein: RGB
    ink: RGB
    fail: RGB
    stop: RGB
    piece: RGB
    finish: str = "plain"

    def __post_init__(self) -> None:
        if self.finish not in FINISHES:
            raise ValueError(f"no finish is called {self.finish!r}: use one of {', '.join(FINISHES)}")

    def ink_for(self, face: str) -> RGB:
        """The colour of a face's glyph."""
        if face in PIECES:
            return self.piece
        return {"fail": self.fail, "stop": self.stop}.get(face, self.ink)


@dataclass(frozen=True)
class Design:
    """One kind of die: a glyph name for each face, where the first lies opposite the last, and so on inward."""

    faces: tuple[str, ...]
    material: Material

    def __post_init__(self) -> None:
        if len(self.faces) not in SIDES:
            raise ValueError(f"a die has 6, 8, 10 or 12 faces, not {len(self.faces)}")
