"""The row under the bank: the odds of a bust, and what Roll and Stop will do."""

from functools import partial

from art.kit.canvas import CENTRE
from game.rules.dice import Activity
from game.rules.duel import Duel
from game.rules.meters import Meters
from game.rules.moves import Stop
from game.rules.turn import Turn, bust_chance
from game.scenes.ui.controls import Action
from game.scenes.ui.widgets import Ui
from game.scenes.views.table.coaching import worth_key
from game.scenes.views.table.layout import BUTTONS
from game.scenes.views.table.view import Act, Felt, Press, Receipt, TableView
from game.session.selection import Selection
from game.words.numbers import counted, exact_chance
from game.words.results import stop_outcome

ODDS = BUTTONS._replace(w=188)
ROLL = BUTTONS._replace(x=BUTTONS.x + 194, w=210)
STOP = BUTTONS._replace(x=BUTTONS.x + 414, w=184)
HINT = BUTTONS._replace(x=BUTTONS.x + 608, w=112)
NO_HINTS = "Hints come in real games."


def draw_buttons(ui: Ui, view: TableView, act: Act) -> None:
    """The row, for whatever is in the middle of the table."""
    centre, deciding = view.centre, view.listening

    def press(what: Press) -> Action | None:
        return partial(act, what) if view.listening else None

    if isinstance(centre, Receipt):
        label = "See the result" if centre.result.knockout and view.listening else "Continue"
        ui.button("continue", BUTTONS.inset(220, 0), label, partial(act, "continue"), shortcut="roll", primary=True)
        return
    if isinstance(centre, Felt):
        selection, deciding = centre.selection, view.listening and bool(centre.selection.turn.showing)
        _odds(ui, selection.planned, selection.dice, centre.meters)
        _roll(ui, selection, press("roll"), centre.real_dice)
        _stop(ui, selection.turn, view.duel, press("stop"))
        if centre.advised and worth_key(centre.advised) in (Stop(), worth_key(selection.bank)):
            box = STOP if isinstance(centre.advised, Stop) else ROLL
            ui.chip(centre.advice, box.x + 34, box.y - 17, ui.colours.good, solid=True)
    else:
        x, y, width = BUTTONS.x + 4, BUTTONS.cy, BUTTONS.w - 130
        ui.text(centre.line, x, y - (9 if centre.note else 0), 20, width=width)
        ui.text(centre.note, x, y + 16, 15, ui.colours.muted, weight="Medium", width=width)
    tip, refusal = "Ranks your options and says why the best is best.", None if view.coached else NO_HINTS
    ui.button("hint", HINT, "Hint", press("hint") if deciding else None, shortcut="hint", tip=tip, refusal=refusal)


def _odds(ui: Ui, planned: Turn, dice: Activity, meters: Meters) -> None:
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


def _roll(ui: Ui, selection: Selection, roll: Action | None, real: bool) -> None:
    """The Roll button; inert without its action."""
    banked, loose = len(selection.picked), selection.planned.loose(selection.dice)
    note = "" if not roll else f"bank {banked}, roll {loose}" if banked else "1 die" if loose == 1 else f"{loose} dice"
    label = "Enter dice" if real and not selection.turn.showing else "Roll"
    tip = "Banks the dice that you have picked and rolls the rest. A drag across the felt throws them too."
    ui.button("roll", ROLL, label, roll, shortcut="roll", primary=True, note=note, tip=tip)


def _stop(ui: Ui, turn: Turn, duel: Duel, stop: Action | None) -> None:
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
    ui.button("stop", STOP, "Stop", stop, shortcut="stop", note=note, tip=tip, refusal=refusal)
