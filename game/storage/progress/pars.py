"""The four levels' scores: measured ones for the tables of built-in dice, and their own runs on each day's seed."""

import json
import sqlite3
from contextlib import suppress
from functools import cache
from math import inf
from pathlib import Path
from typing import Any, NamedTuple

from game.advice import LEVELS
from game.rivals import LADDER
from game.rules.dice import BUILT_IN
from game.rules.duel import Duel
from game.rules.errors import BadInput
from game.rules.gauntlet import GAUNTLET
from game.storage.formats import fields
from game.storage.formats.packs import ARCADE
from game.storage.formats.record import Record, final_position, game_from, record_document
from game.storage.progress import daily_tries
from game.storage.progress.scores import Table

# The medians of at least 101 runs each. They are frozen with that edition, in which no new run can be played.
EDITION_1 = {"novice": 2937, "casual": 4422, "expert": 5933, "master": 7955}


class Par(NamedTuple):
    """A level's score on a table."""

    level: str
    score: int
    stages: int = 0  # that it cleared, on a day whose stages are fights


@cache
def _measured() -> dict[str, Any]:
    """By dice, opponent and level: the low end of the median's interval, the median, and the high end."""
    pars: dict[str, Any] = json.loads(Path(__file__).with_name("pars.json").read_text(encoding="utf-8"))
    return pars


def par_scores(table: Table) -> dict[str, int]:
    """The levels' median scores on a table, weakest first. A level that cannot be told from a stronger is left out."""
    pack = next((name for name, dice in BUILT_IN.items() if dice() == table.dice), "")
    if GAUNTLET in table.house_rules:
        plain = table.house_rules <= {GAUNTLET, "second-wind"}
        return EDITION_1 if plain and (table.edition, pack, table.rival) == (1, ARCADE, LADDER) else {}
    measured = {} if table.house_rules else _measured().get(pack, {}).get(table.rival, {})
    pars: dict[str, int] = {}
    ceiling = inf
    for level in (level for level in reversed(LEVELS) if level in measured):
        low, median, high = measured[level]
        if high < ceiling:
            pars = {level: median} | pars
            ceiling = low
    return pars


def keep_run(db: sqlite3.Connection, date: str, run: Record) -> None:
    """Keep a level's finished run on a day's seed. The first that is kept stands."""
    duel = final_position(run).duel or Duel()
    text = json.dumps(record_document(run))
    row = (date, run.start.setup.edition, run.players[0].rival, duel.score, duel.stages_cleared, text)
    db.execute("INSERT OR IGNORE INTO daily_pars VALUES (?, ?, ?, ?, ?, ?)", row)


def daily_pars(db: sqlite3.Connection, date: str, edition: int) -> dict[str, Par]:
    """How the levels that have played a day's seed did, lowest first."""
    query = """SELECT level, CAST(score AS INTEGER), CAST(stages AS INTEGER) FROM daily_pars
        WHERE date = ? AND edition = ? ORDER BY 2, rowid"""
    return {row[0]: Par(*row) for row in db.execute(query, (date, edition)) if row[0] in LEVELS}


def daily_run(db: sqlite3.Connection, date: str, edition: int, level: str, viewer: str) -> Record | None:
    """A level's run. It shows the day's rolls, so it is hidden until the viewer's own try has ended."""
    tried = daily_tries.first_try(db, date, viewer)
    if tried is None or db.execute("SELECT 1 FROM games WHERE id = ? AND winner IS NULL", (tried,)).fetchone():
        return None
    query = "SELECT record FROM daily_pars WHERE date = ? AND edition = ? AND level = ?"
    for (text,) in db.execute(query, (date, edition, level)):
        with suppress(BadInput):
            return game_from(fields.parse_json(text))[0]
    return None
