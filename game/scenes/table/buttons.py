"""The row under the bank: the odds of a bust, and what Roll and Stop will do."""

from art.kit.box import Box
from art.kit.canvas import CENTRE
from game.rules.meters import Meters
from game.rules.moves import Move, Stop
from game.rules.turn import Turn, bust_chance
from game.scenes.table.layout import BUTTONS, TRAY
from game.scenes.table.selection import Selection
from game.scenes.ui.controls import Action
from game.scenes.ui.widgets import Ui
from game.scenes.words import Words, percent
from game.storage.daily import counted

ODDS = BUTTONS._replace(w=188)
ROLL = BUTTONS._replace(x=BUTTONS.x + 194, w=210)
STOP = BUTTONS._replace(x=BUTTONS.x + 414, w=184)
HINT = BUTTONS._replace(x=BUTTONS.x + 608, w=112)


def exact_chance(share: float) -> str:
    """A chance to a tenth of a percent, that never rounds to certainty."""
    return "<0.1%" if 0 < share < 0.0005 else ">99.9%" if 0.9995 <= share < 1 else f"{share:.1%}".replace(".0%", "%")


def draw_odds(ui: Ui, selection: Selection, meters: Meters) -> None:
    """The chance that the next roll busts, with the picked dice banked."""
    c, planned = ui.colours, selection.planned
    loose, fails_left = planned.loose(selection.dice), meters.fail_limit - planned.fails
    if fails_left <= 0:
        return
    risk = bust_chance(selection.dice, loose, fails_left)
    colour = c.good if risk < 0.1 else c.stop if risk < 0.35 else c.fail
    ui.text(exact_chance(risk), ODDS.x + 46, ODDS.cy, 30, colour, weight="Black", align=CENTRE, width=92)
    ui.text("Bust chance", ODDS.x + 99, ODDS.cy - 10, 15, width=90)
    ui.text("on next roll", ODDS.x + 99, ODDS.cy + 10, 15, c.muted, weight="Medium", width=90)
    dice = "one die shows" if loose == 1 else f"{loose} dice show"
    ui.explain("odds", ODDS, f"The exact chance that {dice} {counted(fails_left, 'Fail')} or more.")


def stop_outcome(turn: Turn, meters: Meters) -> str:
    """What stopping now would do."""
    if turn.score > turn.target:
        return f"set {turn.score}"
    return f"give up, take {percent(meters.damage_from(turn.target - turn.score))}"


def draw_buttons(
    ui: Ui,
    selection: Selection,
    meters: Meters,
    roll: Action | None,
    stop: Action | None,
    best: Move | None,
    real: bool,
) -> None:
    """Roll and Stop; inert without their actions. `best` is the hint's move."""
    turn, banked, loose = selection.turn, len(selection.picked), selection.planned.loose(selection.dice)
    draw_odds(ui, selection, meters)
    dice = "1 die" if loose == 1 else f"{loose} dice"
    note = "" if not roll else f"bank {banked}, roll {loose}" if banked else dice
    tip = "Banks the dice that you have picked and rolls the rest. A drag across the felt throws them too."
    ui.button(ROLL, "Enter" if real else "Roll", roll, shortcut="roll", primary=True, note=note, tip=tip, name="Roll")

    missing = meters.stops_needed - turn.stops_held
    note, refusal = stop_outcome(turn, meters), None
    if not turn.showing:
        note, refusal = "roll first", "You can stop only after a roll."
    elif missing > 0:
        note = f"needs {missing} more"
        refusal = f"It takes {counted(meters.stops_needed, 'Stop')} to stop, and you hold {turn.stops_held}."
    tip = (
        "Ends the turn. Above the target it passes the dice on; otherwise it gives up the round, for less than a bust."
    )
    ui.button(STOP, "Stop", stop, shortcut="stop", note=note if stop else "", tip=tip, refusal=stop and refusal)
    if best:
        box = STOP if isinstance(best, Stop) else ROLL
        ui.chip("Best", box.x + 34, box.y - 17, ui.colours.good, solid=True)


def draw_invitation(ui: Ui, words: Words, turn: Turn, real: bool) -> None:
    """What the empty felt says to a player whose turn begins."""
    night = ui.colours.night
    box = Box.around(TRAY.cx, TRAY.cy + 4, 430, 96)
    ui.well(box, night, 22)
    goal = f"beat {turn.target}" if turn.target else "set the score to beat"
    ui.text(f"{words.name(turn.seat)}, {goal}", box.cx, box.cy - 14, 28, weight="Black", align=CENTRE, width=box.w - 30)
    how = "Roll your dice, then enter them" if real else "Roll, or drag across the felt to fling the dice"
    ui.text(how, box.cx, box.cy + 22, 16, ui.colours.muted, weight="Medium", align=CENTRE, width=box.w - 30)
