"""The daily run's medals, and a gauntlet told stage by stage."""

from collections.abc import Iterable, Mapping

from game.language import N_, _, ngettext, pgettext
from game.rivals import LADDER, RIVALS, rival_in
from game.rules.moves import Resign
from game.rules.play import Step
from game.words.labels import day, short

MEDAL_NAMES = {
    N_("Bronze"): N_("Bronze medal"),
    N_("Silver"): N_("Silver medal"),
    N_("Gold"): N_("Gold medal"),
    N_("Diamond"): N_("Diamond medal"),
}
MEDALS = tuple(MEDAL_NAMES)
DAY_NOT_COUNTED = N_("A day counts for your streak once you clear a stage or are knocked out.")


def medal_name(medal: str) -> str:
    """One of the `MEDALS`, in full."""
    return _(MEDAL_NAMES[medal])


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
            ending = [
                _("won, and cleared {overtime} more in overtime", overtime=overtime)
                if overtime
                else pgettext("end of a run’s story", "won")
            ]
            if overtime:
                continue
        elif step.after.winner is not None:
            ending = [
                _("retired against {rival}", rival=rival)
                if isinstance(step.move, Resign)
                else _("fell to {rival}", rival=rival)
            ]
        for further in range(after - before):
            beaten = names[min(names.index(rival) + further, len(names) - 1)]
            rounds.setdefault(beaten, []).append(step.before.round - began)
            began = step.before.round
    return " > ".join([*(_beaten(rival, stages) for rival, stages in rounds.items()), *ending])


def _beaten(rival: str, stages: list[int]) -> str:
    rival += f" ×{len(stages)}" if len(stages) > 1 else ""
    if not sum(stages):
        # Translators: in a run's story, a rival who fell to the same blow as the one before.
        return _("{rival} too", rival=rival)
    # Translators: in a run's story, a rival and the number of rounds that it took to beat.
    return _("{rival} in {rounds}", rival=rival, rounds=sum(stages))


def next_medal(score: int, thresholds: Mapping[str, int]) -> str:
    """How far a score is from the medal above it."""
    if not thresholds:
        return _("Four rivals are still playing for today’s medals.")
    for medal, needed in thresholds.items():
        if score < needed:
            return _("{points} short of {medal}.", points=needed - score, medal=_(medal))
    return _("No rival scored more today.")


def next_stage_medal(stages: int, needed: Mapping[str, int]) -> str:
    """How many more stages the medal above would have taken; empty if there is none."""
    for medal, count in needed.items():
        if stages < count:
            return ngettext(
                "One stage short of {medal}.", "{n} stages short of {medal}.", count - stages, medal=_(medal)
            )
    return ""


def to_beat_note(score: int, to_beat: int | None) -> str:
    """A score beside Zenith's on the same seed, which is None until that run is over."""
    if to_beat is None:
        return _("Zenith is still playing this seed.")
    if score > to_beat:
        return _("You beat Zenith’s {score}.", score=to_beat)
    return (
        ngettext("{n} point behind Zenith.", "{n} points behind Zenith.", to_beat - score)
        if score < to_beat
        else _("Level with Zenith.")
    )


def late_par(name: str, date: str, score: int, to_beat: int) -> str:
    """The news of a score to beat that was set after a try had ended."""
    if score > to_beat:
        return _(
            "{name} beat Zenith in the daily run of {day}: {score} to {to_beat}!",
            name=short(name),
            day=day(date),
            score=score,
            to_beat=to_beat,
        )
    return _(
        "Zenith scored {to_beat} in the daily run of {day}, and {name} {score}.",
        to_beat=to_beat,
        day=day(date),
        name=short(name),
        score=score,
    )


def late_medal(name: str, date: str, medal: str) -> str:
    """The news of a medal that was settled after its run had ended."""
    return _("{medal} for {name}, in the daily run of {day}!", medal=medal_name(medal), name=short(name), day=day(date))


def next_run_note(minutes: int) -> str:
    """How long it is until the next day's run."""
    hours, rest = divmod(minutes, 60)
    return (
        _("The next run is in {hours} h {minutes} min.", hours=hours, minutes=rest)
        if hours
        else _("The next run is in {minutes} min.", minutes=rest)
    )


def streak_note(days: int) -> str:
    """A streak, if there is one."""
    return ngettext("{n}-day streak", "{n}-day streak", days) if days else _("No streak yet")
