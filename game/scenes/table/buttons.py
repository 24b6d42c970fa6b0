"""The row under the bank: the odds of a bust, and what Roll and Stop will do."""

from art.kit.box import Box
from art.kit.canvas import CENTRE
from game.rules.dice import Activity
from game.rules.duel import Duel, end_round
from game.rules.meters import Meters
from game.rules.moves import Move, Stop
from game.rules.turn import Turn, bust_chance
from game.scenes.coach.advice import kind_of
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


def draw_odds(ui: Ui, planned: Turn, dice: Activity, meters: Meters) -> None:
    """The chance that the next roll busts, with the picked dice banked."""
    c, loose, fails_left = ui.colours, planned.loose(dice), meters.fail_limit - planned.fails
    if fails_left <= 0:
        return
    risk = bust_chance(dice, loose, fails_left)
    colour = c.good if risk < 0.1 else c.stop if risk < 0.35 else c.fail
    ui.text(exact_chance(risk), ODDS.x + 46, ODDS.cy, 30, colour, weight="Black", align=CENTRE, width=92)
    ui.text("Bust chance", ODDS.x + 99, ODDS.cy - 10, 15, width=84)
    ui.text("on next roll", ODDS.x + 99, ODDS.cy + 10, 15, c.muted, weight="Medium", width=84)
    shows = "one die shows" if loose == 1 else f"{loose} dice show"
    ui.explain("odds", ODDS, f"The exact chance that {shows} {counted(fails_left, 'Fail')} or more.")


def stop_outcome(turn: Turn, duel: Duel) -> str:
    """What stopping now would do."""
    if turn.score > turn.target:
        return f"set {turn.score}"
    _, result = end_round(duel, turn)
    if result.knockout:
        return "give up: knocked out"
    return f"give up, take {percent(result.damage) if duel.can_fall(turn.seat) else result.damage}"


def draw_roll(ui: Ui, selection: Selection, roll: Action | None, real: bool) -> None:
    """The Roll button; inert without its action."""
    banked, loose = len(selection.picked), selection.planned.loose(selection.dice)
    note = "" if not roll else f"bank {banked}, roll {loose}" if banked else "1 die" if loose == 1 else f"{loose} dice"
    label = "Enter dice" if real and not selection.turn.showing else "Roll"
    tip = "Banks the dice that you have picked and rolls the rest. A drag across the felt throws them too."
    ui.button(ROLL, label, roll, shortcut="roll", primary=True, note=note, tip=tip, name="Roll")


def draw_stop(ui: Ui, turn: Turn, duel: Duel, stop: Action | None) -> None:
    """The Stop button; inert without its action."""
    needed, note, refusal = duel.meters[turn.seat].stops_needed, "", None
    if stop and not turn.showing:
        note, refusal = "roll first", "You can stop only after a roll."
    elif stop and turn.stops_held < needed:
        note = f"needs {needed - turn.stops_held} more"
        refusal = f"It takes {counted(needed, 'Stop')} to stop, and you hold {turn.stops_held}."
    elif stop:
        note = stop_outcome(turn, duel)
    tip = "Ends the turn. Above the target it passes the dice on; else it gives up the round, for less than a bust."
    ui.button(STOP, "Stop", stop, shortcut="stop", note=note, tip=tip, refusal=refusal)


def draw_pointer(ui: Ui, selection: Selection, move: Move, word: str) -> None:
    """A word on the button that makes a move, once pressing it would."""
    if kind_of(move) in (Stop(), kind_of(selection.bank)):
        box = STOP if isinstance(move, Stop) else ROLL
        ui.chip(word, box.x + 34, box.y - 17, ui.colours.good, solid=True)


def draw_invitation(ui: Ui, words: Words, turn: Turn, real: bool) -> None:
    """What the empty felt says to a player whose turn begins."""
    night = ui.colours.night
    box = Box.around(TRAY.cx, TRAY.cy + 4, 430, 96)
    ui.well(box, night, 22)
    goal = f"beat {turn.target}" if turn.target else "set the score to beat"
    ui.text(f"{words.name(turn.seat)}, {goal}", box.cx, box.cy - 14, 28, weight="Black", align=CENTRE, width=box.w - 30)
    how = "Roll your dice, then enter them" if real else "Roll, or drag across the felt to fling the dice"
    ui.text(how, box.cx, box.cy + 22, 16, ui.colours.muted, weight="Medium", align=CENTRE, width=box.w - 30)
