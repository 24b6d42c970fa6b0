"""The ways to learn the game, over the title."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from art.kit.box import STAGE, Box
from game.language import N_, _
from game.scenes.screens.rules import Rules
from game.scenes.ui.scene import Host, Scene
from game.scenes.ui.widgets import Ui
from game.session.kinds.tutorial import tutorial_record
from game.session.places import Drills, Lessons

PITCH = 86


class Way(NamedTuple):
    """One button, in English until it is drawn."""

    label: str
    note: str
    open: Callable[[Host], object]


WAYS = {
    "tutorial": Way(N_("Tutorial"), N_("Learn the game in three minutes"), lambda host: host.go_to(tutorial_record())),
    "lessons": Way(N_("Lessons"), N_("Which dice to pick, and when to stop"), lambda host: host.visit(Lessons())),
    "drills": Way(N_("Drills"), N_("Find the best move, and mend your mistakes"), lambda host: host.visit(Drills())),
    "rules": Way(N_("Rules"), N_("Every rule, with pictures"), lambda host: host.push(Rules(host))),
}


class Learn(Scene):
    """A short menu."""

    overlay = True

    def draw(self, ui: Ui) -> None:
        box = Box.around(*STAGE.centre, 460, 158 + PITCH * len(WAYS))
        ui.panel(box)
        ui.heading(_("Learn"), box.cx, box.y + 44, 32)
        for place, (name, way) in enumerate(WAYS.items()):
            row = Box(box.x + 50, box.y + 84 + place * PITCH, box.w - 100, 72)
            ui.button(name, row, _(way.label), partial(self._open, way), primary=not place, note=_(way.note))
        ui.button("close", Box.around(box.cx, box.bottom - 48, 180, 44), _("Back"), self.back, shortcut="back")

    def _open(self, way: Way) -> None:
        self.host.pop()
        way.open(self.host)
