"""The parts of the game-over screen: the achievements, the seed and the two players."""

from collections.abc import Sequence

from art.kit.box import Box
from art.kit.canvas import CENTRE
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import tones
from game.scenes.views.table.layout import PANELS
from game.scenes.views.table.panels import Side, draw_nameplate, draw_panel
from game.storage.record import Record
from game.storage.store import Achievement
from game.words.labels import SHORT_NAME
from game.words.numbers import signed
from game.words.seats import Words

MOST_FEATS, FEAT_PITCH = 3, 34


def draw_feats(ui: Ui, box: Box, feats: Sequence[tuple[str, Achievement]], named: bool) -> Box:
    """New achievements along the bottom of a box. Returns the room left over them."""
    c, shown = ui.colours, feats[:MOST_FEATS]
    rest = box._replace(h=box.h - FEAT_PITCH * len(shown))
    for number, (name, feat) in enumerate(shown):
        row = Box(box.x, rest.bottom + 4 + FEAT_PITCH * number, box.w, FEAT_PITCH - 4)
        ui.well(row, c.gold, 10)
        ui.icon("star", row.x + 18, row.cy, 18, c.gold)
        title = f"{name[:SHORT_NAME]}: {feat.title}" if named else feat.title
        unseen = len(feats) - MOST_FEATS if number == MOST_FEATS - 1 else 0
        text = f"{feat.text} (And {unseen} more.)" if unseen else feat.text
        used = ui.text(title, row.x + 36, row.cy, 16, c.gold, width=300)
        ui.text(text, row.x + 46 + used, row.cy, 14, weight="Medium", width=row.w - 56 - used)
    return rest


def draw_seed(ui: Ui, box: Box, record: Record) -> None:
    """The seed beside its fingerprint, claiming no more than is known."""
    ui.well(box)
    codes = {"Seed": record.seed, "Fingerprint": record.fingerprint}
    for row, (label, code) in zip(box.inset(16, 10).rows(2), codes.items(), strict=True):
        ui.figure(row, label, "none" if code is None else str(code)[:80], ui.colours.text, 16)
    tip = "Every roll follows from this seed, whose fingerprint was shown at the start."
    if record.marks & {"load", "real-dice"}:
        tip = "Rolls that were loaded or entered need not follow from this seed."
    ui.explain("seed", box, tip)


def draw_players(ui: Ui, words: Words, best_pace: Sequence[int]) -> None:
    """Both sides as the game left them."""
    position = words.position
    for seat in (0, 1):
        tag = "Winner" if seat == position.winner and not words.endless else ""
        if position.duel:
            draw_panel(ui, words, Side(seat, tag, tuple(best_pace)))
        elif position.roll_off:
            box, colour = PANELS[seat]._replace(y=250, h=220), tones(ui, words, seat)[0]
            draw_nameplate(ui, box, words.players[seat], colour, tag)
            score = signed(position.roll_off.scores[seat])
            ui.text(score, box.cx, box.y + 112, 66, weight="Black", align=CENTRE, width=200, to=colour)
            ui.chip(words.term(seat, "role"), box.cx, box.y + 180, colour)
