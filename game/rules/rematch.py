"""What lies between two people's games: who picks first in the next, and the boons that its loser may take."""

from hashlib import sha256

from game.rules.fair import Seed
from game.rules.gauntlet import Setup
from game.rules.moves import Boon
from game.rules.position import Position, new_game

CARDS = 3


def challenge(like: Position, dom: int, chooser: int, setup: Setup) -> Position:
    """A duel with another game's dice and house rules, in which either seat may choose first."""
    start = new_game("duel", like.dice, like.house_rules - {"mercy"}, dom, setup)
    assert start.duel
    return start._replace(duel=start.duel._replace(chooser=chooser))


def next_in_series(end: Position) -> Position:
    """The start of the game after this one. The roles stay until the series is settled, and the loser picks first."""
    if end.duel is None:
        return new_game(end.mode, end.dice, end.house_rules)
    return challenge(end, end.duel.dom, 1 - (end.winner or 0), end.setup)


def loser_offer(start: Position, seat: int, seed: Seed) -> list[str]:
    """The boons that a seat may choose from before a duel. They follow from that duel's seed."""
    held = {boon.id for boon in start.setup.boons[seat]}
    # Most rare boons would all but decide a duel between equals.
    mild = [id_ for id_, card in start.edition.boons.items() if not card.locked and card.rarity != "rare"]
    pool = [id_ for id_ in mild if id_ not in held and start.places_for(id_, seat)]
    return sorted(pool, key=lambda id_: sha256(f"{seed!r} offers {id_}".encode()).digest())[:CARDS]


def with_pick(start: Position, seat: int, boon: Boon) -> Position:
    """A duel's start once a seat has taken a boon."""
    assert start.duel
    first, second = ((*held, boon) if holder == seat else held for holder, held in enumerate(start.setup.boons))
    return challenge(start, start.duel.dom, start.duel.chooser, start.setup._replace(boons=(first, second)))
