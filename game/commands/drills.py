"""`drills`: fresh positions, each with one clearly best move."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from pathlib import Path

from game.advice import Puzzle
from game.commands.options import cache_folder
from game.commands.terminal import Progress, Report, progress_bar
from game.commands.text import counted, table
from game.rules.dice import DicePack
from game.rules.fair import Seed, fresh_seed
from game.storage.formats.packs import find_pack
from game.storage.formats.record import final_position, record_document
from game.storage.progress.drills import drill_of
from game.words.lessons import LESSONS
from game.words.numbers import percent, times

Finder = Callable[[Path, DicePack, int, Seed, Progress], list[Puzzle]]


def run(args: Namespace, find: Finder) -> Report:
    """Find the drills."""
    _, dice = find_pack(args.dice, args.data_dir)
    seed = fresh_seed() if args.seed is None else args.seed
    with progress_bar("Finding drills") as progress:
        puzzles = find(cache_folder(args.data_dir), dice, args.count, seed, progress)
    drills = [
        {"record": _document(puzzle), "best": str(puzzle.best), "gap": puzzle.gap, "lesson": puzzle.lesson}
        for puzzle in puzzles
    ]
    return Report({"drills": drills}, _lines(puzzles))


def _document(puzzle: Puzzle) -> dict[str, object]:
    return record_document(drill_of(puzzle).record)


def _lines(puzzles: list[Puzzle]) -> Iterator[str]:
    for number, puzzle in enumerate(puzzles, 1):
        yield from _question(number, puzzle)
        yield ""
    answers = ((n, p.best, f"{p.gap * 100:.1f}", LESSONS[p.lesson].title) for n, p in enumerate(puzzles, 1))
    yield from table("><><", [("", "Best", "Points better", "Lesson"), *answers])


def _question(number: int, puzzle: Puzzle) -> Iterator[str]:
    position = final_position(drill_of(puzzle).record)
    assert position.duel
    seat = position.to_move or 0
    if turn := position.turn:
        dice, banked = position.turn_dice, " ".join(["stop"] * turn.stops + list(turn.pieces)) or "nothing"
        yield f"{number}. {turn.activity}: {dice.dice} dice of {' '.join(dice.faces)}, combo {dice.combo}"
        yield f"   Score {turn.score} against {turn.target}, {counted(turn.fails, 'Fail')}, {banked} banked."
        yield f"   You rolled {' '.join(turn.showing)}. Stop, or bank what?"
    else:
        yield f"{number}. Choose an activity for round {position.round}."
    for who, meters in (("You: ", position.duel.meters[seat]), ("They:", position.duel.meters[1 - seat])):
        levels = f"trance {meters.trance}, vulnerability {meters.vulnerability}"
        yield f"   {who} damage {percent(meters.damage)} {times(meters.multiplier).replace('×', 'x')}, {levels}"
