"""`pictures`: the README's pictures, from real play."""

from argparse import Namespace
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from game.commands.terminal import Report
from game.rules.errors import BadInput
from game.storage.files import saving


def run(args: Namespace, draw: Callable[[Path], list[Path]]) -> Report:
    """Draw them into a folder."""
    if find_spec("PIL") is None:
        raise BadInput("the pictures need Pillow: pip install pillow")
    with saving(args.folder):
        args.folder.mkdir(parents=True, exist_ok=True)
        files = list(map(str, draw(args.folder)))
    return Report({"files": files}, files)
