"""What the tutorial says: one idea at a time. The learner has seat 0, and names are left as placeholders."""

from game.rivals import RIVALS
from game.rules.dice import group_of
from game.rules.duel import Duel, RoundResult
from game.rules.meters import FULL_DAMAGE
from game.rules.moves import Stop
from game.rules.position import Position
from game.rules.turn import Turn
from game.words.meters import raised_meter
from game.words.numbers import percent

RIVAL = RIVALS["novice"].name
LAST_WORDS = "Those rolls were arranged; from here on the dice are fair. Where will you start?"


def in_round(position: Position) -> str:
    """The lesson for a position."""
    duel, turn = position.duel, position.turn
    if not duel or position.winner is not None:
        return ""
    if turn and turn.seat == 1:
        if turn.target:
            return f"Now {RIVAL} must beat your {turn.target:,}, or lose the round."
        return "Whoever picks the dice rolls first. While you watch: point at anything, and it explains itself."
    if turn:
        return {1: _first_turn, 2: _second_turn}.get(duel.round, _later_turn)(position, duel, turn)
    if duel.chooser == 1:
        return f"You take turns to pick each round’s dice. Now {RIVAL} picks."
    standing = percent(duel.meters[1].damage)
    return f"Your pick, and any card will do. {RIVAL} is at {standing}, and only the bottom row can land the knockout."


def _first_turn(position: Position, duel: Duel, turn: Turn) -> str:
    if not turn.rolls:
        gauge = f"fill {RIVAL}’s gauge past 100%, then land a knockout"
        return f"Your goal: {gauge}. You fill it by outscoring {RIVAL} with dice. Press Roll."
    if turn.rolls == 1:
        return f"Numbers are points, and they add up over your turn: {turn.score:,} so far. Roll again."
    if turn.rolls == 2:
        return (
            f"Crosses are Fails. {position.turn_rules.fail_limit} in a turn bust it, and lose its points. Roll again."
        )
    if turn.fails == position.turn_rules.fail_limit - 1:
        return "One more Fail busts you. The bust chance is by the Roll button: weigh it before you roll."
    if Stop() in position.choices():
        return f"A Stop lets you end your turn. Your choice: Stop on {turn.score:,}, or roll on and risk it all."
    return _later_turn(position, duel, turn)


def _second_turn(position: Position, duel: Duel, turn: Turn) -> str:
    dice = position.turn_dice
    if not turn.rolls:
        return f"{RIVAL} has set {turn.target:,}. Beat it and stop, or you lose the round."
    if turn.combo:
        if Stop() in position.choices() and position.turn_rules.is_ahead(turn):
            return f"All the pieces together are the combo: {dice.combo} points. You are ahead: stop when you like."
        return f"All the pieces together are the combo: {dice.combo} points. Roll until you are ahead and hold a Stop."
    if turn.rolls == 1:
        return "The signs are combo pieces. A picked die is banked, and kept when you roll. Pick as you like, and roll."
    return _later_turn(position, duel, turn)


def _later_turn(position: Position, duel: Duel, turn: Turn) -> str:
    if Stop() in position.choices() and turn.score > turn.target:
        if duel.round > 2:
            return "Stop, or roll on? Your call. Hint compares your choices, and says why."
        return "Stop, or roll on? Your call."
    if group_of(turn.activity) == "thrill" and turn.rolls == 1:
        return "Damage is the margin times the loser’s {multiplier:1}. Losing a knockout round raises it for good."
    if group_of(turn.activity) == "thrill":
        if margin := position.fatal_target(1):
            return f"A knockout round. Win it by {margin:,} or more, and the duel is yours."
        return "A knockout round. Win it, and the duel is yours."
    return "Bank what you like, and roll until you are ahead and hold a Stop."


def after_round(position: Position, result: RoundResult) -> str:
    """What a round's end teaches."""
    assert position.duel
    if result.knockout:
        return "Over 100% in a knockout round: that ends the duel."
    if result.loser == 0:
        return f"{_cause(result)} {_harm(result)} Stop while you are ahead."
    if result.round == 1 and result.busted:
        names = "Your {damage:0} works just as their {damage:1} does: the two sides’ names for a meter mean one thing."
        return f"A bust costs the whole target, on the loser’s gauge. {names}"
    group = group_of(result.activity)
    if group == "thrill":
        return f"Not over 100% yet. But {RIVAL}’s {{multiplier:1}} has risen for good, so later blows hit harder."
    if result.round == 2 and result.penalised and not result.busted:
        meter = f"{{{group}:1}}"
        return f"Stopping short costs only the gap. The loss also raised {RIVAL}’s {meter}, which makes turns harder."
    if position.duel.meters[1].damage > FULL_DAMAGE:
        return f"{RIVAL} is over 100%, but only a knockout round can end the duel."
    return f"{RIVAL} is hurt, but only a knockout round can end the duel."


def _cause(result: RoundResult) -> str:
    return "A bust loses the round, whatever you had scored." if result.busted else "You stopped without beating it."


def _harm(result: RoundResult) -> str:
    meter, damage = f"{{{raised_meter(group_of(result.activity))}:0}}", percent(result.damage)
    if not result.penalised:
        return f"You took {damage} damage."
    return (
        f"You took {damage} damage, and your {meter} rose." if result.damage else f"No damage, but your {meter} rose."
    )
