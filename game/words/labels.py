"""What the game calls its modes, marks, players and packs."""

from collections.abc import Collection, Sequence
from datetime import date
from typing import Protocol

from game.rivals import RIVALS

MODE_NAMES = {"full": "Full match", "duel": "Duel", "roll-off": "Roll-off", "endless": "Endless"}
MARK_NAMES = {
    "hints": "hints",
    "tutor": "the tutor",
    "win-chance": "the win-chance bar",
    "seed": "a chosen seed",
    "load": "a loaded record",
    "review": "a position from a review",
    "real-dice": "entered dice",
    "take-back": "a move taken back",
}
SHORT_NAME = 18


class Named(Protocol):
    """A person, or the rival whose id is `rival`."""

    @property
    def name(self) -> str: ...

    @property
    def rival(self) -> str | None: ...

    @property
    def colour(self) -> str | None: ...

    @property
    def mask(self) -> str | None: ...


class Marked(Protocol):
    """A game, or its summary."""

    @property
    def marks(self) -> frozenset[str]: ...

    @property
    def daily(self) -> str | None: ...

    @property
    def players(self) -> Sequence[Named]: ...

    @property
    def unaided(self) -> int | None: ...


def short(name: str) -> str:
    """A name that leaves room for the rest of its sentence."""
    return name if len(name) <= SHORT_NAME else name[: SHORT_NAME - 1].rstrip() + "…"


def day(iso_date: str) -> str:
    """A date such as "5 Mar 2026"."""
    when = date.fromisoformat(iso_date)
    return f"{when.day} {when:%b %Y}"


def player_name(player: Named) -> str:
    """A person's short name, or the rival's."""
    return RIVALS[player.rival].name if player.rival in RIVALS else short(player.name)


def pack_name(pack: str) -> str:
    """A dice pack's label."""
    return {"stock": "Classic dice", "arcade": "Arcade dice"}.get(pack, pack)


def marks_of(game: Marked) -> frozenset[str]:
    """A game's marks as they are told. A daily's seed is never chosen: that mark means a second try."""
    return frozenset("practice" if mark == "seed" and game.daily else mark for mark in game.marks)


def marks_note(marks: Collection[str], prize: str = "high score") -> str:
    """Why a game stays off the high-score tables, or earns no other prize; empty if it does not."""
    if "practice" in marks:
        return "A practice run: only the day’s first try counts."
    reasons = ", ".join(MARK_NAMES.get(mark, mark) for mark in sorted(marks))
    return f"Played with {reasons}: no {prize}." if marks else ""


def whose_marks_note(game: Marked, prize: str) -> str:
    """The same for a game in which only one of two people may have had help."""
    if game.unaided is None or not game.marks <= {"hints", "tutor"}:
        return marks_note(marks_of(game), prize)
    name = player_name(game.players[1 - game.unaided])
    reasons = ", ".join(MARK_NAMES[mark] for mark in sorted(game.marks))
    return f"{name} played with {reasons}, and earns no {prize}."
