"""What the tutorial says: one idea at a time. The learner has seat 0, and names are left as placeholders."""

from game.language import N_, _
from game.rivals import RIVALS
from game.rules.dice import group_of
from game.rules.duel import Duel, RoundResult
from game.rules.meters import FULL_DAMAGE
from game.rules.moves import Stop
from game.rules.position import Position
from game.rules.turn import Turn
from game.words.meters import raised_meter
from game.words.numbers import percent

RIVAL = RIVALS["novice"]
LAST_WORDS = N_("Those rolls were arranged; from here on the dice are fair. Where will you start?")


def in_round(position: Position) -> str:
    """The lesson for a position."""
    duel, turn = position.duel, position.turn
    if not duel or position.winner is not None:
        return ""
    if turn and turn.seat == 1:
        if turn.target:
            return _("Now {rival} must beat your {target}, or lose the round.", rival=RIVAL.name, target=turn.target)
        return _("Whoever picks the dice rolls first. While you watch: point at anything, and it explains itself.")
    if turn:
        return {1: _first_turn, 2: _second_turn}.get(duel.round, _later_turn)(position, duel, turn)
    if duel.chooser == 1:
        return _("You take turns to pick each round’s dice. Now {rival} picks.", rival=RIVAL.name)
    return _(
        "Your pick, and any card will do. {rival} is at {damage}, and only the bottom row can land the knockout.",
        rival=RIVAL.name,
        damage=percent(duel.meters[1].damage),
    )


def _first_turn(position: Position, duel: Duel, turn: Turn) -> str:
    fail_limit = position.turn_rules.fail_limit
    if not turn.rolls:
        # Translators: each of the tutorial's lessons has two lines of about 85 letters.
        return _(
            "Your goal: fill your rival’s gauge past 100%, then land a knockout. "
            "You fill it by outscoring them with dice. Press Roll."
        )
    if turn.rolls == 1:
        return _("Numbers are points, and they add up over your turn: {score} so far. Roll again.", score=turn.score)
    if turn.rolls == 2:
        return _("Crosses are Fails. {limit} in a turn bust it, and lose its points. Roll again.", limit=fail_limit)
    if turn.fails == fail_limit - 1:
        return _("One more Fail busts you. The bust chance is by the Roll button: weigh it before you roll.")
    if Stop() in position.choices():
        return _(
            "A Stop lets you end your turn. Your choice: Stop on {score}, or roll on and risk it all.", score=turn.score
        )
    return _later_turn(position, duel, turn)


def _second_turn(position: Position, duel: Duel, turn: Turn) -> str:
    if not turn.rolls:
        return _(
            "{rival} has set {target}. Beat it and stop, or you lose the round.", rival=RIVAL.name, target=turn.target
        )
    if turn.combo:
        combo = _("All the pieces together are the combo: {combo} points.", combo=position.turn_dice.combo)
        ahead = Stop() in position.choices() and position.turn_rules.is_ahead(turn)
        advice = _("You are ahead: stop when you like.") if ahead else _("Roll until you are ahead and hold a Stop.")
        return f"{combo} {advice}"
    if turn.rolls == 1:
        return _(
            "The signs are combo pieces. A picked die is banked, and kept when you roll. Pick as you like, and roll."
        )
    return _later_turn(position, duel, turn)


def _later_turn(position: Position, duel: Duel, turn: Turn) -> str:
    if Stop() in position.choices() and turn.score > turn.target:
        question = _("Stop, or roll on? Your call.")
        return " ".join((question, _("Hint compares your choices, and says why."))) if duel.round > 2 else question
    if group_of(turn.activity) == "thrill" and turn.rolls == 1:
        return _(
            "Damage is the margin times the loser’s {multiplier:1} meter. Losing a knockout round raises it for good."
        )
    if group_of(turn.activity) == "thrill":
        if margin := position.fatal_target(1):
            return _("A knockout round. Win it by {margin} or more, and the duel is yours.", margin=margin)
        return _("A knockout round. Win it, and the duel is yours.")
    return _("Bank what you like, and roll until you are ahead and hold a Stop.")


def after_round(position: Position, result: RoundResult) -> str:
    """What a round's end teaches."""
    assert position.duel
    if result.knockout:
        return _("Over 100% in a knockout round: that ends the duel.")
    if result.loser == 0:
        return " ".join((_cause(result), _harm(result), _("Stop while you are ahead.")))
    if result.round == 1 and result.busted:
        return _(
            "A bust costs the whole target, on the loser’s gauge. Your {damage:0} gauge works just as their "
            "{damage:1} gauge does."
        )
    group = group_of(result.activity)
    if group == "thrill":
        return _("Not over 100% yet. But their {multiplier:1} meter has risen for good, so later blows hit harder.")
    if result.round == 2 and result.penalised and not result.busted:
        return _(
            "Stopping short costs only the gap. The loss also raised their {meter} meter, which makes turns harder.",
            meter=f"{{{group}:1}}",
        )
    if position.duel.meters[1].damage > FULL_DAMAGE:
        return _("{rival} is over 100%, but only a knockout round can end the duel.", rival=RIVAL.name)
    return _("{rival} is hurt, but only a knockout round can end the duel.", rival=RIVAL.name)


def _cause(result: RoundResult) -> str:
    if result.busted:
        return _("A bust loses the round, whatever you had scored.")
    return _("You stopped without beating the target.")


def _harm(result: RoundResult) -> str:
    meter, damage = f"{{{raised_meter(group_of(result.activity))}:0}}", percent(result.damage)
    if not result.penalised:
        return _("You took {damage} damage.", damage=damage)
    if result.damage:
        return _("You took {damage} damage, and your {meter} meter rose.", damage=damage, meter=meter)
    return _("No damage, but your {meter} meter rose.", meter=meter)
