"""A round's end, played out where it was lost: the sum, its flight into the meter, and each consequence."""

from art.colour import Rgb
from art.kit.box import STAGE, Box
from game.language import _
from game.rules.duel import Duel, RoundResult, with_meters
from game.rules.endless import SUB
from game.rules.gauntlet import Clear
from game.rules.play import Step
from game.scenes.screens.play.in_match import InMatch
from game.scenes.ui import flourishes
from game.scenes.ui.effects import ease
from game.scenes.ui.timeline import Script
from game.scenes.views.table.layout import ASIDES, TRAY, meter_spot
from game.scenes.views.table.round_sum import TERMS
from game.scenes.views.table.view import Sum
from game.session.beats import Beat, beats
from game.session.in_play import causes_of
from game.session.stakes import in_danger, work_out
from game.storage.formats.settings import Settings
from game.words.numbers import percent, signed
from game.words.results import consequence, damage_text

TERM_SECONDS = 0.3
FLIGHT_SECONDS = 0.5
COUNT_SECONDS = 0.45
STEP_SECONDS = 0.35
QUICK_SECONDS = 1.2  # all that a round with no damage takes
KNOCKOUT_SECONDS = 2.6
FANFARE_SECONDS = 1.3
BIG_HIT = 300


def waits_to_be_read(result: RoundResult, settings: Settings) -> bool:
    """Whether a result stays on the felt until a press. Any other is repeated over the next round's cards."""
    return bool(result.damage) and settings.speed != "instant"


class RoundEnd:
    """Moves a scene's `shown` from the position before a round's last move to the one after it."""

    def __init__(self, scene: InMatch, step: Step) -> None:
        assert step.result and step.before.duel and step.after.duel
        self.scene = scene
        self.step = step
        self.result = step.result
        self.beats = list(beats(step.before.duel, step.after.duel, step.result))
        self.landed = False  # whether the damage has reached the gauge
        self._terms = 0  # of the sum, that show; with none, the card is away
        self._causes = causes_of(step.before, step.result)
        self._clear: Clear | None = None
        self._effects = scene.effects
        self._cue = scene.host.sounds.cue
        scene.host.chores.add("stakes", work_out(step.after))

    @property
    def sum(self) -> Sum:
        """The result's card."""
        told = [beat for beat in self.beats if beat.kind != "damage"]
        changes = (consequence(self.scene.words, beat.kind, self.result, beat.duel) for beat in told)
        return Sum(self.result, self._terms, self.landed, tuple(changes), self._causes, self._clear)

    def script(self) -> Script:
        """Tell it all."""
        if self.result.damage:
            yield from self._add_up()
        self._terms = len(TERMS)
        self.landed = True
        for beat in self.beats:
            yield from self._tell(beat)
        if not self.result.damage:
            yield from self.scene.pause(QUICK_SECONDS)
        winner = 1 - self.result.loser
        words = self.scene.words
        if in_danger(self.step.before, winner) and not in_danger(self.step.after, winner) and not words.endless:
            yield from self._fanfare(_("Comeback"), _("{name} is back in it", name=words.name(winner)), "comeback")
        self._terms = len(TERMS)
        self.scene.shown = self.step.after

    def _add_up(self) -> Script:
        c = self.scene.host.colours
        for term, (cell, cue) in enumerate(zip(TERMS, ("count-1", "count-4", "multiply"), strict=True), 1):
            self._terms = term
            self._cue(cue)
            self._effects.start(("term", term), 0.4, flourishes.burst(cell.centre, c.gold, 40 + 20 * term))
            yield from self.scene.pause(TERM_SECONDS)
        amount = damage_text(self.scene.duel, self.result.loser, self.result.damage)
        gauge = meter_spot(self.result.loser, "damage")
        self._effects.start("blow", FLIGHT_SECONDS, flourishes.flying(amount, TERMS[-1].centre, gauge, c.fail, 52))
        yield from self.scene.pause(FLIGHT_SECONDS)

    def _tell(self, beat: Beat) -> Script:
        scene = self.scene
        c = scene.host.colours
        effects = self._effects
        if beat.kind == "knockout" and beat.duel.in_points(self.result.loser):
            yield from self._clear_stage(beat.duel)
            return
        if beat.touched and beat.kind != "relief":
            self._cue("penalty" if beat.kind == "pressure" else beat.kind)
        for seat, meter in beat.touched:
            spot = meter_spot(seat, meter)
            name = beat.kind, seat, meter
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
            shed = f"−{percent(sum(self.result.reliefs))} {scene.words.term(SUB, 'damage')}"
            yield from self._fanfare(_("Stage clear") if self.step.after.gauntlet else _("Relief"), shed, "relief")
        elif beat.kind != "damage" and self.result.damage and not self.result.knockout:
            yield from scene.pause(STEP_SECONDS)

    def _count_to(self, duel: Duel) -> Script:
        scene = self.scene
        start = scene.duel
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
        self._terms = 0
        self._cue(cue)
        paint = flourishes.fanfare((TRAY.cx, TRAY.cy - 10), word, under, self.scene.host.colours.good, 60)
        self._effects.start("banner", FANFARE_SECONDS, paint)
        yield from self.scene.pause(FANFARE_SECONDS)

    def _clear_stage(self, duel: Duel) -> Script:
        assert duel.gauntlet
        c = self.scene.host.colours
        self._cue("relief")
        self._stars(c.good)
        self._clear = duel.gauntlet.cleared[-1]
        for term, cell in enumerate(TERMS, 1):
            self._terms = term
            self._cue(f"count-{2 * term + 2}")
            self._effects.start(("term", term), 0.4, flourishes.burst(cell.centre, c.gold, 80))
            yield from self.scene.pause(TERM_SECONDS)
        pay = flourishes.flying(signed(self._clear.points), TRAY.centre, ASIDES[SUB].centre, c.gold, 52)
        self._effects.start("pay", FLIGHT_SECONDS, pay)
        yield from self.scene.pause(FLIGHT_SECONDS)
        self._cue("points")
        self._effects.start("paid", 0.5, flourishes.burst(ASIDES[SUB].centre, c.gold, 90))
        self.scene.shown = self.scene.shown._replace(duel=duel)

    def _stars(self, colour: Rgb) -> None:
        self._effects.start("flash", 0.9, flourishes.flash(STAGE, colour))
        for number in range(7):
            spot = TRAY.cx + (number * 3 % 7 - 3) * 130, TRAY.cy + (number % 2 * 2 - 1) * 120
            paint = flourishes.burst(spot if number else meter_spot(self.result.loser, "damage"), colour, 190, "star")
            self._effects.start(("stars", number), 0.9, paint, number * 0.17)

    def _knock_out(self) -> Script:
        scene = self.scene
        c = scene.host.colours
        effects = self._effects
        loser = self.result.loser
        self._terms = 0
        scene.host.sounds.hold(True)
        yield  # a press that skipped the sum does not skip this too
        effects.start("shake", 1.0)
        self._stars(c.gold)
        under = _("{name} is out", name=scene.words.name(loser))
        effects.start(
            "banner", KNOCKOUT_SECONDS, flourishes.fanfare((TRAY.cx, TRAY.cy - 16), _("Knockout"), under, c.fail, 136)
        )
        yield from scene.pause(KNOCKOUT_SECONDS - 0.2)
