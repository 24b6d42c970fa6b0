"""The manifest of made data: what each fit, the grade scales and the pars are made from, and how.

`fits/made-from.json` holds each one's inputs as they were when it was last made. `edition-1.npz` is frozen with its
edition, and has no recipe.
"""

import hashlib
import json
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ai.arena import pars, ratings
from ai.arrays import Floats
from ai.coach.grades import SCALES_FILE, USUAL_STAKE
from ai.evaluator import features, fight, fit_cache, fitting
from ai.evaluator.fit import SHIPPED, shipped_file
from ai.evaluator.profile import profile_of
from ai.evaluator.state import state_of
from ai.progress import Progress, nth
from game.advice import LEVELS
from game.rivals import RIVALS
from game.rules.dice import BUILT_IN, arcade_dice
from game.rules.duel import Duel
from game.rules.endless import Endless
from game.rules.meters import Meters

STAMPS = SHIPPED.with_name("made-from.json")
PARS_FILE = Path(__file__).parents[1] / "game" / "storage" / "progress" / "pars.json"
# An evaluator's inputs are told by what they come to in one position, so that only a change of meaning counts.
PROBE = Duel(round=7, meters=(Meters(2, 3, 120, 430, 6, 4), Meters(3, 1, 110, 760, 5)))
NOISE = 0.01  # by which machines may differ in those sums
Stamp = dict[str, str | list[float]]


class Recipe(NamedTuple):
    """How to make some files from a seed, and what they depend on."""

    inputs: Callable[[], Stamp]
    make: Callable[[int, Progress], object]


def _digest(*things: object) -> str:
    return hashlib.sha256(repr(things).encode()).hexdigest()[:16]


def _fits(*names: str) -> str:
    return _digest(*(shipped_file(name).read_bytes() for name in names))


def _faults(*rivals: str) -> str:
    return _digest(*((rival, sorted(RIVALS[rival].faults.items())) for rival in rivals))


def _dice(*packs: str) -> str:
    return _digest(*(list(BUILT_IN[pack]().items()) for pack in packs))


def _sums(inputs: Floats) -> list[float]:
    places = np.arange(inputs.size)
    return [inputs.size, *(round(float(inputs.ravel() @ wave(places)), 3) for wave in (np.cos, np.sin))]


def _duel_inputs() -> list[float]:
    probes = PROBE, PROBE._replace(endless=Endless()), PROBE._replace(endless=Endless(second_wind=True))
    return _sums(np.concatenate([np.ravel(each) for duel in probes for each in features.features(state_of(duel))]))


def _fight_inputs() -> list[float]:
    return _sums(fight.features(PROBE, profile_of(PROBE, arcade_dice()), fight.damages_of(PROBE)))


def _pack_inputs(pack: str) -> Stamp:
    return {"dice": _dice(pack), "evaluator's inputs": _duel_inputs(), "effort": _digest(fitting.EFFORTS["full"])}


def _fit_pack(pack: str, seed: int, progress: Progress) -> object:
    return fitting.fit(BUILT_IN[pack](), None, seed, progress=progress)["errors"]


def _measure_scales(seed: int, progress: Progress) -> object:
    scales = {pack: ratings.measure_scale(BUILT_IN[pack](), nth(progress, n, 2)) for n, pack in enumerate(BUILT_IN)}
    return _write(SCALES_FILE, scales)


def _write(path: Path, data: object) -> object:
    path.write_text(json.dumps(data, indent=1) + "\n", encoding="utf-8", newline="\n")
    return data


RECIPES = {  # each after those that it is made from
    **{pack: Recipe(partial(_pack_inputs, pack), partial(_fit_pack, pack)) for pack in BUILT_IN},
    "rivals": Recipe(
        lambda: {
            "arcade fit": _fits("arcade"),
            "rivals' dice": _digest(*((each.id, each.activity, each.dice) for each in RIVALS.values())),
            "effort": _digest(fitting.RIVAL_EFFORT),
        },
        fitting.fit_rivals,
    ),
    # It sees a build only through its outcomes, so no boon is an input.
    "gauntlet": Recipe(
        lambda: {
            "evaluator's inputs": _fight_inputs(),
            "rivals' faults": _faults(*RIVALS),
            "effort": _digest(fitting.FIGHT_EFFORT),
        },
        fitting.fit_gauntlet,
    ),
    "scales": Recipe(
        lambda: {
            "fits": _fits(*BUILT_IN),
            "levels' faults": _faults(*LEVELS),
            "method": _digest(ratings.DUELS, ratings.SCALE_SEED, USUAL_STAKE),
        },
        _measure_scales,
    ),
    "pars": Recipe(
        lambda: {
            "fits": _fits(*BUILT_IN),
            "levels' faults": _faults(*LEVELS),
            "method": _digest(pars.TABLES, pars.RUNS, pars.SEED, pars.Z),
        },
        lambda seed, progress: _write(PARS_FILE, pars.measure_pars(progress)),
    ),
}


def _stamps() -> dict[str, Stamp]:
    stamps: dict[str, Stamp] = json.loads(STAMPS.read_text(encoding="utf-8"))
    return stamps


def changed_inputs(name: str) -> list[str]:
    """The inputs that have changed since something was made. With any, it is stale."""
    then = _stamps().get(name, {})
    return [key for key, now in RECIPES[name].inputs().items() if not _same(then.get(key), now)]


def _same(then: object, now: str | list[float]) -> bool:
    if isinstance(then, list) and isinstance(now, list):
        return bool(np.allclose(then, now, rtol=0, atol=NOISE))
    return then == now


def stamp(name: str) -> None:
    """Record that something has been made from today's inputs."""
    _write(STAMPS, _stamps() | {name: RECIPES[name].inputs()})


def remake(only: str | None, seed: int, progress: Progress) -> dict[str, Any]:
    """Remake one thing, or else all that is stale, over the files that ship."""
    began = time.perf_counter()
    made = {}
    for number, name in enumerate(RECIPES):
        if name == only or (only is None and changed_inputs(name)):
            made[name] = RECIPES[name].make(seed, progress if only else nth(progress, number, len(RECIPES)))
            stamp(name)
            fit_cache.forget_shipped()
    report: dict[str, Any] = {"seconds": time.perf_counter() - began, "remade": list(made)}
    return report | ({"errors": made[only]} if only in ("rivals", "gauntlet") else {})
