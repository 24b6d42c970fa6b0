"""The lessons that a mistake can teach, and the habit that each one cures."""

from collections.abc import Iterable
from typing import NamedTuple


class Lesson(NamedTuple):
    """A drill's title, the habit of getting it wrong, and the rule of thumb."""

    title: str
    habit: str
    rule: str


LESSONS = {
    "stop-in-time": Lesson(
        "Stop in time", "Pushes luck too far", "Once you are ahead, a bust throws away the round and all your points."
    ),
    "press-on": Lesson("Press on", "Stops too early", "A low target is easy to beat, and hurts little if it is not."),
    "cut-losses": Lesson(
        "Cut your losses", "Chases lost rounds", "Stopping short costs only the gap. A bust costs the whole target."
    ),
    "keep-fighting": Lesson(
        "Keep fighting", "Gives up too soon", "Giving up loses the round for certain, and brings its penalty anyway."
    ),
    "bank-stops": Lesson(
        "Bank your Stops", "Rolls Stops away", "A banked Stop is a way out, and one die fewer that can Fail."
    ),
    "free-the-dice": Lesson(
        "Keep dice rolling", "Banks too many Stops", "A Stop that you do not need is a die that cannot score."
    ),
    "build-the-combo": Lesson(
        "Build the combo", "Rolls pieces away", "Each banked piece brings the combo nearer, and cannot Fail."
    ),
    "skip-the-combo": Lesson(
        "Let the combo go", "Chases combos", "Pieces alone score nothing, and tie up dice that could."
    ),
    "go-for-the-knockout": Lesson(
        "Go for the knockout", "Misses knockouts", "Only a knockout round can end the duel, however high the damage."
    ),
    "play-the-meters": Lesson(
        "Play the meters", "Ignores the meters", "Pick dice that suit your levels and punish theirs."
    ),
}
# Apart from the rest, since a run's mistakes make no drills and no habits.
WEIGH_THE_BOONS = Lesson("Weigh the boons", "", "Judge each by the rest of the run, not by the next round.")


def habit_note(habits: Iterable[tuple[str, float]]) -> str:
    """The first of a player's habits, costliest first, with the win chance that it costs a duel."""
    for lesson, cost in habits:
        if lesson in LESSONS and cost >= 0.0005:
            habit = LESSONS[lesson].habit
            return f"Costliest habit: {habit[0].lower()}{habit[1:]}, {cost * 100:.1f} points a duel"
    return ""
