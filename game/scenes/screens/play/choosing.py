"""The screen where the chooser picks a round's activity."""

from game.advice import Advisor, Facts
from game.language import _
from game.rules.dice import ACTIVITIES
from game.rules.moves import Choose, Move
from game.scenes.screens.play.coach import Coach
from game.scenes.screens.play.in_match import InMatch
from game.scenes.ui.scene import Host
from game.scenes.ui.timeline import Script
from game.scenes.ui.tray import Tray
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import design_of
from game.scenes.views.table.drawing import draw_table
from game.scenes.views.table.layout import TRAY
from game.scenes.views.table.view import Picker, PointOut, Press
from game.session.match import Match
from game.words.reasons import reason

READING_SECONDS = 1.8
GLANCE_SECONDS = 1.2  # in a gauntlet, whose rival rolls its own dice whatever it picks


class Choosing(InMatch):
    """Nine cards between the two players."""

    wary = True

    def __init__(self, host: Host, match: Match, advisor: Advisor) -> None:
        super().__init__(host, match, advisor)
        self.coach = Coach(self)
        self._tray = Tray(host, TRAY)
        self.matchups = host.ask_for(self, advisor.matchups(self.shown))
        if self.duel.gauntlet or any(build.boons for build in self.duel.builds):
            host.ask_for(match, advisor.prepare(self.shown))  # each round's levels need plans of their own
        self.chosen: str | None = None
        self.facts: Facts | None = None  # the figures that explain the computer's choice
        for activity in ACTIVITIES:
            self._get_ready(activity)

    def _get_ready(self, activity: str) -> None:
        dice = self.shown.dice_of(self.duel.chooser, activity)
        self._tray.expect(design_of(self.host.theme, activity, dice), dice.dice)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.coach.update()

    def script(self) -> Script:
        decision = yield from self.coach.decision()
        self.coach.play(decision.move)
        self._light(decision.move)
        if not self.match.is_human(self.shown.to_move):
            self.facts = decision.facts
            self.host.sounds.cue("select")
            yield from self.pause(GLANCE_SECONDS if self.duel.fights else READING_SECONDS)
        self.host.go_to(self.match)

    def _light(self, move: Move | None) -> None:
        if isinstance(move, Choose):
            self.chosen = self.focus = move.activity
            self._get_ready(move.activity)

    def press(self, press: Press) -> None:
        """Answer one of the table's controls."""
        match press:
            case Choose():
                self.submit(press)
            case PointOut(move):
                self._light(move)
            case _:
                self.coach.press(press)

    def draw(self, ui: Ui) -> None:
        words = self.words
        name = words.name(self.duel.chooser)
        note = ""
        ranked = self.coach.hint.options if self.coach.hint else ()
        best = ranked[0].move if ranked else None
        if self.chosen and self.shown is not self.match.position:
            line = _("{name} picks {activity}", name=name, activity=words.activity(self.chosen))
            note = words.fill(reason(self.shown, Choose(self.chosen), self.facts)) if self.facts else ""
        else:
            line = _("{name} is choosing…", name=name)
        focus = self.focus if self.focus in ACTIVITIES else None
        lit = self.chosen or (best.activity if isinstance(best, Choose) else None)
        picker = Picker(lit, ranked, line, note, focus, self.matchups.answer or ())
        view = self.coach.view(picker, _("Choose an activity"), _("Choosing"))
        draw_table(ui, self.with_company(view), act=self.press)
        self.draw_corners(ui)
