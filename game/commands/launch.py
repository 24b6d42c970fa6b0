"""The game's flags, checked before any window opens."""

import os
from argparse import Namespace
from dataclasses import replace

from game.commands.options import Launch
from game.rules.errors import BadInput
from game.rules.fair import fingerprint
from game.storage.formats.own_theme import theme_in_pack
from game.storage.formats.packs import find_pack
from game.storage.formats.record import Player, Record, read_record
from game.storage.formats.themes import read_theme
from game.storage.formats.toml_files import has_own_theme


def launch_from(args: Namespace) -> Launch:
    """What the flags ask for, with every file read, or BadInput."""
    if os.path.lexists(args.data_dir) and not args.data_dir.is_dir():
        raise BadInput(f"{args.data_dir}: the data folder is not a folder")
    record = _loaded(args) if args.load else None
    if (record.start.mode if record else args.mode) == "endless" and args.opponent == "human":
        raise BadInput("--opponent human: endless is played against the computer, so choose a level")
    dice_name, dice = find_pack(args.dice, args.data_dir) if args.dice else (None, None)
    theme = args.theme
    if theme is None and dice_name:
        if args.dice.is_file():
            theme = str(args.dice.absolute()) if has_own_theme(args.dice) else None
        else:
            theme = theme_in_pack(dice_name, args.data_dir)
    if theme is not None:
        read_theme(theme, args.data_dir)
    return Launch(
        data_dir=args.data_dir,
        mode=args.mode,
        opponent=args.opponent,
        seed=args.seed,
        record=record,
        theme=theme,
        dice=dice,
        dice_name=dice_name,
        language=args.language,
        fullscreen=args.fullscreen,
        mute=args.mute,
    )


def _loaded(args: Namespace) -> Record:
    record = read_record(args.load)
    if args.mode not in (None, record.start.mode):
        raise BadInput(f"{args.load}: its mode is {record.start.mode}, so leave out --mode {args.mode}")
    if args.dice:
        raise BadInput(f"{args.load}: a record has its own dice, so leave out --dice")
    if args.seed is not None:
        record = replace(record, seed=args.seed, fingerprint=fingerprint(args.seed), marks=record.marks | {"seed"})
    if args.opponent not in (None, record.players[1].rival or "human"):
        opponent = Player("Player 2") if args.opponent == "human" else Player("Computer", args.opponent)
        record = replace(record, players=(record.players[0], opponent))
    # Somebody's daily run, once loaded, is an ordinary game: it must not use up a try.
    return replace(record, marks=record.marks | {"load"}, daily=None)
