"""The row under the bank: the odds of a bust, and what Roll and Stop will do."""

from functools import partial

from art.kit.canvas import CENTRE
from game.rules.duel import Duel
from game.rules.moves import Stop, Take
from game.rules.turn import Turn
from game.scenes.ui.controls import Action
from game.scenes.ui.widgets import Ui
from game.scenes.views.table.boons import draw_next_rival
from game.scenes.views.table.layout import BUTTONS
from game.scenes.views.table.view import Act, Felt, Offer, Picker, Press, TableView, card_id
from game.session.stakes import is_routine
from game.session.steady import SAFE, risk
from game.words.hints import worth_key
from game.words.numbers import chance, counted, exact_chance
from game.words.results import stop_outcome

ODDS = BUTTONS._replace(w=188)
ROLL = BUTTONS._replace(x=BUTTONS.x + 194, w=210)
STOP = BUTTONS._replace(x=BUTTONS.x + 414, w=184)
HINT = BUTTONS._replace(x=BUTTONS.x + 608, w=112)
NO_BOON = HINT._replace(x=HINT.x - 170, w=160)
NO_HINTS = "This kind of game has no hints."


def draw_buttons(ui: Ui, view: TableView, act: Act) -> None:
    """The row, for whatever is in the middle of the table."""
    centre = view.centre

    def press(what: Press) -> Action | None:
        return partial(act, what) if view.listening else None

    if isinstance(centre, Offer):
        deciding = view.listening
        ui.button(card_id(Take()), NO_BOON, "Take none", press(Take()), shortcut="0" if deciding else None)
        draw_next_rival(ui, view.words, BUTTONS._replace(w=NO_BOON.x - BUTTONS.x - 10))
    elif isinstance(centre, Picker):
        if not view.listening:
            x, y, width = BUTTONS.x + 4, BUTTONS.cy, BUTTONS.w - 130
            ui.text(centre.line, x, y - (9 if centre.note else 0), 20, width=width)
            ui.text(centre.note, x, y + 16, 15, ui.colours.muted, weight="Medium", width=width)
    elif centre.sum and view.listening:
        ui.button("continue", BUTTONS.inset(220, 0), "Continue", press("continue"), shortcut="roll", primary=True)
        return
    else:
        selection = centre.selection
        odds = risk(selection.planned, selection.dice, centre.meters)
        if "odds" not in view.hidden and not (selection.turn.busted or centre.sum):
            _odds(ui, centre, odds)
        _roll(ui, centre, press("roll"), is_routine(view.duel, selection))
        _stop(ui, selection.turn, view.duel, press("stop"))
        if centre.advised and worth_key(centre.advised) in (Stop(), worth_key(selection.bank)):
            box = STOP if isinstance(centre.advised, Stop) else ROLL
            ui.chip("Best", box.x + 34, box.y - 17, ui.colours.good, solid=True)
    if "hint" not in view.hidden:
        tip, refusal = (
            "Compares the best move with yours. Before a turn’s first roll, says where to stop.",
            None if view.coached else NO_HINTS,
        )
        ui.button("hint", HINT, "Hint", press("hint"), shortcut="hint", tip=tip, refusal=refusal)


def _odds(ui: Ui, felt: Felt, odds: float) -> None:
    """The chance that the next roll busts, with the picked dice banked."""
    c, planned = ui.colours, felt.selection.planned
    loose, colour = planned.loose(felt.selection.dice), c.good if odds <= SAFE else c.stop if odds < 0.35 else c.fail
    figure = exact_chance(odds) if odds > SAFE and chance(odds) == chance(SAFE) else chance(odds)
    ui.text(figure, ODDS.x + 44, ODDS.cy, 34, colour, weight="Black", align=CENTRE, width=88)
    ui.text("Bust chance", ODDS.x + 95, ODDS.cy - 10, 15, width=88)
    ui.text("on next roll", ODDS.x + 95, ODDS.cy + 10, 15, c.muted, weight="Medium", width=88)
    shows, fails = "one die shows" if loose == 1 else f"{loose} dice show", felt.meters.fail_limit - planned.fails
    ui.explain("odds", ODDS, f"The chance that {shows} {counted(fails, 'Fail')} or more is {exact_chance(odds)}.")


def _roll(ui: Ui, felt: Felt, roll: Action | None, safe: bool) -> None:
    """The Roll button; inert without its action."""
    selection = felt.selection
    banked, loose = len(selection.picked), selection.planned.loose(selection.dice)
    note = "" if not roll else f"bank {banked}, roll {loose}" if banked else counted(loose, "die", "dice")
    label = "Roll on" if felt.rolls_on and safe and roll else "Roll"
    label = "Enter dice" if felt.real_dice and not selection.turn.showing else label
    tip = "Banks the picked dice and rolls the rest. A drag across the felt throws them too."
    tip += f" It rolls on by itself until the bust chance passes {SAFE:.0%}." * felt.rolls_on
    ui.button("roll", ROLL, label, roll, shortcut="roll", primary=True, note=note, tip=tip, harmless=safe)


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
