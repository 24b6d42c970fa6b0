"""Where a gauntlet stands: its stage, its rival and how it ended."""

from game.rivals import RIVALS
from game.rules.duel import Duel
from game.rules.endless import DOM, SUB
from game.rules.gauntlet import Gauntlet
from game.rules.position import Position
from game.words.numbers import counted, factor, times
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


def stage_tip(run: Gauntlet, number: int) -> str:
    """A stage of a run: what it paid, or else what it asks."""
    stage = run.edition.stage(number)
    there = run._replace(stage=number)
    title = f"{stage_name(there)}: {RIVALS[stage.rival].name}"
    if number > len(run.cleared):
        return f"{title}\nGoal {there.goal:,}, strength {factor(stage.strength)}."
    clear = run.cleared[number - 1]
    paid = f"{clear.stage_points:,} for the stage, {clear.speed_points:,} for speed, {clear.health_points:,} for health"
    return f"{title}\nCleared in {counted(clear.rounds, 'round')}: {paid}."


def next_rival(words: Words) -> tuple[str, str]:
    """Who comes next in a run without fights, and how they play or, late on, how the pressure rises."""
    run = words.position.gauntlet
    assert run
    title = f"Stage {run.stage:,}: {words.name(DOM)}"
    if run.edition.pressure and (rise := run.edition.pressure.rise(run.stage)):
        return title, f"Each round now adds {times(rise)[1:]} to your {words.term(SUB, 'multiplier')}"
    return title, RIVALS[run.rival].style


def run_summary(position: Position) -> str:
    """A run's tier and length."""
    return f"Tier {position.setup.tier} · {counted(position.round, 'round')}"


def overtime_note(run: Gauntlet) -> str:
    """What overtime holds."""
    first = run._replace(stage=len(run.edition.stages) + 1)
    strength = factor(run.edition.stage(first.stage).strength)
    return f"Every rival again, each far stronger than the last. The first has a goal of {first.goal:,}, at {strength}."


def run_headline(words: Words, retired: bool) -> tuple[str, str]:
    """How a run of fights ended, and a line to go under that."""
    duel = words.position.duel
    assert duel and duel.fights and duel.goal
    run = duel.fights
    points = counted(duel.score, "point")
    rival = words.name(DOM)
    extra = len(run.cleared) - len(run.edition.stages)
    if run.won:
        if len(run.cleared) == run.edition.last_stage:
            return "Overtime conquered", f"{points}, and every rival beaten twice"
        return (
            "Gauntlet won",
            f"{points}, with {counted(extra, 'stage')} of overtime cleared" if run.overtime else points,
        )
    short_by = duel.goal.needed - duel.goal.dealt
    if retired:
        return f"Retired at stage {run.stage}", f"{points}, with {counted(len(run.cleared), 'stage')} cleared"
    return f"{rival} ends your run", f"{points} · {stage_name(run)}, {short_by:,} short of the goal"
