"""Every decision of a reviewed game, as a list."""

from collections.abc import Callable, Sequence
from functools import partial

from art.colour import Rgb
from art.kit.box import STAGE, Box
from art.kit.canvas import CENTRE, RIGHT
from game.advice import Graded, Review
from game.language import _, pgettext
from game.rules.play import Step
from game.scenes.ui.controls import Control
from game.scenes.ui.scene import Host, Scene
from game.scenes.ui.scroller import Scroller
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import tones
from game.words.review import graded_cost
from game.words.seats import Words

BOX = Box.around(*STAGE.centre, 760, 620)
ROWS = 12


def grade_colour(ui: Ui, decision: Graded) -> Rgb:
    """Hotter for worse."""
    c = ui.colours
    return {"doubtful": c.gold, "mistake": c.stop, "blunder": c.fail}.get(decision.grade or "", c.muted)


class Decisions(Scene):
    """Any of them opens in the replay."""

    overlay = True

    def __init__(
        self, host: Host, words: Words, review: Review, steps: Sequence[Step], replay: Callable[[int], object]
    ) -> None:
        super().__init__(host)
        self.words, self.review, self.steps, self.replay = words, review, steps, replay
        self._list(all_listed=not any(decision.grade for decision in review.decisions))

    def _list(self, all_listed: bool) -> None:
        self.all_listed = all_listed
        self.listed = [decision for decision in self.review.decisions if all_listed or decision.grade]
        self.scroller = Scroller(len(self.listed), ROWS)

    def scroll(self, rows: int) -> None:
        self.scroller.move(rows)

    def draw(self, ui: Ui) -> None:
        c, words, inner = ui.colours, self.words, BOX.inset(20)
        ui.panel(BOX)
        ui.options(
            "list", inner._replace(h=38), {False: _("Errors"), True: _("All decisions")}, self.all_listed, self._list
        )
        if not self.listed:
            ui.text(_("No error worth a grade"), *BOX.centre, 18, c.muted, align=CENTRE)
        for index, row in self.scroller.layout(ui, Box(inner.x, inner.y + 50, inner.w, inner.h - 110)):
            decision = self.listed[index]
            step, seat = self.steps[decision.move - 1], decision.seat
            ui.tile(Control(f"decision:{index}", row, partial(self.replay, decision.move - 1), radius=10))
            ui.text(_("Round {round}", round=step.before.round), row.x + 12, row.cy, 14, c.muted, width=76)
            ui.text(words.at(step.before).name(seat), row.x + 96, row.cy, 15, tones(ui, words, seat)[0], width=120)
            # Translators: a decision with no error in it.
            cost = graded_cost(words.position, decision) if decision.grade else pgettext("grade", "Sound")
            used = ui.text(cost, row.right - 12, row.cy, 15, grade_colour(ui, decision), align=RIGHT, width=150)
            ui.text(words.move(step.move), row.x + 226, row.cy, 15, width=row.w - 248 - used)
        ui.button("close", Box.around(BOX.cx, BOX.bottom - 44, 180, 44), _("Back"), self.back, shortcut="back")
