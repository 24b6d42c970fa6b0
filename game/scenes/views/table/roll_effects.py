"""What plays out once a roll has landed: points fly, Fails light, a combo frees its dice, a turn busts."""

from functools import partial

from art.dice import Design
from art.kit.box import Point
from game.language import _
from game.rules.dice import FAIL, Activity, Face, points
from game.rules.seat import SeatRules
from game.rules.turn import Turn
from game.scenes.ui import flourishes
from game.scenes.ui.effects import Effects, Paint, ease
from game.scenes.ui.tray import Tray, draw_portrait
from game.scenes.ui.widgets import Ui
from game.scenes.views.table.bank import DIE, slot_box
from game.scenes.views.table.layout import BANK, TRAY
from game.scenes.views.table.status import DICE_SPOT, SCORE_SPOT, fail_spot

FLIGHT_SECONDS = 0.42
COUNT_GAP = 0.08
BUST_SECONDS = 0.9
COMBO_SECONDS = 1.1
BANNER_SPOT = TRAY.cx, TRAY.bottom - 4  # on the rail, clear of the dice


def sliding(design: Design, face: Face, start: Point, end: Point) -> Paint:
    """A die on its way between the tray and the bank."""

    def paint(ui: Ui, share: float) -> None:
        x, y = flourishes.between(start, end, ease(share))
        with ui.zoomed(1 + 0.4 * (BANK.cy - y) / (BANK.cy - min(start[1], end[1])), x, y):
            draw_portrait(ui, design, face, x, y, DIE)

    return paint


def counted_score(effects: Effects, turn: Turn, dice: Activity) -> int:
    """A turn's score, less the points that are still on their way to it."""
    flying = [face for die, face in enumerate(turn.showing) if effects.share(("points", turn.rolls, die)) < 1]
    return turn.score - points(flying) - dice.combo * (effects.share(("combo", turn.rolls)) < 1)


def celebrate(effects: Effects, tray: Tray, rules: SeatRules, before: Turn, after: Turn) -> float:
    """Start the effects and sounds of a roll that took a turn from `before` to `after`; returns their length."""
    cue = tray.host.sounds.cue
    c = tray.host.colours
    dice = rules.dice
    fail_limit = rules.fail_limit
    total = DICE_SPOT if rules.scoring else SCORE_SPOT
    for number in range(before.fails, min(after.fails, fail_limit)):
        effects.start(("fail", number), 0.45, flourishes.burst(fail_spot(number, fail_limit), c.fail, 30))
    if after.busted:
        cue("bust")
        effects.start("shake", 0.5)
        effects.start("flash", 0.6, flourishes.flash(TRAY, c.fail))
        lost = _("{score} points lost", score=score) if (score := rules.score_of(before)) else _("No score")
        effects.start("banner", BUST_SECONDS + 0.2, flourishes.banner(BANNER_SPOT, _("Bust"), lost, c.fail))
        return BUST_SECONDS
    if FAIL in after.showing:
        cue("fail")
    scoring = sorted((int(face), die) for die, face in enumerate(after.showing) if face.isdigit())  # the biggest last
    for place, (worth, die) in enumerate(scoring):
        paint = flourishes.flying(f"+{worth}", (tray.spot(die).cx, tray.spot(die).y), total, c.gold, 24 + worth // 3)
        tick = partial(cue, f"count-{place + 1}")
        effects.start(("points", after.rolls, die), FLIGHT_SECONDS, paint, place * COUNT_GAP, tick)
    counting = FLIGHT_SECONDS + (len(scoring) - 1) * COUNT_GAP if scoring else 0
    if not after.combo:
        return counting
    cue("combo")
    effects.start("flash", 0.6, flourishes.flash(TRAY, c.combo))
    effects.start("banner", COMBO_SECONDS, flourishes.fanfare((TRAY.cx, TRAY.cy - 36), _("Combo"), "", c.combo, 76))
    prize = flourishes.flying(f"+{dice.combo}", (TRAY.cx, TRAY.cy + 48), total, c.combo, 54)
    effects.start(("combo", after.rolls), COMBO_SECONDS, prize)
    for piece, spot in zip(before.pieces, tray.free_spots(len(before.pieces)), strict=True):
        slot = slot_box((piece, 0), dice, 1).centre
        effects.start(("freed", piece), 0.5, sliding(tray.dice[0].design, piece, slot, spot))
    for piece in dice.pieces:
        spot = (
            slot_box((piece, 0), dice, 1).centre
            if piece in before.pieces
            else tray.spot(after.showing.index(piece)).centre
        )
        effects.start(("sparks", piece), 0.7, flourishes.burst(spot, c.combo, 110, piece))
    return max(counting, COMBO_SECONDS)
