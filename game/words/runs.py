"""Where a gauntlet stands: its stage, its rival and how it ended."""

from game.language import _, ngettext
from game.rivals import RIVALS
from game.rules.duel import Duel
from game.rules.endless import DOM, SUB
from game.rules.gauntlet import Gauntlet
from game.rules.position import Position
from game.words.numbers import factor, times
from game.words.seats import Words


def stage_name(run: Gauntlet) -> str:
    """Such as "Stage 3 of 8", or "Overtime 1 of 8"."""
    stages = len(run.edition.stages)
    if not run.edition.fights:
        return _("Stage {stage}", stage=run.stage)
    if run.stage > stages:
        return _("Overtime {stage} of {stages}", stage=run.stage - stages, stages=stages)
    return _("Stage {stage} of {stages}", stage=run.stage, stages=stages)


def round_name(duel: Duel, round_: int) -> str:
    """A round, counted within its stage where the stages are fights of their own."""
    return _("Round {round}", round=round_ - duel.fights.began + 1 if duel.fights else round_)


def strength_of(position: Position) -> str:
    """The factor on the scores of a gauntlet's rival."""
    assert position.gauntlet
    return factor(position.edition.stage(position.gauntlet.stage).strength)


def strength_label(position: Position) -> str:
    """The rival's strength, in two words."""
    # Translators: a tight label: the rival’s scores are multiplied by {factor}, such as "×1.5".
    return _("Scores {factor}", factor=strength_of(position))


def strength_tip(words: Words) -> str:
    """What a rival's strength is."""
    return _(
        "Strength: {name} scores {factor} in every turn.", name=words.name(DOM), factor=strength_of(words.position)
    )


def score_tip(run: Gauntlet) -> str:
    """What a run's score is made of."""
    stages = sum(clear.stage_points for clear in run.cleared)
    speed = sum(clear.speed_points for clear in run.cleared)
    health = sum(clear.health_points for clear in run.cleared)
    return _(
        "Only a cleared stage pays. So far: {stages} for stages, {speed} for speed and {health} for health.",
        stages=stages,
        speed=speed,
        health=health,
    )


def stage_tip(run: Gauntlet, number: int) -> str:
    """A stage of a run: what it paid, or else what it asks."""
    stage = run.edition.stage(number)
    there = run._replace(stage=number)
    title = f"{stage_name(there)}: {RIVALS[stage.rival].name}"
    if number > len(run.cleared):
        return title + "\n" + _("Goal {goal}, strength {factor}.", goal=there.goal, factor=factor(stage.strength))
    clear = run.cleared[number - 1]
    paid = ngettext(
        "Cleared in {n} round: {stage} for the stage, {speed} for speed, {health} for health.",
        "Cleared in {n} rounds: {stage} for the stage, {speed} for speed, {health} for health.",
        clear.rounds,
        stage=clear.stage_points,
        speed=clear.speed_points,
        health=clear.health_points,
    )
    return f"{title}\n{paid}"


def next_rival(words: Words) -> tuple[str, str]:
    """Who comes next in a run without fights, and how they play or, late on, how the pressure rises."""
    run = words.position.gauntlet
    assert run
    title = f"{stage_name(run)}: {words.name(DOM)}"
    if run.edition.pressure and (rise := run.edition.pressure.rise(run.stage)):
        return title, _(
            "{meter} now rises by {amount} each round", meter=words.term(SUB, "multiplier"), amount=times(rise)[1:]
        )
    return title, RIVALS[run.rival].style


def run_summary(position: Position) -> str:
    """A run's tier and length."""
    rounds = ngettext("{n} round", "{n} rounds", position.round)
    return _("Tier {tier}", tier=position.setup.tier) + " · " + rounds


def overtime_note(run: Gauntlet) -> str:
    """What overtime holds."""
    first = run._replace(stage=len(run.edition.stages) + 1)
    strength = factor(run.edition.stage(first.stage).strength)
    return _(
        "Every rival again, each far stronger than the last. The first has a goal of {goal}, at {factor}.",
        goal=first.goal,
        factor=strength,
    )


def run_headline(words: Words, retired: bool) -> tuple[str, str]:
    """How a run of fights ended, and a line to go under that."""
    duel = words.position.duel
    assert duel and duel.fights and duel.goal
    run = duel.fights
    points = ngettext("{n} point", "{n} points", duel.score)
    extra = len(run.cleared) - len(run.edition.stages)
    if run.won:
        if len(run.cleared) == run.edition.last_stage:
            return _("Overtime conquered"), points + " · " + _("Every rival beaten twice")
        cleared = ngettext("{n} stage of overtime cleared", "{n} stages of overtime cleared", extra)
        return _("Gauntlet won"), f"{points} · {cleared}" if run.overtime else points
    if retired:
        cleared = ngettext("{n} stage cleared", "{n} stages cleared", len(run.cleared))
        return _("Retired at stage {stage}", stage=run.stage), f"{points} · {cleared}"
    missed = _("{points} short of the goal", points=duel.goal.needed - duel.goal.dealt)
    return _("{name} ends your run", name=words.name(DOM)), f"{points} · {stage_name(run)}, {missed}"
