"""The list of a game's moves."""

from art.kit.box import STAGE, Box
from art.kit.canvas import CENTRE, RIGHT
from game.language import _
from game.rules.dice import Face
from game.rules.duel import Duel
from game.rules.moves import D10, Choose, Roll
from game.rules.play import Step, steps
from game.scenes.ui.scene import Host, Scene
from game.scenes.ui.scroller import Scroller
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import draw_face, tones
from game.storage.formats.record import Record
from game.words.results import outcome
from game.words.runs import round_name
from game.words.seats import Words

ROWS = 13


class Log(Scene):
    """Every move so far, opened at the latest."""

    overlay = True

    def __init__(self, host: Host, record: Record) -> None:
        super().__init__(host)
        self.players = record.players
        self.steps = list(steps(record.start, record.moves))
        self.scroller = Scroller(len(self.steps), ROWS, len(self.steps))

    def scroll(self, rows: int) -> None:
        self.scroller.move(rows)

    def draw(self, ui: Ui) -> None:
        box = Box.around(*STAGE.centre, 880, 640)
        ui.panel(box)
        ui.heading(_("Log of moves"), box.cx, box.y + 40, 30)
        if not self.steps:
            ui.text(_("No moves yet."), *box.centre, 18, ui.colours.muted, align=CENTRE)
        for index, row in self.scroller.layout(ui, Box(box.x + 24, box.y + 74, box.w - 48, 481)):
            self._draw_row(ui, self.steps[index], row)
        ui.button(
            "close", Box.around(box.cx, box.bottom - 44, 220, 46), _("Close"), self.back, shortcut="log", primary=True
        )

    def _draw_row(self, ui: Ui, step: Step, row: Box) -> None:
        c = ui.colours
        seat = step.seat
        words = Words(self.host.theme, self.players, step.before)
        opens_round = isinstance(step.move, Choose) or (isinstance(step.move, D10) and not seat)
        ui.well(row, c.brass if isinstance(step.move, Choose) else None, 8)
        if opens_round:
            ui.caps(round_name(step.before.duel or Duel(), step.before.round), row.x + 12, row.cy, c.gold, width=92)
        ui.text(words.name(seat), row.x + 112, row.cy, 16, tones(ui, words, seat)[0], width=140)
        faces: tuple[Face, ...] = step.move.faces if isinstance(step.move, Roll) else ()
        for number, face in enumerate(faces):
            draw_face(ui, face, row.x + 276 + number * 32, row.cy, 27)
        if not faces:
            ui.text(words.move(step.move), row.x + 264, row.cy, 16, width=250)
        colour = c.fail if step.result else c.muted
        ui.text(outcome(step), row.right - 12, row.cy, 15, colour, align=RIGHT, width=row.w - 536)
