"""A seat's multiplier and two levels. At rest each is a faint sign; raised, it lights up and shows what it costs."""

from art.colour import Rgb, mix
from art.kit.box import Box
from art.kit.canvas import CENTRE, RIGHT
from art.kit.lettering import SOFA_SIZE
from art.kit.plates import Plate
from game.rules.dice import FAIL, STOP
from game.rules.duel import Duel
from game.rules.meters import TOP_LEVEL, Meters
from game.rules.seat import SeatRules
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import size_for
from game.scenes.views.table.layout import meter_box
from game.session.stakes import Stake, level_toll
from game.words.meters import fade_note, level_cost, usual_rules
from game.words.numbers import chance, times
from game.words.results import product
from game.words.seats import Words

SAMPLE_LOSS = 100
SIGN = 24
SIGN_PITCH = 29


def draw_multiplier(ui: Ui, words: Words, duel: Duel, seat: int, stake: Stake) -> None:
    """What scales a seat's damage, and what that makes of its stake."""
    c = ui.colours
    box = meter_box(seat, "multiplier")
    name = words.term(seat, "multiplier")
    own = duel.meters[seat].multiplier
    multiplier = stake.cost.multiplier  # with whatever else scales this round's damage
    margin = stake.now or stake.bust
    worked = product(duel, seat, margin or SAMPLE_LOSS, multiplier)
    if ui.settings.figures:
        ui.well(box, c.fail if stake.fatal else None)
        label = "Giving up costs" if stake.now else "A bust costs" if margin else name
        ui.caps(label, box.cx, box.y + 11, c.fail if stake.fatal else None, CENTRE, box.w - 16)
        line = worked if margin else times(own)
        ui.text(
            line,
            box.cx,
            box.y + 29,
            size_for(ui, line, 18, box.w - 8),
            c.gold,
            weight="Black",
            align=CENTRE,
            width=box.w - 8,
        )
    elif own != Meters().multiplier:
        _lit(ui, box, c.gold, 2)
        used = ui.text(times(own), box.right - 12, box.cy, 24, c.gold, weight="Black", align=RIGHT, width=100)
        ui.text(name, box.x + 12, box.cy, SOFA_SIZE, width=box.w - 32 - used)
    else:
        _resting(ui, box, "bolt")
    tip = f"{name} is {times(own)}, and scales the damage that {words.name(seat)} takes."
    if multiplier != own:
        tip += f" With the cards in play, that is {times(multiplier)} in this round."
    tip += f" A loss of {margin or SAMPLE_LOSS:,} points costs {worked}."
    if usual_rules(words.position, seat).cost.penalties:
        tip += " Losing a round of the bottom row raises it, and it does not fade."
    ui.explain(f"multiplier:{seat}", box, tip)


def draw_level(ui: Ui, words: Words, duel: Duel, seat: int, meter: str, activity: str = "") -> None:
    """A level, as a row of the Stops that the seat needs or of the Fails that bust it."""
    c = ui.colours
    box = meter_box(seat, meter)
    name = words.term(seat, meter)
    meters = duel.meters[seat]
    level = meters.level(meter)
    rules = words.position.rules_of(seat, activity) if activity else usual_rules(words.position, seat)
    sign, colour = (STOP, c.stop) if meter == "trance" else (FAIL, c.fail)
    both = rules, SeatRules(rules.dice)
    count, usual = (each.stops_needed if meter == "trance" else each.fail_limit for each in both)
    tip = f"{name} is at level {level} of {TOP_LEVEL}: {words.name(seat)} {level_cost(meter, rules)}."
    at_rest = level == 1 and count == usual  # a boon can change the count without the level
    toll = ""
    if level > 1:
        toll = chance(level_toll(words.position, seat, meter))
        tip += f" It takes {toll} off the score of an average turn. {fade_note(meters, meter, duel.round)}."
    else:
        tip += " It rises when a round of its kind is lost."
    ui.explain(f"{meter}:{seat}", box, tip)
    if at_rest and not ui.settings.figures:
        _resting(ui, box, sign)
        return
    if not at_rest:
        _lit(ui, box, colour, level)
    inner = box.inset(12, 0)
    if ui.settings.figures:
        _figures(ui, inner, name, level_cost(meter, rules), toll, colour)
    else:
        ui.text(name, inner.x, box.y + 15, SOFA_SIZE, width=inner.w)
        _signs(ui, Box(inner.x, box.y + 28, inner.w - 20, SIGN), sign, count, colour)
    if meters.rounds_to_fade(meter, duel.round) == 1:
        ui.icon("down", inner.right - 6, box.y + 40, 15, c.good)


def _figures(ui: Ui, box: Box, name: str, cost: str, toll: str, colour: Rgb) -> None:
    c = ui.colours
    used = ui.text(toll and f"−{toll}", box.right, box.y + 16, 21, colour, weight="Black", align=RIGHT)
    ui.text(name, box.x, box.y + 16, 16, c.text if toll else c.muted, width=box.w - used - 6)
    cost = cost[0].upper() + cost[1:]
    ui.text(cost, box.x, box.y + 40, 15, c.text if toll else c.muted, weight="Medium", width=box.w - 16)


def _signs(ui: Ui, row: Box, sign: str, count: int, colour: Rgb) -> None:
    """So many signs, then a dot for each place that is left."""
    if not count:
        ui.text("No Stop needed", row.x, row.cy, 17, colour, weight="Medium", width=row.w)
        return
    places = max(count, TOP_LEVEL)
    pitch = min(SIGN_PITCH, row.w / places)
    for place in range(places):
        x = row.x + SIGN / 2 + place * pitch
        if place < count:
            ui.icon(sign, x, row.cy, min(SIGN, pitch), colour)
        else:
            ui.icon("disc", x, row.cy, 8, ui.colours.line)


def _lit(ui: Ui, box: Box, colour: Rgb, level: int) -> None:
    night = ui.colours.night
    ground = mix(night, colour, 0.03 + 0.04 * level)
    ui.plate(box, Plate(ground, night, 12, line=mix(night, colour, 0.2 * level), line_width=1.6))


def _resting(ui: Ui, box: Box, sign: str) -> None:
    c = ui.colours
    ui.plate(box, Plate(c.night, c.night, 12, 0.3))
    ui.icon(sign, *box.centre, 22, mix(c.panel, c.line, 0.7))
