"""What the game calls its modes, marks, players and packs."""

from collections.abc import Collection, Sequence
from datetime import date
from typing import Protocol

from game.language import N_, NP_, _, dated
from game.language.names import shown_name
from game.rivals import RIVALS

MODE_NAMES = {"full": N_("Full match"), "duel": N_("Duel"), "roll-off": N_("Roll-off"), "endless": N_("Endless")}
MARK_NAMES = {
    "hints": NP_("after “with”", "hints"),
    "tutor": NP_("after “with”", "the tutor"),
    "win-chance": NP_("after “with”", "the win-chance bar"),
    "seed": NP_("after “with”", "a chosen seed"),
    "load": NP_("after “with”", "a loaded record"),
    "review": NP_("after “with”", "a position from a review"),
    "real-dice": NP_("after “with”", "entered dice"),
    "take-back": NP_("after “with”", "a move taken back"),
}
NO_PRIZE_NOTES = {
    "high score": N_("Played with {help}: no high score."),
    "high score or unlock": N_("Played with {help}: no high score or unlock."),
    "achievement": N_("Played with {help}: no achievement."),
    "medal": N_("Played with {help}: no medal."),
    "star": N_("Played with {help}: no star."),
}
# Translators: "It" is the game that is being played.
PRIZE_WARNINGS = {
    "high score": N_("It will earn no high score."),
    "high score or unlock": N_("It will earn no high score or unlock."),
    "achievement": N_("It will earn no achievement."),
    "medal": N_("It will earn no medal."),
    "star": N_("It will earn no star."),
    "rung": N_("It will earn no rung."),
}
HOUSE_RULE_NAMES = {"mercy": N_("Mercy"), "second-wind": N_("Second wind"), "sudden-death": N_("Sudden death")}
RIVAL_PACKS = {rival.pack_name: id_ for id_, rival in RIVALS.items()}
OWN_PACK = " (own)"  # stored after the name of a player's pack that has a built-in one's name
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
    name = shown_name(name)
    return name if len(name) <= SHORT_NAME else name[: SHORT_NAME - 1].rstrip() + "…"


def day(iso_date: str) -> str:
    """A date such as "5 Mar 2026"."""
    return dated(date.fromisoformat(iso_date))


def player_name(player: Named) -> str:
    """A person's short name, or the rival's."""
    return RIVALS[player.rival].name if player.rival in RIVALS else short(player.name)


def pack_name(pack: str) -> str:
    """A dice pack's label."""
    if pack in RIVAL_PACKS:
        return _("{rival}'s dice", rival=RIVALS[RIVAL_PACKS[pack]].name)
    if pack.endswith(OWN_PACK):
        return _("{pack} (own)", pack=pack.removesuffix(OWN_PACK))
    return {"stock": _("Classic dice"), "arcade": _("Arcade dice")}.get(pack) or shown_name(pack)


def house_rule_name(rule: str) -> str:
    """A house rule's label."""
    return _(HOUSE_RULE_NAMES.get(rule, rule))


def mark_names(marks: Collection[str]) -> list[str]:
    """Some marks, each in the words that follow "with"."""
    return [_(MARK_NAMES.get(mark, mark)) for mark in sorted(marks)]


def marks_of(game: Marked) -> frozenset[str]:
    """A game's marks as they are told. A daily's seed is never chosen: that mark means a second try."""
    return frozenset("practice" if mark == "seed" and game.daily else mark for mark in game.marks)


def marks_note(marks: Collection[str], prize: str = "high score") -> str:
    """Why a game stays off the high-score tables, or earns no other prize; empty if it does not."""
    if "practice" in marks:
        return _("A practice run: only the day’s first try counts.")
    return _(NO_PRIZE_NOTES[prize], help=", ".join(mark_names(marks))) if marks else ""


def whose_marks_note(game: Marked, prize: str) -> str:
    """The same for a game in which only one of two people may have had help."""
    if game.unaided is None or not game.marks <= {"hints", "tutor"}:
        return marks_note(marks_of(game), prize)
    name = player_name(game.players[1 - game.unaided])
    return _("{name} played with {help}, and earns no achievement.", name=name, help=", ".join(mark_names(game.marks)))
