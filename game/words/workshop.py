"""The workshop's verdict on an activity's dice."""

from collections.abc import Callable
from typing import NamedTuple

from game.advice import Appraisal
from game.words.numbers import chance


class Limit(NamedTuple):
    """A figure's sound range. Going `width` past it counts as one whole fault."""

    read: Callable[[Appraisal], float]
    low: float
    high: float
    width: float
    complaint: Callable[[float], str]


NONE = float("inf")
LIMITS = (
    Limit(lambda a: a.rolls, -NONE, 20, 10, lambda rolls: f"Rounds drag: about {rolls:.0f} rolls each."),
    Limit(lambda a: a.rolls, 3, NONE, 2, lambda rolls: f"Over too soon: about {rolls:.0f} rolls a round."),
    Limit(
        lambda a: a.first_roll_busts,
        -NONE,
        0.1,
        0.15,
        lambda n: f"Too harsh: {chance(n)} of rounds end on a first roll.",
    ),
    Limit(lambda a: a.no_damage, -NONE, 0.55, 0.2, lambda n: f"Little happens: {chance(n)} of rounds deal no damage."),
    Limit(lambda a: a.damage, -NONE, 400, 400, lambda n: f"One blow decides: {n / 10:.0f}% damage a round."),
    Limit(lambda a: a.picks, 0.01, NONE, 0.01, lambda _: "Nobody would pick this."),
    Limit(lambda a: a.picks, -NONE, 0.45, 0.3, lambda n: f"It crowds out the rest: best in {chance(n)} of rounds."),
)


def faults(appraisal: Appraisal) -> dict[str, float]:
    """Each complaint and its size, the worst first."""
    found = {}
    for limit in LIMITS:
        figure = limit.read(appraisal)
        if (excess := max(limit.low - figure, figure - limit.high)) > 0:
            found[limit.complaint(figure)] = excess / limit.width
    return dict(sorted(found.items(), key=lambda fault: -fault[1]))


def verdict(appraisal: Appraisal) -> str:
    """The two worst faults, or else praise."""
    praise = f"Plays well: as good a pick as any in about {chance(appraisal.picks)} of close rounds."
    return " ".join(list(faults(appraisal))[:2]) or praise
