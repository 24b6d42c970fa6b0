"""Whether a player is getting better: the rating as it gathers, and each habit's cost against what it was."""

from collections.abc import Callable
from functools import partial

from art.kit.box import Box
from art.kit.canvas import CENTRE, RIGHT
from game.language import _, ngettext, numeral
from game.scenes.ui import menus
from game.scenes.ui.controls import Control
from game.scenes.ui.widgets import Ui
from game.session.course import CHAPTERS
from game.storage.progress.habits import RECENT, Habit, gathered
from game.storage.progress.statistics import Statistics
from game.words.lessons import HABITS, LESSONS

CHARTED_GAMES = 100
TOP_RATING = 100
ROWS = 9  # in each of two columns
LEAST_SCALE = 0.02  # the cost that fills a bar, where none is higher


def draw_rating(ui: Ui, box: Box, stats: Statistics) -> None:
    """The rating as it stood after each game. One game's own says too little to show."""
    c, ratings, rating = ui.colours, [each for _game, each in stats.ratings], stats.rating
    if not rating:
        text = _("A rating gathers over your reviewed games, and shows once it is sure to within 10 points.")
        games = ngettext("{n} game", "{n} games", len(ratings)) if ratings else ""
        menus.note(ui, text, menus.card(ui, box, _("Skill rating"), games))
        return
    inner = menus.card(ui, box, _("Skill rating"), numeral(rating.value))
    plot = Box(inner.x + 38, inner.y + 6, inner.w - 48, inner.h - 34)
    ui.well(plot.inset(-6), radius=8)
    for share in (0, 0.5, 1):
        ui.text(numeral(share * TOP_RATING), plot.x - 13, plot.bottom - plot.h * share, 13, c.muted, align=RIGHT)
    ui.rule(plot.cx, plot.cy, width=plot.w)
    so_far = (gathered(ratings[: game + 1]) for game in range(len(ratings))[-CHARTED_GAMES:])
    values = [each.value / TOP_RATING for each in so_far if each]
    ui.curve(plot, values if len(values) > 1 else values * 2, c.sub)
    ui.icon("diamond", plot.right, plot.bottom - plot.h * values[-1], 13, c.text)
    note = ngettext(
        "Likely {low} to {high}, from your last game",
        "Likely {low} to {high}, from your last {n} games",
        rating.games,
        low=round(rating.low),
        high=round(rating.high),
    )
    ui.text(note, plot.cx, inner.bottom - 4, 14, c.muted, align=CENTRE, width=plot.w)


def draw_habits(ui: Ui, box: Box, stats: Statistics, teach: Callable[[str], object]) -> None:
    """Every habit that has cost something, costliest first. Each opens its lesson."""
    habits = [each for each in stats.habits if each.name in HABITS and round(max(each.cost, each.before or 0), 3)]
    # Translators: what the two bars of each habit are. {duels} is always the same number.
    note = _("the {duels} duels before, then the last {duels}", duels=RECENT)
    inner = menus.card(ui, box, _("Points of win chance that each habit costs you in a duel"), note)
    if not habits:
        menus.note(ui, _("The coach reviews each duel that you finish.\nWhat your habits cost will show here."), inner)
        return
    scale = max(LEAST_SCALE, *(max(habit.cost, habit.before or 0) for habit in habits))
    cells = [cell for column in inner.columns(2, 12) for cell in column.rows(ROWS, 5)]
    for cell, habit in zip(cells, habits, strict=False):
        chapter = LESSONS[habit.name].chapter
        tip = _("Lesson: {title}", title=_(CHAPTERS[chapter].title))
        ui.tile(Control(f"habit:{habit.name}", cell, partial(teach, chapter), tip=tip, radius=10))
        _draw_habit(ui, cell.inset(12, 0), habit, scale)


def _draw_habit(ui: Ui, row: Box, habit: Habit, scale: float) -> None:
    c, now = ui.colours, round(habit.cost * 100, 1)
    ui.text(_(LESSONS[habit.name].habit), row.x, row.cy, 16, width=row.w - 216)
    bar, colour = Box(row.right - 208, row.cy - 4, 96, 8), c.gold
    if habit.before is not None:
        before = round(habit.before * 100, 1)
        colour = c.good if now < before else c.stop if now > before else c.gold
        ui.bar(bar._replace(y=bar.y - 6), habit.before / scale, c.muted)
        ui.text(numeral(before, 1), row.right - 66, row.cy, 15, c.muted, align=RIGHT, width=40)
        ui.icon("right", row.right - 54, row.cy, 11, c.muted)
        bar = bar._replace(y=bar.y + 6)
    ui.bar(bar, habit.cost / scale, colour)
    ui.text(numeral(now, 1), row.right, row.cy, 18, colour, weight="Black", align=RIGHT, width=44)
