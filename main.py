"""Upper Hand's launcher: it reads the command line and wires the packages together.

Every import waits until it is needed, so that the title screen comes up quickly and no command loads more than it uses.
"""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False  # importing `typing` takes long enough for a Ctrl+C to land in it
if TYPE_CHECKING:
    from argparse import Namespace
    from pathlib import Path
    from typing import Any

    from game.advice import Advisor
    from game.commands.terminal import Progress, Report


def main(words: list[str] | None = None) -> int:
    """Run the game or a command, and give its exit status."""
    # Installed, the packages sit inside `upper_hand`, but they import each other by their short names.
    if (folder := os.path.dirname(os.path.realpath(__file__))) not in sys.path[:1]:  # noqa: PTH120
        sys.path.insert(0, folder)
    # The arrays are small: more threads only take a core from the window.
    os.environ.update(OPENBLAS_NUM_THREADS="1", PYGAME_HIDE_SUPPORT_PROMPT="1")

    if getattr(sys, "frozen", False):  # a stand-alone build is its own helper processes too
        from multiprocessing import freeze_support

        freeze_support()

    from game.commands.interrupts import whole_process

    def program() -> int:
        from game.commands.program import run

        return run(sys.argv[1:] if words is None else words, play, command)

    return whole_process(program) if words is None else program()


def make_advisor(cache_dir: Path) -> Advisor:
    """The opponent and coach, in a process of its own."""
    from ai.worker import WorkerAdvisor

    return WorkerAdvisor(cache_dir)


def play(args: Namespace) -> int:
    """Open the game's window."""
    from game.commands.launch import launch_from

    launch = launch_from(args)  # bad input is refused before pygame loads

    from game.scenes.launch import run_game

    return run_game(launch, make_advisor)


def command(args: Namespace) -> Report:
    """Do a subcommand's work."""
    from game.commands import (
        analyse,
        arena,
        balance,
        bench,
        boons,
        export,
        fit,
        games,
        pictures,
        players,
        replay,
        review,
        rivals,
        roll_off,
    )

    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    match args.command:
        case "roll-off":
            return roll_off.run(args)
        case "replay":
            return replay.run(args)
        case "games":
            return games.run(args)
        case "players":
            return players.run(args)
        case "rivals":
            return rivals.run(args)
        case "boons":
            return boons.run(args)
        case "export":
            return export.run(args)
        case "analyse" | "analyze":
            import ai.search.analysis

            return analyse.run(args, ai.search.analysis.analyse)
        case "review":
            import ai.coach.report

            return review.run(args, ai.coach.report.review_report)
        case "drills":
            from ai.engine import Engine
            from game.commands import drills

            return drills.run(args, lambda cache, *asked: Engine(cache).drills(*asked))
        case "arena":
            import ai.arena.series

            return arena.run(args, ai.arena.series.arena)
        case "balance":
            import ai.workshop.balance

            return balance.run(args, ai.workshop.balance.balance)
        case "fit":
            import ai.evaluator.fitting
            import ai.recipes

            if args.only or args.stale:
                return fit.run_recipes(args, ai.recipes.remake)
            return fit.run(args, ai.evaluator.fitting.fit, ai.recipes.stamp)
        case "bench":
            return bench.run(args, measure)
        case "pictures":
            return pictures.run(args, draw_pictures)
    raise NotImplementedError(args.command)


def measure(part: str, args: Namespace, progress: Progress) -> dict[str, Any]:
    """One part of the benchmark."""
    if part in ("frames", "memory"):
        from game.scenes.demo.bench import bench_frames, bench_memory

        return (bench_frames if part == "frames" else bench_memory)(make_advisor, progress)
    if part == "pace":
        from game.scenes.demo.pace import bench_pace

        return bench_pace(make_advisor, progress)
    if part == "screens":
        from game.scenes.demo.screens import bench_screens

        return bench_screens(make_advisor, progress)
    if part == "throws":
        from art.dice.bench import bench_throws

        return bench_throws(args.throws, progress)

    if part == "boons":
        from ai.arena.drafts import bench_boons

        return bench_boons(args.seed, progress)
    if part == "ratings":
        from ai.arena.ratings import bench_ratings
        from game.storage.formats.packs import find_pack

        return bench_ratings(find_pack(args.dice, args.data_dir)[1], args.seed, progress)

    from ai.arena.bench import bench_learning, bench_solver, bench_thinking
    from game.storage.formats.packs import find_pack

    if part in ("thinking", "learning"):
        return (bench_thinking if part == "thinking" else bench_learning)(progress=progress)
    return bench_solver(args.baseline, dice=find_pack(args.dice, args.data_dir)[1], progress=progress)


def draw_pictures(folder: Path) -> list[Path]:
    """The README's pictures."""
    from game.scenes.demo.pictures import make_pictures

    return make_pictures(folder, make_advisor)


if __name__ == "__main__":
    sys.exit(main())
