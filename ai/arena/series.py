"""Deals the games out to the cores."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from ai.arena.boons import BOON_RULES, picking
from ai.arena.game import BY_NAME, PLAYERS, Outcome, play_game
from ai.arena.results import duel_results, endless_results, gauntlet_results
from ai.coach.review import scale_for
from ai.engine import Engine
from ai.players.view import Judges
from ai.processes import in_parallel, usable_cores
from ai.progress import Progress, part
from game.rules.dice import DicePack
from game.rules.errors import BadInput
from game.rules.fair import Seed
from game.rules.gauntlet import Setup
from game.rules.handicap import stated_chance
from game.rules.moves import Move
from game.rules.position import HOUSE_RULES, PLAIN, Position, new_game

MODES = ("duel", "endless")
MOST_GAMES = 100_000
GAMES_WORTH_A_CORE = 4  # starting a process costs about one game
FIT_SHARE = 0.3  # of the progress shown, when the dice must be fitted first
Keep = Callable[
    [int, Position, tuple[str, str], Seed, Sequence[Move]], None
]  # a game's number, start, seats, seed, moves


class Fixture(NamedTuple):
    """A series of games. In a duel A takes seat 0, and so the first choice, in every other game."""

    a: str
    b: str
    start: Position
    seed: Seed
    judges: Judges
    boons: str = "best"  # how A picks them in a gauntlet

    def seat_of_a(self, number: int) -> int:
        """A's seat in a game; in endless A is always the Sub."""
        return number % 2 if self.start.mode == "duel" else 0

    def start_of(self, number: int) -> Position:
        """A game's first position. Any head start goes with A."""
        start = self.start
        if not self.seat_of_a(number):
            return start
        return new_game(start.mode, start.dice, start.house_rules, setup=Setup(handicap=-start.setup.handicap))

    def seed_of(self, number: int) -> str:
        """A game's own seed."""
        return f"{self.seed}/{number}"

    def play(self, number: int) -> Outcome:
        """Play one game, whose dice depend only on the seed and its number."""
        a, b = picking(self.boons, BY_NAME[self.a]), BY_NAME[self.b]
        start = self.start_of(number)
        return play_game(start, (b, a) if self.seat_of_a(number) else (a, b), self.judges, self.seed_of(number))


def arena(
    a: str,
    b: str,
    games: int,
    mode: str = "duel",
    seed: Seed = 0,
    dice: DicePack | None = None,
    house_rules: Iterable[str] = (),
    *,
    progress: Progress | None = None,
    cache_dir: Path | None = None,
    boons: str = "best",
    setup: Setup = PLAIN,
    keep: Keep | None = None,
) -> dict[str, Any]:
    """Play A against B, and report how A did."""
    house_rules = tuple(house_rules)
    for kind, given, known in (
        ("player", (a, b), PLAYERS),
        ("mode", (mode,), MODES),
        ("house rule", house_rules, HOUSE_RULES),
        ("way to pick boons", (boons,), BOON_RULES),
    ):
        for name in given:
            if name not in known:
                raise BadInput(f"unknown {kind} {name!r}: use {', '.join(known)}")
    if not 1 <= games <= MOST_GAMES:
        raise BadInput(f"the arena plays 1 to {MOST_GAMES:,} games, not {games:,}")
    start, engine = new_game(mode, dice, house_rules, setup=setup), Engine(cache_dir)
    if (boons != "best" or setup.tier > 1) and not start.gauntlet:
        raise BadInput("boons and tiers come in the gauntlet alone: add --mode endless --house-rule gauntlet")
    if setup.handicap and mode != "duel":
        raise BadInput("a handicap is for duels alone")
    share = 0.0 if engine.fits.is_fitted(start) else FIT_SHARE
    engine.fits.prepare(start, part(progress, 0, share))
    fixture, report = Fixture(a, b, start, seed, engine.judges(start), boons), part(progress, share, 1)
    outcomes = []
    with closing(in_parallel(fixture.play, range(games), min(usable_cores(), games // GAMES_WORTH_A_CORE))) as played:
        for number, outcome in enumerate(played):
            if keep:
                names = (b, a) if fixture.seat_of_a(number) else (a, b)
                keep(number, fixture.start_of(number), names, fixture.seed_of(number), outcome.moves)
            outcomes.append(outcome._replace(moves=()))
            report(len(outcomes) / games)
    seats = [fixture.seat_of_a(number) for number in range(games)]
    results = duel_results if mode == "duel" else gauntlet_results if start.gauntlet else endless_results
    stated = {"stated": stated_chance(setup.handicap, start.dice)} if mode == "duel" else {}
    return {"a": a, "b": b, "mode": mode, **results(outcomes, seats, scale_for(start.dice)), **stated}
