"""The dice that a player has picked to bank."""

from game.rules.dice import FAIL, PIECES, STOP, Activity
from game.rules.moves import Bank, bank_of
from game.rules.turn import Turn


class Selection:
    """Indices into a turn's showing dice. It is always a legal bank."""

    def __init__(self, turn: Turn, dice: Activity) -> None:
        self.turn, self.dice = turn, dice
        self.picked: set[int] = set()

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

    def refusal(self, index: int) -> str | None:
        """Why a die cannot be picked now."""
        face = self.turn.showing[index]
        if face in PIECES and not self.bankable(index):
            return "This roll made the combo, so its pieces roll again." if self.turn.combo else "That piece is banked."
        if not self.bankable(index):
            return f"{'Fails' if face == FAIL else 'Points'} count as they show. That die is rolled again."
        if len(self._toggled(index)) >= len(self.turn.showing):
            return "One die must be left to roll."
        return None

    def toggle(self, index: int) -> None:
        """Pick a die or put it back, if that is allowed."""
        if not self.refusal(index):
            self.picked = self._toggled(index)

    def _toggled(self, index: int) -> set[int]:
        showing = self.turn.showing
        twins = {other for other in self.picked - {index} if showing[other] == showing[index] != STOP}
        return (self.picked - twins) ^ {index}

    def dice_for(self, bank: Bank) -> set[int]:
        """Dice that make up a bank, with those already picked kept where they serve."""
        found: set[int] = set()
        order = sorted(range(len(self.turn.showing)), key=lambda index: index not in self.picked)
        for face in bank.faces:
            found.add(next(index for index in order if self.turn.showing[index] == face and index not in found))
        return found
