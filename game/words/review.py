"""A review in plain words."""

from collections.abc import Sequence

from game.advice import PlayerReview, Review
from game.rivals import RIVALS
from game.rules.moves import Bank, Choose, Deal, Move, Resign, Roll, Stop, Take
from game.rules.play import Step
from game.rules.position import Position
from game.words.boons import pick_name
from game.words.faces import bank_contents
from game.words.numbers import chance, counted, signed
from game.words.results import damage_text
from game.words.seats import Words

EVEN = 0.05  # of win chance, or in endless of the expected score: a smaller gap decided nothing


def story(names: Sequence[str], end: Position, review: Review, seat: int, last: Move | None) -> str:
    """One sentence on why the game went as it did, for a seat."""
    name, rival, own, other = names[seat], names[1 - seat], review.players[seat], review.players[1 - seat]
    luck, skill = own.luck - other.luck, other.errors - own.errors
    if end.duel is None:
        return "A roll-off has no choices, so it was all in the dice."
    if end.duel.fights:
        return _gauntlet_story(names[0], review)
    if end.mode == "endless":
        if end.winner is None:
            return f"The run is not over, and {names[0]} can expect to score about {review.values[-1]:,.0f}."
        return _run_story(names[0], review, retired=isinstance(last, Resign))
    if isinstance(last, Resign):
        left = chance(abs(last.seat - review.values[-2]))
        return f"{names[last.seat]} resigned, with a {left} chance still to win."
    if (winner := end.winner) is None:
        return f"The game is not over, and {name} has a {chance(abs(seat - review.values[-1]))} chance to win it."
    if winner == seat:
        if abs(skill) < EVEN:
            return f"{name} and {rival} played about equally well, and the dice went {name}’s way."
        if skill < 0:
            return f"{name} won on luck: {rival} gave less away."
        if luck < 0:
            return f"{name} won against the dice, by making the better choices."
        return f"{name} won {'mostly by the better choices' if luck < skill else 'with better choices and dice'}."
    if abs(skill) < EVEN:
        return f"{name} played about as well as {rival}, and lost to the dice."
    if skill > 0:
        return f"{name} made the better choices, and lost to the dice."
    if luck > 0:
        return f"{name} had the better dice, and lost by mistakes."
    if luck < skill:
        return f"{name} lost mostly to the dice, though {rival} also gave less away."
    return f"{name} lost mostly by mistakes, and the dice did not help."


def _gauntlet_story(name: str, review: Review) -> str:
    cleared = sum(stage.result == 1 for stage in review.stages)
    expected = sum(stage.forecast for stage in review.stages)
    played = counted(len(review.stages), "stage")
    return f"{name} cleared {cleared} of {played}, where the coach’s forecasts add up to {expected:.1f}."


def _run_story(name: str, review: Review, retired: bool) -> str:
    (own, other), par, score = review.players, review.values[0], review.values[-1]
    if retired:
        return f"{name} retired on {score:,.0f}, when playing on was worth about {review.values[-2]:,.0f}."
    luck = own.luck - other.luck
    dice = "even dice" if abs(luck) < EVEN * par else "kind dice" if luck > 0 else "unkind dice"
    play = "gave almost nothing away" if own.errors < EVEN * par else f"gave away about {own.errors:,.0f} by mistakes"
    return f"{name} scored {score:,.0f} with {dice}, and {play}."


def standard(player: PlayerReview) -> str:
    """Whom a player played like."""
    return f"Played like {RIVALS[player.plays_like].name}" if player.rated else "No rating"


def sureness(player: PlayerReview) -> str:
    """How far to trust a rating."""
    decisions = counted(player.decisions, "decision")
    if not player.rated:
        return f"{decisions.capitalize()}: too few to judge by"
    return f"Likely {player.rating_range[0]:.0f} to {player.rating_range[1]:.0f}, from {decisions}"


def amount(words: Words, value: float) -> str:
    """A change of value: in points of win chance, or of score."""
    return signed(value) if words.for_score else f"{value * 100:+z.1f}".replace("-", "−")


def deed(words: Words, step: Step) -> str:
    """What was done at a moment."""
    turn, move = step.before.turn, step.move
    if isinstance(move, Choose):
        return f"Picked {words.move(move)}"
    if isinstance(move, Take):
        return words.fill(f"Took {pick_name(step.before, move)}")
    if isinstance(move, Stop) and turn:
        return f"{'Gave up' if step.result else 'Stopped'} at {step.before.turn_rules.score_of(turn):,}"
    if isinstance(move, Bank):
        return f"Banked {bank_contents(move)}" if move.faces else "Rolled on"
    if isinstance(move, Roll) and turn and (after := step.turn):
        return "Bust" if after.busted else "Made the combo" if after.combo else f"Rolled {after.score - turn.score:,}"
    return words.move(move)


def situation(words: Words, step: Step) -> str:
    """How things stood before it."""
    duel, turn = step.before.duel, step.before.turn
    if not duel:
        return "The roll-off"
    if duel.gauntlet and duel.gauntlet.offer:
        return words.move(Deal(duel.gauntlet.offer))
    if not turn:
        taken = (f"{damage_text(duel, s, duel.meters[s].damage)} to {words.name(s)}" for s in (0, 1))
        return f"Damage so far: {', '.join(taken)}"
    score = f"{turn.score:,} against {turn.target:,}" if turn.target else f"{turn.score:,} in the opening turn"
    fails = f"{turn.fails} of {step.before.turn_rules.fail_limit} Fails"
    return f"{words.theme.activities[turn.activity]}: {score}, with {fails}"
