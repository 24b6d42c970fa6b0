"""The menu over a game in progress."""

from functools import partial
from typing import TYPE_CHECKING

from art.kit.box import STAGE, Box
from art.kit.canvas import CENTRE
from game.rules.moves import Resign
from game.scenes.match import Match
from game.scenes.menus.rules import Rules
from game.scenes.menus.settings import SettingsScreen
from game.scenes.ui.controls import Action
from game.scenes.ui.dialog import Answer, Dialog
from game.scenes.ui.scene import Scene
from game.scenes.ui.widgets import Ui
from game.scenes.words import Words, marks_note

if TYPE_CHECKING:
    from game.scenes.app import App

PITCH = 58


class Pause(Scene):
    """Resume, read, change settings, resign or leave."""

    overlay = True

    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app)
        self.match = match

    def _entries(self) -> dict[str, Action]:
        app, position = self.app, self.match.position
        entries: dict[str, Action] = {
            "Resume": self.back,
            "Rules": lambda: app.push(Rules(app)),
            "Settings": lambda: app.push(SettingsScreen(app)),
        }
        if self.match.scripted:
            return entries | {"Leave the tutorial": app.go_home}
        if position.phase not in ("roll-off", "over"):
            entries["Retire" if position.mode == "endless" else "Resign"] = self._ask_to_resign
        return entries | {"Save and leave": app.go_home}

    def _ask_to_resign(self) -> None:
        match, words = self.match, Words(self.app.theme, self.match.players, self.match.position)
        seats = [seat for seat in (0, 1) if match.is_human(seat)] or [0]
        if words.endless:
            title, text, labels = "Retire?", "The run ends here, and its score so far counts.", {0: "Retire"}
        else:
            title, text = "Resign?", "Whoever resigns loses the duel."
            labels = {seat: f"{words.name(seat)} resigns" if len(seats) > 1 else "Resign" for seat in seats}
            if len(set(labels.values())) < len(labels):
                labels = {0: "Left side resigns", 1: "Right side resigns"}
        answers = [Answer(label, partial(self._resign, seat)) for seat, label in labels.items()]
        self.app.push(Dialog(self.app, title, text, [Answer("Play on"), *answers]))

    def _resign(self, seat: int) -> None:
        self.match.play(Resign(seat))
        self.app.play(self.match)

    def draw(self, ui: Ui) -> None:
        c, entries, record = ui.colours, self._entries(), self.match.record
        box = Box.around(*STAGE.centre, 440, (104 if self.match.scripted else 190) + len(entries) * PITCH)
        ui.panel(box)
        ui.heading("Paused", box.cx, box.y + 44, 32)
        for number, (label, act) in enumerate(entries.items()):
            ui.button(Box(box.x + 50, box.y + 84 + number * PITCH, box.w - 100, 46), label, act, primary=not number)
        if not self.match.scripted:
            ui.caps("Fingerprint of the dice", box.cx, box.bottom - 92, align=CENTRE)
            ui.text(record.fingerprint or "", box.cx, box.bottom - 71, 15, align=CENTRE, width=box.w - 40)
            note = Box(box.x + 20, box.bottom - 56, box.w - 40, 44)
            ui.paragraph(
                marks_note(record.marks) or "Every move is saved.", note, 14, c.muted, align=CENTRE, middle=True
            )
