"""A rival or a person's mask: its mood and its last words, in step with what the table has shown."""

import math
from typing import NamedTuple

from game.language import _
from game.rivals.banter import Banter, Remark, on_the_brink
from game.rules.moves import Move
from game.rules.play import play
from game.rules.position import Position
from game.storage.formats.record import Record, final_position

FEELING_SECONDS = 2.2
LINE_SECONDS = 5.5
GLANCE_SECONDS = 0.9  # between looks to the left and the right, in thought


class Appearance(NamedTuple):
    """How a rival is, at one moment."""

    rival: str  # empty for a person
    expression: str  # one of `art.faces.EXPRESSIONS`
    line: str = ""
    now: float = 0
    age: float = math.inf  # the seconds since a feeling began


class Presence:
    """Follows a game, never further than its animation has got, so that no look gives a roll away."""

    def __init__(self, record: Record, seat: int) -> None:
        self._seat = seat
        self._banter = Banter(record.players[seat].rival or "", seat, record.id)
        self._position = record.start
        self._moves: tuple[Move, ...] = ()
        self._look = self._said = self._banter.greet(record.start)
        self._looked_at: float | None = None  # until it is first seen
        self._said_at: float | None = None
        if record.moves:
            self.catch_up(record)
            if self._position.winner is None:  # a continued game starts in silence
                self._look = self._said = None

    def catch_up(self, record: Record) -> None:
        """React to the moves since the last call. After moves are taken back, what was said stays said."""
        known, self._moves = self._moves, record.moves
        if record.moves is not known and record.moves[: len(known)] != known:
            self._position, self._look, self._said = final_position(record), None, None
            return
        for move in record.moves[len(known) :]:
            step = play(self._position, move)
            self._position = step.after
            if remark := self._banter.follow(step):
                self._react(remark)
            elif self._look and self._look.feeling == "beaten":  # the next rival has greeted before a take-back
                self._look = None

    def appearance(self, shown: Position, now: float) -> Appearance:
        """The face and the words, while the table shows this position."""
        self._looked_at = now if self._looked_at is None else self._looked_at
        self._said_at = now if self._said_at is None else self._said_at
        look, said, over = self._look, self._said, self._position.winner is not None
        rival = look.rival if look and look.feeling == "beaten" else self._banter.speaker(shown)
        line = _(said.line) if said and said.rival == rival and (over or now < self._said_at + LINE_SECONDS) else ""
        age = now - self._looked_at
        if look and look.feeling != "idle" and (over or look.feeling == "beaten" or age < FEELING_SECONDS):
            return Appearance(rival, look.feeling, line, now, age)
        if shown.to_move == self._seat and shown.phase in ("choose", "decide"):
            return Appearance(rival, "think" if now // GLANCE_SECONDS % 2 else "think-again", line, now)
        duel = shown.duel
        in_danger = duel and on_the_brink(duel, self._seat)
        return Appearance(rival, "worry" if in_danger else "idle", line, now)

    def _react(self, remark: Remark) -> None:
        self._look, self._looked_at = remark, None
        if remark.line:
            self._said, self._said_at = remark, None
