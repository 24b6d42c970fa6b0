"""How each activity of a pack plays under best play, and how the meters shift that."""

from dataclasses import asdict
from typing import Any

from ai.progress import Progress, nth, part
from ai.solver.odds import Grid
from ai.solver.reach import exact_grid, is_exact, reach, shared_grids
from ai.solver.study import study_round
from game.advice import RoundStudy
from game.rules.dice import ACTIVITIES, Activity, DicePack
from game.rules.errors import BadInput
from game.rules.meters import FADING, FULL_DAMAGE, TOP_LEVEL, Meters

SECONDS = 12.0  # the forecast for all the solves at fresh meters
SHIFT_SECONDS, SHIFT_OVERRUN = 0.3, 0.05  # a weakened opener sets low targets, so a short grid serves
RAISED_LEVELS = range(2, TOP_LEVEL + 1)
FRESH_SHARE = 0.35  # of the time
LONG_ROUND = 15  # rolls
RARE_COMBO = 0.05
LOPSIDED = (0.4, 0.6)  # the opener's win rate


def balance(dice: DicePack, only: str | None = None, *, progress: Progress | None = None) -> dict[str, Any]:
    """Study every activity, or one."""
    if only is not None and only not in ACTIVITIES:
        raise BadInput(f"unknown activity {only!r}: use one of {', '.join(ACTIVITIES)}")
    names = [only] if only else ACTIVITIES
    grids = shared_grids([dice[name] for name in names], SECONDS)
    activities = {
        name: _activity(dice[name], grid, nth(progress, number, len(names)))
        for number, (name, grid) in enumerate(zip(names, grids, strict=True))
    }
    return {"exact": all(each["exact"] for each in activities.values()), "activities": activities}


def _activity(dice: Activity, grid: Grid, progress: Progress) -> dict[str, Any]:
    fresh = study_round(dice, grid, progress=part(progress, 0, FRESH_SHARE))
    short = exact_grid(dice, SHIFT_SECONDS, overrun=SHIFT_OVERRUN)
    shifts = {meter: [asdict(fresh)] for meter in FADING}
    raised = [(meter, level) for meter in FADING for level in RAISED_LEVELS]
    for number, (meter, level) in enumerate(raised):
        step = nth(part(progress, FRESH_SHARE, 1), number, len(raised))
        shifts[meter].append(asdict(study_round(dice, short, (Meters(**{meter: level}), Meters()), step)))
    return asdict(fresh) | {
        "exact": is_exact(dice, grid),
        "meters": {meter: [each["opener_win_rate"] for each in levels] for meter, levels in shifts.items()},
        "shifts": shifts,
        "warnings": _warnings(dice, fresh),
    }


def _warnings(dice: Activity, study: RoundStudy) -> list[str]:
    checks = {
        f"a round takes {study.rolls:.0f} rolls": study.rolls > LONG_ROUND,
        f"the combo comes in only {study.combo_rate:.1%} of rounds": study.combo_rate < RARE_COMBO,
        f"the opener wins {study.opener_win_rate:.0%} of rounds": not LOPSIDED[0] < study.opener_win_rate < LOPSIDED[1],
        "a single lost round can take a player past 100%": reach(dice, 0.1) > FULL_DAMAGE,
    }
    return [warning for warning, applies in checks.items() if applies]
