"""The screen that shows how a round was lost, and what it cost."""

from typing import TYPE_CHECKING

from art.colour import Rgb
from art.kit.box import Box
from art.kit.canvas import CENTRE
from game.rules.duel import RoundResult
from game.rules.play import Step
from game.scenes.match import Match
from game.scenes.table import moments
from game.scenes.table.layout import BUTTONS, CENTRE_COLUMN, PANELS
from game.scenes.table.panels import draw_panel, meter_spot
from game.scenes.table.seated import AtTable
from game.scenes.table.verdict import Beat, beats, cause, with_meters
from game.scenes.ui.effects import ease
from game.scenes.ui.script import Script
from game.scenes.ui.widgets import Ui
from game.scenes.words import percent, times

if TYPE_CHECKING:
    from game.scenes.app import App

BEAT_SECONDS = 0.7
LABELS = {"turn": "Still in"}
SUM = Box(CENTRE_COLUMN.x + 36, CENTRE_COLUMN.y + 132, CENTRE_COLUMN.w - 72, 108)
BANNER_SPOT = CENTRE_COLUMN.cx, CENTRE_COLUMN.y + 52
LINES = Box(SUM.x, SUM.bottom + 20, SUM.w, 266)


class RoundOver(AtTable):
    """The sum behind the damage, then each consequence in the order of the rules."""

    def __init__(self, app: "App", match: Match, step: Step) -> None:
        super().__init__(app, match)
        assert step.result and step.before.duel and step.after.duel
        self.shown, self.result = step.before, step.result
        self.beats = list(beats(self.words, step.before.duel, step.after.duel, step.result))
        self.told = 0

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

    def _colour(self, kind: str) -> Rgb:
        c = self.app.colours
        return {"damage": c.fail, "knockout": c.fail, "penalty": c.stop, "relief": c.good}.get(kind, c.sub)

    def _mark(self, beat: Beat) -> None:
        colour, effects = self._colour(beat.kind), self.effects
        effects.start(("line", beat.kind), 0.3)
        if beat.touched:
            self.app.sounds.cue(beat.kind)
        for seat, meter in beat.touched:
            spot = meter_spot(seat, meter)
            paint = {
                "fade": moments.drifting(spot, colour, "down", -30),
                "relief": moments.drifting(spot, colour, "star", 90),
                "knockout": moments.burst(spot, colour, 220, "star"),
            }.get(beat.kind, moments.burst(spot, colour, 100 if meter == "damage" else 70))
            effects.start((beat.kind, seat, meter), 0.9, paint)
            if beat.kind in ("damage", "knockout"):
                effects.start("shake", 0.5)
                effects.start("flash", 0.5, moments.flash(Box.around(*spot, 300, 300), colour))
            if beat.kind in ("relief", "knockout"):
                shed = f"−{percent(sum(self.result.reliefs))} {self.words.term(seat, meter)}"
                beside = shed if beat.kind == "relief" else f"{self.words.name(seat)} is out"
                effects.start("banner", 1.8, moments.banner(BANNER_SPOT, beat.kind.title(), beside, colour))

    def carry_on(self) -> None:
        """Finish telling, or go to what comes next."""
        if not self.skip():
            self.app.play(self.match)

    def draw(self, ui: Ui) -> None:
        c, words, result, box = ui.colours, self.words, self.result, CENTRE_COLUMN
        ui.panel(box)
        ui.heading(f"{words.name(1 - result.loser)} wins the round", box.cx, box.y + 52, 38, width=box.w - 60)
        line = f"{words.name(result.loser)}: {cause(result).lower()}"
        ui.text(line, box.cx, box.y + 96, 18, c.muted, weight="Medium", align=CENTRE, width=box.w - 60)
        self._draw_sum(ui, result)
        for beat, row in zip(self.beats[: self.told], LINES.rows(max(4, len(self.beats)), 8), strict=False):
            share = self.effects.share(("line", beat.kind))
            with ui.faded(share), ui.shifted(0, 10 * (1 - ease(share))):
                ui.well(row)
                ui.chip(LABELS.get(beat.kind, beat.kind), row.x + 68, row.cy, self._colour(beat.kind), width=120)
                ui.paragraph(beat.text, Box(row.x + 136, row.y + 2, row.w - 148, row.h - 4), 17, middle=True)
        label = "See the result" if result.knockout and self.listening else "Continue"
        ui.button(BUTTONS.inset(220, 0), label, self.carry_on, shortcut="roll", primary=True, name="Continue")
        for seat in range(len(PANELS)):
            with ui.shifted(*moments.shake(ui, self.effects.share("shake") if seat == result.loser else 1)):
                draw_panel(ui, words, self.duel, seat, "", self.match.best_pace)
        lesson = self.match.lesson(self.match.position, at_result=True)
        self.draw_frame(ui, words.theme.activities[result.activity], lesson, result.round)
        self.effects.draw(ui)

    def _draw_sum(self, ui: Ui, result: RoundResult) -> None:
        c, falls = ui.colours, self.duel.can_fall(result.loser)
        terms = (
            ("Target", f"({result.target:,}", c.sub, "−"),
            ("Bust" if result.busted else "Score", f"{result.score:,})", c.gold, "×"),
            (self.words.term(result.loser, "multiplier"), times(result.multiplier)[1:], c.text, "="),
            (f"Damage: {percent(result.damage)}" if falls else "Damage", f"{result.damage:,}", c.fail, ""),
        )
        ui.well(SUM)
        if not result.target:
            ui.text("No target to miss, so no damage", *SUM.centre, 30, weight="Black", align=CENTRE, width=SUM.w - 40)
            return
        for cell, (label, number, colour, sign) in zip(SUM.inset(16, 0).columns(4, 26), terms, strict=True):
            ui.text(number, cell.cx, cell.y + 44, 40, colour, weight="Black", align=CENTRE, width=cell.w)
            ui.caps(label, cell.cx, cell.y + 84, align=CENTRE, width=cell.w + 20)
            ui.text(sign, cell.right + 13, cell.y + 44, 30, c.muted, align=CENTRE)
