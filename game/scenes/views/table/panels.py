"""A player's panel: who they are, their damage and what is at stake on it, and what their levels cost."""

from typing import NamedTuple

from art.colour import Rgb
from art.kit.box import Box
from art.kit.canvas import CENTRE
from art.kit.lettering import SOFA_SIZE, measure
from game.language import _
from game.language.names import shown_name
from game.rules.duel import Duel, RoundResult
from game.rules.endless import SUB
from game.rules.meters import FADING, FULL_DAMAGE
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import draw_emblem, draw_mark, tones
from game.scenes.views.table.gauge import draw_gauge
from game.scenes.views.table.layout import ASIDES, FACE_RADIUS, PANELS, meter_spot
from game.scenes.views.table.meters import draw_level, draw_multiplier
from game.scenes.views.table.run_score import draw_goal, draw_run_score
from game.scenes.views.table.shelves import draw_side_shelf
from game.session.in_play import Held
from game.session.stakes import Stake, in_danger
from game.words.labels import Named, player_name
from game.words.numbers import percent
from game.words.results import recap
from game.words.seats import Words


class Side(NamedTuple):
    """What a panel shows besides the position."""

    seat: int
    tag: str = ""
    best_pace: tuple[int, ...] = ()
    stake: Stake = Stake()
    last: RoundResult | None = None
    hidden: frozenset[str] = frozenset()
    medals: tuple[tuple[str, int], ...] = ()
    faced: bool = True  # False leaves a rival's face and name to `draw_company`
    activity: str = ""  # of the round under way
    lit: tuple[Held, ...] = ()
    resting: tuple[Held, ...] = ()


def draw_nameplate(
    ui: Ui, box: Box, player: Named, colour: Rgb, tag: str, faced: bool = True, masked: bool = False
) -> Box:
    """A panel with a name at its head, beside a rival's face or room for a mask. Returns the room under the name."""
    ui.panel(box, colour if tag else None)
    ui.light(Box.around(box.cx, box.y + 64, box.w - 8, 124), colour, 0.16)
    if tag:
        ui.chip(tag, box.cx, box.y, colour, solid=True, size=SOFA_SIZE)
    left = box.x + 14
    if player.rival or masked:
        left += 2 * FACE_RADIUS + 6
    room = Box(left, box.y + 68, box.right - 12 - left, 22)
    if player.rival and faced:
        draw_emblem(ui, player.rival, box.x + 56, box.y + 60, FACE_RADIUS / 1.15)
    if faced or not player.rival:
        name = player_name(player) if player.rival else shown_name(player.name)
        size = 20 if measure(name, ui.type(28, "Black")) > room.w else 28
        ui.text(name, room.cx, box.y + 48, size, weight="Black", align=CENTRE, width=room.w)
    return room


def draw_panel(ui: Ui, words: Words, side: Side) -> None:
    """One seat's side of the table."""
    duel = (words.position.duel or Duel())._replace(turn=None)
    ui.reuse(("panel", side.seat), _panel, words._replace(position=words.position._replace(duel=duel)), duel, side)


def _panel(ui: Ui, words: Words, duel: Duel, side: Side) -> None:
    seat = side.seat
    bright = tones(ui, words, seat)[0]
    room = draw_nameplate(ui, PANELS[seat], words.players[seat], bright, side.tag, side.faced, words.two_people)
    width = ui.caps(words.term(seat, "role"), room.cx + 9, room.cy, bright, CENTRE, room.w - 20, 15)
    draw_mark(ui, words, seat, room.cx - width / 2 - 5, room.cy, 15)
    if not duel.in_points(seat):
        _damage(ui, words, duel, side)
    else:
        draw_goal(ui, words, duel, meter_spot(seat, "damage"), side.stake.cost.damage(side.stake.bust))
    if words.endless and seat == SUB:
        draw_run_score(ui, words, duel, ASIDES[seat], side.best_pace, side.medals)
    if "multiplier" not in side.hidden:
        draw_multiplier(ui, words, duel, seat, side.stake)
    for meter in FADING:
        if meter not in side.hidden:
            draw_level(ui, words, duel, seat, meter, side.activity)
    draw_side_shelf(ui, words, seat, side.lit, side.resting)


def _damage(ui: Ui, words: Words, duel: Duel, side: Side) -> None:
    c = ui.colours
    seat = side.seat
    meters = duel.meters[seat]
    name = words.term(seat, "damage")
    x, y = meter_spot(seat, "damage")
    bright, deep = tones(ui, words, seat)
    over = meters.damage > duel.health(seat)
    blows = map(side.stake.cost.damage, (side.stake.now, side.stake.bust))
    now, bust = ((meters.damage + blow) / FULL_DAMAGE for blow in blows)
    draw_gauge(ui, (x, y), meters.damage / FULL_DAMAGE, now, bust, *((c.fail, c.fail) if over else (deep, bright)))
    number = percent(meters.damage).removesuffix("%")
    size = min(48.0, 48 * 96 / measure(number, ui.type(48, "Black")) // 1)
    width = ui.text(number, x - 9, y - 4, size, weight="Black", align=CENTRE, width=100)
    ui.text("%", x - 7 + width / 2, y + 3, SOFA_SIZE, bright)
    ui.caps(name, x, y + 33, bright, CENTRE, 104, 15)
    tip = _(
        "{meter}: the damage that {name} has taken. Over 100%, losing a knockout round is the end.",
        meter=name,
        name=words.name(seat),
    )
    warning = ""
    if over and duel.winner is not None:
        fell_in_overtime = duel.fights and not duel.fights.between_stages
        # Translators: short tags under a player's damage, like the next three. Out is knocked out.
        warning = _("Survived") if duel.winner == seat and not fell_in_overtime else _("Out")
    elif side.stake.fatal:
        warning = _("A bust is the end")
    elif over:
        warning = _("At risk")
    elif not side.hidden and in_danger(words.position, seat):
        warning = _("In danger")
        tip += " " + _("In danger: well behind, counting damage and what the levels cost.")
    if warning:
        ui.chip(warning, x, y + 82, c.fail, solid=True, size=SOFA_SIZE)
    if side.last and side.last.loser == seat:
        tip += f"\n{recap(words, duel, side.last)}"
    ui.explain(f"damage:{seat}", Box.around(x, y, 196, 196), tip)
