"""What some dice are like to play, in three words."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from game.language import N_
from game.rules.dice import STOP, Activity, DicePack


class _Build(NamedTuple):
    """What a player notices about some dice. The means are for a roll of them all."""

    dice: int
    sides: int
    faces: list[int]  # the points, from low to high
    pieces: int
    combo: int
    fails: float
    stops: float
    points: float


def _build(dice: Activity) -> _Build:
    faces, share = sorted(int(face) for face in dice.faces if face.isdigit()), dice.dice / len(dice.faces)
    means = dice.fails_a_roll, share * dice.faces.count(STOP), share * sum(faces)
    return _Build(dice.dice, len(dice.faces), faces, len(dice.pieces), dice.combo, *means)


# The most striking first. The last few are plain facts, so that any dice have a character.
_CHARACTERS: dict[str, Callable[[_Build], bool]] = {
    N_("Only combos score"): lambda d: not d.faces,
    N_("All or nothing"): lambda d: d.combo >= 300 and d.points <= 20,
    N_("One golden face"): lambda d: max(d.faces, default=0) >= 70 and sum(d.faces[:-1]) <= 40,
    N_("Every roll pays"): lambda d: 2 * len(d.faces) >= d.sides,
    N_("Small, safe steps"): lambda d: max(d.faces, default=0) <= 20 and d.fails <= 1.35 and d.combo <= 110,
    N_("Build the combo"): lambda d: d.pieces == 4 and d.dice >= 7,
    N_("Big faces only"): lambda d: len(d.faces) >= 2 and d.faces[0] >= 30,
    N_("Big, easy combo"): lambda d: d.pieces == 2 and d.combo >= 140,
    N_("Short and sharp"): lambda d: d.fails >= 1.5 and d.points >= 40,
    N_("Combos keep coming"): lambda d: d.pieces == 2 and d.combo >= 60 and d.points <= 20 and d.sides <= 8,
    N_("Hunt three pieces"): lambda d: d.pieces == 3 and d.combo >= 150 and d.points <= 25,
    N_("Stops to spare"): lambda d: d.stops >= 2.4,
    N_("Stops are scarce"): lambda d: d.stops <= 0.65,
    N_("Fails come fast"): lambda d: d.fails >= 1.7,
    N_("Long, rich turns"): lambda d: d.points >= 70 * d.fails,
    N_("Lean, slow scoring"): lambda d: d.points <= 20,
    N_("A quick combo"): lambda d: d.pieces == 2,
    N_("Three-piece combo chase"): lambda d: d.pieces == 3,
    N_("Four-piece combo chase"): lambda d: d.pieces == 4,
}


@lru_cache(maxsize=32)
def characters(pack: DicePack) -> dict[str, str]:
    """Each activity's character: the most striking that is true of it and, if it can be, of no card before it."""
    true = {name: [words for words, holds in _CHARACTERS.items() if holds(_build(dice))] for name, dice in pack.items()}
    named: dict[str, str] = {}
    for words in _CHARACTERS:
        if wanting := [name for name in pack if words in true[name] and name not in named]:
            named[min(wanting, key=lambda name: len(true[name]))] = words
    return {name: named.get(name, true[name][0]) for name in pack}
