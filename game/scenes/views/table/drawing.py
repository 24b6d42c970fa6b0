"""The one function that draws the table."""

from art.kit.box import Point
from art.kit.canvas import CENTRE
from game.scenes.ui import chrome, flourishes
from game.scenes.ui.tray import Scatter, draw_scatter
from game.scenes.ui.widgets import Ui
from game.scenes.views.table import bank, buttons, coaching, felt
from game.scenes.views.table.cards import draw_cards
from game.scenes.views.table.layout import WIN_BAR
from game.scenes.views.table.panels import draw_panel
from game.scenes.views.table.receipt import draw_receipt
from game.scenes.views.table.status import draw_status
from game.scenes.views.table.view import Act, Felt, Heading, Hint, Picker, Press, Receipt, TableView


def _ignore(press: Press) -> None:
    """A table that is only looked at takes no press."""


def draw_table(ui: Ui, view: TableView, dice: Scatter | None = None, act: Act = _ignore, shake: float = 1) -> None:
    """Draw a view, with `dice` on its felt. `act` takes every press, and `shake` is how far a jolt has died away."""
    jolt = flourishes.shake(ui, shake)
    if isinstance(centre := view.centre, Felt):
        ui.reuse("status", draw_status, centre.selection.turn._replace(score=centre.score), centre.meters)
        with ui.shifted(*jolt):
            ui.reuse("under the dice", felt.draw_under_dice, centre)
            if dice:
                draw_scatter(ui, dice)
    ui.reuse("table", _around_the_dice, view, act, jolt if isinstance(centre, Receipt) else (0, 0))


def _around_the_dice(ui: Ui, view: TableView, act: Act, jolt: Point) -> None:
    words, centre = view.words, view.centre
    if isinstance(centre, Felt):
        felt.draw_over_dice(ui, view, centre, act)
        bank.draw_bank(ui, centre)
    elif isinstance(centre, Picker):
        draw_cards(ui, words, view.duel, centre, act if view.listening else None)
    else:
        draw_receipt(ui, words, view.duel, centre)
    if view.buttons:
        buttons.draw_buttons(ui, view, act)
    for seat in (0, 1):
        with ui.shifted(*jolt if isinstance(centre, Receipt) and seat == centre.result.loser else (0, 0)):
            draw_panel(ui, words, view.duel, seat, view.tag * (seat == words.position.to_move), view.best_pace)
    match view.header:
        case Heading(over, title):
            chrome.title(ui, over, title)
        case Hint() as hint:
            coaching.draw_hint(ui, words, hint, act)
        case str(lesson):
            coaching.draw_lesson(ui, lesson)
    if isinstance(view.footer, str):
        ui.text(view.footer, *WIN_BAR.centre, 13, ui.colours.muted, align=CENTRE, width=WIN_BAR.w)
    else:
        coaching.draw_win_bar(ui, words, view.footer)
