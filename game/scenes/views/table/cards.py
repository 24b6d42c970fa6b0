"""The nine activity cards, in three rows that say what losing costs."""

from functools import partial

from art.colour import mix
from art.kit.box import Box
from art.kit.canvas import CENTRE, RIGHT
from art.kit.lettering import SOFA_SIZE
from art.kit.plates import Plate
from game.advice import Matchup, Option
from game.language import N_, _, ngettext, numeral, pgettext
from game.rules.builds import covers
from game.rules.character import characters
from game.rules.dice import ACTIVITIES, FAIL, GROUPS, STOP, group_of
from game.rules.endless import SUB
from game.rules.moves import Choose
from game.scenes.ui.controls import Control
from game.scenes.ui.tray import draw_portrait, portrait_ready
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import design_of, draw_faces, draw_mark, improved_places, tones
from game.scenes.views.table.layout import BUTTONS, CENTRE_COLUMN
from game.scenes.views.table.view import Act, Picker, TableView
from game.scenes.views.tokens import draw_token
from game.session.in_play import boons_held
from game.session.stakes import decides_duel
from game.words.estimates import ranked
from game.words.meters import is_knockout_round, knockout_note, penalty, penalty_tip
from game.words.numbers import chance, ordinal
from game.words.seats import Words

HEADING = 34
PORTRAIT = 80
DETAILS = BUTTONS._replace(w=BUTTONS.w - 112)
FIGURES_TIP = N_(
    "A card gives the chance to win the round, if both sides play for that alone. Under it are "
    "each side’s best average score, with a bust as 0, and its risk of a bust when it plays safe."
)


def draw_cards(ui: Ui, view: TableView, picker: Picker, act: Act) -> None:
    """All nine, with the chooser's dice. The one that is pointed at shows its figures, and its faces below."""
    cells: dict[str, Box] = {}
    for group, row in zip(GROUPS, CENTRE_COLUMN.rows(len(GROUPS), 6), strict=True):
        names = [name for name in ACTIVITIES if group_of(name) == group]
        boxes = Box(row.x, row.y + HEADING, row.w, row.h - HEADING).columns(len(names), 9)
        cells |= {name: box for name, box in zip(names, boxes, strict=True) if name not in view.hidden}
        if cells.keys() & names:
            draw_row_heading(ui, view, group, row._replace(h=HEADING - 4))
    first = next(iter(cells))
    pointed = picker.focus if ui.device != "mouse" else None
    for name, cell in cells.items():
        key = str(ACTIVITIES.index(name) + 1) if view.listening else None
        pick = partial(act, Choose(name)) if view.listening else None
        control = Control(name, cell, pick, key, default=name == first, radius=16)
        ui.tile(control, name == picker.lit)
        if decides_duel(view.words.position, name) and name != picker.lit:
            ui.plate(cell, Plate(ui.colours.night, ui.colours.night, 14, 0, ui.colours.fail, line_width=2.5))
        ui.key_cap(ui.cap(key), cell.x + 19, cell.y + 18, ui.colours.muted)
        pointed = name if ui.hovers(control) else pointed
    for name, cell in cells.items():
        _card(ui, view, picker, name, cell, ui.settings.figures or name == pointed)
    if not view.listening:
        return
    if shown := pointed or picker.lit or (first if ui.settings.figures else None):
        _details(ui, view.words, shown, view.duel.chooser)
    elif picker.matchups:
        legend = _("A bar shows who should win the round")
        ui.text(legend, DETAILS.x + 4, DETAILS.cy, SOFA_SIZE, ui.colours.muted, weight="Medium", width=DETAILS.w)
    ui.explain("details", DETAILS, _(FIGURES_TIP))


def draw_row_heading(ui: Ui, view: TableView, group: str, box: Box) -> None:
    """What losing a round of a row costs."""
    c = ui.colours
    sign, colour = {"trance": (STOP, c.stop), "vulnerability": (FAIL, c.fail), "thrill": ("bolt", c.gold)}[group]
    ending = knockout_note(view.words, view.duel) if is_knockout_round(view.words.position, f"{group}-1") else ""
    used = ui.text(ending, box.right - 4, box.cy, SOFA_SIZE, c.fail, align=RIGHT, width=410)
    ui.icon(sign, box.x + 15, box.cy, 22, colour)
    cost = penalty(view.words, view.duel, group)
    ui.text(cost, box.x + 34, box.cy, SOFA_SIZE, mix(c.text, c.muted, 0.4), weight="Medium", width=box.w - used - 48)
    ui.add(Control(f"row:{group}", box, tip=penalty_tip(view.words, group), focusable=False))


def _card(ui: Ui, view: TableView, picker: Picker, name: str, box: Box, with_figures: bool) -> None:
    c = ui.colours
    words = view.words
    dice = words.position.dice_of(view.duel.chooser, name)
    design = design_of(ui.theme, name, dice)
    if portrait_ready(ui, design, PORTRAIT):
        ui.light(Box.around(box.x + 54, box.y + 66, 112, 112), c.muted, 0.45)
        draw_portrait(ui, design, dice.pieces[0], box.x + 54, box.y + 64, PORTRAIT)
    draw_placed(ui, words, SUB if view.duel.gauntlet else view.duel.chooser, name, box.x + 22, box.y + 94)
    matchup = picker.matchups[ACTIVITIES.index(name)] if picker.matchups else None
    side = Box(box.x + 106, box.y, box.w - 113, 112)
    y = side.y + 24 if matchup and with_figures else side.y + 64
    ui.text(words.activity(name), side.x, y, 24, weight="Black", width=side.w)
    if matchup and with_figures:
        _figures(ui, words, side, matchup)
    foot = Box(box.x + 14, box.bottom - 29, box.w - 28, 16)
    if rank := next((rank for rank, option in enumerate(picker.ranked, 1) if option.move == Choose(name)), None):
        _rank(ui, words, foot, rank, picker.ranked[rank - 1])
    elif matchup:
        _balance(ui, words, foot, 1 - matchup.wins if view.duel.chooser else matchup.wins)


def draw_placed(ui: Ui, words: Words, seat: int, activity: str, x: float, y: float) -> None:
    """The tokens of the boons that a seat has put on an activity, in a row from a point."""
    boons = boons_held(words.position, seat)
    placed = [held.card for held in boons if held.source.place and covers(held.source.place, activity)]
    for number, card in enumerate(placed):
        draw_token(ui, card, x + number * min(24, 60 / len(placed)), y, 30)


def _figures(ui: Ui, words: Words, box: Box, matchup: Matchup) -> None:
    c = ui.colours
    # Translators: on a narrow card: the chance to win the round.
    ui.text(_("Wins {chance}", chance=chance(matchup.wins)), box.x, box.y + 52, SOFA_SIZE, c.gold, width=box.w)
    for seat, (average, bust) in enumerate(zip(matchup.averages, matchup.busts, strict=True)):
        y = box.y + 76 + 19 * seat
        draw_mark(ui, words, seat, box.x + 6, y, 12)
        ui.text(
            # Translators: on a narrow card: an average score, and the risk of a bust.
            _("{average} · {chance} bust", average=numeral(average), chance=chance(bust)),
            box.x + 16,
            y,
            14,
            weight="Medium",
            width=box.w - 12,
        )


def _balance(ui: Ui, words: Words, box: Box, share: float) -> None:
    """A bar that the two seats' colours share. The notch is where they would be even."""
    c = ui.colours
    track = box.inset(20, 0)
    split = min(max(round(track.w * share), track.h), track.w - track.h)
    parts = track._replace(w=split - 1), Box(track.x + split + 1, track.y, track.w - split - 1, track.h)
    for seat, part in enumerate(parts):
        bright, deep = tones(ui, words, seat)
        ui.plate(part, Plate(bright, mix(bright, deep, 0.6), 5))
        draw_mark(ui, words, seat, box.right - 7 if seat else box.x + 7, box.cy, 15)
    ui.icon("down", track.cx, track.y - 6, 11, c.muted)


def _rank(ui: Ui, words: Words, box: Box, rank: int, option: Option) -> None:
    place = pgettext("move", "Best") if rank == 1 else ordinal(rank)
    note = ranked(words.position, place, option)
    if option.toss_up and rank > 1:
        note = _("As good: a toss-up")
    ui.text(note, *box.centre, SOFA_SIZE, ui.colours.good if option.toss_up else None, align=CENTRE, width=box.w)


def _details(ui: Ui, words: Words, name: str, chooser: int) -> None:
    c = ui.colours
    box = DETAILS
    pack = words.position.pack_of(chooser)
    dice = pack[name]
    ui.panel(box, radius=14)
    ui.text(_(characters(pack)[name]), box.x + 12, box.cy - 11, 15, width=160)
    ui.text(
        ngettext("{n} die", "{n} dice", dice.dice),
        box.x + 12,
        box.cy + 11,
        SOFA_SIZE,
        c.gold,
        weight="Black",
        width=160,
    )
    special = improved_places(words.position, chooser, name)
    draw_faces(ui, dice.faces, Box(box.x + 180, box.cy - 17, min(354, 40 * len(dice.faces)), 34), special)
    ui.text(_("Combo"), box.right - 12, box.cy - 11, 15, c.muted, align=RIGHT, width=58)
    ui.text(f"+{dice.combo}", box.right - 12, box.cy + 11, SOFA_SIZE, c.combo, weight="Black", align=RIGHT, width=58)
