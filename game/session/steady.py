"""The plain rule for banking, and how a turn goes for a steady player who follows it. No solver is asked."""

from functools import cache, lru_cache
from math import comb
from typing import NamedTuple

from game.rules.dice import ACTIVITIES, FAIL, STOP, Activity, points
from game.rules.moves import Bank
from game.rules.position import Position
from game.rules.seat import MOST_FAILS, SeatRules
from game.rules.turn import Turn, bust_chance

SAFE = 0.05  # a roll that busts no more often than this is no decision
NERVE = 0.25  # the steady player stops when it may, once a roll busts more often than this or one Fail would do


def _plain_counts(loose: int, stops: int, pieces: int, missing: int, stops_wanted: int) -> tuple[int, int]:
    """How many of a roll's Stops and new pieces to bank, with `missing` pieces not yet in the bank."""
    needed = min(stops, max(0, stops_wanted), loose - 1)
    pieces = min(pieces, loose - 1 - needed)
    return max(needed, min(stops, loose - missing, loose - 1 - pieces)), pieces


def plain_bank(turn: Turn, rules: SeatRules) -> Bank:
    """Every new piece and every Stop, but for spare Stops that would leave too few dice for the combo."""
    dice = rules.dice
    new, missing = turn.new_pieces(dice), len(dice.pieces) - len(turn.pieces)
    wanted = rules.stops_needed - turn.stops
    stops, pieces = _plain_counts(turn.loose(dice), turn.showing.count(STOP), len(new), missing, wanted)
    return Bank(stops, new[:pieces])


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
    return _prospect(rules.dice, rules.stops_needed, rules.fail_limit)


@lru_cache(maxsize=1024)
def _prospect(dice: Activity, needed: int, limit: int) -> Prospect:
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
                more, taken = _plain_counts(dice.dice - stops - kept, shown, new, kinds - kept, needed - stops)
                kept += taken
                if stops + shown >= needed and (left == 1 or risks[dice.dice - stops - more - kept, left] > NERVE):
                    survives, later = 1.0, 0.0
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
