"""Fitting the fight evaluator by TD learning, on fights between random builds in which every turn follows a plan."""

from collections import deque
from functools import partial
from random import Random
from statistics import fmean

import numpy as np

from ai.arrays import Floats
from ai.evaluator.fight import INPUTS, FightEvaluator, damages_of, features
from ai.evaluator.network import BATCH, Adam, random_weights
from ai.evaluator.profile import profile_of
from ai.evaluator.td_learning import FINAL_RATE, Effort, slope
from ai.progress import Progress
from ai.search.judge import RoundSearch
from ai.solver.plans import PlannedRound
from game.rules.dice import ACTIVITIES, arcade_dice, stock_dice
from game.rules.duel import Duel, end_round, with_meters
from game.rules.editions import edition
from game.rules.endless import SUB
from game.rules.gauntlet import GAUNTLET, Setup
from game.rules.moves import Boon
from game.rules.position import Position, new_game
from game.rules.setting_up import STRENGTH, SUDDEN_DEATH, equipped, new_fight, strength_card
from game.rules.turn import Turn

TRACE = 0.7  # the share of a later difference that passes back a round
EXPLORE = 0.12  # the chance of a random activity
LONGEST = 14  # rounds of one fight
ROUNDS_A_MATCHUP = 16  # finding a build's plans takes about as long as playing this many
DUELS, STOCK_DICE, ODD_STARTS = 0.15, 0.1, 0.5  # shares of the matchups, and of the fights
USUAL_STOP = 200, 3, 2  # points, Fails and Stops
WEIGHT_DECAY = 1e-5


def train(effort: Effort, seed: int, progress: Progress) -> tuple[Floats, float]:
    """New weights, and their last root-mean-square error against a round's solve."""
    random, batches = Random(seed), np.random.default_rng(abs(seed))
    evaluator = FightEvaluator(random_weights(INPUTS, batches), {})
    adam, error = Adam(evaluator.network), 0.0
    memory: deque[tuple[Floats, Floats]] = deque(maxlen=effort.memory)
    for lesson in range(effort.lessons):
        examples: list[tuple[Floats, float, float]] = []
        while len(examples) < effort.positions:
            start, enough = _matchup(random), len(examples) + ROUNDS_A_MATCHUP
            while len(examples) < enough:
                examples += _fight(evaluator, _worn(start, random) if random.random() < ODD_STARTS else start, random)
            progress((lesson + min(len(examples) / effort.positions, 1)) / effort.lessons)
        inputs, targets, errors = (np.array(column) for column in zip(*examples, strict=True))
        error = float(np.sqrt(np.mean(errors**2)))
        if memory and lesson % 2 and lesson < effort.lessons // 3:  # early targets rest on almost nothing
            memory.popleft()
        memory.append((inputs, targets))
        inputs, targets = (np.concatenate(parts) for parts in zip(*memory, strict=True))
        rate = effort.rate * FINAL_RATE ** ((lesson / effort.lessons) ** 2)
        steps = effort.steps * len(memory)
        for step, batch in enumerate(batches.integers(len(inputs), size=(steps, BATCH))):
            gradient = evaluator.network.gradient(inputs[batch], partial(slope, "duel", targets[batch]))
            adam.step(gradient + WEIGHT_DECAY * evaluator.network.weights, rate * (1 - step / steps))
    return evaluator.network.weights, error


def _fight(evaluator: FightEvaluator, position: Position, random: Random) -> list[tuple[Floats, float, float]]:
    """Play a fight. For each round: its inputs, its target for the chooser, and the evaluator's error."""
    played: list[tuple[Floats, int, float, float]] = []
    while (duel := position.duel) and position.phase == "choose" and len(played) < LONGEST:
        search = RoundSearch(position, {}, evaluator)
        worths = {name: round_.openings[duel.chooser, 0] for name, round_ in search.rounds().items()}
        best = max(worths, key=worths.__getitem__)
        inputs = features(duel, profile_of(duel, position.dice), damages_of(duel))[0]
        played.append((inputs, duel.chooser, search.zero, search.value(duel.chooser, worths[best]) - search.zero))
        activity = random.choice(ACTIVITIES) if random.random() < EXPLORE else best
        position = position._replace(duel=_after_round(duel, activity, search.round(activity), random))
    examples, later = [], 0.0
    for inputs, chooser, estimate, error in reversed(played):
        later = error + TRACE * later
        examples.append((inputs, 1 - estimate - later if chooser else estimate + later, error))
    return examples


def _after_round(duel: Duel, activity: str, round_: PlannedRound, random: Random) -> Duel:
    chances = np.maximum(round_.losses(duel.chooser), 0).cumsum()
    drawn = np.searchsorted(chances, random.random() * chances[-1])
    loser, *cells = map(int, np.unravel_index(drawn, round_.endings.shape))
    target, score = map(int, round_.grid.points[cells])
    return end_round(duel, Turn(activity, loser, target, score), round_.rules[loser]._replace(scoring=()))[0]


def _matchup(random: Random) -> Position:
    """A stage against a random build, or a duel with a few boons on each side."""
    book, dice = edition(), stock_dice() if random.random() < STOCK_DICE else arcade_dice()
    if random.random() < DUELS:
        boons = random_boons(random, random.randint(1, 3)), random_boons(random, random.randint(0, 2))
        rules = [SUDDEN_DEATH] if random.random() < 0.5 else []
        return new_game("duel", dice, rules, random.randrange(2), Setup(boons=boons))
    stage = random.randint(1, len(book.stages))
    kit = random.choice(list(book.kits)) if random.random() < 0.2 else ""
    setup = Setup(tier=random.choice((1, random.randint(1, book.top_tier))), kit=kit)
    start = new_game("endless", dice, [GAUNTLET], setup=setup)
    assert start.gauntlet
    rule = random.choice(list(book.stage(stage).rules)) if random.random() < 0.75 else ""
    run = start.gauntlet.at_stage(stage, rule)
    held = random_boons(random, random.randint(0, len(book.stages) + 1))
    return _evened(start._replace(duel=new_fight(dice, start.house_rules, setup, run, held)), random)


def _evened(fight: Position, random: Random) -> Position:
    """A stage whose goal and rival suit the build, so that the fit owes nothing to an edition's numbers."""
    duel, run = fight.duel, fight.gauntlet
    assert duel and run
    own, rivals = (fmean(fight.rules_of(seat, name).score(*USUAL_STOP) for name in ACTIVITIES) for seat in (0, 1))
    goal = own * random.lognormvariate(1.8, 0.8)
    strength = max(round(100 * own / rivals * random.lognormvariate(0, 0.65)), 1)
    duel = duel._replace(gauntlet=run._replace(goal_percent=max(round(run.goal_percent * goal / run.goal), 1)))
    return fight._replace(duel=equipped(duel, fight.dice, SUB, strength_card(strength), Boon(STRENGTH)))


def random_boons(random: Random, count: int) -> tuple[Boon, ...]:
    """So many boons in random places, more of them from one family than from the others."""
    cards, family = edition().boons, random.choice(edition().families)
    ids = sorted(cards, key=lambda id_: random.random() / (3 if cards[id_].family == family else 1))[:count]
    return tuple(Boon(id_, random.choice(cards[id_].places)) for id_ in ids)


def _worn(start: Position, random: Random) -> Position:
    """The same fight with made-up meters, so that the evaluator also knows what good play avoids."""
    duel = start.duel
    assert duel
    for seat, meters in enumerate(duel.meters):
        for group in random.choices(("trance", "vulnerability", "thrill"), k=random.choice((0, 0, 1, 2, 4))):
            meters = meters.penalised(group, duel.round - random.randint(1, 3))
        damage = random.random() * duel.health(seat) * (1 if duel.in_points(seat) else 1.15)
        duel = with_meters(duel, seat, meters._replace(damage=int(damage)))
    return start._replace(duel=duel._replace(chooser=random.randrange(2)))
