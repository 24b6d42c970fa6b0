"""The daily run: the same dice for everyone on a UTC date."""

from datetime import UTC, datetime

from game.rules.fair import fingerprint
from game.rules.position import Position, new_game
from game.storage.record import Player, Record, clean_name
from game.words.numbers import counted

LEVEL = "master"


def today() -> str:
    """The UTC date, as YYYY-MM-DD."""
    return datetime.now(UTC).date().isoformat()


def daily_record(date: str, name: str) -> Record:
    """A day's run, before its first move."""
    seed = f"daily-{date}"
    start = new_game("endless", house_rules=["second-wind"])
    players = (Player(clean_name(name)), Player("Computer", LEVEL))
    return Record(start, players, seed=seed, fingerprint=fingerprint(seed), daily=date)


def share_line(record: Record, position: Position) -> str:
    """An endless run's result as one line to paste. It owns up to any marks."""
    duel = position.duel
    score, reliefs = (duel.score, duel.endless.reliefs) if duel and duel.endless else (0, 0)
    run = f"daily {record.daily}" if record.daily else f"endless against {record.players[1].level or 'a friend'}"
    result = f"{counted(score, 'point')} in {counted(position.round, 'round')}, {counted(reliefs, 'relief')}"
    notes = sorted(record.marks) + ([] if position.phase == "over" else ["unfinished"])
    return f"Upper Hand {run}: {result}" + (f" ({', '.join(notes)})" if notes else "")
