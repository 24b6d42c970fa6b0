"""The screen between a gauntlet's stages, where the player takes a boon."""

from game.advice import Advisor
from game.rules.endless import SUB
from game.rules.moves import Stop, Take
from game.scenes.screens.play.coach import Coach
from game.scenes.screens.play.in_match import InMatch
from game.scenes.ui import flourishes
from game.scenes.ui.scene import Host
from game.scenes.ui.timeline import Script
from game.scenes.ui.widgets import Ui
from game.scenes.views.table.drawing import draw_table
from game.scenes.views.table.layout import meter_spot
from game.scenes.views.table.paint_ahead import paint_cards_ahead
from game.scenes.views.table.view import Offer, Press
from game.session.match import Match
from game.session.stakes import work_out

TAKEN_SECONDS = 0.7
READING_SECONDS = 2.0


class TakingBoon(InMatch):
    """The boons on offer, between the player and the next rival."""

    wary = True

    def __init__(self, host: Host, match: Match, advisor: Advisor) -> None:
        super().__init__(host, match, advisor)
        self.coach = Coach(self)
        self.lit: Take | None = None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.coach.update()

    def script(self) -> Script:
        if self.shown.phase == "won":
            self.coach.play(Stop())
            self.host.go_to(self.match)
            return
        while self.match.position.phase == "deal":
            self.coach.play(self.match.roll())
        # The plans for each new die are found while the player reads.
        self.host.ask_for(self, self.advisor.prepare(self.match.position))
        yield from self.work(work_out(self.match.position))
        self.shown = self.match.position
        self.host.sounds.cue("achievement")
        move = (yield from self.coach.decision()).move
        step = self.coach.play(move)
        self.host.ask_for(self.match, self.advisor.prepare(step.after))
        self.host.chores.add("cards", paint_cards_ahead(self.host, self.words.at(step.after)))
        if isinstance(move, Take) and move.boon:
            self.lit = move
            self.host.sounds.cue("combo")
            self.effects.start(
                "taken", TAKEN_SECONDS, flourishes.burst(meter_spot(SUB, "damage"), self.host.colours.good, 160, "star")
            )
            yield from self.pause(TAKEN_SECONDS if self.match.is_human(SUB) else READING_SECONDS)
        self.host.go_to(self.match)

    def press(self, press: Press) -> None:
        """Answer one of the table's controls."""
        match press:
            case Take():
                self.submit(press)
            case _:
                self.coach.press(press)

    def draw(self, ui: Ui) -> None:
        offer = Offer(self.lit, self.coach.hint.options if self.coach.hint else (), self.focus)
        draw_table(ui, self.with_company(self.coach.view(offer, "Take a boon", "Choosing")), act=self.press)
        self.draw_corners(ui)
        self.effects.draw(ui)
