"""`analyse`: every legal choice where a record ends, best first."""

from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from game.commands.options import cache_folder
from game.commands.terminal import Report, Work, progress_bar
from game.commands.text import table
from game.rules.position import Position
from game.storage.files import naming
from game.storage.formats.record import Record, read_game
from game.words.estimates import caveat

MEANINGS = {"round": "the chance to win this round", "damage": "expected damage dealt minus taken in this round"}
MATCH_MEANINGS = {"chance": "the estimated chance to win the duel", "score": "the expected final score"}
FORMS = {"chance": ".2%", "points": "+,.2f", "score": ",.1f"}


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
        yield "These estimates are rough: the evaluator is fitted to custom dice only once the game has played them."


def _lines(record: Record, position: Position, data: dict[str, Any]) -> Iterator[str]:
    if "win_chance" in data:
        yield "A roll-off has no choices. The chances to win it:"
        yield from (f"{chance:7.2%}  {p.name}" for p, chance in zip(record.players, data["win_chance"], strict=True))
        return
    options, form = data["options"], FORMS[data["unit"]]
    meaning = MEANINGS.get(data["objective"]) or MATCH_MEANINGS[data["unit"]]
    low = caveat(position) if data["unit"] == "score" else ""
    yield f"{record.players[position.to_move or 0].name} to move. Each value is {meaning}{low}."
    yield ""
    gaps = [format(abs(option["value"] - options[0]["value"]), form.lstrip("+")) for option in options]
    rows = [(o["move"], format(o["value"], form), gap) for o, gap in zip(options, ["", *gaps[1:]], strict=True)]
    yield from table("<>>", [("Move", "Value", "Gives up"), *rows])
    yield from unfitted(data)
    if not data["exact"]:
        yield ""
        yield "These dice run to such high scores that they were solved on a coarser grid."
