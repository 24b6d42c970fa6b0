"""The title's three cards: the ladder, the gauntlet and two players. Each has a picture, its state and a side door."""

from art.colour import Rgb, mix
from art.kit.box import Box
from art.kit.canvas import CENTRE
from game.language import _
from game.rivals import RIVALS
from game.rules.editions import edition
from game.scenes.ui import menus
from game.scenes.ui.controls import Control
from game.scenes.ui.widgets import Ui
from game.scenes.views.masks import draw_mask
from game.scenes.views.medals import draw_medal
from game.scenes.views.rival import draw_living
from game.scenes.views.signs import draw_rival
from game.session.colours import seat_colours
from game.session.daily_standing import DailyStanding
from game.session.greeting import Greeting
from game.session.kinds.ladder import next_rival, rival_to_face
from game.storage.progress.daily import twist_of
from game.words.daily import medal_name, streak_note
from game.words.labels import short
from game.words.pair import has_the_upper_hand, held_over

SIDE_DOOR = 44  # the height of the small button under a card
WORDS = 122  # the height of a card's name and state
FACE = 72
DIE = 116


def draw_ladder_card(ui: Ui, card: Control, more: Control, greeting: Greeting, now: float) -> None:
    """The next rival, and the rungs so far."""
    rungs = greeting.rungs
    rival = rival_to_face(greeting.rungs)
    state = (
        _("Next: {rival}", rival=rival.name)
        if next_rival(rungs)
        else _("All beaten. Rematch: {rival}", rival=rival.name)
    )
    picture, foot = _card(ui, card, state, getattr(ui.colours, rival.face.colour))
    draw_living(ui, rival.id, *picture.centre, FACE, now)
    menus.pips(ui, Box.around(*foot.centre, 240, 10), len(rungs), len(RIVALS), ui.colours.gold)
    _side_door(ui, more, _("See the rivals"))


def draw_gauntlet_card(ui: Ui, card: Control, more: Control, greeting: Greeting) -> None:
    """Every rival, the player's tier and today's daily."""
    unlocks = greeting.unlocks
    tier = unlocks.setup().tier
    state = (
        _("Tier {tier} · {count} of {total} boons", tier=tier, count=len(unlocks.pool), total=len(edition().boons))
        if unlocks.last_tier
        else _("Tier {tier}", tier=tier)
    )
    picture, foot = _card(ui, card, state, ui.colours.gold)
    *others, last = RIVALS
    for place, rival in enumerate(others[:-1]):  # three on each side of the last, the farthest first
        rank = place // 2
        x = picture.cx + (132 - 34 * rank) * (1 if place % 2 else -1)
        draw_rival(ui, rival, x, picture.cy + (30, -30, 36)[rank], 27 + 3 * rank)
    draw_rival(ui, last, picture.cx, picture.cy - 8, 58)
    streak = greeting.daily.streak
    _note(ui, foot, streak_note(streak) if streak else _("Beat all eight, with a boon for each"))
    _side_door(ui, more, _daily_state(greeting.daily))
    if medal := greeting.daily.medal:
        draw_medal(ui, medal, more.box.x + 24, more.box.cy, 14)


def draw_two_card(ui: Ui, card: Control, more: Control, greeting: Greeting) -> None:
    """The two who last played, and which of them has the upper hand."""
    pair, holder = greeting.pair, greeting.holder
    first, second = (short(player.name) for player in pair)
    state = (
        has_the_upper_hand(pair[holder.seat]) if holder else _("{first} against {second}", first=first, second=second)
    )
    picture, foot = _card(ui, card, state, ui.colours.combo)
    for seat, colour in enumerate(seat_colours(pair, None)):
        x = picture.cx + (seat * 2 - 1) * 86
        radius, look = (54, "idle") if not holder else (64, "gloat") if holder.seat == seat else (44, "worry")
        ui.light(Box.around(x, picture.cy, 170, 150), getattr(ui.colours, colour), 0.3)
        draw_mask(ui, pair, seat, x, picture.cy, radius, look)
    ui.icon("bolt", *picture.centre, 36, ui.colours.gold)
    _note(ui, foot, held_over(pair[1 - holder.seat], holder.since) if holder else _("At one screen"))
    _side_door(ui, more, _("Players and terms"))


def _daily_state(today: DailyStanding) -> str:
    if today.medal:
        return _("Today’s daily: {medal}", medal=medal_name(today.medal))
    if today.tried:
        return _("Today’s daily: under way") if today.under_way else _("Today’s daily: done")
    return _("Today’s daily: {twist}", twist=edition().twists[twist_of(today.date)].name)


def _card(ui: Ui, control: Control, state: str, glow: Rgb) -> tuple[Box, Box]:
    """Returns the room for the picture, and for a last line."""
    box = control.box
    c = ui.colours
    ui.panel(box, c.gold if ui.add(control) else None)
    picture = Box(box.x, box.y + 12, box.w, box.h - WORDS - 12)
    ui.light(Box.around(*picture.centre, box.w - 16, picture.h + 16), glow, 0.24)
    ui.heading(control.label, box.cx, picture.bottom + 26, 36, width=box.w - 30)
    ui.text(state, box.cx, picture.bottom + 64, 22, align=CENTRE, width=box.w - 30)
    return picture, Box(box.x + 15, box.bottom - 38, box.w - 30, 22)


def _note(ui: Ui, box: Box, text: str) -> None:
    ui.text(text, *box.centre, 17, ui.colours.muted, weight="Medium", align=CENTRE, width=box.w)


def _side_door(ui: Ui, control: Control, text: str) -> None:
    c = ui.colours
    box = control.box
    ui.tile(control)
    ui.text(text, *box.centre, 17, mix(c.text, c.gold, 0.5), align=CENTRE, width=box.w - 80)
    ui.icon("right", box.right - 22, box.cy, 13, c.brass)
