"""Where a player can be sent, as plain values. `game.scenes.routes` finds the screen for each.

A `Record` and a `Match` are places too: they lead to the table.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class NewGame:
    """The set-up screen, with any of its choices made."""

    mode: str | None = None
    pack: str | None = None
    opponent: str | None = None


@dataclass(frozen=True)
class Farewell:
    """A few closing words, and a button that leads on."""

    title: str
    text: str
    label: str
    place: object
