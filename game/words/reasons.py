"""Why a move is made, from the advisor's facts. Names are left as placeholders, for `Words.fill`."""

from typing import NamedTuple

from game.advice import Facts
from game.rules.dice import STEP, Activity, group_of
from game.rules.duel import Duel
from game.rules.meters import FULL_DAMAGE, TOP_LEVEL
from game.rules.moves import Bank, Choose, Move, Take
from game.rules.position import Position
from game.rules.turn import Turn
from game.words.boons import BOON_WORDS
from game.words.meters import level_effect, raised_meter
from game.words.numbers import chance, counted, percent

FAVOURITE = 0.45  # below this chance to win a round, picking it needs another reason
LIKELY_KNOCKOUT = 0.25


class Reason(NamedTuple):
    """One reason at two lengths: for the computer's own move, and for a hint."""

    brief: str
    full: str


def reason(position: Position, move: Move, facts: Facts) -> Reason:
    """What speaks for a move. Where the odds speak against it, a computer player owns up to its temper instead."""
    duel = position.duel
    assert duel
    if isinstance(move, Take):
        name = BOON_WORDS[move.boon].name if move.boon else "No boon"
        return Reason(f"Takes {name}", f"{name}: with it the expected score is highest.")
    if not duel.turn:
        return _choosing(duel, move.activity if isinstance(move, Choose) else "", facts)
    if isinstance(move, Bank):
        said = _rolling(duel, duel.turn, position.turn_dice, move, facts)
    else:
        said = _stopping(duel, duel.turn, facts)
    return said._replace(brief=_temper(duel, duel.turn, move, facts)) if facts.against_the_odds else said


def _temper(duel: Duel, turn: Turn, move: Move, facts: Facts) -> str:
    if isinstance(move, Bank):
        risk = f"another roll busts {chance(facts.bust)} of the time"
        return f"Pushes its luck: {risk}" if facts.bust else "Wants more points"
    if turn.score > turn.target:
        return f"Plays it safe, and hopes that {turn.score:,} is enough"
    return f"Loses its nerve, and takes {percent(duel.meters[turn.seat].damage_from(turn.target - turn.score))}"


def _choosing(duel: Duel, activity: str, facts: Facts) -> Reason:
    other, group, wins = 1 - duel.chooser, group_of(activity), f"{chance(facts.wins_round)} of the time"
    theirs, opening = duel.meters[other], f"{{{activity}}}: you win the round {wins}"
    if facts.knockout > LIKELY_KNOCKOUT:
        blow = "any win" if theirs.damage > FULL_DAMAGE else f"a win by {theirs.fatal_margin:,} or more"
        return Reason(f"Goes for the knockout: wins this round {wins}", f"{opening}, and {blow} is a knockout.")
    gain, cost = (f"{max(v, 0):,.0f}" if duel.endless else f"{max(v, 0) * 100:.1f}" for v in (facts.gain, facts.cost))
    gain += " points of score" if duel.endless else " points of win chance"
    if facts.wins_round < FAVOURITE or (group != "thrill" and theirs.level(group) == TOP_LEVEL):
        return Reason(
            f"{'Up against it' if facts.wins_round < FAVOURITE else 'Presses on'}: wins this round {wins}",
            f"{opening}; a typical win is worth {gain}, and a loss costs {cost}.",
        )
    meter = f"{{{raised_meter(group)}:{other}}}"
    if group == "thrill":
        effect = f"raises their {meter} for good"
    else:
        effect = f"makes them {' '.join(level_effect(group, theirs.level(group) + 1))}"
    return Reason(f"Wins this round {wins}, to raise {meter}", f"{opening}, and a win {effect}: worth about {gain}.")


def _stopping(duel: Duel, turn: Turn, facts: Facts) -> Reason:
    bust = chance(facts.bust)
    risk = f"another roll busts {bust} of the time"
    if turn.score > turn.target:
        beaten = f"{turn.score:,} is beaten {'only ' * (facts.beaten < 0.5)}{chance(facts.beaten)} of the time"
        if not facts.bust:
            return Reason(f"More would not help: {beaten}", f"Stop: {beaten}, and more points would not help.")
        return Reason(f"Another roll busts {bust}; {beaten}", f"Stop: {risk}, and {beaten}.")
    meters = duel.meters[turn.seat]
    now, busted = meters.damage_from(turn.target - turn.score), meters.damage_from(turn.target)
    if not facts.bust:
        return Reason(f"Gives up, and takes {percent(now)}", "Give up: rolling on is worth no more than losing now.")
    fatal = group_of(turn.activity) == "thrill" and duel.can_fall(turn.seat)
    cost = "the duel" if fatal and meters.damage + now <= FULL_DAMAGE < meters.damage + busted else percent(busted)
    return Reason(
        f"Takes {percent(now)} rather than a {bust} risk of a bust, costing {cost}",
        f"Give up: stopping costs {percent(now)} {{damage:{turn.seat}}}, but {risk}, and a bust costs {cost}.",
    )


def _rolling(duel: Duel, turn: Turn, dice: Activity, bank: Bank, facts: Facts) -> Reason:
    if turn.score == turn.target == 0:
        need = "there are no points yet"
    elif turn.score <= turn.target:
        need = f"it takes {turn.target - turn.score + STEP:,} more to pass {turn.target:,}"
    elif (missing := duel.meters[turn.seat].stops_needed - turn.stops_held) > 0:
        need = f"it takes {counted(missing, 'more Stop')} to stop"
    else:
        need = f"{turn.score:,} is beaten {chance(facts.beaten)} of the time"
    bust, unbanked = chance(facts.bust), chance(facts.bust_unbanked)
    risk = f"the next roll busts {bust} of the time" if facts.bust else "the next roll cannot bust"
    brief = f"{need[0].upper()}{need[1:]}; " + (f"a roll busts {bust}" if facts.bust else "a roll cannot bust")
    if bank.pieces and facts.combo:
        prize = f"makes the {dice.combo} combo {chance(facts.combo)} of the time"
        return Reason(brief, f"Bank and roll: {need}; {risk}, and {prize}.")
    if bank.faces:
        saved = f", against {unbanked} with nothing banked" if unbanked != bust else ""
        return Reason(brief, f"Bank and roll: {need}, and {risk}{saved}.")
    return Reason(brief, f"Roll {counted(turn.loose(dice), 'die', 'dice')}: {need}, and {risk}.")
