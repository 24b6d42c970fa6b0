"""A player's panel: who they are, their damage and what is at stake on it, and what their levels cost."""

from typing import NamedTuple

from art.colour import Rgb, mix
from art.kit.box import Box, Point
from art.kit.canvas import CENTRE, RIGHT
from art.kit.lettering import measure
from art.kit.plates import Plate
from game.rules.dice import STEP
from game.rules.duel import Duel, RoundResult
from game.rules.endless import SUB
from game.rules.meters import FADING, FULL_DAMAGE, TOP_LEVEL, Meters
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import draw_emblem, draw_mark, tones
from game.scenes.views.table.gauge import draw_gauge
from game.scenes.views.table.layout import ASIDES, FACE_RADIUS, PANELS
from game.scenes.views.table.run_score import draw_goal, draw_run_score
from game.session.stakes import Stake, in_danger, level_toll
from game.words.labels import Named
from game.words.meters import fade_note, level_cost
from game.words.numbers import chance, percent, times
from game.words.results import product, recap
from game.words.seats import Words

METER_HEIGHTS = {"damage": 264, "multiplier": 396, "trance": 471, "vulnerability": 559}
LEVEL_HEIGHT = 82


class Side(NamedTuple):
    """What a panel shows besides the position."""

    seat: int
    tag: str = ""
    best_pace: tuple[int, ...] = ()
    stake: Stake = Stake()
    fatal: bool = False  # whether a bust would knock this seat out
    last: RoundResult | None = None
    hidden: frozenset[str] = frozenset()
    medals: tuple[tuple[str, int], ...] = ()
    faced: bool = True  # False leaves a rival's face and name to `draw_company`


def meter_spot(seat: int, meter: str) -> Point:
    """The middle of a meter."""
    return PANELS[seat].cx, PANELS[seat].y + METER_HEIGHTS[meter]


def draw_nameplate(ui: Ui, box: Box, player: Named, colour: Rgb, tag: str, faced: bool = True) -> Box:
    """A panel with a name at its head, beside a rival's face. A `tag` lights it up. Returns the room under the name."""
    ui.panel(box, colour if tag else None)
    ui.light(Box.around(box.cx, box.y + 64, box.w - 8, 124), colour, 0.16)
    if tag:
        ui.chip(tag, box.cx, box.y, colour, solid=True)
    left = box.x + 14
    if player.rival:
        left += 2 * FACE_RADIUS + 6
    room = Box(left, box.y + 68, box.right - 12 - left, 22)
    if player.rival and faced:
        draw_emblem(ui, player.rival, box.x + 56, box.y + 60, FACE_RADIUS / 1.15)
    if faced or not player.rival:
        ui.text(player.name, room.cx, box.y + 48, 28, weight="Black", align=CENTRE, width=room.w)
    return room


def draw_panel(ui: Ui, words: Words, side: Side) -> None:
    """One seat's side of the table."""
    duel = (words.position.duel or Duel())._replace(turn=None)
    ui.reuse(("panel", side.seat), _panel, words._replace(position=words.position._replace(duel=duel)), duel, side)


def _panel(ui: Ui, words: Words, duel: Duel, side: Side) -> None:
    seat, (bright, _) = side.seat, tones(ui, words, side.seat)
    room = draw_nameplate(ui, PANELS[seat], words.players[seat], bright, side.tag, side.faced)
    width = ui.caps(words.term(seat, "role"), room.cx + 9, room.cy, bright, CENTRE, room.w - 20, 13)
    draw_mark(ui, words, seat, room.cx - width / 2 - 5, room.cy, 13)
    if duel.can_fall(seat):
        _damage(ui, words, duel, side)
    else:
        draw_goal(ui, words, duel, meter_spot(seat, "damage"), duel.meters[seat].damage_from(side.stake.bust))
    if duel.endless and seat == SUB:
        draw_run_score(ui, words, duel, ASIDES[seat], side.best_pace, side.medals)
    if "multiplier" not in side.hidden:
        _stake(ui, words, duel, side)
    for meter in FADING:
        if meter not in side.hidden:
            _level(ui, words, duel, seat, meter)


def _damage(ui: Ui, words: Words, duel: Duel, side: Side) -> None:
    c, seat, meters, name = ui.colours, side.seat, duel.meters[side.seat], words.term(side.seat, "damage")
    (x, y), (bright, deep), over = (
        meter_spot(seat, "damage"),
        tones(ui, words, seat),
        meters.damage > FULL_DAMAGE,
    )
    now, bust = ((meters.damage + meters.damage_from(points)) / FULL_DAMAGE for points in side.stake)
    draw_gauge(ui, (x, y), meters.damage / FULL_DAMAGE, now, bust, *((c.fail, c.fail) if over else (deep, bright)))
    number = percent(meters.damage).removesuffix("%")
    size = min(44.0, 44 * 94 / measure(number, ui.type(44, "Black")) // 1)
    width = ui.text(number, x - 9, y - 4, size, weight="Black", align=CENTRE, width=100)
    ui.text("%", x - 7 + width / 2, y + 3, 20, bright)
    ui.caps(name, x, y + 32, bright, CENTRE, 104)
    tip = f"{name}: the damage that {words.name(seat)} has taken. "
    tip += "Losing a knockout round and ending it over 100% loses the " + ("run." if words.endless else "duel.")
    if over and duel.winner is not None:
        ui.chip("Out" if duel.winner != seat else "Survived", x, y + 84, c.fail, solid=True)
    elif over or (not side.hidden and in_danger(words.position, seat)):
        ui.chip("At risk" if over else "In danger", x, y + 84, c.fail, solid=True)
        tip += " In danger: well behind, counting damage and what the levels cost." * (not over)
    if side.last and side.last.loser == seat:
        tip += f"\n{recap(words, duel, side.last)}"
    ui.explain(f"damage:{seat}", Box.around(x, y, 196, 196), tip)


def _stake(ui: Ui, words: Words, duel: Duel, side: Side) -> None:
    """The multiplier, shown at work on the points at stake."""
    c, seat, (now, bust), multiplier = ui.colours, side.seat, side.stake, duel.meters[side.seat].multiplier
    box, name = Box.around(*meter_spot(seat, "multiplier"), PANELS[seat].w - 24, 54), words.term(seat, "multiplier")
    ui.well(box, c.fail if side.fatal else None)
    if side.fatal and now in (0, bust):
        label = "A bust knocks out"
    else:
        label = "Short by" if now else "A bust costs" if bust else name
    ui.caps(label, box.cx, box.y + 15, c.fail if side.fatal else None, CENTRE, box.w - 16)
    if bust:
        line, colour = product(duel, seat, now or bust, multiplier), c.gold
    else:
        line, colour = times(multiplier), c.gold if multiplier > Meters().multiplier else c.muted
    ui.text(line, box.cx, box.y + 37, 20, colour, weight="Black", align=CENTRE, width=box.w - 4)
    tip = f"{name} scales the damage that {words.name(seat)} takes: {product(duel, seat, STEP, multiplier)}. "
    ui.explain(f"multiplier:{seat}", box, tip + "Losing a knockout round adds 0.1, and it never fades.")


def _level(ui: Ui, words: Words, duel: Duel, seat: int, meter: str) -> None:
    """Quiet at level 1. Above it, lit, and with the share of a turn's score that it takes."""
    c, meters, name = ui.colours, duel.meters[seat], words.term(seat, meter)
    box, level = Box.around(*meter_spot(seat, meter), PANELS[seat].w - 24, LEVEL_HEIGHT), meters.level(meter)
    inner, colour, effect = box.inset(12, 0), c.stop if meter == "trance" else c.fail, level_cost(meter, level)
    fade, used = fade_note(meters, meter, duel.round), 0.0
    tip = f"{name} is at level {level} of {TOP_LEVEL}, and rises when a round of its kind is lost."
    if level > 1:
        ground = mix(c.night, colour, 0.03 + 0.04 * level)
        ui.plate(box, Plate(ground, c.night, line=mix(c.night, colour, 0.2 * level), line_width=1.6))
        toll = chance(level_toll(words.position.pack_of(seat), meters, meter))
        used = ui.text(f"−{toll}", inner.right, box.y + 19, 21, colour, weight="Black", align=RIGHT) + 6
        ui.text("of score", inner.right, box.y + 40, 12, c.muted, align=RIGHT, width=52)
        tip += f" It takes {toll} off the score of an average turn. {fade}."
    ui.text(name, inner.x, box.y + 19, 16, c.text if level > 1 else c.muted, width=inner.w - used)
    for number, pip in enumerate(Box(inner.x, box.y + 36, inner.w - 58, 9).columns(TOP_LEVEL, 3)):
        if number >= level:
            ui.well(pip, c.line)
        else:
            lit = colour if level > 1 else c.muted
            ui.plate(pip, Plate(mix(lit, c.text, 0.3), lit))
    fading = meters.rounds_to_fade(meter, duel.round) == 1
    if fading:
        ui.icon("down", inner.right - 6, box.y + 63, 13, c.good)
    line = effect[0].upper() + effect[1:]
    ui.text(line, inner.x, box.y + 63, 14, c.text if level > 1 else c.muted, weight="Medium", width=inner.w - 16)
    ui.explain(f"{meter}:{seat}", box, tip)
