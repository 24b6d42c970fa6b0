"""How the game's things look wherever they appear: a seat's colours, a face, a die and a rival's emblem."""

from art import badges, faces
from art.colour import Rgb
from art.dice import Design
from art.kit import dials
from art.themes import Palette, Theme
from game.rivals import RIVALS
from game.rules.dice import FAIL, PIECES, STOP, Activity, Face
from game.rules.position import Position
from game.scenes.ui.widgets import Ui


def tones(ui: Ui, position: Position, seat: int) -> tuple[Rgb, Rgb]:
    """A seat's bright and deep colours."""
    c = ui.colours
    return (c.dom, c.dom_deep) if seat == position.dom else (c.sub, c.sub_deep)


def face_colour(face: Face, colours: Palette) -> Rgb:
    """The colour of a face's glyph off the dice."""
    return colours.combo if face in PIECES else {FAIL: colours.fail, STOP: colours.stop}.get(face, colours.text)


def draw_face(ui: Ui, face: Face, x: float, y: float, size: float) -> None:
    """A face's glyph off the die."""
    ui.icon(face, x, y, size, face_colour(face, ui.colours))


def design_of(theme: Theme, activity: str, dice: Activity) -> Design:
    """How an activity's dice look in a theme."""
    return Design(dice.faces, theme.dice[activity])


def draw_rival(ui: Ui, rival: str, x: float, y: float, radius: float, expression: str = "idle") -> None:
    """A rival's face, in one of `art.faces.EXPRESSIONS`."""
    c, face = ui.colours, RIVALS[rival].face
    colour = getattr(c, face.colour)
    ui.stamp(faces.mask, x, y, face.mask, radius, colour, getattr(c, face.trim), c)
    ui.stamp(faces.features, x, y, face.mask, radius, expression, colour, c)


def draw_emblem(ui: Ui, level: str, x: float, y: float, radius: float) -> None:
    """A small sign for a computer player: its face, or a ladder for all of them in turn."""
    if level in RIVALS:
        draw_rival(ui, level, x, y, radius * 1.15)
    else:
        ui.stamp(dials.medal, x, y, radius, ui.colours.panel, ui.colours.night, ui.colours.brass)
        ui.stamp(badges.badge, x, y, "ladder", radius * 1.2, ui.colours.gold)
