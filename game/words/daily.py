"""The daily run's medals, and a gauntlet told stage by stage."""

from collections.abc import Iterable, Mapping

from game.rivals import LADDER, RIVALS, rival_in
from game.rules.endless import SUB
from game.rules.moves import Resign
from game.rules.play import Step
from game.words.labels import day, short

MEDALS = ("Bronze", "Silver", "Gold", "Diamond")
DAY_NOT_COUNTED = "A day counts for your streak once you clear a stage or are knocked out."


def stage_story(steps: Iterable[Step]) -> str:
    """Each rival that was beaten, with the rounds that it took, and how the run ended. It tells of no roll or boon."""
    names = [rival.name for rival in RIVALS.values()]
    rounds: dict[str, list[int]] = {}  # of each stage, by rival: the last one holds many
    began, ending = 0, []
    for step in steps:
        rival = rival_in(LADDER, step.before).name
        before, after = (each.duel.stages_cleared if each.duel else 0 for each in (step.before, step.after))
        for further in range(after - before):
            beaten = names[min(names.index(rival) + further, len(names) - 1)]
            rounds.setdefault(beaten, []).append(step.before.round - began)
            began = step.before.round
        if step.after.winner == SUB:
            ending = ["won"]
        elif step.after.winner is not None:
            ending = [f"{'retired against' if isinstance(step.move, Resign) else 'fell to'} {rival}"]
    return " > ".join([*(_beaten(rival, stages) for rival, stages in rounds.items()), *ending])


def _beaten(rival: str, stages: list[int]) -> str:
    times = f" ×{len(stages)}" if len(stages) > 1 else ""
    return f"{rival}{times} in {sum(stages)}" if sum(stages) else f"{rival}{times} too"


def next_medal(score: int, thresholds: Mapping[str, int]) -> str:
    """How far a score is from the medal above it."""
    if not thresholds:
        return "Four rivals are still playing for today’s medals."
    for medal, needed in thresholds.items():
        if score < needed:
            return f"{needed - score:,} short of {medal}."
    return "No rival scored more today."


def late_medal(name: str, date: str, medal: str) -> str:
    """The news of a medal that was settled after its run had ended."""
    return f"{medal} medal for {short(name)}, in the daily run of {day(date)}!"


def next_run_note(minutes: int) -> str:
    """How long it is until the next day's run."""
    hours, rest = divmod(minutes, 60)
    return f"The next run is in {hours} h {rest} min." if hours else f"The next run is in {rest} min."


def streak_note(days: int) -> str:
    """A streak, if there is one."""
    return f"{days:,}-day streak" if days else "No streak yet"
