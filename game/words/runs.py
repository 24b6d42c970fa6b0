"""Where a gauntlet stands: its stage, its rival and how it ended."""

from game.rules.duel import Duel
from game.rules.endless import DOM
from game.rules.gauntlet import Gauntlet
from game.rules.position import Position
from game.words.numbers import factor
from game.words.seats import Words


def stage_name(run: Gauntlet) -> str:
    """Such as "Stage 3 of 8", or "Overtime 1 of 8"."""
    stages = len(run.edition.stages)
    if not run.edition.fights:
        return f"Stage {run.stage:,}"
    return f"Overtime {run.stage - stages} of {stages}" if run.stage > stages else f"Stage {run.stage} of {stages}"


def round_name(duel: Duel, round_: int) -> str:
    """A round, counted within its stage where the stages are fights of their own."""
    return f"Round {round_ - duel.fights.began + 1 if duel.fights else round_:,}"


def strength_of(position: Position) -> str:
    """The factor on the scores of a gauntlet's rival."""
    assert position.gauntlet
    return factor(position.edition.stage(position.gauntlet.stage).strength)


def strength_label(position: Position) -> str:
    """The rival's strength, in two words."""
    return f"Scores {strength_of(position)}"


def strength_tip(words: Words) -> str:
    """What a rival's strength is."""
    return f"Strength: every turn of {words.name(DOM)}’s scores {strength_of(words.position)}."


def score_tip(run: Gauntlet) -> str:
    """What a run's score is made of."""
    stages = sum(clear.stage_points for clear in run.cleared)
    speed = sum(clear.speed_points for clear in run.cleared)
    health = sum(clear.health_points for clear in run.cleared)
    return f"Only a cleared stage pays. So far: {stages:,} for stages, {speed:,} for speed and {health:,} for health."
