"""A rival, drawn: its face, what it says and the dice that it brings."""

from art import faces
from art.colour import mix
from art.kit.box import Box
from art.kit.canvas import CENTRE
from art.kit.plates import Plate
from game.language import ngettext
from game.rivals import RIVALS, Rival
from game.scenes.ui import menus
from game.scenes.ui.tray import draw_portrait
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import design_of, draw_faces, draw_rival

BLINK_EVERY = 4.3
BLINK_SECONDS = 0.14
BREATH_SECONDS = 1.1
BREATH = 0.025
TAIL = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def draw_living(ui: Ui, rival: str, x: float, y: float, radius: float, now: float, expression: str = "idle") -> None:
    """A face that blinks and breathes. It moves in a few steps, so that the loop can sleep between them."""
    if not (ui.settings.reduced_motion or ui.dozing):
        y += radius * BREATH * (now // BREATH_SECONDS % 2)
        if expression == "idle" and now % BLINK_EVERY > BLINK_EVERY - BLINK_SECONDS:
            expression = "blink"
    draw_rival(ui, rival, x, y, radius, expression)


def draw_stranger(ui: Ui, rival: str, x: float, y: float, radius: float) -> None:
    """The outline of a rival that has not been met."""
    c = ui.colours
    ui.stamp(faces.silhouette, x, y, RIVALS[rival].face.mask, radius, mix(c.night, c.line, 0.72), c)
    ui.text("?", x, y + radius * 0.12, radius * 0.7, c.text, weight="Black", align=CENTRE)


def draw_speech(ui: Ui, text: str, box: Box, tail: str, size: float = 17, along: float = 0.5) -> None:
    """Words in a bubble, whose tail is on the speaker's side, this far along it."""
    c = ui.colours
    dx, dy = TAIL[tail]
    x = box.cx + dx * box.w / 2 if dx else box.x + box.w * along
    y = box.cy + dy * box.h / 2 if dy else box.y + box.h * along
    ui.plate(box, Plate(c.text, c.text, 14, shadow=True))
    ui.icon("diamond", x, y, 22, c.text)
    with ui.aside():
        ui.paragraph(text, box.inset(12, 4), size, c.night, weight="Bold", align=CENTRE, middle=True)


def draw_own_dice(ui: Ui, rival: Rival, box: Box) -> None:
    """A rival's dice on a mat, with every face of one under it."""
    c = ui.colours
    dice = rival.dice
    mat, rest = menus.stack(box, box.h - 66, 6)
    menus.felt(ui, mat)
    design = design_of(ui.theme, rival.activity, dice)
    best = max(dice.faces, key=lambda f: f.isdigit() and int(f))
    shown = (*dice.pieces, best)
    size = min(mat.h - 20, (mat.w - 24) / len(shown), 84)
    for place, face in enumerate(shown):
        draw_portrait(ui, design, face, mat.cx + (place - (len(shown) - 1) / 2) * size, mat.cy, size)
    row = Box.around(rest.cx, rest.y + 17, min(rest.w, 34 * len(dice.faces)), 28)
    draw_faces(ui, dice.faces, row)
    about = ngettext(
        "{activity} · {n} die · combo {combo}",
        "{activity} · {n} dice · combo {combo}",
        dice.dice,
        activity=ui.theme.activities[rival.activity],
        combo=dice.combo,
    )
    ui.text(about, rest.cx, rest.bottom - 10, 15, c.muted, align=CENTRE, width=rest.w)
