"""The roll-off's track, score sheets and sum."""

from collections.abc import Sequence

from art.colour import WHITE, Rgb, mix
from art.dice import Design
from art.dice.material import Material
from art.kit import dials
from art.kit.box import Box
from art.kit.canvas import CENTRE, RIGHT
from art.kit.plates import Plate
from art.themes import Theme
from game.language import _
from game.rules.moves import D10, DIGITS
from game.rules.roll_off import GOAL, RollOff
from game.scenes.ui.tray import Die
from game.scenes.ui.widgets import Ui
from game.scenes.views.masks import draw_mask
from game.scenes.views.signs import tones
from game.scenes.views.table.panels import draw_nameplate
from game.session.colours import seat_colours
from game.words.labels import Named
from game.words.numbers import chance, signed
from game.words.results import roll_off_goal
from game.words.seats import Words

TRACK = Box(24, 88, 1232, 150)
SHEETS = Box(24, 256, 236, 444), Box(1020, 256, 236, 444)
TRAY = Box(280, 254, 720, 376)
TRAY_HALF = (4.4, 1.8)
TRAY_PPU = 72
TRAY_DROP = -8
TRACK_ENDS = GOAL + 2  # a score past this stays at the track's end
SHEET_ROWS = 6
MATERIALS = {"dom": "player", "sub": "opponent"}  # the theme's two d10s, by their colour


def designs(theme: Theme, players: Sequence[Named] = ()) -> tuple[Design, Design]:
    """Each seat's d10, in its colour."""

    def design(name: str) -> Design:
        if name in MATERIALS:
            return Design(DIGITS, theme.dice[MATERIALS[name]])
        body = getattr(theme.colours, name)
        ink = theme.colours.night
        return Design(DIGITS, Material(body, mix(body, WHITE, 0.6), ink, ink, ink, ink, "swirl"))

    first, second = seat_colours(players, None) if players else MATERIALS
    return design(first), design(second)


def dice_of(theme: Theme, players: Sequence[Named], seat: int, roll: D10) -> list[Die]:
    """A seat's roll: the player die in its own colour, and the opponent die in the other's."""
    dice = designs(theme, players)
    return [Die(dice[seat], roll.player), Die(dice[1 - seat], roll.opponent)]


def _tones(ui: Ui, words: Words, seat: int) -> tuple[Rgb, Rgb]:
    """A seat's colours, which stay as they are when the roles are settled."""
    return tones(ui, words._replace(position=words.position._replace(duel=None, roll_off=RollOff())), seat)


def _along(score: float) -> float:
    return round(TRACK.cx + max(-TRACK_ENDS, min(TRACK_ENDS, score)) / TRACK_ENDS * (TRACK.w / 2 - 70))


def draw_track(ui: Ui, words: Words, scores: Sequence[float]) -> None:
    """Both scores between the two goals: seat 0 above the line and seat 1 below."""
    c = ui.colours
    y = TRACK.y + 70
    low = words.theme.sub["roll_off"]
    high = words.theme.dom["roll_off"]
    ui.panel(TRACK)
    line = Box(_along(-TRACK_ENDS), y - 9, _along(TRACK_ENDS) - _along(-TRACK_ENDS), 18)
    ui.well(line, c.brass)
    for step in range(-GOAL, GOAL):
        colour = mix(c.line, c.muted if step < 0 else c.gold, abs(step + 0.5) / GOAL)
        ui.plate(Box(_along(step) + 1, y - 4, 23, 8), Plate(colour, colour, 3))
    for mark in range(-GOAL, GOAL + 1, 5):
        colour = c.text if abs(mark) == GOAL else c.muted
        ui.text(signed(mark), _along(mark), TRACK.bottom - 14, 14, colour, align=CENTRE)
    ui.caps(low, TRACK.x + 24, TRACK.y + 18, size=14, width=190)
    ui.caps(high, TRACK.right - 24, TRACK.y + 18, c.gold, RIGHT, 190, 14)
    if (roll_off := words.position.roll_off) and roll_off.winner is None:
        ui.text(roll_off_goal(words, roll_off), TRACK.cx, TRACK.y + 16, 16, align=CENTRE, width=790)
    for seat, side in enumerate((-1, 1)):
        x = _along(scores[seat])
        bright, deep = _tones(ui, words, seat)
        ui.stamp(dials.medal, x, y + side * 17, 20, deep, mix(deep, c.night, 0.5), c.brass)
        ui.text(signed(scores[seat]), x, y + side * 17, 16, weight="Black", align=CENTRE, width=33)
        toward_middle = -1 if x > TRACK.cx else 1
        ui.chip(words.name(seat), x + toward_middle * 112, y + side * 29, bright, solid=True, width=174)
    # Translators: {high} and {low} are the theme's names for a score above and below 0.
    tip = _(
        "End a round ahead with {goal} {high} to win. Fall to {goal} {low} while the other is above 0, and you lose.",
        goal=GOAL,
        high=high,
        low=low,
    )
    ui.explain("track", TRACK, tip)


def draw_sheet(
    ui: Ui, words: Words, roll_off: RollOff, seat: int, rolls: Sequence[D10], win_chance: float | None, back: int = 0
) -> None:
    """A seat's score and latest rolls, or those from `back` rounds earlier."""
    c = ui.colours
    box = SHEETS[seat]
    bright = _tones(ui, words, seat)[0]
    if roll_off.winner is None:
        tag = _("To roll") if seat == roll_off.to_move else ""
    else:
        tag = words.theme.dom["role"] if seat == roll_off.winner else ""
    draw_nameplate(ui, box, words.players[seat], bright, tag, masked=words.two_people)
    if words.two_people:
        look = "idle" if roll_off.winner is None else "gloat" if seat == roll_off.winner else "wince"
        draw_mask(ui, words.players, seat, box.x + 56, box.y + 56, 36, look)
    score = signed(roll_off.scores[seat])
    ui.text(score, box.cx, box.y + 128, 56, weight="Black", align=CENTRE, width=box.w - 30, to=bright)
    if win_chance is not None:
        ui.chip(_("{chance} to win", chance=chance(win_chance)), box.cx, box.y + 178, bright)

    own = rolls[seat::2]
    other = _tones(ui, words, 1 - seat)[0]
    first = max(0, (len(rolls) + 1) // 2 - SHEET_ROWS - back)
    for index, row in enumerate(Box(box.x + 14, box.y + 200, box.w - 28, 228).rows(SHEET_ROWS, 5), first):
        ui.well(row, c.gold if index * 2 + seat == len(rolls) - 1 else None, 9)
        ui.text(str(index + 1), row.x + 21, row.cy, 13, c.muted, align=CENTRE, width=32)
        if index < len(own):
            roll = own[index]
            for x, text, colour in ((68, roll.player, bright), (90, "−", c.muted), (112, roll.opponent, other)):
                ui.text(str(text), row.x + x, row.cy, 18, colour, align=CENTRE)
            ui.text(signed(roll.gain), row.right - 14, row.cy, 18, weight="Black", align=RIGHT)


def draw_sum(ui: Ui, words: Words, spots: Sequence[Box], rolls: Sequence[D10]) -> None:
    """Which die is which, and what the last roll came to."""
    c = ui.colours
    box = Box.around(TRAY.cx, TRAY.bottom - 26, 380, 56)
    roll = rolls[-1]
    seat = (len(rolls) - 1) % 2
    own, other = (_tones(ui, words, each)[0] for each in (seat, 1 - seat))
    for index, (label, colour) in enumerate(((_("Adds"), own), (_("Takes off"), other))):
        ui.chip(label, spots[index].cx, spots[index].y - 16, colour)
    ui.plate(box, Plate(c.panel, c.night, 28, line=c.brass, line_width=2, shadow=True))
    terms = ((-80, roll.player, own), (-46, "−", c.muted), (-12, roll.opponent, other), (22, "=", c.muted))
    for x, text, colour in (*terms, (70, signed(roll.gain), c.gold)):
        ui.text(str(text), box.cx + 72 + x, box.cy, 32, colour, weight="Black", align=CENTRE)
    ui.text(words.name(seat), box.x + 88, box.cy, 21, align=CENTRE, width=132)
