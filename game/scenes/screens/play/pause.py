"""The menu over a game in progress."""

from functools import partial

from art.kit.box import STAGE, Box
from art.kit.canvas import CENTRE
from game.language import _
from game.rules.moves import Resign
from game.scenes.screens.play.seat_help import SeatHelp
from game.scenes.screens.play.take_back import take_back
from game.scenes.screens.rules import Rules
from game.scenes.screens.settings import SettingsScreen
from game.scenes.ui.controls import Action
from game.scenes.ui.dialog import Answer, Dialog
from game.scenes.ui.scene import Host, Scene
from game.scenes.ui.widgets import Ui
from game.scenes.views.builds import draw_builds
from game.session.match import Match
from game.words.labels import whose_marks_note
from game.words.seats import Words

PITCH = 58


class Pause(Scene):
    """Resume, read, change settings, resign or leave."""

    overlay = True

    def __init__(self, host: Host, match: Match) -> None:
        super().__init__(host)
        self.match = match

    def _entries(self) -> dict[str, tuple[str, Action]]:
        host = self.host
        kind = self.match.kind
        phase = self.match.position.phase
        entries: dict[str, tuple[str, Action]] = {
            "resume": (_("Resume"), self.back),
            "rules": (_("Rules"), lambda: host.push(Rules(host, phase))),
            "settings": (_("Settings"), lambda: host.push(SettingsScreen(host))),
        }
        if self.match.for_two and self.match.position.mode != "roll-off":
            entries["help"] = _("Help for each player"), lambda: host.push(SeatHelp(host, self.match))
        if self.match.can_take_back:
            entries["take-back"] = _("Take back"), partial(take_back, host, self.match)
        if kind.concede and phase not in ("roll-off", "over"):
            entries["concede"] = _(kind.concede), self._ask_to_resign
        return entries | {"leave": (_(kind.leave), host.go_to)}

    def _ask_to_resign(self) -> None:
        match = self.match
        words = Words(self.host.theme, self.match.players, self.match.position)
        seats = [seat for seat in (0, 1) if match.is_human(seat)] or [0]
        if words.endless:
            title = _("Retire?")
            text = _("The run ends here, and its score so far counts.")
            labels = {0: _("Retire")}
        else:
            title = _("Resign?")
            text = _("Whoever resigns loses the duel.")
            labels = {
                seat: _("{name} resigns", name=words.name(seat)) if len(seats) > 1 else _("Resign") for seat in seats
            }
            if len(set(labels.values())) < len(labels):
                labels = {0: _("Left side resigns"), 1: _("Right side resigns")}
        answers = [Answer(label, partial(self._resign, seat)) for seat, label in labels.items()]
        self.host.push(Dialog(self.host, title, text, [Answer(_("Play on")), *answers]))

    def _resign(self, seat: int) -> None:
        self.match.play(Resign(seat))
        self.host.go_to(self.match)

    def draw(self, ui: Ui) -> None:
        c = ui.colours
        entries = self._entries()
        record = self.match.record
        box = Box.around(*STAGE.centre, 440, (190 if self.match.kind.saved else 104) + len(entries) * PITCH)
        ui.panel(box)
        ui.heading(_("Paused"), box.cx, box.y + 44, 32)
        for number, (name, (label, act)) in enumerate(entries.items()):
            row = Box(box.x + 50, box.y + 84 + number * PITCH, box.w - 100, 46)
            ui.button(name, row, label, act, primary=not number)
        if self.match.kind.saved:
            ui.caps(_("Fingerprint of the dice"), box.cx, box.bottom - 92, align=CENTRE)
            ui.text(record.fingerprint or "", box.cx, box.bottom - 71, 15, align=CENTRE, width=box.w - 40)
            note = Box(box.x + 20, box.bottom - 56, box.w - 40, 44)
            saved = _("The last moves are not saved yet.") if self.host.unsaved else _("Every move is saved.")
            marked = whose_marks_note(record, self.match.kind.prize)
            ui.paragraph(marked or saved, note, 14, c.muted, align=CENTRE, middle=True)
        draw_builds(ui, Words(ui.theme, self.match.players, self.match.position))
