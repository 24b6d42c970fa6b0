"""A theme: the names and colours that a player sees."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from art.colour import BLACK, WHITE, Rgb, from_hex, mix
from art.dice.material import Material


@dataclass(frozen=True, eq=False)  # hashed by identity, since sprites are looked up by it every frame
class Palette:
    """Colours by role."""

    night: Rgb
    wall: Rgb
    lamp: Rgb
    panel: Rgb
    button: Rgb
    line: Rgb
    rail: Rgb
    felt: Rgb
    felt_deep: Rgb
    dom_deep: Rgb
    sub_deep: Rgb
    text: Rgb
    muted: Rgb
    brass: Rgb
    gold: Rgb
    dom: Rgb
    sub: Rgb
    fail: Rgb
    stop: Rgb
    combo: Rgb
    good: Rgb

    def high_contrast(self) -> "Palette":
        """Darker grounds, lighter text and firmer outlines."""
        grounds = ("night", "wall", "lamp", "panel", "felt", "felt_deep")
        inks = ("brass", "dom", "sub", "fail", "combo")
        changes = {name: mix(getattr(self, name), BLACK, 0.65) for name in grounds}
        changes |= {name: mix(getattr(self, name), WHITE, 0.25) for name in inks}
        changes |= {"text": WHITE, "muted": mix(self.muted, WHITE, 0.75), "line": mix(self.line, WHITE, 0.35)}
        return replace(self, **changes)


@dataclass(frozen=True)
class Theme:
    """Everything in a theme file."""

    name: str
    about: str
    sub: Mapping[str, str]
    dom: Mapping[str, str]
    endless_score: str
    activities: Mapping[str, str]
    colours: Palette
    dice: Mapping[str, Material]

    @classmethod
    def from_tables(cls, tables: Mapping[str, Any]) -> "Theme":
        """Build a theme from a complete, checked theme file."""
        return cls(
            name=tables["name"],
            about=tables["about"],
            sub=tables["sub"],
            dom=tables["dom"],
            endless_score=tables["endless"]["score"],
            activities=tables["activities"],
            colours=Palette(**{role: from_hex(code) for role, code in tables["colours"].items()}),
            dice={name: _material(table) for name, table in tables["dice"].items()},
        )


def _material(table: Mapping[str, str]) -> Material:
    return Material(finish=table["finish"], **{key: from_hex(code) for key, code in table.items() if key != "finish"})
