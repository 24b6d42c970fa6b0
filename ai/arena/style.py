"""A computer player's style, as how often it parts from best play in each direction."""

from collections import Counter
from collections.abc import Iterable

from ai.search.judge import Judge
from game.rules.dice import group_of
from game.rules.moves import Choose, Stop
from game.rules.play import Step

Lapses = Counter[tuple[str, bool]]  # the chances to make each kind of slip, by whether it was made
KINDS = ("stops_early", "rolls_on", "chases_combos", "rushes_thrill", "grinds_levels")


def lapse(step: Step, judge: Judge) -> list[tuple[str, bool]]:
    """The kind of slip that a move could have been, if any, and whether it was."""
    moves = [choice.move for choice in judge.choices(step.before)]
    if isinstance(step.move, Choose) and isinstance(moves[0], Choose):
        thrill, picked_thrill = (group_of(move.activity) == "thrill" for move in (moves[0], step.move))
        return [("grinds_levels" if thrill else "rushes_thrill", thrill != picked_thrill)]
    if not (turn := step.before.turn) or Stop() not in moves or not step.before.turn_rules.is_ahead(turn):
        return []
    if moves[0] != Stop():
        return [("stops_early", step.move == Stop())]
    has_pieces = turn.pieces or turn.new_pieces(step.before.turn_dice)
    return [("chases_combos" if has_pieces else "rolls_on", step.move != Stop())]


def style_figures(games: Iterable[Lapses]) -> dict[str, float]:
    """The share of its chances at which each kind of slip was made."""
    counts = sum(games, Lapses())
    return {kind: counts[kind, True] / max(counts[kind, True] + counts[kind, False], 1) for kind in KINDS}
