"""The feats that open a gauntlet's locked boons, and a tally of how near one run comes to each."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from game.language import N_, NP_, _
from game.rules.duel import Duel, RoundResult
from game.rules.editions import edition
from game.rules.endless import DOM, SUB
from game.rules.moves import Roll, Stop
from game.rules.play import Step
from game.rules.turn import Turn

QUICK_STAGE = 2  # rounds


class Feat(NamedTuple):
    """An amount to reach within one run."""

    key: str  # stored, so it never changes
    family: str
    english_title: str
    wording: str
    goal: int

    @property
    def title(self) -> str:
        return _(self.english_title)

    @property
    def text(self) -> str:
        return _(self.wording, goal=self.goal)

    @property
    def boons(self) -> tuple[str, ...]:
        """The ids of those that it opens."""
        return _shares(self.family)[self.key]


# A family's feats, easiest first, share out its locked boons in the edition's order.
FEATS = {
    feat.key: feat
    for feat in (
        Feat(
            "edge",
            "daring",
            NP_("feat", "On the Edge"),
            N_("Stop ahead, one Fail from a bust, {goal} times in a run."),
            4,
        ),
        Feat(
            "fails",
            "daring",
            NP_("feat", "Fireproof"),
            N_("Stop ahead with {goal} Fails. It takes a boon that allows more."),
            6,
        ),
        Feat(
            "daring", "daring", NP_("feat", "Born Reckless"), N_("Clear a stage while you hold {goal} Daring boons."), 4
        ),
        Feat(
            "battered",
            "daring",
            NP_("feat", "Still Standing"),
            N_("Clear a stage after taking {goal}% damage or more."),
            100,
        ),
        Feat("stops", "poise", NP_("feat", "Put By"), N_("Stop ahead with {goal} Stops held."), 5),
        Feat("spotless", "poise", NP_("feat", "Spotless"), N_("Stop ahead with no Fail, {goal} times in a run."), 2),
        Feat("poise", "poise", NP_("feat", "Unshakeable"), N_("Clear a stage while you hold {goal} Poise boons."), 4),
        Feat("unhurt", "poise", NP_("feat", "Untouched"), N_("Clear {goal} stages of a run without taking damage."), 5),
        Feat("combos", "craft", NP_("feat", "Piecework"), N_("Make {goal} combos in a run."), 10),
        Feat("favourite", "craft", NP_("feat", "Old Favourite"), N_("Win {goal} rounds of one activity in a run."), 12),
        Feat("craft", "craft", NP_("feat", "Guild Member"), N_("Clear a stage while you hold {goal} Craft boons."), 4),
        Feat("score", "craft", NP_("feat", "Showpiece"), N_("Stop on a score of {goal} or more."), 10_000),
        Feat("level", "cunning", NP_("feat", "Under Their Skin"), N_("Raise either of a rival’s levels to {goal}."), 4),
        Feat("busts", "cunning", NP_("feat", "Led Astray"), N_("See your rivals bust {goal} times in a run."), 30),
        Feat(
            "cunning", "cunning", NP_("feat", "Puppeteer"), N_("Clear a stage while you hold {goal} Cunning boons."), 4
        ),
        Feat(
            "quick", "cunning", NP_("feat", "Checkmate"), N_("Clear {goal} stages of a run within two rounds each."), 5
        ),
    )
}


@cache
def _shares(family: str) -> dict[str, tuple[str, ...]]:
    """Where they do not share evenly, the easier feats open more."""
    locked = [id_ for id_, card in edition().boons.items() if card.locked and card.family == family]
    keys = [feat.key for feat in FEATS.values() if feat.family == family]
    each, extra = divmod(len(locked), len(keys))
    starts = [place * each + min(place, extra) for place in range(len(keys) + 1)]
    return {key: tuple(locked[starts[place] : starts[place + 1]]) for place, key in enumerate(keys)}


def feat_for(boon: str) -> Feat | None:
    """The feat that opens a boon; none for one that is there from the start."""
    return next((feat for feat in FEATS.values() if boon in feat.boons), None)


def families_held(duel: Duel) -> Counter[str]:
    """How many boons of each family a run holds."""
    return Counter(edition().boons[boon.id].family for boon in duel.builds[SUB].boons)


class FeatTally:
    """Follows the player's side of a run whose stages are fights."""

    def __init__(self) -> None:
        self.amounts: Counter[str] = Counter()  # by feat
        self._rounds_won: Counter[str] = Counter()  # by activity

    def follow(self, step: Step) -> None:
        """Take in the next move."""
        if step.turn and step.turn.seat == SUB:
            if isinstance(step.move, Roll):
                self.amounts["combos"] += step.turn.combo
            elif isinstance(step.move, Stop) and not step.result:
                self._stopped_ahead(step, step.turn)
        if step.result and step.result.loser == DOM and step.after.duel:
            self._won_round(step.result, step.after.duel)

    def _reach(self, amounts: dict[str, int]) -> None:
        self.amounts |= Counter(amounts)

    def _stopped_ahead(self, step: Step, turn: Turn) -> None:
        rules = step.before.turn_rules
        self.amounts["edge"] += turn.fails == rules.fail_limit - 1
        self.amounts["spotless"] += turn.fails == 0
        self._reach({"fails": turn.fails, "stops": turn.stops_held, "score": rules.score_of(turn)})

    def _won_round(self, result: RoundResult, duel: Duel) -> None:
        self._rounds_won[result.activity] += 1
        self.amounts["busts"] += result.busted
        level = max(result.hurt.trance, result.hurt.vulnerability)
        self._reach({"favourite": self._rounds_won[result.activity], "level": level})
        if result.knockout and duel.gauntlet:
            damage = duel.meters[SUB].damage
            self.amounts["unhurt"] += damage == 0
            self.amounts["quick"] += duel.gauntlet.cleared[-1].rounds <= QUICK_STAGE
            self._reach({"battered": damage // 10, **families_held(duel)})
