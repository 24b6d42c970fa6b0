"""What a boon changes, before and after: a number, or the faces of a die."""

from art.kit.box import Box
from art.kit.canvas import CENTRE, RIGHT
from art.kit.lettering import measure
from game.rules.dice import FAIL, STOP, Activity, Face
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import changed_places, draw_face, draw_faces, size_for
from game.session.offers import Figure
from game.words.seats import Words

FIGURE_HEIGHT = 50
FACES_HEIGHT = 60
FACE_PITCH = 36
SIGN_PITCH = 17


def draw_figure(ui: Ui, box: Box, words: Words, figure: Figure) -> None:
    """A label, with the Fails and Stops of its sample, over a number before and after; or once, if it stays."""
    c = ui.colours
    label = words.fill(figure.label)
    signs = [FAIL] * figure.fails + [STOP] * figure.stops
    pitch = min(SIGN_PITCH, box.w * 0.45 / max(1, len(signs)))
    beside = (len(signs) * pitch + 6) * bool(signs)
    width = min(measure(label, ui.type(15)), box.w - beside)
    left = box.cx - (width + beside) / 2
    top = box.cy - 13
    used = ui.text(label, left, top, 15, c.muted, width=box.w - beside)
    for number, sign in enumerate(signs):
        draw_face(ui, sign, left + used + 6 + (number + 0.5) * pitch, top, round(pitch))
    y = box.cy + 11
    room = box.w / 2 - 16
    if figure.before == figure.after:
        ui.text(figure.before, box.cx, y, 20, c.muted, align=CENTRE)
        return
    ui.text(figure.before, box.cx - 13, y, size_for(ui, figure.before, 20, room), c.muted, align=RIGHT)
    colour = c.fail if figure.price else c.gold
    ui.icon("right", box.cx, y, 13, colour)
    ui.text(figure.after, box.cx + 13, y, size_for(ui, figure.after, 25, room), colour, weight="Black")


def face_changes(dice: tuple[Activity, Activity]) -> list[tuple[Face | None, Face]]:
    """Each different face that changes, and what it becomes. A face that is added was None."""
    old, new = dice
    pairs = ((old.faces[at] if at < len(old.faces) else None, new.faces[at]) for at in changed_places(old, new))
    return list(dict.fromkeys(pairs))


def draw_face_changes(ui: Ui, box: Box, dice: tuple[Activity, Activity]) -> None:
    """The faces that change, over what they become."""
    changes = face_changes(dice)
    pitch = min(FACE_PITCH, box.w // len(changes))
    row = Box.around(box.cx, box.cy, pitch * len(changes), box.h)
    for (old, new), column in zip(changes, row.columns(len(changes)), strict=True):
        upper, lower = column.inset(1, 0).rows(2, 8)
        if old:
            draw_faces(ui, [old], upper)
        ui.icon("down", *column.centre, 11, ui.colours.good)
        draw_faces(ui, [new], lower, outlined=True)
