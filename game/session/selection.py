"""The dice that a player has picked to bank."""

from typing import NamedTuple

from game.rules.dice import STOP, Activity
from game.rules.moves import Bank, Move, bank_of
from game.rules.turn import Turn


class Selection(NamedTuple):
    """Indices into a turn's showing dice. It is always a legal bank."""

    turn: Turn
    dice: Activity
    picked: frozenset[int] = frozenset()

    @property
    def bank(self) -> Bank:
        """The move that banks the picked dice."""
        return bank_of([self.turn.showing[index] for index in self.picked])

    @property
    def planned(self) -> Turn:
        """The turn as the next roll would find it."""
        return self.turn.banked(self.bank, self.dice)

    def bankable(self, index: int) -> bool:
        """Whether a die shows something that the bank takes."""
        return self.turn.showing[index] in (STOP, *self.turn.new_pieces(self.dice))

    def toggled(self, index: int) -> "Selection | None":
        """With a bankable die picked or put back; None if that would leave no die to roll."""
        showing = self.turn.showing
        twins = {other for other in self.picked - {index} if showing[other] == showing[index] != STOP}
        picked = (self.picked - twins) ^ {index}
        return self._replace(picked=picked) if len(picked) < len(showing) else None

    def making(self, move: Move | None) -> "Selection":
        """With the dice that a move banks, keeping those already picked where they serve."""
        found: set[int] = set()
        order = sorted(range(len(self.turn.showing)), key=lambda index: index not in self.picked)
        for face in move.faces if isinstance(move, Bank) else ():
            found.add(next(index for index in order if self.turn.showing[index] == face and index not in found))
        return self._replace(picked=frozenset(found))
