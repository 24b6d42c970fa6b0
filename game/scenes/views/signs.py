"""How the game's things look wherever they appear: a seat's colours, a face, a die and a rival's emblem."""

from collections.abc import Collection, Sequence

from art import badges, faces
from art.colour import Rgb, mix
from art.dice import Design
from art.kit.box import Box
from art.kit.canvas import CENTRE
from art.kit.lettering import measure
from art.themes import Palette, Theme
from game.rivals import RIVALS
from game.rules.builds import covers
from game.rules.dice import FAIL, PIECES, STOP, Activity, Face
from game.rules.position import Position
from game.scenes.ui import menus
from game.scenes.ui.tray import Die
from game.scenes.ui.widgets import Ui
from game.session.colours import seat_colours
from game.words.seats import Words

BIG_FACE = 50


def tones(ui: Ui, words: Words, seat: int) -> tuple[Rgb, Rgb]:
    """A seat's bright and deep colours."""
    c = ui.colours
    name = seat_colours(words.players, words.position.dom)[seat]
    bright = getattr(c, name)
    return bright, getattr(c, f"{name}_deep", mix(bright, c.night, 0.5))


def draw_mark(ui: Ui, words: Words, seat: int, x: float, y: float, size: float) -> None:
    """A seat's shape, which tells the sides apart where colour does not."""
    ui.icon("diamond" if seat else "disc", x, y, size, tones(ui, words, seat)[0])


def size_for(ui: Ui, figure: str, size: float, width: float) -> float:
    """A size of heavy type, lowered as far as it takes for a long figure to fit."""
    return min(size, size * width / measure(figure, ui.type(size, "Black")) // 1)


def face_colour(face: Face, colours: Palette) -> Rgb:
    """The colour of a face's glyph off the dice."""
    return colours.combo if face in PIECES else {FAIL: colours.fail, STOP: colours.stop}.get(face, colours.text)


def draw_face(ui: Ui, face: Face, x: float, y: float, size: float) -> None:
    """A face's glyph off the die."""
    ui.icon(face, x, y, size, face_colour(face, ui.colours))


def is_big(face: Face) -> bool:
    """Whether a face is worth a fuss."""
    return face.isdigit() and int(face) >= BIG_FACE


def draw_faces(ui: Ui, die: Sequence[Face], box: Box, special: Collection[int] = (), outlined: bool = False) -> None:
    """Every face of a die in a row. Those at the `special` places stand out, and all do if `outlined`."""
    c = ui.colours
    cells = box.columns(len(die), 3)
    for place, (face, cell) in enumerate(zip(die, cells, strict=True)):
        ui.well(cell, c.good if outlined or place in special else c.gold if is_big(face) else None, 7)
        if face.isdigit():
            size = min(cell.h * 0.6, cell.w * 1.35 / len(face))  # or 100 would be cut short
            colour = c.gold if is_big(face) else c.text
            with ui.aside():
                ui.text(face, *cell.centre, size, colour, weight="Black", align=CENTRE, width=cell.w - 1)
        else:
            draw_face(ui, face, *cell.centre, min(cell.w, cell.h) * 0.7)
        if place in special:
            ui.icon("star", cell.right - 3, cell.y + 2, 13, c.good)


def changed_places(before: Activity, after: Activity) -> list[int]:
    """Where a die has faces that it did not have before."""
    return [place for place, face in enumerate(after.faces) if before.faces[place : place + 1] != (face,)]


def improved_places(position: Position, seat: int, activity: str) -> list[int]:
    """Where a seat's dice have faces that a boon gave them. A kit's dice, or a rival's own, are not marked."""
    if not (position.duel and position.duel.builds[seat].boons):
        return []
    kit = position.edition.kits.get(position.setup.kit)
    plain = kit.dice if kit and kit.dice and covers(kit.kit_place, activity) else position.dice[activity]
    return changed_places(plain, position.dice_of(seat, activity))


def changed_dice(position: Position, dice: Sequence[Die]) -> tuple[int, ...]:
    """Which of a turn's dice have landed on a face that a boon gave them."""
    places = improved_places(position, position.turn.seat, position.turn.activity) if position.turn else []
    return tuple(index for index, die in enumerate(dice) if die.face in places)


def design_of(theme: Theme, activity: str, dice: Activity) -> Design:
    """How an activity's dice look in a theme."""
    return Design(dice.faces, theme.dice[activity])


def draw_rival(ui: Ui, rival: str, x: float, y: float, radius: float, expression: str = "idle") -> None:
    """A rival's face, in one of `art.faces.EXPRESSIONS`."""
    c = ui.colours
    face = RIVALS[rival].face
    colour = getattr(c, face.colour)
    ui.stamp(faces.mask, x, y, face.mask, radius, colour, getattr(c, face.trim), c)
    ui.stamp(faces.features, x, y, face.mask, radius, expression, colour, c)


def draw_emblem(ui: Ui, level: str, x: float, y: float, radius: float) -> None:
    """A small sign for a computer player: its face, or a peak for all of them in turn."""
    if level in RIVALS:
        draw_rival(ui, level, x, y, radius * 1.15)
    else:
        draw_badge(ui, "reliefs", x, y, radius)


def draw_badge(ui: Ui, name: str, x: float, y: float, radius: float, lit: bool = False) -> None:
    """One of `art.badges.BADGES` on a medal."""
    c = ui.colours
    menus.medal(ui, x, y, radius, c.gold if lit else None)
    ui.stamp(badges.badge, x, y, name, radius * 1.15, c.night if lit else c.brass)
