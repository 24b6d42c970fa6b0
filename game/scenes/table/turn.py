"""The screen where a round's turns are rolled."""

from collections.abc import Generator
from functools import partial
from typing import TYPE_CHECKING

from art.dice import Design
from art.kit.box import Point
from game.advice import Decision
from game.rules.dice import STEP
from game.rules.moves import Bank, Move, Roll, Stop
from game.rules.play import Step
from game.rules.turn import Turn
from game.scenes.in_match import Moving
from game.scenes.match import Match
from game.scenes.table import bank, buttons, felt, moments, tally
from game.scenes.table.entry import DiceEntry
from game.scenes.table.layout import TRAY
from game.scenes.table.result import RoundOver
from game.scenes.table.seated import AtTable
from game.scenes.table.selection import Selection
from game.scenes.table.status import draw_status
from game.scenes.ui.script import Script
from game.scenes.ui.tray import Tray, dice_showing
from game.scenes.ui.widgets import Ui
from game.scenes.words import bank_contents

if TYPE_CHECKING:
    from game.scenes.app import App

SLIDE_SECONDS = 0.35
LOOK_SECONDS, BANK_SECONDS, STOP_SECONDS = 0.6, 1.2, 2.0  # for following the computer
PROMPTED_ROUNDS = 2
GRACE_SECONDS = 0.15  # a key that came just too late to skip the throw must not roll again


class Rolling(AtTable):
    """The tray, the bank and the buttons."""

    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app, match)
        self.turn = self.shown.turn or Turn("", 0)
        self.dice = self.shown.dice[self.turn.activity]
        self.selection = Selection(self.turn, self.dice)
        self.tray = Tray(app, TRAY)
        self.caption = ""
        self._old_score = 0

    @property
    def design(self) -> Design:
        """The look of this round's dice."""
        return self.app.design(self.turn.activity, self.dice)

    def _show(self, turn: Turn) -> None:
        self.turn, self.selection = turn, Selection(turn, self.dice)

    def update(self, seconds: float) -> None:
        self.tray.update()
        super().update(seconds)

    def script(self) -> Script:
        if self.turn.showing:
            yield from self.work(self.tray.skins(self.design))
            self.tray.lay(dice_showing(self.design, self.turn.showing))
        step = None
        while True:
            if self.match.position.phase == "roll":
                step = self.play((yield from self._next_roll(just_banked=isinstance(step and step.move, Bank))))
                yield from self._throw(step)
            else:
                self._expect_throws()
                step = yield from self._carry_out((yield from self.decision()))
            if step.result:
                self.app.go(RoundOver(self.app, self.match, step))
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
        self.caption = self.caption if before.rolls else ""
        for time in self.during(self.tray.throw(dice_showing(design, after.showing), side, fling)):
            self.tray.show(time)
            yield
        self.tray.show(float("inf"))
        self._show(after)
        self.caption, self._old_score = "", before.score
        tally.celebrate(self.effects, self.tray, self.dice, before, after, self.duel.meters[after.seat].fail_limit)
        if after.busted:
            yield
            yield from self.pause(tally.BUST_SECONDS)
        else:
            self.shown = step.after
            yield from self.pause(GRACE_SECONDS)

    def _carry_out(self, decision: Decision) -> Generator[None, None, Step]:
        move, name = decision.move, self.words.name(self.turn.seat)
        if isinstance(move, Bank):
            deed = f"{name} banks {bank_contents(move)}" if move.faces else f"{name} rolls on"
        else:
            deed = f"{name} {'stops' if self.turn.score > self.turn.target else 'gives up'} at {self.turn.score}"
        if not self.match.is_human(self.turn.seat):
            yield from self.pause(LOOK_SECONDS)
            self.try_option(move)
            self.caption = f"{deed}. {self.words.fill(decision.why)}"
            yield from self.pause(BANK_SECONDS if isinstance(move, Bank) else STOP_SECONDS)
        elif isinstance(move, Stop):
            self.caption = deed
        step = self.play(move)
        if isinstance(move, Bank):
            self._slide_to_bank()
        else:
            self.app.sounds.cue("stop")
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
            slide = tally.sliding(self.design, slot[0], self.tray.spot(index).centre, end.centre)
            self.effects.start(slot, SLIDE_SECONDS, slide)
            self.app.sounds.cue("bank")

    def roll(self, fling: Point | None = None) -> None:
        """Bank what is picked, if there is a roll to bank from, and throw."""
        if self.turn.showing:
            self.submit(self.selection.bank, fling)
        elif self.real_dice:
            title, dice = f"{self.words.name(self.turn.seat)} rolls", [self.design] * self.turn.loose(self.dice)
            self.app.push(DiceEntry(self.app, title, dice, lambda faces: self.submit_entered(Roll(tuple(faces)))))
        else:
            self.submit(self.match.roll(), fling)

    def dragged(self, start: Point, end: Point, velocity: Point) -> None:
        if self.listening and (fling := self.tray.fling(start, end, velocity)):
            self.roll(fling)

    def try_option(self, move: Move) -> None:
        self.selection.picked = self.selection.dice_for(move) if isinstance(move, Bank) else set()
        self.focus = "Stop" if isinstance(move, Stop) and self.listening else None
        self.tray.expect(self.design, self.selection.planned.loose(self.dice))

    def _toggle(self, index: int) -> None:
        if not self.listening:
            self.skip()
        if not (self.listening and self.turn.showing and self.selection.bankable(index)):
            return
        if not self.selection.toggle(index):
            self.app.refuse("One die must be left to roll.")
        else:
            self.app.sounds.cue("select" if index in self.selection.picked else "deselect")
            self.tray.expect(self.design, self.selection.planned.loose(self.dice))

    def _prompt(self) -> str:
        """How to bank, for as long as a newcomer may wonder."""
        early = self.listening and self.duel.round <= PROMPTED_ROUNDS and not self.match.scripted
        can_bank = any(map(self.selection.bankable, range(len(self.turn.showing))))
        return (
            "Pick Stops or combo pieces to bank them before you roll"
            if early and can_bank and not self.selection.picked
            else ""
        )

    def draw(self, ui: Ui) -> None:
        turn, meters = self.turn, self.duel.meters[self.turn.seat]
        counted_up = self._old_score + (turn.score - self._old_score) * self.effects.share("score")
        counting = turn._replace(score=round(counted_up / STEP) * STEP) if turn.rolls else turn
        ui.reuse("status", draw_status, counting, meters)
        with ui.shifted(*moments.shake(ui, self.effects.share("shake"))):
            ui.tray(TRAY)
            felt.draw_under_dice(ui, self.tray, self.selection.picked)
            self.tray.draw_dice(ui)
        pickable = self.match.is_human(turn.seat) and not turn.busted
        felt.add_dice_controls(ui, self.tray, self.selection, self._toggle if pickable else None)
        on_the_way = [slot for slot in bank.slots(turn) if self.effects.share(slot) < 1]
        if self.tray.progress < 1:  # flying dice need most of the frame, and little else can change meanwhile
            outside = self, turn, self.match.standing, self.app.input.pointer, self.app.input.device, ui.view
            ui.reuse("surroundings", lambda ui, *_: self._draw_surroundings(ui, on_the_way), on_the_way, outside)
        else:
            self._draw_surroundings(ui, on_the_way)
        self.effects.draw(ui)

    def _draw_surroundings(self, ui: Ui, on_the_way: list[bank.Slot]) -> None:
        turn, meters, words = self.turn, self.duel.meters[self.turn.seat], self.words
        deciding, planned = self.listening and bool(turn.showing), self.selection.planned
        advised, word = self.match.next_move if deciding else None, "This"
        if self.hint and self.hint.options:
            advised, word = self.hint.options[0].move, "Best"
        marked = self.selection.dice_for(advised) if isinstance(advised, Bank) else set()
        felt.draw_tags(ui, self.tray, self.selection.picked, marked, word)
        if self.listening and not turn.rolls:
            buttons.draw_invitation(ui, words, turn, self.real_dice)
        felt.draw_caption(ui, TRAY, self.caption or self._prompt())
        bank.draw_bank(ui, self.design, self.dice, turn, planned, meters.stops_needed, on_the_way)

        buttons.draw_odds(ui, planned, self.dice, meters)
        buttons.draw_roll(ui, self.selection, self.roll if self.listening else None, self.real_dice)
        buttons.draw_stop(ui, turn, self.duel, partial(self.submit, Stop()) if self.listening else None)
        if advised:
            buttons.draw_pointer(ui, self.selection, advised, word)
        self.draw_hint_button(ui, buttons.HINT, deciding)
        self.draw_panels(ui, "Your turn" if self.match.is_human(turn.seat) else "Rolling")
        self.draw_frame(ui, words.theme.activities[turn.activity], self.match.lesson(self.shown))
