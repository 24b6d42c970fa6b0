"""The wait while the computer learns new dice, in a game that must repeat from its seed."""

from math import ceil

from art.kit.box import STAGE, Box
from art.kit.canvas import CENTRE
from game.advice import Pending
from game.language import _
from game.scenes.ui.scene import Host, Scene
from game.scenes.ui.widgets import Ui
from game.session.match import Match

PATIENCE = 0.4  # seconds before the wait is explained; known dice are ready sooner
FIRST_ESTIMATE = 0.05  # the share of the work that is done before the time left is estimated


class Preparing(Scene):
    """Goes on to the game by itself."""

    def __init__(self, host: Host, match: Match, learning: Pending[bool]) -> None:
        super().__init__(host)
        self.match = match
        self.pending = learning

    def update(self, seconds: float) -> None:
        if self.pending.answer is not None:
            self.match.prepared = True
            self.host.go_to(self.match)
        elif self.pending.error:
            self.host.toast(_("The computer cannot play these dice: {error}", error=self.pending.error))
            self.host.go_to()

    def back(self) -> None:
        self.host.go_to()

    def _time_left(self) -> str:
        done = self.pending.progress
        if done < FIRST_ESTIMATE:
            return _("A few seconds")
        return _("About {seconds} s to go", seconds=ceil((self.host.now - self.opened_at) * (1 - done) / done))

    def draw(self, ui: Ui) -> None:
        if self.host.now - self.opened_at < PATIENCE:
            return
        c = ui.colours
        box = Box.around(*STAGE.centre, 620, 280)
        ui.panel(box)
        ui.heading(_("Studying these dice"), box.cx, box.y + 48, 30)
        text = _("A chosen seed must repeat exactly, so the computer learns new dice first.")
        ui.text(text, box.cx, box.y + 94, 17, c.muted, weight="Medium", align=CENTRE, width=box.w - 50)
        ui.bar(Box(box.x + 50, box.y + 128, box.w - 100, 16), round(self.pending.progress, 2), c.gold)
        ui.text(self._time_left(), box.cx, box.y + 168, 18, c.gold, align=CENTRE)
        ui.button("cancel", Box.around(box.cx, box.bottom - 52, 220, 46), _("Cancel"), self.back, shortcut="back")
