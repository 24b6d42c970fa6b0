"""The lessons that a mistake can teach, and the habit that each one cures."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from game.advice import BOON_PICK, NO_ONE_REASON
from game.language import N_


class Lesson(NamedTuple):
    """A drill's title, the habit of getting it wrong, the reason that decides, and the chapter that teaches it.

    Its words are in English until they are drawn.
    """

    title: str
    habit: str
    rule: str
    chapter: str


LESSONS = {
    "stop-in-time": Lesson(
        # Translators: each lesson has a short title, a short name for the bad habit, and the reason that decides.
        N_("Stop in time"),
        N_("Pushes luck too far"),
        N_("You are ahead, and a bust throws away the round."),
        "stopping",
    ),
    "press-on": Lesson(
        N_("Press on"), N_("Stops too early"), N_("A higher score is harder to beat, and hits harder."), "stopping"
    ),
    "open-boldly": Lesson(
        N_("Open boldly"),
        N_("Opens too timidly"),
        N_("With no target yet, a bust loses the round but costs no damage."),
        "opening",
    ),
    "cut-losses": Lesson(
        N_("Cut your losses"), N_("Chases lost rounds"), N_("A bust costs more than stopping short."), "stopping"
    ),
    "keep-fighting": Lesson(
        N_("Keep fighting"),
        N_("Gives up too soon"),
        N_("Giving up loses the round for certain. A roll may win it."),
        "stopping",
    ),
    "narrow-the-gap": Lesson(
        N_("Narrow the gap"),
        N_("Gives up too far behind"),
        N_("Even in a lost round, a higher score costs you less."),
        "stopping",
    ),
    "bank-stops": Lesson(
        N_("Bank your Stops"), N_("Rolls Stops away"), N_("Without its Stops, a turn cannot stop."), "banking"
    ),
    "roll-fewer-dice": Lesson(
        N_("Roll fewer dice"), N_("Rolls too many dice"), N_("A banked die cannot Fail."), "banking"
    ),
    "free-the-dice": Lesson(
        N_("Keep dice rolling"), N_("Banks too many Stops"), N_("A banked die rolls no more points."), "banking"
    ),
    "build-the-combo": Lesson(
        N_("Build the combo"), N_("Rolls pieces away"), N_("Each banked piece brings the combo nearer."), "banking"
    ),
    "skip-the-combo": Lesson(
        N_("Let the combo go"),
        N_("Chases combos"),
        N_("Pieces alone score nothing, and tie up dice that could."),
        "banking",
    ),
    "roll-for-stops": Lesson(
        N_("Roll for Stops"),
        N_("Puts pieces before Stops"),
        N_("You still need Stops, and a banked piece cannot roll one."),
        "banking",
    ),
    "go-for-the-knockout": Lesson(
        N_("Go for the knockout"),
        N_("Misses knockouts"),
        N_("They are within one blow, but only in a knockout round."),
        "knockout",
    ),
    "stay-out-of-reach": Lesson(
        N_("Stay out of reach"),
        N_("Invites knockouts"),
        N_("You are within one blow, but only in a knockout round."),
        "knockout",
    ),
    "raise-a-level": Lesson(
        N_("Raise a level"),
        N_("Passes up levels"),
        N_("A win here raises a level, which makes their next turns harder."),
        "levels",
    ),
    "lose-cheaply": Lesson(
        N_("Risk the least"),
        N_("Stakes the wrong meter"),
        N_("You may lose the round, and in this row that costs less."),
        "levels",
    ),
    "play-the-meters": Lesson(
        N_("Play the meters"),
        N_("Ignores the meters"),
        N_("Pick dice that suit your levels and punish theirs."),
        "dice",
    ),
    "pick-strong-dice": Lesson(
        N_("Pick strong dice"), N_("Picks weak dice"), N_("For the same stakes, this card favours you more."), "dice"
    ),
    BOON_PICK: Lesson(
        N_("Weigh the boons"), "", N_("Judge each by the stages to come, with the boons that you hold."), "boons"
    ),
    NO_ONE_REASON: Lesson(N_("Weigh it all"), "", N_("No one reason decides this. Compare the figures above."), ""),
}
HABITS = tuple(id_ for id_, lesson in LESSONS.items() if lesson.habit)
WORTH_TEACHING = 0.005


def dearest_chapter(costs: Iterable[tuple[str | None, float]]) -> str | None:
    """The chapter that would have saved the most, given what mistakes cost by their lessons."""
    totals: defaultdict[str, float] = defaultdict(float)
    for lesson, cost in costs:
        if lesson in LESSONS and LESSONS[lesson].chapter:
            totals[LESSONS[lesson].chapter] += cost
    return max((each for each in totals if totals[each] >= WORTH_TEACHING), key=totals.__getitem__, default=None)
