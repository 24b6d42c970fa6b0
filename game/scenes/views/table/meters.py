"""A seat's multiplier and two levels. At rest each is a faint sign; raised, it lights up and shows what it costs."""

from art.colour import Rgb, mix
from art.kit.box import Box
from art.kit.canvas import CENTRE, RIGHT
from art.kit.lettering import SOFA_SIZE
from art.kit.plates import Plate
from game.language import _
from game.rules.dice import FAIL, STOP
from game.rules.duel import Duel
from game.rules.meters import TOP_LEVEL, Meters
from game.rules.seat import SeatRules
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import size_for
from game.scenes.views.table.layout import meter_box
from game.session.stakes import Stake, level_toll
from game.words.meters import fade_note, level_cost, level_sentence, usual_rules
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
        label = _("Giving up costs") if stake.now else _("A bust costs") if margin else name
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
    tip = _(
        "{meter} is {factor}, and scales the damage that {name} takes.",
        meter=name,
        factor=times(own),
        name=words.name(seat),
    )
    if multiplier != own:
        tip += " " + _("With the cards in play, that is {factor} in this round.", factor=times(multiplier))
    tip += " " + _("A loss of {points} points costs {sum}.", points=margin or SAMPLE_LOSS, sum=worked)
    if usual_rules(words.position, seat).cost.penalties:
        tip += " " + _("Losing a round of the bottom row raises this meter, and it does not fade.")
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
    tip = _("{meter} is at level {level} of {top}.", meter=name, level=level, top=TOP_LEVEL)
    tip += " " + level_sentence(words.name(seat), meter, rules)
    at_rest = level == 1 and count == usual  # a boon can change the count without the level
    toll = ""
    if level > 1:
        toll = chance(level_toll(words.position, seat, meter))
        tip += " " + _("This takes {share} off the score of an average turn.", share=toll)
        tip += f" {fade_note(meters, meter, duel.round)}."
    else:
        tip += " " + _("The level rises when a round of its kind is lost.")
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
    ui.text(cost, box.x, box.y + 40, 15, c.text if toll else c.muted, weight="Medium", width=box.w - 16)


def _signs(ui: Ui, row: Box, sign: str, count: int, colour: Rgb) -> None:
    """So many signs, then a dot for each place that is left."""
    if not count:
        ui.text(_("No Stop needed"), row.x, row.cy, 17, colour, weight="Medium", width=row.w)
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
