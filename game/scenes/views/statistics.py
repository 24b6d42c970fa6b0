"""One player's statistics and achievements, drawn."""

from collections.abc import Sequence

from art.kit.box import Box
from art.kit.canvas import CENTRE, RIGHT
from game.language import _, ngettext, numeral
from game.language.names import shown_name
from game.rivals import RIVALS
from game.rules.dice import stock_dice
from game.rules.editions import edition
from game.scenes.ui import menus
from game.scenes.ui.controls import Action
from game.scenes.ui.scroller import Scroller
from game.scenes.ui.tray import draw_portrait
from game.scenes.ui.widgets import Ui
from game.scenes.views.habits import draw_rating
from game.scenes.views.rival import draw_stranger
from game.scenes.views.signs import design_of, draw_badge, draw_rival
from game.storage.progress.achievements import ACHIEVEMENTS, GOALS, Achievement
from game.storage.progress.feats import FEATS
from game.storage.progress.statistics import Statistics, WinLoss
from game.storage.progress.unlocks import Unlocks
from game.words.labels import day
from game.words.next_run import kit_name

FAVOURITES = 3
BADGE_COLUMNS = 3


def draw_statistics(ui: Ui, box: Box, stats: Statistics, friends: Scroller) -> None:
    """The headline figures, the rating chart, the favourites and the records."""
    top, rest = menus.stack(box, 92)
    ui.panel(top)
    figures = {
        _("Games"): numeral(stats.games),
        _("Duels"): f"{numeral(stats.wins)} – {numeral(stats.losses)}",
        _("Win streak"): numeral(stats.streak),
        _("Best streak"): numeral(stats.best_streak),
        _("Roll-offs"): f"{numeral(stats.roll_offs.wins)} – {numeral(stats.roll_offs.losses)}",
        _("Best run"): "–" if stats.best_score is None else numeral(stats.best_score),
    }
    for cell, (label, value) in zip(top.columns(len(figures)), figures.items(), strict=True):
        menus.big_figure(ui, cell, label, value)
        if cell.x > top.x:
            ui.rule(cell.x, cell.cy, height=60)
    left, right = menus.split(rest, 520)
    chart, favourites = menus.stack(left, 252)
    levels, people = menus.stack(right, 252)
    draw_rating(ui, chart, stats)
    _draw_favourites(ui, menus.card(ui, favourites, _("Favourite activities")), stats)
    _draw_rivals(ui, menus.card(ui, levels, _("Against the rivals"), _("won – lost")), stats)
    inner = menus.card(ui, people, _("Against friends"), _("won – lost"))
    records = list(stats.friends.items())
    for index, row in friends.layout(ui, inner, 0, "scroll friends"):
        _draw_record(ui, row, *records[index])
    if not records:
        menus.note(ui, _("No two-player games yet."), inner)


def _draw_rivals(ui: Ui, box: Box, stats: Statistics) -> None:
    c = ui.colours
    cells = [cell for row in box.rows(2, 6) for cell in row.columns(len(RIVALS) // 2)]
    for cell, rival in zip(cells, RIVALS.values(), strict=True):
        wins, losses = stats.rivals.get(rival.id, WinLoss())
        draw_rival(
            ui, rival.id, cell.cx, cell.y + 25, 27, "wince" if wins > losses else "gloat" if losses > wins else "idle"
        )
        ui.text(rival.name, cell.cx, cell.bottom - 28, 13, c.muted, align=CENTRE, width=cell.w)
        score = f"{numeral(wins)} – {numeral(losses)}"
        colour = c.gold if wins or losses else c.muted
        ui.text(score, cell.cx, cell.bottom - 9, 16, colour, align=CENTRE, width=cell.w - 6)


def _draw_record(ui: Ui, row: Box, rival: str, record: WinLoss) -> None:
    c = ui.colours
    games = sum(record)
    ui.text(shown_name(rival), row.x + 4, row.cy, 16, width=row.w - 186)
    ui.bar(Box(row.right - 174, row.cy - 5, 90, 10), record.wins / games if games else 0, c.good)
    score = f"{numeral(record.wins)} – {numeral(record.losses)}"
    ui.text(score, row.right - 4, row.cy, 17, c.gold if games else c.muted, align=RIGHT, width=72)


def _draw_favourites(ui: Ui, box: Box, stats: Statistics) -> None:
    if not stats.favourites:
        menus.note(ui, _("The activities chosen most often will show here."), box)
    for cell, (activity, times) in zip(box.columns(FAVOURITES, 8), stats.favourites, strict=False):
        dice = stock_dice()[activity]
        draw_portrait(ui, design_of(ui.theme, activity, dice), dice.pieces[0], cell.cx, cell.y + 31, 64)
        ui.text(ui.theme.activities[activity], cell.cx, cell.bottom - 30, 16, align=CENTRE, width=cell.w)
        chosen = ngettext("chosen {n} time", "chosen {n} times", times)
        ui.text(chosen, cell.cx, cell.bottom - 8, 13, ui.colours.muted, weight="Medium", align=CENTRE, width=cell.w)


def draw_gauntlet(ui: Ui, box: Box, stats: Statistics, unlocks: Unlocks, open_collection: Action) -> None:
    """The best tier, the boons, the kits and the gauntlet's own achievements."""
    book = edition()
    top, rest = menus.stack(box, 92)
    kits, badges = menus.stack(rest, 176)
    ui.panel(top)
    figures = {
        _("Best tier won"): _("{count} of {total}", count=unlocks.best_tier, total=book.top_tier)
        if unlocks.best_tier
        else "–",
        _("Feats"): _("{count} of {total}", count=len(unlocks.feats), total=len(FEATS)),
        _("Boons"): _("{count} of {total}", count=len(unlocks.pool), total=len(book.boons)),
    }
    *cells, last = top.columns(len(figures) + 1)
    for cell, (label, value) in zip(cells, figures.items(), strict=True):
        menus.big_figure(ui, cell, label, value)
    ui.button("boons", last.inset(20), _("Collection"), open_collection)
    row = menus.card(ui, kits, _("Starting kits"), _("won on the ladder"))
    for cell, rival in zip(row.columns(len(book.kits), 4), book.kits, strict=True):
        won = rival in unlocks.kits
        (draw_rival if won else draw_stranger)(ui, rival, cell.cx, cell.y + 32, 32)
        if won:
            ui.paragraph(
                kit_name(rival), Box(cell.x + 12, cell.y + 72, cell.w - 24, 44), 15, ui.colours.gold, align=CENTRE
            )
    draw_achievements(ui, badges, stats, [each for each in ACHIEVEMENTS.values() if each.of_gauntlet])


def draw_achievements(ui: Ui, box: Box, stats: Statistics, achievements: Sequence[Achievement]) -> None:
    """Some achievements: each dated if it is earned, or else with the way still to go."""
    c = ui.colours
    earned = dict(stats.achievements)
    ui.panel(box)
    rows = box.inset(16).rows(-(-len(achievements) // BADGE_COLUMNS), 8)
    cells = [cell for row in rows for cell in row.columns(BADGE_COLUMNS, 8)]
    for cell, achievement in zip(cells, achievements, strict=False):
        date = earned.get(achievement)
        ui.well(cell, c.brass if date else None)
        draw_badge(ui, achievement.key, cell.x + 36, cell.cy, 24, bool(date))
        words = Box(cell.x + 72, cell.y + 31, cell.w - 80, 42)
        ui.text(achievement.title, words.x, cell.y + 19, 17, c.gold if date else c.text, width=words.w)
        ui.paragraph(achievement.text, words, 14, c.text if date else c.muted)
        if date or achievement.key not in GOALS:
            status = _("Earned {date}", date=day(date)) if date else _("Not yet earned")
            ui.text(status, words.x, cell.bottom - 14, 12, c.good if date else c.muted, width=words.w)
        else:
            goal = GOALS[achievement.key]
            best = min(stats.progress.get(achievement.key, 0), goal)
            ui.bar(Box(words.x, cell.bottom - 18, words.w - 92, 8), best / goal, c.stop)
            progress = _("{count} of {total}", count=best, total=goal)
            ui.text(progress, words.right - 4, cell.bottom - 14, 12, c.muted, align=RIGHT, width=80)
