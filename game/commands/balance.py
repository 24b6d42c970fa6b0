"""`balance`: how each activity of a dice pack plays, as a table and a chart."""

from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from game.commands.terminal import Report, Work, progress_bar
from game.commands.text import bar, table
from game.rules.dice import DicePack
from game.rules.meters import FADING
from game.storage.packs import find_pack

HEADINGS = ("Activity", "Dice", "Opener wins", "Mean damage", "Rolls", "Combo")
CHART_COLUMNS = 20


def run(args: Namespace, balance: Work) -> Report:
    """Check a pack and solve its activities."""
    name, dice = find_pack(args.dice, args.data_dir)
    with progress_bar("Solving") as progress:
        data = balance(dice, args.only, progress=progress)
    return Report(data, _lines(name, dice, data["activities"]))


def _lines(name: str, dice: DicePack, activities: dict[str, Any]) -> Iterator[str]:
    yield f"The {name} dice: one round at fresh meters, with both sides playing their best for damage."
    yield ""
    yield from table("<<>>>>", [HEADINGS, *(_row(key, dice, found) for key, found in activities.items())])
    yield ""
    yield "How often the opener wins as its own level rises, against a fresh opponent:"
    yield ""
    rows = [row for key, found in activities.items() for row in _chart(key, found["meters"])]
    yield from table("<><><>", [("Activity", "Level", FADING[0], "", FADING[1], ""), *rows[:-1]])
    notes = [f"{key}: {note}" for key, found in activities.items() for note in found["warnings"]]
    if coarse := [key for key, found in activities.items() if not found["exact"]]:
        notes.append(f"Solved on a coarser grid: {', '.join(coarse)}.")
    yield from ["", *notes] if notes else []


def _row(key: str, dice: DicePack, found: dict[str, Any]) -> tuple[str, ...]:
    forms = {"opener_win_rate": ".1%", "mean_damage": ",.1f", "rolls": ",.1f", "combo_rate": ".1%"}
    return key, f"{dice[key].dice}d{len(dice[key].faces)}", *(format(found[name], forms[name]) for name in forms)


def _chart(key: str, meters: dict[str, list[float]]) -> Iterator[tuple[object, ...]]:
    for level, rates in enumerate(zip(*(meters[meter] for meter in FADING), strict=True), 1):
        cells = (cell for rate in rates for cell in (bar(rate, CHART_COLUMNS), f"{rate:.0%}"))
        yield key if level == 1 else "", level, *cells
    yield ("",) * 6
