"""Shaded, tumbling dice: their designs, their sprites and their throws."""

from art.dice.camera import Camera, Pose
from art.dice.material import FINISHES, Design, Material
from art.dice.physics import Impact
from art.dice.render import portrait, render_die
from art.dice.shadow import render_shadow
from art.dice.skin import prepare, ready
from art.dice.throw import Throw, Thrower

__all__ = [
    "FINISHES",
    "Camera",
    "Design",
    "Impact",
    "Material",
    "Pose",
    "Throw",
    "Thrower",
    "portrait",
    "prepare",
    "ready",
    "render_die",
    "render_shadow",
]
