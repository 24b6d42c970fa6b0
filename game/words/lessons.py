"""The lessons that a mistake can teach, and the habit that each one cures."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from game.advice import BOON_PICK, NO_ONE_REASON


class Lesson(NamedTuple):
    """A drill's title, the habit of getting it wrong, the reason that decides, and the chapter that teaches it."""

    title: str
    habit: str
    rule: str
    chapter: str


LESSONS = {
    "stop-in-time": Lesson(
        "Stop in time", "Pushes luck too far", "You are ahead, and a bust throws away the round.", "stopping"
    ),
    "press-on": Lesson("Press on", "Stops too early", "A higher score is harder to beat, and hits harder.", "stopping"),
    "open-boldly": Lesson(
        "Open boldly", "Opens too timidly", "With no target yet, a bust loses the round but costs no damage.", "opening"
    ),
    "cut-losses": Lesson("Cut your losses", "Chases lost rounds", "A bust costs more than stopping short.", "stopping"),
    "keep-fighting": Lesson(
        "Keep fighting", "Gives up too soon", "Giving up loses the round for certain. A roll may win it.", "stopping"
    ),
    "narrow-the-gap": Lesson(
        "Narrow the gap", "Gives up too far behind", "Even in a lost round, a higher score costs you less.", "stopping"
    ),
    "bank-stops": Lesson("Bank your Stops", "Rolls Stops away", "Without its Stops, a turn cannot stop.", "banking"),
    "roll-fewer-dice": Lesson("Roll fewer dice", "Rolls too many dice", "A banked die cannot Fail.", "banking"),
    "free-the-dice": Lesson(
        "Keep dice rolling", "Banks too many Stops", "A banked die rolls no more points.", "banking"
    ),
    "build-the-combo": Lesson(
        "Build the combo", "Rolls pieces away", "Each banked piece brings the combo nearer.", "banking"
    ),
    "skip-the-combo": Lesson(
        "Let the combo go", "Chases combos", "Pieces alone score nothing, and tie up dice that could.", "banking"
    ),
    "roll-for-stops": Lesson(
        "Roll for Stops",
        "Puts pieces before Stops",
        "You still need Stops, and a banked piece cannot roll one.",
        "banking",
    ),
    "go-for-the-knockout": Lesson(
        "Go for the knockout", "Misses knockouts", "They are within one blow, but only in a knockout round.", "knockout"
    ),
    "stay-out-of-reach": Lesson(
        "Stay out of reach", "Invites knockouts", "You are within one blow, but only in a knockout round.", "knockout"
    ),
    "raise-a-level": Lesson(
        "Raise a level", "Passes up levels", "A win here raises a level, which makes their next turns harder.", "levels"
    ),
    "lose-cheaply": Lesson(
        "Risk the least", "Stakes the wrong meter", "You may lose the round, and in this row that costs less.", "levels"
    ),
    "play-the-meters": Lesson(
        "Play the meters", "Ignores the meters", "Pick dice that suit your levels and punish theirs.", "dice"
    ),
    "pick-strong-dice": Lesson(
        "Pick strong dice", "Picks weak dice", "For the same stakes, this card favours you more.", "dice"
    ),
    BOON_PICK: Lesson(
        "Weigh the boons", "", "Judge each by the stages to come, with the boons that you hold.", "boons"
    ),
    NO_ONE_REASON: Lesson("Weigh it all", "", "No one reason decides this. Compare the figures above.", ""),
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
