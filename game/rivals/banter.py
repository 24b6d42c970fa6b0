"""What a rival says, and how it looks, at what has just happened."""

import random
from typing import Literal, NamedTuple

from game.rivals import RIVALS, rival_in
from game.rules.dice import group_of
from game.rules.duel import Duel, RoundResult
from game.rules.meters import FADING, FULL_DAMAGE
from game.rules.moves import Roll, Stop
from game.rules.play import Step
from game.rules.position import Position

Feeling = Literal["idle", "wince", "gloat", "beaten"]
HARD_HIT = 150
HIGH_TARGET = 200
BRINK = 800
TIGHT_LEVEL = 3
CUES: dict[str, Feeling] = {
    "greet": "idle",
    "combo": "gloat",
    "your_combo": "wince",
    "bust": "wince",
    "your_bust": "gloat",
    "fold": "idle",  # it stops short of the target
    "your_fold": "gloat",
    "dare": "gloat",  # it sets a high target
    "snare": "gloat",  # one of your levels is getting high
    "hit": "gloat",
    "hurt": "wince",
    "brink": "wince",  # it is nearly out
    "pounce": "gloat",  # you are nearly out
    "win": "gloat",
    "lose": "beaten",
}
ALWAYS_SAID = ("greet", "hit", "hurt", "brink", "pounce", "win", "lose")  # the rest wait for a quiet round


class Remark(NamedTuple):
    """A rival's reaction. It may be a look alone."""

    rival: str
    feeling: Feeling
    line: str = ""


class Banter:
    """Follows a game from its start. The same game gets the same remarks, so no line comes back after Continue.

    With no level it follows a person's mask, which has a rival's looks and none of its words.
    """

    def __init__(self, level: str, seat: int, game_id: str) -> None:
        self._level, self._seat, self._game_id = level, seat, game_id
        self._said: set[str] = set()
        self._met: set[tuple[str, bool]] = set()  # each rival, and whether in overtime
        self._last_spoke = 0  # in this round

    def speaker(self, position: Position) -> str:
        """The id of the rival in this seat; empty for a person."""
        return rival_in(self._level, position).id if self._level else ""

    def greet(self, position: Position) -> Remark | None:
        """A greeting, if this position's rival has not been met."""
        rival = self.speaker(position)
        run = position.duel.fights if position.duel else None
        meeting = rival, bool(run and run.stage > len(run.edition.stages))
        if meeting in self._met:
            return None
        self._met.add(meeting)
        return self._remark(rival, ["greet"], 0)

    def follow(self, step: Step) -> Remark | None:
        """The reaction to the next move, if any."""
        rival = self.speaker(step.before)
        if cues := self._cues(step, rival):
            return self._remark(rival, cues, step.before.round if step.before.duel else 0)
        return self.greet(step.after)

    def _cues(self, step: Step, rival: str) -> list[str]:
        """What has happened, the most telling first."""
        if step.result and step.result.knockout:  # in overtime the run stays won, whoever falls
            return ["lose" if step.result.loser == self._seat else "win"]
        if step.after.winner is not None:
            return ["win" if step.after.winner == self._seat else "lose"]
        if step.result and self.speaker(step.after) != rival:
            return ["lose"]
        if step.result:
            return self._round_cues(step, step.result)
        own, turn = step.seat == self._seat, step.turn
        if turn and isinstance(step.move, Roll) and turn.combo:
            return ["combo" if own else "your_combo"]
        return ["dare"] if own and turn and isinstance(step.move, Stop) and turn.score >= HIGH_TARGET else []

    def _round_cues(self, step: Step, result: RoundResult) -> list[str]:
        duel, own, group = step.after.duel, result.loser == self._seat, group_of(result.activity)
        assert duel is not None
        meters = duel.meters[result.loser]
        tight = group in FADING and result.penalised and meters.level(group) >= TIGHT_LEVEL
        happened = {
            "brink" if own else "pounce": result.damage > 0 and on_the_brink(duel, result.loser),
            "hurt" if own else "hit": result.damage >= HARD_HIT,
            "snare": tight and not own,
            "bust" if own else "your_bust": result.busted,
            "fold" if own else "your_fold": not result.busted,
        }
        return [cue for cue in happened if happened[cue]]

    def _remark(self, rival: str, cues: list[str], round_: int) -> Remark:
        for cue in cues if rival else ():
            fresh = [line for line in RIVALS[rival].lines[cue] if line not in self._said]
            if fresh and (cue in ALWAYS_SAID or round_ > self._last_spoke):
                line = random.Random(f"{self._game_id} {cue}").choice(fresh)
                self._said.add(line)
                self._last_spoke = round_
                return Remark(rival, CUES[cue], line)
        return Remark(rival, CUES[cues[0]])


def on_the_brink(duel: Duel, seat: int) -> bool:
    """Whether a seat that can be knocked out is near it."""
    can_fall = not (duel.endless and duel.in_points(seat))
    return can_fall and duel.meters[seat].damage * FULL_DAMAGE >= BRINK * duel.health(seat)
