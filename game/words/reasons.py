"""Why a move is made, from the advisor's facts. Names are left as placeholders, for `Words.fill`."""

from game.advice import Facts
from game.rules.dice import STEP, group_of
from game.rules.duel import Duel
from game.rules.meters import FULL_DAMAGE, TOP_LEVEL
from game.rules.moves import Bank, Choose, Move, Take
from game.rules.position import Position
from game.rules.turn import Turn
from game.words.boons import boon_name
from game.words.meters import raised_meter
from game.words.numbers import chance, counted, percent

FAVOURITE = 0.45  # below this chance to win a round, picking it needs another reason
LIKELY_KNOCKOUT = 0.25


def reason(position: Position, move: Move, facts: Facts) -> str:
    """What speaks for a computer player's move. Where the odds speak against it, it owns up to its temper instead."""
    duel = position.duel
    assert duel
    if isinstance(move, Take):
        return f"Takes {boon_name(move)}"
    if not duel.turn:
        return _choosing(duel, move.activity if isinstance(move, Choose) else "", facts)
    if facts.against_the_odds:
        return _temper(duel, duel.turn, move, facts)
    return (_rolling if isinstance(move, Bank) else _stopping)(duel, duel.turn, facts)


def _temper(duel: Duel, turn: Turn, move: Move, facts: Facts) -> str:
    if isinstance(move, Bank):
        risk = f"another roll busts {chance(facts.bust)} of the time"
        return f"Pushes its luck: {risk}" if facts.bust else "Wants more points"
    if turn.score > turn.target:
        return f"Plays it safe, and hopes that {turn.score:,} is enough"
    return f"Loses its nerve, and takes {percent(duel.meters[turn.seat].damage_from(turn.target - turn.score))}"


def _choosing(duel: Duel, activity: str, facts: Facts) -> str:
    other, group, wins = 1 - duel.chooser, group_of(activity), f"this round {chance(facts.wins_round)} of the time"
    if facts.knockout > LIKELY_KNOCKOUT:
        return f"Goes for the knockout: wins {wins}"
    if facts.wins_round < FAVOURITE:
        return f"Up against it: wins {wins}"
    if group != "thrill" and duel.meters[other].level(group) == TOP_LEVEL:
        return f"Presses on: wins {wins}"
    return f"Wins {wins}, to raise {{{raised_meter(group)}:{other}}}"


def _stopping(duel: Duel, turn: Turn, facts: Facts) -> str:
    if turn.score > turn.target:
        beaten = f"{turn.score:,} is beaten {'only ' * (facts.beaten < 0.5)}{chance(facts.beaten)} of the time"
        return f"Another roll busts {chance(facts.bust)}; {beaten}" if facts.bust else f"More would not help: {beaten}"
    meters = duel.meters[turn.seat]
    now, busted = meters.damage_from(turn.target - turn.score), meters.damage_from(turn.target)
    if not facts.bust:
        return f"Gives up, and takes {percent(now)}"
    fatal = group_of(turn.activity) == "thrill" and duel.can_fall(turn.seat)
    cost = "the duel" if fatal and meters.damage + now <= FULL_DAMAGE < meters.damage + busted else percent(busted)
    return f"Takes {percent(now)} rather than a {chance(facts.bust)} risk of a bust, costing {cost}"


def _rolling(duel: Duel, turn: Turn, facts: Facts) -> str:
    if turn.score == turn.target == 0:
        need = "There are no points yet"
    elif turn.score <= turn.target:
        need = f"It takes {turn.target - turn.score + STEP:,} more to pass {turn.target:,}"
    elif (missing := duel.meters[turn.seat].stops_needed - turn.stops_held) > 0:
        need = f"It takes {counted(missing, 'more Stop')} to stop"
    else:
        need = f"{turn.score:,} is beaten {chance(facts.beaten)} of the time"
    return f"{need}; " + (f"a roll busts {chance(facts.bust)}" if facts.bust else "a roll cannot bust")
