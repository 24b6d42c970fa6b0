"""The words that the command line takes."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Any, NoReturn

from platformdirs import user_data_path

from game.language.catalogue import languages
from game.rivals import OPPONENTS, RIVALS
from game.rules.dice import ACTIVITIES
from game.rules.editions import edition
from game.rules.errors import BadInput, BadValue
from game.rules.fair import Seed
from game.rules.handicap import HANDICAPS
from game.rules.position import HOUSE_RULES, MODES
from game.storage.formats import fields
from game.storage.formats.record import SEED_LIMIT
from game.storage.release import VERSION

PROGRAM = "upper-hand"
ARENA_PLAYERS = (*OPPONENTS, "random", "threshold", "damage", "pupil")
OBJECTIVES = ("round", "damage", "match")
BENCH_PARTS = ("solver", "thinking", "learning", "frames", "screens", "pace", "throws", "memory", "ratings", "boons")
COUNT_LIMIT = 1_000_000
MOST_DRILLS = 500
LARGEST_SEED = 2**64 - 1


class Parser(ArgumentParser):
    """A parser whose complaints are one line, like every other."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(allow_abbrev=False, **settings)

    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (see {self.prog} --help)")

    def choice(self, name: str, choices: Collection[str], noun: str, help: str, **settings: Any) -> None:
        """Add an argument that takes one of a few words, in any letter case."""
        settings.setdefault("metavar", "|".join(choices))
        self.add_argument(name, type=_checked(lambda w: fields.choice(w, name, choices, noun)), help=help, **settings)

    def number(self, name: str, low: int, high: int, help: str, **settings: Any) -> None:
        """Add an argument that takes a whole number."""
        whole = _checked(lambda word: fields.whole(word, name, low, high))
        self.add_argument(name, type=whole, metavar="N", help=help, **settings)

    def shared(self, *names: str) -> None:
        """Add arguments that mean the same in every command."""
        for name in names:
            self.add_argument(name, **SHARED[name])


def _checked(read: Callable[[str], object]) -> Callable[[str], object]:
    def convert(word: str) -> object:
        try:
            return read(word)
        except BadValue as error:
            raise ArgumentTypeError(error.cause) from error

    return convert


def _seed(word: str) -> Seed:
    word = word.strip()
    if not 0 < len(word) <= SEED_LIMIT:
        raise ArgumentTypeError(f"must be a whole number, or text within the limit of {SEED_LIMIT:,} characters")
    # A number and its digits roll the same dice, so anything that would not come back as typed stays text.
    return int(word) if re.fullmatch("0|-?[1-9][0-9]{0,14}", word) else word


def _path(word: str) -> Path:
    try:
        path = Path(word).expanduser()  # no shell does this after "=" or on Windows
    except RuntimeError:
        path = Path(word)
    if not word:
        raise ArgumentTypeError("must not be empty")
    return path


SHARED: dict[str, dict[str, Any]] = {
    "file": {"type": _path, "metavar": "FILE", "help": "a record"},
    "--seed": {"type": _seed, "metavar": "N", "help": "fix the dice with a whole number or any text"},
    "--theme": {"metavar": "NAME|FILE", "help": "lounge, neutral, or a theme of your own"},
    "--dice": {"type": _path, "metavar": "FILE", "help": "arcade, stock, a pack in the data folder, or its file"},
    "--data-dir": {"type": _path, "metavar": "DIR", "help": "the folder for games, settings, packs and solved dice"},
    "--language": {
        "type": _checked(lambda word: fields.choice(word, "--language", languages(), "language")),
        "metavar": "CODE",
        "help": f"the language of the text: {', '.join(languages())}",
    },
    "--json": {"action": "store_true", "help": "print JSON instead of text"},
}


def parse(words: Sequence[str]) -> Namespace:
    """The command line's meaning, or BadInput."""
    parser = build_parser()
    args = parser.parse_args(words)
    if args.command and words[0] != args.command:
        # Flags in front of a command are the command's own: used if it has them, and refused if not.
        rest = list(words)
        rest.remove(args.command)
        args = parser.parse_args([args.command, *rest])
    try:
        args.data_dir = (args.data_dir or user_data_path(PROGRAM, appauthor=False)).absolute()
    except OSError as error:
        raise BadInput(f"{args.data_dir}: the working folder is gone, so give the data folder's whole path") from error
    return args


def build_parser() -> Parser:
    """The game's flags and every subcommand."""
    parser = Parser(prog=PROGRAM, description="An arcade dice duel. With no command, it opens the game.")
    parser.choice("--mode", MODES, "mode", "go straight to a game")
    parser.choice("--opponent", (*RIVALS, "human"), "opponent", f"{', '.join(RIVALS)} or human", metavar="LEVEL")
    parser.add_argument("--load", type=_path, metavar="FILE", help="play on from the end of a record")
    parser.shared("--seed", "--theme", "--language", "--dice", "--data-dir")
    parser.add_argument("--fullscreen", action="store_true", help="fill the screen")
    parser.add_argument("--mute", action="store_true", help="play in silence")
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {VERSION}")
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND", parser_class=Parser)

    def command(name: str, job: str, *shared: str, aliases: Sequence[str] = ()) -> Parser:
        added = commands.add_parser(name, aliases=aliases, help=job, description=f"{job[0].upper()}{job[1:]}.")
        added.shared(*shared, "--data-dir", "--json")
        return added

    roll_off = command("roll-off", "play a roll-off and print its score sheet", "--seed", "--theme", "--language")
    roll_off.add_argument("names", nargs=2, metavar="NAME", help="the two players")
    roll_off.add_argument("--mercy", action="store_true", help="end it once both are at -20 or lower")

    replay = command("replay", "check a record and print the position that it ends in", "file", "--theme", "--language")
    replay.add_argument("--verify", action="store_true", help="also check each roll against the seed")

    analyse = command("analyse", "rank the choices where a record ends", "file", aliases=["analyze"])
    analyse.choice("--objective", OBJECTIVES, "objective", "what both sides play for (default: match)", default="match")

    command("review", "grade a record's decisions, and total its errors and luck", "file", "--language")

    drills = command("drills", "find positions with one clearly best move", "--dice")
    drills.number("--count", 1, MOST_DRILLS, "how many (default: 10)", default=10)
    drills.number("--seed", 0, LARGEST_SEED, "fix them (default: new ones each time)")

    games = command("games", "list the saved games, or print one as a record")
    games.add_argument("game", nargs="?", metavar="ID", help='the start of a game\'s id, or "last"')
    games.add_argument("--with-stake", action="store_true", help="put the match's stake in the record")

    players = command("players", "list the players, or print one's statistics and achievements")
    players.add_argument("name", nargs="?", metavar="NAME", help="a player's name, in any letter case")

    command("rivals", "list the rivals of the ladder, in order")

    command("boons", "list the gauntlet's boons", "--theme", "--language")

    arena = command("arena", "play two computer players against each other", "--dice")
    arena.choice("a", ARENA_PLAYERS, "player", ", ".join(ARENA_PLAYERS), metavar="A")
    arena.choice("b", ARENA_PLAYERS, "player", "A's opponent, and the Dom in endless", metavar="B")
    arena.number("--games", 1, COUNT_LIMIT, "how many games to play", required=True)
    arena.choice("--mode", ("duel", "endless"), "mode", "what they play (default: duel)", default="duel")
    arena.number("--seed", 0, LARGEST_SEED, "fix the games (default: 0)", default=0)
    arena.choice("--house-rule", HOUSE_RULES, "house rule", "play with a house rule", action="append", default=[])
    picks = "how A picks boons in a gauntlet: best (the default), random, none, a family or a boon's id"
    arena.choice(
        "--boons", ("best", "random", "none", *edition().families, *edition().boons), "boon", picks, metavar="HOW"
    )
    arena.number("--tier", 1, edition().top_tier, "the gauntlet's tier (default: 1)", default=1)
    arena.number("--handicap", 0, len(HANDICAPS) - 1, "steps of head start for A, in a duel", default=0)
    arena.add_argument("--records", type=_path, metavar="DIR", help="write each game there as a record")

    balance = command("balance", "check a dice pack and report how each activity plays", "--dice")
    balance.choice("--only", ACTIVITIES, "activity", "one activity, such as thrill-2", metavar="ACTIVITY")

    bench = command("bench", "measure the game's speed and memory", "--dice")
    bench.choice("part", BENCH_PARTS, "part", "what to measure (default: all)", nargs="?")
    bench.add_argument("--baseline", metavar="COMMAND", help="another solver, to be timed beside ours")
    bench.number("--seed", 0, LARGEST_SEED, "fix the games of `ratings` and `boons` (default: 0)", default=0)
    bench.number("--throws", 1, COUNT_LIMIT, "how many throws to check (default: 10,000)", default=10_000)

    fit = command("fit", "fit the computer's match evaluator to a set of dice", "--dice")
    fit.add_argument("--out", type=_path, metavar="FILE", help="where to (default: over the fit that ships)")
    fit.number("--seed", 0, LARGEST_SEED, "fix the self-play (default: 0)", default=0)
    fit.choice("--only", ("rivals", "gauntlet", "scales", "pars"), "part", "remake one thing that ships")
    fit.add_argument("--stale", action="store_true", help="remake all that ships whose inputs have changed")
    fit.add_argument("--quick", action="store_true", help="a rough fit, in minutes")

    export = command("export", "write the stock dice and themes as commented starting points")
    export.add_argument("folder", nargs="?", type=_path, metavar="FOLDER", help="where to (default: the data folder)")

    pictures = command("pictures", "play a game unseen and save the README's pictures of it")
    pictures.add_argument("folder", type=_path, metavar="FOLDER", help="where to")
    return parser
