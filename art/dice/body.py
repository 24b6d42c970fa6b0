"""One die as a rigid body on the felt. Plain floats: at eight bodies, numpy's cost for each call would dominate."""

import math
from functools import cache

from art.dice.solids import solid, without_opposites

Vector = tuple[float, float, float]
STEP = 1 / 90  # seconds
GRAVITY = 75.0
BOUNCE = 0.44
SLOWEST_BOUNCE = 4.0  # a gentler landing does not rebound
FRICTION = 0.62
INVERSE_INERTIA = 3.6
CONTACT_GAP = 0.05  # a corner this near the felt may touch it within the step
SOLVER_PASSES = 3
DRAG = 0.3
LATE_DRAG = 9.0
TWIST_DRAG = 1.8
TOPPLE = 260.0
STILL = 0.5  # the sum of squared speeds below which a flat die is calm
CALM_STEPS = 4  # before it sleeps


@cache
def _plain_geometry(sides: int) -> tuple[list[Vector], list[Vector]]:
    """One of each opposite pair of corners, and the face normals."""
    shape = solid(sides)
    return without_opposites(shape.core).tolist(), shape.normals.tolist()


class Body:
    """A die of unit mass, with its place, its turn as a quaternion, and how fast each changes."""

    def __init__(self, sides: int, position: Vector, turn: tuple[float, ...], velocity: Vector, spin: Vector) -> None:
        shape = solid(sides)
        self.radius, self.inradius, self.bevel = shape.radius, shape.inradius, shape.bevel
        self.corners, self.normals = _plain_geometry(sides)
        self.x, self.y, self.z = position
        self.turn = turn
        self.vx, self.vy, self.vz = velocity
        self.wx, self.wy, self.wz = spin
        self.calm = 0
        self.in_tray = False

    @property
    def asleep(self) -> bool:
        """Whether it has lain flat and still for a while."""
        return self.calm >= CALM_STEPS

    def fall(self, lateness: float) -> float:
        """Apply a step of gravity and felt, and return the upward blow. `lateness` (0 and up) hurries it to rest."""
        self.vz -= GRAVITY * STEP
        self._drag(lateness)
        if self.z > self.radius + CONTACT_GAP:
            self.calm = 0
            return 0.0
        w, x, y, z = self.turn
        rows = (
            (1 - 2 * (y * y + z * z), 2 * (x * y - w * z), 2 * (x * z + w * y)),
            (2 * (x * y + w * z), 1 - 2 * (x * x + z * z), 2 * (y * z - w * x)),
            (2 * (x * z - w * y), 2 * (y * z + w * x), 1 - 2 * (x * x + y * y)),
        )
        contacts = self._contacts(rows)
        if not contacts:
            self.calm = 0
            return 0.0
        blow = self._push_off(contacts)
        flat = self.z < self.inradius + 0.006
        if lateness and not flat:
            self._topple(rows, lateness)
        motion = self.vx**2 + self.vy**2 + self.wx**2 + self.wy**2 + self.wz**2
        self.calm = self.calm + 1 if flat and motion < STILL else 0
        if self.calm >= CALM_STEPS:
            self.vx = self.vy = self.vz = self.wx = self.wy = self.wz = 0.0
        return blow - GRAVITY * STEP

    def advance(self) -> None:
        """Move and turn for one step."""
        self.x += self.vx * STEP
        self.y += self.vy * STEP
        self.z += self.vz * STEP
        w, x, y, z = self.turn
        a, b, c = self.wx * (STEP / 2), self.wy * (STEP / 2), self.wz * (STEP / 2)
        w, x, y, z = (
            w - a * x - b * y - c * z,
            x + a * w + b * z - c * y,
            y + b * w + c * x - a * z,
            z + c * w + a * y - b * x,
        )
        length = math.hypot(w, x, y, z)
        self.turn = w / length, x / length, y / length, z / length

    def _contacts(self, rows: tuple[Vector, Vector, Vector]) -> list[list[float]]:
        """The corners at the felt, lowest first: gap, arm from the centre, wanted rise, and impulse so far."""
        (xx, xy, xz), (yx, yy, yz), (zx, zy, zz) = rows
        clearance = self.z - self.bevel
        near = clearance - CONTACT_GAP
        contacts = []
        for px, py, pz in self.corners:
            drop = zx * px + zy * py + zz * pz
            if -near < drop < near:
                continue
            if drop > 0:  # the opposite corner is the low one
                px, py, pz, drop = -px, -py, -pz, -drop
            gap = clearance + drop
            rx, ry = xx * px + xy * py + xz * pz, yx * px + yy * py + yz * pz
            rise = self.vz + self.wx * ry - self.wy * rx
            wanted = -BOUNCE * rise if rise < -SLOWEST_BOUNCE else -gap / STEP if gap > 0 else 0.0
            contacts.append([gap, rx, ry, drop - self.bevel, wanted, 0.0])
        contacts.sort()
        return contacts

    def _push_off(self, contacts: list[list[float]]) -> float:
        """Resolve the contacts by impulses with friction, and return the total upward impulse."""
        if contacts[0][0] < 0:
            self.z -= contacts[0][0]
        vx, vy, vz, wx, wy, wz = self.vx, self.vy, self.vz, self.wx, self.wy, self.wz
        for contact in contacts * (SOLVER_PASSES if len(contacts) > 1 else 1):
            _, rx, ry, rz, wanted, so_far = contact
            resistance = 1 + INVERSE_INERTIA * (rx * rx + ry * ry)
            jz = (wanted - vz - wx * ry + wy * rx) / resistance
            if jz > 0:
                slip_x, slip_y = vx + wy * rz - wz * ry, vy + wz * rx - wx * rz
                sliding = FRICTION * jz / (math.hypot(slip_x, slip_y) + 1e-9)
                sticking = 1 / (resistance + INVERSE_INERTIA * rz * rz)
                grip = sliding if sliding < sticking else sticking
                jx, jy = -slip_x * grip, -slip_y * grip
            elif so_far:
                jx, jy, jz = 0.0, 0.0, max(jz, -so_far)  # the felt can only push
            else:
                continue
            contact[5] = so_far + jz
            vx, vy, vz = vx + jx, vy + jy, vz + jz
            wx += INVERSE_INERTIA * (ry * jz - rz * jy)
            wy += INVERSE_INERTIA * (rz * jx - rx * jz)
            wz += INVERSE_INERTIA * (rx * jy - ry * jx)
        blow = vz - self.vz
        self.vx, self.vy, self.vz, self.wx, self.wy, self.wz = vx, vy, vz, wx, wy, wz
        return blow

    def _drag(self, lateness: float) -> None:
        kept = 1 - STEP * (DRAG + LATE_DRAG * lateness)
        self.vx *= kept
        self.vy *= kept
        self.wx *= kept
        self.wy *= kept
        self.wz *= kept - STEP * TWIST_DRAG

    def _topple(self, rows: tuple[Vector, Vector, Vector], lateness: float) -> None:
        """Tip the die toward its nearest face: drag alone would leave it balanced on an edge."""
        (xx, xy, xz), (yx, yy, yz), (zx, zy, zz) = rows
        _, px, py, pz = max([(zx * px + zy * py + zz * pz, px, py, pz) for px, py, pz in self.normals])
        push = TOPPLE * min(lateness, 1.0) * STEP
        self.wx += push * (yx * px + yy * py + yz * pz)
        self.wy -= push * (xx * px + xy * py + xz * pz)
