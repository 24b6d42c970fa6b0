"""Where things stand at the duel table."""

from art.kit.box import Box, Point

PANELS = Box(24, 88, 236, 612), Box(1020, 88, 236, 612)
FACE_RADIUS = 42
FACES = tuple((panel.x + 56, panel.y + 60) for panel in PANELS)  # a rival's
ASIDES = tuple(Box(panel.x + 12, panel.y + 106, panel.w - 24, 54) for panel in PANELS)  # a score, or a rival's line
STRIP = Box(196, 6, 852, 70)  # takes the title's place for a hint or a lesson
CENTRE_COLUMN = Box(280, 88, 720, 544)
STATUS = Box(280, 88, 720, 86)
TRAY = Box(280, 184, 720, 346)
BANK = Box(280, 540, 720, 92)
BUTTONS = Box(280, 644, 720, 52)
WIN_BAR = Box(280, 707, 720, 8)
SHELVES = tuple(Box(panel.x + 12, panel.y + 524, panel.w - 24, 80) for panel in PANELS)
METERS = {"damage": (166, 196), "multiplier": (365, 40), "trance": (408, 55), "vulnerability": (466, 55)}  # top, height


def meter_box(seat: int, meter: str) -> Box:
    """Where a meter stands on a seat's panel."""
    panel = PANELS[seat]
    top, height = METERS[meter]
    return Box(panel.x + 12, panel.y + top, panel.w - 24, height)


def meter_spot(seat: int, meter: str) -> Point:
    """The middle of a meter."""
    return meter_box(seat, meter).centre
