"""The strip over the tray: Fails, the score against the target, and Stops."""

from art.colour import mix
from art.kit.box import Box, Point
from art.kit.canvas import RIGHT
from art.kit.plates import Plate
from game.rules.dice import FAIL, STOP
from game.rules.meters import TOP_LEVEL, Meters
from game.rules.turn import Turn
from game.scenes.ui.widgets import Ui
from game.scenes.views.table.layout import STATUS
from game.words.numbers import counted

FAILS = Box(STATUS.x + 20, STATUS.y + 6, 168, STATUS.h - 12)
SCORE = Box(STATUS.x + 228, STATUS.y + 6, 264, STATUS.h - 12)
STOPS = Box(STATUS.x + 532, STATUS.y + 6, 168, STATUS.h - 12)
SCORE_SPOT = SCORE.x + 36, SCORE.y + 42
PIP, PITCH = 30, 34.5


def fail_spot(number: int) -> Point:
    """The pip of a Fail, counting from 0."""
    return FAILS.x + PIP / 2 + number * PITCH, FAILS.y + 49


def draw_status(ui: Ui, turn: Turn, meters: Meters) -> None:
    """How a turn stands."""
    ui.panel(STATUS, radius=16)
    for x in (SCORE.x - 20, SCORE.right + 20):
        ui.rule(x, STATUS.cy, height=62)
    _fails(ui, turn.fails, meters.fail_limit)
    _score(ui, turn)
    _stops(ui, turn.stops_held, meters.stops_needed)


def _fails(ui: Ui, fails: int, limit: int) -> None:
    c = ui.colours
    ui.figure(FAILS._replace(h=30), "Fails", f"{fails} of {limit}", c.fail, 16)
    for number in range(limit):
        pip = Box.around(*fail_spot(number), PIP, PIP)
        if number < fails:
            ui.plate(pip, Plate(c.fail, mix(c.fail, c.night, 0.3), PIP, glow=c.fail))
        else:
            ui.well(pip, c.line, PIP)
        ui.icon(FAIL, *pip.centre, 17, c.text if number < fails else c.line)
    ui.explain("fails", FAILS, f"Fails add up over a turn. With {limit} the turn busts, and its score counts as 0.")


def _score(ui: Ui, turn: Turn) -> None:
    c, ahead = ui.colours, turn.score > turn.target
    ui.caps("Turn score", SCORE.x, SCORE.y + 15)
    ui.caps("To beat", SCORE.right, SCORE.y + 15, align=RIGHT)
    width = ui.heading(f"{turn.score:,}", SCORE.x, SCORE.y + 42, 34, align=0, width=120)
    if ahead:
        ui.icon("check", SCORE.x + width + 16, SCORE.y + 42, 18, c.good)
    ui.text(f"{turn.target:,}", SCORE.right, SCORE.y + 42, 28, c.sub, weight="Black", align=RIGHT, width=110)
    bar, longest = Box(SCORE.x, SCORE.y + 63, SCORE.w - 6, 8), max(turn.score, turn.target, 1)
    ui.bar(bar, turn.score / longest, c.good if ahead else c.stop)
    if turn.target:
        ui.icon("diamond", round(bar.x + bar.w * turn.target / longest), bar.cy, 14, c.sub)
    tip = f"Stop with more than {turn.target} to pass the dice on. Any other ending loses the round."
    ui.explain("turn score", SCORE, tip)


def _stops(ui: Ui, held: int, needed: int) -> None:
    c = ui.colours
    label, value = ("Stops held", f"{held} of {needed}") if held <= needed else ("Stops", f"{held} ({needed} needed)")
    ui.figure(STOPS._replace(h=30), label, value, c.stop, 16)
    for number in range(min(TOP_LEVEL, max(held, needed))):
        ui.icon(STOP, STOPS.x + PIP / 2 + number * PITCH, STOPS.y + 49, 36, c.stop if number < held else c.line)
    tip = f"It takes {counted(needed, 'Stop')} to end this turn. Those in the bank and those in this roll both count."
    ui.explain("stops", STOPS, tip)
