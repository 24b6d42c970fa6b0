"""The dice source: every die follows from the seed and its place in the game, and from nothing else."""

import hashlib
import secrets

from game.language import _
from game.rules.deals import coming_rules
from game.rules.editions import Card, Fights
from game.rules.errors import IllegalMove
from game.rules.moves import D10, Boon, Chance, Deal, Roll, TableRule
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
    """The roll, table rule or deal of boons that a seed makes in a position where chance moves next."""
    if position.phase == "roll-off" and (roll_off := position.roll_off):
        return D10(*(die(seed, "roll-off", roll_off.round, roll_off.to_move + 1, 1, n, 10) for n in (1, 2)))
    if position.phase == "roll" and (turn := position.turn):
        dice = position.turn_dice
        place = (position.round, turn.number, turn.rolls + 1)
        numbers = range(1, turn.loose(dice) + 1)
        return Roll(tuple(dice.faces[die(seed, "duel", *place, n, len(dice.faces))] for n in numbers))
    if position.phase == "deal" and (run := position.gauntlet):
        if run.between_stages:
            return TableRule(min(coming_rules(run), key=lambda rule: _digest("rule", len(run.cleared), rule, seed)))
        shuffled = _shuffled(seed, run.deals + 1, position.dealable())
        if fights := run.edition.fights:
            return Deal(_by_rarity(seed, run.deals + 1, run.cards, list(shuffled), run.edition.boons, fights))
        return Deal(shuffled[: run.cards])
    raise IllegalMove(_("no dice are rolled here"))


def _shuffled(seed: Seed, deal: int, useful: list[Boon]) -> tuple[Boon, ...]:
    """Each kind of boon once, shuffled by its own digest, so that players on one seed meet much the same cards."""
    by_place = sorted(useful, key=lambda boon: _digest("place", deal, boon, seed))
    one_each = {boon.id: boon for boon in by_place}.values()
    return tuple(sorted(one_each, key=lambda boon: _digest("deal", deal, boon.id, seed)))


def _by_rarity(
    seed: Seed, deal: int, count: int, shuffled: list[Boon], cards: dict[str, Card], fights: Fights
) -> tuple[Boon, ...]:
    """For each card a rarity is rolled. The first boon of that rarity is dealt, or the first of any if none is left."""
    faces = [rarity for rarity, share in fights.rarities.items() for _ in range(share)]
    dealt = []
    for number in range(1, min(count, len(shuffled)) + 1):
        rarity = faces[die(seed, "rarity", deal, 1, 1, number, len(faces))]
        dealt.append(next((boon for boon in shuffled if cards[boon.id].rarity == rarity), shuffled[0]))
        shuffled.remove(dealt[-1])
    return tuple(dealt)


def follows_seed(seed: Seed, position: Position, move: Chance) -> bool:
    """Whether a roll is the seed's own; the order of a duel roll's faces does not matter."""
    fair = seeded_roll(seed, position)
    if isinstance(fair, Roll) and isinstance(move, Roll):
        return sorted(fair.faces) == sorted(move.faces)
    return fair == move
