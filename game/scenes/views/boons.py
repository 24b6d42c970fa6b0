"""Boons wherever they appear: one as a card, and a build as a shelf."""

import math
from collections.abc import Collection, Sequence

from art.colour import mix
from art.kit.box import Box
from art.kit.canvas import LEFT
from game.rules.editions import Card
from game.rules.moves import Boon
from game.scenes.ui.widgets import Ui
from game.scenes.views.tokens import draw_token, family_colour
from game.words.boons import card_gain, card_kind, card_price, card_text
from game.words.seats import Words

LARGEST_TOKEN = 56
CARD_TOKEN = 52
RESTING = 0.5  # how much shows of a boon that is not acting


def shelf_cells(box: Box, count: int) -> list[Box]:
    """Square places for so many tokens, as large as a box allows, in rows from its left."""
    count = max(count, 1)
    pitch = max(min(box.h / rows, box.w / math.ceil(count / rows), LARGEST_TOKEN) for rows in range(1, count + 1)) // 1
    rows = math.ceil(count / (box.w // pitch))
    across = math.ceil(count / rows)
    top = box.cy - rows * pitch / 2
    stride = box.w / across if rows > 1 else pitch
    return [
        Box.around(box.x + (n % across + 0.5) * stride, top + (n // across + 0.5) * pitch, pitch, pitch)
        for n in range(count)
    ]


def draw_shelf(
    ui: Ui,
    box: Box,
    words: Words,
    boons: Sequence[Boon],
    seat: int = 0,
    *,
    lit: Collection[str] = (),
    resting: Collection[str] = (),
    places: int = 0,
    name: str | None = "shelf",
) -> None:
    """A seat's boons, with empty places up to `places`. Those `lit` glow, and those `resting` are dim.

    Each explains itself through a control called `name:seat:number`; with no name, there are no controls.
    """
    c = ui.colours
    cells = shelf_cells(box, max(len(boons), places))
    for cell in cells[len(boons) : places]:
        ui.icon("disc", *cell.centre, cell.w * 0.3, mix(c.panel, c.line, 0.6))
    for number, (boon, cell) in enumerate(zip(boons, cells, strict=False)):
        card = words.position.edition.boons[boon.id]
        with ui.faded(RESTING if boon.id in resting else 1):
            draw_token(ui, card, *cell.centre, cell.w - 2, boon.id in lit)
        if name:
            ui.explain(f"{name}:{seat}:{number}", cell, card_tip(words, card, boon.place, seat))


def card_tip(words: Words, card: Card, place: str = "", seat: int = 0) -> str:
    """A card's name over all that it does."""
    title = " · ".join(filter(None, (card.name, card_kind(card))))
    return f"{title}\n{words.fill(card_text(card, place, seat))}"


def draw_boon_card(ui: Ui, box: Box, words: Words, boon: Boon, seat: int = 0, size: float = 17) -> None:
    """A boon's token, name, kind, effects and price, on a ground that the caller draws. It needs about 210 by 170."""
    c = ui.colours
    card = words.position.edition.boons[boon.id]
    draw_token(ui, card, box.x + CARD_TOKEN / 2, box.y + CARD_TOKEN / 2, CARD_TOKEN)
    left = box.x + CARD_TOKEN + 10
    ui.heading(card.name, left, box.y + 16, 23, LEFT, box.right - left)
    ui.text(card_kind(card), left, box.y + 41, 15, family_colour(card.family, c), width=box.right - left)
    body = Box(box.x, box.y + CARD_TOKEN + 8, box.w, box.h - CARD_TOKEN - 8)
    draw_card_text(ui, body, words, card, boon.place, seat, size)


def draw_card_text(
    ui: Ui, box: Box, words: Words, card: Card, place: str = "", seat: int = 0, size: float = 17
) -> None:
    """What a card does, and under that its price in the colour of a Fail."""
    gain = words.fill(card_gain(card, place, seat))
    price = words.fill(card_price(card, seat))
    share = len(gain) / max(1, len(gain) + len(price))
    room = box.h * (min(max(share, 0.4), 0.6) if gain and price else share)
    used = ui.paragraph(gain, box._replace(h=room), size) if gain else 0
    if price:
        ui.paragraph(price, Box(box.x, box.y + used, box.w, box.h - used), size, ui.colours.fail)
