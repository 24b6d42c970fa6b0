"""Where a player can be sent, as plain values. `game.scenes.routes` finds the screen for each.

A `Record` and a `Match` are places too: they lead to the table.
"""

from dataclasses import dataclass

from game.rules.dice import DicePack
from game.rules.editions import LATEST
from game.storage.formats.packs import ARCADE


@dataclass(frozen=True)
class NewGame:
    """The set-up screen, with any of its choices made."""

    mode: str | None = None
    pack: str | None = None
    opponent: str | None = None
    house_rules: frozenset[str] | None = None
    tier: int | None = None


@dataclass(frozen=True)
class NewRun:
    """The choice of a gauntlet's tier and kit. Those that are not given are the player's last."""

    name: str
    tier: int | None = None
    kit: str | None = None
    pack: str = ARCADE
    dice: DicePack | None = None  # if they are not the arcade dice


@dataclass(frozen=True)
class Boons:
    """A player's collection of boons, with those that a game has just opened pointed out."""

    name: str
    game: str | None = None


@dataclass(frozen=True)
class ForTwo:
    """The set-up for two people, with any of its choices made."""

    mode: str | None = None
    pack: str | None = None


@dataclass(frozen=True)
class Daily:
    """A day's run and its medals: today's, for the player who last played, unless others are named."""

    date: str | None = None
    name: str | None = None
    edition: int = LATEST  # unless the player's own try was of another


@dataclass(frozen=True)
class Ladder:
    """The ladder of the player with this name, or else of the one who last played."""

    name: str | None = None
    prize: str | None = None  # the rival whose dice have just been won


@dataclass(frozen=True)
class Drills:
    """The drills of the player who last played."""


@dataclass(frozen=True)
class Lessons:
    """One chapter of the lessons, or else the list of them."""

    chapter: str | None = None


@dataclass(frozen=True)
class Farewell:
    """The title screen, under a few closing words."""

    title: str
    text: str
