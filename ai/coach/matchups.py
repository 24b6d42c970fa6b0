"""How each activity suits the two sides. It looks no further than the round, so it is no advice on the duel."""

from ai.search.judge import RoundSearch
from ai.solver.plans import planned_rounds
from ai.solver.round import round_loss
from game.advice import Matchup
from game.rules.dice import ACTIVITIES


def matchups(search: RoundSearch, chooser: int) -> tuple[Matchup, ...]:
    """One for each activity, in order. Of each seat's plans: the highest mean score, and the least chance to bust."""
    found = []
    for round_ in planned_rounds([search.pairing(name)._replace(loss=round_loss) for name in ACTIVITIES]):
        averages = (round_.grid.points @ round_.plans).max(axis=1).tolist()
        busts = round_.plans[:, 0].min(axis=1).tolist()
        found.append(Matchup(0.5 + float(round_.openings[chooser, 0]), tuple(averages), tuple(busts)))
    return tuple(found)
