"""`review`: a record's errors and luck, and how they add up to its result."""

from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from game.advice import Graded, PlayerReview, Review, StageReview
from game.commands.analyse import unfitted
from game.commands.options import cache_folder
from game.commands.terminal import Report, Work, progress_bar
from game.commands.text import bar, short, table
from game.rules.moves import parse_move
from game.rules.play import steps
from game.storage.files import naming
from game.storage.formats.record import Record, final_position, read_record
from game.words.numbers import counted
from game.words.review import grade_counts, story

CHART_ROWS = 40


def run(args: Namespace, review: Work) -> Report:
    """Grade every decision."""
    record = read_record(args.file)
    with naming(args.file), progress_bar("Reviewing") as progress:
        data = review(record.start, record.moves, progress=progress, cache_dir=cache_folder(args.data_dir))
    return Report(data, _lines(record, data))


def _lines(record: Record, data: dict[str, Any]) -> Iterator[str]:
    names, review, end = [short(player.name) for player in record.players], _review(data), final_position(record)
    yield story(names, end, review, 0, record.moves[-1] if record.moves else None).replace("’", "'")
    yield ""
    if data["stages"]:
        yield from _stages(data["stages"])
        yield ""
    elif not end.for_score:
        yield f"{names[0]}'s chance to win went from {data['start']:.1%} to {data['values'][-1]:.1%}."
        yield ""
        rounds = _by_round(record, data["values"])
        yield from table("<<>", [(label, bar(value), f"{value:.1%}") for label, value in rounds])
        yield ""
    rows = [("Player", "Grades", "Luck", "Errors")]
    for seat, (name, player) in enumerate(zip(names, review.players, strict=True)):
        rows.append((name, grade_counts(review, seat), f"{player.luck:+z.1%}", f"{player.errors:.1%}"))
    # A run's totals are no chances: its stages have their own sums, and a mean score says little of one run.
    yield from table("<<", [row[:2] for row in rows]) if end.mode == "endless" else table("<<>>", rows)
    yield ""
    yield from _errors(data, names)
    if end.for_score:
        yield "Each loss is a share of the score that was still to come."
    yield from unfitted(data)


def _review(data: dict[str, Any]) -> Review:
    first, second = (PlayerReview(**player) for player in data["players"])
    decisions = (
        Graded(d["move"], d["seat"], parse_move(d["played"]), d["lost"], d["grade"]) for d in data["decisions"]
    )
    stages = tuple(StageReview(**stage) for stage in data["stages"])
    return Review(data["values"], (first, second), tuple(decisions), data["drift"], stages)


def _stages(stages: list[dict[str, Any]]) -> Iterator[str]:
    """Each stage's sum, from left to right."""
    rows = [
        (
            stage["stage"],
            f"{stage['forecast']:.1%}",
            *(f"{part:+z.1%}" for part in (stage["luck"], -stage["errors"], stage["rival_errors"], stage["drift"])),
            f"{stage['result']:.1%}",
        )
        for stage in stages
    ]
    heading = ("Stage", "Forecast", "Luck", "Errors", "Rival's errors", "Coach's drift", "Result")
    yield from table(">" * len(heading), [heading, *rows])


def _by_round(record: Record, values: list[float]) -> list[tuple[str, float]]:
    """The value as each round begins, thinned out in a long game, and the last one."""
    starts: dict[str, float] = {}
    for step, value in zip(steps(record.start, record.moves), values, strict=False):
        starts.setdefault(f"{'Round' if step.before.duel else 'Roll-off'} {step.before.round:,}", value)
    return [*list(starts.items())[:: 1 + len(starts) // CHART_ROWS], ("End", values[-1])]


def _errors(data: dict[str, Any], names: list[str]) -> Iterator[str]:
    graded = [decision for decision in data["decisions"] if decision["grade"]]
    yield f"{counted(len(graded), 'error')} worth a grade, in {counted(len(data['decisions']), 'decision')}."
    if graded:
        yield ""
        rows = [
            (d["move"], d["round"], names[d["seat"]], d["played"], d["best"], f"{d['cost']:.1%}", d["grade"])
            for d in graded
        ]
        yield from table(">><<<><", [("Move", "Round", "Player", "Played", "Best", "Lost", "Grade"), *rows])
        yield f"The costliest moves: {', '.join(map(str, data['costliest']))}."
