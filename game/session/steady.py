"""How a turn goes for a steady player, who banks by the plain rule. No solver is asked."""

from functools import cache, lru_cache, partial
from math import comb
from typing import NamedTuple

from game.rules.dice import ACTIVITIES, FAIL, STEP, STOP, Activity, points
from game.rules.position import Position
from game.rules.seat import MOST_FAILS, Bonus, SeatRules
from game.rules.thumb import plain_counts
from game.rules.turn import bust_chance

SAFE = 0.05  # a roll that busts no more often than this is no decision
NERVE = 0.25  # the steady player stops when it may, once a roll busts more often than this or one Fail would do
SPREAD = (0.25, 0.5, 0.75, 1, 1.25, 1.5, 1.75)  # of a stop's points, as shares of their mean


class Prospect(NamedTuple):
    """A steady player's turn."""

    bust: float
    mean: float  # counting a bust as 0


@lru_cache(maxsize=1024)
def _rolls(dice: Activity, rolled: int, missing: int) -> list[tuple[int, int, int, float, float]]:
    """Each count of Fails, Stops and different missing pieces, with its chance and its mean points."""
    sides, fail, stop = len(dice.faces), dice.faces.count(FAIL), dice.faces.count(STOP)
    other = sides - fail - stop - missing

    def ways(count: int, new: int) -> int:
        onto = sum((-1) ** gone * comb(new, gone) * (other + new - gone) ** count for gone in range(new + 1))
        return comb(missing, new) * int(onto)

    found = []
    for fails in range(min(rolled + 1, MOST_FAILS)):
        for stops in range(rolled - fails + 1):
            rest = rolled - fails - stops
            share = comb(rolled, fails) * comb(rolled - fails, stops) * fail**fails * stop**stops / sides**rolled
            for new in range(min(rest, missing) + 1):
                if count := ways(rest, new):
                    mean = rest * points(dice.faces) * ways(rest - 1, new) / count if rest else 0
                    found.append((fails, stops, new, share * count, mean + dice.combo * (new == missing)))
    return found


def prospect(rules: SeatRules) -> Prospect:
    """How a steady player's turn goes, in the points on its dice."""
    return _prospect(rules.dice, rules.stops_needed, rules.fail_limit, ())


def average_score(rules: SeatRules) -> float:
    """What that turn scores on average through the seat's bonuses. It is approximate: see `_worth`."""
    return _prospect(rules.dice, rules.stops_needed, rules.fail_limit, rules.scoring).mean


def _worth(rules: SeatRules, fails: int, stops: int) -> tuple[float, float]:
    """What a stop scores for each point, and with none. A straight line, which smooths a bonus that has a threshold."""
    flat = rules.score(0, fails, stops)
    bust, mean = prospect(rules)
    usual = [max(STEP, round(share * mean / max(1 - bust, SAFE) / STEP) * STEP) for share in SPREAD]
    return sum(rules.score(each, fails, stops) - flat for each in usual) / sum(usual), flat


@lru_cache(maxsize=1024)
def _prospect(dice: Activity, needed: int, limit: int, scoring: tuple[Bonus, ...]) -> Prospect:
    """With `scoring`, each way to survive is weighted by what it pays for a point, so only the mean is of use."""
    worth = cache(partial(_worth, SeatRules(dice, needed, limit, scoring)))
    kinds = len(dice.pieces)
    risks = {(n, left): bust_chance(dice, n, left) for n in range(1, dice.dice + 1) for left in range(1, limit + 1)}

    @cache
    def layer(fails: int, stops: int) -> list[tuple[float, float]]:
        """By pieces banked: the chance to survive, and the points to come if so. Only a combo leads back."""
        count = min(kinds, dice.dice - stops)
        alive, gain = [0.0] * count, [0.0] * count
        loops: list[list[tuple[int, float, float]]] = [[] for _ in range(count)]
        for held in range(count):
            loose = dice.dice - stops - held
            for failed, shown, new, chance, scored in _rolls(dice, loose, kinds - held):
                if (left := limit - fails - failed) <= 0:
                    break
                kept, new = (0, 0) if held + new == kinds else (held, new)
                more, taken = plain_counts(dice.dice - stops - kept, shown, new, kinds - kept, needed - stops)
                kept += taken
                if stops + shown >= needed and (left == 1 or risks[dice.dice - stops - more - kept, left] > NERVE):
                    survives, later = worth(fails + failed, stops + shown) if scoring else (1.0, 0.0)
                elif failed or more:
                    survives, later = layer(fails + failed, stops + more)[kept]
                else:
                    loops[held].append((kept, chance, scored))
                    continue
                alive[held] += chance * survives
                gain[held] += chance * (later + survives * scored)
        return _settled(alive, gain, loops)

    survives, mean = layer(0, 0)[0]
    return Prospect(1 - survives, mean)


def _settled(
    alive: list[float], gain: list[float], loops: list[list[tuple[int, float, float]]]
) -> list[tuple[float, float]]:
    """Add in the rolls that bank no Stop and show no Fail, by going round until nothing changes."""
    values, change = [(0.0, 0.0)] * len(alive), 1.0
    while change > 1e-3:
        change = 0.0
        for held in reversed(range(len(alive))):
            survives = alive[held] + sum(chance * values[to][0] for to, chance, _ in loops[held])
            later = gain[held] + sum(p * (values[to][1] + values[to][0] * scored) for to, p, scored in loops[held])
            change = max(change, later - values[held][1], (survives - values[held][0]) * 100)
            values[held] = survives, later
    return values


def average_turn(position: Position, seat: int) -> Prospect:
    """A steady turn, averaged over all nine activities."""
    turns = [prospect(position.rules_of(seat, name)) for name in ACTIVITIES]
    return Prospect(sum(turn.bust for turn in turns) / len(turns), sum(turn.mean for turn in turns) / len(turns))
