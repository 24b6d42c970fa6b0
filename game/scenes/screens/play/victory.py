"""The gauntlet, won: every rival that fell, the build that did it, and the choice of overtime."""

from functools import partial

from art import badges
from art.kit.box import STAGE, Box
from art.kit.canvas import CENTRE
from game.advice import Advisor
from game.language import _, ngettext
from game.rivals import RIVALS
from game.rules.endless import SUB
from game.rules.moves import Overtime, Stop
from game.scenes.screens.play.in_match import InMatch
from game.scenes.ui import flourishes
from game.scenes.ui.chrome import PAGE
from game.scenes.ui.scene import Host
from game.scenes.ui.timeline import Script
from game.scenes.ui.widgets import Ui
from game.scenes.views.boons import draw_shelf
from game.scenes.views.rival import draw_living, draw_speech
from game.scenes.views.road import draw_road
from game.session.match import Match
from game.words.runs import overtime_note, run_summary

ROAD = Box(PAGE.x + 60, PAGE.y + 170, PAGE.w - 120, 150)
PARTING = Box(PAGE.x + 150, PAGE.y + 372, 360, 100)
BUILD = Box(PAGE.cx + 10, PAGE.y + 368, 560, 120)
CHOICE = Box.around(PAGE.cx, PAGE.bottom - 58, 720, 72)
CROWN = STAGE.cx, PAGE.y - 10
STAGE_SECONDS = 0.26
FIREWORKS = 14


class Victory(InMatch):
    """The rivals fall one by one while the score climbs. Then the player finishes, or plays on."""

    wary = True

    def __init__(self, host: Host, match: Match, advisor: Advisor) -> None:
        super().__init__(host, match, advisor)
        assert self.duel.fights
        self.run = self.duel.fights
        self.fallen = 0  # the stages that have been told
        host.sounds.set_tension(0)

    def script(self) -> Script:
        host = self.host
        cells = ROAD.columns(len(self.run.cleared))
        for number, cell in enumerate(cells, 1):
            yield from self.pause(STAGE_SECONDS)
            self.fallen = number
            cue = partial(host.sounds.cue, f"count-{min(number, 8)}")
            self.effects.start(number, 0.5, flourishes.burst((cell.cx, cell.y + 54), host.colours.gold, 80), cue=cue)
        host.sounds.cue("victory")
        self.effects.start("flash", 1.2, flourishes.flash(STAGE, host.colours.gold))
        colours = host.colours.gold, host.colours.good, host.colours.combo, host.colours.sub
        for number in range(FIREWORKS):
            spot = STAGE.cx + (number * 5 % 9 - 4) * 135, PAGE.y + 30 + number * 3 % 4 * 60
            paint = flourishes.burst(spot, colours[number % len(colours)], 170, "star")
            self.effects.start(("firework", number), 1, paint, number * 0.2)
        if self.match.is_human(SUB):
            move = yield from self.listen()
        else:
            yield from self.pause(FIREWORKS * 0.2)
            move = Stop()
        self.match.play(move)
        host.go_to(self.match)

    def draw(self, ui: Ui) -> None:
        c = ui.colours
        run = self.run
        words = self.words
        ui.panel(PAGE, c.gold)
        ui.light(Box.around(STAGE.cx, PAGE.y + 60, 1100, 300), c.gold, 0.22)
        ui.icon("rays", *CROWN, 132, c.brass)
        ui.icon("disc", *CROWN, 104, c.gold)
        ui.stamp(badges.badge, *CROWN, "master", 56, c.night)
        ui.heading(_("{name} wins the gauntlet", name=words.name(SUB)), STAGE.cx, PAGE.y + 88, 60, width=PAGE.w - 80)
        score = ngettext("{n} point", "{n} points", sum(clear.points for clear in run.cleared[: self.fallen]))
        ui.text(
            f"{score} · {run_summary(self.shown)}", STAGE.cx, PAGE.y + 142, 24, c.gold, align=CENTRE, width=PAGE.w - 80
        )
        self._draw_choice(ui)
        draw_road(ui, ROAD, run, paid=True, told=self.fallen)
        ui.rule(STAGE.cx, PAGE.y + 340, width=PAGE.w - 120)
        draw_living(ui, run.rival, PARTING.x - 70, PARTING.cy, 52, self.host.now, "beaten")
        draw_speech(ui, RIVALS[run.rival].parting, PARTING, "left", 19)
        ui.caps(_("The build"), BUILD.x, BUILD.y, width=BUILD.w)
        draw_shelf(ui, BUILD, words, self.duel.builds[SUB].boons)
        self.draw_corners(ui)
        self.effects.draw(ui)

    def _draw_choice(self, ui: Ui) -> None:
        finish, overtime = CHOICE.columns(2, 20)
        stop, go_on = (partial(self.submit, move) if self.listening else None for move in (Stop(), Overtime()))
        ui.button("finish", finish, _("Finish"), stop, shortcut="stop", primary=True, note=_("and see what it earned"))
        tip = overtime_note(self.run)
        ui.button("overtime", overtime, _("Overtime"), go_on, note=_("for the score: the win is safe"), tip=tip)
