"""Each player's help, changed in the middle of a game for two."""

from art.kit.box import STAGE, Box
from art.kit.canvas import CENTRE
from game.language import _
from game.scenes.ui.scene import Host, Scene
from game.scenes.ui.widgets import Ui
from game.scenes.views.masks import draw_help_switches
from game.session.match import Match
from game.session.pair import help_of
from game.words.labels import short


class SeatHelp(Scene):
    """A column of switches for each seat."""

    overlay = True

    def __init__(self, host: Host, match: Match) -> None:
        super().__init__(host)
        self.match = match

    def _flip(self, seat: int, kind: str) -> None:
        self.match.set_help(seat, help_of(self.match.players[seat], self.host.settings) ^ {kind})

    def draw(self, ui: Ui) -> None:
        box = Box.around(*STAGE.centre, 620, 390)
        ui.panel(box)
        ui.heading(_("Help for each player"), box.cx, box.y + 44, 30, width=box.w - 60)
        for seat, column in enumerate(Box(box.x + 30, box.y + 126, box.w - 60, 162).columns(2, 24)):
            player = self.match.players[seat]
            ui.text(short(player.name), column.cx, column.y - 24, 22, align=CENTRE, width=column.w)
            draw_help_switches(ui, column, seat, help_of(player, self.host.settings), self._flip)
        ui.button("done", Box.around(box.cx, box.bottom - 52, 220, 48), _("Done"), self.back, primary=True)
