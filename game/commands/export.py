"""`export`: the stock dice and themes, as files to edit."""

from argparse import Namespace

from game.commands.terminal import Report
from game.rules.dice import stock_dice
from game.storage.formats.packs import save_pack
from game.storage.formats.themes import copy_stock_theme, stock_themes


def run(args: Namespace) -> Report:
    """Write them beside whatever is there already; an edited file is never replaced."""
    folder = args.folder or args.data_dir
    paths = [save_pack(folder, "my-dice", stock_dice()), *(copy_stock_theme(name, folder) for name in stock_themes())]
    files = list(map(str, paths))
    return Report({"files": files}, files)
