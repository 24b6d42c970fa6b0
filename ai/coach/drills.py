"""Positions with one clearly best move: from a player's mistakes, or fresh from self-play."""

from collections.abc import Collection, Iterator, Sequence

from ai.coach.lessons import lesson_of
from ai.players.levels import RIVAL_PLAYERS
from ai.players.view import Judges, View
from ai.progress import Progress, nth
from ai.search.analysis import match_losses, solve_choices
from ai.search.judge import Choice, Judge
from ai.solver.reach import forecast
from game.advice import NO_ONE_REASON, Puzzle
from game.rules.duel import Duel
from game.rules.errors import BadInput
from game.rules.fair import Seed, die, seeded_roll
from game.rules.gauntlet import Setup
from game.rules.moves import Bank, Choose, Move, Stop
from game.rules.play import Step, play, steps
from game.rules.position import Position
from game.rules.turn import Turn

GAP = 0.02  # of win chance, over every other choice
NEARLY = 0.9  # of that gap: where the quick judge sees less, no full solve is tried
WIDEST = 0.15  # a fresh position with a wider gap is too plain
PLAIN_RISK = (0.15, 0.7)  # so is rolling on under the first chance of a bust, or stopping over the second
SHARE = 1 / 4  # of a set, while other lessons and dice are still turning up
CONTENDING = 0.01  # an activity that the quick judge puts this far behind the second cannot be first or second
SECONDS_A_DRILL = 1.0  # of forecast solving; dearer positions are taken only when cheap ones have saved the time
PLAYER, WAYS = "casual", 8
PATIENCE, LAST_ROUND = 5, 60  # games with no new drill before the share is lifted, and again before giving up


def own_puzzles(
    judge: Judge, start: Position, moves: Sequence[Move], mistakes: Collection[int], progress: Progress
) -> list[Puzzle]:
    """The drills that some moves of a duel make: from each turn, the first that will do. Moves are numbered from 1."""
    found: dict[Duel, Puzzle] = {}
    played = list(steps(start, moves))
    for done, number in enumerate(mistakes):
        round_ = played[max(at for at in range(number) if isinstance(moves[at], Choose)) : number]
        step, report = round_[-1], nth(progress, done, len(mistakes))
        report(0)
        if _turn_of(step.before) in found or not _promising(judge.choices(step.before)):
            continue
        if puzzle := _solved(judge, round_, step.move, report):
            found[_turn_of(step.before)] = puzzle
    return list(found.values())


def fresh_puzzles(judges: Judges, start: Position, count: int, seed: Seed, progress: Progress) -> list[Puzzle]:
    """So many drills, each from a different turn, with the lessons mixed."""
    found: list[Puzzle] = []
    turns: set[Duel] = set()
    game = last_find = 0
    spent = 0.0
    while game - last_find < 2 * PATIENCE:
        for round_ in _self_play(judges, start, f"drills/{seed}/{game}"):
            progress(len(found) / count)
            position, choices = round_[-1].before, judges.match.choices(round_[-1].before)
            if not _promising(choices) or _plain(position, choices) or _turn_of(position) in turns:
                continue
            lesson = lesson_of(judges.match, position, choices[0].move, choices[1].move)
            if lesson == NO_ONE_REASON:
                continue
            cost = _cost(position, choices)
            too_dear = spent + cost > SECONDS_A_DRILL * (len(found) + 1)
            if game - last_find < PATIENCE and (too_dear or _has_enough(found, count, lesson, position)):
                continue
            spent = min(spent + cost, SECONDS_A_DRILL * (len(found) + 1))
            if puzzle := _solved(judges.match, round_, None, nth(progress, len(found), count)):
                found.append(puzzle)
                turns.add(_turn_of(position))
                last_find = game
                if len(found) == count:
                    return found
        game += 1
    raise BadInput(f"these dice gave only {len(found)} drills: their choices seldom differ by 2 points")


def _has_enough(found: list[Puzzle], count: int, lesson: str, position: Position) -> bool:
    """Whether this lesson, these dice or the choosing of dice have had their share."""
    opening = (Choose(position.turn.activity),) if position.turn else ()
    alike = sum(puzzle.lesson == lesson for puzzle in found), sum(puzzle.moves[:1] == opening for puzzle in found)
    return max(alike) >= max(int(count * SHARE), 1)


def _contenders(choices: list[Choice]) -> list[str]:
    near = (move for move, worth in choices if worth >= choices[1].worth - CONTENDING)
    return [move.activity for move in near if isinstance(move, Choose)]


def _cost(position: Position, choices: list[Choice]) -> float:
    if turn := position.turn:
        return forecast(position.turn_dice, max(turn.score, turn.target))
    return sum(forecast(position.dice_of(0, name)) for name in _contenders(choices))


def _turn_of(position: Position) -> Duel:
    assert position.duel
    turn = position.turn
    return position.duel._replace(turn=turn and Turn(turn.activity, turn.seat, turn.target))


def _self_play(judges: Judges, position: Position, seed: Seed) -> Iterator[list[Step]]:
    """For each move, its round up to and including it. A turn is solved once, so it is cheap to play it many ways."""
    round_: list[Step] = []
    while position.phase != "over" and position.round <= LAST_ROUND:
        so_far, turn = round_ if position.turn else [], position.turn
        for way in range(WAYS if turn else 1):
            round_, here = so_far, position
            while here is position or (turn and here.turn and here.turn.number == turn.number):
                step = play(here, _move(judges, here, f"{seed}/{way}"))
                round_, here = [*round_, step], step.after
                yield round_
        position = here


def _move(judges: Judges, position: Position, seed: Seed) -> Move:
    assert position.duel
    if position.phase == "roll":
        return seeded_roll(seed, position)
    return RIVAL_PLAYERS[PLAYER](View(position, position.duel, judges, die(seed, "whim", 0, 0, 0, 0, 2**32)))


def _promising(choices: list[Choice]) -> bool:
    return len(choices) > 1 and choices[0].worth - choices[1].worth >= GAP * NEARLY


def _plain(position: Position, choices: list[Choice]) -> bool:
    """Whether nobody would be tempted by the second-best move."""
    (best, worth), (second, less) = choices[:2]
    if not (position.duel and (turn := position.turn)) or worth - less > WIDEST:
        return worth - less > WIDEST
    bank, rules = second if isinstance(best, Stop) else best, position.turn_rules
    assert isinstance(bank, Bank)
    risk = rules.risk(turn.banked(bank, rules.dice))
    if isinstance(second, Stop):
        return risk < PLAIN_RISK[0] or not turn.score
    return isinstance(best, Stop) and risk > PLAIN_RISK[1]


def _solved(judge: Judge, round_: list[Step], played: Move | None, progress: Progress) -> Puzzle | None:
    """The round's last decision as a drill, if a full solve bears it out."""
    position = round_[-1].before
    assert position.duel and judge.evaluator
    losses, among = match_losses(judge.evaluator, position), _contenders(judge.choices(position))
    (best, second, *_), _ = solve_choices(position, losses, progress, among)
    if best.worth - second.worth < GAP or best.move != judge.choices(position)[0].move:
        return None
    start = round_[0].before._replace(mode="duel", roll_off=None, house_rules=frozenset(), setup=Setup())
    lesson = lesson_of(judge, position, best.move, played or second.move)
    return Puzzle(start, tuple(step.move for step in round_[:-1]), best.move, best.worth - second.worth, lesson)
