"""Where each choice leads under best play, in things that a player can see, and what each of those is worth."""

from math import ceil
from typing import NamedTuple

import numpy as np

from ai.arrays import Floats
from ai.search.judge import RoundSearch
from ai.solver.flow import follow
from ai.solver.odds import Grid
from ai.solver.plans import PlannedRound
from ai.solver.reach import rough_reach
from ai.solver.turn import solve_turns
from game.advice import Prospect, StopLine
from game.rules.dice import STEP, group_of
from game.rules.duel import Duel
from game.rules.moves import Bank, Choose, Move
from game.rules.turn import Turn, bust_chance, combo_chance

MOST_CELLS = 160
OVERRUN = 0.01
TOLERANCE = 2e-4
UNFOLLOWED = 2e-3  # play this unlikely is taken to end as the rest does
LINE_REACH = 0.1  # a line that is reached less often, with so few Fails, is no use


class _Ends(NamedTuple):
    """The ends of one round, as one seat sees them."""

    round: PlannedRound
    duel: Duel
    group: str
    seat: int

    def of(self, loser: int, short: Floats) -> Floats:
        """[margin, figure]: won, damage dealt and taken, a knockout either way, and what those last four are worth."""
        meters, won = self.duel.meters[loser], int(loser != self.seat)
        fatal = (short >= meters.fatal_margin) & (self.group == "thrill" and self.duel.can_fall(loser))
        beyond_penalty = (self.round.loss(loser, short) - self.penalty(loser)) * (1 if won else -1)
        damage = short * meters.multiplier / 100
        figures = np.zeros((len(short), 9))
        figures[:, 0] = won
        figures[:, 2 - won :: 2] = np.transpose([damage, fatal, beyond_penalty * ~fatal, beyond_penalty * fatal])
        return figures

    def penalty(self, loser: int) -> float:
        """What a loss with no damage costs."""
        return float(self.round.loss(loser, np.zeros(1))[0])

    def from_each_target(self) -> Floats:
        """[seat, target, figure], as a turn begins."""
        points, endings = self.round.grid.points, self.round.endings
        figures = np.zeros((2, len(points), 9))
        short = np.maximum(points[:, None] - points, 0)
        for seat in (0, 1):
            missing = self.of(seat, short.ravel()).reshape(*short.shape, -1)
            figures[seat] = np.einsum("ts,tsf->tf", np.tril(endings[seat]), missing)
        for target in reversed(range(len(points))):
            figures[:, target] += np.einsum("ps,psf->pf", endings[:, target, target + 1 :], figures[::-1, target + 1 :])
        return figures

    def stopping(self, target: int, scores: Floats) -> Floats:
        """[score, figure], when this seat stops."""
        points, other = self.round.grid.points, 1 - self.seat
        replies = np.transpose([np.interp(scores, points, each) for each in self.from_each_target()[other].T])
        passed = np.where((scores > points[-1])[:, None], self.of(other, scores), replies)
        return np.where((scores > target)[:, None], passed, self.of(self.seat, np.maximum(target - scores, 0)))

    def prospect(self, figures: Floats, bust: float = 0, combo: float = 0) -> Prospect:
        """Some figures, with their names."""
        return Prospect(*map(float, (*figures, self.penalty(1 - self.seat), self.penalty(self.seat), bust, combo)))


def prospects(search: RoundSearch, duel: Duel, moves: list[Move]) -> dict[Move, Prospect]:
    """The prospects of some legal choices."""
    if duel.turn:
        return _in_turn(search, duel, duel.turn, moves)
    found: dict[Move, Prospect] = {}
    for move in moves:
        assert isinstance(move, Choose)
        ends = _Ends(search.round(move.activity), duel, group_of(move.activity), duel.chooser)
        found[move] = ends.prospect(ends.from_each_target()[duel.chooser, 0])
    return found


def _in_turn(search: RoundSearch, duel: Duel, turn: Turn, moves: list[Move]) -> dict[Move, Prospect]:
    round_ = search.round(turn.activity)
    ends, dice = _Ends(round_, duel, group_of(turn.activity), turn.seat), round_.dice_of(turn.seat)
    # The rest of the turn is a turn of its own, with fewer Fails to spare and scores that start here.
    limits = round_.limits[turn.seat]
    limits = limits._replace(fail_limit=limits.fail_limit - turn.fails)
    reach = rough_reach(dice, OVERRUN, limits.fail_limit)
    unit = dice.unit * ceil(reach / dice.unit / MOST_CELLS)
    grid = Grid(ceil(reach / unit) + 1, unit)
    scores = turn.score + grid.points
    solved = solve_turns(dice, grid, limits, round_.payoffs(turn.seat, np.array([turn.target]), scores), TOLERANCE)

    after = {move: turn.banked(move, dice) for move in moves if isinstance(move, Bank)}
    places = {move: each.stops * len(dice.pieces) + len(each.pieces) for move, each in after.items()}
    lanes = sorted(set(places.values()))
    copies = solved._replace(roll=solved.roll.repeat(len(lanes), 0), stop=solved.stop.repeat(len(lanes), 0))
    flow = follow(copies, UNFOLLOWED, banks=np.array(lanes))
    stopping, busting = ends.stopping(turn.target, scores), ends.of(turn.seat, np.array([float(turn.target)]))
    followed = flow.stops.sum(axis=1) + flow.busts
    rolling = (flow.stops @ stopping + flow.busts[:, None] * busting) / followed[:, None]
    found: dict[Move, Prospect] = {move: ends.prospect(stopping[0]) for move in moves if move not in after}
    for move, each in after.items():
        bust = bust_chance(dice, each.loose(dice), limits.fail_limit)
        found[move] = ends.prospect(
            rolling[lanes.index(places[move])], bust, combo_chance(each, dice, limits.fail_limit)
        )
    return found


def stop_lines(search: RoundSearch, duel: Duel, turn: Turn) -> tuple[StopLine, ...]:
    """With the Stops in hand and no pieces: the score from which best play stops, for the counts of Fails with one."""
    dice, meters = search.round(turn.activity).dice_of(turn.seat), duel.meters[turn.seat]
    if meters.stops_needed >= dice.dice:
        return ()
    lines = []
    for fails in range(meters.fail_limit):
        top = max(ceil(rough_reach(dice, LINE_REACH, fails + 1)), turn.target + 2 * STEP)
        scores, stops = range(turn.target + STEP, top, STEP), []
        for score in scores:
            here = turn._replace(score=score, fails=fails, stops=meters.stops_needed)
            table = search.table(here)
            stops.append(table.stop(here) >= max(table.roll(here), table.roll(here._replace(stops=here.stops - 1))))
        if any(stops) and stops == sorted(stops):
            lines.append(StopLine(fails, scores[stops.index(True)]))
    return tuple(lines)
