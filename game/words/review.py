"""A review in plain words."""

from collections.abc import Sequence

from game.advice import Grade, Review, stake_left
from game.rules.moves import Bank, Choose, Deal, Move, Redraw, Resign, Roll, Stop, Take
from game.rules.play import Step
from game.rules.position import Position
from game.words.boons import pick_name
from game.words.estimates import in_stages
from game.words.faces import bank_contents
from game.words.numbers import chance, counted
from game.words.results import damage_text
from game.words.seats import Words

EVEN = 0.03  # of a chance: a smaller gap in luck or in mistakes is no gap


def story(names: Sequence[str], end: Position, review: Review, seat: int, last: Move | None) -> str:
    """One sentence on why the game went as it did, for a seat. It is chosen from the figures that stand under it."""
    name, rival, own, other = names[seat], names[1 - seat], review.players[seat], review.players[1 - seat]
    if end.duel is None:
        return "A roll-off has no choices, so it was all in the dice."
    if end.duel.fights:
        return _gauntlet_story(names[0], end, review, last)
    if end.for_score:
        return _run_story(names[0], end, review, last)
    if isinstance(last, Resign):
        name, left = names[last.seat], chance(abs(last.seat - review.values[-2]))
        return f"{name} resigned, with a {left} chance still to win."
    if end.winner is None:
        left = chance(abs(seat - review.values[-1]))
        return f"The game is not over, and {name} has a {left} chance to win it."
    luck, skill = own.luck - other.luck, other.errors - own.errors
    return _win_story(name, rival, luck, skill) if end.winner == seat else _loss_story(name, rival, luck, skill)


def _win_story(name: str, rival: str, luck: float, skill: float) -> str:
    if skill >= EVEN:
        if luck <= -EVEN:
            return f"{name} won against the dice, by giving less away."
        if luck > skill:
            return f"{name} won with better dice, and gave less away too."
        return f"{name} won mostly by giving less away."
    if luck < EVEN:
        return f"{name} won from a head start."
    if skill <= -EVEN:
        return f"{name} won on luck: {rival} gave less away."
    return f"{name} gave away about as much as {rival}, and had the better dice."


def _loss_story(name: str, rival: str, luck: float, skill: float) -> str:
    if skill <= -EVEN:
        if luck >= EVEN:
            return f"{name} had the better dice, and lost by mistakes."
        if luck < skill:
            return f"{name} lost mostly to the dice, though {rival} also gave less away."
        return f"{name} lost mostly by mistakes."
    if luck > -EVEN:
        return f"{name} began too far behind."
    if skill >= EVEN:
        return f"{name} gave less away, and lost to the dice."
    return f"{name} gave away about as much as {rival}, and lost to the dice."


def _gauntlet_story(name: str, end: Position, review: Review, last: Move | None) -> str:
    run = end.gauntlet
    assert run
    stages = counted(len(run.cleared), "stage")
    if run.won:
        return f"{name} won the gauntlet, with {stages} cleared."
    if end.winner is None:
        return f"The run is not over, and {name} has cleared {stages}."
    if isinstance(last, Resign):
        return f"{name} retired, with {stages} cleared."
    lost = review.stages[-1]
    stage, forecast = lost.stage, chance(lost.forecast)
    if lost.forecast >= EVEN:
        if lost.errors > -lost.luck:
            return (
                f"{name} began stage {stage} with a {forecast} chance, and lost it more by mistakes than by the dice."
            )
        return f"{name} began stage {stage} with a {forecast} chance, and lost it more by the dice than by mistakes."
    return f"{name} began stage {stage} with only a {forecast} chance."


def _run_story(name: str, end: Position, review: Review, last: Move | None) -> str:
    assert end.duel
    score, blunders = f"{end.duel.score:,}", counted(review.count(0, "blunder"), "blunder")
    if end.winner is None:
        return f"The run is not over, and {name} has {score} so far."
    if isinstance(last, Resign):
        return f"{name} retired on {score}."
    return (
        f"{name} scored {score}, with {blunders}."
        if review.count(0, "blunder")
        else f"{name} scored {score}, with no blunder."
    )


def grade_counts(review: Review, seat: int) -> str:
    """How many of a seat's decisions earned each grade."""
    nouns: dict[Grade, str] = {"blunder": "blunder", "mistake": "mistake", "doubtful": "doubtful move"}
    counts = [counted(count, noun) for grade, noun in nouns.items() if (count := review.count(seat, grade))]
    return ", ".join(counts) or "No error worth a grade"


def amount(position: Position, share: float) -> str:
    """A change: in points of a chance, or as a share of the score still to come."""
    return (f"{share:+z.1%}" if position.for_score else f"{share * 100:+z.1f}").replace("-", "−")


def roll_luck(step: Step, before: float, after: float) -> float:
    """What a roll did for its player, from the values on either side of it."""
    gain = (after - before) / stake_left(step.before, before)
    return -gain if step.seat else gain


def turned(words: Words, before: float, after: float) -> str:
    """What a round did to the winner's chance, or to a run."""
    if words.for_score:
        return "The round that helped the run most" if after > before else "The round that hurt the run most"
    name, first, second = words.name(words.position.winner or 0), chance(before), chance(after)
    if in_stages(words.position):
        return f"The stage’s chance went from {first} to {second}"
    return f"{name}’s chance went from {first} to {second}"


def deed(words: Words, step: Step) -> str:
    """What was done at a moment."""
    turn, move = step.before.turn, step.move
    if isinstance(move, Choose):
        return f"Picked {words.move(move)}"
    if isinstance(move, Take | Redraw):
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
    rules, activity = step.before.turn_rules, words.theme.activities[turn.activity]
    score, fails, limit = rules.score_of(turn), turn.fails, rules.fail_limit
    if turn.target:
        return f"{activity}: {score:,} against {turn.target:,}, with {fails} of {limit} Fails"
    return f"{activity}: {score:,} in the opening turn, with {fails} of {limit} Fails"
