"""The achievements, and a tracker that spots them move by move."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from game.advice import LEVELS
from game.language import N_, NP_, _
from game.rules.dice import ACTIVITIES, group_of
from game.rules.duel import Duel, RoundResult
from game.rules.editions import edition
from game.rules.endless import SUB
from game.rules.meters import FULL_DAMAGE
from game.rules.moves import Choose, Move, Roll, Stop
from game.rules.play import Step, play
from game.rules.position import Position
from game.rules.turn import Turn
from game.storage.progress.feats import FEATS, FeatTally, families_held

QUICK_ROUNDS = 10
LIGHT_DAMAGE = 250
BIG_TURN = 350
HIGH_TARGET = 200
FEW_FAILS = 2
RELIEFS = 3
ROLL_OFF_GAP = 20
STREAK = 5
DAILY_RUNS = 7
HIGH_TIER = 4
OVERTIME_STAGES = 3
ONE_FAMILY = 6
# The feats that are a number to reach, in one game or over many.
GOALS = {
    "big-turn": BIG_TURN,
    "chase": HIGH_TARGET,
    "double-combo": 2,
    "all-nine": len(ACTIVITIES),
    "reliefs": RELIEFS,
    "ladder": len(LEVELS),
    "streak": STREAK,
    "daily": DAILY_RUNS,
    "gauntlet": len(edition().stages),
    "high-tier": HIGH_TIER,
    "top-tier": edition().top_tier,
    "overtime": OVERTIME_STAGES,
    "one-family": ONE_FAMILY,
    "collector": len(FEATS),
}


@dataclass(frozen=True)
class Achievement:
    """A feat, in words that suit any theme."""

    key: str  # stored, so it never changes
    english_title: str
    wording: str
    goal: int = 0  # the number in its wording
    of_gauntlet: bool = False

    @property
    def title(self) -> str:
        return _(self.english_title)

    @property
    def text(self) -> str:
        return _(self.wording, goal=self.goal)


ACHIEVEMENTS = {
    achievement.key: achievement
    for achievement in (
        Achievement("knockout", NP_("achievement", "The Upper Hand"), N_("Win a duel by knockout.")),
        Achievement("master", NP_("achievement", "Giant Killer"), N_("Knock out Zenith.")),
        Achievement("ladder", NP_("achievement", "Level Best"), N_("Knock out Ember, Ripple, Prism and Zenith.")),
        Achievement("streak", NP_("achievement", "On a Roll"), N_("Win {goal} duels in a row by knockout."), STREAK),
        Achievement(
            "comeback", NP_("achievement", "Back from the Brink"), N_("Win by knockout after going over 100% yourself.")
        ),
        Achievement(
            "unscathed",
            NP_("achievement", "Hardly a Scratch"),
            N_("Win by knockout at {goal}% or less."),
            LIGHT_DAMAGE // 10,
        ),
        Achievement(
            "quick", NP_("achievement", "Short Work"), N_("Win by knockout within {goal} rounds."), QUICK_ROUNDS
        ),
        Achievement(
            "big-turn",
            NP_("achievement", "High Roller"),
            N_("Set a target of {goal} or more, with no boons."),
            BIG_TURN,
        ),
        Achievement(
            "chase",
            NP_("achievement", "Anything You Can Do"),
            N_("Beat a target of {goal} or more, with no boons."),
            HIGH_TARGET,
        ),
        Achievement(
            "double-combo",
            NP_("achievement", "Lightning Twice"),
            N_("Make two combos in one turn, and beat the target."),
        ),
        Achievement(
            "tightrope",
            NP_("achievement", "Tightrope"),
            N_("Win a round in which {goal} Fails would have bust you."),
            FEW_FAILS,
        ),
        Achievement(
            "all-nine", NP_("achievement", "All-Rounder"), N_("Win a round of all nine activities in one game.")
        ),
        Achievement("reliefs", NP_("achievement", "Long Haul"), N_("Earn {goal} reliefs in one endless run."), RELIEFS),
        Achievement("daily", NP_("achievement", "Regular"), N_("Play out the daily run on {goal} days."), DAILY_RUNS),
        Achievement(
            "turnaround",
            NP_("achievement", "Turnaround"),
            N_("Win a roll-off after trailing by {goal} or more."),
            ROLL_OFF_GAP,
        ),
        Achievement(
            "gauntlet", NP_("achievement", "All the Way"), N_("Clear every stage of the gauntlet."), of_gauntlet=True
        ),
        Achievement(
            "high-tier",
            NP_("achievement", "Head for Heights"),
            N_("Win the gauntlet on tier {goal}."),
            HIGH_TIER,
            of_gauntlet=True,
        ),
        Achievement(
            "top-tier", NP_("achievement", "Nothing Higher"), N_("Win the gauntlet on its top tier."), of_gauntlet=True
        ),
        Achievement(
            "overtime",
            NP_("achievement", "After Hours"),
            N_("Clear {goal} stages of overtime in one run."),
            OVERTIME_STAGES,
            of_gauntlet=True,
        ),
        Achievement(
            "one-family",
            NP_("achievement", "True Colours"),
            N_("Win the gauntlet with {goal} boons of one family."),
            ONE_FAMILY,
            of_gauntlet=True,
        ),
        Achievement(
            "collector",
            NP_("achievement", "The Full Set"),
            N_("Do every feat, and so open every boon."),
            of_gauntlet=True,
        ),
    )
}


def has_builds(position: Position) -> bool:
    """Whether a game is played with builds, which make a plain game's big scores ordinary."""
    return bool(position.duel and position.duel.fights) or any(position.setup.boons)


def _stages_reached(duel: Duel, tier: int) -> dict[str, int]:
    if not (run := duel.fights):
        return {"reliefs": duel.stages_cleared}
    overtime = len(run.cleared) - len(run.edition.stages)
    reached = {"gauntlet": len(run.cleared), "overtime": overtime}
    if overtime == 0 and run.between_stages:  # the winning blow
        reached |= {"high-tier": tier, "top-tier": tier, "one-family": max(families_held(duel).values(), default=0)}
    return reached


class Tracker:
    """Follows one game, so that its end needs no second pass over the moves."""

    def __init__(self, start: Position) -> None:
        self.position = start
        self.moves = 0  # followed so far
        self.feats: set[tuple[int, str]] = set()  # seat and key
        self.picks: Counter[tuple[int | None, str]] = Counter()  # by seat and activity
        self.pace: list[int] = []  # the endless score after each round
        self.bests: Counter[tuple[int, str]] = Counter()  # how near each seat came to each feat in GOALS
        self.knockout = False  # whether the game was played to its end, and not given up
        self.tally = FeatTally()
        self._trailed: set[int] = set()  # the seats that have been far behind in the roll-off
        self._won: tuple[set[str], set[str]] = (set(), set())  # the activities that each seat has won
        self._combos = 0  # in the turn under way

    def follow(self, moves: Iterable[Move]) -> None:
        """Take in the next moves."""
        for move in moves:
            step = play(self.position, move)
            self.position = step.after
            self.moves += 1
            if step.before.duel and step.before.duel.fights:
                self.tally.follow(step)
            if step.before.duel is None:
                self._roll_off(step.after)
            elif step.turn:
                self._turn(step, step.turn)
            if step.result and step.before.duel and step.after.duel:
                self._round(step.result, step.before, step.before.duel, step.after.duel)

    def _award(self, seat: int, feats: dict[str, bool]) -> None:
        self.feats.update((seat, key) for key, done in feats.items() if done)

    def _reach(self, seat: int, amounts: dict[str, int]) -> None:
        self.bests |= Counter({(seat, key): amount for key, amount in amounts.items()})
        self._award(seat, {key: amount >= GOALS[key] for key, amount in amounts.items()})

    def _roll_off(self, position: Position) -> None:
        if roll_off := position.roll_off:
            low, high = sorted(roll_off.scores)
            if high - low >= ROLL_OFF_GAP:
                self._trailed.add(roll_off.scores.index(low))
            if roll_off.winner is not None:
                self._award(roll_off.winner, {"turnaround": roll_off.winner in self._trailed})

    def _turn(self, step: Step, turn: Turn) -> None:
        if isinstance(step.move, Choose):
            self.picks[turn.seat, turn.activity] += 1
        elif isinstance(step.move, Roll):
            self._combos = (self._combos if turn.rolls > 1 else 0) + turn.combo
        elif isinstance(step.move, Stop) and not step.result:
            self._reach(turn.seat, {"double-combo": self._combos})
            if not has_builds(step.before):
                self._reach(turn.seat, {"big-turn": turn.score, "chase": turn.target})

    def _round(self, result: RoundResult, position: Position, before: Duel, after: Duel) -> None:
        winner = 1 - result.loser
        meters = before.meters[winner]
        self._won[winner].add(result.activity)
        self._reach(winner, {"all-nine": len(self._won[winner])})
        fail_limit = position.rules_of(winner, result.activity).fail_limit
        self._award(winner, {"tightrope": fail_limit <= FEW_FAILS and result.target > 0})
        self.knockout = result.knockout and after.winner is not None  # a stage's knockout does not end a run
        if position.mode == "endless":
            self.pace.append(after.score)
            self._reach(SUB, _stages_reached(after, position.setup.tier))
        elif result.knockout:
            hastened = group_of(result.activity) != "thrill"  # by sudden death
            self._award(winner, {"knockout": True, "quick": result.round <= QUICK_ROUNDS and not hastened})
            self._award(winner, {"comeback": meters.damage > FULL_DAMAGE, "unscathed": meters.damage <= LIGHT_DAMAGE})
