"""Names and numbers as a player reads them."""

import re
from collections.abc import Collection
from typing import NamedTuple

from art.colour import Rgb
from art.themes import Palette, Theme
from game.rules.dice import FAIL, PIECES, STOP, Activity, Face
from game.rules.moves import D10, Bank, Choose, Move, Resign, Roll
from game.rules.position import Position
from game.storage.record import Player, Record

MODE_NAMES = {"full": "Full match", "duel": "Duel", "roll-off": "Roll-off", "endless": "Endless"}
LEVEL_NAMES = {"novice": "Ember", "casual": "Ripple", "expert": "Prism", "master": "Zenith"}
FACE_NAMES = {FAIL: "Fail", STOP: "Stop", "a": "Spark", "b": "Moon", "c": "Trio", "d": "Peak"}
MARK_NAMES = {
    "hints": "hints",
    "tutor": "the tutor",
    "win-chance": "the win-chance bar",
    "seed": "a chosen seed",
    "load": "a loaded record",
    "review": "a position from a review",
    "real-dice": "entered dice",
}
PLACEHOLDER = re.compile(r"\{([a-z]+-\d|[a-z]+:[01])\}")
SHORT_NAME = 18


def short(name: str) -> str:
    """A name that leaves room for the rest of its sentence."""
    return name if len(name) <= SHORT_NAME else name[: SHORT_NAME - 1].rstrip() + "…"


def raised_meter(group: str) -> str:
    """The meter that losing a round of this group raises."""
    return "multiplier" if group == "thrill" else group


def percent(damage: int) -> str:
    """Damage points as a percentage, without a needless decimal."""
    return f"{damage // 10:,}.{damage % 10}".removesuffix(".0") + "%"


def chance(share: float) -> str:
    """A chance in whole percent that never rounds to certainty."""
    return "<1%" if 0 < share < 0.005 else ">99%" if 0.995 <= share < 1 else f"{share:.0%}"


def signed(number: float) -> str:
    """A whole number with its sign."""
    return f"{round(number):+,}".replace("-", "−") if round(number) else "0"


def ordinal(rank: int) -> str:
    """A rank of 20 or less, such as "2nd"."""
    return f"{rank}{({1: 'st', 2: 'nd', 3: 'rd'}).get(rank, 'th')}"


def times(multiplier: int) -> str:
    """A multiplier as a factor."""
    return f"×{multiplier / 100:,.1f}"


def marks_note(marks: Collection[str]) -> str:
    """Why a game stays off the high-score tables; empty if it does not."""
    reasons = ", ".join(MARK_NAMES.get(mark, mark) for mark in sorted(marks))
    return f"Played with {reasons}: no high score." if marks else ""


def fingerprint_note(record: Record) -> str:
    """What a game says of its dice at the start."""
    return f"Fingerprint of this game’s dice: {record.fingerprint}"


def face_name(face: Face) -> str:
    """A face in words."""
    return FACE_NAMES.get(face, face)


def face_colour(face: Face, colours: Palette) -> Rgb:
    """The colour of a face's glyph off the dice."""
    return colours.combo if face in PIECES else {FAIL: colours.fail, STOP: colours.stop}.get(face, colours.text)


def face_tip(face: Face, dice: Activity) -> str:
    """What a face does."""
    if face in PIECES:
        pieces = ", ".join(map(face_name, dice.pieces))
        return f"{face_name(face)}: a combo piece. Bank it, and collect {pieces} for {dice.combo} points."
    return {
        FAIL: "Fail: it counts toward a bust for the rest of the turn. The die is rolled again.",
        STOP: "Stop: you need Stops to end a turn. Bank it to keep it, and roll one die fewer.",
    }.get(face, f"{face} points: added to the score at once. The die is rolled again.")


def bank_contents(bank: Bank) -> str:
    """What a bank holds, such as "2 Stops + Moon"."""
    stops = [] if not bank.stops else ["Stop"] if bank.stops == 1 else [f"{bank.stops} Stops"]
    return " + ".join([*stops, *map(face_name, bank.pieces)]) or "nothing"


class Words(NamedTuple):
    """A theme's names for the seats of one game."""

    theme: Theme
    players: tuple[Player, Player]
    position: Position

    @property
    def endless(self) -> bool:
        return self.position.mode == "endless"

    def name(self, seat: int) -> str:
        """A player's name, short enough for a sentence."""
        return short(self.players[seat].name)

    def term(self, seat: int, key: str) -> str:
        """What a seat calls its `role` or one of its meters."""
        if seat != self.position.dom:
            return self.theme.sub[key]
        return self.theme.endless_score if key == "damage" and self.endless else self.theme.dom[key]

    def tones(self, seat: int, colours: Palette) -> tuple[Rgb, Rgb]:
        """A seat's bright and deep colours."""
        return (colours.dom, colours.dom_deep) if seat == self.position.dom else (colours.sub, colours.sub_deep)

    def value(self, value: float) -> str:
        """A win chance, or in endless an expected score."""
        return f"{value:,.0f}" if self.endless else f"{value:.1%}"

    def loss(self, lost: float) -> str:
        """What a move gave up, with its unit."""
        return f"{lost:,.0f} points of expected score" if self.endless else f"{lost * 100:.1f} points of win chance"

    def move(self, move: Move) -> str:
        """A move as its player would name it."""
        match move:
            case Choose(activity):
                return self.theme.activities[activity]
            case Bank():
                return f"Bank {bank_contents(move)}" if move.faces else "Roll, bank nothing"
            case Roll(faces):
                return "Roll " + ", ".join(map(face_name, faces))
            case D10(player, opponent):
                return f"Roll {player} − {opponent} = {signed(move.gain)}"
            case Resign():
                return "Resign"
        return "Stop"

    def fill(self, why: str) -> str:
        """An advisor's sentence with the theme's names in it."""

        def name(found: re.Match[str]) -> str:
            key, _, seat = found[1].partition(":")
            return self.term(int(seat), key) if seat else self.theme.activities[key]

        return PLACEHOLDER.sub(name, why)
