"""The gauntlet's boons, as cards that show each die or meter before and after, and what that does to the odds."""

from collections.abc import Callable, Sequence
from functools import partial

from art.kit.box import Box
from art.kit.canvas import CENTRE, LEFT, RIGHT
from game.rivals import rival_in
from game.rules.builds import meters_after
from game.rules.duel import Duel
from game.rules.endless import DOM, SUB
from game.rules.meters import FADING
from game.rules.moves import Boon, Take
from game.scenes.ui.controls import Control
from game.scenes.ui.tray import draw_portrait
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import changed_places, design_of, draw_faces
from game.scenes.views.table.layout import CENTRE_COLUMN
from game.scenes.views.table.view import Act, Offer, TableView, card_id
from game.session.offers import DiceChange, dice_changes
from game.session.steady import Prospect, average_turn
from game.words.boons import card_text
from game.words.numbers import chance, ordinal, percent, times
from game.words.results import damage_text
from game.words.seats import Words

CARD_GAP = 9
MOST_CARDS = 3
PORTRAIT = 42
FACE = 27
ODDS_WIDTH = 176
SAMPLE_LOSS = 200


def draw_offer(ui: Ui, view: TableView, offer: Offer, act: Act) -> None:
    """The boons that have been dealt."""
    c = ui.colours
    words = view.words
    gauntlet = view.duel.gauntlet
    boons = gauntlet.offer if gauntlet else ()
    lit = offer.ranked[0].move if offer.ranked else offer.lit
    rows = CENTRE_COLUMN.rows(MOST_CARDS, CARD_GAP)
    for number, (boon, row) in enumerate(zip(boons, rows, strict=False), 1):
        box = row.moved(0, (MOST_CARDS - len(boons)) * row.h / 2)
        move = Take(boon.id, "" if boon.place else words.position.places_for(boon.id)[0])
        card = words.position.edition.boons[boon.id]
        changes = dice_changes(words.position, Boon(boon.id, boon.place or move.place))
        name = card.name
        effect = card_text(card, boon.place or move.place)
        take, key = (partial(act, move), str(number)) if view.listening else (None, None)
        tip = "\n".join(f"{words.theme.activities[each.activity]}: {_in_short(each)}" for each in changes[1:])
        ui.tile(Control(card_id(move), box, take, key, tip, default=number == 1, radius=18), move == lit)
        used = ui.heading(name, box.x + 18, box.y + 28, 26, LEFT, 200)
        ui.paragraph(words.fill(effect), Box(box.x + 32 + used, box.y + 8, box.w - used - 78, 42), 16, middle=True)
        ui.key_cap(ui.cap(key), box.right - 24, box.y + 26, c.muted)
        body = Box(box.x + 18, box.y + 72, box.w - ODDS_WIDTH - 44, box.h - 82)
        odds = Box(box.right - ODDS_WIDTH - 14, box.y + 54, ODDS_WIDTH, box.h - 66)
        ui.well(odds)
        place = _dice(ui, words, changes, body, odds) if changes else _meters(ui, words, view.duel, boon, body, odds)
        if option := next((option for option in offer.ranked if option.move == move), None):
            rank = "Best" if move == lit else ordinal(offer.ranked.index(option) + 1)
            place = f"{rank}: {words.value(option.value)} · {place}"
        ui.text(place, body.x, box.y + 59, 15, c.good, width=body.w)


def _in_short(change: DiceChange) -> str:
    old, new = change.turns
    return f"average {old.mean:,.0f} to {new.mean:,.0f}, risk {chance(old.bust)} to {chance(new.bust)}."


def _dice(ui: Ui, words: Words, changes: Sequence[DiceChange], body: Box, odds: Box) -> str:
    """The die that gains most, before and after. Returns which dice change."""
    c = ui.colours
    activity, (old, new), turns = changes[0]
    for row, dice, after in zip(body.rows(2, 2), (old, new), (False, True), strict=True):
        special = changed_places(old, dice)
        shown = next(
            (dice.faces[place] for place in changed_places(old, new) if place < len(dice.faces)), dice.pieces[0]
        )
        draw_portrait(ui, design_of(ui.theme, activity, dice), shown, row.x + 20, row.cy, PORTRAIT)
        plain = c.text if after else c.muted
        ui.text(f"×{dice.dice}", row.x + 46, row.cy, 18, c.good if dice.dice != old.dice else plain, weight="Black")
        pitch = min(FACE + 9, (row.w - 144) / len(new.faces))
        draw_faces(ui, dice.faces, Box(row.x + 78, row.cy - 15, pitch * len(dice.faces) - 3, 30), special)
        colour = c.good if dice.combo != old.combo else c.combo
        ui.text(f"+{dice.combo}", row.right - 4, row.cy + 6, 18, colour, weight="Black", align=RIGHT, width=58)
        ui.text("combo", row.right - 4, row.cy - 11, 12, c.muted, weight="Medium", align=RIGHT)
    _turn_odds(ui, odds, turns, "Average turn", "Risk of a bust")
    others = f", and {len(changes) - 1} more in its row" * (len(changes) > 1)
    return f"Your {words.theme.activities[activity]} dice{others}"


def _meters(ui: Ui, words: Words, duel: Duel, boon: Boon, body: Box, odds: Box) -> str:
    """Each meter that changes, before and after. Returns whose they are."""
    after = meters_after(duel.meters, SUB, words.position.edition.boons[boon.id], duel.round)
    seat = SUB if after[SUB] != duel.meters[SUB] else DOM
    both = old, new = duel.meters[seat], after[seat]
    positions = words.position, words.position._replace(duel=duel._replace(meters=after))
    shows: dict[str, Callable[[int], str]] = {
        "damage": percent,
        "multiplier": times,
        "trance": str,
        "vulnerability": str,
    }
    moved = [meter for meter in shows if getattr(old, meter) != getattr(new, meter)]
    for cell, meter in zip(body.inset(0, 10).columns(max(2, len(moved)), 8), moved, strict=False):
        _change(ui, cell, words.term(seat, meter), *(shows[meter](getattr(each, meter)) for each in both), size=28)
    if any(meter in moved for meter in FADING):
        first, second = (average_turn(each, seat) for each in positions)
        whose = "Your" if seat == SUB else "Their"
        _turn_odds(ui, odds, (first, second), f"{whose} average", f"{whose} risk")
    elif "multiplier" in moved:
        label = f"{SAMPLE_LOSS} points {'cost' if seat == SUB else 'deal'}"
        _change(ui, odds, label, *(damage_text(duel, seat, SAMPLE_LOSS * each.multiplier // 100) for each in both))
    else:
        _change(ui, odds, "Knockout at", *(f"{each.fatal_target(SUB) or 0:,}" for each in positions))
    return "Your meters" if seat == SUB else "Your rival’s meters"


def _turn_odds(ui: Ui, box: Box, turns: tuple[Prospect, Prospect], score: str, risk: str) -> None:
    top, bottom = box.inset(0, 3).rows(2)
    _change(ui, top, score, *(f"{turn.mean:,.0f}" for turn in turns))
    _change(ui, bottom, risk, *(chance(turn.bust) for turn in turns))


def _change(ui: Ui, box: Box, label: str, *values: str, size: float = 22) -> None:
    """A figure before and after, or once if it stays."""
    c = ui.colours
    before, after = values
    y = box.cy + size * 0.45
    room = box.w / 2 - 20
    ui.caps(label, box.cx, box.cy - size * 0.6, align=CENTRE, width=box.w - 14)
    if before == after:
        ui.text(before, box.cx, y, size * 0.85, c.muted, align=CENTRE)
        return
    ui.text(before, box.cx - 14, y, size * 0.85, c.muted, align=RIGHT, width=room)
    ui.icon("right", box.cx, y, 13, c.gold)
    ui.text(after, box.cx + 14, y, size, c.gold, weight="Black", width=room)


def draw_next_rival(ui: Ui, words: Words, box: Box) -> None:
    """Who comes next, and how they play or, late in a run, how the pressure rises."""
    run = words.position.gauntlet
    level = words.players[DOM].rival
    assert run
    style = rival_in(level, words.position).style if level else ""
    if run.edition.pressure and (rise := run.edition.pressure.rise(run.stage)):
        style = f"Each round now adds {times(rise)[1:]} to your {words.term(SUB, 'multiplier')}"
    ui.text(f"Stage {run.stage:,}: {words.name(DOM)}", box.x + 4, box.cy - 9, 20, width=box.w)
    ui.text(style, box.x + 4, box.cy + 16, 15, ui.colours.muted, weight="Medium", width=box.w)
