"""The value of each choice in a turn under way."""

import numpy as np

from ai.solver.odds import Grid
from ai.solver.round import Round, limits_of
from ai.solver.turn import at_fails, solve_turns
from game.rules.moves import Bank, Move
from game.rules.turn import Turn


class TurnTable:
    """One turn of a round, solved for the scores on a grid that starts at `floor`. Values are for its player."""

    def __init__(self, round_: Round, seat: int, target: int, floor: float, grid: Grid, tolerance: float) -> None:
        self._scores = floor + grid.points
        self._payoffs = round_.payoffs(seat, np.array([float(target)]), self._scores)
        self._dice = round_.rules[seat].dice
        self._solved = solve_turns(self._dice, grid, limits_of(round_.rules[seat]), self._payoffs, tolerance)

    def roll(self, turn: Turn) -> float:
        """The value of a turn that is about to roll."""
        values = self._solved.before_roll(turn.fails, turn.stops, len(turn.pieces))[0]
        return float(np.interp(turn.score, self._scores, values))

    def stop(self, turn: Turn) -> float:
        """The value of stopping."""
        by_stops = at_fails(self._payoffs.stop, turn.fails)[0, 0]
        return float(np.interp(turn.score, self._scores, by_stops[min(turn.stops_held, len(by_stops) - 1)]))

    def value(self, turn: Turn, move: Move) -> float:
        """The value of a bank or a stop."""
        return self.roll(turn.banked(move, self._dice)) if isinstance(move, Bank) else self.stop(turn)
