"""The screen that shows how a round was lost, and what it cost."""

from art.kit.box import Box
from game.advice import Advisor
from game.rules.play import Step
from game.scenes.screens.play.coach import Coach
from game.scenes.screens.play.in_match import InMatch
from game.scenes.ui import flourishes
from game.scenes.ui.effects import ease
from game.scenes.ui.scene import Host
from game.scenes.ui.timeline import Script
from game.scenes.ui.widgets import Ui
from game.scenes.views.table.drawing import draw_table
from game.scenes.views.table.layout import CENTRE_COLUMN
from game.scenes.views.table.panels import meter_spot
from game.scenes.views.table.receipt import beat_colour
from game.scenes.views.table.view import Press, Receipt
from game.session.beats import Beat, beats, with_meters
from game.session.match import Match
from game.words.numbers import percent

BEAT_SECONDS = 0.7
BANNER_SPOT = CENTRE_COLUMN.cx, CENTRE_COLUMN.y + 52


class RoundOver(InMatch):
    """The sum behind the damage, then each consequence in the order of the rules."""

    def __init__(self, host: Host, match: Match, advisor: Advisor, step: Step) -> None:
        super().__init__(host, match, advisor)
        assert step.result and step.before.duel and step.after.duel
        self.coach, self.shown, self.result = Coach(self), step.before, step.result
        self.beats = list(beats(step.before.duel, step.after.duel, step.result))
        self.told = 0

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.coach.update()

    def script(self) -> Script:
        yield from self.pause(0.35)
        for beat in self.beats:
            start, self.told = self.duel, self.told + 1
            self._mark(beat)
            for time in self.during(BEAT_SECONDS):
                duel = beat.duel
                for seat, (old, new) in enumerate(zip(start.meters, duel.meters, strict=True)):
                    damage = old.damage + (new.damage - old.damage) * ease(time / BEAT_SECONDS)
                    duel = with_meters(duel, seat, new._replace(damage=round(damage)))
                self.shown = self.shown._replace(duel=duel)
                yield
            self.shown = self.shown._replace(duel=beat.duel)
        self.shown, self.listening = self.match.position, True

    def _mark(self, beat: Beat) -> None:
        colour, effects = beat_colour(beat.kind, self.host.colours), self.effects
        effects.start(("line", beat.kind), 0.3)
        if beat.touched:
            self.host.sounds.cue(beat.kind)
        for seat, meter in beat.touched:
            spot = meter_spot(seat, meter)
            paint = {
                "fade": flourishes.drifting(spot, colour, "down", -30),
                "relief": flourishes.drifting(spot, colour, "star", 90),
                "knockout": flourishes.burst(spot, colour, 220, "star"),
            }.get(beat.kind, flourishes.burst(spot, colour, 100 if meter == "damage" else 70))
            effects.start((beat.kind, seat, meter), 0.9, paint)
            if beat.kind in ("damage", "knockout"):
                effects.start("shake", 0.5)
                effects.start("flash", 0.5, flourishes.flash(Box.around(*spot, 300, 300), colour))
            if beat.kind in ("relief", "knockout"):
                shed = f"−{percent(sum(self.result.reliefs))} {self.words.term(seat, meter)}"
                beside = shed if beat.kind == "relief" else f"{self.words.name(seat)} is out"
                effects.start("banner", 1.8, flourishes.banner(BANNER_SPOT, beat.kind.title(), beside, colour))

    def press(self, press: Press) -> None:
        """Finish telling, or go to what comes next."""
        if not self.skip():
            self.host.go_to(self.match)

    def draw(self, ui: Ui) -> None:
        told = tuple((beat, self.effects.share(("line", beat.kind))) for beat in self.beats[: self.told])
        view = self.coach.view(Receipt(self.result, told, len(self.beats)), ui.theme.activities[self.result.activity])
        draw_table(ui, view, act=self.press, shake=self.effects.share("shake"))
        self.draw_corners(ui)
        self.effects.draw(ui)
