"""The dice source: every die follows from the seed and its place in the game, and from nothing else."""

import hashlib
import secrets

from game.rules.boons import Boon
from game.rules.errors import IllegalMove
from game.rules.moves import D10, Chance, Deal, Roll
from game.rules.position import Position

Seed = int | str
FINGERPRINT_DIGITS = 32


def fresh_seed() -> str:
    """128 random bits, in hexadecimal."""
    return secrets.token_hex(16)


def _digest(*parts: object) -> bytes:
    # Stored games are verified against this text for ever: it must never change.
    text = "|".join(map(str, ("upper-hand", *parts)))
    return hashlib.sha256(text.encode("utf-8", "surrogatepass")).digest()


def fingerprint(seed: Seed) -> str:
    """A digest that commits to a seed without showing it."""
    return _digest("fingerprint", seed).hex()[:FINGERPRINT_DIGITS]


def die(seed: Seed, stage: str, round_: int, turn: int, roll: int, number: int, sides: int) -> int:
    """The face index, from 0, of one die. Rounds, turns, rolls and dice count from 1."""
    return int.from_bytes(_digest(stage, round_, turn, roll, number, seed), "big") % sides


def seeded_roll(seed: Seed, position: Position) -> Chance:
    """The roll, or the deal of boons, that a seed makes in a position where chance moves next."""
    if position.phase == "roll-off" and (roll_off := position.roll_off):
        return D10(*(die(seed, "roll-off", roll_off.round, roll_off.to_move + 1, 1, n, 10) for n in (1, 2)))
    if position.phase == "roll" and (turn := position.turn):
        dice = position.turn_dice
        place = (position.round, turn.number, turn.rolls + 1)
        numbers = range(1, turn.loose(dice) + 1)
        return Roll(tuple(dice.faces[die(seed, "duel", *place, n, len(dice.faces))] for n in numbers))
    if position.phase == "deal" and (gauntlet := position.gauntlet):
        return Deal(_dealt(seed, gauntlet.deals + 1, position.useful_boons())[: gauntlet.cards])
    raise IllegalMove("no dice are rolled here")


def _dealt(seed: Seed, deal: int, useful: list[Boon]) -> tuple[Boon, ...]:
    """Each kind of boon once, shuffled by its own digest, so that players on one seed meet much the same cards."""
    by_place = sorted(useful, key=lambda boon: _digest("place", deal, boon, seed))
    one_each = {boon.id: boon for boon in by_place}.values()
    return tuple(sorted(one_each, key=lambda boon: _digest("deal", deal, boon.id, seed)))


def follows_seed(seed: Seed, position: Position, move: Chance) -> bool:
    """Whether a roll is the seed's own; the order of a duel roll's faces does not matter."""
    fair = seeded_roll(seed, position)
    if isinstance(fair, Roll) and isinstance(move, Roll):
        return sorted(fair.faces) == sorted(move.faces)
    return fair == move
