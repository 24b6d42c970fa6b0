"""The one function that draws the table."""

from art.kit.canvas import CENTRE
from game.scenes.ui import flourishes
from game.scenes.ui.tray import Scatter, draw_scatter
from game.scenes.ui.widgets import Ui
from game.scenes.views.table import bank, buttons, coaching, felt
from game.scenes.views.table.cards import draw_cards
from game.scenes.views.table.company import draw_company, draw_series
from game.scenes.views.table.deal import draw_offer
from game.scenes.views.table.deal_panels import draw_deal_panels
from game.scenes.views.table.header import draw_heading
from game.scenes.views.table.layout import WIN_BAR
from game.scenes.views.table.panels import Side, draw_panel
from game.scenes.views.table.run_score import draw_stage
from game.scenes.views.table.status import draw_status
from game.scenes.views.table.view import Act, Felt, Heading, Hint, Offer, Picker, Press, TableView
from game.session.in_play import Held, lit_in, resting_in
from game.session.stakes import stake_of


def _ignore(press: Press) -> None:
    """A table that is only looked at takes no press."""


def draw_table(ui: Ui, view: TableView, dice: Scatter | None = None, act: Act = _ignore, shake: float = 1) -> None:
    """Draw a view, with `dice` on its felt. `act` takes every press, and `shake` is how far a jolt has died away."""
    if isinstance(centre := view.centre, Felt):
        others = view.words.position.rules_of(1 - centre.turn.seat, centre.turn.activity).cost
        clears = view.duel.in_points(1 - centre.turn.seat)
        ui.reuse("status", draw_status, centre.turn, centre.rules, others, clears)
        with ui.shifted(*flourishes.shake(ui, shake)):
            ui.reuse("under the dice", felt.draw_under_dice, centre)
            if dice:
                draw_scatter(ui, dice)
    ui.reuse("table", _around_the_dice, view._replace(looks=()), act)  # a blink redraws only the face
    for seat, look in enumerate(view.looks):
        draw_company(ui, view.words, seat, look)


def _around_the_dice(ui: Ui, view: TableView, act: Act) -> None:
    words = view.words
    centre = view.centre
    if isinstance(centre, Felt):
        felt.draw_over_dice(ui, view, centre, act)
        bank.draw_bank(ui, view, centre, act)
    elif isinstance(centre, Offer):
        draw_offer(ui, view, centre, act)
    else:
        draw_cards(ui, view, centre, act)
    if view.buttons:
        buttons.draw_buttons(ui, view, act)
    if isinstance(centre, Offer) and view.duel.fights:
        draw_deal_panels(ui, view)
    else:
        _panels(ui, view)
    if view.series:
        draw_series(ui, words, view.series)
    match view.header:
        case Heading(over, title) if view.duel.gauntlet and not isinstance(centre, Offer):
            draw_stage(
                ui,
                words,
                view.duel,
                f"{over} · {title}" if isinstance(centre, Felt) else over,
                isinstance(centre, Picker),
            )
        case Heading() as heading:
            draw_heading(ui, heading)
        case Hint() as hint:
            coaching.draw_hint(ui, view, hint, act)
        case str(lesson):
            coaching.draw_lesson(ui, lesson)
    if isinstance(view.footer, str):
        ui.text(view.footer, *WIN_BAR.centre, 13, ui.colours.muted, align=CENTRE, width=WIN_BAR.w)
    else:
        coaching.draw_win_bar(ui, words, view.footer)


def _panels(ui: Ui, view: TableView) -> None:
    words = view.words
    centre = view.centre
    turn = centre.turn if isinstance(centre, Felt) and not (centre.sum and centre.sum.landed) else None
    activity = turn.activity if turn else ""
    lit = _lit(view, centre) if isinstance(centre, Felt) else ()
    resting = resting_in(words.position, activity) if activity else ()
    for seat in (0, 1):
        tag = view.tag if seat == words.position.to_move else ""
        stake = stake_of(words.position, seat, turn)
        side = Side(seat, tag, view.best_pace, stake, view.last, view.hidden, view.medals, faced=False)
        draw_panel(ui, words, side._replace(activity=activity, lit=lit, resting=resting))


def _lit(view: TableView, centre: Felt) -> tuple[Held, ...]:
    if centre.sum:
        return tuple(held for cards in centre.sum.causes for held in cards)
    if centre.counted:
        return tuple(step.held for step in centre.counted.steps[: centre.counted.told])
    return lit_in(view.words.position, centre.turn, centre.resting and bool(centre.changed))
