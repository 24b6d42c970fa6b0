"""What each pick in a deal of boons is worth."""

from collections.abc import Callable
from statistics import fmean

from game.rules.editions import Card
from game.rules.effects import Score
from game.rules.endless import SUB
from game.rules.moves import Boon, Move, Take
from game.rules.play import play
from game.rules.position import Position
from game.rules.setting_up import equipped, new_fight

STAGES_AHEAD = 3
LEAST_GAIN = 1e-4  # of the value: the least that a boon with no price adds, whatever errors the evaluator makes
# A redraw is taken to bring a little less than the best of a usual deal, since one that is kept can be used later.
REDRAWN = Card("Redrawn", (Score(percent=40),))


def pick_values(position: Position, standing: Callable[[Position], float]) -> dict[Move, float]:
    """Each pick's mean chance to clear the next few stages; or the expected score, in a run that cannot be won."""

    def value(move: Move) -> float:
        after = play(position, move).after
        if position.for_score:
            return standing(after)
        return fmean(standing(stage) for stage in _stages_ahead(after, redrawn=not isinstance(move, Take)))

    values = {move: value(move) for move in position.choices()}
    floor = values[Take()] * (1 + LEAST_GAIN)
    floor = floor if position.for_score else min(floor, (1 + values[Take()]) / 2)
    upgrades = [m for m in values if isinstance(m, Take) and m.boon and not position.edition.boons[m.boon].price]
    return values | {move: max(values[move], floor) for move in upgrades}


def _stages_ahead(position: Position, redrawn: bool) -> list[Position]:
    """The start of each, with the build as it is. Only the first one's table rule is known."""
    duel, run = position.duel, position.gauntlet
    assert duel and run
    last = run.edition.last_stage if run.overtime else len(run.edition.stages)
    fights = [duel]
    for stage in range(run.stage + 1, min(run.stage + STAGES_AHEAD - 1, last) + 1):
        later = run._replace(stage=stage, rule="")
        fights.append(new_fight(position.dice, position.house_rules, position.setup, later, duel.builds[SUB].boons))
    if redrawn:
        fights = [equipped(fight, position.dice, SUB, REDRAWN, Boon("redrawn")) for fight in fights]
    return [position._replace(duel=fight) for fight in fights]
