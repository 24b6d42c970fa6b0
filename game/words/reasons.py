"""Why a move is made, from the advisor's facts. Names are left as placeholders, for `Words.fill`."""

from game.advice import Facts
from game.rules.dice import STEP, group_of
from game.rules.meters import TOP_LEVEL
from game.rules.moves import Bank, Choose, Move
from game.rules.position import Position
from game.rules.seat import SeatRules
from game.rules.turn import Turn
from game.words.boons import pick_name
from game.words.meters import raised_meter
from game.words.numbers import chance, counted, percent

FAVOURITE = 0.45  # below this chance to win a round, picking it needs another reason
LIKELY_KNOCKOUT = 0.25


def reason(position: Position, move: Move, facts: Facts) -> str:
    """What speaks for a computer player's move. Where the odds speak against it, it owns up to its temper instead."""
    if isinstance(move, Choose):
        return _choosing(position, move.activity, facts)
    if not (turn := position.turn):
        return f"Takes {pick_name(position, move)}"
    rules = position.turn_rules
    if facts.against_the_odds:
        return _temper(position, rules, turn, move, facts)
    return _rolling(rules, turn, facts) if isinstance(move, Bank) else _stopping(position, rules, turn, facts)


def _temper(position: Position, rules: SeatRules, turn: Turn, move: Move, facts: Facts) -> str:
    if isinstance(move, Bank):
        risk = f"another roll busts {chance(facts.bust)} of the time"
        return f"Pushes its luck: {risk}" if facts.bust else "Wants more points"
    if rules.is_ahead(turn):
        return f"Plays it safe, and hopes that {rules.score_of(turn):,} is enough"
    return f"Loses its nerve, and takes {_damage(position, turn.seat, rules, rules.shortfall_of(turn))}"


def _choosing(position: Position, activity: str, facts: Facts) -> str:
    assert position.duel
    other, group = 1 - position.duel.chooser, group_of(activity)
    wins = f"this round {chance(facts.wins_round)} of the time"
    if facts.knockout > LIKELY_KNOCKOUT:
        return f"Goes for the knockout: wins {wins}"
    if facts.wins_round < FAVOURITE:
        return f"Up against it: wins {wins}"
    topped = group != "thrill" and position.duel.meters[other].level(group) == TOP_LEVEL
    if topped or not position.rules_of(other, activity).cost.penalties:
        return f"Presses on: wins {wins}"
    return f"Wins {wins}, to raise {{{raised_meter(group)}:{other}}}"


def _stopping(position: Position, rules: SeatRules, turn: Turn, facts: Facts) -> str:
    if rules.is_ahead(turn):
        score, beaten, bust = f"{rules.score_of(turn):,}", chance(facts.beaten), chance(facts.bust)
        if facts.bust:
            return f"Another roll busts {bust}; {score} is beaten {beaten} of the time"
        return f"Settles for {score}, which is beaten {beaten} of the time"
    now, busted = rules.shortfall_of(turn), rules.cost.shortfall(0, turn.target)
    taken = _damage(position, turn.seat, rules, now)
    if not facts.bust or rules.cost.damage(busted) <= rules.cost.damage(now):
        return f"Gives up, and takes {taken}"
    fatal = rules.cost.knocks_out(busted) and not rules.cost.knocks_out(now)
    cost = "a knockout" if fatal else _damage(position, turn.seat, rules, busted)
    return f"Takes {taken} rather than a {chance(facts.bust)} risk of a bust, costing {cost}"


def _rolling(rules: SeatRules, turn: Turn, facts: Facts) -> str:
    score = rules.score_of(turn)
    if score == turn.target == 0:
        need = "There are no points yet"
    elif not rules.is_ahead(turn):
        need = f"It takes {rules.line(turn.target) - score + STEP:,} more to pass {turn.target:,}"
    elif (missing := rules.stops_needed - turn.stops_held) > 0:
        need = f"It takes {counted(missing, 'more Stop')} to stop"
    else:
        need = f"{score:,} is beaten {chance(facts.beaten)} of the time"
    return f"{need}; " + (f"a roll busts {chance(facts.bust)}" if facts.bust else "a roll cannot bust")


def _damage(position: Position, seat: int, rules: SeatRules, shortfall: int) -> str:
    damage = rules.cost.damage(shortfall)
    return f"{damage:,}" if position.duel and position.duel.in_points(seat) else percent(damage)
