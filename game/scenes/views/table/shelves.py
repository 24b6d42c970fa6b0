"""The foot of each panel: a seat's boons, or what a gauntlet's rival brings to its stage."""

from collections.abc import Sequence

from art.kit.box import Point
from game.rules.duel import Duel
from game.rules.endless import DOM, SUB
from game.rules.position import Position
from game.rules.setting_up import STRENGTH
from game.scenes.ui.widgets import Ui
from game.scenes.views.boons import card_tip, draw_shelf, shelf_cells
from game.scenes.views.table.layout import SHELVES
from game.scenes.views.tokens import draw_token
from game.session.in_play import Held, boons_held, stage_cards
from game.words.runs import strength_label, strength_tip
from game.words.seats import Words

TOKEN = 36


def _places(duel: Duel, seat: int) -> int:
    """A run's shelf has a place for each stage's boon from the start, so that its tokens keep their size."""
    return len(duel.fights.edition.stages) if duel.fights and seat == SUB else 0


def draw_side_shelf(ui: Ui, words: Words, seat: int, lit: Sequence[Held], resting: Sequence[Held]) -> None:
    """A seat's shelf."""
    duel = words.position.duel or Duel()
    if duel.fights and seat == DOM:
        _stage(ui, words, lit)
        return
    glowing, dim = ([held.source.id for held in cards if held.holder == seat] for cards in (lit, resting))
    boons = duel.builds[seat].boons
    draw_shelf(ui, SHELVES[seat], words, boons, seat, lit=glowing, resting=dim, places=_places(duel, seat))


def _stage(ui: Ui, words: Words, lit: Sequence[Held]) -> None:
    for held, row in zip(stage_cards(words.position), SHELVES[DOM].rows(2), strict=False):
        if held.source.id == STRENGTH:
            label, tip = strength_label(words.position), strength_tip(words)
        else:
            label, tip = held.card.name, card_tip(words, held.card)
        draw_token(ui, held.card, row.x + row.h / 2, row.cy, TOKEN, held in lit)
        colour = ui.colours.gold if held in lit else None
        ui.text(label, row.x + row.h + 6, row.cy, 20, colour, width=row.w - row.h - 8)
        ui.explain(f"stage:{held.source.id}", row, tip)


def shelf_spot(position: Position, held: Held) -> Point | None:
    """Where a card's token stands at the table, if it has a place there."""
    if held in (boons := boons_held(position, held.holder)):
        count = max(len(boons), _places(position.duel or Duel(), held.holder))
        return shelf_cells(SHELVES[held.holder], count)[boons.index(held)].centre
    if held in (cards := stage_cards(position)):
        row = SHELVES[DOM].rows(2)[cards.index(held)]
        return row.x + row.h / 2, row.cy
    return None
