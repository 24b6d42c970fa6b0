"""A player's panel: name, role and the four meters."""

from collections.abc import Sequence

from art.colour import Rgb, mix
from art.kit import dials
from art.kit.box import Box, Point
from art.kit.canvas import CENTRE, RIGHT
from art.kit.lettering import measure
from art.kit.plates import Plate
from game.rules.duel import Duel
from game.rules.meters import FADING, FULL_DAMAGE, TOP_LEVEL
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import draw_emblem, tones
from game.scenes.views.table.layout import PANELS
from game.scenes.views.table.run_score import draw_run_score
from game.words.labels import Named
from game.words.meters import level_cost
from game.words.numbers import percent, times
from game.words.seats import Words

METER_HEIGHTS = {"damage": 206, "multiplier": 342, "trance": 428, "vulnerability": 538}


def meter_spot(seat: int, meter: str) -> Point:
    """The middle of a meter."""
    return PANELS[seat].cx, PANELS[seat].y + METER_HEIGHTS[meter]


def draw_nameplate(ui: Ui, box: Box, player: Named, colour: Rgb, tag: str) -> None:
    """A panel with a name at its head. A `tag` lights it up."""
    ui.panel(box, colour if tag else None)
    ui.light(Box.around(box.cx, box.y + 64, box.w - 8, 124), colour, 0.16)
    if tag:
        ui.chip(tag, box.cx, box.y, colour, solid=True)
    shift = 19 if player.level else 0
    room = box.w - 28 - 2 * shift
    width = ui.text(player.name, box.cx + shift, box.y + 42, 28, weight="Black", align=CENTRE, width=room)
    if player.level:
        draw_emblem(ui, player.level, box.cx + shift - width / 2 - 22, box.y + 42, 15)


def draw_panel(ui: Ui, words: Words, duel: Duel, seat: int, tag: str = "", best_pace: Sequence[int] = ()) -> None:
    """One seat's side of the table."""
    between_turns = duel._replace(turn=None)
    words = words._replace(position=words.position._replace(duel=between_turns))
    ui.reuse(("panel", seat), _panel, words, between_turns, seat, tag, best_pace)


def _panel(ui: Ui, words: Words, duel: Duel, seat: int, tag: str, best_pace: Sequence[int]) -> None:
    box, (bright, _), player = PANELS[seat], tones(ui, words.position, seat), words.players[seat]
    draw_nameplate(ui, box, player, bright, tag)
    role = words.term(seat, "role") + (f" · {player.level}" if player.level else "")
    ui.chip(role, box.cx, box.y + 80, bright, width=box.w - 20)
    if duel.can_fall(seat):
        _dial(ui, words, duel, seat)
    else:
        draw_run_score(ui, words, duel, Box.around(*meter_spot(seat, "damage"), box.w - 36, 200), best_pace)

    well, name = Box.around(*meter_spot(seat, "multiplier"), box.w - 36, 44), words.term(seat, "multiplier")
    ui.well(well)
    ui.figure(well.inset(14, 0), name, times(duel.meters[seat].multiplier), size=24)
    tip = f"{name} scales the damage that {words.name(seat)} takes. Losing a knockout round adds 0.1; it never fades."
    ui.explain(f"multiplier:{seat}", well, tip)
    for meter in FADING:
        _level(ui, words, duel, seat, meter)
    ui.rule(box.cx, box.y + 490, width=box.w - 30)


def _dial(ui: Ui, words: Words, duel: Duel, seat: int) -> None:
    c, damage, name = ui.colours, duel.meters[seat].damage, words.term(seat, "damage")
    (x, y), (bright, deep), over = meter_spot(seat, "damage"), tones(ui, words.position, seat), damage > FULL_DAMAGE
    ui.stamp(dials.dial_face, x, y, c)
    if damage:
        share = round(min(1.0, damage / FULL_DAMAGE), 2)
        ui.stamp(dials.dial_arc, x, y, share, c.fail if over else deep, c.fail if over else bright)
    number = f"{damage // 10:,}.{damage % 10}"
    size = min(42.0, 42 * 94 / measure(number, ui.type(42, "Black")) // 1)
    width = ui.text(number, x - 9, y - 4, size, weight="Black", align=CENTRE, width=100)
    ui.text("%", x - 7 + width / 2, y + 3, 20, bright)
    ui.caps(name, x, y + 32, bright, CENTRE, 104)
    if over and duel.winner != seat:
        ui.chip("At risk" if duel.winner is None else "Out", x, y + 72, c.fail, solid=True)
    tip = f"{name}: the damage that {words.name(seat)} has taken, {percent(damage)}. "
    tip += "Losing a knockout round and ending it over 100% loses the " + ("run." if words.endless else "duel.")
    ui.explain(f"damage:{seat}", Box.around(x, y, 196, 196), tip)


def _level(ui: Ui, words: Words, duel: Duel, seat: int, meter: str) -> None:
    c, meters, name = ui.colours, duel.meters[seat], words.term(seat, meter)
    (x, y), (bright, _), level = meter_spot(seat, meter), tones(ui, words.position, seat), meters.level(meter)
    pips = Box.around(x, y, 196, 14)
    ui.text(name, pips.x, y - 27, 18, width=pips.w - 40)
    ui.text(f"{level}/{TOP_LEVEL}", pips.right, y - 27, 17, bright, align=RIGHT)
    for number, pip in enumerate(pips.columns(TOP_LEVEL, 4)):
        if number < level:
            ui.plate(pip, Plate(mix(bright, c.text, 0.4), bright, glow=bright))
        else:
            ui.well(pip, c.line)
    effect = level_cost(meter, level)
    ui.text(effect[0].upper() + effect[1:], pips.x, y + 23, 14, weight="Medium", width=pips.w)
    if rounds := meters.rounds_to_fade(meter, duel.round):
        fade = "Fades after this round" if rounds == 1 else f"Fades in {rounds} rounds"
        ui.text(fade, pips.x, y + 43, 14, c.gold if rounds == 1 else c.muted, weight="Medium", width=pips.w)
    more = "one more Stop to end a turn" if meter == "trance" else "one Fail fewer to bust"
    tip = f"{name}: each level takes {more}. It rises when a round of its kind is lost, and fades with time."
    ui.explain(f"{meter}:{seat}", Box(pips.x - 6, y - 42, pips.w + 12, 96), tip)
