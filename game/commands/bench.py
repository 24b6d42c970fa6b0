"""`bench`: the game's speed and memory, part by part."""

from argparse import Namespace
from collections.abc import Callable
from typing import Any

from game.commands.arguments import BENCH_PARTS
from game.commands.terminal import Progress, Report, progress_bar
from game.commands.text import figures
from game.rules.errors import BadInput


def run(args: Namespace, measure: Callable[[str, Namespace, Progress], dict[str, Any]]) -> Report:
    """Measure one part, or each in turn."""
    if args.part not in (None, "solver") and (args.baseline is not None or (args.dice and args.part != "ratings")):
        raise BadInput(f"--baseline and --dice are for timing the solver, so they do not go with {args.part}")
    results = {}
    for part in [args.part] if args.part else BENCH_PARTS:
        with progress_bar(f"Measuring {part}") as progress:
            results[part] = measure(part, args, progress)
    return Report(results[args.part] if args.part else results, figures(results))
