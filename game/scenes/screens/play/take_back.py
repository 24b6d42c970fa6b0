"""Taking a move back."""

from art.kit.box import Box
from game.rules.errors import BadInput
from game.scenes.ui.controls import Action, Control
from game.scenes.ui.dialog import Answer, Dialog
from game.scenes.ui.scene import Host
from game.scenes.ui.widgets import Ui
from game.session.match import Match
from game.storage.progress import ladder

LINK = Box(24, 702, 170, 17)


def take_back(host: Host, match: Match) -> None:
    """Undo the last choice. If the mark would cost the game its prize, ask."""

    def undo() -> None:
        try:
            host.go_to(match.taken_back())
        except BadInput as error:  # another window has finished this game
            host.refuse(str(error))
        host.sounds.hold(False)

    marks, rung = match.record.marks, match.record.rung
    if match.take_back_marks and (ladder.counts(marks) if rung else not marks):
        lost = "rung" if rung else match.kind.prize
        text = f"You have seen what came next, so the game will be marked for good, and earn no {lost}."
        host.push(Dialog(host, "Take it back?", text, [Answer("Play on"), Answer("Take back", undo)]))
    else:
        undo()


def draw_take_back(ui: Ui, act: Action) -> None:
    """A quiet link under the first seat's panel."""
    hovered = ui.add(Control("take-back", LINK, act, "backspace", radius=6, label="Take back"))
    colour, key = ui.colours.text if hovered else ui.colours.muted, ui.cap("backspace")
    ui.icon("left", LINK.x + 10, LINK.cy, 9, colour)
    ui.text("Take back" + f" ({key})" * bool(key), LINK.x + 20, LINK.cy, 13, colour, width=LINK.w - 22)
