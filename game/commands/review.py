"""`review`: a record's errors and luck, and how they add up to its result."""

from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from game.advice import Graded, PlayerReview, Review, StageReview
from game.commands.analyse import unfitted
from game.commands.options import cache_folder
from game.commands.terminal import Report, Work, progress_bar
from game.commands.text import bar, short, table
from game.language import N_, NP_, _, ngettext, percentage, pgettext
from game.language.names import shown_name
from game.rules.moves import parse_move
from game.rules.play import steps
from game.storage.files import naming
from game.storage.formats.record import Record, final_position, read_record
from game.words.review import grade_counts, story

CHART_ROWS = 40
GRADES = {"doubtful": NP_("grade", "doubtful"), "mistake": NP_("grade", "mistake"), "blunder": NP_("grade", "blunder")}


def run(args: Namespace, review: Work) -> Report:
    """Grade every decision."""
    record = read_record(args.file)
    with naming(args.file), progress_bar(_("Reviewing")) as progress:
        data = review(record.start, record.moves, progress=progress, cache_dir=cache_folder(args.data_dir))
    return Report(data, _lines(record, data))


def _lines(record: Record, data: dict[str, Any]) -> Iterator[str]:
    names, review, end = (
        [short(shown_name(player.name)) for player in record.players],
        _review(data),
        final_position(record),
    )
    yield story(names, end, review, 0, record.moves[-1] if record.moves else None).replace("’", "'")
    yield ""
    if data["stages"]:
        yield from _stages(data["stages"])
        yield ""
    elif not end.for_score:
        yield _(
            "{name}'s chance to win went from {start} to {end}.",
            name=names[0],
            start=percentage(data["start"], 1),
            end=percentage(data["values"][-1], 1),
        )
        yield ""
        rounds = _by_round(record, data["values"])
        yield from table("<<>", [(label, bar(value), percentage(value, 1)) for label, value in rounds])
        yield ""
    rows = [(_("Player"), _("Grades"), _("Luck"), _("Errors"))]
    for seat, (name, player) in enumerate(zip(names, review.players, strict=True)):
        rows.append((name, grade_counts(review, seat), _signed(player.luck), percentage(player.errors, 1)))
    # A run's totals are no chances: its stages have their own sums, and a mean score says little of one run.
    yield from table("<<", [row[:2] for row in rows]) if end.mode == "endless" else table("<<>>", rows)
    yield ""
    yield from _errors(data, names)
    if end.for_score:
        yield _("Each loss is a share of the score that was still to come.")
    yield from unfitted(data)


def _signed(share: float) -> str:
    return "+" * (round(share, 3) >= 0) + percentage(share, 1)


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
            percentage(stage["forecast"], 1),
            *(_signed(part) for part in (stage["luck"], -stage["errors"], stage["rival_errors"], stage["drift"])),
            percentage(stage["result"], 1),
        )
        for stage in stages
    ]
    heading = (_("Stage"), _("Forecast"), _("Luck"), _("Errors"), _("Rival's errors"), _("Coach's drift"), _("Result"))
    yield from table(">" * len(heading), [heading, *rows])


def _by_round(record: Record, values: list[float]) -> list[tuple[str, float]]:
    """The value as each round begins, thinned out in a long game, and the last one."""
    starts: dict[str, float] = {}
    for step, value in zip(steps(record.start, record.moves), values, strict=False):
        wording = N_("Round {round}") if step.before.duel else N_("Roll-off {round}")
        starts.setdefault(_(wording, round=step.before.round), value)
    return [*list(starts.items())[:: 1 + len(starts) // CHART_ROWS], (_("End"), values[-1])]


def _errors(data: dict[str, Any], names: list[str]) -> Iterator[str]:
    graded = [decision for decision in data["decisions"] if decision["grade"]]
    yield ngettext(
        "{n} error worth a grade, in {decisions}.",
        "{n} errors worth a grade, in {decisions}.",
        len(graded),
        decisions=ngettext("{n} decision", "{n} decisions", len(data["decisions"])),
    )
    if graded:
        yield ""
        rows = [
            (
                d["move"],
                d["round"],
                names[d["seat"]],
                d["played"],
                d["best"],
                percentage(d["cost"], 1),
                _(GRADES[d["grade"]]),
            )
            for d in graded
        ]
        yield from table(
            ">><<<><",
            [
                (
                    _("Move"),
                    _("Round"),
                    _("Player"),
                    pgettext("move", "Played"),
                    pgettext("move", "Best"),
                    pgettext("chance given up", "Lost"),
                    _("Grade"),
                ),
                *rows,
            ],
        )
        yield _("The costliest moves: {moves}.", moves=", ".join(map(str, data["costliest"])))
