"""`review`: a record's errors and luck, and how they add up to its result."""

from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from game.advice import PlayerReview, Review, StageReview
from game.commands.analyse import unfitted
from game.commands.options import cache_folder
from game.commands.terminal import Report, Work, progress_bar
from game.commands.text import bar, short, table
from game.rules.play import steps
from game.storage.files import naming
from game.storage.formats.record import Record, final_position, read_record
from game.words.estimates import caveat
from game.words.numbers import counted
from game.words.review import story

CHART_ROWS = 40


def run(args: Namespace, review: Work) -> Report:
    """Grade every decision."""
    record = read_record(args.file)
    with naming(args.file), progress_bar("Reviewing") as progress:
        data = review(record.start, record.moves, progress=progress, cache_dir=cache_folder(args.data_dir))
    return Report(data, _lines(record, data))


def _lines(record: Record, data: dict[str, Any]) -> Iterator[str]:
    names = [short(player.name) for player in record.players]
    scored = data["unit"] == "score"
    form = ",.0f" if scored else ".1%"
    subject = f"The expected final score{caveat(record.start)}" if scored else f"{names[0]}'s chance to win"
    yield _story(record, data, names)
    if data["stages"]:
        yield ""
        yield from _stages(data["stages"])
    else:
        yield f"{subject} went from {data['start']:{form}} to {data['values'][-1]:{form}}."
        yield ""
        rounds = _by_round(record, data["values"])
        top = (max(data["values"]) or 1) if scored else 1
        yield from table("<<>", [(label, bar(value / top), format(value, form)) for label, value in rounds])
    yield ""
    rows = []
    for name, p in zip(names, data["players"], strict=True):
        skill = ("-", "", "too few decisions to say")
        if p["rated"]:
            skill = (f"{p['rating']:.0f}", "{:.0f} to {:.0f}".format(*p["rating_range"]), p["plays_like"])
        rows.append((name, f"{p['luck']:+{form}}", f"{p['errors']:{form}}", *skill))
    yield from table("<>>><<", [("Player", "Luck", "Errors", "Rating", "Likely", "Plays like"), *rows])
    yield ""
    yield from _errors(data, names, form)
    yield from unfitted(data)


def _story(record: Record, data: dict[str, Any], names: list[str]) -> str:
    first, second = (PlayerReview(**player) for player in data["players"])
    stages = tuple(StageReview(**stage) for stage in data["stages"])
    review = Review(data["values"], (first, second), (), data["drift"], stages)
    last = record.moves[-1] if record.moves else None
    return story(names, final_position(record), review, 0, last).replace("’", "'")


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


def _errors(data: dict[str, Any], names: list[str], form: str) -> Iterator[str]:
    graded = [decision for decision in data["decisions"] if decision["grade"]]
    yield f"{counted(len(graded), 'error')} worth a grade, in {counted(len(data['decisions']), 'decision')}."
    if graded:
        yield ""
        rows = [
            (d["move"], d["round"], names[d["seat"]], d["played"], d["best"], format(d["lost"], form), d["grade"])
            for d in graded
        ]
        yield from table(">><<<><", [("Move", "Round", "Player", "Played", "Best", "Lost", "Grade"), *rows])
        yield f"The costliest moves: {', '.join(map(str, data['costliest']))}."
