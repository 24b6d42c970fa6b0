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
from ai.solver.round import stop_scores
from ai.solver.turn import Limits, at_fails, solve_turns
from game.advice import Prospect, StopLine
from game.rules.dice import STEP
from game.rules.moves import Bank, Choose, Move
from game.rules.position import Position
from game.rules.turn import Turn, bust_chance, combo_chance

MOST_CELLS = 160
OVERRUN = 0.01
TOLERANCE = 2e-4
UNFOLLOWED = 2e-3  # play this unlikely is taken to end as the rest does
LINE_REACH = 0.1  # a line that is reached less often, with so few Fails, is no use


class _Ends(NamedTuple):
    """The ends of one round, as one seat sees them."""

    round: PlannedRound
    seat: int

    def of(self, loser: int, short: Floats) -> Floats:
        """[margin, figure]: won, damage dealt and taken, a knockout either way, and what those last four are worth."""
        cost, won = self.round.rules[loser].cost, int(loser != self.seat)
        fatal = cost.knocks_out(short)
        beyond_penalty = (self.round.loss(loser, short) - self.penalty(loser)) * (1 if won else -1)
        damage = short * cost.multiplier / 100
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
        passing = endings * self.round.passes
        for seat, rules in enumerate(self.round.rules):
            short = rules.cost.shortfall(points, points[:, None])
            missing = self.of(seat, short.ravel()).reshape(*short.shape, -1)
            figures[seat] = np.einsum("ts,tsf->tf", endings[seat] - passing[seat], missing)
        for target in reversed(range(len(points))):
            figures[:, target] += np.einsum("ps,psf->pf", passing[:, target], figures[::-1])
        return figures

    def stopping(self, target: int, scores: Floats) -> Floats:
        """[score, figure], when this seat stops."""
        points, other = self.round.grid.points, 1 - self.seat
        replies = np.transpose([np.interp(scores, points, each) for each in self.from_each_target()[other].T])
        own, theirs = self.round.rules[self.seat], self.round.rules[other]
        passed = np.where((scores > points[-1])[:, None], self.of(other, theirs.cost.shortfall(0, scores)), replies)
        missed = self.of(self.seat, own.cost.shortfall(scores, np.full_like(scores, target)))
        return np.where((scores > own.line(target))[:, None], passed, missed)

    def prospect(self, figures: Floats, bust: float = 0, combo: float = 0) -> Prospect:
        """Some figures, with their names."""
        return Prospect(*map(float, (*figures, self.penalty(1 - self.seat), self.penalty(self.seat), bust, combo)))


def prospects(search: RoundSearch, position: Position, moves: list[Move]) -> dict[Move, Prospect]:
    """The prospects of some legal choices."""
    if position.turn:
        return _in_turn(search, position.turn, moves)
    seat = position.to_move or 0
    found: dict[Move, Prospect] = {}
    for move in moves:
        assert isinstance(move, Choose)
        ends = _Ends(search.round(move.activity), seat)
        found[move] = ends.prospect(ends.from_each_target()[seat, 0])
    return found


def _in_turn(search: RoundSearch, turn: Turn, moves: list[Move]) -> dict[Move, Prospect]:
    round_ = search.round(turn.activity)
    ends, rules = _Ends(round_, turn.seat), round_.rules[turn.seat]
    dice = rules.dice
    # The rest of the turn is a turn of its own, with fewer Fails to spare and scores that start here.
    limits = Limits(rules.stops_needed, rules.fail_limit - turn.fails)
    reach = rough_reach(dice, OVERRUN, limits.fail_limit)
    unit = dice.unit * ceil(reach / dice.unit / MOST_CELLS)
    grid = Grid(ceil(reach / unit) + 1, unit)
    points, target = turn.score + grid.points, np.array([float(turn.target)])
    payoffs = round_.payoffs(turn.seat, target, points)
    solved = solve_turns(dice, grid, limits, payoffs._replace(stop=at_fails(payoffs.stop, turn.fails)), TOLERANCE)

    after = {move: turn.banked(move, dice) for move in moves if isinstance(move, Bank)}
    places = {move: each.stops * len(dice.pieces) + len(each.pieces) for move, each in after.items()}
    lanes = sorted(set(places.values()))
    copies = solved._replace(roll=solved.roll.repeat(len(lanes), 0), stop=solved.stop.repeat(len(lanes), 0))
    flow = follow(copies, UNFOLLOWED, banks=np.array(lanes))
    scores = at_fails(stop_scores(rules, points)[None], turn.fails).ravel()
    stopping = ends.stopping(turn.target, np.append(scores, rules.score_of(turn)))
    busting = ends.of(turn.seat, rules.cost.shortfall(0, target))
    followed = flow.stops.sum(axis=1) + flow.busts
    rolling = (flow.endings.reshape(len(lanes), -1) @ stopping[:-1] + flow.busts[:, None] * busting) / followed[:, None]
    found: dict[Move, Prospect] = {move: ends.prospect(stopping[-1]) for move in moves if move not in after}
    for move, each in after.items():
        bust = bust_chance(dice, each.loose(dice), limits.fail_limit)
        found[move] = ends.prospect(
            rolling[lanes.index(places[move])], bust, combo_chance(each, dice, limits.fail_limit)
        )
    return found


def stop_lines(search: RoundSearch, turn: Turn) -> tuple[StopLine, ...]:
    """With the Stops in hand and no pieces: the score from which best play stops, for the counts of Fails with one."""
    rules = search.round(turn.activity).rules[turn.seat]
    dice = rules.dice
    # Where more than the points decide a score, no one number is the line.
    if not 0 < rules.stops_needed < dice.dice or rules.scoring or rules.margin:
        return ()
    lines = []
    for fails in range(rules.fail_limit):
        top = max(ceil(rough_reach(dice, LINE_REACH, fails + 1)), turn.target + 2 * STEP)
        scores, stops = range(turn.target + STEP, top, STEP), []
        for score in scores:
            here = turn._replace(score=score, fails=fails, stops=rules.stops_needed)
            table = search.table(here)
            stops.append(table.stop(here) >= max(table.roll(here), table.roll(here._replace(stops=here.stops - 1))))
        if any(stops) and stops == sorted(stops):
            lines.append(StopLine(fails, scores[stops.index(True)]))
    return tuple(lines)
