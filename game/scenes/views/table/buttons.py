"""The row under the bank: the odds of a bust, and what Roll and Stop will do."""

from collections.abc import Callable
from functools import partial

from art.kit.canvas import RIGHT
from art.kit.lettering import SOFA_SIZE
from game.language import N_, _, ngettext, percentage, pgettext
from game.rules.duel import Duel
from game.rules.moves import Redraw, Stop, Take
from game.rules.seat import SeatRules
from game.rules.turn import Turn
from game.scenes.ui import menus
from game.scenes.ui.controls import Action
from game.scenes.ui.widgets import Ui
from game.scenes.views.table.layout import BUTTONS
from game.scenes.views.table.placing import rank_of
from game.scenes.views.table.view import Act, Felt, Offer, Picker, Place, Press, TableView, card_id
from game.session.stakes import is_routine, may_as_well_roll
from game.session.steady import SAFE
from game.words.hints import worth_key
from game.words.numbers import chance, exact_chance
from game.words.results import stop_outcome
from game.words.runs import next_rival

ODDS = BUTTONS._replace(w=122)
ROLL = BUTTONS._replace(x=BUTTONS.x + 128, w=216)
STOP = BUTTONS._replace(x=BUTTONS.x + 352, w=256)
HINT = BUTTONS._replace(x=BUTTONS.x + 616, w=104)
HIGH_RISK = 0.35
NO_BOON = HINT._replace(x=HINT.x - 170, w=160)
REDRAW = BUTTONS._replace(w=234)
NO_HINTS = N_("This kind of game has no hints.")


def draw_buttons(ui: Ui, view: TableView, act: Act) -> None:
    """The row, for whatever is in the middle of the table."""
    centre = view.centre

    def press(what: Press) -> Action | None:
        return partial(act, what) if view.listening else None

    if isinstance(centre, Offer):
        _deal(ui, view, centre, press)
    elif isinstance(centre, Picker):
        if not view.listening:
            box = BUTTONS._replace(x=BUTTONS.x + 4, w=BUTTONS.w - 130)
            ui.text(centre.line, box.x, box.cy - (12 if centre.note else 0), 24, width=box.w)
            ui.text(centre.note, box.x, box.cy + 16, 18, ui.colours.muted, weight="Medium", width=box.w)
    elif centre.sum:
        box = BUTTONS.inset(220, 0)
        ui.button("continue", box, _("Continue"), press("continue"), shortcut="roll", primary=True, harmless=True)
        return
    else:
        selection = centre.selection
        odds = centre.rules.risk(selection.planned)
        if "odds" not in view.hidden and not selection.turn.busted:
            _odds(ui, centre, odds)
        _roll(ui, centre, press("roll"))
        _stop(ui, selection.turn, view.duel, centre.rules, press("stop"))
        if centre.advised and worth_key(centre.advised) in (Stop(), worth_key(selection.bank)):
            box = STOP if isinstance(centre.advised, Stop) else ROLL
            ui.chip(pgettext("move", "Best"), box.x + 34, box.y - 17, ui.colours.good, solid=True)
    if "hint" not in view.hidden:
        tip = _("Compares the best move with yours. Before a turn’s first roll, says where to stop.")
        refusal = None if view.coached else _(NO_HINTS)
        ui.button("hint", HINT, _("Hint"), press("hint"), shortcut="hint", tip=tip, refusal=refusal)


def _deal(ui: Ui, view: TableView, offer: Offer, press: Callable[[Press], Action | None]) -> None:
    words = view.words
    if offer.placing:
        ui.button("cards", REDRAW, _("Back to the cards"), press(Place()), shortcut="back")
        return
    none, redraw = (rank_of(words, offer, [move]) for move in (Take(), Redraw()))
    note = f"{none.place}: {none.value}" if none else ""
    ui.button(
        card_id(Take()), NO_BOON, _("Take none"), press(Take()), shortcut="0" if view.listening else None, note=note
    )
    if not (run := view.duel.fights):
        menus.two_lines(
            ui, BUTTONS._replace(x=BUTTONS.x + 4, w=NO_BOON.x - BUTTONS.x - 14), *next_rival(words), size=20
        )
        return
    # Translators: how many redraws the run has left.
    left = _("{count} left", count=run.redraws)
    ui.button(
        card_id(Redraw()),
        REDRAW,
        _("Redraw"),
        press(Redraw()),
        shortcut="again",
        note=f"{left} · {redraw.place}: {redraw.value}" if redraw else left,
        tip=_("Deals other boons in place of these."),
        refusal=None if run.redraws else _("No redraw is left in this run."),
    )


def _odds(ui: Ui, felt: Felt, odds: float) -> None:
    """The chance that the next roll busts, with the picked dice banked."""
    c = ui.colours
    planned = felt.selection.planned
    colour = c.good if odds <= SAFE else c.stop if odds < HIGH_RISK else c.fail
    figure = exact_chance(odds) if odds > SAFE and chance(odds) == chance(SAFE) else chance(odds)
    ui.text(figure, ODDS.x + 72, ODDS.cy, 34, colour, weight="Black", align=RIGHT, width=76)
    # Translators: after a chance, as in "12% bust". There is room for about five letters.
    ui.text(pgettext("after a chance", "bust"), ODDS.x + 77, ODDS.cy + 4, SOFA_SIZE, width=46)
    dice = ngettext("{n} die", "{n} dice", planned.loose(felt.selection.dice))
    fails = felt.rules.fail_limit - planned.fails
    tip = ngettext(
        "The next roll ({dice}) busts on {n} Fail or more. The chance is {chance}.",
        "The next roll ({dice}) busts on {n} Fails or more. The chance is {chance}.",
        fails,
        dice=dice,
        chance=exact_chance(odds),
    )
    ui.explain("odds", ODDS, tip)


def _roll(ui: Ui, felt: Felt, roll: Action | None) -> None:
    """The Roll button; inert without its action. It is gold only where stopping is no real choice."""
    selection = felt.selection
    routine = is_routine(felt.rules, selection)
    # Translators: a button: keep rolling by itself while that is safe.
    label = _("Roll on") if felt.rolls_on and routine and roll else _("Roll")
    if felt.real_dice and not selection.turn.showing:
        label = _("Enter dice")
    banked = len(selection.picked)
    loose = selection.planned.loose(selection.dice)
    note = (
        # Translators: a short note on the Roll button; both are numbers of dice.
        _("bank {banked}, roll {loose}", banked=banked, loose=loose)
        if banked
        else ngettext("{n} die", "{n} dice", loose)
    )
    tip = _("Banks the picked dice and rolls the rest. A drag across the felt throws them too.")
    if felt.rolls_on:
        tip += " " + _("It rolls on by itself until the bust chance passes {chance}.", chance=percentage(SAFE))
    ui.button(
        "roll",
        ROLL,
        label,
        roll,
        shortcut="roll",
        primary=may_as_well_roll(felt.rules, selection),
        default=True,
        note=note if roll and ui.settings.figures else "",
        tip=tip,
        harmless=routine,
    )


def _stop(ui: Ui, turn: Turn, duel: Duel, rules: SeatRules, stop: Action | None) -> None:
    """The Stop button; inert without its action."""
    needed = rules.stops_needed
    label = pgettext("end the turn", "Stop")
    note = ""
    refusal = None
    if stop and not turn.showing:
        refusal = _("You can stop only after a roll.")
    elif stop and turn.stops_held < needed:
        # Translators: a short note on the Stop button: how many more Stops it takes.
        note = _("needs {count} more", count=needed - turn.stops_held) if ui.settings.figures else ""
        refusal = ngettext(
            "It takes {n} Stop to stop, and you hold {held}.",
            "It takes {n} Stops to stop, and you hold {held}.",
            needed,
            held=turn.stops_held,
        )
    elif stop:
        label = stop_outcome(turn, duel, rules)
    tip = _("Ends the turn. Above the target it passes the dice on; else it gives up the round, for less than a bust.")
    ui.button("stop", STOP, label, stop, shortcut="stop", note=note, tip=tip, refusal=refusal)
