"""Both sides' cards in full, on panels to the left and the right of a menu."""

from art.kit.box import Box
from game.language import _
from game.rules.endless import DOM
from game.scenes.ui import menus
from game.scenes.ui.chrome import PAGE
from game.scenes.ui.widgets import Ui
from game.scenes.views.boons import TALL_ROW, draw_list
from game.session.in_play import boons_held, run_cards, stage_cards
from game.words.seats import Words

WIDTH = 384
MARGINS = 64  # the height of a panel with nothing on it


def draw_builds(ui: Ui, words: Words) -> None:
    """Each seat's boons, if it has any. A gauntlet's rival has the table rule and whatever else is in play."""
    position = words.position
    for seat, x in enumerate((PAGE.x, PAGE.right - WIDTH)):
        title, cards = _("{name}’s boons", name=words.name(seat)), boons_held(position, seat)
        if position.gauntlet and seat == DOM:
            title, cards = _("Also in play"), [*stage_cards(position), *run_cards(position)]
        if cards := [held for held in cards if held.card.all_effects]:
            box = Box.around(x + WIDTH / 2, PAGE.cy - 34, WIDTH, min(PAGE.h + 40, MARGINS + TALL_ROW * len(cards)))
            draw_list(ui, menus.card(ui, box, title), words, cards, f"cards:{seat}")
