"""`balance`: how each activity of a dice pack plays, as a table and a chart."""

from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from game.commands.terminal import Report, Work, progress_bar
from game.commands.text import bar, table
from game.rules.dice import DicePack
from game.storage.formats.packs import find_pack

FORMS = {"opener_win_rate": ".1%", "mean_damage": ",.1f", "rolls": ",.1f", "combo_rate": ".1%"}
HEADINGS = ("Opener wins", "Damage", "Rolls", "Combo")
CHART_COLUMNS = 20


def run(args: Namespace, balance: Work) -> Report:
    """Check a pack and solve its activities."""
    name, dice = find_pack(args.dice, args.data_dir)
    with progress_bar("Solving") as progress:
        data = balance(dice, args.only, progress=progress)
    return Report(data, _lines(name, dice, data["activities"]))


def _lines(name: str, dice: DicePack, activities: dict[str, Any]) -> Iterator[str]:
    yield f"The {name} dice: an average round at fresh meters, under best play."
    yield "For the win rate both sides play to win the round, and for the rest they play for damage."
    yield ""
    rows = [(key, f"{dice[key].dice}d{len(dice[key].faces)}", *_figures(found)) for key, found in activities.items()]
    yield from table("<<>>>>", [("Activity", "Dice", *HEADINGS), *rows])
    yield from (f"{key}: {warning}" for key, found in activities.items() for warning in found["warnings"])
    if coarse := [key for key, found in activities.items() if not found["exact"]]:
        yield f"Solved on a coarser grid: {', '.join(coarse)}."
    yield ""
    yield "The same as the opener's own levels rise, against a fresh opponent:"
    for key, found in activities.items():
        yield ""
        yield from table("<<>>>>", [(key, "", *HEADINGS), *_chart(found)])


def _figures(found: dict[str, Any]) -> Iterator[str]:
    return (format(found[name], form) for name, form in FORMS.items())


def _chart(fresh: dict[str, Any]) -> Iterator[tuple[str, ...]]:
    raised = {f"{meter} {n}": f for meter, levels in fresh["shifts"].items() for n, f in enumerate(levels[1:], 2)}
    for label, found in ({"fresh": fresh} | raised).items():
        yield f"  {label}", bar(found["opener_win_rate"], CHART_COLUMNS), *_figures(found)
