"""The parts of the game-over screen: the game's story, what it earned, and the two players."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from art import badges
from art.kit.box import Box
from art.kit.canvas import CENTRE, RIGHT
from game.language import _, numeral
from game.rules.duel import Duel
from game.rules.endless import DOM, SUB
from game.rules.play import Step
from game.scenes.ui import menus
from game.scenes.ui.widgets import Ui
from game.scenes.views.boons import draw_shelf
from game.scenes.views.road import draw_road
from game.scenes.views.signs import tones
from game.scenes.views.table.layout import PANELS
from game.scenes.views.table.panels import Side, draw_nameplate, draw_panel
from game.session.story import Swing
from game.words.numbers import signed
from game.words.results import damage_text
from game.words.review import turned
from game.words.seats import Words

ROW = 34
MOST_ROWS = 5
ROAD_HEIGHT = 102
TILE_HEIGHT = 70
SHELF_HEIGHT = 56


class Earned(NamedTuple):
    """Something that a game won: an achievement with its key, or any other prize."""

    title: str
    text: str = ""
    key: str = ""


def draw_story(ui: Ui, box: Box, words: Words, blow: Step | None, turning: Swing | None, waiting: str) -> None:
    """The biggest hit and the turning point, side by side. `waiting` is shown until the second is known."""
    duel = words.position.duel or Duel()
    left, right = box.columns(2, 10)
    if blow and (hit := blow.result):
        how = _(
            "{name}, round {round}: {activity}",
            name=words.at(blow.before).name(1 - hit.loser),
            round=hit.round,
            activity=words.theme.activities[hit.activity],
        )
        _tile(ui, left, _("Biggest hit"), damage_text(duel, hit.loser, hit.damage), how)
    else:
        _tile(ui, left, _("Biggest hit"), "–", _("No damage was dealt"))
    if turning:
        _tile(
            ui,
            right,
            _("Turning point"),
            _("Round {round}", round=turning.round),
            turned(words, turning.before, turning.after),
        )
    else:
        _tile(ui, right, _("Turning point"), "–", waiting)


def draw_run(ui: Ui, box: Box, words: Words, best: tuple[Step | None, Step | None], earned: Sequence[Earned]) -> None:
    """How far a gauntlet got and what it earned; then its best moments and its build, as far as there is room."""
    duel = words.position.duel
    assert duel and duel.fights
    road, room = menus.stack(box, ROAD_HEIGHT, 4)
    draw_road(ui, road, duel.fights, paid=True, fallen=True)
    room = draw_earned(ui, room, earned)
    if room.h < TILE_HEIGHT:
        return
    tiles, room = menus.stack(room.moved(0, 2), TILE_HEIGHT, 2)
    left, right = tiles.columns(2, 10)
    blow, stop = best
    hit = numeral(blow.result.damage) if blow and blow.result else "–"
    _tile(ui, left, _("Biggest hit"), hit, _where(words, blow) or _("No damage was dealt"))
    target = numeral(stop.after.turn.target) if stop and stop.after.turn else "–"
    _tile(ui, right, _("Highest stop"), target, _where(words, stop) or _("No target was set"))
    if room.h >= SHELF_HEIGHT and (boons := duel.builds[SUB].boons):
        shelf = Box.around(*room.centre, min(room.w, SHELF_HEIGHT * len(boons)), SHELF_HEIGHT)
        draw_shelf(ui, shelf, words, boons, name=None)


def _where(words: Words, step: Step | None) -> str:
    if not (step and (turn := step.before.turn)):
        return ""
    return _(
        "Against {name}, in {activity}",
        name=words.at(step.before).name(DOM),
        activity=words.theme.activities[turn.activity],
    )


def _tile(ui: Ui, box: Box, label: str, value: str, note: str) -> None:
    inner = box.inset(14, 0)
    ui.well(box)
    used = ui.heading(value, inner.right, box.y + 24, 28, RIGHT, inner.w / 2)
    ui.caps(label, inner.x, box.y + 24, width=inner.w - used - 8)
    ui.text(note, inner.x, box.bottom - 17, 14, weight="Medium", width=inner.w)


def draw_earned(ui: Ui, box: Box, earned: Sequence[Earned]) -> Box:
    """Every prize along the bottom of a box, in as many columns as that takes. Returns the room left over them."""
    c = ui.colours
    across = 1 if len(earned) <= 3 else max(2, math.ceil(len(earned) / MOST_ROWS))
    rest = box._replace(h=box.h - ROW * math.ceil(len(earned) / across))
    for number, (title, text, key) in enumerate(earned):
        cell = Box(box.x, rest.bottom + 4 + ROW * (number // across), box.w, ROW - 4).columns(across, 6)[
            number % across
        ]
        ui.well(cell, c.gold, 10)
        if key:
            ui.stamp(badges.badge, cell.x + 18, cell.cy, key, 19, c.gold)
        else:
            ui.icon("diamond", cell.x + 18, cell.cy, 16, c.gold)  # a star would claim a rung won unaided
        used = ui.text(title, cell.x + 36, cell.cy, 16, c.gold, width=cell.w - 44 if across > 1 or not text else 300)
        if across == 1:
            ui.text(text, cell.x + 46 + used, cell.cy, 14, weight="Medium", width=cell.w - 56 - used)
        ui.explain(f"earned:{number}", cell, f"{title}. {text}")
    return rest


def draw_players(ui: Ui, words: Words, best_pace: Sequence[int], medals: tuple[tuple[str, int], ...]) -> None:
    """Both sides as the game left them."""
    position = words.position
    for seat in (0, 1):
        tag = _("Winner") if seat == position.winner and not words.endless else ""
        if position.duel:
            draw_panel(ui, words, Side(seat, tag, tuple(best_pace), medals=medals, faced=False))
        elif position.roll_off:
            box = PANELS[seat]._replace(y=240, h=240)
            colour = tones(ui, words, seat)[0]
            draw_nameplate(ui, box, words.players[seat], colour, tag)
            score = signed(position.roll_off.scores[seat])
            ui.text(score, box.cx, box.y + 142, 60, weight="Black", align=CENTRE, width=200, to=colour)
            ui.chip(words.term(seat, "role"), box.cx, box.y + 204, colour)
