"""The screen where two d10s decide who is the Dom."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from art.kit.box import Box, Point
from art.kit.canvas import CENTRE
from game.advice import Advisor
from game.language import _
from game.rules.dice import Face
from game.rules.moves import D10, Move
from game.rules.roll_off import RollOff
from game.scenes.screens.play.dice_entry import DiceEntry
from game.scenes.screens.play.in_match import InMatch, Moving
from game.scenes.ui import chrome, flourishes
from game.scenes.ui.effects import ease
from game.scenes.ui.scene import Host
from game.scenes.ui.timeline import Script
from game.scenes.ui.tray import Die, Tray, draw_scatter
from game.scenes.ui.widgets import Ui
from game.scenes.views import roll_off as board
from game.scenes.views.table.layout import BUTTONS
from game.session.match import Match
from game.words.results import roll_off_reason
from game.words.standings import series_score

LOOK_SECONDS = 0.5
OPENING_SECONDS = 1.4
CLOSING_SECONDS = 2.0
SLIDE_SECONDS = 0.4
# Playing by itself, each roll is quicker than the last, down to a limit; after many, the rest go by at once.
FIRST_SECONDS = 1.0
QUICKENING = 0.85
QUICKEST_SECONDS = 0.25
MOST_SHOWN = 44
IN_THE_AIR = 0.65  # of a roll's time


class RollOffTable(InMatch):
    """A track over a tray, with each player's sheet beside it."""

    def __init__(self, host: Host, match: Match, advisor: Advisor) -> None:
        super().__init__(host, match, advisor)
        self.tray = Tray(host, board.TRAY, board.TRAY_HALF, board.TRAY_PPU, board.TRAY_DROP)
        self.rolls = [move for move in match.record.moves if isinstance(move, D10)]
        self.auto = match.position.mode == "full" and self.seeded
        self.skipping = False
        self._quick_rolls = 0
        self.scrolled = 0
        self.win_chance: float | None = None
        self._old_scores = self.roll_off.scores
        self._assessed = host.ask_for(self, self.advisor.assess(self.shown))

    @property
    def roll_off(self) -> RollOff:
        """The roll-off as it is shown."""
        return self.shown.roll_off or RollOff()

    @property
    def seeded(self) -> bool:
        """Whether the game makes every roll, so that it can go on alone."""
        return not any(self.host.settings.real_dice)

    def update(self, seconds: float) -> None:
        self.tray.update()
        super().update(seconds)
        if self.shown is self.match.position and self._assessed.answer:
            self.win_chance = self._assessed.answer.value

    def reveal(self) -> None:
        self.auto = self.auto and self.seeded
        if self.tray.dice and self.rolls and self.tray.progress == 1:  # the theme may have changed
            self.tray.dice = self._dice(self.rolls[-1], (len(self.rolls) - 1) % 2)

    def script(self) -> Script:
        if self.auto:
            yield from self.pause(OPENING_SECONDS)
        while self.match.position.phase == "roll-off":
            for design in board.designs(self.host.theme, self.match.players):
                self.tray.expect(design, 2)
            roll = self._play((yield from self._next_roll()))
            self._quick_rolls = self._quick_rolls + 1 if self.auto else 0
            if self.skipping or self._quick_rolls > MOST_SHOWN:
                yield from self.work(self._rest_of_the_rolls())
                self.tray.lay(self._dice(self.rolls[-1], (len(self.rolls) - 1) % 2))
                break
            if self.match.position.phase == "roll-off":
                self._assessed.cancel()
                self._assessed = self.host.ask_for(self, self.advisor.assess(self.match.position))
            yield from self._throw(roll)
            self._show(roll)
            yield
        self.listening = not (self.auto and self.shown.mode == "full")
        self.host.sounds.cue("victory")
        winner = board.SHEETS[self.roll_off.winner or 0]
        self.effects.start("won", 1, flourishes.burst((winner.cx, winner.y + 106), self.host.colours.gold, 150, "star"))
        if not self.listening:
            yield from self.pause(CLOSING_SECONDS)
            self.host.go_to(self.match)

    @property
    def _roll_seconds(self) -> float:
        return max(QUICKEST_SECONDS, FIRST_SECONDS * QUICKENING**self._quick_rolls)

    def _dice(self, roll: D10, seat: int) -> list[Die]:
        return board.dice_of(self.host.theme, self.match.players, seat, roll)

    def _next_roll(self) -> Moving:
        def waits() -> bool:
            by_itself = self.seeded and (self.auto or self.skipping)
            return self.real_dice or (self.match.is_human(self.match.position.to_move) and not by_itself)

        if not waits():
            look = self._roll_seconds * (1 - IN_THE_AIR) if self.auto else LOOK_SECONDS
            yield from self.pause(0 if self.skipping else look)
        return (yield from self.listen()) if waits() else self.match.roll()

    def _play(self, move: Move) -> D10:
        assert isinstance(move, D10)
        self.match.play(move)
        return move

    def _throw(self, roll: D10) -> Script:
        dice = self._dice(roll, self.roll_off.to_move)
        fling = self.fling
        self.fling = None
        for die in dice:
            yield from self.work(self.tray.skins(die.design))
        seconds = self.tray.throw(dice, self.roll_off.to_move * 2 - 1, fling)
        pace = seconds / (self._roll_seconds * IN_THE_AIR) if self.auto else 1
        for time in self.during(seconds / pace):
            self.tray.show(time * pace)
            yield
        self.tray.show(float("inf"))

    def _show(self, *rolls: D10) -> None:
        self._old_scores = self.roll_off.scores
        self.shown = self.match.position
        self.scrolled = 0
        self.rolls += rolls
        self.effects.start("slide", SLIDE_SECONDS)
        self.host.sounds.cue("points" if self.rolls[-1].gain >= 0 else "fail")

    def _rest_of_the_rolls(self) -> Iterator[None]:
        while self.match.position.phase == "roll-off":
            self._play(self.match.roll())
            yield
        self._show(*(move for move in self.match.record.moves[len(self.rolls) :] if isinstance(move, D10)))

    def roll(self, fling: Point | None = None) -> None:
        """Throw the two dice, or ask what the real ones show."""
        if self.real_dice:
            title = _("{name} rolls: the ones die, then the tens die", name=self.words.name(self.roll_off.to_move))
            ones, other = board.designs(self.host.theme)
            tens = replace(other, faces=tuple(f"{digit}0" for digit in other.faces))
            self.host.push(DiceEntry(self.host, title, (ones, tens), self._entered))
        else:
            self.submit(self.match.roll(), fling)

    def _entered(self, faces: list[Face]) -> None:
        self.submit_entered(D10(*(int(face[0]) for face in faces)))

    def dragged(self, start: Point, end: Point, velocity: Point) -> None:
        if self.listening and self.roll_off.winner is None and (fling := self.tray.fling(start, end, velocity)):
            self.roll(fling)

    def scroll(self, rows: int) -> None:
        self.scrolled = max(0, min(self.scrolled - rows, (len(self.rolls) + 1) // 2 - board.SHEET_ROWS))

    def _flip_auto(self) -> None:
        self.auto = not self.auto
        if self.auto and self.listening:
            self.roll()

    def _skip_to_end(self) -> None:
        self.skipping = True
        if self.listening:
            self.roll()
        else:
            self.skip()

    def draw(self, ui: Ui) -> None:
        roll_off = self.roll_off
        words = self.words
        share = ease(self.effects.share("slide"))
        ui.tray(board.TRAY)
        draw_scatter(ui, self.tray.scatter)
        if self.tray.dice and self.tray.progress == 1 and self.rolls:
            board.draw_sum(ui, words, self.tray.spots, self.rolls)
        elif not self.tray.dice:
            self._draw_opening(ui)
        self._draw_buttons(ui)
        scores = zip(self._old_scores, roll_off.scores, strict=True)
        board.draw_track(ui, words, [old + (new - old) * share for old, new in scores])
        for seat in (0, 1):
            known = self.win_chance is not None and roll_off.winner is None
            win_chance = abs(seat - (self.win_chance or 0)) if known else None
            board.draw_sheet(ui, words, roll_off, seat, self.rolls, win_chance, self.scrolled)
        series = self.match.record.series
        over = [
            _("Round {round}", round=roll_off.round),
            *([series_score(words.players, series.wins, False)] if series else []),
        ]
        chrome.title(ui, " · ".join(over), _("Roll-off"))
        self.draw_corners(ui)
        self.effects.draw(ui)

    def _draw_opening(self, ui: Ui) -> None:
        box = Box.around(*board.TRAY.centre, 560, 132)
        ui.well(box, ui.colours.night, 22)
        ui.heading(_("Who is the {role}?", role=self.host.theme.dom["role"]), box.cx, box.y + 34, 28, width=box.w - 40)
        text = _("Pure luck. Each roll adds the die in the roller’s colour, and takes off the other.")
        ui.paragraph(text, Box(box.x + 30, box.y + 60, box.w - 60, 56), 20, align=CENTRE, middle=True)

    def _draw_buttons(self, ui: Ui) -> None:
        left, middle, right = BUTTONS.columns(3, 14)
        if (winner := self.roll_off.winner) is not None:
            label = _("Begin the duel") if self.shown.mode == "full" else _("See the result")
            ui.button("continue", right, label, partial(self.host.go_to, self.match), shortcut="roll", primary=True)
            line = _("{name} is the {role}", name=self.words.name(winner), role=self.host.theme.dom["role"])
            room = right.x - left.x - 20
            why = roll_off_reason(self.words, self.roll_off)
            ui.heading(line, left.x + 4, left.cy - 10, 26, align=0, width=room)
            ui.text(why, left.x + 4, left.cy + 18, 15, ui.colours.muted, weight="Medium", width=room)
            return
        label = _("Enter dice") if self.real_dice else _("Roll")
        refusal = None if self.seeded else _("Real dice are in use.")
        ui.button(
            "roll", middle, label, self.roll if self.listening else None, shortcut="roll", primary=True, harmless=True
        )
        auto = _("Throw by hand") if self.auto else _("Auto-roll")
        ui.button("auto-roll", left, auto, self._flip_auto, shortcut="auto", refusal=refusal)
        ui.button("skip-to-the-end", right, _("Skip to the end"), self._skip_to_end, shortcut="skip", refusal=refusal)
