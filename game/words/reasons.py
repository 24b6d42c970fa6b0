"""Why a move is made, from the advisor's facts. Names are left as placeholders, for `Words.fill`."""

from game.advice import Facts
from game.language import _, ngettext, numeral
from game.rules.dice import STEP, group_of
from game.rules.meters import TOP_LEVEL
from game.rules.moves import Bank, Choose, Move
from game.rules.position import Position
from game.rules.seat import SeatRules
from game.rules.turn import Turn
from game.words.boons import pick_name
from game.words.meters import raised_meter
from game.words.numbers import chance, percent

FAVOURITE = 0.45  # below this chance to win a round, picking it needs another reason
LIKELY_KNOCKOUT = 0.25


def reason(position: Position, move: Move, facts: Facts) -> str:
    """What speaks for a computer player's move. Where the odds speak against it, it owns up to its temper instead."""
    if isinstance(move, Choose):
        return _choosing(position, move.activity, facts)
    if not (turn := position.turn):
        return _("Picks “{choice}”", choice=pick_name(position, move))
    rules = position.turn_rules
    if facts.against_the_odds:
        return _temper(position, rules, turn, move, facts)
    return _rolling(rules, turn, facts) if isinstance(move, Bank) else _stopping(position, rules, turn, facts)


def _temper(position: Position, rules: SeatRules, turn: Turn, move: Move, facts: Facts) -> str:
    if isinstance(move, Bank) and facts.bust:
        # Translators: these say why the rival moved as it did, on one short line. {bust}, {wins}, {beaten}: chances.
        return _("Pushes its luck: another roll busts {bust} of the time", bust=chance(facts.bust))
    if isinstance(move, Bank):
        return _("Wants more points")
    if rules.is_ahead(turn):
        return _("Plays it safe, and hopes that {score} is enough", score=rules.score_of(turn))
    return _(
        "Loses its nerve, and takes {damage}", damage=_damage(position, turn.seat, rules, rules.shortfall_of(turn))
    )


def _choosing(position: Position, activity: str, facts: Facts) -> str:
    assert position.duel
    other, group, wins = 1 - position.duel.chooser, group_of(activity), chance(facts.wins_round)
    if facts.knockout > LIKELY_KNOCKOUT:
        return _("Goes for the knockout: wins this round {wins} of the time", wins=wins)
    if facts.wins_round < FAVOURITE:
        return _("Up against it: wins this round {wins} of the time", wins=wins)
    topped = group != "thrill" and position.duel.meters[other].level(group) == TOP_LEVEL
    if topped or not position.rules_of(other, activity).cost.penalties:
        return _("Presses on: wins this round {wins} of the time", wins=wins)
    meter = f"{{{raised_meter(group)}:{other}}}"
    return _("Wins this round {wins} of the time, to raise “{meter}”", wins=wins, meter=meter)


def _stopping(position: Position, rules: SeatRules, turn: Turn, facts: Facts) -> str:
    bust = chance(facts.bust)
    if rules.is_ahead(turn):
        score, beaten = rules.score_of(turn), chance(facts.beaten)
        if facts.bust:
            return _(
                "Another roll busts {bust}; {score} is beaten {beaten} of the time",
                bust=bust,
                score=score,
                beaten=beaten,
            )
        return _("Settles for {score}, which is beaten {beaten} of the time", score=score, beaten=beaten)
    now, busted = rules.shortfall_of(turn), rules.cost.shortfall(0, turn.target)
    damage = _damage(position, turn.seat, rules, now)
    if not facts.bust or rules.cost.damage(busted) <= rules.cost.damage(now):
        return _("Gives up, and takes {damage}", damage=damage)
    if rules.cost.knocks_out(busted) and not rules.cost.knocks_out(now):
        return _("Takes {damage} rather than a {bust} risk of a bust, costing a knockout", damage=damage, bust=bust)
    worse = _damage(position, turn.seat, rules, busted)
    return _(
        "Takes {damage} rather than a {bust} risk of a bust, costing {worse}", damage=damage, bust=bust, worse=worse
    )


def _rolling(rules: SeatRules, turn: Turn, facts: Facts) -> str:
    score = rules.score_of(turn)
    if score == turn.target == 0:
        need = _("There are no points yet")
    elif not rules.is_ahead(turn):
        need = _(
            "It takes {points} more to pass {target}", points=rules.line(turn.target) - score + STEP, target=turn.target
        )
    elif (missing := rules.stops_needed - turn.stops_held) > 0:
        need = ngettext("It takes {n} more Stop to stop", "It takes {n} more Stops to stop", missing)
    else:
        need = _("{score} is beaten {beaten} of the time", score=score, beaten=chance(facts.beaten))
    risk = _("A roll busts {bust}", bust=chance(facts.bust)) if facts.bust else _("A roll cannot bust")
    return f"{need}. {risk}"


def _damage(position: Position, seat: int, rules: SeatRules, shortfall: int) -> str:
    damage = rules.cost.damage(shortfall)
    return numeral(damage) if position.duel and position.duel.in_points(seat) else percent(damage)
