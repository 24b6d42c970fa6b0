"""Boons wherever they appear: one as a card, and a build as a shelf."""

import math
from collections.abc import Collection, Sequence

from art.colour import mix
from art.kit.box import Box
from art.kit.canvas import LEFT
from art.kit.lettering import LINE_SPACING, wrap
from game.rules.editions import Card
from game.rules.moves import Boon
from game.scenes.ui.widgets import Ui
from game.scenes.views.tokens import draw_token, family_colour
from game.session.in_play import Held
from game.words.boons import card_gain, card_kind, card_price, card_text
from game.words.effects import where
from game.words.seats import Words

LARGEST_TOKEN = 56
CARD_TOKEN = 52
LOWEST_ROW = 30
TWO_LINES = 42
ROW = 50
TOLD_ROW = 60  # from this height a row of a list says what its card does
TALL_ROW = 76
WIDE_LIST = 340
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


def draw_tokens(ui: Ui, box: Box, words: Words, cards: Sequence[Held], name: str) -> None:
    """Any cards in play, as tokens that explain themselves."""
    for number, (held, cell) in enumerate(zip(cards, shelf_cells(box, len(cards)), strict=False)):
        draw_token(ui, held.card, *cell.centre, cell.w - 2)
        ui.explain(f"{name}:{number}", cell, card_tip(words, held.card, held.source.place, held.holder))


def draw_list(ui: Ui, box: Box, words: Words, cards: Sequence[Held], name: str) -> None:
    """Cards one under another by name, with what each does if there is room; as tokens alone, if they are many."""
    c = ui.colours
    pitch = min(box.h / len(cards), TALL_ROW if box.w >= WIDE_LIST else ROW) // 1
    if pitch < LOWEST_ROW:
        draw_tokens(ui, box, words, cards, name)
        return
    for number, (source, card, holder) in enumerate(cards):
        row = Box(box.x, box.y + number * pitch, box.w, pitch)
        size = min(pitch - 4, 48)
        draw_token(ui, card, row.x + size / 2, row.y + size / 2 + 2, size)
        side = Box(row.x + size + 8, row.y, row.w - size - 8, row.h)
        if pitch >= TOLD_ROW:
            ui.text(card.name, side.x, side.y + 11, 17, c.gold, width=side.w)
            ui.paragraph(
                words.fill(card_text(card, source.place, holder)), side._replace(y=side.y + 21, h=side.h - 22), 15
            )
        elif source.place and pitch >= TWO_LINES:
            ui.text(card.name, side.x, side.cy - 9, 18, width=side.w)
            ui.text(
                words.fill(where(source.place, holder)),
                side.x,
                side.cy + 11,
                13,
                c.muted,
                width=side.w,
            )
        else:
            ui.text(card.name, side.x, side.cy, 18, width=side.w)
        ui.explain(f"{name}:{number}", row, card_tip(words, card, source.place, holder))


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
    ui: Ui, box: Box, words: Words, card: Card, place: str = "", seat: int = 0, size: float = 17, align: float = LEFT
) -> None:
    """What a card does, and under that its price in the colour of a Fail."""
    price = words.fill(card_price(card, seat))
    gain = words.fill(card_gain(card, place, seat, "\n"))
    lines, type_ = wrap(f"{gain}\n{price}".strip(), ui.type(size, "Medium"), box.w, box.h)
    if lines[-1].endswith("…"):  # a line for each sentence takes too much room
        gain = words.fill(card_gain(card, place, seat))
        lines, type_ = wrap(f"{gain}\n{price}".strip(), ui.type(size, "Medium"), box.w, box.h)
    line = type_.size * LINE_SPACING
    price_lines = len(wrap(price, type_, box.w, box.h)[0]) if price else 0
    room = min(box.h, (len(lines) - price_lines) * line + 0.1)
    used = ui.paragraph(gain, box._replace(h=room), type_.size, align=align) if gain else 0
    if price:
        ui.paragraph(
            price, Box(box.x, box.y + used, box.w, price_lines * line + 0.1), type_.size, ui.colours.fail, align=align
        )
