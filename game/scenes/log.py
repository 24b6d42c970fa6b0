"""The list of a game's moves."""

from typing import TYPE_CHECKING

from art.kit.box import STAGE, Box
from art.kit.canvas import CENTRE, RIGHT
from game.rules.dice import Face
from game.rules.moves import D10, Choose, Roll, Stop
from game.rules.play import Step, steps
from game.scenes.ui.scene import Scene
from game.scenes.ui.scroller import Scroller
from game.scenes.ui.widgets import Ui
from game.scenes.words import Words, face_colour, percent, signed
from game.storage.record import Record

if TYPE_CHECKING:
    from game.scenes.app import App

ROWS = 13


def outcome(step: Step) -> str:
    """What a move came to, in a few words."""
    if result := step.result:
        ending = "Bust" if result.busted else f"Gives up at {result.score}"
        falls = step.before.duel and step.before.duel.can_fall(result.loser)
        return f"{ending}, takes {percent(result.damage) if falls else result.damage}" + (
            ", knocked out" if result.knockout else ""
        )
    if isinstance(step.move, D10) and step.after.roll_off:
        return f"Score {signed(step.after.roll_off.scores[step.seat])}"
    if isinstance(step.move, Roll) and step.turn:
        return ("Combo, score" if step.turn.combo else "Score") + f" {step.turn.score}"
    return f"Sets {step.turn.score}" if isinstance(step.move, Stop) and step.turn else ""


class Log(Scene):
    """Every move so far, opened at the latest."""

    overlay = True

    def __init__(self, app: "App", record: Record) -> None:
        super().__init__(app)
        self.players, self.steps = record.players, list(steps(record.start, record.moves))
        self.scroller = Scroller(len(self.steps), ROWS, len(self.steps))

    def scroll(self, rows: int) -> None:
        self.scroller.move(rows)

    def draw(self, ui: Ui) -> None:
        box = Box.around(*STAGE.centre, 880, 640)
        ui.panel(box)
        ui.heading("Log of moves", box.cx, box.y + 40, 30)
        if not self.steps:
            ui.text("No moves yet.", *box.centre, 18, ui.colours.muted, align=CENTRE)
        for index, row in self.scroller.layout(ui, Box(box.x + 24, box.y + 74, box.w - 48, 481)):
            self._draw_row(ui, self.steps[index], row)
        ui.button(Box.around(box.cx, box.bottom - 44, 220, 46), "Close", self.back, shortcut="log", primary=True)

    def _draw_row(self, ui: Ui, step: Step, row: Box) -> None:
        c, seat, words = ui.colours, step.seat, Words(self.app.theme, self.players, step.before)
        opens_round = isinstance(step.move, Choose) or (isinstance(step.move, D10) and not seat)
        ui.well(row, c.brass if isinstance(step.move, Choose) else None, 8)
        if opens_round:
            ui.caps(f"Round {step.before.round:,}", row.x + 12, row.cy, c.gold, width=92)
        ui.text(words.name(seat), row.x + 112, row.cy, 16, words.tones(seat, c)[0], width=140)
        faces: tuple[Face, ...] = step.move.faces if isinstance(step.move, Roll) else ()
        for number, face in enumerate(faces):
            ui.icon(face, row.x + 276 + number * 32, row.cy, 27, face_colour(face, c))
        if not faces:
            ui.text(words.move(step.move), row.x + 264, row.cy, 16, width=250)
        colour = c.fail if step.result else c.muted
        ui.text(outcome(step), row.right - 12, row.cy, 15, colour, align=RIGHT, width=row.w - 536)
