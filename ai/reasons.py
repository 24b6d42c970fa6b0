"""Why a move is made, from the numbers behind it: briefly for the computer's own moves, and in full for a hint."""

from math import comb
from typing import NamedTuple

from ai.judge import Judge
from ai.solver.plans import PlannedRound
from game.rules.dice import FAIL, STEP, Activity, group_of
from game.rules.duel import Duel
from game.rules.meters import FULL_DAMAGE, TOP_LEVEL
from game.rules.moves import Bank, Choose, Move, Stop
from game.rules.position import Position
from game.rules.turn import Turn, bust_chance

FAVOURITE = 0.45  # below this chance to win a round, picking it needs another reason


class Reason(NamedTuple):
    """One reason at two lengths."""

    brief: str
    full: str


def reason(judge: Judge, position: Position, duel: Duel, move: Move) -> Reason:
    """The facts that speak for a move."""
    if duel.turn is None:
        activity = move.activity if isinstance(move, Choose) else ""
        return _choosing(duel, activity, judge.outlook(duel).round(activity))
    round_ = judge.outlook(duel).round(duel.turn.activity)
    if isinstance(move, Bank):
        return _rolling(duel, duel.turn, round_, move)
    bank = next(choice.move for choice in judge.choices(position) if isinstance(choice.move, Bank))
    return _stopping(duel, duel.turn, round_, _bust(duel, duel.turn, round_.dice, bank))


def excuse(judge: Judge, position: Position, duel: Duel, move: Move) -> str:
    """A computer player's brief reason. Where the odds speak against its move, it owns up to its temper instead."""
    best, turn = judge.choices(position)[0].move, duel.turn
    if turn is None or isinstance(move, Stop) == isinstance(best, Stop):
        return reason(judge, position, duel, move).brief
    if isinstance(move, Bank):
        bust = _bust(duel, turn, position.dice[turn.activity], move)
        return f"Pushes its luck: another roll busts {_percent(bust)} of the time" if bust else "Wants more points"
    if turn.score > turn.target:
        return f"Plays it safe, and hopes that {turn.score:,} is enough"
    return f"Loses its nerve, and takes {_damage(duel.meters[turn.seat].damage_from(turn.target - turn.score))}"


def _choosing(duel: Duel, activity: str, round_: PlannedRound) -> Reason:
    seat, other, group = duel.chooser, 1 - duel.chooser, group_of(activity)
    chance, theirs, stakes = round_.chance_to_win(seat), duel.meters[other], round_.stakes()
    wins = _percent(chance)
    opening = f"{{{activity}}}: you win the round {wins} of the time"
    # The least margin, in whole steps, that takes the opponent past 100%.
    margin = -(-(FULL_DAMAGE + 1 - theirs.damage) * 100 // (theirs.multiplier * STEP)) * STEP
    if group == "thrill" and duel.can_fall(other) and round_.chance_to_beat(seat, max(margin - STEP, 0)) > 0.25:
        blow = "any win" if theirs.damage > FULL_DAMAGE else f"a win by {margin:,} or more"
        return Reason(
            f"Goes for the knockout: wins this round {wins} of the time", f"{opening}, and {blow} is a knockout."
        )
    if chance < FAVOURITE or (group != "thrill" and theirs.level(group) == TOP_LEVEL):
        gain, cost = (_amount(duel, stakes[each]) for each in (other, seat))
        return Reason(
            f"{'Up against it' if chance < FAVOURITE else 'Presses on'}: wins this round {wins} of the time",
            f"{opening}; a typical win is worth {gain} {_unit(duel)}, and a loss costs {cost}.",
        )
    meter = f"{{{'multiplier' if group == 'thrill' else group}:{other}}}"
    if group == "thrill":
        effect = f"raises their {meter} for good"
    elif group == "trance":
        effect = f"makes them need {theirs.stops_needed + 1} Stops"
    else:
        effect = f"makes them bust on {_count(theirs.fail_limit - 1, 'Fail')}"
    return Reason(
        f"Wins this round {wins} of the time, to raise {meter}",
        f"{opening}, and a win {effect}: worth about {_amount(duel, stakes[other])} {_unit(duel)}.",
    )


def _stopping(duel: Duel, turn: Turn, round_: PlannedRound, bust: float) -> Reason:
    risk = f"another roll busts {_percent(bust)} of the time"
    if turn.score > turn.target:
        chance = round_.chance_to_beat(1 - turn.seat, turn.score)
        beaten = f"{turn.score:,} is beaten {'only ' * (chance < 0.5)}{_percent(chance)} of the time"
        if not bust:
            return Reason(f"More would not help: {beaten}", f"Stop: {beaten}, and more points would not help.")
        return Reason(f"Another roll busts {_percent(bust)}; {beaten}", f"Stop: {risk}, and {beaten}.")
    meters = duel.meters[turn.seat]
    now, busted = meters.damage_from(turn.target - turn.score), meters.damage_from(turn.target)
    if not bust:
        return Reason(f"Gives up, and takes {_damage(now)}", "Give up: rolling on is worth no more than losing now.")
    fatal = group_of(turn.activity) == "thrill" and duel.can_fall(turn.seat)
    cost = "the duel" if fatal and meters.damage + now <= FULL_DAMAGE < meters.damage + busted else _damage(busted)
    return Reason(
        f"Takes {_damage(now)} rather than a {_percent(bust)} risk of a bust, costing {cost}",
        f"Give up: stopping costs {_damage(now)} {{damage:{turn.seat}}}, but {risk}, and a bust costs {cost}.",
    )


def _rolling(duel: Duel, turn: Turn, round_: PlannedRound, bank: Bank) -> Reason:
    dice, meters = round_.dice, duel.meters[turn.seat]
    if turn.score == turn.target == 0:
        need = "there are no points yet"
    elif turn.score <= turn.target:
        need = f"it takes {turn.target - turn.score + STEP:,} more to pass {turn.target:,}"
    elif (missing := meters.stops_needed - turn.stops_held) > 0:
        need = f"it takes {_count(missing, 'more Stop')} to stop"
    else:
        need = f"{turn.score:,} is beaten {_percent(round_.chance_to_beat(1 - turn.seat, turn.score))} of the time"
    bust, unbanked = _bust(duel, turn, dice, bank), _bust(duel, turn, dice, Bank())
    risk = f"the next roll busts {_percent(bust)} of the time" if bust else "the next roll cannot bust"
    brief = f"{need[0].upper()}{need[1:]}; " + (f"a roll busts {_percent(bust)}" if bust else "a roll cannot bust")
    if bank.pieces and (combo := _combo_chance(turn.banked(bank, dice), dice, meters.fail_limit)):
        prize = f"makes the {dice.combo} combo {_percent(combo)} of the time"
        return Reason(brief, f"Bank and roll: {need}; {risk}, and {prize}.")
    if bank.faces:
        saved = f", against {_percent(unbanked)} with nothing banked" if _percent(unbanked) != _percent(bust) else ""
        return Reason(brief, f"Bank and roll: {need}, and {risk}{saved}.")
    return Reason(brief, f"Roll {_count(turn.loose(dice), 'die', 'dice')}: {need}, and {risk}.")


def _bust(duel: Duel, turn: Turn, dice: Activity, bank: Bank) -> float:
    return bust_chance(dice, turn.loose(dice) - len(bank.faces), duel.meters[turn.seat].fail_limit - turn.fails)


def _combo_chance(turn: Turn, dice: Activity, fail_limit: int) -> float:
    """The chance that the next roll shows every missing piece and does not bust, by inclusion and exclusion."""
    rolled, missing = turn.loose(dice), len(dice.pieces) - len(turn.pieces)
    sides, fail_faces = len(dice.faces), dice.faces.count(FAIL)
    ways = sum(
        (-1) ** absent * comb(missing, absent) * comb(rolled, fails) * fail_faces**fails * others ** (rolled - fails)
        for absent in range(missing + 1)
        for others in [sides - fail_faces - absent]
        for fails in range(min(fail_limit - turn.fails, rolled + 1))
    )
    return float(ways / sides**rolled)


def _percent(chance: float) -> str:
    return "<1%" if 0 < chance < 0.005 else ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def _damage(points: int) -> str:
    return f"{points / 10:,.1f}".removesuffix(".0") + "%"


def _count(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def _amount(duel: Duel, worth: float) -> str:
    return f"{max(worth, 0):,.0f}" if duel.endless else f"{max(worth, 0) * 100:.1f}"


def _unit(duel: Duel) -> str:
    return "points of score" if duel.endless else "points of win chance"
