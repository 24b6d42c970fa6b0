"""`analyse`: every legal choice where a record ends, best first."""

from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from game.advice import stake_left
from game.commands.options import cache_folder
from game.commands.terminal import Report, Work, progress_bar
from game.commands.text import table
from game.language import _
from game.rules.position import Position
from game.storage.files import naming
from game.storage.formats.record import Record, read_game
from game.words.estimates import in_stages

MEANINGS = {"round": "the chance to win this round", "damage": "expected damage dealt minus taken in this round"}
FORMS = {"chance": ".2%", "points": "+,.2f"}


def run(args: Namespace, analyse: Work) -> Report:
    """Solve the position for an objective."""
    record, position = read_game(args.file)
    with naming(args.file), progress_bar("Solving") as progress:
        data = analyse(position, args.objective, progress=progress, cache_dir=cache_folder(args.data_dir))
    return Report(data, _lines(record, position, data))


def unfitted(data: dict[str, Any]) -> Iterator[str]:
    """A warning, where the evaluator of a built-in pack served for these."""
    if not data.get("fitted", True):
        yield ""
        yield _("These estimates are rough: the evaluator is fitted to custom dice only once the game has played them.")


def _match_meaning(position: Position) -> str:
    if position.phase == "boon":
        return "the mean chance to clear the next three stages"
    return "the estimated chance to win the stage" if in_stages(position) else "the estimated chance to win the duel"


def _costs(record: Record, position: Position, options: list[dict[str, Any]]) -> Iterator[str]:
    """A few very long runs make a mean score, so only the differences are told."""
    name, best = record.players[position.to_move or 0].name, options[0]["value"]
    yield f"{name} to move. Each move gives up this share of the score still to come."
    yield ""
    rows = [(option["move"], f"{abs(option['value'] - best) / stake_left(position, best):.2%}") for option in options]
    yield from table("<>", [("Move", "Gives up"), *rows])


def _lines(record: Record, position: Position, data: dict[str, Any]) -> Iterator[str]:
    if "win_chance" in data:
        yield "A roll-off has no choices. The chances to win it:"
        yield from (f"{chance:7.2%}  {p.name}" for p, chance in zip(record.players, data["win_chance"], strict=True))
        return
    options = data["options"]
    meaning = MEANINGS.get(data["objective"]) or _match_meaning(position)
    if data["unit"] == "score":
        yield from _costs(record, position, options)
        yield from unfitted(data)
        return
    form = FORMS[data["unit"]]
    yield f"{record.players[position.to_move or 0].name} to move. Each value is {meaning}."
    yield ""
    gaps = [format(abs(option["value"] - options[0]["value"]), form.lstrip("+")) for option in options]
    rows = [(o["move"], format(o["value"], form), gap) for o, gap in zip(options, ["", *gaps[1:]], strict=True)]
    yield from table("<>>", [("Move", "Value", "Gives up"), *rows])
    yield from unfitted(data)
    if not data["exact"]:
        yield ""
        yield "These dice run to such high scores that they were solved on a coarser grid."
