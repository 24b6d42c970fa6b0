"""The screen where the chooser picks a round's activity."""

from typing import TYPE_CHECKING

from art.kit.box import Box
from game.rules.moves import Choose, Move
from game.scenes.match import Match
from game.scenes.table.cards import draw_cards
from game.scenes.table.layout import BUTTONS, TRAY
from game.scenes.table.seated import AtTable
from game.scenes.ui.script import Script
from game.scenes.ui.tray import Tray
from game.scenes.ui.widgets import Ui

if TYPE_CHECKING:
    from game.scenes.app import App

READING_SECONDS = 2.2


class Choosing(AtTable):
    """Nine cards between the two players."""

    wary = True

    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app, match)
        self.chosen: str | None = None
        self.why = ""
        self._tray = Tray(app, TRAY)
        for activity in self.shown.dice:
            self._get_ready(activity)

    def _get_ready(self, activity: str) -> None:
        dice = self.shown.dice[activity]
        self._tray.expect(self.app.design(activity, dice), dice.dice)

    def script(self) -> Script:
        if self.match.is_human(self.shown.to_move) and (wanted := self.match.next_move):
            self.try_option(wanted)
        decision = yield from self.decision()
        self.play(decision.move)
        self.try_option(decision.move)
        if not self.match.is_human(self.shown.to_move):
            self.why = self.words.fill(decision.why)
            self.app.sounds.cue("select")
            yield from self.pause(READING_SECONDS)
        self.app.play(self.match)

    def try_option(self, move: Move) -> None:
        if isinstance(move, Choose):
            self.chosen = self.focus = move.activity
            self._get_ready(move.activity)

    def draw(self, ui: Ui) -> None:
        c, words, name = ui.colours, self.words, self.words.name(self.duel.chooser)
        ranked = self.hint.options if self.hint else ()
        best = ranked[0].move if ranked else None
        lit = self.chosen or (best.activity if isinstance(best, Choose) else None)
        draw_cards(ui, words, self.duel, self.submit if self.listening else None, lit, ranked)

        if self.chosen and self.shown is not self.match.position:
            line, note = f"{name} picks {words.theme.activities[self.chosen]}", self.why
        else:
            line = f"{name} picks the dice and rolls first" if self.listening else f"{name} is choosing…"
            note = ""
        width = BUTTONS.w - 130
        ui.text(line, BUTTONS.x + 4, BUTTONS.cy - (9 if note else 0), 20, width=width)
        ui.text(note, BUTTONS.x + 4, BUTTONS.cy + 16, 15, c.muted, weight="Medium", width=width)
        self.draw_hint_button(ui, Box(BUTTONS.right - 112, BUTTONS.y, 112, BUTTONS.h), self.listening)
        self.draw_panels(ui, "Choosing")
        self.draw_frame(ui, "Choose an activity", self.match.lesson(self.shown))
