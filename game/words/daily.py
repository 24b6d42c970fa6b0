"""The daily run's medals, and a gauntlet told stage by stage."""

from collections.abc import Iterable, Mapping

from game.rivals import LADDER, RIVALS, rival_in
from game.rules.moves import Resign
from game.rules.play import Step
from game.words.labels import day, short

MEDALS = ("Bronze", "Silver", "Gold", "Diamond")
DAY_NOT_COUNTED = "A day counts for your streak once you clear a stage or are knocked out."


def stage_story(steps: Iterable[Step]) -> str:
    """Each rival that was beaten, with the rounds that it took, and how the run ended. It tells of no roll or boon."""
    names = [rival.name for rival in RIVALS.values()]
    rounds: dict[str, list[int]] = {}  # of each stage, by rival: in edition 1 the last one holds many
    began = 0
    ending = []
    for step in steps:
        rival = rival_in(LADDER, step.before).name
        before, after = (each.duel.stages_cleared if each.duel else 0 for each in (step.before, step.after))
        if (duel := step.after.duel) and (run := duel.fights) and run.won:
            overtime = after - len(run.edition.stages)
            ending = [f"won, and cleared {overtime} more in overtime" if overtime else "won"]
            if overtime:
                continue
        elif step.after.winner is not None:
            ending = [f"retired against {rival}" if isinstance(step.move, Resign) else f"fell to {rival}"]
        for further in range(after - before):
            beaten = names[min(names.index(rival) + further, len(names) - 1)]
            rounds.setdefault(beaten, []).append(step.before.round - began)
            began = step.before.round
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


def next_stage_medal(stages: int, needed: Mapping[str, int]) -> str:
    """How many more stages the medal above would have taken; empty if there is none."""
    for medal, count in needed.items():
        if stages < count:
            return (
                f"One stage short of {medal}." if count - stages == 1 else f"{count - stages} stages short of {medal}."
            )
    return ""


def to_beat_note(score: int, to_beat: int | None) -> str:
    """A score beside Zenith's on the same seed, which is None until that run is over."""
    if to_beat is None:
        return "Zenith is still playing this seed."
    if score > to_beat:
        return f"You beat Zenith’s {to_beat:,}."
    return f"{to_beat - score:,} points behind Zenith." if score < to_beat else "Level with Zenith."


def late_par(name: str, date: str, score: int, to_beat: int) -> str:
    """The news of a score to beat that was set after a try had ended."""
    if score > to_beat:
        return f"{short(name)} beat Zenith in the daily run of {day(date)}: {score:,} to {to_beat:,}!"
    return f"Zenith scored {to_beat:,} in the daily run of {day(date)}, and {short(name)} {score:,}."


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
