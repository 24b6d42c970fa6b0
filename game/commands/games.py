"""`games`: the saved games as a list, and any one of them as a record."""

from argparse import Namespace
from dataclasses import asdict, replace

from game.commands.data_folder import opened
from game.commands.terminal import Report
from game.commands.text import short, table
from game.rules.errors import BadInput
from game.storage.formats import fields
from game.storage.formats.record import Record, record_document, record_json
from game.storage.progress.summary import GameSummary
from game.storage.store import Store
from game.words.labels import marks_of

ID_DIGITS = 8
HEADINGS = ("Id", "Date", "Mode", "Players", "Rounds", "Result", "Marks")


def run(args: Namespace) -> Report:
    """List the games, finished ones first, or give the one that was asked for."""
    with opened(args.data_dir) as store:
        games = store.history() + store.unfinished() if store else []
        if args.game is None:
            return _listing(games, args)
        if not store:
            raise BadInput(f"{args.data_dir}: there are no saved games here")
        record = _record(store, games, args.game.strip().lower())
    return Report(record_document(record, args.with_stake), record_json(record, args.with_stake).splitlines())


def _record(store: Store, games: list[GameSummary], wanted: str) -> Record:
    found = games[:1] if wanted == "last" else [game for game in games if game.id.startswith(wanted)]
    if len(found) != 1:
        problem = "more than one game's id starts with" if found else "no game's id starts with"
        raise BadInput(f"{store.folder}: {problem} {fields.shown(wanted)}")
    record = store.load(found[0].id)
    # The seed would give away the rolls still to come.
    return replace(record, seed=None) if found[0].winner is None else record


def _listing(games: list[GameSummary], args: Namespace) -> Report:
    data = {"folder": str(args.data_dir), "games": [_document(game) for game in games]}
    rows = table("<<<<><<", [HEADINGS, *map(_row, games)]) if games else ["There are no saved games."]
    return Report(data, [f"Data folder: {args.data_dir}", *rows])


def _document(game: GameSummary) -> dict[str, object]:
    players = [{"name": player.name, "level": player.rival, "colour": player.colour} for player in game.players]
    public = {key: value for key, value in asdict(game).items() if key != "stake"}
    series = game.series and [game.series.best_of, game.series.wins]
    return public | {"players": players, "marks": sorted(game.marks), "series": series}


def _row(game: GameSummary) -> tuple[object, ...]:
    names = [short(player.rival or player.name) for player in game.players]
    if game.winner is None:
        result = "unfinished"
    elif game.run_won:
        result = f"won, scored {game.score:,}"
    else:
        result = f"{names[game.winner]} won" if game.score is None else f"scored {game.score:,}"
    mode = "daily" if game.daily else game.mode
    return (
        game.id[:ID_DIGITS],
        game.date,
        mode,
        " v ".join(names),
        game.rounds,
        result,
        " ".join(sorted(marks_of(game))),
    )
