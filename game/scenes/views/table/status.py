"""The strip over the tray: the Fails, and the score on its way to the lines that matter."""

from art.colour import Rgb, mix
from art.kit.box import Box, Point
from art.kit.canvas import CENTRE, LEFT, RIGHT
from art.kit.lettering import SOFA_SIZE
from art.kit.plates import Plate
from game.language import _, numeral
from game.rules.dice import FAIL, STEP
from game.rules.seat import Cost, SeatRules
from game.rules.turn import Turn
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import size_for
from game.scenes.views.table.layout import STATUS
from game.session.steady import prospect

FAILS = Box(STATUS.x + 18, STATUS.y + 6, 168, STATUS.h - 12)
SCORE = Box(STATUS.x + 218, STATUS.y + 6, 484, STATUS.h - 12)
BAR = Box(SCORE.x + 126, STATUS.cy - 3, SCORE.w - 130, 12)
SCORE_SPOT = SCORE.x + 54, STATUS.cy
DICE_SPOT = SCORE_SPOT[0], STATUS.cy + 26  # the points before any card, where cards change the score
PIP = 30
PIP_GAP = 4.5
HEADROOM = 1.15  # the bar runs this far past the highest score that it must hold
FARTHEST_LINE = 2.2  # the bar stretches by up to this much to take in the knockout


def _pip(number: int, limit: int) -> Box:
    pitch = min(PIP + PIP_GAP, (FAILS.w + PIP_GAP) / limit)
    size = round(pitch - PIP_GAP)
    return Box.around(round(FAILS.x + size / 2 + number * pitch), FAILS.y + 52, size, size)


def fail_spot(number: int, limit: int) -> Point:
    """The pip of a Fail, counting from 0."""
    return _pip(number, limit).centre


def draw_status(ui: Ui, turn: Turn, rules: SeatRules, others: Cost, clears: bool) -> None:
    """How a turn stands. `others` is what a loss would cost the other seat, whose knockout perhaps `clears` a stage."""
    ui.panel(STATUS, radius=16)
    ui.rule(SCORE.x - 16, STATUS.cy, height=62)
    _fails(ui, turn.fails, rules.fail_limit)
    score = numeral(rules.score_of(turn))
    x, y = SCORE_SPOT
    ui.heading(score, x, y - 11 * bool(rules.scoring), size_for(ui, score, 48 if rules.scoring else 52, 116), width=120)
    if rules.scoring:
        # Translators: a tight label: the points on the dice, before boons.
        ui.text(_("Dice {score}", score=turn.score), *DICE_SPOT, SOFA_SIZE, ui.colours.muted, align=CENTRE, width=116)
    _bar(ui, turn, rules, others, clears)


def _fails(ui: Ui, fails: int, limit: int) -> None:
    c = ui.colours
    left = limit - fails
    label = _("Bust") if left < 1 else _("Next Fail busts") if left == 1 else _("Fails")
    ui.text(label, FAILS.x, FAILS.y + 17, SOFA_SIZE, c.fail if left < 2 else c.muted, width=FAILS.w)
    for number in range(limit):
        pip = _pip(number, limit)
        if number < fails:
            ui.plate(pip, Plate(c.fail, mix(c.fail, c.night, 0.3), pip.w, glow=c.fail))
            ui.icon(FAIL, *pip.centre, pip.w * 0.57, c.text)
        else:
            ui.well(pip, c.fail if number == limit - 1 else c.line, pip.w)
    ui.explain(
        "fails",
        FAILS,
        _("Fails add up over a turn. With {limit} the turn busts, and its score counts as 0.", limit=limit),
    )


def _bar(ui: Ui, turn: Turn, rules: SeatRules, others: Cost, clears: bool) -> None:
    c = ui.colours
    score = rules.score_of(turn)
    to_beat = rules.line(turn.target)
    ahead = rules.is_ahead(turn)
    knockout = None if others.fatal_target is None else max(others.fatal_target, to_beat + STEP)
    safe = rules.cost.safe_score(turn.target)
    good_score = rules.score(round(2 * prospect(rules).mean), 0, rules.stops_needed)
    top = max(score, to_beat * 4 // 3 or good_score, 100)
    in_sight = knockout is not None and knockout <= top * FARTHEST_LINE
    if knockout and in_sight:
        top = max(top, knockout)

    def along(points: int) -> float:
        return round(BAR.x + BAR.w * min(1, points / top / HEADROOM))

    ui.bar(BAR, score / top / HEADROOM, c.good if ahead else c.stop)
    tip = _("Stop with more than {score} to pass the dice on. Any other ending loses the round.", score=to_beat)
    if to_beat != turn.target:
        tip += " " + _(
            "That is the target of {target}, and a margin of {margin}.", target=turn.target, margin=rules.margin
        )
    if rules.scoring:
        tip += " " + _(
            "The score is the points on the dice, through each card that pays, rounded to ten at every step."
        )
    if turn.target:
        ui.plate(Box.around(along(to_beat), BAR.cy - 1, 4, 20), Plate(c.text, c.text, 2, line=c.night))
        x = min(max(along(to_beat), BAR.x + 68), BAR.right - 84)
        colour = c.good if ahead else c.text
        width = ui.text(
            _("Beat {score}", score=to_beat), x, BAR.y - 20, 26, colour, weight="Black", align=CENTRE, width=130
        )
        if ahead:
            ui.icon("check", x + width / 2 + 14, BAR.y - 20, 18, c.good)
    else:
        ui.text(_("Set a target"), BAR.x, BAR.y - 20, SOFA_SIZE, c.muted)
    if safe and not ahead:
        # Translators: short marks on the score bar, like "Clear at" and "Knockout at".
        _line(ui, "shield", along(safe), c.gold, _("Survive at {score}", score=safe), LEFT)
        tip += " " + _("Giving up with less than {score} is a knockout.", score=safe)
    if knockout and clears:
        tip += " " + _("Stop with {score} or more, and your rival’s bust clears the stage.", score=knockout)
    elif knockout:
        tip += " " + _("Stop with {score} or more, and a bust knocks the other side out.", score=knockout)
    if knockout and (in_sight or ui.settings.figures):
        sign, colour = ("star", c.good) if clears else ("bolt", c.fail)
        label = _("Clear at {score}", score=knockout) if clears else _("Knockout at {score}", score=knockout)
        _line(ui, sign, along(knockout), colour if in_sight else c.muted, label, RIGHT)
    ui.explain("turn score", SCORE, tip)


def _line(ui: Ui, sign: str, x: float, colour: Rgb, label: str, side: float) -> None:
    """A mark on the bar, and its name under that end of it."""
    ui.icon("disc", x, BAR.cy, 30, ui.colours.night)
    ui.icon(sign, x, BAR.cy, 19, colour)
    room = BAR.w * (0.53 if side == RIGHT else 0.44)
    ui.text(label, BAR.x + BAR.w * side, BAR.bottom + 18, SOFA_SIZE, colour, align=side, width=room)
