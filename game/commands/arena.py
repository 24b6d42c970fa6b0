"""`arena`: two computer players, many games, and how far to trust the result."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from functools import partial
from statistics import fmean, median
from typing import Any

from game.commands.options import cache_folder
from game.commands.terminal import Report, Work, progress_bar
from game.commands.text import counted, table
from game.rivals import OPPONENTS
from game.rules.fair import Seed, fingerprint
from game.rules.gauntlet import GAUNTLET, Setup
from game.rules.moves import Move
from game.rules.position import Position
from game.storage.files import saving, write_beside
from game.storage.formats.packs import find_pack
from game.storage.formats.record import Player, Record, record_json

TEXTURE = {
    "first_roll_busts": "Rounds lost by a bust on a turn's first roll",
    "no_damage": "Rounds that deal no damage",
    "three_turns": "Rounds that reach a third turn",
    "decided": "Rounds that start with a side at 90% or more",
    "comebacks": "Duels won from under 25%",
    "idle": "Turn decisions with under 1 point at stake",
}


def run(args: Namespace, arena: Work) -> Report:
    """Play the games."""
    pack, dice = find_pack(args.dice, args.data_dir)
    match = (args.a, args.b, args.games, args.mode, args.seed, dice, tuple(args.house_rule))
    options: dict[str, Any] = {"boons": args.boons or "best", "setup": Setup(tier=args.tier, handicap=args.handicap)}
    if args.records:
        with saving(args.records):
            args.records.mkdir(parents=True, exist_ok=True)
        options["keep"] = partial(_keep, args, pack)
    with progress_bar(f"{args.a} v {args.b}") as progress:
        data = arena(*match, progress=progress, cache_dir=cache_folder(args.data_dir), **options)
    return Report(data, _lines(args, data))


def _keep(
    args: Namespace, pack: str, number: int, start: Position, names: Sequence[str], seed: Seed, moves: Sequence[Move]
) -> None:
    first, second = (Player(name, name if name in OPPONENTS else None) for name in names)
    record = Record(start, (first, second), tuple(moves), seed, fingerprint(seed), frozenset({"seed"}), pack=pack)
    write_beside(args.records / f"game-{number + 1:0{len(str(args.games))}}.json", record_json(record))


def _lines(args: Namespace, data: dict[str, Any]) -> Iterator[str]:
    yield f"{args.a} against {args.b}: {counted(data['games'], 'duel' if args.mode == 'duel' else 'endless run')}"
    yield ""
    if args.mode == "endless":
        rows = [
            ("Mean score", _estimate(data["mean_score"], data["interval"], ",.0f")),
            ("Median score", f"{data['median_score']:,.0f}"),
        ]
        if GAUNTLET in args.house_rule:
            rows.append((f"{args.a} wins", _estimate(data["win_rate"], data["win_interval"], ".1%")))
            rows.append(("Stage 1 cleared", f"{fmean(map(bool, data['stages'])):.1%}"))
            rows.append(("Median stages cleared", f"{median(data['stages']):g}"))
            rows.append(("Stages cleared, of those played", f"{data['cleared']:.1%}"))
            rows.append(("  and the coach's mean forecast", f"{data['mean_forecast']:.1%}"))
    else:
        rows = [
            (f"{args.a} wins", _estimate(data["win_rate"], data["interval"], ".1%")),
            ("  with luck subtracted", _estimate(data["adjusted"]["win_rate"], data["adjusted"]["interval"], ".1%")),
            ("The first chooser wins", f"{data['first_chooser_win_rate']:.1%}"),
        ]
        if args.handicap:
            rows.append(("That head start, between equals", f"{data['stated']:.0%}"))
    rows.append(("Median length", f"{data['median_rounds']:,.0f} rounds, {data['median_rolls']:,.0f} rolls"))
    rows.append(("Unfinished at round 200", f"{data['unfinished']:,}"))
    yield from table("<<", rows)
    if texture := data.get("texture"):
        yield ""
        shares = [(words, f"{texture[key]:.1%}") for key, words in TEXTURE.items()]
        yield from table(
            "<>", [*shares, ("The median duel's biggest hit, in points", f"{texture['biggest_hit']:,.0f}")]
        )
    yield ""
    yield from table("<>", [(f"{args.a} picks", ""), *((f"  {k}", f"{v:.1%}") for k, v in data["picks"].items())])


def _estimate(value: float, interval: list[float], form: str) -> str:
    return f"{value:{form}} (95% interval {interval[0]:{form}} to {interval[1]:{form}})"
