"""A round's end, played out where it was lost: the sum, its flight into the meter, and each consequence."""

from art.kit.box import STAGE, Box
from game.rules.duel import Duel
from game.rules.endless import SUB
from game.rules.play import Step
from game.scenes.screens.play.in_match import InMatch
from game.scenes.ui import flourishes
from game.scenes.ui.effects import ease
from game.scenes.ui.timeline import Script
from game.scenes.views.table.layout import TRAY
from game.scenes.views.table.panels import meter_spot
from game.scenes.views.table.round_sum import TERMS
from game.scenes.views.table.view import Sum
from game.session.beats import Beat, beats, with_meters
from game.session.stakes import in_danger, work_out
from game.words.numbers import percent
from game.words.results import consequence, damage_text

TERM_SECONDS, FLIGHT_SECONDS, COUNT_SECONDS, STEP_SECONDS = 0.36, 0.5, 0.45, 0.85
KNOCKOUT_SECONDS, FANFARE_SECONDS = 2.6, 1.3
BIG_HIT = 300


class RoundEnd:
    """Moves a scene's `shown` from the position before a round's last move to the one after it."""

    def __init__(self, scene: InMatch, step: Step) -> None:
        assert step.result and step.before.duel and step.after.duel
        self.scene, self.step, self.result = scene, step, step.result
        self.beats = list(beats(step.before.duel, step.after.duel, step.result))
        self.sum = Sum(step.result)
        self.beat: Beat | None = None  # the one being told
        self._effects, self._cue = scene.effects, scene.host.sounds.cue
        scene.host.chores.add("stakes", work_out(step.after))

    @property
    def caption(self) -> str:
        """The consequence that is being told."""
        return consequence(self.scene.words, self.beat.kind, self.result, self.beat.duel) if self.beat else ""

    def script(self) -> Script:
        """Tell it all."""
        yield from self._add_up()
        self.sum = self.sum._replace(landed=True)
        for beat in self.beats:
            if beat.kind != "damage" or beat.touched:
                self.beat = beat
                yield from self._tell(beat)
        winner, words = 1 - self.result.loser, self.scene.words
        if in_danger(self.step.before, winner) and not in_danger(self.step.after, winner) and not words.endless:
            yield from self._fanfare("Comeback", f"{words.name(winner)} is back in it", "comeback")
        self.scene.shown = self.step.after

    def _add_up(self) -> Script:
        c, result = self.scene.host.colours, self.result
        for term, (cell, cue) in enumerate(zip(TERMS, ("count-1", "count-4", "multiply"), strict=True), 1):
            self.sum = self.sum._replace(terms=term)
            if result.target:
                self._cue(cue)
                self._effects.start(("term", term), 0.4, flourishes.burst(cell.centre, c.gold, 40 + 20 * term))
            yield from self.scene.pause(TERM_SECONDS if result.target else TERM_SECONDS * 0.7)
        if result.damage:
            amount, meter = (
                damage_text(self.scene.duel, result.loser, result.damage),
                meter_spot(result.loser, "damage"),
            )
            self.sum = self.sum._replace(terms=len(TERMS) - 1)  # the damage leaves the sum
            self._effects.start("blow", FLIGHT_SECONDS, flourishes.flying(amount, TERMS[-1].centre, meter, c.fail, 52))
            yield from self.scene.pause(FLIGHT_SECONDS)

    def _tell(self, beat: Beat) -> Script:
        scene, c, effects, words = self.scene, self.scene.host.colours, self._effects, self.scene.words
        if beat.touched and beat.kind != "relief":
            self._cue("penalty" if beat.kind == "pressure" else beat.kind)
        for seat, meter in beat.touched:
            spot, name = meter_spot(seat, meter), (beat.kind, seat, meter)
            if beat.kind == "damage":
                effects.start("shake", 0.5)
                effects.start("flash", 0.5, flourishes.flash(Box.around(*spot, 300, 300), c.fail))
                effects.start(name, 0.8, flourishes.burst(spot, c.fail, 200 if self.result.damage >= BIG_HIT else 100))
            elif beat.kind in ("penalty", "pressure"):
                effects.start(name, 0.7, flourishes.burst(spot, c.stop, 80, "up"))
            elif beat.kind in ("fade", "relief"):
                sign, rise = ("down", -30) if beat.kind == "fade" else ("star", 90)
                effects.start(name, 0.9, flourishes.drifting(spot, c.good, sign, rise))
        yield from self._count_to(beat.duel)
        if beat.kind == "knockout":
            yield from self._knock_out()
        elif beat.kind == "relief":
            shed = f"−{percent(sum(self.result.reliefs))} {words.term(SUB, 'damage')}"
            yield from self._fanfare("Stage clear" if self.step.after.gauntlet else "Relief", shed, "relief")
        elif beat.kind != "damage" and not (self.result.knockout and beat.kind == "penalty"):
            yield from scene.pause(STEP_SECONDS)

    def _count_to(self, duel: Duel) -> Script:
        scene, start = self.scene, self.scene.duel
        moves = any(old.damage != new.damage for old, new in zip(start.meters, duel.meters, strict=True))
        for elapsed in scene.during(COUNT_SECONDS * moves):
            partway = duel
            for seat, (old, new) in enumerate(zip(start.meters, duel.meters, strict=True)):
                damage = old.damage + (new.damage - old.damage) * ease(elapsed / COUNT_SECONDS)
                partway = with_meters(partway, seat, new._replace(damage=round(damage)))
            scene.shown = scene.shown._replace(duel=partway)
            yield
        scene.shown = scene.shown._replace(duel=duel)

    def _fanfare(self, word: str, under: str, cue: str) -> Script:
        self._cue(cue)
        paint = flourishes.fanfare((TRAY.cx, TRAY.cy - 10), word, under, self.scene.host.colours.good, 60)
        self._effects.start("banner", FANFARE_SECONDS, paint)
        yield from self.scene.pause(FANFARE_SECONDS)

    def _knock_out(self) -> Script:
        scene, c, effects, loser = self.scene, self.scene.host.colours, self._effects, self.result.loser
        scene.host.sounds.hold(True)
        yield  # a press that skipped the sum does not skip this too
        effects.start("shake", 1.0)
        effects.start("flash", 0.9, flourishes.flash(STAGE, c.gold))
        for number in range(7):
            spot = TRAY.cx + (number * 3 % 7 - 3) * 130, TRAY.cy + (number % 2 * 2 - 1) * 120
            paint = flourishes.burst(spot if number else meter_spot(loser, "damage"), c.gold, 190, "star")
            effects.start(("stars", number), 0.9, paint, number * 0.17)
        under = f"{scene.words.name(loser)} is out"
        effects.start(
            "banner", KNOCKOUT_SECONDS, flourishes.fanfare((TRAY.cx, TRAY.cy - 16), "Knockout", under, c.fail, 136)
        )
        yield from scene.pause(KNOCKOUT_SECONDS - 0.2)
