"""A game on the table, stepped forward and back."""

from bisect import bisect_left, bisect_right
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from art.kit.box import Box
from art.kit.canvas import CENTRE
from game.advice import Review
from game.rules.moves import D10, Bank, Choose, Roll
from game.rules.play import steps
from game.rules.position import Position
from game.rules.turn import Turn
from game.scenes.log import outcome
from game.scenes.match import Match
from game.scenes.roll_off import board
from game.scenes.table import felt, layout
from game.scenes.table.bank import draw_bank
from game.scenes.table.cards import draw_cards
from game.scenes.table.panels import draw_panel
from game.scenes.table.selection import Selection
from game.scenes.table.status import draw_status
from game.scenes.ui import chrome
from game.scenes.ui.controls import Control
from game.scenes.ui.scene import Scene
from game.scenes.ui.tray import Tray, dice_showing
from game.scenes.ui.widgets import Ui
from game.scenes.words import Words
from game.storage.record import Record, fresh_id

if TYPE_CHECKING:
    from game.scenes.app import App


class Replay(Scene):
    """Shows the position after `made` moves, and the move that came next."""

    def __init__(self, app: "App", record: Record, made: int = 0, review: Review | None = None) -> None:
        super().__init__(app)
        self.record, self.steps = record, list(steps(record.start, record.moves))
        self.grades = {decision.move - 1: decision for decision in review.decisions} if review else {}
        self.values = review.values if review else ()
        # A bank leads straight to a roll, so the empty tray between them is not worth a step.
        self.stops = [0] + [n for n, step in enumerate(self.steps, 1) if not isinstance(step.move, Bank)]
        self.rounds = [n for n, step in enumerate(self.steps) if isinstance(step.move, Choose)]
        self.duel_tray = Tray(app, layout.TRAY)
        self.d10_tray = Tray(app, board.TRAY, board.TRAY_HALF, board.TRAY_PPU, board.TRAY_DROP)
        self._go(made)

    @property
    def position(self) -> Position:
        return self.steps[self.made - 1].after if self.made else self.record.start

    def _go(self, made: int) -> None:
        self.made = made
        last = self.steps[made - 1] if made else None
        self.last_roll = last.move if last and isinstance(last.move, D10) else None
        self.busted = last.turn if last and isinstance(last.move, Roll) and last.result else None
        self.turn: Turn | None = self.position.turn
        self.d10_tray.lay(board.dice_of(self.app.theme, self.last_roll) if self.last_roll else ())
        if turn := self.turn or self.busted:
            design = self.app.design(turn.activity, self.position.dice[turn.activity])
            self.duel_tray.lay(dice_showing(design, turn.showing))

    def _step(self, places: list[int], direction: int) -> None:
        places = sorted({0, *places, len(self.steps)})
        index = bisect_right(places, self.made) if direction > 0 else bisect_left(places, self.made) - 1
        if 0 <= index < len(places):
            self._go(places[index])

    def scroll(self, rows: int) -> None:
        self._step(self.stops, rows)

    def update(self, seconds: float) -> None:
        self.duel_tray.update()
        self.d10_tray.update()

    def _play_on(self) -> None:
        record = self.record
        branch = replace(
            record, moves=record.moves[: self.made], marks=record.marks | {"review"}, id=fresh_id(), daily=None
        )
        match = Match(branch, self.app.store)
        match.save()
        self.app.play(match)

    def draw(self, ui: Ui) -> None:
        position = self.position
        words = Words(self.app.theme, self.record.players, position)
        self._draw_buttons(ui)
        if position.roll_off and (not position.duel or self.last_roll):
            ui.tray(board.TRAY)
            self.d10_tray.draw_dice(ui)
            rolls = [move for move in self.record.moves[: self.made] if isinstance(move, D10)]
            if rolls:
                board.draw_sum(ui, words, self.d10_tray, rolls)
            board.draw_track(ui, words, position.roll_off.scores)
            for seat in (0, 1):
                chance = abs(seat - self.values[self.made]) if self.values and position.mode == "roll-off" else None
                board.draw_sheet(ui, words, position.roll_off, seat, rolls, chance)
        else:
            self._draw_duel(ui, words)
        self._draw_commentary(ui, words)
        chrome.logo(ui, 26, 40, 27)
        chrome.corner(ui, [("Back", "back", self.back)])

    def _draw_duel(self, ui: Ui, words: Words) -> None:
        duel, following = self.position.duel, self.steps[self.made].move if self.made < len(self.steps) else None
        assert duel
        if turn := self.turn or self.busted:
            dice, meters = (
                self.position.dice[turn.activity],
                (self.steps[self.made - 1].before.duel if self.busted else duel) or duel,
            )
            selection, graded = Selection(turn, dice), self.grades.get(self.made)
            picked = selection.picked = selection.dice_for(following) if isinstance(following, Bank) else set()
            best = selection.dice_for(graded.best) if graded and isinstance(graded.best, Bank) else set()
            draw_status(ui, turn, meters.meters[turn.seat])
            ui.tray(layout.TRAY)
            felt.draw_under_dice(ui, self.duel_tray, picked)
            self.duel_tray.draw_dice(ui)
            felt.draw_tags(ui, self.duel_tray, picked, best)
            felt.draw_caption(ui, layout.TRAY, outcome(self.steps[self.made - 1]) if self.busted else "")
            design = self.app.design(turn.activity, dice)
            draw_bank(ui, design, dice, turn, selection.planned, meters.meters[turn.seat].stops_needed)
        else:
            draw_cards(ui, words, duel, None, following.activity if isinstance(following, Choose) else None)
        for seat in (0, 1):
            draw_panel(ui, words, duel, seat, "To move" if seat == self.position.to_move else "")

    def _draw_commentary(self, ui: Ui, words: Words) -> None:
        c, box, graded = ui.colours, layout.STRIP, self.grades.get(self.made)
        ui.panel(box, radius=14)
        place = f"Round {self.position.round:,} · move {self.made:,} of {len(self.steps):,}"
        if turn := self.turn or self.busted:
            place = f"{words.theme.activities[turn.activity]} · {place}"
        if self.values:
            place += f" · {'expected score' if words.endless else words.name(0)} {words.value(self.values[self.made])}"
        ui.caps(place, box.cx, box.y + 17, c.gold, CENTRE, box.w - 30)
        if self.made == len(self.steps):
            last = self.steps[-1] if self.steps else None
            line = (
                f"The end. {words.name(last.seat)}: {outcome(last) or words.move(last.move)}" if last else "No moves."
            )
        else:
            step = self.steps[self.made]
            rolls = isinstance(step.move, Roll | D10)
            line = f"{words.name(step.seat)}" + (" rolls next." if rolls else f": {words.move(step.move)}.")
            if graded and graded.lost > 0:
                better = f"“{words.move(graded.best)}” was better by {words.loss(graded.lost)}"
                line += f" {(graded.grade or 'Close').capitalize()}: {better}."
        ui.paragraph(line, Box(box.x + 14, box.y + 28, box.w - 28, 40), 17, align=CENTRE, middle=True)

    def _draw_buttons(self, ui: Ui) -> None:
        row = layout.BUTTONS._replace(w=480)
        # A controller has no Tab, so its pad must stay free to move the focus.
        earlier, later = ("hint", "log") if self.app.input.device == "controller" else ("left", "right")
        moves = (
            ("Round", "left", "page up", partial(self._step, self.rounds, -1)),
            ("Move", "left", earlier, partial(self._step, self.stops, -1)),
            ("Move", "right", later, partial(self._step, self.stops, 1)),
            ("Round", "right", "page down", partial(self._step, self.rounds, 1)),
        )
        for cell, (label, sign, key, act) in zip(row.columns(len(moves), 8), moves, strict=True):
            side, tip = -1 if sign == "left" else 1, ui.cap(key) and f"Key: {ui.cap(key)}"
            ui.tile(Control(f"{label}:{sign}", cell, act, key, tip, default=key == later, repeats=True))
            ui.text(label, cell.cx - side * 9, cell.cy, 18, weight="Black", align=CENTRE, width=cell.w - 44)
            ui.icon(sign, cell.cx + side * 38, cell.cy, 16, ui.colours.gold)
        over = "The game is over here." if self.position.phase == "over" else None
        box = layout.BUTTONS._replace(x=row.right + 12, w=228)
        tip = "Starts a new game from this position, with the same dice to come. It sets no high score."
        ui.button(box, "Play from here", self._play_on, shortcut="stop", tip=tip, refusal=over)
