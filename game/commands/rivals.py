"""`rivals`: the ladder's opponents, in order."""

from argparse import Namespace

from game.commands.terminal import Report
from game.commands.text import table
from game.rivals import RIVALS


def run(args: Namespace) -> Report:
    """List them."""
    rivals = [{"id": rival.id, "name": rival.name, "style": rival.style} for rival in RIVALS.values()]
    rows = [(str(rung), *rival.values()) for rung, rival in enumerate(rivals, 1)]
    return Report({"rivals": rivals}, table("><<<", [("rung", "id", "name", "style"), *rows]))
