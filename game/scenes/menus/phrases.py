"""Stored things as the menus name them."""

from datetime import date

from game.scenes.words import LEVEL_NAMES, short
from game.storage.packs import STOCK
from game.storage.record import Player


def day(iso_date: str) -> str:
    """A date such as "5 Mar 2026"."""
    when = date.fromisoformat(iso_date)
    return f"{when.day} {when:%b %Y}"


def level_name(level: str) -> str:
    """A computer level with its rank, such as "Zenith (master)"."""
    return f"{LEVEL_NAMES[level]} ({level})"


def player_name(player: Player) -> str:
    """A person's short name, or the computer level's."""
    return LEVEL_NAMES[player.level] if player.level else short(player.name)


def pack_name(pack: str) -> str:
    """A dice pack's label."""
    return "Stock dice" if pack == STOCK else pack
