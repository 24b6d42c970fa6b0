"""The endless score, in place of the Dom's dial: its two parts, the next relief and the pace."""

from collections.abc import Sequence

from art.kit.box import Box
from art.kit.canvas import CENTRE
from game.rules.duel import Duel
from game.rules.endless import DOM, SUB, Endless, relief_mark
from game.scenes.ui.widgets import Ui
from game.words.meters import pace
from game.words.seats import Words


def draw_run_score(ui: Ui, words: Words, duel: Duel, box: Box, best: Sequence[int]) -> None:
    """The run so far."""
    c, run, dealt = ui.colours, duel.endless or Endless(), duel.meters[DOM].damage
    dealt_name, taken_name = words.term(DOM, "damage"), f"{words.term(SUB, 'damage')} taken"
    ui.well(box)
    inner = box.inset(12, 0)
    ui.caps("Your score", box.cx, box.y + 17, align=CENTRE)
    ui.heading(f"{duel.score:,}", box.cx, box.y + 47, 38, width=inner.w)
    ui.text(pace(duel, best), box.cx, box.y + 79, 14, c.muted, weight="Medium", align=CENTRE, width=inner.w)
    ui.figure(Box(inner.x, box.y + 98, inner.w, 20), dealt_name, f"{dealt:,}", c.dom, 17)
    ui.figure(Box(inner.x, box.y + 121, inner.w, 20), taken_name, f"{run.taken:,}", c.sub, 17)
    tip = f"The score is the {dealt_name} that you deal plus all the {taken_name}, relieved or not."
    ui.explain("score", box._replace(h=146), tip)

    last = relief_mark(run.reliefs)
    ui.bar(Box(inner.x, box.y + 154, inner.w, 10), (dealt - last) / (run.next_relief - last), c.good)
    to_go = max(0, run.next_relief - dealt)
    ui.text(f"Relief in {to_go:,}", box.cx, box.y + 181, 15, c.good, align=CENTRE, width=inner.w)
    tip = f"At {run.next_relief:,} {dealt_name}, a relief removes half of your {words.term(SUB, 'damage')}, up to 50%."
    ui.explain("relief", Box(box.x, box.y + 146, box.w, box.h - 146), tip)
