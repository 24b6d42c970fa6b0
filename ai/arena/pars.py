"""Measures the pars: each level's median score on a table of endless, and how sure that median is."""

import heapq
from itertools import product
from math import sqrt

from ai.arena.game import LAST_ROUND
from ai.engine import Engine
from ai.players.levels import RIVAL_PLAYERS
from ai.players.view import Judges, View
from ai.progress import Progress
from game.advice import LEVELS
from game.rules.dice import BUILT_IN
from game.rules.fair import Seed, die, seeded_roll
from game.rules.play import play
from game.rules.position import Position, new_game

# By dice and opponent. Against the novice with the stock dice, runs take the longest, and have not been measured.
TABLES = (*product(["arcade"], LEVELS), *product(["stock"], LEVELS[1:]))
RUNS = 41
SEED = 700
Z = 1.39  # two such intervals fail to overlap by chance about one time in twenty


def measure_pars(progress: Progress) -> dict[str, dict[str, dict[str, list[int]]]]:
    """By dice, opponent and level: the low end of the median's interval, the median, and the high end."""
    engine = Engine()
    pars: dict[str, dict[str, dict[str, list[int]]]] = {}
    for done, (pack, rival) in enumerate(TABLES):
        progress(done / len(TABLES))
        start = new_game("endless", BUILT_IN[pack]())
        row = {level: median_score(start, (level, rival), engine.judges(start), RUNS) for level in LEVELS}
        pars.setdefault(pack, {})[rival] = row
    return pars


def median_score(start: Position, levels: tuple[str, str], judges: Judges, runs: int) -> list[int]:
    """The median of an odd number of runs, between the ends of its interval.

    A score never falls, so the run that is furthest behind plays next, and the longest need never be finished.
    A run that passes the arena's last round counts with its score so far.
    """
    middle, spread = runs // 2, round(Z * sqrt(runs) / 2)
    playing = [(0, number, start) for number in range(runs)]
    scores: list[int] = []
    while len(scores) <= middle + spread:
        score, number, position = heapq.heappop(playing)
        if position.phase == "over" or position.round > LAST_ROUND:
            scores.append(score)
        else:
            position = _after_round(position, levels, judges, f"{SEED}/{number}")
            assert position.duel
            heapq.heappush(playing, (position.duel.score, number, position))
    return [scores[middle - spread], scores[middle], scores[middle + spread]]


def _after_round(position: Position, levels: tuple[str, str], judges: Judges, seed: Seed) -> Position:
    whim = die(seed, "whim", 0, 0, 0, 0, 2**32)
    while True:
        assert position.duel
        player, view = RIVAL_PLAYERS[levels[position.to_move or 0]], View(position, position.duel, judges, whim)
        step = play(position, seeded_roll(seed, position) if position.phase == "roll" else player(view))
        if step.result:
            return step.after
        position = step.after
