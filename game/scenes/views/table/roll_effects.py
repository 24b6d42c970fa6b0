"""What plays out once a roll has landed: points fly, Fails light, a combo frees its dice, a turn busts."""

from art.dice import Design
from art.kit.box import Point
from game.rules.dice import FAIL, Activity, Face
from game.rules.turn import Turn
from game.scenes.ui import flourishes
from game.scenes.ui.effects import Effects, Paint, ease
from game.scenes.ui.tray import Tray, draw_portrait
from game.scenes.ui.widgets import Ui
from game.scenes.views.table.bank import DIE, slot_box
from game.scenes.views.table.layout import TRAY
from game.scenes.views.table.status import SCORE_SPOT, fail_spot

FLIGHT_SECONDS = 0.6
BUST_SECONDS = 1.5
BANNER_SPOT = TRAY.cx, TRAY.bottom - 4  # on the rail, clear of the dice


def sliding(design: Design, face: Face, start: Point, end: Point, vanish: bool = False) -> Paint:
    """A die on its way between the tray and the bank."""

    def paint(ui: Ui, share: float) -> None:
        x, y = flourishes.between(start, end, ease(share))
        with ui.faded(3 * (1 - share) if vanish else 1), ui.zoomed(1 + 0.4 * (share if vanish else 1 - share), x, y):
            draw_portrait(ui, design, face, x, y, DIE)

    return paint


def celebrate(effects: Effects, tray: Tray, dice: Activity, before: Turn, after: Turn, fail_limit: int) -> None:
    """Start the effects and sounds of a roll that took a turn from `before` to `after`."""
    host, c = tray.host, tray.host.colours
    for number in range(before.fails, min(after.fails, fail_limit)):
        effects.start(("fail", number), 0.45, flourishes.burst(fail_spot(number), c.fail, 30))
    if after.busted:
        host.sounds.cue("bust")
        effects.start("shake", 0.5)
        effects.start("flash", 0.6, flourishes.flash(TRAY, c.fail))
        why = f"{after.fails} Fails: the score is lost" if after.fails > 1 else "A Fail: the score is lost"
        effects.start("banner", BUST_SECONDS + 0.3, flourishes.banner(BANNER_SPOT, "Bust", why, c.fail))
        return
    if FAIL in after.showing:
        host.sounds.cue("fail")
    for index, face in enumerate(after.showing):
        if face.isdigit():
            host.sounds.cue("points")
            start = tray.spot(index).cx, tray.spot(index).y
            effects.start(("points", index), FLIGHT_SECONDS, flourishes.flying(f"+{face}", start, SCORE_SPOT, c.gold))
    effects.start("score", 0.25, delay=FLIGHT_SECONDS - 0.1)
    if not after.combo:
        return
    host.sounds.cue("combo")
    effects.start(
        "banner", 1.4, flourishes.banner(BANNER_SPOT, "Combo", f"+{dice.combo}, and the dice are freed", c.combo)
    )
    for piece in dice.pieces:
        if piece in before.pieces:
            slot = slot_box((piece, 0), dice, 1).centre
            effects.start(("freed", piece), 0.8, sliding(tray.dice[0].design, piece, slot, (slot[0] - 60, 450), True))
            effects.start(("sparks", piece), 0.7, flourishes.burst(slot, c.combo, 70, piece))
        else:
            spot = tray.spot(after.showing.index(piece)).centre
            effects.start(("sparks", piece), 0.7, flourishes.burst(spot, c.combo, 95, piece))
