"""The high-score tables as a player sees them: in three groups, each table with a label that no other has."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.advice import LEVELS
from game.language import N_, _
from game.rivals import LADDER, OPPONENTS, RIVALS
from game.rules.dice import BUILT_IN, DicePack
from game.rules.editions import LATEST, edition
from game.rules.errors import BadInput
from game.rules.gauntlet import GAUNTLET
from game.storage.formats.packs import ARCADE, SHIPPED, STOCK, open_pack
from game.storage.progress import daily
from game.storage.progress.pars import Par, par_scores
from game.storage.progress.scores import Table, table_of
from game.storage.progress.summary import GameSummary
from game.storage.store import Store
from game.words.labels import OWN_PACK, day, house_rule_name, pack_name, short

GAUNTLETS, ENDLESS, DAILIES = GROUPS = N_("Gauntlet"), N_("Endless"), N_("Daily")
GAUNTLET_RULES = frozenset({GAUNTLET, "second-wind"})


class Board(NamedTuple):
    """One table, with its label."""

    group: str
    title: str
    note: str
    table: Table | None  # None for a daily of the first release, which was plain endless
    date: str | None = None


def boards(store: Store, played: Sequence[Table]) -> list[Board]:
    """The tables that are always there, and those that have been played."""
    usual = [Table(LADDER, GAUNTLET_RULES, BUILT_IN[pack](), pack, edition=LATEST) for pack in (ARCADE, STOCK)]
    usual += [Table(level, frozenset(), BUILT_IN[pack](), pack) for pack in (ARCADE, STOCK) for level in LEVELS]
    usual.append(table_of(daily.daily_record(daily.today(), "")))
    tables = [t for t in dict.fromkeys([*usual, *played]) if t.rival in OPPONENTS]
    labels = _dice_labels(tables, store.folder)
    packs = list(labels)
    tables.sort(
        key=lambda t: (packs.index(t.dice), OPPONENTS.index(t.rival), -t.edition, t.tier, sorted(t.house_rules))
    )
    found = [_board(table, labels[table.dice]) for table in tables]
    found += [Board(DAILIES, day(date), _("Plain endless"), None, date) for date in store.plain_daily_dates()]
    return sorted(found, key=lambda board: board.date or "", reverse=True)


def entries(store: Store, board: Board, places: int) -> list[GameSummary | Par]:
    """A table's runs and the levels' scores, best first. A person who ties with a level stands above it."""
    if board.table is None:
        return list(store.daily_scores(board.date or "", plain=True))
    if board.date:
        pars = list(store.daily_pars(board.date, board.table.edition).values())
    else:
        pars = [Par(level, score) for level, score in par_scores(board.table).items()]
    rows: list[GameSummary | Par] = [*store.high_scores(board.table, places), *pars]
    return sorted(rows, key=lambda row: -(row.score or 0))


def _board(table: Table, dice: str) -> Board:
    twists = [card.name for rule, card in edition(table.edition).twists.items() if rule in table.house_rules]
    earlier = [_("Edition {edition}", edition=table.edition)] if table.edition < LATEST else []
    if table.daily:
        return Board(DAILIES, day(table.daily), " · ".join([*twists, *earlier]), table, table.daily)
    if GAUNTLET in table.house_rules:
        against = [] if table.rival == LADDER else [_("Against {rival}", rival=RIVALS[table.rival].name)]
        title = earlier[0] if earlier else _("Tier {tier}", tier=table.tier)
        return Board(GAUNTLETS, title, " · ".join([dice, *against, *twists]), table)
    rules = [house_rule_name(rule) for rule in sorted(table.house_rules)]
    title = _("Every rival in turn") if table.rival == LADDER else RIVALS[table.rival].name
    return Board(ENDLESS, title, " · ".join([dice, *rules]), table)


def _dice_labels(tables: Sequence[Table], folder: Path) -> dict[DicePack, str]:
    """A pack's name goes to the dice that it holds now. Others that had the name get a code of their own."""
    shipped = {dice(): pack_name(name) for name, dice in SHIPPED.items()}
    labels: dict[DicePack, str] = {}
    for table in tables:
        if table.dice in labels:
            continue
        label = shipped.get(table.dice)
        if label is None:
            label = short(pack_name(table.pack + OWN_PACK if table.pack in SHIPPED else table.pack))
            if not _holds(table, folder) or label in (*labels.values(), *shipped.values()):
                label += f" #{replace(table, rival='', house_rules=frozenset(), daily=None, edition=1).key[:4]}"
        labels[table.dice] = label
    return labels


def _holds(table: Table, folder: Path) -> bool:
    with suppress(BadInput):
        return open_pack(table.pack + OWN_PACK if table.pack in SHIPPED else table.pack, folder) == table.dice
    return True  # no file has the name
