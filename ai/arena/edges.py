"""What each rival's faults are worth to the player, measured by playing its stage, so that forecasts allow for them."""

from random import Random

import numpy as np

from ai.arena.game import Fight, play_game
from ai.arrays import Floats
from ai.evaluator.fight import FightEvaluator
from ai.evaluator.fight_learning import random_boons
from ai.evaluator.fit import Fit
from ai.players.levels import ladder, master
from ai.players.view import Judges
from ai.progress import Progress, nth
from ai.search.judge import Judge
from game.rules.editions import edition
from game.rules.gauntlet import GAUNTLET
from game.rules.position import new_game
from game.rules.setting_up import new_fight

FIGHTS = 40  # against each rival; a build is random, so it gets one boon more than a player's would have
TRIED = np.linspace(-1, 3, 201)  # edges, in log-odds


def rival_edges(weights: Floats, arcade: Fit, seed: int, progress: Progress) -> dict[str, float]:
    """For each rival, the edge that brings the mean forecast to the master's mean result, with luck subtracted."""
    judge, random = Judge(arcade.playbooks, FightEvaluator(weights, {})), Random(seed)
    start, edges = new_game("endless", arcade.dice, [GAUNTLET]), {}
    assert start.gauntlet
    for number, stage in enumerate(edition().stages, 1):
        fights: list[Fight] = []
        for each in range(FIGHTS):
            run = start.gauntlet.at_stage(number, random.choice(list(stage.rules)))
            duel = new_fight(start.dice, start.house_rules, start.setup, run, random_boons(random, number + 1))
            game = start._replace(duel=duel), (master, ladder), Judges(judge, judge), f"edges/{seed}/{number}/{each}"
            fights += play_game(*game, last_stage=number).fights
            nth(progress, number - 1, len(edition().stages))(each / FIGHTS)
        forecasts = np.array([fight.forecast for fight in fights])
        odds = forecasts / np.maximum(1 - forecasts, 1e-6) * np.exp(TRIED)[:, None]
        earned = np.mean([fight.cleared - fight.luck for fight in fights])
        edges[stage.rival] = float(TRIED[np.abs((odds / (1 + odds)).mean(axis=1) - earned).argmin()])
    return edges
