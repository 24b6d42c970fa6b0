"""The title's three cards: the next rival, the best run and today's daily."""

from art.kit.box import Box
from game.rivals import RIVALS
from game.scenes.ui import menus
from game.scenes.ui.controls import Action, Control
from game.scenes.ui.widgets import Ui
from game.scenes.views.medals import draw_medal
from game.scenes.views.rival import draw_living
from game.scenes.views.signs import draw_badge
from game.session.greeting import Greeting
from game.session.kinds import kind_of
from game.storage.progress.daily import twist_of
from game.words.boons import TWIST_WORDS
from game.words.daily import streak_note
from game.words.labels import day
from game.words.numbers import counted


def draw_ladder_card(ui: Ui, box: Box, greeting: Greeting, now: float, act: Action) -> None:
    """The next rival, and the rungs so far."""
    rival, won = greeting.rival, len(greeting.rungs)
    words = _card(ui, Control("ladder", box, act, label="Ladder"), f"Next: {rival.name}" if rival else "All beaten")
    draw_living(ui, (rival or list(RIVALS.values())[-1]).id, box.x + 66, box.cy, 50, now, "idle" if rival else "beaten")
    _note(ui, words, rival.style if rival else f"{sum(greeting.rungs.values())} of {won} unaided", -18)
    menus.pips(ui, Box(words.x, words.bottom - 8, words.w, 8), won, len(RIVALS), ui.colours.gold)


def draw_best_card(ui: Ui, box: Box, greeting: Greeting, act: Action) -> None:
    """The player's best run."""
    best = greeting.best
    headline = counted(best.score or 0, "point") if best else "No run yet"
    words = _card(ui, Control("scores", box, act, label="High scores"), headline)
    draw_badge(ui, "reliefs", box.x + 66, box.cy, 42, best is not None)
    _note(ui, words, f"Your best run\n{kind_of(best).title}, {day(best.date)}" if best else "See the scores to beat")


def draw_daily_card(ui: Ui, box: Box, greeting: Greeting, act: Action) -> None:
    """Whether today's run is done, its medal and the streak."""
    today = greeting.daily
    twist = TWIST_WORDS[twist_of(today.date)].name
    if today.done:
        headline, note = f"{today.medal} medal" if today.medal else "Done", "Done for today"
        note += f": {today.game.score or 0:,}" if today.game else ""
    else:
        headline, note = twist, "Under way" if today.under_way else "Not played today"
    words = _card(ui, Control("daily-run", box, act, label="Daily run"), headline)
    if today.medal:
        draw_medal(ui, today.medal, box.x + 66, box.cy, 42)
    else:
        draw_badge(ui, "daily", box.x + 66, box.cy, 42, today.done)
    _note(ui, words, f"{note}\n{streak_note(today.streak)}")


def _card(ui: Ui, control: Control, headline: str) -> Box:
    """Returns the room under the headline."""
    box, c = control.box, ui.colours
    ui.panel(box, c.gold if ui.add(control) else None, 14)
    x, width = box.x + 130, box.w - 148
    ui.caps(control.label, x, box.y + 24, c.gold, width=width)
    ui.text(headline, x, box.y + 52, 26, weight="Black", width=width)
    return Box(x, box.y + 72, width, box.h - 88)


def _note(ui: Ui, room: Box, text: str, more: float = 6) -> None:
    ui.paragraph(text, room._replace(h=room.h + more), 15, ui.colours.muted)
