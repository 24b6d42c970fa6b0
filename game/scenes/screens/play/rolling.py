"""The screen where a round's turns are rolled."""

from collections.abc import Generator
from functools import partial

from art.dice import Design
from art.kit.box import Point
from game.advice import Advisor, Decision
from game.language import _
from game.rules.dice import Face
from game.rules.moves import Bank, Move, Roll, Stop
from game.rules.play import Step
from game.rules.position import Position
from game.rules.thumb import plain_bank
from game.rules.turn import Turn
from game.scenes.screens.play.coach import Coach
from game.scenes.screens.play.counting import Counting
from game.scenes.screens.play.dice_entry import DiceEntry
from game.scenes.screens.play.in_match import InMatch, Moving
from game.scenes.screens.play.round_end import RoundEnd, waits_to_be_read
from game.scenes.ui.dialog import Answer, Dialog
from game.scenes.ui.scene import Host
from game.scenes.ui.timeline import Script
from game.scenes.ui.tray import Tray, dice_showing
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import changed_dice, design_of
from game.scenes.views.table import bank, roll_effects
from game.scenes.views.table.drawing import draw_table
from game.scenes.views.table.layout import TRAY
from game.scenes.views.table.paint_ahead import paint_cards_ahead
from game.scenes.views.table.view import Felt, PointOut, Press, Toggle
from game.session.match import Match
from game.session.selection import Selection
from game.session.stakes import can_end_game, is_routine
from game.session.steady import SAFE
from game.words.hints import worth_key
from game.words.results import deed

SLIDE_SECONDS = 0.35
LOOK_SECONDS = 0.35  # before the computer's first roll
BANK_SECONDS = 0.9  # for reading why the computer banks
STOP_SECONDS = 1.4  # for reading why it stops
SAFE_SECONDS = 0.3  # for a look at a roll that leaves no decision
SAFE_PACE = 1.3  # how much faster the throw after such a roll is
PROMPTED_ROUNDS = 2
GRACE_SECONDS = 0.25  # a key that came just too late to skip the throw must not roll again
NEARLY_STILL = 0.6  # of a throw: from here on a click on a die counts


class Rolling(InMatch):
    """The tray, the bank and the buttons."""

    def __init__(self, host: Host, match: Match, advisor: Advisor) -> None:
        super().__init__(host, match, advisor)
        self.coach = Coach(self)
        self.counting = Counting(self)
        self.tray = Tray(host, TRAY)
        self._start = self.shown  # names the activity, even once the round has ended
        self.said: tuple[Position, Decision] | None = None  # the decision that the caption tells
        self.ending: RoundEnd | None = None
        self._freed: tuple[tuple[Face, Point], ...] = ()
        self._rolling_on = False  # whether the last press goes on banking and rolling while that is safe
        self._counted_at = 0.0  # the seconds that the last roll's points take to reach the score
        self._show(self.shown.turn or Turn("", 0))

    @property
    def design(self) -> Design:
        """The look of this turn's dice."""
        return design_of(self.host.theme, self.turn.activity, self.dice)

    def _show(self, turn: Turn) -> None:
        self.turn = turn
        self.rules = self.shown.rules_of(turn.seat, turn.activity)
        self.dice = self.rules.dice
        self.selection = Selection(turn, self.dice)
        self._freed = ()
        self.plain = plain_bank(turn, self.rules) if turn.showing and not turn.busted else None
        if self.match.is_human(turn.seat) and self.host.settings.banking != "by-hand":
            self.selection = self.selection.making(self.plain)

    @property
    def rolls_on(self) -> bool:
        """Whether a press of Roll goes on by itself, as it does with the usual bank."""
        usual = worth_key(self.selection.bank) == worth_key(self.plain or Bank())
        return usual and self.host.settings.banking == "roll-on" and not (self.real_dice or self.match.scripted)

    @property
    def safe(self) -> bool:
        """Whether the picked dice leave a roll that is no decision."""
        return is_routine(self.rules, self.selection)

    @property
    def decisive(self) -> bool:
        """Whether the coming roll can end the game. Only the stakes say so, never the result."""
        planned = self.selection.planned
        # Against a strong build most of a rival's rolls could clear the stage, and suspense would only drag.
        remote = self.duel.in_points(self.turn.seat) and self.rules.risk(planned) <= SAFE
        return not (self.turn.busted or remote) and can_end_game(self.rules, planned)

    @property
    def seat(self) -> int | None:
        """The roller has the table until the round's result has been told. Then either player may go on."""
        return self.turn.seat if self.match.for_two and not (self.ending and self.listening) else None

    @property
    def told(self) -> bool:
        return self.ending.landed if self.ending else super().told

    def listen(self) -> Moving:
        if self._rolling_on and self.turn.showing and self.rolls_on and self.safe:
            self._rolling_on = False
            yield from self.pause(max(SAFE_SECONDS, self._counted_at - GRACE_SECONDS * 2))
            return self.selection.bank
        self._rolling_on = False
        return (yield from super().listen())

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
                yield from self._end_round(step)
            if step.result or self.match.over:
                self.host.go_to(self.match)
                return

    def _end_round(self, step: Step) -> Script:
        self.ending = RoundEnd(self, step)
        self.said = None
        self.selection = self.selection.making(None)
        self.host.chores.add("cards", paint_cards_ahead(self.host, self.words.at(step.after)))
        yield from self.ending.script()
        lesson = self.match.lesson(step.after, at_result=True)
        self.focus = None
        self.listening = bool(lesson) or waits_to_be_read(self.ending.result, self.host.settings)
        while self.listening:
            yield

    def _expect_throws(self) -> None:
        for bank_ in (*self.turn.banks(self.dice), self.plain or Bank()):
            self.tray.expect(self.design, self.turn.loose(self.dice) - len(bank_.faces))

    def _next_roll(self, just_banked: bool) -> Moving:
        self.tray.expect(self.design, self.turn.loose(self.dice))
        if self.real_dice and just_banked:
            self.roll()
        if self.real_dice or (self.match.is_human(self.turn.seat) and not just_banked):
            roll = yield from self.listen()
            self._rolling_on = True
            return roll
        if not just_banked:
            yield from self.pause(LOOK_SECONDS)
        return self.match.roll()

    def _throw(self, step: Step) -> Script:
        before = self.turn
        after = step.turn or self.turn
        design = self.design
        yield from self.work(self.tray.skins(design))
        if not self.fling:
            yield from self.work(self.tray.flight(design, len(after.showing)))
        side = before.seat * 2 - 1
        fling = self.fling
        self.fling = None
        decisive = self.decisive
        watched = bool(self.duel.fights) and not self.match.is_human(before.seat)  # a run has hundreds of these
        pace = SAFE_PACE if watched or (self.safe and before.rolls) else 1
        self.said = self.said if before.rolls and not decisive else None
        if decisive:
            pace = 1
            self.host.sounds.hold(True)
            self.host.sounds.cue("suspense")
        seconds = self.tray.throw(dice_showing(design, after.showing, self.host.rng), side, fling, linger=decisive)
        for time in self.during(seconds / pace):
            self.tray.show(time * pace)
            yield
        self.tray.show(float("inf"))
        self.host.sounds.hold(False)
        self._show(after)
        self.said = None
        self._counted_at = roll_effects.celebrate(self.effects, self.tray, self.rules, before, after)
        if after.busted:
            yield
            yield from self.pause(self._counted_at)
            return
        if after.combo:
            self._freed = tuple(zip(before.pieces, self.tray.free_spots(len(before.pieces)), strict=True))
        self.shown = step.after
        self._expect_throws()
        yield from self.pause(GRACE_SECONDS)

    def _carry_out(self, decision: Decision) -> Generator[None, None, Step]:
        move = decision.move
        if not self.match.is_human(self.turn.seat):
            yield from self.pause(max(0, self._counted_at - GRACE_SECONDS * 2))
            self._point_out(move)
            plain = isinstance(move, Bank) and self.safe
            self.said = None if plain else (self.shown, decision)
            if isinstance(move, Bank):
                yield from self.pause(SAFE_SECONDS if plain else BANK_SECONDS)
            else:
                yield from self.counting.script(self.turn, STOP_SECONDS)
        elif isinstance(move, Stop):
            self.said = self.shown, decision
        self._rolling_on = isinstance(move, Bank) and self.rolls_on
        step = self.coach.play(move)
        if isinstance(move, Bank):
            self._slide_to_bank()
        else:
            self.host.sounds.cue("stop")
            if self.match.is_human(self.turn.seat):
                self.selection = self.selection.making(None)
                yield from self.counting.script(self.turn)
            if not step.result and self.match.is_human(step.after.to_move):
                self.effects.start("turn", 0.1, delay=0.35, cue=partial(self.host.sounds.cue, "turn"))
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
            end = bank.slot_box(slot, self.dice, max(planned.stops, self.rules.stops_needed))
            slide = roll_effects.sliding(self.design, slot[0], self.tray.spot(index).centre, end.centre)
            self.effects.start(slot, SLIDE_SECONDS, slide)
            self.host.sounds.cue("bank")

    def roll(self, fling: Point | None = None) -> None:
        """Bank what is picked, if there is a roll to bank from, and throw."""
        if self.turn.showing:
            self.submit(self.selection.bank, fling)
        elif self.real_dice:
            title = _("{name} rolls", name=self.words.name(self.turn.seat))
            dice = [self.design] * self.turn.loose(self.dice)
            self.host.push(DiceEntry(self.host, title, dice, lambda faces: self.submit_entered(Roll(tuple(faces)))))
        else:
            self.submit(self.match.roll(), fling)

    def dragged(self, start: Point, end: Point, velocity: Point) -> None:
        if self.listening and not self.ending and (fling := self.tray.fling(start, end, velocity)):
            self.roll(fling)

    def press(self, press: Press) -> None:
        """Answer one of the table's controls."""
        match press:
            case "roll":
                self.roll()
            case "stop":
                self._stop()
            case "pick":
                self._point_out(Bank() if self.selection.picked else self.plain or Bank())
                self.host.sounds.cue("select" if self.selection.picked else "deselect")
            case "continue":
                self.listening = False
                self.resume()
            case Toggle(die):
                self._toggle(die)
            case PointOut(move):
                self._point_out(move)
            case _:
                self.coach.press(press)

    def _stop(self) -> None:
        turn = self.turn
        stop = partial(self.submit, Stop())
        short = self.rules.shortfall_of(turn)
        if self.rules.is_ahead(turn) or not self.rules.cost.knocks_out(short):
            stop()
            return
        title = _("Give up the run?") if self.words.endless else _("Give up the duel?")
        text = _(
            "Stopping now loses the round by {points}, and {name} is knocked out.",
            points=short,
            name=self.words.name(turn.seat),
        )
        self.host.push(Dialog(self.host, title, text, [Answer(_("Play on")), Answer(_("Give up"), stop)]))

    def _point_out(self, move: Move) -> None:
        self.selection = self.selection.making(move)
        self.focus = "stop" if isinstance(move, Stop) and self.listening else None
        self.tray.expect(self.design, self.selection.planned.loose(self.dice))

    def _toggle(self, index: int) -> None:
        if not self.listening:
            self._rolling_on = False  # reaching for a die takes the turn back in hand
            self.skip()
        if not (self.listening and self.turn.showing and self.selection.bankable(index)):
            return
        if not (toggled := self.selection.toggled(index)):
            self.host.refuse(_("One die must be left to roll."))
        else:
            self.selection = toggled
            self.host.sounds.cue("select" if index in self.selection.picked else "deselect")
            self.tray.expect(self.design, self.selection.planned.loose(self.dice))

    @property
    def caption(self) -> str:
        """The last decision, or how to bank for as long as a newcomer may wonder."""
        if self.ending:
            return ""
        if self.said:
            position, decision = self.said
            return deed(self.words.at(position), decision.move, decision.facts)
        early = self.listening and self.duel.round <= PROMPTED_ROUNDS and not self.match.scripted
        if not (early and self.plain and self.plain.faces) or self.decisive:
            return ""
        if self.selection.picked:
            return _("Ringed dice are banked when you roll")
        return _("Pick Stops or combo pieces to bank them")

    def draw(self, ui: Ui) -> None:
        turn = self.turn
        human = self.match.is_human(self.turn.seat)
        hint = self.coach.hint
        felt = Felt(
            self.selection,
            self.rules,
            roll_effects.counted_score(self.effects, turn, self.dice),
            self.tray.spots,
            resting=self.tray.progress == 1,
            in_reach=self.tray.progress > NEARLY_STILL,
            pickable=human and not (turn.busted or self.ending),
            advised=hint.options[0].move if hint and hint.options else None,
            caption=self.caption,
            on_the_way=tuple(slot for slot in bank.slots(turn) if self.effects.share(slot) < 1),
            real_dice=self.real_dice,
            plain=None if self.ending else self.plain,
            rolls_on=self.rolls_on,
            decisive=self.decisive and not (self.ending or self.counting.count),
            freed=tuple(die for die in self._freed if self.effects.share(("freed", die[0])) == 1),
            changed=changed_dice(self.shown, self.tray.dice),
            sum=self.ending.sum if self.ending else None,
            clears=self.duel.in_points(turn.seat),
            counted=self.counting.count,
        )
        own_dice = self.dice == self.duel.builds[turn.seat].home_dice
        tag = "" if self.ending else _("Your turn") if human else _("Own dice") if own_dice else _("Rolling")
        view = self.coach.view(felt, self.words.at(self._start).activity(turn.activity), tag)
        draw_table(ui, self.with_company(view), self.tray.scatter, self.press, self.effects.share("shake"))
        self.draw_corners(ui)
        self.effects.draw(ui)
