"""Where a die is, and where that is on screen."""

import math
from dataclasses import dataclass

import numpy as np

from art.dice.maths import Floats

TILT = math.radians(17)
COS_TILT = math.cos(TILT)
SIN_TILT = math.sin(TILT)
VIEW: Floats = np.array([[1, 0, 0], [0, -COS_TILT, -SIN_TILT], [0, -SIN_TILT, COS_TILT]])  # rows: right, down, eye


@dataclass(frozen=True, eq=False)
class Pose:
    """A die's centre (x right, y away, z up) and its 3 x 3 rotation. Poses compare and hash by identity."""

    position: Floats
    rotation: Floats


@dataclass(frozen=True)
class Camera:
    """A slightly tilted view from above: the tray's centre on screen, and pixels to a unit."""

    origin: tuple[float, float]
    ppu: float

    def project(self, pose: Pose) -> tuple[float, float]:
        """The die's centre on screen."""
        return self.locate(*pose.position.tolist())

    def foot(self, pose: Pose) -> tuple[float, float]:
        """The point of the felt under the die, on screen."""
        return self.locate(*pose.position[:2].tolist())

    def locate(self, x: float, y: float, z: float = 0.0) -> tuple[float, float]:
        """A point of the tray on screen."""
        return self.origin[0] + x * self.ppu, self.origin[1] - (y * COS_TILT + z * SIN_TILT) * self.ppu
