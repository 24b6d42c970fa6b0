"""`fit`: teach the match evaluator a set of dice by self-play, or remake the data that ships."""

import tempfile
from argparse import Namespace
from collections.abc import Callable

from game.commands.terminal import Report, Work, progress_bar
from game.commands.text import figures
from game.rules.dice import BUILT_IN
from game.rules.errors import BadInput
from game.storage.files import saving
from game.storage.formats.packs import find_pack


def run(args: Namespace, fit: Work, stamp: Callable[[str], None]) -> Report:
    """Fit, into a file of the caller's or over the one that ships."""
    _, dice = find_pack(args.dice, args.data_dir)
    if args.out:
        if args.out.is_dir():
            raise BadInput(f"{args.out}: is a folder, so add a name for the file")
        with saving(args.out), tempfile.TemporaryFile(dir=args.out.parent):
            pass  # find out now, not after the work
    elif args.quick or all(dice != pack() for pack in BUILT_IN.values()):
        raise BadInput("only a full fit of the arcade or stock dice replaces one that ships: add --out FILE")
    with progress_bar("Fitting") as progress:
        data = fit(dice, args.out, args.seed, effort="quick" if args.quick else "full", progress=progress)
    if not args.out:
        stamp(next(name for name, pack in BUILT_IN.items() if pack() == dice))
    return Report(data, figures(data))


def run_recipes(args: Namespace, remake: Work) -> Report:
    """Remake one of the things that are built on the packs' fits, or all that is stale."""
    flag = f"--only {args.only}" if args.only else "--stale"
    if args.only and args.stale:
        raise BadInput("--stale remakes all that is stale, so leave out --only")
    if args.out or args.dice or args.quick:
        raise BadInput(f"{flag} replaces files that ship, so leave out --out, --dice and --quick")
    with progress_bar("Remaking") as progress:
        data = remake(args.only, args.seed, progress)
    return Report(data, figures(data) if data["remade"] else ["Nothing is stale."])
