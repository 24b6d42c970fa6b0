"""How each activity suits the two sides. It looks no further than the round, so it is no advice on the duel."""

from ai.search.judge import Judge, own_playbooks
from ai.solver.playbook import Playbook
from ai.solver.round import limits_of, round_loss
from ai.solver.turn import Limits
from game.advice import Matchup
from game.rules.dice import ACTIVITIES
from game.rules.duel import Duel


def matchups(judge: Judge, duel: Duel) -> tuple[Matchup, ...]:
    """One for each activity, in order."""
    own = own_playbooks(judge.playbooks, duel)
    first, second = map(limits_of, duel.meters)
    found = []
    for name in ACTIVITIES:
        other = judge.playbooks[name]
        wins = 0.5 + own[name].round((first, second), round_loss, other).openings[duel.chooser, 0]
        averages, busts = zip(_best_turns(own[name], first), _best_turns(other, second), strict=True)
        found.append(Matchup(float(wins), averages, busts))
    return tuple(found)


def _best_turns(book: Playbook, limits: Limits) -> tuple[float, float]:
    """The highest mean score of any plan, and the least chance of any to bust."""
    plans = book.plans(limits)
    return float((book.grid.points @ plans).max()), float(plans[0].min())
