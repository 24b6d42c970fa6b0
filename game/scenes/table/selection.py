"""The dice that a player has picked to bank."""

from game.rules.dice import PIECES, STOP, Activity
from game.rules.moves import Bank, bank_of
from game.rules.turn import Turn
from game.scenes.words import face_name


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

    def spent_piece(self, index: int) -> str:
        """Why a die that shows a piece cannot be banked; empty for any other die."""
        face = self.turn.showing[index]
        if face not in PIECES or self.bankable(index):
            return ""
        why = "this roll made the combo" if self.turn.combo else "the bank holds one already"
        return f"{face_name(face)}: {why}, so this die is rolled again."

    def toggle(self, index: int) -> bool:
        """Pick a bankable die or put it back. False if that would leave no die to roll."""
        allowed = len(self._toggled(index)) < len(self.turn.showing)
        if allowed:
            self.picked = self._toggled(index)
        return allowed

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
