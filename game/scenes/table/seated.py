"""What the duel's screens share: both panels, the computer's thinking and the coach."""

from collections.abc import Generator
from functools import partial
from typing import TYPE_CHECKING

from art.kit.box import Box
from art.kit.canvas import CENTRE
from game.advice import Assessment, Decision, Option, Pending
from game.rules.dice import group_of
from game.rules.duel import Duel
from game.rules.meters import FULL_DAMAGE
from game.rules.moves import Move
from game.rules.play import Step
from game.scenes.coach import advice
from game.scenes.in_match import InMatch, Moving
from game.scenes.match import Match
from game.scenes.table.layout import WIN_BAR
from game.scenes.table.panels import draw_panel
from game.scenes.ui import chrome
from game.scenes.ui.dialog import Answer, Dialog
from game.scenes.ui.widgets import Ui
from game.scenes.words import MODE_NAMES, fingerprint_note

if TYPE_CHECKING:
    from game.scenes.app import App

RETRY_SECONDS = 3
CALM_BELOW = 0.4  # of full damage


class AtTable(InMatch):
    """A screen of the duel."""

    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app, match)
        self.hinting = False
        self.hint_page = 0
        self._thought: Pending[Decision] | None = None
        self._assessed: Pending[Assessment] | None = None
        duel = self.duel
        worst = max(duel.meters[seat].damage for seat in (0, 1) if duel.can_fall(seat)) / FULL_DAMAGE
        app.sounds.set_tension((worst - CALM_BELOW) / (1 - CALM_BELOW))

    @property
    def duel(self) -> Duel:
        """The duel as it is shown."""
        return self.shown.duel or Duel()

    @property
    def assessment(self) -> Assessment | None:
        """The coach's view of the shown position, once it has come."""
        return self._assessed.answer if self._assessed and self.shown is self.match.position else None

    @property
    def hint(self) -> Assessment | None:
        """The assessment, if the player has asked to see it."""
        return self.assessment if self.hinting else None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.app.settings.win_bar and not self.match.scripted and self.match.position.phase != "over":
            self.match.mark("win-chance")
            self._assessed = self._assessed or self.app.advisor.assess(self.match.position)
            if self.assessment:
                self.match.standing = self.assessment.value

    def play(self, move: Move) -> Step:
        """Make a move, and start thinking about the next while this one is shown."""
        for question in (self._thought, self._assessed):
            if question:
                question.cancel()
        self._thought = self._assessed = None
        self.hinting, self.hint_page = False, 0
        step = self.match.play(move)
        if step.after.phase == "decide":
            self._consult()
        elif step.result and not self.match.scripted:
            self.app.advisor.review(*self.match.last_round())  # so that the game's review is ready when it ends
        return step

    def _consult(self) -> None:
        match = self.match
        if not match.is_human(match.position.to_move):
            self._thought = self._thought or match.think(self.app.advisor)
        elif not match.scripted and (not self._assessed or self._assessed.error):
            self._assessed = self.app.advisor.assess(match.position)

    def decision(self) -> Generator[None, None, Decision]:
        """Wait for the side to move to choose, bank or stop."""
        self._consult()
        while self._thought:
            yield
            if self._thought.answer:
                return self._thought.answer
            if self._thought.error:
                self.app.toast(f"The computer could not move ({self._thought.error}). It will try again.")
                retry_at = self.app.now + RETRY_SECONDS
                while self.app.now < retry_at:
                    yield
                self._thought = self.match.think(self.app.advisor)
        return Decision((yield from self._tutored_move()), "")

    def _tutored_move(self) -> Moving:
        while True:
            move = yield from self.listen()
            if not (self.app.settings.tutor and self._assessed):
                return move
            self.match.mark("tutor")
            self._consult()
            while not (self._assessed.answer or self._assessed.error):
                yield
            if not self._assessed.answer:
                self.app.toast(f"The tutor could not check that move ({self._assessed.error}).")
                return move
            options = self._assessed.answer.options
            costly = next((option for option in options if option.move == move and option.grade), None)
            if not costly or (yield from self._insists(costly, options[0])):
                return move

    def _insists(self, option: Option, best: Option) -> Generator[None, None, bool]:
        insisted: list[bool] = []
        answers = [
            Answer("Rethink"),
            Answer("Go on", partial(insisted.append, True)),
            Answer("Hint", self._show_hint, "hint"),
        ]
        self.app.push(Dialog(self.app, "Are you sure?", advice.warning(self.words, option, best), answers))
        while self.app.scene is not self:
            yield
        return bool(insisted)

    def ask_for_hint(self) -> None:
        """Show or hide the hint. Before the first, say what it costs."""
        if self.hinting:
            self.hinting = False
        elif "hints" in self.match.record.marks:
            self._show_hint()
        else:
            text = "A game played with hints is marked as such, and stays off the high-score tables."
            answers = [Answer("No hint"), Answer("Show it", self._show_hint, "hint")]
            self.app.push(Dialog(self.app, "Take a hint?", text, answers))

    def _show_hint(self) -> None:
        self.match.mark("hints")
        self._consult()
        self.hinting = True
        self.app.sounds.cue("hint")

    def try_option(self, move: Move) -> None:
        """Point out one of the hint's options on the table, without playing it."""

    def draw_hint_button(self, ui: Ui, box: Box, deciding: bool) -> None:
        """The button that asks the coach."""
        refusal = "Hints come in real games." if self.match.scripted else None
        tip = "Ranks your options and says why the best is best."
        ui.button(box, "Hint", self.ask_for_hint if deciding else None, shortcut="hint", tip=tip, refusal=refusal)

    def draw_panels(self, ui: Ui, doing: str) -> None:
        """Both players, with the one to move lit."""
        for seat in (0, 1):
            tag = doing if seat == self.shown.to_move else ""
            draw_panel(ui, self.words, self.duel, seat, tag, self.match.best_pace)

    def draw_frame(self, ui: Ui, title: str, lesson: str, round_: int | None = None) -> None:
        """The header and the win-chance bar."""
        if self.hinting:
            error = self._assessed.error if self._assessed else None
            advice.draw_hint(ui, self.words, self.hint, error, self.hint_page, self._turn_page, self.try_option)
        elif lesson:
            advice.draw_lesson(ui, self.words.fill(lesson))
        else:
            mode = "Daily run" if self.match.record.daily else MODE_NAMES[self.shown.mode]
            chrome.title(ui, f"{mode} · Round {round_ or self.duel.round:,}{self._stake()}", title)
        opening = (round_ or self.duel.round) == self.match.record.start.round and not self.match.scripted
        bar = self.app.settings.win_bar and not (opening and self.shown.phase == "choose")
        if bar and self.match.standing is not None and self.shown.phase != "over":
            advice.draw_win_bar(ui, self.words, self.match.standing)
        elif opening:
            note = fingerprint_note(self.match.record)
            ui.text(note, *WIN_BAR.centre, 13, ui.colours.muted, align=CENTRE, width=WIN_BAR.w)
        self.draw_corners(ui)

    def _stake(self) -> str:
        if not (turn := self.shown.turn):
            return ""
        group = group_of(turn.activity)
        return " · Knockout round" if group == "thrill" else f" · {self.words.term(turn.seat, group)} at stake"

    def _turn_page(self) -> None:
        self.hint_page += 1
