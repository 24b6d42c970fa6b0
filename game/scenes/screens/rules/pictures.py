"""The rules' illustrations. Each fills a box."""

from collections.abc import Sequence

from art.dice import Design
from art.kit import dials
from art.kit.box import Box
from art.kit.canvas import CENTRE, RIGHT
from game.language import percentage
from game.rules.dice import FAIL, STOP, Face
from game.rules.editions import Card
from game.rules.meters import TOP_LEVEL
from game.rules.roll_off import GOAL
from game.scenes.ui import menus
from game.scenes.ui.tray import draw_portrait
from game.scenes.ui.widgets import Ui
from game.scenes.views.roll_off import designs
from game.scenes.views.signs import draw_face
from game.scenes.views.tokens import draw_token
from game.words.numbers import signed

# The examples have a die of their own, so that they hold whatever the pack.
EXAMPLE_FACES = (FAIL, FAIL, FAIL, STOP, STOP, STOP, "a", "b", "c", "10", "20", "30")
EXAMPLE_MATERIAL = "trance-1"
DIE_SIZE = 76
CAPTION = 52


def _captioned(ui: Ui, box: Box, caption: str, on_felt: bool = False) -> Box:
    if on_felt:
        menus.felt(ui, box)
    else:
        ui.well(box, radius=14)
    ui.heading(caption, box.cx, box.bottom - 30, 21, width=box.w - 20)
    return Box(box.x + 12, box.y + 14, box.w - 24, box.h - CAPTION - 18)


def dice(faces: Sequence[Face], caption: str, ui: Ui, box: Box) -> None:
    """Some dice of a roll."""
    design = Design(EXAMPLE_FACES, ui.theme.dice[EXAMPLE_MATERIAL])
    room = _captioned(ui, box, caption, on_felt=True)
    for number, face in enumerate(faces):
        place = number - (len(faces) - 1) / 2
        draw_portrait(
            ui, design, face, room.cx + place * (DIE_SIZE + 2), room.cy + (14 if number % 2 else -10), DIE_SIZE
        )


def d10s(player: int, opponent: int, ui: Ui, box: Box) -> None:
    """A roll-off's two dice and their sum."""
    room = _captioned(ui, box, f"{player} − {opponent} = {signed(player - opponent)}", on_felt=True)
    for cell, design, digit in zip(room.columns(2), designs(ui.theme), (player, opponent), strict=True):
        draw_portrait(ui, design, design.faces[digit], *cell.centre, 104)


def activities(names: Sequence[str], caption: str, ui: Ui, box: Box) -> None:
    """A die of each of some activities."""
    room = _captioned(ui, box, caption, on_felt=True)
    for cell, name in zip(room.columns(len(names)), names, strict=True):
        draw_portrait(ui, Design(EXAMPLE_FACES, ui.theme.dice[name]), "a", *cell.centre, DIE_SIZE)


def tokens(cards: Sequence[Card], caption: str, ui: Ui, box: Box) -> None:
    """The tokens of some boons."""
    room = _captioned(ui, box, caption, on_felt=True)
    for cell, card in zip(room.columns(len(cards)), cards, strict=True):
        draw_token(ui, card, *cell.centre, min(cell.w, DIE_SIZE))


def ledger(lines: Sequence[tuple[str, str]], caption: str, ui: Ui, box: Box) -> None:
    """A few labelled figures and what they come to."""
    room = _captioned(ui, box, caption).inset(8, 0)
    for row, (label, value) in zip(room.rows(len(lines)), lines, strict=True):
        ui.figure(row, label, value, ui.colours.text)
    ui.rule(room.cx, room.bottom + 1, width=room.w)


def level(name: str, height: int, face: Face, count: int, caption: str, ui: Ui, box: Box) -> None:
    """A meter at a level, and the Stops or Fails that go with it."""
    c, room = ui.colours, _captioned(ui, box, caption).inset(8, 0)
    ui.text(name, room.x, room.y + 16, 17, width=room.w - 44)
    ui.text(f"{height}/{TOP_LEVEL}", room.right, room.y + 16, 17, c.sub, align=RIGHT)
    menus.pips(ui, Box(room.x, room.y + 36, room.w, 15), height, TOP_LEVEL, c.sub)
    for number in range(count):
        draw_face(ui, face, room.cx + (number - (count - 1) / 2) * 50, room.bottom - 42, 44)


def dial(damage: int, ui: Ui, box: Box) -> None:
    """The Sub's damage dial at a percentage."""
    c = ui.colours
    ui.stamp(dials.dial_face, *box.centre, c)
    ui.stamp(dials.dial_arc, *box.centre, min(1.0, damage / 100), c.sub_deep, c.sub)
    ui.text(percentage(damage / 100), box.cx, box.cy - 4, 38, weight="Black", align=CENTRE)
    ui.caps(ui.theme.sub["damage"], box.cx, box.cy + 30, c.sub, CENTRE, 104)


def track(first: int, second: int, caption: str, ui: Ui, box: Box) -> None:
    """Two scores on the roll-off's track."""
    c, room = ui.colours, _captioned(ui, box, caption)
    line = Box.around(*room.centre, room.w - 44, 12)
    ui.well(line, c.brass)
    for mark in (-GOAL, 0, GOAL):
        ui.text(signed(mark), line.cx + line.w / 2 * mark / GOAL, line.cy + 36, 14, c.muted, align=CENTRE)
    for score, colour, lift in ((second, c.sub, 32 if abs(first - second) < GOAL / 3 else 0), (first, c.dom, 0)):
        x = line.cx + line.w / 2 * max(-1, min(score / GOAL, 1))
        menus.medal(ui, x, line.cy - lift, 20, colour)
        ui.text(signed(score), x, line.cy - lift, 15, c.night, weight="Black", align=CENTRE, width=30)
