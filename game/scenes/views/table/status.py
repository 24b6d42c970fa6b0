"""The strip over the tray: the Fails, and the score on its way to the lines that matter."""

from art.colour import Rgb, mix
from art.kit.box import Box, Point
from art.kit.canvas import CENTRE, LEFT, RIGHT
from art.kit.plates import Plate
from game.rules.dice import FAIL, STEP, Activity
from game.rules.duel import Duel
from game.rules.meters import Meters
from game.rules.turn import Turn
from game.scenes.ui.widgets import Ui
from game.scenes.views.table.layout import STATUS
from game.session.stakes import fatal_margin
from game.session.steady import prospect

FAILS = Box(STATUS.x + 18, STATUS.y + 6, 168, STATUS.h - 12)
SCORE = Box(STATUS.x + 218, STATUS.y + 6, 484, STATUS.h - 12)
BAR = Box(SCORE.x + 126, STATUS.cy - 2, SCORE.w - 130, 12)
SCORE_SPOT = SCORE.x + 54, STATUS.cy
PIP, PITCH = 30, 34.5
HEADROOM, FARTHEST_LINE = 1.15, 2.2  # times the score, or what it should come to


def fail_spot(number: int) -> Point:
    """The pip of a Fail, counting from 0."""
    return FAILS.x + PIP / 2 + number * PITCH, FAILS.y + 48


def draw_status(ui: Ui, duel: Duel, turn: Turn, dice: Activity, meters: Meters) -> None:
    """How a turn stands."""
    ui.panel(STATUS, radius=16)
    ui.rule(SCORE.x - 16, STATUS.cy, height=62)
    _fails(ui, turn.fails, meters.fail_limit)
    ui.heading(f"{turn.score:,}", *SCORE_SPOT, 44, width=112)
    _bar(ui, duel, turn, prospect(dice, meters.trance, meters.vulnerability).typical)


def _fails(ui: Ui, fails: int, limit: int) -> None:
    c, left = ui.colours, limit - fails
    ui.caps(
        "Bust" if left < 1 else "Next Fail busts" if left == 1 else "Fails",
        FAILS.x,
        FAILS.y + 15,
        c.fail if left < 2 else None,
    )
    for number in range(limit):
        pip = Box.around(*fail_spot(number), PIP, PIP)
        if number < fails:
            ui.plate(pip, Plate(c.fail, mix(c.fail, c.night, 0.3), PIP, glow=c.fail))
            ui.icon(FAIL, *pip.centre, 17, c.text)
        else:
            ui.well(pip, c.fail if number == limit - 1 else c.line, PIP)
    ui.explain("fails", FAILS, f"Fails add up over a turn. With {limit} the turn busts, and its score counts as 0.")


def _bar(ui: Ui, duel: Duel, turn: Turn, typical: int) -> None:
    c, ahead = ui.colours, turn.score > turn.target
    own, theirs = (fatal_margin(duel, seat, turn.activity) for seat in (turn.seat, 1 - turn.seat))
    lethal = None if theirs is None else max(theirs, turn.target + STEP)
    safe = turn.target - own + STEP if own and own <= turn.target else None
    top = max(turn.score, turn.target * 4 // 3 or typical, 100)
    top = max(top, lethal) if lethal and lethal <= top * FARTHEST_LINE else top

    def along(points: int) -> float:
        return round(BAR.x + BAR.w * min(1, points / top / HEADROOM))

    ui.bar(BAR, turn.score / top / HEADROOM, c.good if ahead else c.stop)
    tip = f"Stop with more than {turn.target} to pass the dice on. Any other ending loses the round."
    if turn.target:
        ui.plate(Box.around(along(turn.target), BAR.cy - 2, 4, 22), Plate(c.text, c.text, 2, line=c.night))
        x, colour = min(max(along(turn.target), BAR.x + 60), BAR.right - 72), c.good if ahead else c.text
        width = ui.text(f"Beat {turn.target:,}", x, BAR.y - 21, 21, colour, weight="Black", align=CENTRE, width=110)
        if ahead:
            ui.icon("check", x + width / 2 + 13, BAR.y - 21, 16, c.good)
    else:
        ui.caps("Set the score to beat", BAR.x, BAR.y - 19)
    if safe:
        _line(ui, "shield", along(safe), c.gold, f"Survive at {safe:,}", LEFT)
        tip += f" Giving up with less than {safe} is a knockout."
    if lethal:
        colour = c.fail if lethal <= top else c.muted
        _line(
            ui,
            "bolt",
            along(lethal),
            colour,
            f"{'Lethal' if turn.score >= lethal else 'Knockout'} at {lethal:,}",
            RIGHT,
        )
        tip += f" Stop with {lethal} or more, and a bust knocks the other side out."
    ui.explain("turn score", SCORE, tip)


def _line(ui: Ui, sign: str, x: float, colour: Rgb, label: str, side: float) -> None:
    """A mark on the bar, and its name under that end of it."""
    ui.icon("disc", x, BAR.cy, 30, ui.colours.night)
    ui.icon(sign, x, BAR.cy, 19, colour)
    ui.text(label, BAR.x + BAR.w * side, BAR.bottom + 17, 15, colour, align=side, width=BAR.w / 2 - 8)
