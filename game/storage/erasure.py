"""Taking a deleted name out of every file in the data folder. What a kill cuts short, the next launch finishes."""

import sqlite3
from contextlib import suppress
from dataclasses import replace

from game.storage.database.games_file import GamesFile
from game.storage.files import delete_spare_copies
from game.storage.formats.names import name_key
from game.storage.formats.settings import Settings, SettingsFile
from game.storage.progress import players


def begin(db: sqlite3.Connection, name: str | None) -> None:
    """Delete a player, or with None everyone, and note in the same transaction that traces remain."""
    if name is None:
        players.remove_all(db)
    else:
        players.remove(db, name)
    db.execute("INSERT INTO erasures (name) VALUES (?)", (name,))


def finish(games: GamesFile, settings: SettingsFile) -> None:
    """Clear the traces of every deletion that has begun. Each step can safely be done again."""
    pending = games.read(lambda db: db.execute("SELECT name, copies_gone FROM erasures").fetchall())
    names = [name for name, copies_gone in pending if not copies_gone]
    for name in names:
        _reset_names(games, settings, name)
    if not pending or games.in_memory:
        return
    with suppress(OSError):
        for name in names:
            delete_spare_copies(games.path, name)
            delete_spare_copies(settings.path, name)
        games.write(lambda db: db.execute("UPDATE erasures SET name = NULL, copies_gone = 1"), None)
        if games.compact():
            games.write(lambda db: db.execute("DELETE FROM erasures"), None)


def _reset_names(games: GamesFile, settings: SettingsFile, deleted: str | None) -> None:
    """Give a seat in the set-up its first name back, if it has the deleted one."""

    def is_gone(name: str) -> bool:
        matches = deleted is None or name_key(name) == name_key(deleted)
        return matches and name not in games.read(players.known)

    seats = zip(settings.settings.names, Settings().names, strict=True)
    first, second = (default if is_gone(name) else name for name, default in seats)
    if (first, second) != settings.settings.names:
        settings.save(replace(settings.settings, names=(first, second)))
