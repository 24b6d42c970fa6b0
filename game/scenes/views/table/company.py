"""Who is at the table: each rival's living face and its words, and the score of a series."""

import math

from art.kit.box import Box
from art.kit.canvas import CENTRE
from art.kit.lettering import wrap
from game.language import _
from game.rivals import RIVALS, rival_in
from game.scenes.ui import flourishes, menus
from game.scenes.ui.widgets import Ui
from game.scenes.views.masks import draw_mask
from game.scenes.views.rival import draw_living, draw_speech
from game.scenes.views.signs import tones
from game.scenes.views.table.layout import ASIDES, FACE_RADIUS, FACES, PANELS
from game.session.presence import Appearance
from game.storage.formats.series import Series
from game.words.seats import Words

LIVING_RADIUS = FACE_RADIUS * 1.1
JOLT_SECONDS = 0.7
HOPS = 3
HOP = 7


def draw_company(ui: Ui, words: Words, seat: int, look: Appearance | None) -> None:
    """A rival's face and name on its panel, or one of two people's masks; at rest, unless a `look` says more."""
    if words.two_people:
        look = look or Appearance("", "idle")
        with ui.shifted(*_jolt(ui, look)):
            draw_mask(ui, words.players, seat, *FACES[seat], FACE_RADIUS, look.expression, words.position.dom)
    if not (level := words.players[seat].rival):
        return
    look = look or Appearance(rival_in(level, words.position).id, "idle")
    x, y = FACES[seat]
    panel = PANELS[seat]
    aside = ASIDES[seat]
    with ui.shifted(*_jolt(ui, look)):
        draw_living(ui, look.rival, x, y, LIVING_RADIUS, look.now, look.expression)
    left = x + FACE_RADIUS + 6
    room = panel.right - 12 - left
    ui.text(RIVALS[look.rival].name, left + room / 2, panel.y + 48, 28, weight="Black", align=CENTRE, width=room)
    if look.line and ui.settings.rival_lines:
        bubble = aside.moved(0, 4)
        if len(wrap(look.line, ui.type(15, "Bold"), bubble.w - 24, 2 * bubble.h)[0]) > 2:
            bubble = bubble.inset(0, -6)  # room for a third line
        draw_speech(ui, look.line, bubble, "up", 15, (x - aside.x) / aside.w)


def draw_series(ui: Ui, words: Words, series: Series) -> None:
    """Each side's wins, as lamps toward the number that takes the series."""
    for seat, box in enumerate(ASIDES):
        score = _("Series {wins}–{losses}", wins=series.wins[seat], losses=series.wins[1 - seat])
        ui.text(score, box.x + 4, box.y + 12, 19, ui.colours.gold, weight="Black", width=box.w / 2)
        lamps = Box.around(box.right - 50, box.y + 12, 92, 10)
        menus.pips(ui, lamps, series.wins[seat], series.needed, tones(ui, words, seat)[0])


def _jolt(ui: Ui, look: Appearance) -> tuple[float, float]:
    share = look.age / JOLT_SECONDS
    if look.expression == "gloat" and share < 1 and not ui.settings.reduced_motion:
        return 0, -HOP * abs(math.sin(share * HOPS * math.pi))
    return flourishes.shake(ui, share, 5) if look.expression in ("wince", "beaten") else (0, 0)
