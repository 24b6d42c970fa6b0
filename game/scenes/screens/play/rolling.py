"""The screen where a round's turns are rolled."""

from collections.abc import Generator

from art.dice import Design
from art.kit.box import Point
from game.advice import Advisor, Decision
from game.rules.dice import STEP
from game.rules.moves import Bank, Move, Roll, Stop
from game.rules.play import Step
from game.rules.position import Position
from game.rules.turn import Turn
from game.scenes.screens.play.coach import Coach
from game.scenes.screens.play.dice_entry import DiceEntry
from game.scenes.screens.play.in_match import InMatch, Moving
from game.scenes.screens.play.round_over import RoundOver
from game.scenes.ui.scene import Host
from game.scenes.ui.timeline import Script
from game.scenes.ui.tray import Tray, dice_showing
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import design_of
from game.scenes.views.table import bank, roll_effects
from game.scenes.views.table.drawing import draw_table
from game.scenes.views.table.layout import TRAY
from game.scenes.views.table.view import Felt, PointOut, Press, Toggle
from game.session.match import Match
from game.session.selection import Selection
from game.words.results import deed

SLIDE_SECONDS = 0.35
LOOK_SECONDS, BANK_SECONDS, STOP_SECONDS = 0.6, 1.2, 2.0  # for following the computer
PROMPTED_ROUNDS = 2
GRACE_SECONDS = 0.15  # a key that came just too late to skip the throw must not roll again

NEARLY_STILL = 0.6  # of a throw: from here on a click on a die counts


class Rolling(InMatch):
    """The tray, the bank and the buttons."""

    def __init__(self, host: Host, match: Match, advisor: Advisor) -> None:
        super().__init__(host, match, advisor)
        self.coach, self.tray = Coach(self), Tray(host, TRAY)
        self.said: tuple[Position, Decision] | None = None  # the decision that the caption tells
        self._old_score = 0
        self._show(self.shown.turn or Turn("", 0))

    @property
    def design(self) -> Design:
        """The look of this turn's dice."""
        return design_of(self.host.theme, self.turn.activity, self.dice)

    def _show(self, turn: Turn) -> None:
        self.turn, self.dice = turn, self.shown.dice_of(turn.seat, turn.activity)
        self.selection = Selection(turn, self.dice)

    def update(self, seconds: float) -> None:
        self.tray.update()
        super().update(seconds)
        self.coach.update()

    def reveal(self) -> None:
        self.tray.dice = [die._replace(design=self.design) for die in self.tray.dice]  # the theme may have changed

    def script(self) -> Script:
        if self.turn.showing:
            yield from self.work(self.tray.skins(self.design))
            self.tray.lay(dice_showing(self.design, self.turn.showing))
        step = None
        while True:
            if self.match.position.phase == "roll":
                step = self.coach.play((yield from self._next_roll(just_banked=isinstance(step and step.move, Bank))))
                yield from self._throw(step)
            else:
                self._expect_throws()
                step = yield from self._carry_out((yield from self.coach.decision()))
            if step.result:
                self.host.go(RoundOver(self.host, self.match, self.advisor, step))
                return
            if self.match.over:
                self.host.go_to(self.match)
                return

    def _expect_throws(self) -> None:
        counts = {self.turn.banked(move, self.dice).loose(self.dice) for move in self.turn.banks(self.dice)}
        for count in (self.dice.dice, *counts):
            self.tray.expect(self.design, count)

    def _next_roll(self, just_banked: bool) -> Moving:
        self.tray.expect(self.design, self.turn.loose(self.dice))
        if self.real_dice and just_banked:
            self.roll()
        if self.real_dice or (self.match.is_human(self.turn.seat) and not just_banked):
            return (yield from self.listen())
        if not just_banked:
            yield from self.pause(LOOK_SECONDS)
        return self.match.roll()

    def _throw(self, step: Step) -> Script:
        before, after, design = self.turn, step.turn or self.turn, self.design
        yield from self.work(self.tray.skins(design))
        side, fling, self.fling = before.seat * 2 - 1, self.fling, None
        self.said = self.said if before.rolls else None
        for time in self.during(self.tray.throw(dice_showing(design, after.showing), side, fling)):
            self.tray.show(time)
            yield
        self.tray.show(float("inf"))
        self._show(after)
        self.said, self._old_score = None, before.score
        roll_effects.celebrate(
            self.effects, self.tray, self.dice, before, after, self.duel.meters[after.seat].fail_limit
        )
        if after.busted:
            yield
            yield from self.pause(roll_effects.BUST_SECONDS)
        else:
            self.shown = step.after
            yield from self.pause(GRACE_SECONDS)

    def _carry_out(self, decision: Decision) -> Generator[None, None, Step]:
        move = decision.move
        if not self.match.is_human(self.turn.seat):
            yield from self.pause(LOOK_SECONDS)
            self._point_out(move)
            self.said = self.shown, decision
            yield from self.pause(BANK_SECONDS if isinstance(move, Bank) else STOP_SECONDS)
        elif isinstance(move, Stop):
            self.said = self.shown, decision
        step = self.coach.play(move)
        if isinstance(move, Bank):
            self._slide_to_bank()
        else:
            self.host.sounds.cue("stop")
        if not step.result:
            self.shown = step.after
            self._show(step.after.turn or self.turn)
            self.tray.lay(())
        return step

    def _slide_to_bank(self) -> None:
        planned = self.selection.planned
        arriving = [slot for slot in bank.slots(planned) if slot not in bank.slots(self.turn)]
        for index in self.selection.picked:
            slot = next(slot for slot in arriving if slot[0] == self.turn.showing[index])
            arriving.remove(slot)
            end = bank.slot_box(slot, self.dice, max(planned.stops, self.duel.meters[planned.seat].stops_needed))
            slide = roll_effects.sliding(self.design, slot[0], self.tray.spot(index).centre, end.centre)
            self.effects.start(slot, SLIDE_SECONDS, slide)
            self.host.sounds.cue("bank")

    def roll(self, fling: Point | None = None) -> None:
        """Bank what is picked, if there is a roll to bank from, and throw."""
        if self.turn.showing:
            self.submit(self.selection.bank, fling)
        elif self.real_dice:
            title, dice = f"{self.words.name(self.turn.seat)} rolls", [self.design] * self.turn.loose(self.dice)
            self.host.push(DiceEntry(self.host, title, dice, lambda faces: self.submit_entered(Roll(tuple(faces)))))
        else:
            self.submit(self.match.roll(), fling)

    def dragged(self, start: Point, end: Point, velocity: Point) -> None:
        if self.listening and (fling := self.tray.fling(start, end, velocity)):
            self.roll(fling)

    def press(self, press: Press) -> None:
        """Answer one of the table's controls."""
        match press:
            case "roll":
                self.roll()
            case "stop":
                self.submit(Stop())
            case Toggle(die):
                self._toggle(die)
            case PointOut(move):
                self._point_out(move)
            case _:
                self.coach.press(press)

    def _point_out(self, move: Move) -> None:
        self.selection = self.selection.making(move)
        self.focus = "stop" if isinstance(move, Stop) and self.listening else None
        self.tray.expect(self.design, self.selection.planned.loose(self.dice))

    def _toggle(self, index: int) -> None:
        if not self.listening:
            self.skip()
        if not (self.listening and self.turn.showing and self.selection.bankable(index)):
            return
        if not (toggled := self.selection.toggled(index)):
            self.host.refuse("One die must be left to roll.")
        else:
            self.selection = toggled
            self.host.sounds.cue("select" if index in self.selection.picked else "deselect")
            self.tray.expect(self.design, self.selection.planned.loose(self.dice))

    @property
    def caption(self) -> str:
        """The last decision, or how to bank for as long as a newcomer may wonder."""
        if self.said:
            position, decision = self.said
            return deed(self.words._replace(position=position), decision.move, decision.facts)
        early = self.listening and self.duel.round <= PROMPTED_ROUNDS and not self.match.scripted
        idle = not self.selection.picked and any(map(self.selection.bankable, range(len(self.turn.showing))))
        return "Pick Stops or combo pieces to bank them before you roll" * (early and idle)

    def draw(self, ui: Ui) -> None:
        turn, human, hint = self.turn, self.match.is_human(self.turn.seat), self.coach.hint
        counted_up = self._old_score + (turn.score - self._old_score) * self.effects.share("score")
        taught = self.match.next_move if self.listening and turn.showing else None
        felt = Felt(
            self.selection,
            self.duel.meters[turn.seat],
            round(counted_up / STEP) * STEP if turn.rolls else turn.score,
            self.tray.spots,
            resting=self.tray.progress == 1,
            in_reach=self.tray.progress > NEARLY_STILL,
            pickable=human and not turn.busted,
            advised=hint.options[0].move if hint and hint.options else taught,
            advice="Best" if hint else "This",
            caption=self.caption,
            on_the_way=tuple(slot for slot in bank.slots(turn) if self.effects.share(slot) < 1),
            real_dice=self.real_dice,
        )
        view = self.coach.view(felt, ui.theme.activities[turn.activity], "Your turn" if human else "Rolling")
        draw_table(ui, view, self.tray.scatter, self.press, self.effects.share("shake"))
        self.draw_corners(ui)
        self.effects.draw(ui)
