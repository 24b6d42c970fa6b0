"""Taking a move back."""

from game.language import _
from game.rules.errors import BadInput
from game.scenes.ui.dialog import Answer, Dialog
from game.scenes.ui.scene import Host
from game.session.match import Match
from game.storage.progress import ladder
from game.words.labels import PRIZE_WARNINGS


def take_back(host: Host, match: Match) -> None:
    """Undo the last choice. If the mark would cost the game its prize, ask."""

    def undo() -> None:
        try:
            host.go_to(match.taken_back())
        except BadInput as error:  # another window has finished this game
            host.refuse(str(error))
        host.sounds.hold(False)

    marks = match.record.marks
    rung = match.record.rung
    if match.take_back_marks and (ladder.counts(marks) if rung else not marks):
        lost = _(PRIZE_WARNINGS["rung" if rung else match.kind.prize])
        text = _("You have seen what came next, so the game will be marked for good.") + " " + lost
        host.push(Dialog(host, _("Take it back?"), text, [Answer(_("Play on")), Answer(_("Take back"), undo)]))
    else:
        undo()
