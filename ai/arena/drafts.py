"""Drafts whole gauntlets without playing them, to balance an edition many times faster than the arena can.

Each stage is counted as cleared with the coach's forecast, and weighs in by the chance of reaching it.
"""

from collections import defaultdict
from collections.abc import Iterator
from math import log
from statistics import fmean
from typing import Any, NamedTuple

from ai.arena.boons import picking
from ai.engine import Engine
from ai.players.levels import master
from ai.players.view import View
from ai.progress import Progress
from game.rules.dice import arcade_dice
from game.rules.editions import edition
from game.rules.fair import Seed, seeded_roll
from game.rules.gauntlet import GAUNTLET, Setup
from game.rules.moves import Take
from game.rules.play import play
from game.rules.position import Position, new_game

DRAFTS = 40


class Pick(NamedTuple):
    """One boon in one deal."""

    boon: str
    taken: bool
    gain: float  # over taking nothing, in the log-odds of clearing a stage


class Drafted(NamedTuple):
    """A stage at its start, and the deals that led to it."""

    start: Position
    forecast: float
    picks: list[Pick]


def draft(engine: Engine, seed: Seed, boons: str = "best", tier: int = 1) -> Iterator[Drafted]:
    """Each stage of one run."""
    position = new_game("endless", arcade_dice(), [GAUNTLET], setup=Setup(tier=tier))
    judges, player = engine.judges(position), picking(boons, master)
    picks: list[Pick] = []
    while (duel := position.duel) and (run := duel.fights) and not run.won:
        if position.phase == "deal":
            position = play(position, seeded_roll(seed, position)).after
        elif position.phase == "boon":
            move = player(View(position, duel, judges))
            if boons == "best":
                zero = judges.match.search(position).zero
                odds = {each: _log_odds(zero + worth) for each, worth in judges.match.choices(position)}
                for boon in run.offer:
                    best = max(odds[each] for each in odds if isinstance(each, Take) and each.boon == boon.id)
                    picks.append(Pick(boon.id, isinstance(move, Take) and move.boon == boon.id, best - odds[Take()]))
            position = play(position, move).after
        else:
            yield Drafted(position, judges.match.value(position), picks)
            position, picks = position._replace(duel=duel._replace(gauntlet=run.after_clearing(duel.round, 0))), []


def _log_odds(chance: float) -> float:
    return log(max(chance, 1e-6) / max(1 - chance, 1e-6))


def bench_boons(seed: Seed, progress: Progress, drafts: int = DRAFTS) -> dict[str, Any]:
    """The master's forecasts on the first tier, by stage and table rule, and how often it takes each boon."""
    engine, wins = Engine(), []
    reached: dict[object, float] = defaultdict(float)
    cleared: dict[object, float] = defaultdict(float)
    picks: dict[str, list[Pick]] = defaultdict(list)
    for number in range(drafts):
        reach = 1.0
        for stage, drafted in enumerate(draft(engine, f"{seed}/{number}"), 1):
            assert drafted.start.gauntlet
            for key in (stage, drafted.start.gauntlet.rule):
                reached[key] += reach
                cleared[key] += reach * drafted.forecast
            for pick in drafted.picks:
                picks[pick.boon].append(pick)
            reach *= drafted.forecast
        wins.append(reach)
        progress((number + 1) / drafts)
    stages = list(enumerate(edition().stages, 1))
    return {
        "wins": fmean(wins),
        "stages": {stage.rival: cleared[number] / reached[number] for number, stage in stages},
        "rules": {rule: cleared[rule] / reached[rule] for _, stage in stages for rule in stage.rules if reached[rule]},
        "taken": {id_: fmean(pick.taken for pick in picks[id_]) for id_ in edition().boons if picks[id_]},
        "gain": {id_: fmean(pick.gain for pick in picks[id_]) for id_ in edition().boons if picks[id_]},
    }
