"""Two people at one screen: who they are, the terms that they agree, and the rematch."""

from dataclasses import dataclass, replace

from game.rules.dice import DicePack
from game.rules.fair import Seed
from game.rules.gauntlet import Setup
from game.rules.position import new_game
from game.rules.rematch import challenge
from game.rules.setting_up import SUDDEN_DEATH
from game.session.colours import seat_colours
from game.session.records import new_record
from game.storage.formats.record import Player, Record, final_position
from game.storage.formats.series import Series
from game.storage.formats.settings import Settings
from game.storage.progress.summary import NOT_THEIRS
from game.storage.store import Store

Pair = tuple[Player, Player]


@dataclass
class Terms:
    """What a pair settles before a match."""

    mode: str
    best_of: int
    boons: bool
    sudden_death: bool
    mercy: bool
    handicap: int = 0
    dom: int = 0
    holder: int | None = None  # the seat that has the upper hand so far
    stake: str = ""

    @property
    def chooser(self) -> int:
        """Who picks first in a duel: the Dom, unless the Dom is defending the upper hand."""
        return 1 - self.dom if self.dom == self.holder else self.dom

    def record(self, pair: Pair, dice: DicePack, pack: str, seed: Seed | None) -> Record:
        """The match's first game."""
        duels = self.mode != "roll-off"
        rules = {"mercy": self.mercy and self.mode != "duel", SUDDEN_DEATH: self.sudden_death and duels}
        setup = Setup(handicap=self.handicap if duels else 0)
        start = new_game(self.mode, dice, filter(rules.get, rules), setup=setup)
        if self.mode == "duel":
            start = challenge(start, self.dom, self.chooser, setup)
        series = Series(self.best_of, boons=self.boons and duels) if self.best_of > 1 else None
        return replace(new_record(start, pair, pack, seed), series=series, stake=self.stake)


def seated_pair(store: Store, settings: Settings) -> Pair:
    """The two who last played. Until they choose their own help, only the first has what the settings give."""
    first, second = map(store.person, settings.names)
    colours = seat_colours((first, second), None)
    return (
        replace(first, colour=first.colour or colours[0], help=help_of(first, settings)),
        replace(second, colour=second.colour or colours[1], help=second.help or frozenset()),
    )


def help_of(player: Player, settings: Settings) -> frozenset[str]:
    """The help that is on for a person in a game for two."""
    given = {"tutor": settings.tutor, "figures": settings.figures}
    return frozenset(filter(given.get, given)) if player.help is None else player.help


def is_for_two(record: Record) -> bool:
    """Whether two people play against each other."""
    return record.mode != "endless" and not any(player.rival for player in record.players)


def gets_a_verdict(record: Record) -> bool:
    """Whether two people played a game from its start, so that it settles something between them."""
    return is_for_two(record) and not record.marks & NOT_THEIRS


def return_match(record: Record) -> Record:
    """The winner defends the upper hand as the Dom, and the loser picks first. Boons and the stake are spent."""
    end = final_position(record)
    winner = end.winner or 0
    start = challenge(end, winner, 1 - winner, Setup(handicap=end.setup.handicap)) if end.duel else record.start
    series = record.series and Series(record.series.best_of, boons=record.series.boons)
    return replace(new_record(start, record.players, record.pack), series=series)
