"""What each player takes into their next gauntlet: tiers, boons and kits. They outlive the games that won them."""

import sqlite3
import time
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.rules.editions import edition
from game.rules.gauntlet import Setup
from game.storage.progress import ladder, players
from game.storage.progress.feats import FEATS, Feat

# Feats and tiers are kept among the awards and bests, under keys that start with these.
FEAT = "feat:"
TIER = "tier:"


class Unlocks(NamedTuple):
    """Where one player stands with the gauntlet."""

    best_tier: int = 0  # the highest that has been won
    feats: tuple[Feat, ...] = ()  # that are done
    kits: tuple[str, ...] = ()  # by their rivals
    bests: Mapping[str, int] = {}  # how near any one run has come to each feat
    last_tier: int | None = None  # that was chosen or has just been opened; None before the first run
    last_kit: str = ""

    @property
    def open_tiers(self) -> int:
        return min(self.best_tier + 1, edition().top_tier)

    @property
    def opened(self) -> tuple[str, ...]:
        """The boons that feats have opened."""
        return tuple(boon for feat in self.feats for boon in feat.boons)

    @property
    def pool(self) -> tuple[str, ...]:
        """Every boon that a new run can be dealt."""
        opened = self.opened
        return tuple(sorted(id_ for id_, card in edition().boons.items() if not card.locked or id_ in opened))

    @property
    def to_try(self) -> list[Feat]:
        """The feats that are left, the nearest first."""
        left = [feat for feat in FEATS.values() if feat not in self.feats]
        return sorted(left, key=lambda feat: -self.best_at(feat) / feat.goal)

    def best_at(self, feat: Feat) -> int:
        """How much of a feat has been done in one run."""
        return min(self.bests.get(feat.key, 0), feat.goal)

    def setup(self, tier: int | None = None, kit: str | None = None) -> Setup:
        """A new run's terms: as wished, or else as last time, but never with a tier or kit that is not open."""
        tier = max(1, min(tier or self.last_tier or 1, self.open_tiers))
        kit = self.last_kit if kit is None else kit
        return Setup(tier=tier, kit=kit if kit in self.kits else "", pool=self.pool)


class Opened(NamedTuple):
    """What one run was the first to earn."""

    tier: int  # that it won; 0 for none
    feats: tuple[Feat, ...]


def unlocks(db: sqlite3.Connection, name: str) -> Unlocks:
    """Look a player up."""
    player = players.find(db, name)
    earned = _earned(key for (key,) in db.execute("SELECT key FROM awards WHERE player = ?", (player,)))
    rungs = ladder.rungs(db, name)
    kits = tuple(rival for rival in edition().kits if rival in rungs)
    rows = db.execute("SELECT key, CAST(amount AS INTEGER) FROM bests WHERE player = ?", (player,))
    bests = {key.removeprefix(FEAT): amount for key, amount in rows if str(key).startswith(FEAT)}
    last = db.execute("SELECT CAST(next_tier AS INTEGER), next_kit FROM players WHERE id = ?", (player,)).fetchone()
    return Unlocks(earned.tier, earned.feats, kits, bests, *(last or ()))


def opened_in(db: sqlite3.Connection, game_id: str) -> Opened:
    """The tier and the feats that were first earned in one game."""
    return _earned(key for (key,) in db.execute("SELECT key FROM awards WHERE game_id = ?", (game_id,)))


def feats_done(db: sqlite3.Connection, player: int | None) -> int:
    """How many feats a player has done."""
    return len(_earned(key for (key,) in db.execute("SELECT key FROM awards WHERE player = ?", (player,))).feats)


def remember(db: sqlite3.Connection, player: int | None, setup: Setup) -> None:
    """Keep the tier and kit that a run has begun with, to offer them again."""
    db.execute("UPDATE players SET next_tier = ?, next_kit = ? WHERE id = ?", (setup.tier, setup.kit, player))


def earn(db: sqlite3.Connection, player: int, game_id: str, amounts: Mapping[str, int], tier_won: int) -> None:
    """Give a player a run's feats, and the tier that it has won, if any. A newly opened tier is offered next."""
    insert = "INSERT OR IGNORE INTO awards VALUES (?, ?, ?, ?)"
    done = [key for key, feat in FEATS.items() if amounts.get(key, 0) >= feat.goal]
    db.executemany(insert, [(player, FEAT + key, game_id, time.time()) for key in done])
    if tier_won and db.execute(insert, (player, f"{TIER}{tier_won}", game_id, time.time())).rowcount:
        db.execute("UPDATE players SET next_tier = ? WHERE id = ?", (tier_won + 1, player))


def _earned(awards: Iterable[str]) -> Opened:
    keys = set(awards)
    tier = max((tier for tier in range(1, edition().top_tier + 1) if f"{TIER}{tier}" in keys), default=0)
    return Opened(tier, tuple(feat for key, feat in FEATS.items() if FEAT + key in keys))
