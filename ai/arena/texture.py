"""What duels feel like to play, in figures: how open they stay, and how much of them is real play."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean, median

from ai.search.judge import Judge
from game.rules.moves import Choose
from game.rules.play import Step

DECIDED = 0.9
BEHIND = 0.25
IDLE = 0.01  # of win chance, between the best choice and the worst


@dataclass
class Texture:
    """One duel's counts."""

    counts: Counter[str] = field(default_factory=Counter)
    lowest: list[float] = field(default_factory=lambda: [1.0, 1.0])  # each seat's win chance at a round's start
    biggest_hit: int = 0
    comeback: bool = False

    def note(self, step: Step, value: float, judge: Judge) -> None:
        """Count a move, given seat 0's win chance before it."""
        if isinstance(step.move, Choose):
            self.counts.update(rounds=1, decided=max(value, 1 - value) >= DECIDED)
            self.lowest = [min(self.lowest[0], value), min(self.lowest[1], 1 - value)]
        elif len(choices := judge.choices(step.before)) > 1:
            self.counts.update(decisions=1, idle=choices[0].worth - choices[-1].worth < IDLE)
        if (result := step.result) and (turn := step.turn):
            self.biggest_hit = max(self.biggest_hit, result.damage)
            self.counts.update(
                first_roll_busts=result.busted and turn.rolls == 1,
                no_damage=not result.damage,
                three_turns=turn.number >= 3,
            )
        if (winner := step.after.winner) is not None:
            self.comeback = self.lowest[winner] < BEHIND


def texture_figures(duels: Sequence[Texture]) -> dict[str, float]:
    """Shares of rounds, duels and decisions, and the median duel's biggest hit."""
    counts = sum((duel.counts for duel in duels), Counter[str]())
    of_rounds = ("first_roll_busts", "no_damage", "three_turns", "decided")
    return {key: counts[key] / max(counts["rounds"], 1) for key in of_rounds} | {
        "comebacks": fmean(duel.comeback for duel in duels),
        "idle": counts["idle"] / max(counts["decisions"], 1),
        "biggest_hit": median(duel.biggest_hit for duel in duels),
    }
