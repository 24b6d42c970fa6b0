"""A gauntlet's own state: its terms, its deals and the stages that it has cleared."""

from typing import NamedTuple

from game.rules.editions import LATEST, Edition, edition
from game.rules.meters import FULL_DAMAGE
from game.rules.moves import Boon

GAUNTLET = "gauntlet"  # the house rule


class Setup(NamedTuple):
    """What is settled before a game, beside its dice and house rules."""

    edition: int = LATEST
    tier: int = 1
    kit: str = ""  # by its rival's id
    pool: tuple[str, ...] = ()  # the boons that can be dealt, sorted; none means all
    boons: tuple[tuple[Boon, ...], tuple[Boon, ...]] = ((), ())  # that each seat brings to a duel
    handicap: int = 0  # steps of head start for seat 0, or below 0 for seat 1

    def favours(self, seat: int) -> bool:
        """Whether a seat's feats may owe something to a head start, or to either side's boons."""
        return any(self.boons) or (self.handicap < 0 if seat else self.handicap > 0)


class Clear(NamedTuple):
    """A fight that was won, and the points that it paid."""

    rounds: int
    stage_points: int
    speed_points: int = 0
    health_points: int = 0

    @property
    def points(self) -> int:
        return self.stage_points + self.speed_points + self.health_points


class Gauntlet(NamedTuple):
    """A run so far. A beaten rival stays at the table until the next stage's rule is drawn."""

    number: int  # of its edition
    stage: int = 1
    owed: int = 0  # deals to come before the next round, the one on offer included
    offer: tuple[Boon, ...] = ()
    deals: int = 0  # that have been settled or redrawn
    cards: int = 3  # in each deal
    rivals_skipped: int = 0
    # The rest are for stages that are fights of their own.
    rule: str = ""  # this stage's table rule
    began: int = 1  # the round in which this stage did
    cleared: tuple[Clear, ...] = ()
    redraws: int = 0  # that are left
    spurned: tuple[Boon, ...] = ()  # the offer that has just been redrawn
    goal_percent: int = 100
    overtime: bool = False

    @property
    def edition(self) -> Edition:
        return edition(self.number)

    @property
    def rival(self) -> str:
        """The id of the rival at the table."""
        return self.edition.stage(self.stage + self.rivals_skipped).rival

    @property
    def goal(self) -> int:
        """The damage that wins this fight."""
        return self.edition.stage(self.stage).goal * self.goal_percent // 1000 * 10

    @property
    def won(self) -> bool:
        """Whether the last rival has been beaten. Nothing in overtime undoes that."""
        return len(self.cleared) >= len(self.edition.stages)

    @property
    def between_stages(self) -> bool:
        """Whether no fight is set up: the first has no rule yet, or the last one is won."""
        return self.edition.fights is not None and (not self.rule or len(self.cleared) == self.stage)

    @property
    def score(self) -> int:
        """What its fights have paid."""
        return sum(clear.points for clear in self.cleared)

    def at_stage(self, stage: int, rule: str) -> "Gauntlet":
        """The run set up at a stage, with its deals settled. The stages before it have paid nothing."""
        run = self._replace(stage=stage, rule=rule, owed=0, deals=stage, cleared=(Clear(0, 0),) * (stage - 1))
        return run._replace(overtime=run.won)

    def after_clearing(self, round_: int, damage: int) -> "Gauntlet":
        """The run once this fight is won in a round, with so much damage taken."""
        terms = self.edition.fights
        assert terms
        rounds = round_ - self.began + 1
        speed = terms.speed_points * max(terms.slow_rounds - rounds, 0)
        health = terms.health_points * max(FULL_DAMAGE - damage, 0) // FULL_DAMAGE
        clear = Clear(rounds, terms.stage_points * self.stage, speed, health)
        return self._replace(cleared=(*self.cleared, clear), owed=1)
